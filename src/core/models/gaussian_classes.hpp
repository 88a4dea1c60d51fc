#pragma once

#include "core/data/dataset.hpp"
#include "core/job.hpp"
#include "core/math/gaussian.hpp"
#include "core/models/classifier.hpp"
#include "core/models/gaussian_of_bits.hpp"
#include "core/models/gaussian_options.hpp"

namespace posterior {

/// p(x | y = k) = N(x | μₖ, Σₖ). If all classes share one Σ, the terms in xᵀΣ⁻¹x cancel between
/// them and the boundaries are linear (LDA). Otherwise they are quadratic (QDA).
class GaussianClasses final : public Generative {
 public:
  /// `means` has every column. The covariances, one or one for each class, have only `varying`.
  GaussianClasses(RowVector prior, Matrix means, std::vector<int> varying,
                  std::vector<Covariance> covariances);

  /// Makes packed images many times quicker to score. The scores stay the same.
  Job<> prepare_for_bits();

  const RowVector& prior() const override { return prior_; }
  Matrix log_likelihood(const Features& x, Rows rows) const override;
  RowVector sample(int k, Random& random) const override;
  std::optional<ClassShape> shape(int k) const override;
  std::optional<LinearScores> linear_scores() const override;
  std::vector<FittedParameter> parameters(const Scaling& scaling) const override;
  std::size_t rows_per_slice() const override;

 private:
  bool shared() const { return covariances_.size() == 1; }
  const Covariance& covariance(int k) const { return covariances_[shared() ? 0 : k]; }

  RowVector prior_;
  Matrix means_;
  std::vector<int> varying_;
  std::vector<Covariance> covariances_;
  /// L⁻¹(μₖ − μ₀), if Σ is shared.
  Matrix whitened_means_;
  std::optional<GaussiansOfBits> of_bits_;
};

/// μₖ is the mean of class k's examples, and Σ their mean of (x − μₖ)(x − μₖ)ᵀ.
/// A column that is constant in all of the data is left out.
Job<Fitted<GaussianClasses>> fit_gaussian_classes(const Dataset& train, RowVector prior,
                                                  bool shared, GaussianOptions options);

}  // namespace posterior
