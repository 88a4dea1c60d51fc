#include "io/writing.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "core/error.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/native_path.hpp"
#include "io/system.hpp"

namespace posterior {
namespace {

InputError unwritable(const std::string& path, int code) {
  return InputError{"Cannot write " + path + ": " + std::generic_category().message(code) + "."};
}

// These return 0, or what went wrong.

int write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count > 0) bytes.remove_prefix(count);
    if (count < 0 && errno != EINTR && errno != EAGAIN) return errno;
  }
  return 0;
}

int write_to_disk(int file, std::string_view bytes) {
  const int failure = write_all(file, bytes);
  return failure == 0 && !flush_to_disk(file) ? errno : failure;
}

int close_after(int file, int failure) {
  return close(file) != 0 && failure == 0 ? errno : failure;
}

int write_new_file(const std::string& path, std::string_view bytes, unsigned mode) {
#ifdef __linux__
  // The file gets its name only once it is whole, so that even a killed program leaves no part.
  // Some file systems, such as NFS, have no files without a name.
  if (const int file = open_bytes(folder_of(path), O_WRONLY | O_TMPFILE, mode); file >= 0) {
    const int failure = write_to_disk(file, bytes);
    const std::string unnamed = "/proc/self/fd/" + std::to_string(file);
    if (failure != 0 ||
        linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0)
      return close_after(file, failure);
    close(file);
  }
#endif
  const int file = open_bytes(path, O_WRONLY | O_CREAT | O_EXCL, mode);
  return file < 0 ? errno : close_after(file, write_to_disk(file, bytes));
}

// On Windows, std::rename() does not replace a file.
int move_over(const std::string& from, const std::string& to) {
  std::error_code failure;
  std::filesystem::rename(native_path(from), native_path(to), failure);
  return failure.default_error_condition().value();
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  struct stat before{};
  const bool exists = stat(path.c_str(), &before) == 0;
  // A pipe or a device is written to, not replaced.
  if (exists && !S_ISREG(before.st_mode)) {
    const int file = open_bytes(path, O_WRONLY);
    const int failure = file < 0 ? errno : close_after(file, write_all(file, bytes));
    if (failure != 0) throw unwritable(path, failure);
    return;
  }

  // A link stays a link, and a file keeps its permissions.
  const std::string target = real_path(path);
  const std::string temporary = target + "." + std::to_string(std::random_device()()) + ".part";
  const HeldSignals held;
  int failure = write_new_file(temporary, bytes, exists ? before.st_mode & 0777U : 0666U);
  if (failure == 0) failure = move_over(temporary, target);
  if (failure == 0) return;
  remove_file(temporary);
  throw unwritable(path, failure);
}

std::string add_file(const std::string& folder, const std::string& name, std::string_view bytes) {
  const std::string start = folder + (name_in_folder(folder).empty() ? "" : "/");
  const std::size_t dot = std::min(name.find('.'), name.size());
  std::string path = start + name;
  for (int copy = 2; is_there(path); ++copy)
    path = start + name.substr(0, dot) + "-" + std::to_string(copy) + name.substr(dot);
  replace_file(path, bytes);
  return path;
}

}  // namespace posterior
