#pragma once

#include "core/data/dataset.hpp"
#include "core/job.hpp"
#include "core/models/classifier.hpp"

namespace posterior {

/// Naive Bayes for features that are 0 or 1. Given the class, each is an independent coin:
///   p(x | y = k) = Π_d θ_kd^x_d (1 − θ_kd)^(1 − x_d)
class BernoulliNaiveBayes final : public Generative {
 public:
  BernoulliNaiveBayes(RowVector prior, Matrix theta);

  /// θ_kd = p(x_d = 1 | y = k)
  const Matrix& theta() const { return theta_; }

  const RowVector& prior() const override { return prior_; }
  Matrix log_likelihood(const Features& x, Rows rows) const override;
  RowVector sample(int k, Random& random) const override;
  std::optional<LinearScores> linear_scores() const override;
  std::vector<FittedParameter> parameters(const Scaling& scaling) const override;

 private:
  RowVector prior_;
  Matrix theta_;
  LinearScores finite_terms_;
  /// How many factors of the product are 0. Only an estimate without smoothing has any.
  std::optional<LinearScores> zero_factors_;
};

/// θ_kd = (s_kd + α) / (Nₖ + 2α), where s_kd of the Nₖ examples of class k have x_d = 1.
Job<BernoulliNaiveBayes> fit_bernoulli_nb(const Dataset& train, double alpha, RowVector prior);

}  // namespace posterior
