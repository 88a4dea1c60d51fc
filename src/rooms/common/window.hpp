// The plane on which maps are drawn, and grids of scores over it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "core/studies/verdicts.hpp"
#include "engine/results.hpp"
#include "experiment/key.hpp"
#include "figure/figure.hpp"

namespace posterior {

/// Where a map slices through more than two features.
namespace view_key {
inline constexpr Key<std::optional<std::vector<int>>> kAxes{"axes"};
inline constexpr Key<Value> kHeld{"held"};
}  // namespace view_key

/// A map shows so many points, spread over the rows.
inline constexpr int kMostPointsShown = 5000;

/// The part of the plane that every map shows. With one column, y is a probability.
struct Window {
  Axis x;
  Axis y;
  int columns = 2;
  /// Both columns are in the same unit, so that a circle should look round.
  bool true_to_scale = false;
  /// The features on the axes.
  std::array<int, 2> axes = {0, 1};
  /// In a slice through more than two features, the value that each is held at.
  std::vector<double> held;

  bool is_slice() const { return !held.empty(); }
  /// To a round number, less than a few pixels away.
  Point round_off(Point at) const;
  Point middle() const { return {(x.min + x.max) / 2, (y.min + y.max) / 2}; }
};

// What the view asks for, with a default in place of whatever does not fit the data.
Window shown_window(const Results& results);
Point shown_probe(const Results& results);
/// A stage marks the probe only if it has been placed, or if a figure there reads it.
bool shows_probe(const Spec& view);
/// What a slice holds its other features at, and how to read it. Empty if the map is no slice.
std::string describe_slice(const Results& results);
/// For `view.window`.
std::vector<double> edges_of(const Window& window);
/// Rounds to a hundred-thousandth of `extent` or finer, which keeps links short.
double round_for_link(double value, double extent);

/// On the axis of a text column, the nearest level's place. On any other, `value` itself.
double nearest_level(const Axis& axis, double value);
/// Places on the map as rows of data. On a text column's axis, a place is its nearest level.
Features rows_at(const Window& window, const std::vector<Point>& places);
/// "(0.5, −1)"
std::string name_of_place(const Window& window, Point at);
/// Where an example is drawn. Those of a text column are spread out, so that all can be seen.
Point place_of(const Window& window, const Dataset& data, int n);

/// `nodes` across the window, and with two columns as many rows of them upwards.
std::vector<Point> grid_places(const Window& window, int nodes);
/// The scores at those places, `slice` at a time.
Job<Matrix> score_grid(Window window, int nodes, std::size_t slice, Scorer scorer);
/// Where values at the `grid_places` of a window with two columns cross 0.
std::vector<std::vector<Point>> zero_lines(const Window& window, const Vector& values, int nodes);
/// The field of such a grid of class scores.
Field class_field(const Matrix& grid, int nodes);

}  // namespace posterior
