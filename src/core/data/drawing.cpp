#include "core/data/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace posterior {
namespace {

using Place = Eigen::Vector2d;

/// Of MNIST's 28 pixels.
constexpr double kLongerSide = 20;
constexpr double kMnistPenWidth = 2.8;

/// Inks each pixel whose centre is within `radius` of the segment from a to b.
void draw_segment(const Place& a, const Place& b, double radius, Matrix& image) {
  const auto within = [](double at, Index size) {
    return static_cast<Index>(std::clamp(at, 0.0, static_cast<double>(size)));
  };
  const Place low = a.cwiseMin(b).array() - radius;
  const Place high = a.cwiseMax(b).array() + radius + 1;
  const double length_squared = (b - a).squaredNorm();
  for (Index y = within(low.y(), image.rows()); y < within(high.y(), image.rows()); ++y) {
    for (Index x = within(low.x(), image.cols()); x < within(high.x(), image.cols()); ++x) {
      const Place offset = Place(x, y) - a;
      const double t =
          length_squared > 0 ? std::clamp(offset.dot(b - a) / length_squared, 0.0, 1.0) : 0;
      if ((offset - t * (b - a)).norm() <= radius) image(y, x) = 1;
    }
  }
}

/// A point p of a stroke goes to the pixel position scale × p + shift.
Matrix render(const std::vector<Stroke>& strokes, double scale, const Place& shift, double pen,
              int width, int height) {
  Matrix image = Matrix::Zero(height, width);
  for (const Stroke& stroke : strokes) {
    for (std::size_t i = 0; i < stroke.size(); ++i) {
      draw_segment(scale * stroke[i == 0 ? 0 : i - 1] + shift, scale * stroke[i] + shift, pen / 2,
                   image);
    }
  }
  return image;
}

Place centre_of_mass(const Matrix& image) {
  Place sum = Place::Zero();
  for (Index y = 0; y < image.rows(); ++y) {
    for (Index x = 0; x < image.cols(); ++x) sum += image(y, x) * Place(x, y);
  }
  return sum / std::max(image.sum(), 1.0);
}

RowVector flattened(const Matrix& image) {
  return Eigen::Map<const RowVector>(image.data(), image.size());
}

}  // namespace

RowVector as_drawn(const std::vector<Stroke>& strokes, int width, int height) {
  const double scale = std::min(width, height) / kPadSide;
  return flattened(
      render(strokes, scale, {-0.5, -0.5}, std::max(scale * kPenWidth, 1.5), width, height));
}

RowVector framed_like_mnist(const std::vector<Stroke>& strokes, int width, int height) {
  Place low = Place::Constant(std::numeric_limits<double>::max());
  Place high = -low;
  for (const Stroke& stroke : strokes) {
    for (const Place& point : stroke) {
      low = low.cwiseMin(point);
      high = high.cwiseMax(point);
    }
  }
  if (low.x() > high.x()) return RowVector::Zero(Index{width} * height);

  // The path is scaled and not the ink, so the pen is the same however large the drawing is.
  const double unit = std::min(width, height) / 28.0;
  const double pen = std::max(unit * kMnistPenWidth, 1.5);
  const double scale =
      std::max(unit * kLongerSide - pen, 0.0) / std::max((high - low).maxCoeff(), 1e-9);
  const Place middle(width / 2.0, height / 2.0);
  const Place shift = middle - scale * (low + high) / 2;
  const Place mass = centre_of_mass(render(strokes, scale, shift, pen, width, height));
  // Moved by whole pixels, the ink keeps its shape.
  const Place move = (middle - mass).array().round();
  return flattened(render(strokes, scale, shift + move, pen, width, height));
}

Stroke scribble(Random& random) {
  Stroke stroke(9);
  for (Place& point : stroke) {
    for (double& coordinate : point) coordinate = kPadSide * random.uniform();
  }
  return stroke;
}

}  // namespace posterior
