#pragma once

#include <memory>

#include "core/data/dataset.hpp"
#include "core/models/classifier.hpp"
#include "core/models/losses.hpp"
#include "core/optim/objective.hpp"

namespace posterior {

class BlockPreconditioner;
class TablePreconditioner;

struct LinearCost {
  Loss loss = Loss::softmax;
  double l2 = 0;
  double l1 = 0;
  /// Add the losses up, and do not divide by N.
  bool summed = false;
};

/// The mean of this many rows is accurate enough for centring.
inline constexpr int kRowsForMean = 4096;

/// L(W, b) = (1/N) Σₙ ℓ(Wᵀxₙ + b, yₙ) + (λ₂/2) ‖W‖² + λ₁ ‖W‖₁
///
/// With the mean, a learning rate means the same at every N, and λ₂ stands for a Gaussian prior of
/// variance 1/(Nλ₂) on each weight; λ₁ stands for a Laplace prior. The intercept is not penalised.
/// The optimizer's vector holds the rows of W, and then b.
class LinearObjective final : public Objective {
 public:
  LinearObjective(const Dataset& train, LinearCost cost);

  Index weight_count() const override { return (D_ + 1) * K_; }
  int row_count() const override { return train_.size(); }
  Job<Evaluation> evaluate(const Vector& w, Rows rows) const override;
  Job<Matrix> hessian(const Vector& w) const override;
  L1Penalty l1() const override { return {cost_.l1, D_ * K_}; }
  Vector precondition(const Vector& v) const override;
  double resolution() const override;

  /// evaluate() gives penalty(w), and adds each row's loss times share_of(rows).
  Evaluation penalty(const Vector& w) const;
  double share_of(Rows rows) const;
  /// So many rows and their scores are still in the cache when the gradient needs them.
  std::size_t rows_per_block() const;
  /// The value over all rows, without the cost of a gradient.
  Job<double> value(const Vector& w) const;

  LinearScores unpack(const Vector& w) const;
  /// Makes precondition() follow the curvature at w, which it estimates from some of the rows. It
  /// takes a likelihood with no L1 penalty, and mostly needs an L2 penalty.
  Job<> update_preconditioner(const Vector& w, int most_rows);
  bool can_update_preconditioner() const;
  /// Caches the sparse form of the images, for a solver that reads all of them at every step.
  void keep_batches() { keeps_batches_ = train_.x.bits() != nullptr; }
  /// For features that were multiplied by T: the L2 penalty is then on T W.
  void penalise_through(const Matrix& T);
  /// See margin_loss.
  void set_hinge_smoothing(double width) { smoothing_ = width; }

 private:
  void add_loss(const Batch& X, Rows rows, const Vector& w, double share, Evaluation& L) const;
  /// Turns the scores of `rows` into their slopes ∂ℓ/∂h, and gives the sum of their losses.
  double to_slopes(Matrix& H, Rows rows) const;

  const Dataset& train_;
  LinearCost cost_;
  double smoothing_ = 0;
  Index D_;
  Index K_;
  /// Found when precondition() first needs it.
  mutable RowVector mean_;
  /// TᵀT, and T itself. Empty if T is the identity.
  Matrix penalty_curvature_;
  Matrix penalised_through_;
  bool keeps_batches_ = false;
  mutable std::vector<Batch> batches_;
  std::shared_ptr<const BlockPreconditioner> preconditioner_;
  std::shared_ptr<const TablePreconditioner> table_preconditioner_;
};

}  // namespace posterior
