#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "io/system.hpp"

namespace posterior {
namespace {

thread_local sigset_t signals_held_before;

std::optional<FileIdentity> identity_in(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

}  // namespace

void prepare_standard_streams() {}

void show_last_error(const std::string& message) { std::fprintf(stderr, "%s\n", message.c_str()); }

int open_bytes(const std::string& path, int flags, unsigned mode) {
  return open(path.c_str(), flags | O_CLOEXEC, mode);
}

bool flush_to_disk(int file) { return fsync(file) == 0; }

std::string real_path(const std::string& path) {
  const std::unique_ptr<char, void (*)(void*)> found(realpath(path.c_str(), nullptr), std::free);
  return found ? found.get() : path;
}

std::optional<FileIdentity> identity_of(int file) {
  struct stat status{};
  return fstat(file, &status) == 0 ? identity_in(status) : std::nullopt;
}

std::optional<FileIdentity> identity_at(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? identity_in(status) : std::nullopt;
}

HeldSignals::HeldSignals() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &signals_held_before);
}

HeldSignals::~HeldSignals() { pthread_sigmask(SIG_SETMASK, &signals_held_before, nullptr); }

FolderLock::FolderLock(const std::string& folder) : descriptor_(open_bytes(folder, O_RDONLY)) {
  if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace posterior

#endif
