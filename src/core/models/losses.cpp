#include "core/models/losses.hpp"

#include <algorithm>

#include "core/math/log_space.hpp"

namespace posterior {
namespace {

/// The notes' y = ±1 for score k.
double sign_of(int y, std::size_t k, std::size_t scores) {
  return y == (scores == 1 ? 1 : static_cast<int>(k)) ? 1 : -1;
}

/// ℓ = −ln p_y with pₖ = exp(hₖ) / Σⱼ exp(hⱼ), and ∂ℓ/∂hₖ = pₖ − [k = y].
double softmax_loss(std::span<const double> h, int y, std::span<double> slope) {
  const double largest = std::ranges::max(h);
  double sum = 0;
  for (std::size_t k = 0; k < h.size(); ++k)
    sum += slope[k] = h[k] == largest ? 1 : std::exp(h[k] - largest);
  for (double& p : slope) p *= 1 / sum;
  slope[y] -= 1;
  return std::log(sum) + (largest - h[y]);
}

/// ℓ = ln(1 + e⁻ᵐ), ℓ′ = −σ(−m) and ℓ″ = σ(m) σ(−m), from one exponential that cannot overflow.
MarginLoss logistic_loss(double m) {
  const double e = std::exp(-std::abs(m));
  return {std::max(-m, 0.0) + std::log1p(e), -(m > 0 ? e : 1) / (1 + e), e / ((1 + e) * (1 + e))};
}

}  // namespace

int score_count(Loss loss, int classes) {
  return classes == 2 && loss != Loss::softmax ? 1 : classes;
}

MarginLoss margin_loss(Loss loss, double m, double rounding) {
  // max(0, −m): only mistakes count, and a score of 0 is one.
  if (loss == Loss::perceptron) return m <= 0 ? MarginLoss{-m, -1, 0} : MarginLoss{};
  if (loss != Loss::hinge) return logistic_loss(m);
  // max(0, 1 − m): so do right answers within the margin.
  if (rounding == 0) return m < 1 ? MarginLoss{1 - m, -1, 0} : MarginLoss{};
  const MarginLoss soft = logistic_loss((m - 1) / rounding);
  return {soft.value * rounding, soft.slope, soft.curvature / rounding};
}

double loss_and_slope(Loss loss, std::span<const double> h, int y, std::span<double> slope,
                      double rounding) {
  if (loss == Loss::softmax) return softmax_loss(h, y, slope);
  double total = 0;
  for (std::size_t k = 0; k < h.size(); ++k) {
    const double sign = sign_of(y, k, h.size());
    const MarginLoss at_margin = margin_loss(loss, sign * h[k], rounding);
    total += at_margin.value;
    slope[k] = sign * at_margin.slope;
  }
  return total;
}

double loss_curvature(Loss loss, std::span<const double> h, int y, std::span<const double> slope,
                      int i, int j, double rounding) {
  if (loss != Loss::softmax)
    return i == j ? margin_loss(loss, sign_of(y, i, h.size()) * h[i], rounding).curvature : 0;
  // pᵢ ([i = j] − pⱼ)
  const auto p = [&](int k) { return slope[k] + (k == y ? 1 : 0); };
  return p(i) * ((i == j ? 1 : 0) - p(j));
}

}  // namespace posterior
