#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/studies/exact_posterior.hpp"
#include "engine/design.hpp"
#include "experiment/words.hpp"
#include "models/bayes_logistic.hpp"
#include "rooms/boundaries/posterior/figures.hpp"
#include "rooms/boundaries/training/figures.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

// The colours of the two classes would mislead here.
constexpr Colour kOfExact = 2;
constexpr Colour kOfLaplace = 3;
/// The shading ends so many standard deviations from the peak.
constexpr double kDeepestShade = 4;

Point point_of_weights(const ExactPosterior::Place& w) { return {w(0), w(1)}; }

std::vector<Point> points_of_weights(const std::vector<ExactPosterior::Place>& line) {
  std::vector<Point> points;
  for (const ExactPosterior::Place& w : line) points.push_back(point_of_weights(w));
  return points;
}

/// With room for both shapes, down to a depth of 3.
Axis posterior_axis(std::string name, const ExactPosterior& exact, int side) {
  std::vector<std::vector<ExactPosterior::Place>> lines = exact.contours(3);
  lines.push_back(exact.ellipse(3));
  std::vector<double> values;
  for (const auto& line : lines) {
    for (const ExactPosterior::Place& w : line) values.push_back(w(side));
  }
  return axis_around(std::move(name), values);
}

Field shade_of_posterior(const ExactPosterior& exact, const Plot& plot) {
  constexpr int kShadeNodes = 129;
  Field field{kShadeNodes, kShadeNodes, {kOfExact}, {}, Field::Kind::level};
  for (const Point& at : grid_places(Window{plot.x, plot.y}, kShadeNodes)) {
    const double depth = std::min(exact.depth_at({at.x, at.y}), 2 * kDeepestShade);
    field.scores.push_back(static_cast<float>(0.999 - depth / kDeepestShade));
  }
  return field;
}

Plot posterior_over_weights(const ExactPosterior& exact, const std::string& across,
                            const std::string& upwards) {
  using enum Series::Style;
  Plot plot{.x = posterior_axis(across, exact, 0),
            .y = posterior_axis(upwards, exact, 1),
            .legend = true};
  plot.field = shade_of_posterior(exact, plot);
  for (const double depth : {1, 2}) {
    for (const auto& contour : exact.contours(depth))
      plot.series.push_back(
          {"exact", line, kOfExact, points_of_weights(contour), plot.series.empty()});
    plot.series.push_back(
        {"Laplace", dashed_line, kOfLaplace, points_of_weights(exact.ellipse(depth)), depth == 1});
  }
  plot.series.push_back({"MAP", rings, kNeutral, {point_of_weights(exact.peak())}});
  plot.read_at = [exact](Point at) {
    const double depth = exact.depth_at({at.x, at.y});
    return Reading{fmt::format("At ({}, {})", rounded(at.x), rounded(at.y)),
                   {"The posterior is " + percent(std::exp(-depth * depth / 2)) + " of its peak"}};
  };
  return plot;
}

}  // namespace

Job<Figure> laplace_plot(const Results& results, std::size_t model) {
  Figure figure{"The posterior over the weights"};
  if (const std::optional<Notice> notice = posterior_obstacle(results, model))
    co_return figure.with(*notice);
  const Fit& fit = *results.fits[model];
  const std::vector<std::string> names = posterior_weight_names(fit);
  const std::array<int, 2> shown = surface_weights(results.view, names.size());
  const ExactPosterior exact =
      co_await ExactPosterior::over(*fit.design->train, *bayesian_model(fit)->posterior(),
                                    fit.spec[model_key::kPriorVariance], shown)
          .worth(1);
  Plot plot = posterior_over_weights(exact, names[shown[0]], names[shown[1]]);

  const Point peak = point_of_weights(exact.peak());
  const Point sd{std::sqrt(exact.covariance()(0, 0)), std::sqrt(exact.covariance()(1, 1))};
  const double correlation = exact.covariance()(0, 1) / (sd.x * sd.y);
  figure.facts = {{"map_x", peak.x},
                  {"map_y", peak.y},
                  {"sd_x", sd.x},
                  {"sd_y", sd.y},
                  {"correlation", correlation}};
  figure.subtitle = basis_options(fit.spec).standardize ? "of the standardized features" : "";
  figure.summary = fmt::format(
      "The peak is at ({}, {}). Laplace's Gaussian has the standard deviations {} and {} there, "
      "and the correlation {}.",
      rounded(peak.x), rounded(peak.y), rounded(sd.x), rounded(sd.y), rounded(correlation, 2));
  std::string note =
      "The dashed ellipses lie 1 and 2 standard deviations from the peak. If the posterior were "
      "Gaussian, the solid lines would lie on them. ";
  if (names.size() == 2) {
    const Matrix W = co_await drawn_weights(results, model);
    Series draws{"drawn", Series::Style::points, kNeutral, {}};
    for (Index i = 0; i < W.cols(); ++i) draws.points.push_back({W(shown[0], i), W(shown[1], i)});
    if (W.cols() > 0) plot.series.push_back(std::move(draws));
    const Point mean = point_of_weights(exact.mean());
    plot.series.push_back({"exact mean", Series::Style::rings, kOfExact, {mean}});
    const double approximate = fit.log_evidence.value();
    figure.facts.insert(figure.facts.end(), {{"mean_x", mean.x},
                                             {"mean_y", mean.y},
                                             {"log_evidence", approximate},
                                             {"exact_log_evidence", exact.log_integral()}});
    note += fmt::format(
        "The log evidence is {} by Laplace's approximation, and {} by adding up the exact "
        "posterior.",
        rounded(approximate, 4), rounded(exact.log_integral(), 4));
  } else {
    note += fmt::format("This is a slice through {}, with the others held at the peak.",
                        counted(names.size(), "weight"));
  }
  figure.note.emplace().text = note;
  figure.body = std::move(plot);
  co_return figure;
}

}  // namespace posterior
