// A table in numbers: each column's summary, the correlations, and the rows themselves.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/studies/spread.hpp"
#include "core/studies/summary.hpp"
#include "engine/data.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/data/figures.hpp"

namespace posterior {
namespace {

/// A table on screen holds no more.
constexpr std::size_t kMostColumnsListed = 200;

bool is_counted_by_value(const WholeTable::Entry& column) {
  return column.is_text() || column.use == WholeTable::Use::label;
}

std::vector<Table::Cell> summary_start(const WholeTable::Entry& column, std::size_t missing) {
  constexpr std::array kUses = {"label", "feature", "not used", "left out"};
  const auto count = static_cast<double>(missing);
  return {{column.name}, {kUses.at(static_cast<std::size_t>(column.use))}, {exact(count), count}};
}

std::vector<Table::Cell> number_summary(const LookedAt& looked, const WholeTable::Entry& column) {
  const std::vector<double> sorted = sorted_values(column.values, looked.rows);
  std::vector<Table::Cell> row = summary_start(column, looked.rows.size() - sorted.size());
  if (sorted.empty()) return row;
  const Summary summary = summarise(sorted);
  row.push_back(cell_in(column, summary.mean, 4));
  row.push_back(sorted.size() > 1 ? number_cell(summary.spread) : Table::Cell{"–"});
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
    row.push_back(cell_in(column, quantile_of(sorted, share), 4));
  return row;
}

std::vector<Table::Cell> text_summary(const LookedAt& looked, const WholeTable::Entry& column) {
  constexpr std::size_t kMostNamed = 3;
  const std::vector<double> sorted = sorted_values(column.values, looked.rows);
  std::vector<std::pair<double, int>> counts;
  for (const double value : sorted) {
    if (counts.empty() || counts.back().first != value) counts.emplace_back(value, 0);
    ++counts.back().second;
  }
  std::vector<int> order = all_rows(static_cast<int>(counts.size()));
  std::ranges::stable_sort(order, {}, [&](int i) { return -counts[i].second; });
  order.resize(std::min(order.size(), kMostNamed));
  std::vector<std::string> commonest;
  for (const int i : order) {
    const std::string name = cell_in(column, counts[i].first, 10).text;
    commonest.push_back(fmt::format("{} {}", in_quotes(name), exact(counts[i].second)));
  }
  std::vector<Table::Cell> row = summary_start(column, looked.rows.size() - sorted.size());
  row.push_back(number_cell(static_cast<double>(counts.size()), 9));
  row.push_back({counts.size() == sorted.size() ? "none repeats" : joined(commonest, ", ")});
  return row;
}

/// Fills in a row for each column of one sort.
Job<Figure> summarise_columns(const LookedAt& looked, Figure figure, Table table, bool by_value) {
  const std::vector<WholeTable::Entry>& columns = looked.table->columns;
  double missing = 0;
  for (std::size_t c = 0; c < columns.size(); ++c) {
    if (is_counted_by_value(columns[c]) != by_value) continue;
    auto& row = table.rows.emplace_back(by_value ? text_summary(looked, columns[c])
                                                 : number_summary(looked, columns[c]));
    while (row.size() < table.columns.size()) row.emplace_back().text = "–";
    missing += row[2].number.value();
    co_yield static_cast<double>(c) / static_cast<double>(columns.size());
  }
  figure.subtitle = looked.which_rows();
  figure.headline = missing == 0 ? "no missing cells" : counted(missing, "missing cell");
  figure.summary =
      fmt::format("{}, with {}.", counted(table.rows.size(), "column"), figure.headline);
  figure.facts.emplace_back("missing", missing);
  if (table.rows.empty()) {
    figure.body.emplace<Notice>().text = "The table has no column of numbers.";
  } else {
    figure.body = std::move(table);
  }
  co_return figure;
}

/// Numbers, and any text or label that has two values, which count as 0 and 1.
std::vector<const WholeTable::Entry*> correlated_columns(const LookedAt& looked) {
  std::vector<const WholeTable::Entry*> columns;
  for (const WholeTable::Entry& column : looked.table->columns) {
    const bool suits = column.use == WholeTable::Use::label
                           ? looked.results->classes().size() == 2
                           : !column.is_text() || column.levels.size() == 2;
    if (suits && column.use != WholeTable::Use::unusable) columns.push_back(&column);
  }
  return columns;
}

Table::Cell correlation_cell(std::optional<double> r) {
  if (!r) return {"–"};
  return {fmt::format("{}{:.2f}", *r <= -0.005 ? "−" : "", std::abs(*r)), r,
          static_cast<float>(*r)};
}

std::string left_off_note(std::size_t shown, std::size_t all) {
  return fmt::format("Only the first {} of {} are shown.", shown, counted(all, "column"));
}

}  // namespace

Job<Figure> number_summaries(const LookedAt& looked) {
  Table table{{"Column", "Use", "Missing", "Mean", "Std. dev.", "Lowest", "25%", "Median", "75%",
               "Highest"},
              {}};
  return summarise_columns(looked, {"Columns of numbers"}, std::move(table), false);
}

Job<Figure> text_summaries(const LookedAt& looked) {
  Table table{{"Column", "Use", "Missing", "Values", "Commonest"}, {}};
  return summarise_columns(looked, {"The label, and columns of text"}, std::move(table), true);
}

Job<Figure> correlation_table(const LookedAt& looked) {
  Figure figure{"Correlations", looked.which_rows()};
  std::vector<const WholeTable::Entry*> columns = correlated_columns(looked);
  const std::size_t all = columns.size();
  if (all < 2) co_return figure.with(Notice{"A correlation needs two columns of numbers."});
  columns.resize(std::min(all, kMostColumnsListed));
  Table table{{"Column"}, {}};
  for (const WholeTable::Entry* column : columns) {
    table.columns.push_back(column->name +
                            (column->is_text() ? " = " + column->levels.back() : ""));
    table.rows.emplace_back(columns.size() + 1).front().text = table.columns.back();
  }
  figure.summary = "No two columns vary together.";
  double strongest = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      const std::optional<double> r =
          correlation_of(columns[i]->values, columns[j]->values, looked.rows);
      table.rows[i][j + 1] = table.rows[j][i + 1] = correlation_cell(r);
      if (i != j && std::abs(r.value_or(0)) > strongest) {
        strongest = std::abs(*r);
        figure.summary =
            fmt::format("The strongest is {}, between {} and {}.", table.rows[i][j + 1].text,
                        table.columns[j + 1], table.columns[i + 1]);
      }
      if (j == i || looked.rows.size() > 10'000)
        co_yield std::pow(static_cast<double>(i) / static_cast<double>(columns.size()), 2);
    }
  }
  figure.note.emplace().text =
      figure.summary + " Each pair uses the rows that have both values." +
      (all > columns.size() ? " " + left_off_note(columns.size(), all) : "");
  figure.body = std::move(table);
  co_return figure;
}

Figure row_table(const LookedAt& looked) {
  const WholeTable& whole = *looked.table;
  const std::size_t width = std::min(whole.columns.size(), kMostColumnsListed);
  const auto count = static_cast<int>(looked.rows.size());
  const int asked = looked.results->view[look_key::kFirstRow];
  const int first = asked < count ? asked : 0;
  const int end = std::min(first + rows_at_once(whole), count);
  Table table{{"Line", "Part"}, {}};
  for (std::size_t c = 0; c < width; ++c) table.columns.push_back(whole.columns[c].name);
  for (int i = first; i < end; ++i) {
    const int n = looked.rows[i];
    auto& row = table.rows.emplace_back(2);
    row[0] = number_cell(whole.lines[n], 9);
    row[1].text = whole.y[n] < 0 ? "no label" : whole.is_test[n] ? "test" : "train";
    for (std::size_t c = 0; c < width; ++c)
      row.push_back(cell_in(whole.columns[c], whole.columns[c].values[n], 7));
  }
  Figure figure{"The rows", looked.which_rows()};
  if (end - first < count)
    figure.subtitle = fmt::format("{} to {} of {}", exact(first + 1), exact(end), figure.subtitle);
  figure.summary =
      "Each row's line in the file, whether it is for training or testing, and its cells.";
  if (width < whole.columns.size())
    figure.note.emplace().text = left_off_note(width, whole.columns.size());
  figure.body = std::move(table);
  return figure;
}

}  // namespace posterior
