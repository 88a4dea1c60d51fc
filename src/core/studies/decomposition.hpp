#pragma once

#include <vector>
#include "core/math/matrix.hpp"

namespace posterior {

/// At one x, over training sets D and labels y = f(x) + ε:
///   E[(y − ŷ)²] = (E[ŷ] − f)² + Var[ŷ] + Var[ε]
///      error    =    bias²    + variance + noise
/// This gathers the prediction ŷ at some points, one training set at a time. The error is measured
/// on labels of its own, and not added up from the other three.
class Decomposition {
 public:
  explicit Decomposition(Index points)
      : mean_(Vector::Zero(points)),
        squares_(Vector::Zero(points)),
        errors_(Vector::Zero(points)) {}

  void add(const Vector& predictions, const Vector& labels) {
    // Welford's updates.
    const Vector surprise = predictions - mean_;
    mean_ += surprise / ++count_;
    squares_ += surprise.cwiseProduct(predictions - mean_);
    errors_ += (labels - predictions).cwiseAbs2();
  }

  // Each has an entry for every point, and needs at least one add().
  int count() const { return count_; }
  const Vector& mean() const { return mean_; }
  Vector bias_squared(const Vector& truth) const { return (mean_ - truth).cwiseAbs2(); }
  Vector variance() const { return squares_ / count_; }
  Vector error() const { return errors_ / count_; }

 private:
  int count_ = 0;
  Vector mean_;
  Vector squares_;
  Vector errors_;
};

}  // namespace posterior
