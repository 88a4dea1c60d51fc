// Every column against every other, in one plot. Column i fills the interval i ± ½ across, and
// the columns run from the top down.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "core/studies/spread.hpp"
#include "engine/data.hpp"
#include "engine/tab.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/data/figures.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

constexpr int kMostPairMarkers = 15'000;
/// Of a panel's side, the part that points may fill.
constexpr double kPanelFill = 0.86;

struct PairAxis {
  const WholeTable::Entry* column;
  /// Its place among the features, if it is one.
  std::optional<int> feature;
  double low = 0;
  double high = 0;

  /// From −½ to ½, or NaN. Rows with the same text are spread out by `stride`, as on a map.
  double share(int n, double stride) const {
    const double x = column->values[n];
    if (!column->is_text()) return high > low ? (x - low) / (high - low) - 0.5 : 0 * x;
    return (x + 0.2 + 0.6 * std::fmod(n * stride, 1)) / static_cast<double>(column->levels.size()) -
           0.5;
  }
};

/// The panels, which the plot's readings and clicks keep.
struct PairGrid {
  std::shared_ptr<const WholeTable> table;
  std::vector<PairAxis> axes;
  /// By the column across, and then the one upwards.
  std::vector<std::optional<double>> correlations;

  int size() const { return static_cast<int>(axes.size()); }
  std::pair<int, int> panel_at(Point at) const {
    const auto nearest = [&](double place) {
      return std::clamp(static_cast<int>(std::lround(place)), 0, size() - 1);
    };
    return {nearest(at.x), size() - 1 - nearest(at.y)};
  }

  Reading read(Point at) const {
    const auto [i, j] = panel_at(at);
    const WholeTable::Entry& across = *axes[i].column;
    if (i == j) {
      return {across.name,
              {across.is_text() ? counted(across.levels.size(), "value")
                                : "From " + cell_in(across, axes[i].low, 4).text + " to " +
                                      cell_in(across, axes[i].high, 4).text}};
    }
    Reading reading{across.name + " across, " + axes[j].column->name + " upwards"};
    if (const std::optional<double> r = correlations[i * size() + j])
      reading.lines.push_back("Correlation " + rounded(*r, 2));
    reading.lines.emplace_back(axes[i].feature && axes[j].feature
                                   ? "Pick it to see this pair on the map"
                                   : "Pick it to fit the models to this pair");
    return reading;
  }

  void put_on_map(Experiment& draft, Point at) const {
    const auto [i, j] = panel_at(at);
    if (i == j || !draft.data.has(data_key::kColumns)) return;
    if (axes[i].feature && axes[j].feature && table->features.size() > 2) {
      draft.view.set(view_key::kAxes, std::vector{*axes[i].feature, *axes[j].feature});
      draft.view.set(view_key::kWindow, {});
      draft.view.set(view_key::kProbe, {});
    } else if (axes[i].feature != 0 || axes[j].feature != 1) {
      fit_to_columns(draft, Value::List{axes[i].column->key, axes[j].column->key});
    }
    draft.view.set(view_key::kTab, map_tab().name);
  }
};

PairAxis pair_axis(const LookedAt& looked, int c) {
  PairAxis axis{&looked.table->columns[c]};
  const std::vector<int>& features = looked.table->features;
  if (const auto found = std::ranges::find(features, c); found != features.end())
    axis.feature = static_cast<int>(found - features.begin());
  const std::vector<double> sorted = sorted_values(axis.column->values, looked.rows);
  if (sorted.empty()) return axis;
  axis.low = sorted.front();
  axis.high = sorted.back();
  return axis;
}

/// On the diagonal: the outline of each class's histogram.
void add_diagonal_panel(Plot& plot, const PairAxis& axis, Point centre,
                        const std::vector<std::vector<int>>& piles) {
  constexpr int kSteps = 12;
  const int bins = axis.column->is_text()
                       ? std::min<int>(static_cast<int>(axis.column->levels.size()), 30)
                       : kSteps;
  Matrix shares = Matrix::Zero(std::ssize(piles), bins);
  for (Index k = 0; k < shares.rows(); ++k) {
    for (const int n : piles[k]) {
      if (const double share = axis.share(n, 0); !std::isnan(share))
        ++shares(k, std::min(static_cast<int>((share + 0.5) * bins), bins - 1));
    }
    shares.row(k) /= std::max(shares.row(k).sum(), 1.0);
  }
  shares /= std::max(shares.maxCoeff(), 1e-9);
  for (int k = 0; k < shares.rows(); ++k) {
    Series steps = series_of("", Series::Style::thin_line, k, false);
    for (int b = 0; b < 2 * bins; ++b) {
      const int edge = (b + 1) / 2;
      steps.points.push_back({centre.x + kPanelFill * (1.0 * edge / bins - 0.5),
                              centre.y + kPanelFill * (shares(k, b / 2) - 0.5)});
    }
    plot.series.push_back(std::move(steps));
  }
}

Series class_in_panels(const PairGrid& grid, const std::vector<int>& rows, Series points) {
  for (const int n : rows) {
    for (int panel = 0; panel < grid.size() * grid.size(); ++panel) {
      const int i = panel / grid.size();
      const int j = panel % grid.size();
      const Point at{i + kPanelFill * grid.axes[i].share(n, 0.7549),
                     grid.size() - 1 - j + kPanelFill * grid.axes[j].share(n, 0.5698)};
      if (i != j && !std::isnan(at.x + at.y)) points.points.push_back(at);
    }
  }
  return points;
}

Figure describe_pairs(const LookedAt& looked, const std::shared_ptr<const PairGrid>& grid) {
  const int D = grid->size();
  const double end = D - 0.5;
  Plot plot{.x = {"Column across", -0.5, end}, .y = {"Column upwards", -0.5, end}, .legend = true};
  plot.y.gridded = false;
  const std::vector<std::vector<int>> piles = looked.rows_by_class();
  // Each class has the same allowance, so that a rare one is not lost in the sample.
  const int most = kMostPairMarkers / (D * (D - 1) * static_cast<int>(piles.size()));
  const bool sampled =
      std::ranges::any_of(piles, [&](const auto& pile) { return std::ssize(pile) > most; });
  for (int k = 0; k < std::ssize(piles); ++k) {
    std::vector<int> rows = spread_rows(static_cast<int>(piles[k].size()), most);
    for (int& n : rows) n = piles[k][n];
    plot.series.push_back(class_in_panels(
        *grid, rows, series_of(looked.results->classes()[k], Series::Style::points, k)));
  }
  Table table{{"Across", "Upwards", "Correlation"}, {}};
  for (int i = 0; i < D; ++i) {
    const std::string& name = plot.x.levels.emplace_back(grid->axes[i].column->name);
    plot.y.levels.insert(plot.y.levels.begin(), name);
    add_diagonal_panel(plot, grid->axes[i], {1.0 * i, D - 1.0 - i}, piles);
    for (int j = i + 1; j < D; ++j) {
      const std::optional<double> r = grid->correlations[i * D + j];
      table.rows.push_back(
          {{name}, {grid->axes[j].column->name}, r ? number_cell(*r) : Table::Cell{"–"}});
    }
  }
  for (int i = 0; i <= D; ++i) {
    plot.series.push_back(
        {"", Series::Style::faint_line, kNeutral, {{i - 0.5, -0.5}, {i - 0.5, end}}, false});
    plot.series.push_back(
        {"", Series::Style::faint_line, kNeutral, {{-0.5, i - 0.5}, {end, i - 0.5}}, false});
  }
  plot.read_at = [grid](Point at) { return grid->read(at); };
  plot.pick = [grid](Experiment& draft, Point at) { grid->put_on_map(draft, at); };
  Figure figure{
      "Pairs of columns",
      (sampled ? "up to " + exact(most) + " of each class, from " : "") + looked.which_rows()};
  figure.summary = fmt::format(
      "A scatter plot for each pair of {}, and on the diagonal each column's histograms.",
      listed(plot.x.levels));
  figure.note = looked.note_on_classes();
  figure.table = std::move(table);
  figure.body = std::move(plot);
  return figure;
}

}  // namespace

Job<Figure> pair_plot(const LookedAt& looked) {
  const std::vector<int> columns = plottable_columns(*looked.table);
  if (columns.size() < 2) {
    Figure figure{"Pairs of columns"};
    figure.body.emplace<Notice>().text = "A pair plot needs two columns besides the label.";
    co_return figure;
  }
  const auto grid = std::make_shared<PairGrid>();
  grid->table = looked.results->data->table;
  for (int i = first_of_pairs(*looked.results);
       i < std::ssize(columns) && grid->size() < kColumnsInPairPlot; ++i) {
    grid->axes.push_back(pair_axis(looked, columns[i]));
    co_yield 0;
  }
  for (const PairAxis& across : grid->axes) {
    for (const PairAxis& up : grid->axes) {
      const bool ordered = across.column->levels.size() <= 2 && up.column->levels.size() <= 2;
      grid->correlations.push_back(
          ordered ? correlation_of(across.column->values, up.column->values, looked.rows)
                  : std::nullopt);
    }
    co_yield static_cast<double>(grid->correlations.size()) / (grid->size() * grid->size());
  }
  co_return describe_pairs(looked, grid);
}

}  // namespace posterior
