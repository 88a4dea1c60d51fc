#include "io/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <map>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "io/limits.hpp"
#include "io/system.hpp"

namespace posterior {
namespace {

InputError unreadable(const std::string& path, int code) {
  return InputError{"Cannot read " + path + ": " + std::generic_category().message(code) + "."};
}

class InputFiles {
 public:
  static InputFiles& of_program() {
    static InputFiles inputs;
    return inputs;
  }

  void add(const FileIdentity& file, const std::string& name) {
    const std::scoped_lock lock(mutex_);
    names_.try_emplace(file, name);
  }

  std::optional<std::string> find(const FileIdentity& file) {
    const std::scoped_lock lock(mutex_);
    const auto found = names_.find(file);
    return found == names_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::mutex mutex_;
  std::map<FileIdentity, std::string> names_;
};

std::string read_all(int file, const std::string& path) {
  std::string bytes;
  if (const auto identity = identity_of(file)) InputFiles::of_program().add(*identity, path);
  if (struct stat status{}; fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
    require_within_limit(status.st_size, path);
    bytes.reserve(static_cast<std::size_t>(status.st_size));
  }
  std::vector<char> buffer(1U << 16U);
  while (const ssize_t count = read(file, buffer.data(), buffer.size())) {
    // Under node a pipe does not block, and is empty until its writer catches up.
    if (count < 0 && errno != EAGAIN && errno != EINTR) throw unreadable(path, errno);
    if (count < 0) continue;
    require_within_limit(bytes.size() + count, path);
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

struct OpenFile {
  int descriptor;

  ~OpenFile() {
    if (descriptor >= 0) close(descriptor);
  }
};

}  // namespace

void require_within_limit(std::uint64_t size, const std::string& path) {
  if (size > kMostFileBytes) throw InputError(path + " is larger than 1 GB. Use a part of it.");
}

std::string read_file(const std::string& path) {
  if (path == "-") return read_all(STDIN_FILENO, "standard input");
  const OpenFile file{open_bytes(path, O_RDONLY)};
  if (file.descriptor < 0) throw unreadable(path, errno);
  return read_all(file.descriptor, path);
}

void note_input(const std::string& path) {
  if (const auto identity = identity_at(path)) InputFiles::of_program().add(*identity, path);
}

std::optional<std::string> input_at(const std::string& path) {
  const auto identity = identity_at(path);
  return identity ? InputFiles::of_program().find(*identity) : std::nullopt;
}

std::string name_in_folder(const std::string& path) {
  return path.substr(path.find_last_of(kPathSeparators) + 1);
}

std::string folder_of(const std::string& path) {
  const std::size_t slash = path.find_last_of(kPathSeparators);
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

// A whole path begins with a separator, or on Windows with a drive such as "C:".
std::string path_from(const std::string& folder, const std::string& path) {
  const std::size_t first = path.find_first_of(kPathSeparators);
  return first == 0 || (first == 1 && path[1] == ':') ? path : folder + path;
}

}  // namespace posterior
