#include "io/user_folders.hpp"

#include <cstdlib>

#include "io/folders.hpp"
#include "io/system.hpp"

namespace posterior {

UserFolders UserFolders::from_environment() {
  const auto variable = [](const char* name) -> std::string {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
  };
#ifdef _WIN32
  return {OperatingSystem::windows, variable("USERPROFILE"), "", variable("LOCALAPPDATA")};
#elif defined(__APPLE__)
  return {OperatingSystem::macos, variable("HOME"), variable("XDG_STATE_HOME")};
#else
  return {OperatingSystem::other, variable("HOME"), variable("XDG_STATE_HOME")};
#endif
}

std::string UserFolders::work() const {
  if (system == OperatingSystem::windows)
    return local_app_data.empty() ? "" : local_app_data + "\\Posterior Lab";
  if (!xdg_state_home.empty()) return xdg_state_home + "/posterior-lab";
  if (home.empty()) return "";
  std::string state = home + "/.local/state/posterior-lab";
  // Work that a Mac already has there must still open.
  if (system != OperatingSystem::macos || is_folder(state)) return state;
  return home + "/Library/Application Support/Posterior Lab";
}

std::string UserFolders::output() const {
  return real_path(is_folder(home + "/Downloads") ? home + "/Downloads" : ".");
}

}  // namespace posterior
