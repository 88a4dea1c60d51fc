// Excel's workbooks (.xlsx), which are zips of XML files as ECMA-376 describes them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/job.hpp"
#include "io/given_sheet.hpp"

// Everything here throws InputError.
namespace posterior {

bool is_workbook(std::string_view bytes);

/// Those that hold cells, in the order of their tabs.
std::vector<std::string> sheet_names(std::string_view bytes);

/// Row n of the sheet is line n, unless a cell above has a line break. Formulas give the values
/// that were saved with them, and dates are written as 2024-02-14.
Job<std::string> sheet_as_csv(std::string_view bytes, GivenSheet sheet);

}  // namespace posterior
