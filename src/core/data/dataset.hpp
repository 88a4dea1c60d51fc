#pragma once

#include <string>
#include <vector>

#include "core/data/features.hpp"

namespace posterior {

/// A feature. A text column holds positions in `levels`. In any column, NaN is a missing cell.
struct Column {
  std::string name;
  std::vector<std::string> levels;

  bool is_text() const { return !levels.empty(); }
};

/// Labelled examples (xₙ, yₙ). A label is a position in `classes`.
struct Dataset {
  Features x;
  std::vector<int> y;
  std::vector<std::string> classes;
  /// May be empty, for numeric columns named x1, x2, ...
  std::vector<Column> columns;

  int size() const { return static_cast<int>(y.size()); }
  int class_count() const { return static_cast<int>(classes.size()); }

  Column column(int d) const {
    return columns.empty() ? Column{"x" + std::to_string(d + 1)} : columns[d];
  }

  /// Those rows, which may repeat.
  Dataset subset(Rows rows) const { return {x.subset(rows), labels(rows), classes, columns}; }

  std::vector<int> labels(Rows rows) const {
    std::vector<int> chosen(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) chosen[i] = y[rows[i]];
    return chosen;
  }

  /// The "piles" of the notes: for each class, the rows that carry its label.
  std::vector<std::vector<int>> rows_by_class() const {
    std::vector<std::vector<int>> piles(classes.size());
    for (int n = 0; n < size(); ++n) piles[y[n]].push_back(n);
    return piles;
  }
};

}  // namespace posterior
