#include "core/models/anchored_objective.hpp"

#include <limits>
#include <span>
#include <vector>

#include "core/kernels/dense.hpp"

namespace posterior {
namespace {

/// Scores are worked out exactly if rounding could move them by more, as it does beside an outlier.
constexpr double kMostScoreError = 0.1;

}  // namespace

Job<> AnchoredObjective::round_table() {
  const Features& x = train_.x;
  const std::vector<int> rows = all_rows(x.rows());
  const std::vector<Block> blocks = blocks_of(rows, x.rows_per_slice());
  RowVector lowest = RowVector::Constant(x.columns(), std::numeric_limits<double>::infinity());
  RowVector highest = -lowest;
  for (const Block& block : blocks) {
    const Batch batch(x, block.rows);
    const MatrixView X = batch.numbers();
    for (Index n = 0; n < X.rows(); ++n) {
      lowest = lowest.cwiseMin(X.row(n));
      highest = highest.cwiseMax(X.row(n));
    }
    co_yield 0;
  }
  table_.emplace(x.rows(), lowest, highest);
  for (const Block& block : blocks) {
    table_->append(Batch(x, block.rows).numbers());
    co_yield 0;
  }
  co_return {};
}

Job<Evaluation> AnchoredObjective::anchor_at(Vector w) {
  const Index D = train_.x.columns();
  const std::vector<int> rows = all_rows(train_.size());
  scores_.resize(train_.size());
  slopes_.resize(train_.size());
  gradient_ = Vector::Zero(D + 1);
  double loss = 0;
  for (const Block& block : blocks_of(rows, exact_.rows_per_block())) {
    const Batch X(train_.x, block.rows);
    Matrix H = X.times(Eigen::Map<const Matrix>(w.data(), D, 1)).array() + w(D);
    scores_.segment(block.rows[0], H.rows()) = H;
    loss += fast::logistic_slopes(std::span(H.data(), H.size()), train_.labels(block.rows));
    slopes_.segment(block.rows[0], H.rows()) = H;
    gradient_.head(D) += X.transposed_times(H);
    gradient_(D) += H.sum();
    co_yield block.fraction_done;
  }
  anchor_ = std::move(w);
  Evaluation L = exact_.penalty(anchor_);
  L.value += exact_.share_of(rows) * loss;
  L.gradient += exact_.share_of(rows) * gradient_;
  co_return L;
}

// The value that has this gradient is Σₙ [ℓ(hₙ) − r₀ₙ (hₙ − h₀ₙ)] + (Xᵀr₀)·(w − w₀).
Job<Evaluation> AnchoredObjective::evaluate(const Vector& w, Rows rows) const {
  const Index D = train_.x.columns();
  const Vector move = w.head(D) - anchor_.head(D);
  const double shift = w(D) - anchor_(D);
  if (!table_ || !(table_->score_error(move) < kMostScoreError))
    co_return co_await exact_.evaluate(w, rows);

  double loss = 0;
  double correction = gradient_.dot(w - anchor_);
  Vector gradient = gradient_;
  const fast::RoundedTable::Respond to_change_in_slopes = [&](Index first, std::span<double> some) {
    Eigen::Map<Vector> h(some.data(), std::ssize(some));
    const auto slopes = slopes_.segment(first, h.size());
    h.array() += shift;
    correction -= slopes.dot(h);
    h += scores_.segment(first, h.size());
    loss += fast::logistic_slopes(some, std::span(train_.y).subspan(first, some.size()));
    h -= slopes;
    gradient(D) += h.sum();
  };
  for (const Block& block : blocks_of(rows, 16 * train_.x.rows_per_slice())) {
    gradient.head(D) +=
        table_->pass(move, block.rows[0], std::ssize(block.rows), to_change_in_slopes);
    co_yield block.fraction_done;
  }
  Evaluation L = exact_.penalty(w);
  L.value += exact_.share_of(rows) * (loss + correction);
  L.gradient += exact_.share_of(rows) * gradient;
  co_return L;
}

}  // namespace posterior
