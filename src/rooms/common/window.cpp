#include "rooms/common/window.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/math/contour.hpp"
#include "core/math/log_space.hpp"
#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "engine/stage.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

std::vector<double> find_shown_ends(const Data& data, int d) {
  std::vector<double> values;
  for (const Part* part : {&data.training_rows(), &data.test}) {
    // All of a generator's test points would reach far past its training points.
    const int count = part == &data.test && data.truth ? std::min(part->size(), 100) : part->size();
    for (const int n : spread_rows(count, kMostPointsShown)) {
      if (const double x = part->x(n, d); !std::isnan(x)) values.push_back(x);
    }
  }
  if (values.size() < 2) values.insert(values.end(), {-3, 3});
  const auto [low, high] = std::ranges::minmax(values);
  return {low, high};
}

/// `side` is 0 across and 1 upwards.
Axis column_axis(const Data& data, int d, std::size_t side, const std::vector<double>& window) {
  const Column column = data.train.column(d);
  if (column.is_text()) {
    return {.label = column.name,
            .min = -0.5,
            .max = static_cast<double>(column.levels.size()) - 0.5,
            .levels = column.levels};
  }
  const std::size_t at = 2 * side;
  const bool given = !window.empty() && window[at + 1] - window[at] > 1e-12 * std::abs(window[at]);
  if (given) return {column.name, window[at], window[at + 1]};
  std::vector<double>& ends = data.shown_ends[d];
  if (ends.empty()) ends = find_shown_ends(data, d);
  return axis_around(column.name, ends);
}

/// Of a map that is true to scale.
constexpr double kAspect = 1.25;

void widen(Axis& axis, double factor) {
  const double more = (factor - 1) * (axis.max - axis.min) / 2;
  axis.min -= more;
  axis.max += more;
}

/// Typical values, and over them those of the view that suit their columns.
std::vector<double> held_values(const Results& results) {
  std::vector<double> held = results.data->typical;
  if (!results.view.has(view_key::kHeld) || results.view[view_key::kHeld].is_null()) return held;
  const Value::List given = results.view[view_key::kHeld].list();
  for (int d = 0; d < std::min(std::ssize(held), std::ssize(given)); ++d) {
    const std::vector<std::string> levels = results.data->train.column(d).levels;
    if (given[d].is_number() && levels.empty())
      held[d] = std::clamp(given[d].number(), -1e15, 1e15);
    const auto level =
        given[d].is_text() ? std::ranges::find(levels, given[d].text()) : levels.end();
    if (level != levels.end()) held[d] = static_cast<double>(level - levels.begin());
  }
  return held;
}

}  // namespace

double nearest_level(const Axis& axis, double value) {
  return axis.levels.empty()
             ? value
             : std::clamp(std::round(value), 0.0, static_cast<double>(axis.levels.size()) - 1);
}

Window shown_window(const Results& results) {
  const Data& data = *results.data;
  const std::vector<double> given = results.view[view_key::kWindow].value_or(std::vector<double>());
  const int columns = data.train.x.columns();
  if (columns > 1) {
    std::array axes = {0, 1};
    const auto asked = results.view[view_key::kAxes];
    if (columns > 2 && asked && std::ranges::max(*asked) < columns)
      axes = {(*asked)[0], (*asked)[1]};
    Window window{column_axis(data, axes[0], 0, given),
                  column_axis(data, axes[1], 1, given),
                  2,
                  false,
                  axes,
                  held_values(results)};
    const double aspect = (window.x.max - window.x.min) / (window.y.max - window.y.min);
    window.true_to_scale = data.label.empty() && aspect > 0.3 && aspect < 4;
    if (window.true_to_scale && given.empty())
      widen(aspect < kAspect ? window.x : window.y, std::max(kAspect / aspect, aspect / kAspect));
    return window;
  }
  const bool two = data.train.class_count() == 2;
  return {column_axis(data, 0, 0, given),
          {two ? "p(y = " + data.train.classes[1] + " | x)" : "p(y | x)", -0.1, 1.1},
          1};
}

Point Window::round_off(Point at) const {
  const auto on = [](const Axis& axis, double value) {
    const double per_unit = std::pow(10, std::ceil(-std::log10((axis.max - axis.min) / 200)));
    return std::clamp(std::round(value * per_unit) / per_unit, -1e15, 1e15);
  };
  return {on(x, at.x), on(y, at.y)};
}

bool shows_probe(const Spec& view) {
  const auto reads_probe = [](const std::string& figure) {
    return figure.starts_with("probe") || figure.starts_with("decomposition");
  };
  return !is_staged(view) || view[view_key::kProbe] ||
         std::ranges::any_of(stage_entries(view, view_key::kShow), reads_probe);
}

Point shown_probe(const Results& results) {
  const Window window = shown_window(results);
  const std::vector<double> given = results.view[view_key::kProbe].value_or(std::vector<double>());
  Point at = window.round_off(window.middle());
  // A middle that is all but 0 reads better as 0.
  if (std::abs(at.x) < (window.x.max - window.x.min) / 50) at.x = 0;
  if (!given.empty()) at.x = given[0];
  if (given.size() > 1 && window.columns > 1) at.y = given[1];
  return {nearest_level(window.x, at.x), nearest_level(window.y, at.y)};
}

std::string describe_slice(const Results& results) {
  constexpr std::size_t kMostNamed = 6;
  const Window window = shown_window(results);
  if (!window.is_slice()) return {};
  std::vector<std::string> held;
  for (int d = 0; d < std::ssize(window.held) && held.size() < kMostNamed; ++d) {
    if (d == window.axes[0] || d == window.axes[1]) continue;
    const Column column = results.data->train.column(d);
    held.push_back(column.name + " = " +
                   (column.is_text() ? column.levels[static_cast<std::size_t>(window.held[d])]
                                     : rounded(window.held[d], 4)));
  }
  if (const std::size_t more = window.held.size() - 2 - held.size(); more > 0)
    held.push_back(fmt::format("{} more", more));
  return fmt::format(
      "The models use all {} columns. Each map is a slice, with the others {}: {}. "
      "Each point has values of its own in those other columns, so a point on another class's "
      "colour may still be classified correctly.",
      exact(window.held.size()),
      window.held == results.data->typical ? "at typical values" : "held fixed", listed(held));
}

std::vector<double> edges_of(const Window& window) {
  std::vector edges = {window.x.min, window.x.max, window.y.min, window.y.max};
  for (double& edge : edges) edge = std::clamp(edge, -1e15, 1e15);
  return edges;
}

double round_for_link(double value, double extent) {
  const double exponent = 5 - std::floor(std::log10(extent));
  const double scale = std::pow(10, std::abs(exponent));
  return std::clamp(
      exponent >= 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale, -1e15,
      1e15);
}

Features rows_at(const Window& window, const std::vector<Point>& places) {
  Matrix X(std::ssize(places), window.is_slice() ? std::ssize(window.held) : window.columns);
  for (Index n = 0; n < X.rows(); ++n) {
    std::ranges::copy(window.held, X.row(n).data());
    X(n, window.axes[0]) = nearest_level(window.x, places[n].x);
    if (window.columns > 1) X(n, window.axes[1]) = nearest_level(window.y, places[n].y);
  }
  return Features(std::move(X));
}

std::string name_of_place(const Window& window, Point at) {
  const auto name = [](const Axis& axis, double value) {
    return axis.levels.empty() ? rounded(value, 5)
                               : axis.levels[static_cast<std::size_t>(nearest_level(axis, value))];
  };
  return window.columns == 1 ? name(window.x, at.x)
                             : fmt::format("({}, {})", name(window.x, at.x), name(window.y, at.y));
}

Point place_of(const Window& window, const Dataset& data, int n) {
  const auto spread = [&](const Axis& axis, double stride) {
    return axis.levels.empty() ? 0 : 0.6 * (std::fmod(n * stride, 1) - 0.5);
  };
  const double x = data.x(n, window.axes[0]) + spread(window.x, 0.7549);
  if (window.columns == 1) return {x, static_cast<double>(data.y[n]) / (data.class_count() - 1)};
  return {x, data.x(n, window.axes[1]) + spread(window.y, 0.5698)};
}

std::vector<Point> grid_places(const Window& window, int nodes) {
  std::vector<Point> places;
  for (int i = 0; i < (window.columns == 1 ? 1 : nodes); ++i) {
    for (int j = 0; j < nodes; ++j)
      places.push_back({std::lerp(window.x.min, window.x.max, j / (nodes - 1.0)),
                        std::lerp(window.y.min, window.y.max, i / (nodes - 1.0))});
  }
  return places;
}

Job<Matrix> score_grid(Window window, int nodes, std::size_t slice, Scorer scorer) {
  const std::vector<Point> places = grid_places(window, nodes);
  const std::vector<int> rows = all_rows(static_cast<int>(places.size()));
  Matrix grid;
  for (const Block& block : blocks_of(rows, std::max<std::size_t>(slice, 1))) {
    const auto first = places.begin() + block.rows[0];
    const Features x = rows_at(window, std::vector<Point>(first, first + std::ssize(block.rows)));
    const Matrix scores = scorer(x, all_rows(x.rows()));
    grid.resize(std::ssize(places), scores.cols());
    grid.middleRows(block.rows[0], scores.rows()) = scores;
    if (block.fraction_done < 1) co_yield block.fraction_done;
  }
  co_return grid;
}

std::vector<std::vector<Point>> zero_lines(const Window& window, const Vector& values, int nodes) {
  std::vector<std::vector<Point>> lines;
  for (const Contour& contour :
       zero_contours(Eigen::Map<const Matrix>(values.data(), nodes, nodes))) {
    std::vector<Point>& line = lines.emplace_back();
    for (const auto [column, row] : contour) {
      line.push_back({std::lerp(window.x.min, window.x.max, column / (nodes - 1)),
                      std::lerp(window.y.min, window.y.max, row / (nodes - 1))});
    }
  }
  return lines;
}

Field class_field(const Matrix& grid, int nodes) {
  // −∞ cannot be interpolated. A class that is ruled out is made merely very unlikely, and a place
  // where all are gets the score that the shader leaves blank.
  constexpr double kRuledOut = -7;
  constexpr double kBlank = -1e33;
  Field field{nodes,
              std::max(2, static_cast<int>(grid.rows()) / nodes),
              all_rows(static_cast<int>(grid.cols())),
              {}};
  for (Index n = 0; n < Index{field.rows} * nodes; ++n) {
    const auto scores = grid.row(n % grid.rows());
    const double best = scores.maxCoeff();
    for (const double score : scores) {
      const double relative = score == kImpossible ? kRuledOut : std::max(score - best, -1e18);
      field.scores.push_back(static_cast<float>(std::isfinite(best) ? relative : kBlank));
    }
  }
  return field;
}

}  // namespace posterior
