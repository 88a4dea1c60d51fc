#include "io/table.hpp"

#include <fmt/format.h>

#include "io/cells.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

TypedTable table_from(std::string_view text) {
  return type_columns(read_csv(text).finish(), {}).finish();
}

}  // namespace

TEST_CASE("a decimal of any length is read as strtod reads it") {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string text =
        fmt::format("{:.{}f}", random.normal() * std::pow(10, random.below(9)), random.below(18));
    CAPTURE(text);
    CHECK(number_in(text, false) == std::strtod(text.c_str(), nullptr));
  }
}

TEST_CASE("quotes hold separators, quotes and line ends") {
  const Grid grid = read_csv("a,b\n\"x, \"\"y\"\"\",\"two\nlines\"\n 1 ,\n").finish();
  CHECK(grid.rows ==
        std::vector<std::vector<std::string>>{{"a", "b"}, {"x, \"y\"", "two\nlines"}, {"1", ""}});
  CHECK(grid.lines == std::vector{1, 2, 4});
}

TEST_CASE("ordinary ways of saving a table all read the same") {
  const char* text =
      GENERATE("h,c\n0.5,A\n-2,B\n", "Field notes\nh,c\n0.5,A\n-2,B\n",
               "Field notes,,\nh,c,\n0.5,A,\n-2,B,\n", "sep=;\nh;c\n0.5;A\n-2;B\n",
               "\xEF\xBB\xBFh,c\r\n0.5,A\r\n-2,B", "h,c\r0.5,A\r-2,B\r", "h;c\n0,5;A\n−2;B\n",
               "h\tc\n0.5\tA\n-2\tB\n", "# h, c\n5e-1, A\n\n,\n-2, B\n",
               "\"h\",\"c\"\n\"0.5\",\"A\"\n\"-2\",\"B\"\n");
  CAPTURE(text);
  const TypedTable table = table_from(text);
  CHECK(table.columns.size() == 2);
  CHECK(table.columns.at(0).name == "h");
  CHECK(table.columns.at(0).values == std::vector{0.5, -2.0});
  CHECK(table.columns.at(1).levels == std::vector<std::string>{"A", "B"});
}

TEST_CASE("a header is told from a first row") {
  CHECK_FALSE(table_from("1,A\n2,B\n").has_header);
  CHECK_FALSE(table_from("red,A\nred,B\n").has_header);
  CHECK(table_from("hue,c\nred,A\nred,B\n").has_header);
  CHECK(std::isnan(table_from("x,c\nNA,A\n2,B\n").columns[0].values[0]));
}

TEST_CASE("a broken table is refused with its line") {
  CHECK_THROWS_WITH(table_from("h,c\n0,A\n4,B,9\n"), ContainsSubstring("line 3 has 3 cells"));
  CHECK_THROWS_WITH(table_from("h,c\n0,\"A\n4,B\n"), ContainsSubstring("line 2 opens a quote"));
  CHECK_THROWS_WITH(table_from("<!DOCTYPE html>\n<html>"), ContainsSubstring("web page"));
  CHECK_THROWS_WITH(table_from(std::string("h\0,\0c\0", 6)), ContainsSubstring("UTF-8"));
  CHECK_THROWS_WITH(table_from("h;c\n0,5;A\n1.200;B\n"), ContainsSubstring("line 3 has 1.200"));
  CHECK_THROWS_WITH(table_from("\n\n"), ContainsSubstring("no rows"));
}

}  // namespace posterior::testing
