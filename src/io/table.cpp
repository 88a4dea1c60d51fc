#include "io/table.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <map>

#include "core/error.hpp"

namespace posterior {
namespace {

constexpr std::size_t kEnoughToJudge = 20;

bool has_name_among(const TableColumn& column, std::initializer_list<std::string_view> names) {
  std::string letters;
  for (const unsigned char c : column.name) {
    if (std::isalnum(c) != 0 || c >= 0x80) letters += static_cast<char>(std::tolower(c));
  }
  return std::ranges::find(names, letters) != names.end();
}

/// A header has words above a column of numbers. Over text alone, it has words that never recur.
bool looks_like_header(const Grid& grid) {
  const bool commas = grid.separator != ',';
  bool numbers_above_numbers = false;
  bool recurs = false;
  for (std::size_t c = 0; c < grid.rows[0].size(); ++c) {
    const std::string& top = grid.rows[0][c];
    std::size_t numbers = 0;
    std::size_t words = 0;
    for (std::size_t r = 1; r < grid.rows.size(); ++r) {
      const std::string& cell = grid.rows[r][c];
      if (!is_missing(cell)) ++(number_in(cell, commas) ? numbers : words);
      recurs |= cell == top && !is_missing(cell);
    }
    if (numbers <= words || is_missing(top)) continue;
    if (!number_in(top, commas)) return true;
    numbers_above_numbers = true;
  }
  return !numbers_above_numbers && !recurs;
}

/// Beside decimal commas, "1.200" may well be twelve hundred.
void refuse_mixed_decimal_marks(const Grid& grid) {
  bool has_comma = false;
  std::string doubtful;
  for (std::size_t r = 0; r < grid.rows.size() && grid.separator != ','; ++r) {
    for (const std::string& cell : grid.rows[r]) {
      if (!number_in(cell, true)) continue;
      has_comma |= cell.find(',') != std::string::npos;
      const bool grouped = cell.size() > 4 && cell.find('.') == cell.size() - 4;
      if (grouped && doubtful.empty())
        doubtful = "line " + std::to_string(grid.lines[r]) + " has " + cell;
    }
  }
  if (has_comma && !doubtful.empty()) {
    throw InputError(
        doubtful +
        ", but other numbers have a decimal comma. Save it without thousands separators.");
  }
}

TableColumn read_column(const Grid& grid, std::size_t c, std::size_t first_row) {
  TableColumn column;
  std::size_t numbers = 0;
  std::size_t words = 0;
  for (std::size_t r = first_row; r < grid.rows.size(); ++r) {
    const std::optional<double> number = number_in(grid.rows[r][c], grid.separator != ',');
    column.values.push_back(number.value_or(std::numeric_limits<double>::quiet_NaN()));
    if (number) ++numbers;
    if (!number && !is_missing(grid.rows[r][c]) && words++ == 0)
      column.stray_text_line = grid.lines[r];
  }
  if (words >= numbers) column.stray_text_line = 0;
  if (words == 0) return column;

  std::map<std::string_view, double> positions;
  for (std::size_t r = first_row; r < grid.rows.size(); ++r) {
    if (!is_missing(grid.rows[r][c])) positions[grid.rows[r][c]];
  }
  for (auto& [level, position] : positions) {
    position = static_cast<double>(column.levels.size());
    column.levels.emplace_back(level);
  }
  for (std::size_t r = first_row; r < grid.rows.size(); ++r) {
    if (!is_missing(grid.rows[r][c])) column.values[r - first_row] = positions[grid.rows[r][c]];
  }
  return column;
}

}  // namespace

Job<TypedTable> type_columns(const Grid& grid, std::optional<bool> header) {
  refuse_mixed_decimal_marks(grid);
  TypedTable table;
  table.has_header = header ? *header : grid.commented_header || looks_like_header(grid);
  const std::size_t first_row = table.has_header || grid.commented_header ? 1 : 0;
  table.lines.assign(grid.lines.begin() + static_cast<std::ptrdiff_t>(first_row), grid.lines.end());
  const std::size_t width = grid.rows[0].size();
  for (std::size_t c = 0; c < width; ++c) {
    table.columns.push_back(read_column(grid, c, first_row));
    table.columns.back().name = table.has_header ? grid.rows[0][c] : "x" + std::to_string(c + 1);
    co_yield static_cast<double>(c + 1) / static_cast<double>(width);
  }
  co_return table;
}

bool TypedTable::is_id(int column) const {
  const TableColumn& c = columns[column];
  if (has_name_among(c, {"", "id", "index", "row", "rowid", "rowname", "rownames", "unnamed0"}))
    return true;
  if (c.name.ends_with("_id") || c.name.ends_with("Id") || c.name.ends_with(" ID") ||
      c.name.ends_with("_ID"))
    return true;
  if (!c.levels.empty() || c.values.size() < kEnoughToJudge ||
      (c.values[0] != 0 && c.values[0] != 1))
    return false;
  return std::ranges::adjacent_find(c.values, [](double a, double b) { return b != a + 1; }) ==
         c.values.end();
}

bool TypedTable::is_free_text(int column) const {
  const TableColumn& c = columns[column];
  if (c.levels.size() < kEnoughToJudge) return false;
  std::vector<int> counts(c.levels.size());
  for (const double level : c.values) {
    if (level >= 0) ++counts[static_cast<std::size_t>(level)];
  }
  return 2 * std::ranges::count(counts, 1) > std::ssize(counts);
}

int TypedTable::likely_label() const {
  std::vector<int> text;
  for (int c = 0; c < std::ssize(columns); ++c) {
    if (has_name_among(columns[c], {"label", "class", "target", "y", "outcome", "species"}))
      return c;
    if (!columns[c].levels.empty() && !is_id(c) && !is_free_text(c)) text.push_back(c);
  }
  return text.size() == 1 ? text[0] : static_cast<int>(columns.size()) - 1;
}

}  // namespace posterior
