#include "rooms/boundaries/sigmoid/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/baseline.hpp"
#include "engine/data.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/formula.hpp"
#include "rooms/boundaries/sigmoid/score_curve.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

/// Purple, which neither class has.
constexpr Colour kOfProbe = 5;
constexpr int kMostLossLines = 200;

using ScoreToHeight = std::function<double(double score)>;

/// The curve at some scale, over the two regions in which it answers with each class.
Plot plot_over_regions(const Results& results, const ScoreCurve& curve, Axis y,
                       const ScoreToHeight& height) {
  const Window window = shown_window(results);
  Plot plot{.x = window.x, .y = std::move(y)};
  std::vector<double> ends = curve.crossings();
  ends.push_back(plot.x.max);
  int k = !curve.graph.empty() && curve.graph.front().y > curve.cutoff() ? 1 : 0;
  double left = plot.x.min;
  for (const double right : ends) {
    Series region = series_of("answer: " + results.classes()[k], Series::Style::band, k, false);
    for (const double x : {left, right}) add_box(region, {x, plot.y.min}, {x, plot.y.max});
    plot.series.push_back(std::move(region));
    left = right;
    k = 1 - k;
  }

  Series graph = series_of(curve.name, Series::Style::line, kNeutral, false);
  for (const Point& at : curve.graph) {
    if (std::abs(height(at.y)) < 1e6) graph.points.push_back({at.x, height(at.y)});
  }
  plot.series.push_back(std::move(graph));
  plot.drag = [window](Experiment& experiment, Point /*from*/, Point to) {
    experiment.view.set(view_key::kProbe, std::vector{window.round_off(to).x});
  };
  return plot;
}

/// A ring on the curve, with dashed lines to both axes. Its value stands on the side that the curve
/// leaves free, at a height within `clear`.
void add_probe_ring(Plot& plot, const ScoreCurve& curve, Point at, const std::string& value,
                    const Axis& clear) {
  if (at.x < plot.x.min || at.x > plot.x.max || std::isnan(at.y) || at.y < plot.y.min ||
      at.y > plot.y.max)
    return;
  plot.series.push_back({"probe to the axes",
                         Series::Style::dashed_line,
                         kOfProbe,
                         {{plot.x.min, at.y}, at, {at.x, plot.y.min}},
                         false});
  plot.series.push_back({"probe", Series::Style::rings, kOfProbe, {at}, false});
  const double up = at.y > (plot.y.min + plot.y.max) / 2 ? -1 : 1;
  const bool rises = curve.graph.empty() || curve.graph.back().y >= curve.graph.front().y;
  const Point beside{
      at.x + (rises ? -up : up) * 0.15 * (plot.x.max - plot.x.min),
      std::clamp(at.y + up * 0.08 * (plot.y.max - plot.y.min), clear.min, clear.max)};
  plot.labels.push_back({beside, fmt::format("x = {}: {}", rounded(at.x, 4), value)});
}

/// At the heights 0 and 1, each class with its name over the middle of its examples.
void add_labelled_examples(Plot& plot, const Dataset& train) {
  for (const int k : {0, 1}) {
    Series examples = series_of(train.classes[k], Series::Style::points, k, false);

    for (const int n : spread_rows(train.size(), kMostPointsShown)) {
      if (train.y[n] != k || std::isnan(train.x(n, 0))) continue;
      examples.points.push_back({train.x(n, 0), 1.0 * k});
    }
    if (examples.points.empty()) continue;
    std::ranges::sort(examples.points, {}, &Point::x);
    const double beyond = (k == 1 ? 0.06 : -0.06) * (plot.y.max - plot.y.min);
    const std::string& name = train.classes[k];
    plot.labels.push_back({{examples.points[examples.points.size() / 2].x, k + beyond},
                           name == exact(k) ? "class " + name : name});
    plot.series.push_back(std::move(examples));
  }
}

/// From each example to the curve. Returns the examples that have a line.
std::vector<Point> add_loss_lines(Plot& plot, const ScoreCurve& curve, const Dataset& train) {
  std::vector<Point> examples;
  for (const int n : spread_rows(train.size(), kMostLossLines)) {
    const Point at{train.x(n, 0), 1.0 * train.y[n]};
    const double p = curve.p(curve.h(at.x));
    if (!std::isfinite(at.x + p)) continue;
    examples.push_back(at);
    plot.series.push_back({"loss " + rounded(curve.loss_of(at.x, train.y[n])),
                           Series::Style::thin_line,
                           train.y[n],
                           {at, {at.x, p}},
                           false});
  }
  return examples;
}

/// "p = 0.77". A straight line's value is no probability.
std::string height_in_words(const ScoreCurve& curve, double x) {
  const double p = curve.p(curve.h(x));
  if (!std::isfinite(p)) return "no answer";
  if (!curve.is_log_odds) return "height " + rounded(p);
  return p > 0.01 && p < 0.99 ? fmt::format("p = {:.2f}", p) : "p " + probability_relation(p);
}

Reading read_curve(const ScoreCurve& curve, const std::vector<Point>& examples, double x) {
  Reading reading{"At x = " + rounded(x, 4), {height_in_words(curve, x)}};
  const double h = curve.h(x);
  if (curve.is_log_odds && std::abs(h) < 700)
    reading.lines.push_back(fmt::format("odds {}, log-odds {}", rounded(std::exp(h)), rounded(h)));
  if (examples.empty()) return reading;
  const Point nearest =
      std::ranges::min(examples, {}, [x](Point at) { return std::abs(at.x - x); });
  reading.lines.push_back(
      fmt::format("The example at {} has loss {}", rounded(nearest.x, 4),
                  rounded(curve.loss_of(nearest.x, static_cast<int>(nearest.y)))));
  return reading;
}

Axis probability_axis(const ScoreCurve& curve, const std::string& name) {
  if (curve.is_log_odds)
    return {fmt::format("Probability of {}", name == "1" ? "class 1" : in_quotes(name)), -0.16,
            1.16};
  Axis axis{"Height of the line", -0.3, 1.3};
  for (const Point& at : curve.graph) {
    axis.min = std::clamp(at.y - 0.1, -2.0, axis.min);
    axis.max = std::clamp(at.y + 0.1, axis.max, 3.0);
  }
  return axis;
}

Figure probability_figure(const Results& results, const CurveOrNotice& found) {
  if (const auto* notice = std::get_if<Notice>(&found))
    return Figure{"Probability along a column"}.with(*notice);
  const auto& curve = std::get<ScoreCurve>(found);
  const Dataset& train = results.data->train;
  const double x = shown_probe(results).x;
  Plot plot = plot_over_regions(results, curve, probability_axis(curve, train.classes[1]),
                                [&](double h) { return curve.p(h); });
  const bool losses = results.view[curve_key::kLosses];
  const std::vector<Point> examples =
      losses ? add_loss_lines(plot, curve, train) : std::vector<Point>();
  add_labelled_examples(plot, train);
  add_probe_ring(plot, curve, {x, curve.p(curve.h(x))}, height_in_words(curve, x),
                 {.min = 0.15, .max = 0.85});
  plot.read_at = [curve, examples, window = shown_window(results)](Point at) {
    return read_curve(curve, examples, window.round_off(at).x);
  };

  Figure figure{.title = curve.name, .body = std::move(plot), .facts = curve.facts_at(x)};
  if (curve.line) {
    const std::string line = linear_formula({curve.line->w, curve.line->b}, {"x"});
    figure.subtitle = curve.is_log_odds ? "p = σ(" + line + ")" : line;
  }
  if (losses) figure.headline = "mean loss " + (curve.loss ? rounded(*curve.loss) : "undefined");
  figure.summary =
      fmt::format("{} at x = {}: {}.", curve.name, rounded(x, 4), height_in_words(curve, x));
  if (curve.accuracy) {
    figure.summary += fmt::format(" It is right about {} of the {}{}.", percent(*curve.accuracy),
                                  counted(curve.examples, "training example"),
                                  baseline_words(telling_baseline(train, train)));
  }
  return figure;
}

Figure odds_figure(const Results& results, const CurveOrNotice& found) {
  const bool as_odds = results.view[curve_key::kScale] == curve_key::Scale::odds;
  const std::string quantity = as_odds ? "Odds" : "Log-odds";
  if (const auto* notice = std::get_if<Notice>(&found)) return Figure{quantity}.with(*notice);
  const auto& curve = std::get<ScoreCurve>(found);
  if (!curve.is_log_odds) {
    return Figure{quantity}.with(Notice{curve.name +
                                        " gives no probabilities, so it has no odds. "
                                        "Its line can fall below 0 and rise above 1."});
  }

  const ScoreToHeight height = [as_odds](double h) { return as_odds ? std::exp(h) : h; };
  const double x = shown_probe(results).x;
  const double y = height(curve.h(x));
  // The axis holds still as the weights change, unless the ring would leave it.
  const double reach = std::abs(y) < 1e5 ? std::max(8.0, 1.2 * std::abs(y)) : 8;
  const Axis axis{as_odds ? "Odds: p / (1 − p)" : "Log-odds: ln(p / (1 − p))", as_odds ? 0 : -reach,
                  reach};
  Plot plot = plot_over_regions(results, curve, axis, height);
  plot.series.push_back({"even odds",
                         Series::Style::thin_line,
                         kNeutral,
                         {{plot.x.min, height(0)}, {plot.x.max, height(0)}},
                         false});
  const std::string value =
      std::isfinite(y) ? (as_odds ? "odds " : "log-odds ") + rounded(y) : height_in_words(curve, x);
  add_probe_ring(plot, curve, {x, y}, value, axis);
  plot.read_at = [curve, window = shown_window(results)](Point at) {
    return read_curve(curve, {}, window.round_off(at).x);
  };

  Figure figure{.title = fmt::format("{} of {}", quantity, in_quotes(results.classes()[1])),
                .summary = fmt::format("{} at x = {}: {}.", curve.name, rounded(x, 4), value),
                .body = std::move(plot),
                .facts = curve.facts_at(x)};
  if (curve.line && std::abs(curve.line->w) < 700) {
    figure.subtitle = as_odds ? "1 more in x multiplies them by " + rounded(std::exp(curve.line->w))
                              : "1 more in x adds " + rounded(curve.line->w);
  }
  return figure;
}

}  // namespace

Job<Figure> fitted_curve_plot(const Results& results, std::size_t model) {
  const CurveOrNotice found = co_await curve_of_fit(results, model).worth(1);
  Figure figure = probability_figure(results, found);
  if (std::holds_alternative<ScoreCurve>(found)) figure.note = advice_on(results, model);
  co_return figure;
}

Job<Figure> hand_curve_plot(const Results& results, std::size_t /*model*/) {
  const CurveOrNotice found = co_await curve_set_by_hand(results).worth(1);
  co_return probability_figure(results, found);
}

Job<Figure> log_odds_plot(const Results& results, std::size_t model) {
  const bool by_hand = results.view[curve_key::kOrigin] == curve_key::Origin::hand;
  Job<CurveOrNotice> job = by_hand ? curve_set_by_hand(results) : curve_of_fit(results, model);
  const CurveOrNotice found = co_await std::move(job).worth(1);
  co_return odds_figure(results, found);
}

}  // namespace posterior
