#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace posterior {

using TextRows = std::vector<std::vector<std::string>>;

/// With control characters spelled out, so that a file's text cannot steer the terminal.
std::string printable(std::string_view text);

/// Aligned in columns, numbers to the right. Long cells are cut short, except in the last column.
std::string text_table(const TextRows& rows);

/// Each sentence on a line of its own, under a heading; nothing if there is none.
std::string text_list(std::string_view heading, const std::vector<std::string>& sentences);

}  // namespace posterior
