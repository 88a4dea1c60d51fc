#include "io/heading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "core/error.hpp"
#include "io/names.hpp"

namespace posterior {
namespace {

using HeadRows = std::vector<const HeadRow*>;

/// Titles and units are looked for among so many rows.
constexpr std::size_t kMostHeadingRows = 30;

/// What a row is like, beside the rows below it.
struct Likeness {
  int numeric_columns = 0;
  int words_over_numbers = 0;
  int numbers_over_numbers = 0;
  /// Text columns in which some text repeats, and those in which this row's does.
  int repeating_columns = 0;
  int recurring = 0;
  bool has_telling_name = false;

  bool looks_like_names() const {
    if (recurring > 0 && numbers_over_numbers > 0) return false;
    if (has_telling_name && recurring == 0) return true;
    if (words_over_numbers > 0)
      return words_over_numbers >= numbers_over_numbers || repeating_columns > 0;
    return numbers_over_numbers == 0 && (recurring == 0 || 2 * recurring < repeating_columns);
  }
  bool names_every_number() const {
    return numeric_columns > 0 && words_over_numbers == numeric_columns && recurring == 0;
  }
  bool looks_like_units() const {
    return words_over_numbers > 0 && numbers_over_numbers == 0 && recurring == 0;
  }
};

struct CellsBelow {
  std::set<std::string_view> texts;
  int numbers = 0;
  int words = 0;
};

CellsBelow cells_below(std::span<const HeadRow* const> rows, int column) {
  CellsBelow found;
  for (const HeadRow* row : rows) {
    const std::string_view cell = column < row->width() ? std::string_view(row->cells[column]) : "";
    const CellKind kind = kind_of(cell);
    if (is_numeral(kind)) ++found.numbers;
    if (kind == CellKind::word) ++found.words;
    if (kind == CellKind::word || kind == CellKind::placeholder) found.texts.insert(cell);
  }
  return found;
}

/// With `dashes_are_words`, "-" over numbers is a unit and no missing cell.
Likeness likeness_of(const HeadRow& row, std::span<const HeadRow* const> below,
                     bool dashes_are_words = false) {
  Likeness likeness;
  for (int c = 0; c < row.width(); ++c) {
    const auto [texts, numbers, words] = cells_below(below, c);
    const CellKind top = kind_of(row.cells[c]);
    const bool recurs = texts.contains(row.cells[c]);
    likeness.has_telling_name |= !recurs && top == CellKind::word && names_label(row.cells[c]);
    if (numbers > 0 && numbers >= words) {
      ++likeness.numeric_columns;
      if (is_numeral(top)) ++likeness.numbers_over_numbers;
      if (top == CellKind::word || (top == CellKind::placeholder && dashes_are_words && !recurs))
        ++likeness.words_over_numbers;
    } else {
      if (recurs || words > std::ssize(texts)) ++likeness.repeating_columns;
      if (recurs) ++likeness.recurring;
    }
  }
  return likeness;
}

/// "0,1,2,3", as pandas names the columns of a bare array.
bool counts_columns(const HeadRow& row, const HeadRow& next) {
  const int first = row.cells[0].empty() ? 1 : 0;
  int count = 0;
  while (first + count < row.width() && row.cells[first + count] == std::to_string(count)) ++count;
  const bool over_other_kinds = std::ranges::any_of(
      next.cells, [](const std::string& cell) { return kind_of(cell) > CellKind::whole; });
  return count >= (over_other_kinds ? 3 : 8) && row.numbers == count;
}

/// "150,4,setosa,versicolor,virginica": scikit-learn's rows, features and class names.
bool is_line_of_counts(const HeadRow& row, const HeadRow& next) {
  return row.width() >= 4 && row.numbers == 2 && kind_of(row.cells[0]) == CellKind::whole &&
         row.cells[1] == std::to_string(next.width() - 1) && next.numbers == next.width();
}

/// R gives the column of row names no name, and not even an empty cell.
bool lacks_row_name(const HeadRow& header, const HeadRows& rows) {
  std::set<std::string_view> names;
  return header.numbers == 0 && header.filled == rows[0]->width() - 1 &&
         header.width() == header.filled && std::ranges::all_of(rows, [&](const HeadRow* row) {
           const CellKind kind = kind_of(row->cells[0]);
           return (kind == CellKind::word || kind == CellKind::whole) &&
                  names.insert(row->cells[0]).second;
         });
}

/// Passes over rows that are as wide as the table but come before its fullest row of names.
void drop_rows_above_names(HeadRows& rows) {
  int fullest = rows[0]->filled;
  std::size_t top = 0;
  for (std::size_t r = 1; r + 1 < std::min(rows.size(), kMostHeadingRows); ++r) {
    const HeadRow& row = *rows[r];
    const bool stands_out = row.filled > fullest || (row.filled == fullest && row.after_blank);
    if (stands_out && row.numbers == 0 &&
        likeness_of(row, std::span(rows).subspan(r + 1)).names_every_number())
      top = r;
    fullest = std::max(fullest, row.filled);
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(top));
}

/// Of two columns, a title with an empty cell beside it is as wide as a row that lacks its second
/// cell. It is a title if a header follows. Gives the line of the first such title, or 0.
int drop_padded_titles(HeadRows& rows) {
  const auto top = std::ranges::find_if(
      rows, [](const HeadRow* row) { return row->filled_width != 1 || row->numbers > 0; });
  if (top == rows.begin() || rows.end() - top < 3 || (*top)->filled != 2 || (*top)->numbers > 0)
    return 0;
  const Likeness likeness = likeness_of(**top, std::span(top + 1, rows.end()));
  const bool apart = (*top)->after_blank;
  const bool first_cell_recurs = std::any_of(
      top, rows.end(), [&](const HeadRow* row) { return row->cells[0] == rows[0]->cells[0]; });
  if (first_cell_recurs || !(likeness.looks_like_names() || apart)) return 0;
  const int line = rows[0]->start.line;
  rows.erase(rows.begin(), top);
  return line;
}

/// The rows of the table's width, from its first on. Some may lack the empty cells at their end.
HeadRows table_rows(const Head& head, bool skips_titles, Grid& grid) {
  grid.width = head.width;
  for (const HeadRow& row : head.rows) {
    if (!row.comment && row.width() == head.width)
      grid.filled_width = std::max(grid.filled_width, row.filled_width);
  }
  HeadRows rows;
  for (const HeadRow& row : head.rows) {
    const bool fits = row.width() >= grid.filled_width && row.filled_width <= grid.width;
    const bool leads = rows.empty() && skips_titles;
    if (!row.comment && fits && !(leads && row.is_title())) rows.push_back(&row);
  }
  if (!skips_titles) return rows;
  if (rows.size() > 1 && is_line_of_counts(*rows[0], *rows[1])) rows.erase(rows.begin());
  drop_rows_above_names(rows);
  return rows;
}

/// A header that is not a row like the others: behind "#", or short of a row name.
const HeadRow* header_above(const Head& head, const HeadRows& rows, const Grid& grid) {
  if (rows[0] == head.rows.data()) return nullptr;
  const HeadRow& above = *(rows[0] - 1);
  if (!above.comment) return lacks_row_name(above, rows) ? &above : nullptr;
  const bool fits = above.width() >= grid.filled_width && above.filled_width <= grid.width;
  return fits && above.numbers == 0 ? &above : nullptr;
}

/// Whatever stands above a header is a title. Above bare data, a row of cells may be a damaged one.
void skip_rows_above(const Head& head, const HeadRow& top, bool skips_titles, int padded_title_line,
                     Grid& grid) {
  for (const HeadRow* row = head.rows.data(); row != &top; ++row) {
    using Reason = SkippedLine::Reason;
    if (row->start.line == padded_title_line) {
      grid.skip(row->start, Reason::padded_title);
      continue;
    }
    const bool counts = is_line_of_counts(*row, top);
    const bool apart = std::any_of(row + 1, &top + 1, [](auto& r) { return r.after_blank; });
    const bool prose = grid.separator == ' ' ? 2 * row->numbers < row->filled : row->is_title();
    if (!row->comment && !(skips_titles && (grid.has_header || counts || apart || prose))) {
      throw InputError(Message{
          fmt::format("line {} has {} {}, but line {} has {}. Every row needs the same number; ",
                      row->start.line, row->width(), row->width() == 1 ? "cell" : "cells",
                      top.start.line, top.width()),
          mention("data.skip_lines"), " passes over a title."});
    }
    // "#1,2,A" may be a row whose first cell begins so.
    const bool plain_comment = row->comment && (row->width() != grid.width || row->numbers == 0);
    grid.skip(row->start, plain_comment ? Reason::comment
                          : counts      ? Reason::counts
                                        : Reason::title);
  }
}

}  // namespace

void find_table(const Head& head, bool skips_titles, Grid& grid) {
  HeadRows rows = table_rows(head, skips_titles, grid);
  const int padded_title_line = skips_titles && grid.width == 2 ? drop_padded_titles(rows) : 0;
  const Likeness likeness = likeness_of(*rows[0], std::span(rows).subspan(1));
  grid.has_header = (rows.size() > 1 ? likeness.looks_like_names() : rows[0]->numbers == 0) ||
                    (rows.size() > 1 && counts_columns(*rows[0], *rows[1]));
  const bool surely_names =
      grid.has_header && (likeness.words_over_numbers > 0 || likeness.has_telling_name);
  const HeadRow* above = surely_names ? nullptr : header_above(head, rows, grid);
  if (above != nullptr) {
    rows.insert(rows.begin(), above);
    grid.has_header = true;
    grid.commented_header = above->comment;
  }
  skip_rows_above(head, *rows[0], skips_titles, padded_title_line, grid);

  grid.below_top = rows[0]->end;
  grid.at_top = grid.commented_header ? rows[0]->end : rows[0]->start;
  while (grid.has_header && rows.size() > 3 && grid.unit_lines.size() < kMostHeadingRows &&
         likeness_of(*rows[1], std::span(rows).subspan(2), true).looks_like_units()) {
    grid.unit_lines.push_back(rows[1]->start.line);
    rows.erase(rows.begin() + 1);
  }
  for (const HeadRow* row : rows) {
    grid.rows.push_back(row->cells);
    grid.lines.push_back(row->start.line);
  }
  if (above != nullptr && !above->comment) grid.rows[0].emplace(grid.rows[0].begin());
  for (std::vector<std::string>& row : grid.rows) row.resize(grid.width);
}

}  // namespace posterior
