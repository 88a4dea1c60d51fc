#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/job.hpp"

namespace posterior {

/// The cells of a delimited text file. Every row has the same number.
struct Grid {
  std::vector<std::vector<std::string>> rows;
  /// Where each row starts in the file, counting from 1.
  std::vector<int> lines;
  char separator = ',';
  /// The first row stood behind "#", as NumPy writes a header.
  bool commented_header = false;
};

/// Reads UTF-8 text separated by commas, semicolons or tabs, with quotes as in RFC 4180. Padding,
/// empty rows, and a title or lines behind "#" at the top are dropped. Throws InputError, naming
/// the line.
Job<Grid> read_csv(std::string_view text);

/// Empty, NA, N/A, NaN, null or ?.
bool is_missing(std::string_view cell);
/// With `decimal_comma`, "0,5" is a number too.
std::optional<double> number_in(std::string_view cell, bool decimal_comma);

}  // namespace posterior
