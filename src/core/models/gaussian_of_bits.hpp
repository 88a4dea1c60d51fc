#pragma once

#include <vector>
#include "core/job.hpp"
#include "core/math/gaussian.hpp"
#include "core/models/classifier.hpp"

namespace posterior {

/// Gaussian densities of packed images, at the cost of their inked pixels only. With P = Σ⁻¹,
///   ln N(x | μ, Σ) = −½ xᵀP x + (Pμ)·x + ln N(0 | μ, Σ),
/// and where x is 0 or 1, each term is a sum over what is inked.
class GaussiansOfBits {
 public:
  /// The arguments are those of GaussianClasses.
  static Job<GaussiansOfBits> prepare(const Matrix& means, const std::vector<int>& varying,
                                      const std::vector<Covariance>& covariances);

  Matrix log_likelihood(const BitMatrix& X, Rows rows) const;

 private:
  /// The ink in the varying columns, which are all that the terms cover.
  fast::InkList varying_ink(const BitMatrix& X, Rows rows) const;

  /// Where each column is among the varying ones, or −1.
  std::vector<int> places_;
  /// For each covariance, the share of −½ xᵀP x that each pair d ≥ e brings, row after row.
  std::vector<std::vector<double>> pair_terms_;
  LinearScores linear_terms_;
};

}  // namespace posterior
