#include "rooms/boundaries/painter.hpp"

#include <cmath>

#include "engine/data.hpp"
#include "experiment/keys.hpp"

namespace posterior {
namespace {

double on_axis(const Axis& axis, double value) {
  return axis.levels.empty() ? round_for_link(value, axis.max - axis.min)
                             : nearest_level(axis, value);
}

}  // namespace

Painter::Painter(Experiment& experiment, const Results& results)
    : experiment_(experiment), window_(shown_window(results)) {
  if (!experiment.data[data_key::kPoints].is_null()) {
    points_ = experiment.data[data_key::kPoints].list();
    return;
  }
  const Data& data = *results.data;
  const Dataset& train = (data.before_holding_out ? *data.before_holding_out : data).train;
  for (int n = 0; n < train.size(); ++n) {
    const Point at{train.x(n, 0), window_.columns > 1 ? train.x(n, 1) : 0};
    if (!std::isnan(at.x + at.y)) points_.push_back(row(at, train.y[n]));
  }
}

Value Painter::row(Point at, int k) const {
  if (window_.columns == 1) return Value::List{on_axis(window_.x, at.x), k};
  return Value::List{on_axis(window_.x, at.x), on_axis(window_.y, at.y), k};
}

void Painter::commit() {
  experiment_.data.set(data_key::kPoints, points_);
  experiment_.view.set(view_key::kWindow, edges_of(window_));
}

void Painter::add(Point at, int k) {
  points_.push_back(row(at, k));
  commit();
}

std::optional<std::size_t> Painter::nearest(Point at, Point reach) const {
  // Text levels are drawn spread out, so any place in a level's band reaches its points.
  if (!window_.x.levels.empty()) reach.x = 0.75;
  if (!window_.y.levels.empty()) reach.y = 0.75;
  std::optional<std::size_t> found;
  double least = 1;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    const Value::List& point = points_[i].list();
    const double distance =
        std::hypot((point[0].number() - at.x) / reach.x,
                   window_.columns > 1 ? (point[1].number() - at.y) / reach.y : 0);
    if (distance > least) continue;
    least = distance;
    found = i;
  }
  return found;
}

void Painter::move(std::size_t point, Point to) {
  if (point >= points_.size()) return;
  points_[point] = row(to, points_[point].list().back().integer());
  commit();
}

void Painter::erase(std::size_t point) {
  points_.erase(points_.begin() + static_cast<std::ptrdiff_t>(point));
  commit();
}

void Painter::clear() {
  points_.clear();
  commit();
}

}  // namespace posterior
