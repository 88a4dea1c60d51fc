#include "io/workbook.hpp"

#include "io/table.hpp"
#include "made_workbook.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

std::string csv_of_rows(const std::string& rows, const std::string& strings = "",
                        const std::string& more = "") {
  return sheet_as_csv(made_workbook({{"Data", rows}}, strings, more), {}).finish();
}

}  // namespace

TEST_CASE("a sheet's cells keep their places, without the empty margin") {
  CHECK(csv_of_rows(
            R"(<row r="2"><c r="A2" s="1"/><c r="B2"><v>1.5</v></c><c r="D2"><v>2</v></c></row>
                       <row r="3"/><row r="4"><c r="C4"><f>B2*2</f><v>3</v></c></row>)") ==
        "\n1.5,,2\n\n,3,\n");
}

TEST_CASE("a sheet's texts, truths and errors are read as Excel shows them") {
  CHECK(csv_of_rows(R"(<row><c t="s"><v>1</v></c><c t="s"><v>0</v></c><c t="b"><v>1</v></c>
                       <c t="e"><v>#N/A</v></c><c t="inlineStr"><is><t>a_x0042__xc</t></is></c></row>)",
                    R"(<si><t>R&amp;D, "new"</t></si>
                       <si><r><t>red</t></r><r><t> </t></r><r><t>dwarf</t></r><rPh><t>no</t></rPh></si>)") ==
        "red dwarf,\"R&D, \"\"new\"\"\",TRUE,\"#N/A\",aB_xc\n");
}

TEST_CASE("a number with the style of a date is a date") {
  const std::string row =
      R"(<row><c s="1"><v>45336</v></c><c s="2"><v>45336.75</v></c><c s="3"><v>45336</v></c></row>)";
  CHECK(csv_of_rows(row) == "2024-02-14,2024-02-14 18:00:00,45336\n");
  CHECK(csv_of_rows(row, "", R"(<workbookPr date1904="1"/>)").starts_with("2028-02-15,"));
}

TEST_CASE("a sheet is chosen by its name or its position") {
  const std::string book =
      made_workbook({{"Notes", ""}, {"2024", sheet_rows("a,b\n")}, {"Stars", sheet_rows("c,d\n")}});
  CHECK(sheet_names(book) == std::vector<std::string>{"Notes", "2024", "Stars"});
  CHECK(sheet_as_csv(book, {"stars"}).finish() == "c,d\n");
  CHECK(sheet_as_csv(book, {.position = 1}).finish() == "a,b\n");
  CHECK(sheet_as_csv(book, {.position = 2024}).finish() == "a,b\n");
  CHECK_THROWS_WITH(sheet_as_csv(book, {}).finish(),
                    ContainsSubstring("\"Notes\" is empty") && ContainsSubstring("data.sheet"));
  CHECK_THROWS_WITH(sheet_as_csv(book, {"Moons"}).finish(),
                    ContainsSubstring("Moons") && ContainsSubstring("\"Stars\""));
}

TEST_CASE("a long sheet is read in slices, and gives the table of its CSV") {
  std::string csv = "n,kind\n";
  for (int n = 0; n < 4000; ++n) csv += std::to_string(n) + (n % 2 == 0 ? ",a\n" : ",b\n");
  const std::string book = made_workbook({{"Data", sheet_rows(csv)}});
  CHECK(sheet_as_csv(book, {}).finish() == csv);
  const Grid grid = read_csv(book).finish();
  const TypedTable typed = type_columns(grid, {}).finish();
  CHECK(typed.rows() == 4000);
  CHECK(typed.columns[1].levels == std::vector<std::string>{"a", "b"});
}

TEST_CASE("a damaged workbook is refused") {
  const std::string rows = GENERATE("<row><c><v>1</c></row>", R"(<row><c t="s"><v>7</v></c></row>)",
                                    R"(<row><c r="B1"><v>1</v></c><c r="A1"><v>1</v></c></row>)",
                                    "<row><c><v>\xFF</v></c></row>");
  CHECK_THROWS_WITH(csv_of_rows(rows), ContainsSubstring("damaged"));
}

TEST_CASE("a sparse sheet is held to the limit on cells") {
  std::string rows = R"(<row><c r="A1"><v>1</v></c></row>)";
  for (int n = 0; n < 7000; ++n) rows += R"(<row><c r="XFD"><v>1</v></c></row>)";
  CHECK_THROWS_WITH(csv_of_rows(rows), ContainsSubstring("100,000,000 cells"));
}

}  // namespace posterior::testing
