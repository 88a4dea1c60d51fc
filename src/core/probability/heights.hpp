// Simulated people: a height x in centimetres, and y = 1 for a Y chromosome.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math/random.hpp"
#include "core/probability/densities.hpp"

namespace posterior {

struct Person {
  double x = 0;
  int y = 0;
};
using People = std::span<const Person>;

/// Half of the population is of each kind.
inline constexpr Normal kHeightWithoutY{162, 7};
inline constexpr Normal kHeightWithY{176, 7};

enum class Sampling : std::uint8_t {
  population,  ///< independent, and from the population
  tall_town,   ///< independent, but from a place where all are taller
  families,    ///< from the population, but in groups who are much alike
};
inline constexpr double kTownsExtraHeight = 8;
inline constexpr int kFamilySize = 5;

/// A larger sample begins with the smaller one.
std::vector<Person> sample_people(int count, Sampling sampling, Random random);

/// Σ ln N(x | μ, σ²) over the heights.
double log_likelihood(const Normal& normal, People people);
/// The μ and σ that maximise it: the mean, and the spread with divisor N.
Normal most_likely_normal(People people);

}  // namespace posterior
