#include "io/writing.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <random>

#include "io/files.hpp"
#include "support.hpp"

namespace posterior::testing {

TEST_CASE("a file is replaced whole or not at all, and a new one takes no other's name") {
  namespace fs = std::filesystem;
  const fs::path folder =
      fs::temp_directory_path() / fmt::format("posterior-{}", std::random_device()());
  fs::create_directories(folder / "taken");
  const std::string path = folder / "map.svg";

  replace_file(path, "first");
  std::ifstream reader(path);
  replace_file(path, "second");
  CHECK(read_file(path) == "second");
  // Whoever had it open still reads the old file, so that was never cut short.
  CHECK(std::string(std::istreambuf_iterator<char>(reader), {}) == "first");

  CHECK(add_file(folder, "map.svg", "third") == (folder / "map-2.svg").string());
  CHECK(add_file(folder, "map.svg", "fourth") == (folder / "map-3.svg").string());
  CHECK(read_file(path) == "second");

  CHECK_THROWS_WITH(replace_file(folder / "absent" / "a.csv", "x"),
                    ContainsSubstring("absent/a.csv: No such file"));
  CHECK_THROWS_WITH(replace_file(folder / "taken", "x"), ContainsSubstring("Is a directory"));
  CHECK(std::distance(fs::directory_iterator(folder), {}) == 4);
  fs::remove_all(folder);
}

}  // namespace posterior::testing
