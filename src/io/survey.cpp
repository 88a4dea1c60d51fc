#include "io/survey.hpp"

#include <algorithm>

#include "io/limits.hpp"
#include "io/message.hpp"

namespace posterior {
namespace {

void count_row(const Cells& cells, int line, const std::vector<std::string>& missing,
               Survey& survey) {
  if (++survey.rows > kMostTableRows)
    refuse({"it has more than ", with_commas(kMostTableRows), " rows. Use a sample of them."});
  if (survey.rows > kMostTableCells / std::ssize(cells)) {
    refuse({"it has more than ", with_commas(kMostTableCells), " cells by line ", line,
            ". Use fewer rows or columns."});
  }
  for (std::size_t c = 0; c < cells.size(); ++c) {
    ColumnSurvey& column = survey.columns[c];
    const bool listed = !missing.empty() && std::ranges::count(missing, cells[c]) > 0;
    const CellKind kind = listed ? CellKind::missing : kind_of(cells[c]);
    column.all_empty &= cells[c].empty();
    column.groups_with_points |=
        kind == CellKind::comma && cells[c].find('.') != std::string_view::npos;
    Sighting& sighting = column.sightings[static_cast<int>(kind)];
    if (sighting.count++ == 0) sighting = {1, line, std::string(cells[c].substr(0, 200))};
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
  const Sighting& with_point = column[CellKind::point_or_group];
  const Sighting& with_comma = column[CellKind::comma_or_group];
  const Sighting& doubtful = with_point.count > 0 ? with_point : with_comma;
  const bool tells = own.point || own.comma;
  if (doubtful.count == 0 || !column.is_mostly_numbers()) return {own.comma};

  // Among decimal commas, "1.200" is as likely a slip of the finger as twelve hundred.
  const bool mixed =
      tells ? own.comma && (own.point || (with_point.count > 0 && !file.groups_with_points))
            : file.point && file.comma && with_point.count > 0;
  if (mixed) {
    refuse({"line ", doubtful.line, " has ", doubtful.text, ", but other numbers have a decimal ",
            with_point.count > 0 ? "comma" : "point",
            ". Save it without thousands separators, or set data.decimal."});
  }
  if (tells) return {own.comma};

  const bool comma =
      file.point != file.comma ? file.comma : separator == ';' && with_point.count == 0;
  const bool as_thousands = comma == (with_point.count > 0);
  const bool confirmed = comma ? file.comma : file.point || separator != ';';
  if (!as_thousands && confirmed) return {comma};
  return {comma, sentence({doubtful.text, " on line ", doubtful.line, " is read as ",
                           as_thousands ? "thousands" : "a decimal fraction",
                           ". If that is wrong, set data.decimal."})};
}

}  // namespace

int ColumnSurvey::numbers() const {
  int count = 0;
  for (auto kind = static_cast<std::size_t>(CellKind::whole); kind < sightings.size(); ++kind)
    count += sightings[kind].count;
  return count;
}

Job<Survey> survey_rows(RowSource& source, int width, const std::vector<std::string>& missing) {
  Survey survey;
  survey.columns.resize(width);
  while (!source.done()) {
    if (const Cells* cells = source.next()) count_row(*cells, source.line(), missing, survey);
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
