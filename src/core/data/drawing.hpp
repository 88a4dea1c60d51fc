#pragma once

#include <vector>
#include "core/math/matrix.hpp"
#include "core/math/random.hpp"

namespace posterior {

/// The path of a pen, from where it is put down to where it is lifted.
using Stroke = std::vector<Eigen::Vector2d>;

/// Strokes lie on a square pad of this side, with y growing downwards, and are this wide.
inline constexpr double kPadSide = 100;
inline constexpr double kPenWidth = 6;

/// The whole pad as an image of 0s and 1s.
RowVector as_drawn(const std::vector<Stroke>& strokes, int width, int height);

/// As MNIST's digits were prepared: the longer side is 20 pixels of 28, the centre of mass is at
/// (14, 14), and the pen is as wide as MNIST's usually is. Other sizes are in proportion.
RowVector framed_like_mnist(const std::vector<Stroke>& strokes, int width, int height);

/// A stroke that wanders at random.
Stroke scribble(Random& random);

}  // namespace posterior
