#pragma once

#include <cstdint>
#include <vector>

#include "core/data/dataset.hpp"
#include "experiment/value.hpp"

namespace posterior {

/// A table as it was read, to be looked at. It also has the columns that no model uses.
struct WholeTable {
  enum class Use : std::uint8_t {
    label,
    feature,
    unused,
    unusable,  ///< ids, free text, or a column with no values
  };

  struct Entry : Column {
    Use use = Use::feature;
    /// How `data.columns` names it.
    Value key;
    /// Its numbers are days since 1970.
    bool is_date = false;
    std::vector<double> values;
  };

  std::vector<Entry> columns;
  /// The places of the features among `columns`, in the order in which models see them.
  std::vector<int> features;
  /// For each row: its line in the file, its class or −1, and whether it is held out for testing.
  std::vector<int> lines;
  std::vector<int> y;
  std::vector<bool> is_test;
  /// More than it holds, if the file is so large that only a sample of its rows is kept.
  int rows_in_file = 0;

  int rows() const { return static_cast<int>(lines.size()); }
};

}  // namespace posterior
