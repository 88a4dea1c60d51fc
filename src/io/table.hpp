#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/csv.hpp"

namespace posterior {

struct TableColumn {
  std::string name;
  /// The different texts of a text column, in the order of sort_levels. Empty for a numeric one.
  std::vector<std::string> levels;
  /// Numbers, or positions in `levels`. NaN where the cell is missing.
  std::vector<double> values;
  /// The first line with text in a column that is mostly numbers, or 0.
  int stray_text_line = 0;
  int missing = 0;
  /// Its type was given, by the user or by the file, and not guessed.
  bool declared = false;
  /// Sentences on what was guessed in reading its numbers.
  std::vector<std::string> notes;

  bool is_text() const { return !levels.empty(); }
  /// Gives level i the text `names[i]`, joins those that are then alike, and sorts them.
  void rename_levels(const std::vector<std::string>& names);
};

/// A grid's columns, each with a name and a type.
struct TypedTable : TableForm {
  std::vector<TableColumn> columns;
  std::vector<int> lines;
  /// The first few rows of data, as the file has them.
  std::vector<std::vector<std::string>> first_rows;

  int rows() const { return static_cast<int>(lines.size()); }
  /// Its header is empty or says that it is an id; or, from 20 rows up, it counts the rows.
  bool is_id(int column) const;
  /// It has 20 or more levels, most of them unique.
  bool is_free_text(int column) const;
  /// It has 20 or more levels, and all but a few of them are numbers.
  bool is_spoilt_numbers(int column) const;
  /// An ARFF file's last attribute, else the column with a telling name, else the only text
  /// column, else the last.
  int likely_label() const;
};

/// What is not set is found out from the cells.
struct ColumnOptions {
  std::optional<bool> decimal_comma;
  /// Further texts that mark a missing cell.
  std::vector<std::string> missing;
  /// By position; it may be shorter than a row. In a column of numbers, any text is missing.
  std::vector<ColumnType> types;
};

/// `header` overrides detection. Without a header, the columns are named x1, x2, ...
std::vector<std::string> column_names(const Grid& grid, std::optional<bool> header);

/// Reads every row. Throws InputError, naming the line.
Job<TypedTable> type_columns(const Grid& grid, std::optional<bool> header,
                             ColumnOptions options = {});

}  // namespace posterior
