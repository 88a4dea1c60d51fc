#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/message.hpp"
#include "sources/tables/table_columns.hpp"

// A table's classes, and which of its rows are for testing. Everything here throws InputError.
namespace posterior {

struct RowSplit {
  std::vector<std::string> classes;
  /// The class of every row that has one.
  std::vector<int> y;
  /// In the file's order.
  std::vector<int> train;
  std::vector<int> test;
  /// Of the training file.
  std::vector<int> unlabelled;
};

/// Puts the rows of a second file below those of `table`, in the chosen columns. Unless they are
/// `labelled`, the label's column stays as it is.
void append_rows(TypedTable& table, const TypedTable& test, const ColumnChoice& choice,
                 bool labelled);

/// Sorts the rows into classes. Those from `first_test_row` on are for testing, and so are any
/// that are `tested`, which may be empty.
RowSplit split_rows(const TypedTable& table, int label, int first_test_row,
                    const std::vector<bool>& tested, std::vector<Message>& warnings);

/// Each class gives its share of training rows to the test rows, and keeps one to learn from.
void hold_out(RowSplit& split, double test_fraction, std::uint32_t seed);

}  // namespace posterior
