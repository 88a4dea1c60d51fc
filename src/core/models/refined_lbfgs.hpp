#pragma once

#include <optional>

#include "core/models/anchored_objective.hpp"
#include "core/optim/lbfgs.hpp"

namespace posterior {

/// The fast twin of Lbfgs for two-class logistic regression on a wide table. It steps on an
/// AnchoredObjective, and moves the anchor each time it has gained a few digits. Only the exact
/// objective can say that it has converged.
class RefinedLbfgs final : public Optimizer {
 public:
  RefinedLbfgs(const LinearObjective& objective, const Dataset& train, const Vector& start)
      : Optimizer(objective, start), estimate_(objective, train), lbfgs_(estimate_, start) {}

  Job<Status> step() override;
  /// False once the estimates have done what they can.
  bool estimates() const { return estimate_.estimates(); }

 private:
  Job<> move_anchor();

  AnchoredObjective estimate_;
  Lbfgs lbfgs_;
  std::optional<double> value_at_anchor_;
};

}  // namespace posterior
