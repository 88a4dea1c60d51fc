#include "io/survey.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "io/dates.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/plain_cells.hpp"
#include "io/units.hpp"

namespace posterior {
namespace {

void count_tally(CellTally& tally, std::string_view cell, int line) {
  if (tally.count++ == 0) tally = {1, line, std::string(cell.substr(0, 200))};
}

void count_numeral(ColumnSurvey& column, CellKind kind, std::string_view numeral) {
  column.groups_with_points |=
      kind == CellKind::comma && numeral.find('.') != std::string_view::npos;
}

void count_word(ColumnSurvey& column, std::string_view cell, int line) {
  constexpr int kPlainlyText = 1000;
  column.names_regions |= cell == "EU" || cell == "EMEA" || cell == "APAC" || cell == "LATAM";
  // A long column of plain words is spared the tests below.
  const bool is_plain = column.other_words.count > kPlainlyText &&
                        column.other_words.count + 1 == column[CellKind::word].count;
  if (const std::optional<Amount> amount = is_plain ? std::nullopt : amount_in(cell)) {
    if (column.unit.empty()) column.unit = amount->unit;
    column.mixes_units |= column.unit != amount->unit;
    const CellKind kind = kind_of(amount->numeral);
    count_numeral(column, kind, amount->numeral);
    count_tally(column.amounts[kind], cell, line);
    return;
  }
  const std::optional<double> month_first = is_plain ? std::nullopt : date_in(cell, false);
  const std::optional<double> day_first = is_plain ? std::nullopt : date_in(cell, true);
  column.month_first_dates += month_first ? 1 : 0;
  column.day_first_dates += day_first ? 1 : 0;
  if (month_first && day_first && month_first != day_first)
    count_tally(column.two_way_dates, cell, line);
  if (!month_first && !day_first) count_tally(column.other_words, cell, line);
}

void count_cell(ColumnSurvey& column, std::string_view cell, int line, const MissingMarks& marks) {
  const bool listed = !marks.missing.empty() && marks.lists_as_missing(cell);
  CellKind kind = listed ? CellKind::missing : kind_of(cell);
  column.all_empty &= cell.empty();
  if (kind == CellKind::missing && !listed && !cell.empty()) {
    // A real "NA" is still no number, so among numbers it stays missing.
    if (marks.lists_as_real(cell)) kind = CellKind::placeholder;
    if (kind == CellKind::missing) ++column.marks[std::string(cell)];
  }
  count_tally(column.tallies[static_cast<int>(kind)], cell, line);
  if (kind == CellKind::word) count_word(column, cell, line);
  if (!is_numeral(kind)) return;
  count_numeral(column, kind, cell);
  if (!column.mixes_units)
    column.mixes_units = cell.find_first_of("123456789") != std::string_view::npos;
}

void count_row(const Cells& cells, int line, const MissingMarks& marks, PlainNumbers& plain,
               Survey& survey) {
  if (++survey.rows > kMostTableRows)
    refuse("it has more than {} rows. Use a sample of them.", with_commas(kMostTableRows));
  if (survey.rows > kMostTableCells / std::ssize(cells)) {
    refuse("it has more than {} cells by line {}. Use fewer rows or columns.",
           with_commas(kMostTableCells), line);
  }
  const std::span<const CellKind> kinds = plain.kinds_in(cells);
  for (std::size_t c = 0; c < cells.size(); ++c) {
    ColumnSurvey& column = survey.columns[c];
    // After the first few, a plain number tells nothing new about its column.
    int& alike = column.tallies[static_cast<int>(kinds[c])].count;
    if (is_numeral(kinds[c]) && alike > 0 && (column.mixes_units || cells[c] == "0")) {
      ++alike;
    } else {
      count_cell(column, cells[c], line, marks);
    }
  }
}

/// The numbers that can be read in one way only.
struct MarkEvidence {
  bool point = false;
  bool comma = false;
  bool groups_with_points = false;

  void add(const ColumnSurvey& column) {
    point |= column[CellKind::point].count > 0;
    comma |= column[CellKind::comma].count > 0;
    groups_with_points |= column.groups_with_points;
  }
};

DecimalMark mark_of(const ColumnSurvey& column, const MarkEvidence& file, char separator) {
  MarkEvidence own;
  own.add(column);
  const CellTally& with_point = column[CellKind::point_or_group];
  const CellTally& with_comma = column[CellKind::comma_or_group];
  const CellTally& doubtful = with_point.count > 0 ? with_point : with_comma;
  const bool tells = own.point || own.comma;
  if (doubtful.count == 0 || !column.is_mostly_numbers()) return {own.comma};

  // Among decimal commas, "1.200" is as likely a slip of the finger as twelve hundred.
  const bool mixed =
      tells ? own.comma && (own.point || (with_point.count > 0 && !file.groups_with_points))
            : file.point && file.comma && with_point.count > 0;
  if (mixed) {
    throw InputError(
        Message{fmt::format("line {} has {}, but other numbers have a decimal {}. Save it without "
                            "thousands separators, or set ",
                            doubtful.line, doubtful.text, with_point.count > 0 ? "comma" : "point"),
                mention("data.decimal"), "."});
  }
  if (tells) return {own.comma};

  const bool comma =
      file.point != file.comma ? file.comma : separator == ';' && with_point.count == 0;
  const bool as_thousands = comma == (with_point.count > 0);
  const bool confirmed = comma ? file.comma : file.point || separator != ';';
  if (!as_thousands && confirmed) return {comma};
  return {comma,
          Message{fmt::format("{} on line {} is read as {}. If that is wrong, set ", doubtful.text,
                              doubtful.line, as_thousands ? "thousands" : "a decimal fraction"),
                  mention("data.decimal"), "."}};
}

}  // namespace

int ColumnSurvey::numbers() const {
  int count = 0;
  for (auto kind = static_cast<std::size_t>(CellKind::whole); kind < tallies.size(); ++kind)
    count += tallies[kind].count;
  return count;
}

bool ColumnSurvey::accept_amounts() {
  if (amounts.empty() || mixes_units) return false;
  CellTally& words = tallies[static_cast<int>(CellKind::word)];
  for (const auto& [kind, found] : amounts) {
    CellTally& numerals = tallies[static_cast<int>(kind)];
    numerals = {numerals.count + found.count, found.line, found.text};
    words.count -= found.count;
  }
  if (other_words.count > 0) words = {words.count, other_words.line, other_words.text};
  return true;
}

Job<Survey> survey_rows(RowSource& source, int width, const MissingMarks& marks) {
  Survey survey;
  survey.columns.resize(width);
  PlainNumbers plain(marks);
  while (!source.done()) {
    if (const Cells* cells = source.next()) count_row(*cells, source.line(), marks, plain, survey);
    if (source.is_time_to_pause()) co_yield source.progress();
  }
  co_return survey;
}

std::vector<DecimalMark> find_decimal_marks(const Survey& survey, char separator) {
  MarkEvidence file;
  for (const ColumnSurvey& column : survey.columns) {
    if (column.is_mostly_numbers()) file.add(column);
  }
  std::vector<DecimalMark> marks;
  for (const ColumnSurvey& column : survey.columns)
    marks.push_back(mark_of(column, file, separator));
  return marks;
}

}  // namespace posterior
