#include <algorithm>
#include <iterator>
#include <vector>

#include "engine/kinds.hpp"
#include "sources/entries.hpp"

namespace posterior {

const std::vector<SourceKind>& source_kinds() {
  static const std::vector<SourceKind> kinds = [] {
    std::vector<SourceKind> all = {mnist_source()};
    for (SourceKind& kind : generator_sources()) all.push_back(std::move(kind));
    all.push_back(students_source());
    for (SourceKind& kind : table_sources()) all.push_back(std::move(kind));
    for (SourceKind& kind : message_sources()) all.push_back(std::move(kind));
    all.push_back(idx_source());
    for (SourceKind& kind : all)
      std::ranges::copy(holding_out_parameters(), std::back_inserter(kind.parameters));
    all.push_back(no_data_source());
    return all;
  }();
  return kinds;
}

}  // namespace posterior
