#include "core/data/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace posterior {

std::size_t rows_for(std::size_t per_row) {
  return std::clamp<std::size_t>(25'000'000 / (per_row + 1), 4, kBlockRows);
}

Matrix offsets(const MatrixView& X, const RowView& mean, const std::vector<int>& columns) {
  return (X.rowwise() - mean)(Eigen::placeholders::all, columns);
}

namespace {

/// Σ w x xᵀ − (Σ w) μ μᵀ. The difference is safe here, as bits are never large.
Job<Matrix> scatter_of_bits(const BitMatrix& X, Rows rows, std::span<const double> weights,
                            const RowVector& mean, const std::vector<int>& columns) {
  Matrix C = Matrix::Zero(X.columns(), X.columns());
  for (const Block& block : blocks_of(rows, rows_for(C.size() / 16))) {
    fast::add_pairs(fast::InkList(X, block.rows), weights.subspan(block.rows.data() - rows.data()),
                    C);
    co_yield block.fraction_done;
  }
  const double n = std::accumulate(weights.begin(), weights.end(), 0.0);
  Matrix S(std::ssize(columns), std::ssize(columns));
  for (Index i = 0; i < S.rows(); ++i) {
    for (Index j = 0; j <= i; ++j) {
      S(i, j) = S(j, i) = C(columns[i], columns[j]) - n * mean(columns[i]) * mean(columns[j]);
    }
  }
  co_return S;
}

}  // namespace

Job<Matrix> scatter(const Features& x, Rows rows, std::vector<double> weights, RowVector mean,
                    const std::vector<int>& columns) {
  if (const BitMatrix* bits = x.bits()) {
    Matrix S = co_await scatter_of_bits(*bits, rows, weights, mean, columns).worth(1);
    co_return S;
  }
  Matrix S = Matrix::Zero(std::ssize(columns), std::ssize(columns));
  std::size_t next = 0;
  for (const Block& block : blocks_of(rows, rows_for(S.size()))) {
    Matrix V = offsets(x.dense(block.rows), mean, columns);
    for (auto v : V.rowwise()) v *= std::sqrt(weights[next++]);
    S.noalias() += V.transpose() * V;
    co_yield block.fraction_done;
  }
  co_return S;
}

}  // namespace posterior
