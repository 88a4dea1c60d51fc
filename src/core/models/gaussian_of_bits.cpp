#include "core/models/gaussian_of_bits.hpp"

#include "core/data/scatter.hpp"

namespace posterior {

Job<GaussiansOfBits> GaussiansOfBits::prepare(const Matrix& means, const std::vector<int>& varying,
                                              const std::vector<Covariance>& covariances) {
  const Index D = means.cols();
  GaussiansOfBits result;
  for (const Covariance& covariance : covariances) {
    const Matrix P =
        co_await covariance.inverse().worth(1.0 / static_cast<double>(covariances.size()));
    Matrix& Q = result.pair_terms_.emplace_back(Matrix::Zero(D, D));
    Q(varying, varying) = -P;
    Q.diagonal() /= 2;
  }
  result.linear_terms_ = {Matrix::Zero(D, means.rows()), RowVector(means.rows())};
  for (Index k = 0; k < means.rows(); ++k) {
    const Covariance& covariance = covariances[covariances.size() == 1 ? 0 : k];
    const Matrix mu = offsets(means.row(k), RowVector::Zero(D), varying);
    const Matrix w = covariance.solve(mu);
    for (Index i = 0; i < w.size(); ++i) result.linear_terms_.W(varying[i], k) = w(0, i);
    result.linear_terms_.b(k) = covariance.log_density(covariance.whiten(mu))(0);
    co_yield 1;
  }
  co_return result;
}

// All in doubles, as the terms are large and nearly cancel.
Matrix GaussiansOfBits::log_likelihood(const BitMatrix& X, Rows rows) const {
  const fast::InkList ink(X, rows);
  Matrix result(ink.rows(), linear_terms_.b.size());
  Vector pairs;
  for (Index k = 0; k < result.cols(); ++k) {
    if (k < std::ssize(pair_terms_)) pairs = fast::sum_pairs(ink, pair_terms_[k]);
    result.col(k) = pairs.array() + linear_terms_.b(k);
  }
  for (Index i = 0; i < ink.rows(); ++i) {
    for (const std::uint16_t d : ink.row(i)) result.row(i) += linear_terms_.W.row(d);
  }
  return result;
}

}  // namespace posterior
