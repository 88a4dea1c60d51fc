#include "core/optim/orthant.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace posterior {

Orthant::Orthant(const Vector& w, const Vector& gradient, L1Penalty l1)
    : slope(gradient), w_(w), penalised_(l1.strength > 0 ? l1.count : 0) {
  for (Index i = 0; i < penalised_; ++i) {
    slope(i) += w(i) != 0 ? std::copysign(l1.strength, w(i))
                          : -std::clamp(gradient(i), -l1.strength, l1.strength);
  }
}

bool Orthant::allows(Index i, double direction) const {
  return i >= penalised_ || w_(i) != 0 || direction * slope(i) < 0;
}

Vector Orthant::allowed_part(Vector direction) const {
  for (Index i = 0; i < penalised_; ++i) {
    if (!allows(i, direction(i))) direction(i) = 0;
  }
  return direction;
}

double Orthant::first_stop(const Vector& direction) const {
  double t = std::numeric_limits<double>::infinity();
  for (Index i = 0; i < penalised_; ++i) {
    if (w_(i) * direction(i) < 0) t = std::min(t, -w_(i) / direction(i));
  }
  return t;
}

Vector Orthant::advance(const Vector& direction, double t) const {
  Vector w = w_ + t * direction;
  for (Index i = 0; i < penalised_; ++i) {
    if (w_(i) * direction(i) < 0 && -w_(i) / direction(i) <= t) w(i) = 0;
  }
  return w;
}

}  // namespace posterior
