#pragma once

#include "core/math/matrix.hpp"

namespace posterior {

/// ŷ(x) = Σⱼ wⱼ uʲ, with u = x / reach so that the powers stay near 1.
struct PolynomialCurve {
  Vector w;
  double reach = 1;

  double operator()(double x) const;
};

/// Minimises (1/N) Σₙ (yₙ − ŷ(xₙ))² + ridge × Σ_{j>0} wⱼ². If too few points leave the weights
/// open, it takes the smallest.
PolynomialCurve fit_polynomial(const Vector& x, const Vector& y, int degree, double ridge,
                               double reach);

}  // namespace posterior
