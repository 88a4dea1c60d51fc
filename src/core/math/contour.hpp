#pragma once

#include <array>
#include <vector>

#include "core/math/matrix.hpp"

namespace posterior {

/// Places as (column, row), between the nodes of a grid.
using Contour = std::vector<std::array<double, 2>>;

/// The lines along which a grid of values crosses 0, by marching squares. Cells with a NaN are
/// left out.
std::vector<Contour> zero_contours(const Matrix& grid);

}  // namespace posterior
