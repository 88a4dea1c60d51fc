#pragma once

#include <string>

#include "figure/figure.hpp"

namespace posterior {

/// As csv_of, but text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string spreadsheet_of(Table table);
/// The same without a header, for a table that is written a few rows at a time.
std::string spreadsheet_rows(std::vector<std::vector<Table::Cell>> rows);

/// The figure's table, with what that leaves out: the lines of a curved field, and the pixels of
/// examples.
Table full_table_of(const Figure& figure);

}  // namespace posterior
