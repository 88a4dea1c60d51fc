#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/data.hpp"
#include "experiment/words.hpp"
#include "io/dates.hpp"
#include "rooms/boundaries/data/figures.hpp"

namespace posterior {

LookedAt::LookedAt(const Results& of)
    : results(&of), table(of.data->table.get()), rows(all_rows(table->rows())) {
  if (of.view[look_key::kHideTest]) std::erase_if(rows, [&](int n) { return table->is_test[n]; });
}

std::string LookedAt::which_rows() const {
  const std::string count = counted(rows.size(), "row");
  const bool whole = std::ssize(rows) == table->rows();
  if (table->rows() == table->rows_in_file)
    return whole ? "all " + count : "the " + count + " not held out for testing";
  return fmt::format("a sample of {} from {}{}", count, exact(table->rows_in_file),
                     whole ? "" : ", without test rows");
}

std::vector<std::vector<int>> LookedAt::rows_by_class() const {
  std::vector<std::vector<int>> piles(
      std::min<std::size_t>(results->classes().size(), kMostClassesLookedAt));
  for (const int n : rows) {
    if (table->y[n] >= 0 && table->y[n] < std::ssize(piles)) piles[table->y[n]].push_back(n);
  }
  return piles;
}

std::optional<Notice> LookedAt::note_on_classes() const {
  if (results->classes().size() <= kMostClassesLookedAt) return std::nullopt;
  return Notice{fmt::format("Only the first {} of the {} classes are drawn.", kMostClassesLookedAt,
                            results->classes().size())};
}

std::vector<int> plottable_columns(const WholeTable& table) {
  using enum WholeTable::Use;
  std::vector<int> columns = all_rows(static_cast<int>(table.columns.size()));
  std::erase_if(columns, [&](int c) {
    return table.columns[c].use != feature && table.columns[c].use != unused;
  });
  return columns;
}

const WholeTable::Entry& shown_column(const Results& results) {
  const WholeTable& table = *results.data->table;
  const std::optional<std::string> name = results.view[look_key::kColumn];
  for (const int c : plottable_columns(table)) {
    if (table.columns[c].name == name) return table.columns[c];
  }
  return table.columns[table.features.at(0)];
}

int first_of_pairs(const Results& results) {
  const auto count = static_cast<int>(plottable_columns(*results.data->table).size());
  return std::min(results.view[look_key::kFirstOfPairs], std::max(count - kColumnsInPairPlot, 0));
}

Table::Cell cell_in(const WholeTable::Entry& column, double value, int digits) {
  if (std::isnan(value)) return {"missing"};
  if (column.is_text()) return {column.levels[static_cast<std::size_t>(value)]};
  return column.is_date ? Table::Cell{date_text(value)} : number_cell(value, digits);
}

int rows_at_once(const WholeTable& table) {
  return table.columns.size() <= 20 ? 10'000 : table.columns.size() <= 200 ? 1000 : 100;
}

}  // namespace posterior
