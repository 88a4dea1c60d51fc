#include "rooms/common/plot_parts.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "engine/kinds.hpp"
#include "experiment/words.hpp"

namespace posterior {

decltype(Plot::read_point) read_series(const Plot& plot, std::string across, std::string up) {
  return [series = plot.series, across = std::move(across), up = std::move(up)](std::size_t s,
                                                                                std::size_t i) {
    const Point at = series[s].points[i];
    return Reading{series[s].name,
                   {fmt::format("{} {}, {} {}", across, rounded(at.x), up, rounded(at.y))}};
  };
}

Series series_of(std::string name, Series::Style style, Colour colour, bool named) {
  return {std::move(name), style, colour, {}, named};
}

Series graph_of(std::string name, Series::Style style, Colour colour, const Axis& x,
                const std::function<double(double)>& f) {
  constexpr int kSteps = 200;
  Series graph = series_of(std::move(name), style, colour);
  for (int i = 0; i <= kSteps; ++i) {
    const double at = std::lerp(x.min, x.max, static_cast<double>(i) / kSteps);
    if (const double y = f(at); std::isfinite(y)) graph.points.push_back({at, y});
  }
  return graph;
}

Series area_under(Series graph) {
  graph.style = Series::Style::band;
  for (const Point& top : std::exchange(graph.points, {})) add_box(graph, {top.x, 0}, top);
  return graph;
}

Series level_line(std::string name, Colour colour, const Axis& x, double y) {
  const auto end = [&](double at) { return Point{x.logarithmic ? std::pow(10, at) : at, y}; };
  return {std::move(name), Series::Style::dashed_line, colour, {end(x.min), end(x.max)}};
}

Series upright_line(std::string name, Colour colour, double x, const Axis& y) {
  Series line = level_line(std::move(name), colour, y, x);
  for (Point& point : line.points) std::swap(point.x, point.y);
  return line;
}

void add_box(Series& boxes, Point corner, Point opposite) {
  boxes.points.insert(boxes.points.end(), {corner, opposite});
}

Axis axis_over(std::string label, const std::vector<Series>& series) {
  std::vector<double> values;
  for (const Series& one : series) {
    for (const Point& point : one.points) values.push_back(point.y);
  }
  return axis_around(std::move(label), values);
}

Axis axis_from_zero(std::string label, const std::vector<Series>& series) {
  Axis axis = axis_over(std::move(label), series);
  axis.min = 0;
  return axis;
}

void set_dragged(Spec& view, const char* key, double value, double steps) {
  const Parameter& parameter = room_kind(view.kind).parameter(key);
  // Adding 0 turns −0 into 0.
  view.set(key, std::clamp(std::round(value * steps) / steps + 0.0, parameter.min, parameter.max));
}

std::vector<Table::Cell> count_row(std::string name, int count, int total) {
  const double share = static_cast<double>(count) / total;
  return {{std::move(name)},
          {exact(count), count},
          total > 0 ? Table::Cell{percent(share), share} : Table::Cell{"undefined"}};
}

std::string value_text(const Value& value) {
  return value.is_text()     ? value.text()
         : value.is_number() ? exact(value.number())
                             : value.quoted();
}

ValueAxis::ValueAxis(std::string label, const Value::List& values) {
  for (const Value& value : values) names_.push_back(value_text(value));
  if (!std::ranges::all_of(values, &Value::is_number)) {
    for (std::size_t i = 0; i < values.size(); ++i) places_.push_back(static_cast<double>(i));
    axis_ = {.label = std::move(label),
             .min = -0.5,
             .max = static_cast<double>(values.size()) - 0.5,
             .levels = names_};
    return;
  }
  places_ = Value(values).numbers();
  const auto [low, high] = std::ranges::minmax(places_);
  double least = high;
  for (const double place : places_) least = place > 0 ? std::min(least, place) : least;
  if (low < 0 || high < 30 * least || high == 0) {
    axis_ = axis_around(std::move(label), places_);
    axis_.whole_ticks =
        std::ranges::all_of(places_, [](double place) { return place == std::round(place); });
    return;
  }
  // 0 has no logarithm, so it stands a little to the left of the rest, between two ticks.
  if (low == 0) label += " (0 at the far left)";
  std::ranges::replace(places_, 0.0, least / 5);
  axis_ = axis_around(std::move(label), {std::log10(std::ranges::min(places_)), std::log10(high)});
  axis_.logarithmic = true;
  if (low == 0) axis_.min = std::log10(least / 7);
}

decltype(Plot::read_point) ValueAxis::reader(const Plot& plot, std::string up) const {
  return [*this, series = plot.series, up = std::move(up)](std::size_t s, std::size_t i) {
    const Point at = series[s].points[i];
    Reading reading{series[s].name, {up + " " + rounded(at.y)}};
    const auto place = std::ranges::find(places_, at.x);
    if (place != places_.end()) reading.title += ", at " + names_[place - places_.begin()];
    return reading;
  };
}

}  // namespace posterior
