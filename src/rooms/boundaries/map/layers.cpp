#include "rooms/boundaries/map/layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "core/math/gaussian.hpp"
#include "core/models/mixture.hpp"
#include "engine/design.hpp"
#include "engine/holding_out.hpp"

namespace posterior {

const Generative* density_model(const Fit& fit) {
  return fit.design->basis->is_plain() ? dynamic_cast<const Generative*>(fit.model.get()) : nullptr;
}

void add_examples(Plot& plot, const Window& window, const Dataset& data,
                  const std::string& prefix) {
  const std::size_t first = plot.series.size();
  for (int k = 0; k < data.class_count(); ++k)
    plot.series.push_back({prefix + data.classes[k], Series::Style::points, k, {}});
  for (const int n : spread_rows(data.size(), kMostPointsShown)) {
    const Point at = place_of(window, data, n);
    if (!std::isnan(at.x + at.y)) plot.series[first + data.y[n]].points.push_back(at);
  }
}

void add_unlabelled(Plot& plot, const Window& window, const Data& data) {
  Series grey{"unlabelled", Series::Style::points, kNeutral, {}};
  if (!data.has_unlabelled() && data.never_labelled.rows() == 0) return;
  const Dataset all = rows_for_em(data);
  for (const int n : spread_rows(all.size(), kMostPointsShown)) {
    if (n < data.train.size()) continue;
    Point at = place_of(window, all, n);
    if (window.columns == 1) at.y = 0.5;
    if (!std::isnan(at.x + at.y)) grey.points.push_back(at);
  }
  if (grey.points.empty()) return;
  plot.series.push_back(std::move(grey));
  // A few labelled points would be lost among the rest.
  if (data.train.size() > 40) return;
  plot.series.push_back({"labelled", Series::Style::rings, kNeutral, {}, false});
  for (int n = 0; n < data.train.size(); ++n) {
    if (const Point at = place_of(window, data.train, n); !std::isnan(at.x + at.y))
      plot.series.back().points.push_back(at);
  }
}

std::optional<Dataset> samples_from(const Results& results, const Fit& fit) {
  const Generative* model = density_model(fit);
  const Dataset& train = results.data->train;
  // An indicator that was sampled as a number has no level to go back to.
  const auto has_text = std::ranges::any_of(train.columns, &Column::is_text);
  if (model == nullptr || (has_text && fit.design->needs_complete_rows)) return std::nullopt;
  const Scaling scaling = fit.design->scaling();
  Random random(results.seed, 3);
  Dataset samples{{}, {}, train.classes};
  Matrix X(std::clamp(train.size(), 50, 1000), train.x.columns());
  for (auto x : X.rowwise()) {
    samples.y.push_back(random.choice({model->prior().data(), train.classes.size()}));
    x = model->sample(samples.y.back(), random).cwiseProduct(scaling.unit) + scaling.centre;
  }
  samples.x = Features(std::move(X));
  return samples;
}

void add_ellipses(Plot& plot, const Results& results, const Fit& fit) {
  if (results.data->train.x.columns() != 2) return;
  if (density_model(fit) == nullptr || !plot.x.levels.empty() || !plot.y.levels.empty()) return;
  const Generative* model = components_of(*fit.model);
  const Scaling scaling = fit.design->scaling();
  for (int j = 0; j < model->prior().size(); ++j) {
    const int k = class_of_component(*fit.model, j);
    const std::optional<ClassShape> shape = model->shape(j);
    if (!shape || model->prior()(j) == 0) continue;
    const RowVector mean = shape->mean.cwiseProduct(scaling.unit) + scaling.centre;
    const Matrix sigma =
        shape->covariance.cwiseProduct(scaling.unit.transpose().lazyProduct(scaling.unit));
    if (sigma.trace() == 0) continue;
    const Eigen::Matrix2d axes = principal_axes(sigma);
    const auto at = [&](double a, double b) {
      return Point{mean(0) + a * axes(0, 0) + b * axes(1, 0),
                   mean(1) + a * axes(0, 1) + b * axes(1, 1)};
    };
    const std::string& name = results.classes()[k];
    for (const double radius : {1, 2}) {
      Series ellipse{
          fmt::format("{} at {} σ", name, radius), Series::Style::thin_line, k, {}, false};
      for (int i = 0; i <= 48; ++i) {
        ellipse.points.push_back(at(radius * std::cos(std::numbers::pi * i / 24),
                                    radius * std::sin(std::numbers::pi * i / 24)));
      }
      plot.series.push_back(std::move(ellipse));
    }
    plot.series.push_back(
        {name + " eigenvector 1", Series::Style::arrow, k, {at(0, 0), at(1, 0)}, false});
    plot.series.push_back(
        {name + " eigenvector 2", Series::Style::arrow, k, {at(0, 0), at(0, 1)}, false});
  }
}

void add_rest_lines(Plot& plot, const Window& window, const Results& results, const Matrix& grid,
                    int nodes) {
  for (int k = 0; k < grid.cols(); ++k) {
    // A place without an answer has the score −∞, and no line passes beside it.
    const Vector over_half = grid.col(k).unaryExpr([](double log_sigmoid) {
      return std::isfinite(log_sigmoid) ? log_sigmoid + std::numbers::ln2 : std::nan("");
    });
    for (std::vector<Point>& line : zero_lines(window, over_half, nodes)) {
      plot.series.push_back({results.classes()[k] + " against the rest", Series::Style::thin_line,
                             k, std::move(line), false});
    }
  }
}

}  // namespace posterior
