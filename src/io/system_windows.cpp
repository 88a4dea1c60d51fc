#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

#include "io/native_path.hpp"
#include "io/system.hpp"

namespace posterior {
namespace {

std::optional<FileIdentity> identity_of_handle(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about))
    return std::nullopt;
  return FileIdentity{about.dwVolumeSerialNumber,
                      std::uint64_t{about.nFileIndexHigh} << 32U | about.nFileIndexLow};
}

}  // namespace

void prepare_standard_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
  // The line of progress is erased with an escape sequence.
  const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(errors, &mode))
    SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void show_last_error(const std::string& message) {
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
    MessageBoxA(nullptr, message.c_str(), "Posterior Lab", MB_ICONERROR);
  } else {
    std::fprintf(stderr, "%s\n", message.c_str());
  }
}

int open_bytes(const std::string& path, int flags, unsigned mode) {
  return _open(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, mode & 0600U);
}

bool flush_to_disk(int file) { return _commit(file) == 0; }

std::string real_path(const std::string& path) {
  std::error_code missing;
  const auto found = std::filesystem::canonical(native_path(path), missing).generic_u8string();
  return missing ? path : std::string(found.begin(), found.end());
}

std::optional<FileIdentity> identity_of(int file) {
  return identity_of_handle(reinterpret_cast<HANDLE>(_get_osfhandle(file)));
}

std::optional<FileIdentity> identity_at(const std::string& path) {
  const HANDLE file = CreateFileA(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                  OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  const std::optional<FileIdentity> identity = identity_of_handle(file);
  CloseHandle(file);
  return identity;
}

HeldSignals::HeldSignals() { SetConsoleCtrlHandler(nullptr, TRUE); }

HeldSignals::~HeldSignals() { SetConsoleCtrlHandler(nullptr, FALSE); }

// Windows cannot lock a folder, so all folders share one lock.
FolderLock::FolderLock(const std::string& /*folder*/)
    : mutex_(CreateMutexA(nullptr, FALSE, "posterior-lab-work")) {
  WaitForSingleObject(mutex_, INFINITE);
}

FolderLock::~FolderLock() {
  ReleaseMutex(mutex_);
  CloseHandle(mutex_);
}

}  // namespace posterior

#endif
