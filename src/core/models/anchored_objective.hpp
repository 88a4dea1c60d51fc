#pragma once

#include <optional>

#include "core/kernels/rounded_table.hpp"
#include "core/models/linear_objective.hpp"

namespace posterior {

/// A quick estimate of two-class logistic regression's objective on a large table. It is exact at
/// an anchor w₀, and a rounded table X̃ gives only what has changed since:
///   h = X w₀ + X̃ (w − w₀)    and    ∇ = Xᵀr₀ + X̃ᵀ(r − r₀),    with r = σ(h) − y.
/// So its error shrinks with the distance from the anchor.
class AnchoredObjective final : public Objective {
 public:
  /// `exact` is the objective of `train`. Both must outlive this.
  AnchoredObjective(const LinearObjective& exact, const Dataset& train)
      : exact_(exact), train_(train) {}

  /// Estimates begin once there is a rounded table and an anchor.
  Job<> round_table();
  /// Gives the exact value and gradient at w.
  Job<Evaluation> anchor_at(Vector w);
  void stop_estimating() { table_.reset(); }
  bool estimates() const { return table_.has_value(); }

  /// Takes all rows, in order.
  Job<Evaluation> evaluate(const Vector& w, Rows rows) const override;

  Index weight_count() const override { return exact_.weight_count(); }
  int row_count() const override { return exact_.row_count(); }
  Job<Matrix> hessian(const Vector& w) const override { return exact_.hessian(w); }
  L1Penalty l1() const override { return exact_.l1(); }
  Vector precondition(const Vector& v) const override { return exact_.precondition(v); }

 private:
  const LinearObjective& exact_;
  const Dataset& train_;
  std::optional<fast::RoundedTable> table_;
  /// w₀, and there each row's h, its r, and the gradient of the summed loss.
  Vector anchor_;
  Vector scores_;
  Vector slopes_;
  Vector gradient_;
};

}  // namespace posterior
