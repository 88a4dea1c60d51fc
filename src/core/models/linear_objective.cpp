#include "core/models/linear_objective.hpp"

namespace posterior {
namespace {

/// Rows times weights. Ending a slice after less work would cost more than the work.
constexpr Index kWorthASlice = 2000;

std::span<double> row_of(Matrix& M, Index n) {
  return {&M(n, 0), static_cast<std::size_t>(M.cols())};
}

}  // namespace

LinearObjective::LinearObjective(const Dataset& train, LinearCost cost)
    : train_(train),
      cost_(cost),
      D_(train.x.columns()),
      K_(score_count(cost.loss, train.class_count())),
      mean_(train.x.sum(all_rows(train.size())) / train.size()) {}

Job<Evaluation> LinearObjective::evaluate(const Vector& w, Rows rows) const {
  const Eigen::Map<const Matrix> W(w.data(), D_, K_);
  const double share = (cost_.summed ? train_.size() : 1) / static_cast<double>(rows.size());

  // The penalty. The L1 part has no gradient at 0, so optimizers deal with it themselves.
  Evaluation L;
  if (cost_.l2 > 0) L.value += cost_.l2 / 2 * W.squaredNorm();
  if (cost_.l1 > 0) L.value += cost_.l1 * W.lpNorm<1>();
  L.gradient = cost_.l2 * w;
  L.gradient.tail(K_).setZero();

  // The mean loss. By the chain rule its gradient is (1/N) Σₙ xₙ ∂ℓ/∂hₙ.
  for (const Block& block : blocks_of(rows)) {
    const Batch X(train_.x, block.rows);
    Matrix H = X.times(W);
    Matrix slopes(H.rows(), K_);
    for (Index n = 0; n < H.rows(); ++n) {
      for (Index k = 0; k < K_; ++k) H(n, k) += w(D_ * K_ + k);
      L.value += share * loss_and_slope(cost_.loss, row_of(H, n), train_.y[block.rows[n]],
                                        row_of(slopes, n), rounding_);
      for (Index k = 0; k < K_; ++k) L.gradient(D_ * K_ + k) += slopes(n, k) *= share;
    }
    Eigen::Map<Matrix>(L.gradient.data(), D_, K_) += X.transposed_times(slopes);
    if (H.rows() * w.size() > kWorthASlice) co_yield block.fraction_done;
  }
  co_return L;
}

// For each pair of scores (i, j), the block (1/N) Σₙ xₙ xₙᵀ ∂²ℓ/∂hᵢ∂hⱼ, with a 1 appended to x.
Job<Matrix> LinearObjective::hessian(const Vector& w) const {
  const double share = cost_.summed ? 1 : 1.0 / train_.size();
  Matrix hessian = Matrix::Zero(w.size(), w.size());
  hessian.diagonal().head(D_ * K_).setConstant(cost_.l2);

  const std::vector<int> rows = all_rows(train_.size());
  for (const Block& block :
       blocks_of(rows, std::clamp<std::size_t>(20'000'000 / hessian.size(), 8, kBlockRows))) {
    Matrix X = Matrix::Ones(std::ssize(block.rows), D_ + 1);
    X.leftCols(D_) = train_.x.dense(block.rows);
    Matrix H = X * Eigen::Map<const Matrix>(w.data(), D_ + 1, K_);
    Matrix slopes(H.rows(), K_);
    for (Index n = 0; n < H.rows(); ++n) {
      loss_and_slope(cost_.loss, row_of(H, n), train_.y[block.rows[n]], row_of(slopes, n),
                     rounding_);
    }
    for (int i = 0; i < K_; ++i) {
      for (int j = 0; j <= i; ++j) {
        Matrix weighted = X;
        for (Index n = 0; n < H.rows(); ++n) {
          weighted.row(n) *=
              share * loss_curvature(cost_.loss, row_of(H, n), train_.y[block.rows[n]],
                                     row_of(slopes, n), i, j, rounding_);
        }
        const Matrix part = X.transpose() * weighted;
        hessian(Eigen::seqN(i, D_ + 1, K_), Eigen::seqN(j, D_ + 1, K_)) += part;
        if (i != j) hessian(Eigen::seqN(j, D_ + 1, K_), Eigen::seqN(i, D_ + 1, K_)) += part;
      }
    }
    co_yield block.fraction_done;
  }
  co_return hessian;
}

// Pixels are never negative, so raising all of a class's weights does much the same as raising its
// intercept, and the objective is a narrow valley. Stepping as if x had mean 0 opens it up.
Vector LinearObjective::precondition(const Vector& v) const {
  Vector u = v;
  Eigen::Map<Matrix> U(u.data(), D_ + 1, K_);
  U.topRows(D_) -= mean_.transpose() * U.row(D_);
  const RowVector shift = mean_ * U.topRows(D_);
  U.row(D_) -= shift;
  return u;
}

// Packed images are scored in floats.
double LinearObjective::resolution() const {
  return train_.x.bits() != nullptr ? 1e-8 : Objective::resolution();
}

LinearScores LinearObjective::unpack(const Vector& w) const {
  return {Eigen::Map<const Matrix>(w.data(), D_, K_), w.tail(K_).transpose()};
}

}  // namespace posterior
