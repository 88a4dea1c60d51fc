#include "core/models/linear_objective.hpp"

#include <algorithm>
#include <ranges>

#include "core/kernels/dense.hpp"
#include "core/models/block_preconditioner.hpp"
#include "core/models/table_preconditioner.hpp"

namespace posterior {
namespace {

/// Rows times weights. Ending a slice after less work would cost more than the work.
constexpr Index kWorkPerPause = 2000;
/// Of X and of its scores together.
constexpr Index kCellsInCache = 1 << 15;
/// With fewer rows, starting a product of matrices would cost more than the cache saves.
constexpr Index kFewestBlockRows = 128;

std::span<double> row_of(Matrix& M, Index n) {
  return {&M(n, 0), static_cast<std::size_t>(M.cols())};
}

/// The second derivatives by the weights of score i and those of score j.
struct HessianBlock {
  int i;
  int j;
  Matrix sum;
};

RowVector mean_of(const Features& x, Rows rows) {
  return x.sum(rows) / static_cast<double>(rows.size());
}

}  // namespace

LinearObjective::LinearObjective(const Dataset& train, LinearCost cost)
    : train_(train),
      cost_(cost),
      D_(train.x.columns()),
      K_(score_count(cost.loss, train.class_count())) {}

double LinearObjective::to_slopes(Matrix& H, Rows rows) const {
  const std::vector<int> y = train_.labels(rows);
  double total = 0;
  if (cost_.loss == Loss::softmax) {
    total = fast::softmax(H, y).sum();
    for (Index n = 0; n < H.rows(); ++n) H(n, y[n]) -= 1;
    return total;
  }
  if (cost_.loss == Loss::logistic && K_ == 1)
    return fast::logistic_slopes(std::span(H.data(), H.size()), y);
  Matrix slopes(H.rows(), K_);
  for (Index n = 0; n < H.rows(); ++n)
    total += loss_and_slope(cost_.loss, row_of(H, n), y[n], row_of(slopes, n), smoothing_);
  H.swap(slopes);
  return total;
}

// By the chain rule, the gradient of Σₙ ℓ is Σₙ xₙ ∂ℓ/∂hₙ. For logistic regression that is
// Σₙ (σ(hₙ) − yₙ) xₙ.
void LinearObjective::add_loss(const Batch& X, Rows rows, const Vector& w, double share,
                               Evaluation& L) const {
  const Eigen::Map<const Matrix> W(w.data(), D_ + 1, K_);
  if (cost_.loss == Loss::softmax && X.patterns() != nullptr && K_ <= fast::kMostSoftmaxClasses) {
    L.value += share * fast::add_softmax_gradient(*X.patterns(), W, train_.labels(rows), share,
                                                  std::span(L.gradient.data(), w.size()));
    return;
  }
  Matrix H = X.times(W.topRows(D_));
  H.rowwise() += W.row(D_);
  L.value += share * to_slopes(H, rows);
  Eigen::Map<Matrix> G(L.gradient.data(), D_ + 1, K_);
  G.topRows(D_) += share * X.transposed_times(H);
  G.row(D_) += share * H.colwise().sum();
}

double LinearObjective::share_of(Rows rows) const {
  return (cost_.summed ? train_.size() : 1) / static_cast<double>(rows.size());
}

std::size_t LinearObjective::rows_per_block() const {
  const std::size_t slice = train_.x.rows_per_slice();
  if (train_.x.bits() != nullptr) return slice;
  const Index multiple = std::max<Index>(kCellsInCache / (D_ + K_) / kFewestBlockRows, 1);
  return std::min<std::size_t>(slice, multiple * kFewestBlockRows);
}

// The L1 part has no gradient at 0, so optimizers deal with it themselves.
Evaluation LinearObjective::penalty(const Vector& w) const {
  const Eigen::Map<const Matrix> W(w.data(), D_, K_);
  Evaluation L;
  if (cost_.l1 > 0) L.value += cost_.l1 * W.lpNorm<1>();
  L.gradient.setZero(w.size());
  if (penalised_through_.size() > 0) {
    const Matrix TW = penalised_through_ * W;
    const Matrix slope = penalised_through_.transpose() * TW;
    L.value += cost_.l2 / 2 * TW.squaredNorm();
    Eigen::Map<Matrix>(L.gradient.data(), D_, K_) = cost_.l2 * slope;
  } else if (cost_.l2 > 0) {
    L.value += cost_.l2 / 2 * W.squaredNorm();
    L.gradient.head(W.size()) = cost_.l2 * w.head(W.size());
  }
  return L;
}

Job<Evaluation> LinearObjective::evaluate(const Vector& w, Rows rows) const {
  Evaluation L = penalty(w);
  const double share = share_of(rows);
  const std::vector<Block> blocks = blocks_of(rows, rows_per_block());
  const bool keep = keeps_batches_ && std::ranges::equal(rows, std::views::iota(0, train_.size()));
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const Rows some = blocks[i].rows;
    if (keep && i == batches_.size()) batches_.push_back(Batch::for_training(train_.x, some));
    if (keep) {
      add_loss(batches_[i], some, w, share, L);
    } else {
      add_loss(Batch::for_training(train_.x, some), some, w, share, L);
    }
    if (std::ssize(some) * w.size() > kWorkPerPause) co_yield blocks[i].fraction_done;
  }
  co_return L;
}

Job<double> LinearObjective::value(const Vector& w) const {
  const LinearScores h = unpack(w);
  const std::vector<int> rows = all_rows(train_.size());
  double total = penalty(w).value;
  for (const Block& block : blocks_of(rows, rows_per_block())) {
    Matrix H = h(train_.x, block.rows);
    total += share_of(rows) * to_slopes(H, block.rows);
    if (std::ssize(block.rows) * w.size() > kWorkPerPause) co_yield block.fraction_done;
  }
  co_return total;
}

// For each pair of scores (i, j), the block (1/N) Σₙ xₙ xₙᵀ ∂²ℓ/∂hᵢ∂hⱼ, with a 1 appended to x.
Job<Matrix> LinearObjective::hessian(const Vector& w) const {
  const double share = cost_.summed ? 1 : 1.0 / train_.size();
  Matrix hessian = Matrix::Zero(w.size(), w.size());
  hessian.diagonal().head(D_ * K_).setConstant(cost_.l2);
  for (Index k = 0; k < K_ && penalty_curvature_.size() > 0; ++k)
    hessian(Eigen::seqN(k, D_, K_), Eigen::seqN(k, D_, K_)) = cost_.l2 * penalty_curvature_;

  // Only softmax ties one score to another.
  std::vector<HessianBlock> parts;
  for (int i = 0; i < K_; ++i) {
    for (int j = cost_.loss == Loss::softmax ? 0 : i; j <= i; ++j)
      parts.push_back({i, j, Matrix::Zero(D_ + 1, D_ + 1)});
  }
  const std::vector<int> rows = all_rows(train_.size());
  const std::size_t slice = std::clamp<std::size_t>(80'000'000 / hessian.size(), 8, 512);
  for (const Block& block : blocks_of(rows, slice)) {
    Matrix X = Matrix::Ones(std::ssize(block.rows), D_ + 1);
    X.leftCols(D_) = train_.x.dense(block.rows);
    Matrix H = fast::product(X, Eigen::Map<const Matrix>(w.data(), D_ + 1, K_));
    Matrix slopes(H.rows(), K_);
    for (Index n = 0; n < H.rows() && cost_.loss == Loss::softmax; ++n)
      loss_and_slope(cost_.loss, row_of(H, n), train_.y[block.rows[n]], row_of(slopes, n));
    Matrix weighted(X.rows(), X.cols());
    for (auto& [i, j, sum] : parts) {
      for (Index n = 0; n < H.rows(); ++n) {
        weighted.row(n) =
            X.row(n) * (share * loss_curvature(cost_.loss, row_of(H, n), train_.y[block.rows[n]],
                                               row_of(slopes, n), i, j, smoothing_));
      }
      fast::add_lower_product(X, weighted, sum);
    }
    co_yield block.fraction_done;
  }
  for (auto& [i, j, sum] : parts) {
    fast::mirror_lower(sum);
    hessian(Eigen::seqN(i, D_ + 1, K_), Eigen::seqN(j, D_ + 1, K_)) += sum;
    if (i != j) hessian(Eigen::seqN(j, D_ + 1, K_), Eigen::seqN(i, D_ + 1, K_)) += sum;
  }
  co_return hessian;
}

void LinearObjective::penalise_through(const Matrix& T) {
  if (cost_.l2 == 0) return;
  penalised_through_ = T;
  penalty_curvature_ = T.transpose() * T;
}

bool LinearObjective::can_update_preconditioner() const {
  if (!is_likelihood(cost_.loss) || cost_.l1 > 0) return false;
  if (train_.x.bits() != nullptr) return cost_.l2 > 0 && K_ <= BlockPreconditioner::kMostScores;
  // With few rows and no penalty, many weights fit equally well, and plain steps find small ones.
  return D_ <= TablePreconditioner::kMostColumns && (cost_.l2 > 0 || train_.size() > 4 * D_);
}

Job<> LinearObjective::update_preconditioner(const Vector& w, int most_rows) {
  const LinearScores h = unpack(w);
  const std::vector<int> rows = spread_rows(train_.size(), most_rows);
  // For either likelihood, ∂²ℓ/∂h² = p (1 − p), and |∂ℓ/∂h| is p or 1 − p.
  Matrix curvatures(std::ssize(rows), K_);
  for (const Block& block : blocks_of(rows, rows_per_block())) {
    Matrix H = h(train_.x, block.rows);
    to_slopes(H, block.rows);
    curvatures.middleRows(block.rows.data() - rows.data(), H.rows()) =
        H.array().abs() * (1 - H.array().abs());
    co_yield 0;
  }
  curvatures *= share_of(rows);
  if (train_.x.bits() == nullptr) {
    TablePreconditioner block = co_await TablePreconditioner::from(
        train_.x, rows, curvatures, cost_.l2, cost_.loss == Loss::softmax);
    table_preconditioner_ = std::make_shared<TablePreconditioner>(std::move(block));
    co_return {};
  }
  preconditioner_.reset();
  BlockPreconditioner blocks =
      co_await BlockPreconditioner::from(*train_.x.bits(), rows, curvatures, cost_.l2);
  preconditioner_ = std::make_shared<BlockPreconditioner>(std::move(blocks));
  co_return {};
}

// Pixels are never negative, so raising all of a class's weights does much the same as raising its
// intercept, and the objective is a narrow valley. Stepping as if x had mean 0 opens it up.
Vector LinearObjective::precondition(const Vector& v) const {
  Vector u = v;
  Eigen::Map<Matrix> U(u.data(), D_ + 1, K_);
  if (preconditioner_ || table_preconditioner_) {
    U = preconditioner_ ? preconditioner_->solve(U) : table_preconditioner_->solve(U);
    return u;
  }
  if (mean_.size() == 0) mean_ = mean_of(train_.x, spread_rows(train_.size(), kRowsForMean));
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
