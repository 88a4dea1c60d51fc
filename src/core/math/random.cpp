#include "core/math/random.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace posterior {

Random::Random(std::uint32_t seed, std::uint32_t stream)
    : engine_(std::uint64_t{stream} << 32U | seed) {}

// A double holds 53 bits exactly.
double Random::uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

int Random::below(int count) { return static_cast<int>(uniform() * count); }

// Box and Muller.
double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

int Random::choice(std::span<const double> probabilities) {
  double left = uniform();
  int chosen = 0;
  for (int i = 0; i < std::ssize(probabilities) && left >= 0; ++i) {
    if (probabilities[i] > 0) chosen = i;
    left -= probabilities[i];
  }
  return chosen;
}

// Fisher and Yates: each place in turn takes one of the items not yet placed.
void Random::shuffle(std::span<int> items) {
  for (; items.size() > 1; items = items.first(items.size() - 1))
    std::swap(items.back(), items[below(static_cast<int>(items.size()))]);
}

}  // namespace posterior
