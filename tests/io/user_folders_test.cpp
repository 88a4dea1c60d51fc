#include "io/user_folders.hpp"

#include <catch2/catch_test_macros.hpp>
#include <filesystem>

#include "io/files.hpp"
#include "scratch_folder.hpp"

namespace posterior::testing {

TEST_CASE("work is kept where each system keeps such things") {
  const ScratchFolder home;
  const std::string state = home.path + "/.local/state/posterior-lab";
  CHECK(UserFolders{OperatingSystem::other, home.path}.work() == state);
  CHECK(UserFolders{OperatingSystem::other, home.path, "/state"}.work() == "/state/posterior-lab");
  CHECK(UserFolders{}.work().empty());
  CHECK(UserFolders{OperatingSystem::windows, "C:\\Zoë", "", "C:\\Local"}.work() ==
        "C:\\Local\\Posterior Lab");

  const UserFolders mac{OperatingSystem::macos, home.path};
  CHECK(mac.work() == home.path + "/Library/Application Support/Posterior Lab");
  std::filesystem::create_directories(state);
  CHECK(mac.work() == state);
}

TEST_CASE("a path is followed from a folder, unless it is whole") {
  CHECK(path_from("data/", "more/stars.csv") == "data/more/stars.csv");
  CHECK(path_from("data/", "a/stars.csv") == "data/a/stars.csv");
  CHECK(path_from("data/", "/stars.csv") == "/stars.csv");
  CHECK(name_in_folder("data/stars.csv") == "stars.csv");
  CHECK(name_in_folder("stars.csv") == "stars.csv");
}

}  // namespace posterior::testing
