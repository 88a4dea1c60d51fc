#pragma once

#include <array>
#include <functional>
#include <vector>

#include "figure/box.hpp"

// A field as outlines, which stay sharp at any size. shaders/field.frag paints the same on screen.
namespace posterior {

/// What a field says at one place.
struct FieldSample {
  /// The position of the highest score, or −1 where there are none.
  int winner = -1;
  /// The winner's share of the softmax, or the value of a field of levels.
  float strength = 0;
};

/// Finds the outlines of a field's regions, by marching squares. Places are in shares of the plot,
/// from its lower left corner.
class FieldTracer {
 public:
  using Test = std::function<bool(FieldSample)>;

  /// It does not copy `field`.
  explicit FieldTracer(const Field& field);

  /// Closed paths around where `inside` holds. Where that reaches the edge, they pass outside it.
  /// With `beyond`, only the pieces that have that on their other side.
  std::vector<Path> outlines(const Test& inside, const Test& beyond = {}) const;

 private:
  FieldSample at(Point place) const;
  Point crossing(int from, int to, const Test& inside) const;

  const Field* field_;
  std::vector<FieldSample> samples_;
};

/// The probabilities at which a region's shade steps up. From the second on they are the contours.
inline constexpr std::array kShadeSteps = {0.6F, 0.75F, 0.9F, 0.99F};
inline constexpr int kLevelBands = 8;

}  // namespace posterior
