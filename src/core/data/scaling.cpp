#include "core/data/scaling.hpp"

#include <cmath>

namespace posterior {

std::vector<int> Moments::varying() const {
  std::vector<int> columns;
  for (int d = 0; d < variance.size(); ++d) {
    if (variance(d) > 0) columns.push_back(d);
  }
  return columns;
}

RunningMoments::RunningMoments(Index columns)
    : count_(RowVector::Zero(columns)), mean_(count_), squares_(count_) {}

// Welford's updates. E[x²] − E[x]² would cancel to nothing for values near 1e9.
void RunningMoments::add(const RowView& x) {
  for (Index d = 0; d < x.size(); ++d) {
    if (std::isnan(x(d))) continue;
    const double surprise = x(d) - mean_(d);
    mean_(d) += surprise / ++count_(d);
    squares_(d) += surprise * (x(d) - mean_(d));
  }
}

Moments RunningMoments::moments() const {
  return {count_, mean_, squares_.array() / count_.array().max(1)};
}

Job<Moments> find_moments(const Features& x, Rows rows) {
  if (x.unscaled_bits() != nullptr && !rows.empty()) {
    const RowVector count = RowVector::Constant(x.columns(), static_cast<double>(rows.size()));
    const RowVector p = fast::count(*x.unscaled_bits(), rows).cwiseQuotient(count);
    const RowVector zero = x.scaled_bit(0);
    const RowVector step = x.scaled_bit(1) - zero;
    co_return Moments{count, zero + p.cwiseProduct(step),
                      p.array() * (1 - p.array()) * step.array().square()};
  }
  RunningMoments running(x.columns());
  for (const Block& block : blocks_of(rows, x.rows_per_slice())) {
    const Matrix X = x.dense(block.rows);
    for (Index n = 0; n < X.rows(); ++n) running.add(X.row(n));
    if (block.fraction_done < 1) co_yield block.fraction_done;
  }
  co_return running.moments();
}

Job<Matrix> find_extremes(const Features& x) {
  const std::vector<int> rows = all_rows(x.rows());
  Matrix range = Matrix::Constant(2, x.columns(), std::nan(""));
  if (x.bits() != nullptr && !rows.empty()) {
    const RowVector share = x.sum(rows) / x.rows();
    range.row(0) = share.array().floor();
    range.row(1) = share.array().ceil();
    co_return range;
  }
  for (const Block& block : blocks_of(rows, x.rows_per_slice())) {
    const Matrix X = x.dense(block.rows);
    for (Index n = 0; n < X.rows(); ++n) {
      for (Index d = 0; d < X.cols(); ++d) {
        range(0, d) = std::fmin(range(0, d), X(n, d));
        range(1, d) = std::fmax(range(1, d), X(n, d));
      }
    }
    co_yield block.fraction_done;
  }
  co_return range;
}

Moments moments_of(const Features& x, Rows rows) { return find_moments(x, rows).finish(); }

}  // namespace posterior
