#include "lab/catalog/catalog.hpp"
#include "lab/sources/generators.hpp"
#include "lab/sources/mnist.hpp"
#include "lab/sources/tables.hpp"

namespace posterior {

const std::vector<SourceKind>& source_kinds() {
  static const std::vector<SourceKind> kinds = [] {
    std::vector<SourceKind> all = {mnist_source()};
    for (SourceKind& kind : generator_sources()) all.push_back(std::move(kind));
    for (SourceKind& kind : table_sources()) all.push_back(std::move(kind));
    return all;
  }();
  return kinds;
}

}  // namespace posterior
