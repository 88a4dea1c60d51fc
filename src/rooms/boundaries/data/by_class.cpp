// One column, class by class: its histograms and its box plots.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/studies/spread.hpp"
#include "engine/data.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/data/figures.hpp"
#include "rooms/common/plot_parts.hpp"

namespace posterior {
namespace {

constexpr int kMostLevelBars = 20;

/// Equal intervals that include their left end. A level, or a small whole number, has its own.
struct Bins {
  double from = -0.5;
  double width = 1;
  int count = 1;
  bool single_values = true;

  Bins(const WholeTable::Entry& column, const std::vector<double>& sorted) {
    if (column.is_text()) {
      count = std::min(static_cast<int>(column.levels.size()), kMostLevelBars);
      return;
    }
    const double range = sorted.back() - sorted.front();
    const bool whole = std::ranges::all_of(sorted, [](double x) { return x == std::round(x); });
    single_values = range == 0 || (whole && range <= 24);
    from = sorted.front() - 0.5;
    if (!single_values) {
      const double least = range / std::clamp(1.5 * std::sqrt(sorted.size()), 8.0, 40.0);
      width = std::pow(10, std::floor(std::log10(least)));
      width *= width >= least ? 1 : 2 * width >= least ? 2 : 5 * width >= least ? 5 : 10;
      if (whole) width = std::max(width, 1.0);
      from = std::floor(sorted.front() / width) * width;
    }
    count = std::max(holding(sorted.back()), 0) + 1;
  }

  /// 0.3 / 0.1 falls just short of 3, and belongs in bin 3 all the same.
  int holding(double x) const {
    return static_cast<int>(std::clamp(std::floor((x - from) / width + 1e-9), 0.0, 1e9));
  }
  double edge(double i) const { return from + i * width; }
  std::string name(const WholeTable::Entry& column, int i) const {
    if (single_values) return cell_in(column, edge(i + 0.5), 10).text;
    return cell_in(column, edge(i), 10).text + " to under " + cell_in(column, edge(i + 1), 10).text;
  }
};

std::string axis_name(const WholeTable::Entry& column) {
  return column.name + (column.is_date ? ", in days since 1970" : "");
}

/// Bars side by side for single values. Intervals get steps, through which the other classes show.
void add_class_shares(Plot& plot, const Bins& bins, const std::vector<double>& shares,
                      const std::string& name, int k, int classes) {
  using enum Series::Style;
  Series shape = series_of(name, bins.single_values ? boxes : line, k);
  for (int i = 0; i < bins.count; ++i) {
    if (bins.single_values) {
      add_box(shape, {bins.edge(i + 0.1 + 0.8 * k / classes), 0},
              {bins.edge(i + 0.1 + 0.8 * (k + 1) / classes), shares[i]});
    } else {
      shape.points.insert(shape.points.end(),
                          {{bins.edge(i), shares[i]}, {bins.edge(i + 1), shares[i]}});
    }
  }
  if (!bins.single_values) {
    plot.series.push_back(area_under(shape));
    plot.series.back().named = false;
    shape.points.insert(shape.points.begin(), {bins.edge(0), 0});
    shape.points.push_back({bins.edge(bins.count), 0});
    if (k % 2 == 1) shape.style = dashed_line;
  }
  plot.series.push_back(std::move(shape));
}

constexpr const char* kNoValues = "The column has no values in these rows.";

void add_whiskered_box(Plot& plot, const BoxAndWhiskers& box, int k) {
  using enum Series::Style;
  constexpr int kMostOutliersDrawn = 200;
  const double x = k;
  const auto add = [&](Series::Style style, Colour colour, std::vector<Point> places) {
    plot.series.push_back({"", style, colour, std::move(places), false});
  };
  add(boxes, k, {{x - 0.25, box.lower_quartile}, {x + 0.25, box.upper_quartile}});
  add(line, kNeutral, {{x - 0.25, box.median}, {x + 0.25, box.median}});
  for (const auto& [from, to] :
       {std::pair{box.lower_quartile, box.low}, {box.upper_quartile, box.high}})
    add(thin_line, kNeutral, {{x, from}, {x, to}, {x - 0.1, to}, {x + 0.1, to}});
  if (box.outliers.empty()) return;
  std::vector<Point> far = {{x, box.outliers.front()}, {x, box.outliers.back()}};
  for (const int i : spread_rows(static_cast<int>(box.outliers.size()), kMostOutliersDrawn))
    far.push_back({x, box.outliers[i]});
  add(points, kNeutral, std::move(far));
}

}  // namespace

Figure class_histogram(const LookedAt& looked) {
  const WholeTable::Entry& column = shown_column(*looked.results);
  const std::vector<std::string>& classes = looked.results->classes();
  Figure figure{column.is_text() ? "Values by class" : "Histograms by class",
                "of " + looked.results->data->label};
  const std::vector<double> sorted = sorted_values(column.values, looked.rows);
  if (sorted.empty()) return figure.with(Notice{kNoValues});
  const Bins bins(column, sorted);
  Table table{{column.name}, {}};
  std::vector<Reading> readings;
  for (int i = 0; i < bins.count; ++i) {
    table.rows.push_back({{bins.name(column, i)}});
    readings.push_back({column.name + " " + bins.name(column, i)});
  }

  Plot plot{.x = axis_around(axis_name(column), {bins.edge(0), bins.edge(bins.count)}),
            .legend = true,
            .probed = true};
  plot.x.whole_ticks = bins.single_values;
  if (column.is_text())
    plot.x.levels.assign(column.levels.begin(), column.levels.begin() + bins.count);
  const std::vector<std::vector<int>> piles = looked.rows_by_class();
  for (int k = 0; k < std::ssize(piles); ++k) {
    std::vector<double> counts(bins.count);
    double total = 0;
    for (const int n : piles[k]) {
      if (std::isnan(column.values[n])) continue;
      ++total;
      if (const int i = bins.holding(column.values[n]); i < bins.count) ++counts[i];
    }
    table.columns.push_back(classes[k]);
    std::vector<double> shares;
    for (int i = 0; i < bins.count; ++i) {
      shares.push_back(100 * counts[i] / std::max(total, 1.0));
      table.rows[i].push_back(number_cell(counts[i], 9));
      readings[i].lines.push_back(fmt::format("{}: {} of {}, or {}", classes[k], exact(counts[i]),
                                              exact(total), percent(shares[i] / 100)));
    }
    add_class_shares(plot, bins, shares, classes[k], k, static_cast<int>(piles.size()));
  }
  plot.y = axis_from_zero("Share of the class, %", plot.series);
  plot.read_at = [bins, readings](Point at) {
    return readings[std::min(bins.holding(at.x), bins.count - 1)];
  };
  figure.summary =
      fmt::format("How {} is spread within each class, over {}.", column.name, looked.which_rows());
  figure.note = looked.note_on_classes();
  if (std::ssize(column.levels) > bins.count)
    figure.note = Notice{fmt::format("Only the first {} of its {} values are drawn.", bins.count,
                                     column.levels.size())};
  figure.table = std::move(table);
  figure.body = std::move(plot);
  return figure;
}

Figure class_box_plot(const LookedAt& looked) {
  const WholeTable::Entry& column = shown_column(*looked.results);
  Figure figure{"Box plots by class"};
  if (column.is_text())
    return figure.with(
        Notice{"A box plot needs numbers, and " + in_quotes(column.name) + " holds text."});
  const std::vector<std::vector<int>> piles = looked.rows_by_class();
  Plot plot{.x = {looked.results->data->label, -0.5, static_cast<double>(piles.size()) - 0.5},
            .probed = true};
  Table table{{"Class", "Rows", "Low whisker", "25%", "Median", "75%", "High whisker", "Beyond"},
              {}};
  std::vector<Reading> readings;
  std::vector<std::string> medians;
  for (int k = 0; k < std::ssize(piles); ++k) {
    const std::string& name = plot.x.levels.emplace_back(looked.results->classes()[k]);
    const std::vector<double> sorted = sorted_values(column.values, piles[k]);
    const auto count = static_cast<double>(sorted.size());
    readings.push_back({name + ", " + counted(count, "row")});
    if (sorted.empty()) continue;
    const BoxAndWhiskers box(sorted);
    add_whiskered_box(plot, box, k);
    auto& row = table.rows.emplace_back(std::vector{Table::Cell{name}, number_cell(count, 9)});
    for (const double value :
         {box.low, box.lower_quartile, box.median, box.upper_quartile, box.high})
      row.push_back(cell_in(column, value, 4));
    row.push_back(number_cell(static_cast<double>(box.outliers.size()), 9));
    readings.back().lines = {
        "Median " + row[4].text, "Middle half " + row[3].text + " to " + row[5].text,
        "Whiskers " + row[2].text + " to " + row[6].text + ", with " + row[7].text + " beyond"};
    medians.push_back(row[4].text + " for " + name);
  }
  if (medians.empty()) return figure.with(Notice{kNoValues});
  plot.y = axis_over(axis_name(column), plot.series);
  plot.read_at = [readings](Point at) {
    return readings[std::clamp<std::ptrdiff_t>(std::lround(at.x), 0, std::ssize(readings) - 1)];
  };
  figure.summary = fmt::format("The median of {} is {}.", column.name, listed(medians));
  figure.note = looked.note_on_classes();
  figure.table = std::move(table);
  figure.body = std::move(plot);
  return figure;
}

}  // namespace posterior
