#pragma once

#include <array>
#include <optional>

#include "core/math/matrix.hpp"

namespace posterior {

/// The plane through three points of feature space, with axes u and v at right angles and of unit
/// length, so that a distance on the page is the true distance.
struct Plane {
  RowVector origin;
  RowVector u;
  RowVector v;
  /// Where the three points lie.
  std::array<Eigen::Vector2d, 3> corners;

  RowVector at(double along_u, double along_v) const { return origin + along_u * u + along_v * v; }
};

/// Empty if the three lie on one line.
std::optional<Plane> plane_through(const RowView& a, const RowView& b, const RowView& c);

}  // namespace posterior
