#pragma once

#include <functional>
#include <string>
#include <vector>
#include "experiment/value.hpp"
#include "figure/figure.hpp"

namespace posterior {

// What plots in several rooms are made of.

/// Reads a plot's points out as "name: across 1.5, up 0.3".
decltype(Plot::read_point) read_series(const Plot& plot, std::string across, std::string up);

Series series_of(std::string name, Series::Style style, Colour colour, bool named = true);
/// y = f(x) across an axis, leaving out what is not finite.
Series graph_of(std::string name, Series::Style style, Colour colour, const Axis& x,
                const std::function<double(double)>& f);
/// The area under it, down to 0.
Series area_under(Series graph);
/// Dashed, right across the plot or right up it.
Series level_line(std::string name, Colour colour, const Axis& x, double y);
Series upright_line(std::string name, Colour colour, double x, const Axis& y);
/// Adds a rectangle to a series of boxes.
void add_box(Series& boxes, Point corner, Point opposite);

/// An axis with room for the y of every point.
Axis axis_over(std::string label, const std::vector<Series>& series);
/// The same, from 0.
Axis axis_from_zero(std::string label, const std::vector<Series>& series);

/// Sets a key of the view to the nearest allowed value with so many steps to the unit.
void set_dragged(Spec& view, const char* key, double value, double steps);

/// "12", "1,000", "1.2%"
std::vector<Table::Cell> count_row(std::string name, int count, int total);

/// One of the values that a study tries: a text without quotes, or a number with every digit.
std::string value_text(const Value& value);

/// Lays the values of a parameter along an axis: evenly, by their logarithm, or by name.
class ValueAxis {
 public:
  ValueAxis(std::string label, const Value::List& values);

  const Axis& axis() const { return axis_; }
  double place(std::size_t index) const { return places_[index]; }
  /// Reads a point out by its value, and calls its height `up`.
  decltype(Plot::read_point) reader(const Plot& plot, std::string up) const;

 private:
  Axis axis_;
  std::vector<double> places_;
  std::vector<std::string> names_;
};

}  // namespace posterior
