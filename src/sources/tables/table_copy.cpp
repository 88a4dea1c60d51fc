#include <algorithm>
#include <string>
#include <vector>

#include "experiment/words.hpp"
#include "sources/distinct_names.hpp"
#include "sources/tables/table_data.hpp"

namespace posterior {
namespace {

constexpr int kMostCellsLookedAt = 5'000'000;

WholeTable::Use use_in_copy(const TypedTable& table, const ColumnChoice& choice, int c) {
  using enum WholeTable::Use;
  if (choice.roles[c] == ColumnRole::label) return label;
  if (choice.roles[c] == ColumnRole::feature) return feature;
  return default_role(table, c) == ColumnRole::feature ? unused : unusable;
}

}  // namespace

std::shared_ptr<const WholeTable> copy_to_look_at(const TypedTable& table, int rows,
                                                  const ColumnChoice& choice,
                                                  const RowSplit& split) {
  const auto width = static_cast<int>(table.columns.size());
  std::vector<int> y(table.rows(), -1);
  std::vector<bool> is_test(table.rows());
  for (const int n : split.train) y[n] = split.y[n];
  for (const int n : split.test) {
    y[n] = split.y[n];
    is_test[n] = true;
  }

  auto copy = std::make_shared<WholeTable>();
  copy->rows_in_file = rows;
  copy->features = choice.features;
  const std::vector<int> kept = spread_rows(rows, std::max(kMostCellsLookedAt / width, 1));
  for (const int n : kept) {
    copy->lines.push_back(table.lines[n]);
    copy->y.push_back(y[n]);
    copy->is_test.push_back(is_test[n]);
  }
  const std::vector<std::string> names = names_of(table.columns);
  const std::vector<std::string> distinct = distinct_names(names);
  for (int c = 0; c < width; ++c) {
    const TableColumn& column = table.columns[c];
    WholeTable::Entry& entry = copy->columns.emplace_back();
    entry.name = distinct[c].empty() ? "(unnamed)" : distinct[c];
    entry.levels = column.levels;
    entry.use = use_in_copy(table, choice, c);
    entry.key = column_value(names, c);
    entry.is_date = column.notation == Notation::date;
    entry.values.reserve(kept.size());
    for (const int n : kept) entry.values.push_back(column.values[n]);
  }
  return copy;
}

}  // namespace posterior
