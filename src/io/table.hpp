#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/csv.hpp"

namespace posterior {

struct TableColumn {
  std::string name;
  /// The different texts of a text column, sorted by code point. Empty for a numeric one.
  std::vector<std::string> levels;
  /// Numbers, or positions in `levels`. NaN where the cell is missing.
  std::vector<double> values;
  /// The first line with text in a column that is mostly numbers, or 0.
  int stray_text_line = 0;
};

/// A grid's columns, each with a name and a type.
struct TypedTable {
  std::vector<TableColumn> columns;
  std::vector<int> lines;
  bool has_header = false;

  /// Its header is empty or says that it is an id; or, from 20 rows up, it counts the rows.
  bool is_id(int column) const;
  /// It has 20 or more levels, most of them unique.
  bool is_free_text(int column) const;
  /// The column with a telling name, else the only text column, else the last.
  int likely_label() const;
};

/// `header` overrides detection. Without a header, the columns are named x1, x2, ...
Job<TypedTable> type_columns(const Grid& grid, std::optional<bool> header);

}  // namespace posterior
