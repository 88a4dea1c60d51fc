#include "io/writing.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <system_error>

#include "core/error.hpp"

namespace posterior {
namespace {

InputError unwritable(const std::string& path, int code) {
  return InputError{"Cannot write " + path + ": " + std::generic_category().message(code) + "."};
}

/// Closes the file. Returns 0, or what went wrong.
int write_and_close(int file, std::string_view bytes, bool to_disk) {
  int failure = 0;
  while (!bytes.empty() && failure == 0) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count > 0) bytes.remove_prefix(count);
    if (count < 0 && errno != EINTR && errno != EAGAIN) failure = errno;
  }
  if (failure == 0 && to_disk && fsync(file) != 0) failure = errno;
  return close(file) != 0 && failure == 0 ? errno : failure;
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  struct stat before{};
  const bool exists = stat(path.c_str(), &before) == 0;
  // A pipe or a device is written to, not replaced.
  if (exists && !S_ISREG(before.st_mode)) {
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    const int failure = file < 0 ? errno : write_and_close(file, bytes, false);
    if (failure != 0) throw unwritable(path, failure);
    return;
  }

  // A link stays a link, and a file keeps its permissions.
  const std::unique_ptr<char, void (*)(void*)> real(realpath(path.c_str(), nullptr), std::free);
  const std::string target = real ? real.get() : path;
  const std::string temporary = target + "." + std::to_string(std::random_device()()) + ".part";
  const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                        exists ? before.st_mode & 0777U : 0666U);
  if (file < 0) throw unwritable(path, errno);
  int failure = write_and_close(file, bytes, true);
  if (failure == 0 && std::rename(temporary.c_str(), target.c_str()) != 0) failure = errno;
  if (failure == 0) return;
  unlink(temporary.c_str());
  throw unwritable(path, failure);
}

std::string add_file(const std::string& folder, const std::string& name, std::string_view bytes) {
  const std::string start = folder + (folder.empty() || folder.ends_with('/') ? "" : "/");
  const std::size_t dot = std::min(name.find('.'), name.size());
  std::string path = start + name;
  for (int copy = 2; access(path.c_str(), F_OK) == 0; ++copy)
    path = start + name.substr(0, dot) + "-" + std::to_string(copy) + name.substr(dot);
  replace_file(path, bytes);
  return path;
}

}  // namespace posterior
