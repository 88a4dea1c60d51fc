#include "core/math/gaussian.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numbers>

namespace posterior {
namespace {

/// A row-major matrix of rows is a column-major matrix of columns.
Eigen::Map<Eigen::MatrixXd> as_columns(Matrix& rows) {
  return {rows.data(), rows.cols(), rows.rows()};
}

}  // namespace

// Cholesky's method: column d of L is column d of Σ, less what the columns before it explain,
// scaled by its own first entry. Columns go in panels, so that most of the work is one product.
Job<std::optional<Covariance>> Covariance::factoring(Matrix sigma) {
  const Index D = sigma.rows();
  const Index panel = D > 2000 ? 8 : 32;
  Eigen::MatrixXd L(D, D);
  for (Index first = 0; first < D; first += panel) {
    const Index width = std::min(panel, D - first);
    Matrix explained = Matrix::Zero(width, D - first);
    if (first > 0) {
      const auto before = L.bottomLeftCorner(D - first, first);
      explained.noalias() = before.topRows(width) * before.transpose();
    }
    for (Index d = first; d < first + width; ++d) {
      // Rounding can leave the two triangles a last digit apart, and only the lower one is used.
      for (Index e = d; e < D; ++e) {
        L(d, e) = sigma(e, d);
        L(e, d) = sigma(e, d) - explained(d - first, e - first);
      }
      auto column = L.col(d).tail(D - d);
      for (Index e = first; e < d; ++e) column -= L(d, e) * L.col(e).tail(D - d);
      // This is the part of column d's variance that the columns before it do not explain.
      if (!(column(0) > 1e-13 * sigma(d, d))) co_return std::nullopt;
      const double pivot = std::sqrt(column(0));
      column /= pivot;
      column(0) = pivot;
    }
    if (D > 100) co_yield static_cast<double>(first) / static_cast<double>(D);
  }
  co_return Covariance(std::move(L), sigma.diagonal());
}

std::optional<Covariance> Covariance::factor(Matrix sigma) {
  return factoring(std::move(sigma)).finish();
}

const Matrix& Covariance::matrix() const {
  static std::mutex keeping;
  const std::scoped_lock lock(keeping);
  if (!kept_matrix_) kept_matrix_ = std::make_shared<Matrix>(copy_of_matrix());
  return *kept_matrix_;
}

Matrix Covariance::copy_of_matrix() const {
  Matrix sigma = L_.selfadjointView<Eigen::Upper>();
  sigma.diagonal() = variances_;
  return sigma;
}

Matrix Covariance::whiten(Matrix rows) const {
  L_.triangularView<Eigen::Lower>().solveInPlace(as_columns(rows));
  return rows;
}

Matrix Covariance::solve(Matrix rows) const {
  // Forward substitution with L, and then back substitution with Lᵀ.
  for (Index d = 0; d < L_.rows(); ++d) {
    const Index later = L_.rows() - 1 - d;
    for (Index n = 0; n < rows.rows(); ++n) {
      rows(n, d) /= L_(d, d);
      rows.row(n).tail(later) -= rows(n, d) * L_.col(d).tail(later).transpose();
    }
  }
  for (Index d = L_.rows() - 1; d >= 0; --d) {
    const Index later = L_.rows() - 1 - d;
    for (Index n = 0; n < rows.rows(); ++n) {
      rows(n, d) = (rows(n, d) - rows.row(n).tail(later).dot(L_.col(d).tail(later))) / L_(d, d);
    }
  }
  return rows;
}

// LᵀP = L⁻¹ is lower triangular with 1 / L_dd on its diagonal, which gives each row of P from the
// rows after it.
Job<Matrix> Covariance::inverse() const {
  const Index D = L_.rows();
  Matrix P(D, D);
  for (Index d = D - 1; d >= 0; --d) {
    const Index later = D - 1 - d;
    const auto below = L_.col(d).tail(later);
    for (Index e = d + 1; e < D; ++e)
      P(d, e) = P(e, d) = -P.row(e).tail(later).dot(below) / L_(d, d);
    P(d, d) = (1 / L_(d, d) - P.row(d).tail(later).dot(below)) / L_(d, d);
    if (later % (D > 1000 ? 1 : 16) == 0 && later > 0)
      co_yield static_cast<double>(later) / static_cast<double>(D);
  }
  co_return P;
}

Vector Covariance::log_density(const Matrix& whitened) const {
  double log_normaliser = 0;
  for (Index d = 0; d < L_.rows(); ++d)
    log_normaliser += std::log(std::sqrt(2 * std::numbers::pi) * L_(d, d));
  return -0.5 * whitened.rowwise().squaredNorm().array() - log_normaliser;
}

RowVector Covariance::sample(Random& random) const {
  RowVector x = RowVector::Zero(L_.rows());
  for (Index later = x.size(); later > 0; --later)
    x.tail(later) += random.normal() * L_.col(x.size() - later).tail(later).transpose();
  return x;
}

Eigen::Matrix2d principal_axes(const MatrixView& sigma) {
  const double half_gap = (sigma(0, 0) - sigma(1, 1)) / 2;
  const double larger = (sigma(0, 0) + sigma(1, 1)) / 2 + std::hypot(half_gap, sigma(0, 1));
  // From the determinant, as a difference would cancel when the columns' units are far apart.
  const double smaller =
      std::max(0.0, (sigma(0, 0) * sigma(1, 1) - sigma(0, 1) * sigma(0, 1)) / larger);
  const double angle = std::atan2(sigma(0, 1), half_gap) / 2;
  Eigen::Matrix2d axes{{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
  axes.row(0) *= std::sqrt(larger);
  axes.row(1) *= std::sqrt(smaller);
  return axes;
}

}  // namespace posterior
