// Continuous distributions. Each has a density f, and the area F under it up to x.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <variant>

namespace posterior {

struct Normal {
  double mu = 0;
  double sigma = 1;

  double log_f(double x) const {
    const double z = (x - mu) / sigma;
    return -z * z / 2 - std::log(sigma * std::sqrt(2 * std::numbers::pi));
  }
  double f(double x) const { return std::exp(log_f(x)); }
  double F(double x) const { return std::erfc((mu - x) / (sigma * std::numbers::sqrt2)) / 2; }
};

struct Uniform {
  double low = 0;
  double high = 1;

  double f(double x) const { return x >= low && x <= high ? 1 / (high - low) : 0; }
  double F(double x) const { return std::clamp((x - low) / (high - low), 0.0, 1.0); }
};

struct Exponential {
  double mean = 1;

  double f(double x) const { return x >= 0 ? std::exp(-x / mean) / mean : 0; }
  double F(double x) const { return x >= 0 ? -std::expm1(-x / mean) : 0; }
};

/// An even mixture.
struct TwoHumps {
  Normal left;
  Normal right;

  double f(double x) const { return (left.f(x) + right.f(x)) / 2; }
  double F(double x) const { return (left.F(x) + right.F(x)) / 2; }
};

struct Density {
  std::variant<Normal, Uniform, Exponential, TwoHumps> shape;

  double f(double x) const {
    return std::visit([x](const auto& it) { return it.f(x); }, shape);
  }
  double F(double x) const {
    return std::visit([x](const auto& it) { return it.F(x); }, shape);
  }
  /// P(a ≤ X ≤ b) = ∫ f(x) dx from a to b
  double area(double a, double b) const { return F(b) - F(a); }
};

}  // namespace posterior
