#pragma once

#include "core/data/dataset.hpp"
#include "core/job.hpp"
#include "core/models/classifier.hpp"

namespace posterior {

/// Naive Bayes for features that are 0 or 1. Given the class, each is an independent coin:
///   p(x | y = k) = Π_d θ_kd^x_d (1 − θ_kd)^(1 − x_d)
class BernoulliNaiveBayes final : public Generative {
 public:
  BernoulliNaiveBayes(RowVector prior, const Matrix& theta);
  /// With a factor of its own for x_d = 0, in place of 1 − θ.
  BernoulliNaiveBayes(RowVector prior, Matrix theta, Matrix if_zero);

  /// θ_kd = p(x_d = 1 | y = k)
  const Matrix& theta() const { return theta_; }
  /// p(x_d = value | y = k)
  double factor(Index k, Index d, bool value) const {
    return value ? theta_(k, d) : if_zero_(k, d);
  }
  /// The model of the other features alone, with `hidden` summed out.
  BernoulliNaiveBayes marginal(const std::vector<int>& hidden) const;

  const RowVector& prior() const override { return prior_; }
  Matrix log_likelihood(const Features& x, Rows rows) const override;
  RowVector sample(int k, Random& random) const override;
  std::optional<LinearScores> linear_scores() const override;
  std::vector<FittedParameter> parameters(const Scaling& scaling) const override;

 private:
  RowVector prior_;
  Matrix theta_;
  Matrix if_zero_;
  LinearScores finite_terms_;
  /// How many factors of the product are 0. Only an estimate without smoothing has any.
  std::optional<LinearScores> zero_factors_;
};

/// Imagined examples, added to the counts. Laplace smoothing adds α of each value, and the MAP
/// estimate under a Beta(a, b) prior adds a − 1 ones and b − 1 zeros.
struct Smoothing {
  double ones = 1;
  double zeros = 1;
  /// False gives (s + 1) / (n + 1) for either value, so that the two add up to more than 1.
  bool normalised = true;

  /// The estimate for a value that was seen `count` times in n.
  double estimate(double count, double n, bool value) const;
};

/// From the counts: s_kd of the nₖ examples of class k have x_d = 1.
BernoulliNaiveBayes bernoulli_nb_from(const Matrix& s, const RowVector& n, Smoothing smoothing,
                                      RowVector prior);

Job<BernoulliNaiveBayes> fit_bernoulli_nb(const Dataset& train, Smoothing smoothing,
                                          RowVector prior);
/// θ_kd = (s_kd + α) / (nₖ + 2α)
Job<BernoulliNaiveBayes> fit_bernoulli_nb(const Dataset& train, double alpha, RowVector prior);

}  // namespace posterior
