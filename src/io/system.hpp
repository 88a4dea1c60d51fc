#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

// What Windows does differently from the other systems. Paths are UTF-8 everywhere, as the
// programs' manifest asks Windows for that. A function that fails leaves the cause in errno.
namespace posterior {

#ifdef _WIN32
inline constexpr std::string_view kPathSeparators = "/\\:";
#else
inline constexpr std::string_view kPathSeparators = "/";
#endif

/// Makes the standard streams carry UTF-8 unchanged. A program calls it first.
void prepare_standard_streams();
/// On standard error, or in a box if the program has none, as after a double click on Windows.
void show_last_error(const std::string& message);

/// As open(), for bytes and not for lines of text.
int open_bytes(const std::string& path, int flags, unsigned mode = 0);
/// Returns once all that was written is on the disk, and says whether it is.
bool flush_to_disk(int file);
/// From the root, with forward slashes. If it cannot be found, it stays as it is.
std::string real_path(const std::string& path);

/// The device and the file's number on it, which every spelling of a path and every link shares.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
/// Nothing unless it is a regular file.
std::optional<FileIdentity> identity_of(int file);
std::optional<FileIdentity> identity_at(const std::string& path);

/// While it lives, a signal such as Ctrl-C does not end the program.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();
};

/// While it lives, another program that asks for the same folder's lock waits.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
#ifdef _WIN32
  void* mutex_;
#else
  int descriptor_;
#endif
};

}  // namespace posterior
