#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "documents/catalog_reference.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "io/files.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

/// Both are paths from src, or for a library's header as it is written.
struct IncludeLine {
  std::string file;
  std::string header;
  bool of_library;
};

std::vector<IncludeLine> includes_in_src() {
  std::vector<IncludeLine> includes;
  const std::filesystem::path src = POSTERIOR_SOURCE_DIR "/src";
  for (const auto& file : std::filesystem::recursive_directory_iterator(src)) {
    if (!file.path().extension().string().ends_with("pp")) continue;
    std::istringstream lines(read_file(file.path().string()));
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with("#include ")) continue;
      includes.push_back({file.path().lexically_relative(src).generic_string(),
                          line.substr(10, line.find_first_of("\">", 10) - 10), line[9] == '<'});
    }
  }
  REQUIRE(includes.size() > 1000);
  return includes;
}

std::string top_folder(const std::string& path) { return path.substr(0, path.find('/')); }
std::string own_folder(const std::string& path) { return path.substr(0, path.rfind('/')); }

using FolderGraph = std::map<std::string, std::set<std::string>>;

std::set<std::string> reachable_from(const std::string& folder, const FolderGraph& graph) {
  std::set<std::string> reached;
  for (std::vector<std::string> left = {folder}; !left.empty();) {
    const auto edges = graph.find(left.back());
    left.pop_back();
    if (edges == graph.end()) continue;
    for (const std::string& next : edges->second) {
      if (reached.insert(next).second) left.push_back(next);
    }
  }
  return reached;
}

}  // namespace

TEST_CASE("each folder includes only those below it") {
  // A folder may also include whatever these may. Libraries go by the first part of their paths.
  const FolderGraph builds_on = {
      {"core", {"Eigen"}},
      {"io", {"core", "fmt", "minizip"}},
      {"experiment", {"io", "nlohmann"}},
      {"figure", {"experiment"}},
      {"engine", {"figure"}},
      {"models", {"engine"}},
      {"sources", {"engine"}},
      {"studies", {"engine"}},
      {"rooms", {"models", "sources", "studies"}},
      {"catalog", {"rooms"}},
      {"documents", {"catalog"}},
      {"ui", {"documents"}},
      {"platform", {"ui", "CLI", "GL", "GLES3", "GLFW", "OpenGL", "glad"}},
      {"cli", {"documents", "CLI"}}};
  const std::set<std::string> of_the_system = {"emscripten", "sys"};

  for (const auto& [file, header, of_library] : includes_in_src()) {
    CAPTURE(file, header);
    const std::string from = top_folder(file);
    const std::string to = top_folder(header);
    REQUIRE(builds_on.contains(from));
    if (header.starts_with("imgui")) CHECK((from == "ui" || from == "platform"));
    // Only write_output() refuses to replace a command's input.
    if (from == "cli" && header == "io/writing.hpp") CHECK(file.starts_with("cli/output_file."));
    if (of_library && to == header) continue;
    if (of_the_system.contains(to) || to == "fast_float") {
      CHECK((from == "io" || from == "platform" || from == "cli"));
    } else if (from != to) {
      CHECK(reachable_from(from, builds_on).contains(to));
    }
  }
}

TEST_CASE("no two folders include each other, even through a third") {
  FolderGraph graph;
  for (const auto& [file, header, of_library] : includes_in_src()) {
    if (!of_library && own_folder(file) != own_folder(header))
      graph[own_folder(file)].insert(own_folder(header));
  }
  for (const auto& [folder, included] : graph) {
    for (const std::string& other : included) {
      CAPTURE(folder, other);
      CHECK_FALSE(reachable_from(other, graph).contains(folder));
    }
  }
}

TEST_CASE("docs/catalog.md is what `posterior catalog` prints") {
  CHECK(read_file(POSTERIOR_SOURCE_DIR "/docs/catalog.md") == catalog_reference());
}

TEST_CASE("no two figures share a name, nor two keys of a room") {
  std::set<std::string> figures;
  for (const FigureKind& kind : figure_kinds()) {
    CAPTURE(kind.name);
    CHECK(figures.insert(kind.name).second);
  }
  for (const RoomKind& room : room_kinds()) {
    std::set<std::string> keys;
    for (const Parameter& parameter : room.parameters) {
      CAPTURE(room.name, parameter.key);
      CHECK(keys.insert(parameter.key).second);
    }
  }
}

TEST_CASE("Eigen's vector code is on") {
#ifdef EIGEN_VECTORIZE
  CHECK(Eigen::internal::packet_traits<double>::size >= 2);
#else
  FAIL("EIGEN_VECTORIZE is not defined; in wasm it takes -msimd128 -msse4.2");
#endif
}

}  // namespace posterior::testing
