#pragma once

#include <cstdint>
#include <string>

// Where each system wants a program to keep a user's things.
namespace posterior {

enum class OperatingSystem : std::uint8_t { windows, macos, other };

struct UserFolders {
  OperatingSystem system = OperatingSystem::other;
  /// Each is empty if the environment does not name it.
  std::string home;
  std::string xdg_state_home;
  std::string local_app_data;

  static UserFolders from_environment();

  /// For the work that the desktop app keeps between runs. Empty if there is no such place.
  std::string work() const;
  /// Downloads if there is such a folder, else the current one.
  std::string output() const;
};

}  // namespace posterior
