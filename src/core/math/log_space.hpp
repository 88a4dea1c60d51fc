#pragma once

#include <cmath>
#include <limits>

#include "core/math/matrix.hpp"

namespace posterior {

/// ln 0, the score of a class that is ruled out.
inline constexpr double kImpossible = -std::numeric_limits<double>::infinity();

/// σ(h) = 1 / (1 + e⁻ʰ)
inline double sigmoid(double h) { return 1 / (1 + std::exp(-h)); }

/// ln(1 + eʰ), arranged so that eʰ cannot overflow.
inline double softplus(double h) { return std::fmax(h, 0) + std::log1p(std::exp(-std::abs(h))); }

/// ln Σₖ exp(sₖ). Taking out the largest score first keeps every exponent at or below 0.
inline double log_sum_exp(const RowView& scores) {
  const double largest = scores.maxCoeff();
  if (largest == kImpossible) return kImpossible;
  double sum = 0;
  for (const double score : scores) sum += std::exp(score - largest);
  return largest + std::log(sum);
}

}  // namespace posterior
