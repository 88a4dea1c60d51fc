#pragma once

#include "core/optim/objective.hpp"

namespace posterior {

/// |w| is smooth as long as no weight changes sign. So under an L1 penalty a solver takes each step
/// within one pattern of signs, and a weight that would cross 0 stops there. Without the penalty
/// this is just the gradient, and restricts nothing.
struct Orthant {
  Orthant(const Vector& w, const Vector& gradient, L1Penalty l1);

  /// The gradient with the penalty's share. It is 0 where the penalty holds a weight at 0.
  Vector slope;

  /// Whether weight i may set off in this direction.
  bool allows(Index i, double direction) const;
  Vector allowed_part(Vector direction) const;
  /// The first t at which a weight of w + t·direction reaches 0.
  double first_stop(const Vector& direction) const;
  /// w + t·direction, with weights stopped at 0.
  Vector advance(const Vector& direction, double t) const;

 private:
  Vector w_;
  Index penalised_;
};

}  // namespace posterior
