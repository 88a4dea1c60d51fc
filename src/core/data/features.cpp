#include "core/data/features.hpp"

#include <algorithm>

namespace posterior {
namespace {

/// Below so many entries, Eigen's blocked product spends longer on packing than on multiplying.
constexpr Index kSmall = 1000;

}  // namespace

int Features::rows() const {
  return std::visit([](const auto& X) { return static_cast<int>(X.rows()); }, values_);
}

int Features::columns() const {
  if (const BitMatrix* X = bits()) return X->columns();
  return static_cast<int>(std::get<Matrix>(values_).cols());
}

double Features::operator()(int n, int d) const {
  if (const BitMatrix* X = bits()) return (*X)(n, d) ? 1 : 0;
  return std::get<Matrix>(values_)(n, d);
}

RowVector Features::sum(Rows rows) const {
  if (const BitMatrix* X = bits()) return fast::count(*X, rows);
  return dense(rows).colwise().sum();
}

Matrix Features::dense(Rows rows) const {
  Matrix chosen(std::ssize(rows), columns());
  std::visit(
      [&](const auto& X) {
        for (Index i = 0; i < chosen.rows(); ++i) {
          for (int d = 0; d < chosen.cols(); ++d) chosen(i, d) = static_cast<double>(X(rows[i], d));
        }
      },
      values_);
  return chosen;
}

Features Features::subset(Rows rows) const {
  const BitMatrix* X = bits();
  if (X == nullptr) return Features(dense(rows));
  BitMatrix chosen(static_cast<int>(rows.size()), columns());
  for (int i = 0; i < chosen.rows(); ++i) std::ranges::copy(X->row(rows[i]), chosen.row(i).begin());
  return Features(std::move(chosen));
}

Batch::Batch(const Features& x, Rows rows) {
  if (const BitMatrix* bits = x.bits()) {
    values_.emplace<fast::InkList>(*bits, rows);
  } else {
    values_ = x.dense(rows);
  }
}

Matrix Batch::times(const MatrixView& W) const {
  if (const auto* X = std::get_if<fast::InkList>(&values_)) return fast::times(*X, W);
  const auto& X = std::get<Matrix>(values_);
  return X.size() < kSmall ? Matrix(X.lazyProduct(W)) : Matrix(X * W);
}

Matrix Batch::transposed_times(const MatrixView& R) const {
  if (const auto* X = std::get_if<fast::InkList>(&values_)) return fast::transposed_times(*X, R);
  const auto X = std::get<Matrix>(values_).transpose();
  return X.size() < kSmall ? Matrix(X.lazyProduct(R)) : Matrix(X * R);
}

}  // namespace posterior
