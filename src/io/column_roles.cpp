#include <algorithm>

#include "io/names.hpp"
#include "io/table.hpp"

namespace posterior {
namespace {

constexpr std::size_t kEnoughToJudge = 20;
constexpr int kFewWords = 5;

}  // namespace

bool TypedTable::is_id(int column) const {
  const TableColumn& c = columns[column];
  if (names_id(c.name)) return true;
  if (c.is_text() || c.values.size() < kEnoughToJudge || (c.values[0] != 0 && c.values[0] != 1))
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

bool TypedTable::is_spoilt_numbers(int column) const {
  const TableColumn& c = columns[column];
  const auto is_word = [](const std::string& level) { return kind_of(level) == CellKind::word; };
  return c.stray_text_line > 0 && c.levels.size() >= kEnoughToJudge &&
         std::ranges::count_if(c.levels, is_word) <= kFewWords;
}

int TypedTable::likely_label() const {
  const int last = static_cast<int>(columns.size()) - 1;
  if (arff) return last;
  std::vector<int> text;
  for (int c = 0; c <= last; ++c) {
    if (names_label(columns[c].name)) return c;
    if (columns[c].levels.size() > 1 && !is_id(c) && !is_free_text(c) && !is_spoilt_numbers(c))
      text.push_back(c);
  }
  return text.size() == 1 ? text[0] : last;
}

}  // namespace posterior
