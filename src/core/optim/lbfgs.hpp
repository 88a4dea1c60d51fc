#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/optim/optimizer.hpp"

namespace posterior {

/// Limited-memory BFGS: Newton's step −H⁻¹∇L, with H⁻¹ pieced together from how the gradient
/// changed over the last few steps. It needs no learning rate.
class Lbfgs final : public Optimizer {
 public:
  Lbfgs(const Objective& objective, Vector start);

  Job<Status> step() override;

  /// The objective at the present weights, after a step or a correction.
  double value() const { return at_w_->value; }
  /// Takes a better evaluation at the present weights, and keeps what it knows of the curvature.
  void correct(Evaluation at_w) { at_w_ = std::move(at_w); }

 private:
  /// A step s, and the change y in the gradient that it caused: H s ≈ y.
  struct Secant {
    Vector s;
    Vector y;
    double s_dot_y;
  };

  Vector inverse_hessian_times(Vector q) const;
  void remember(Vector s, Vector y);

  std::vector<int> rows_;
  std::optional<Evaluation> at_w_;
  std::deque<Secant> memory_;
};

}  // namespace posterior
