#pragma once

#include <fmt/format.h>

#include <array>
#include <string>

#include "support.hpp"

namespace posterior::testing {

/// Text that means something to a spreadsheet, to XML, to Python, to printf or to Dear ImGui.
inline constexpr std::array kAwkwardNames = {
    "=1+1", "</text><script>&amp;", R"("""+x\)", "%s %n ##id", "@SUM(A1)", "naïve, {0} α"};

inline std::string in_csv_quotes(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

/// Two numeric columns, one of text and a label, with awkward names and some missing cells.
inline std::string awkward_table(Random& random, int classes, int rows = 90) {
  std::string csv =
      in_csv_quotes(kAwkwardNames[3]) + ',' + in_csv_quotes(kAwkwardNames[1]) + ",kind,label\n";
  for (int n = 0; n < rows; ++n) {
    const int k = n % classes;
    csv += fmt::format(
        "{},{},{},{}\n", n % 23 == 22 ? "NA" : fmt::format("{}", k + random.normal()),
        100 + 20 * (random.normal() - k), in_csv_quotes(kAwkwardNames[3 + random.below(3)]),
        in_csv_quotes(kAwkwardNames[k]));
  }
  return csv;
}

}  // namespace posterior::testing
