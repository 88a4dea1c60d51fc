#pragma once

#include <cmath>
#include <optional>

namespace posterior {

/// n ln p, where no trials count for nothing even if p is 0.
inline double log_power(double p, double n) { return n == 0 ? 0 : n * std::log(p); }

/// A belief about a coin's chance θ of heads, with a and b at least 1.
struct Beta {
  double a = 1;
  double b = 1;

  /// p(θ) = θᵃ⁻¹ (1 − θ)ᵇ⁻¹ / B(a, b)
  double density(double theta) const {
    const double log_B = std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
    return std::exp(log_power(theta, a - 1) + log_power(1 - theta, b - 1) - log_B);
  }
  double mean() const { return a / (a + b); }
  /// Its peak. A flat one has none.
  std::optional<double> mode() const {
    return a + b > 2 ? std::optional((a - 1) / (a + b - 2)) : std::nullopt;
  }
};

struct Flips {
  int heads = 0;
  int tails = 0;

  /// ln P(D | θ) = ln θʰ (1 − θ)ᵗ
  double log_likelihood(double theta) const {
    return log_power(theta, heads) + log_power(1 - theta, tails);
  }
  /// Multiplying by the likelihood adds the flips to the exponents.
  Beta posterior(Beta prior) const { return {prior.a + heads, prior.b + tails}; }
  /// h / (h + t), which is also the posterior's peak under a flat prior.
  std::optional<double> mle() const { return posterior({}).mode(); }
};

}  // namespace posterior
