#pragma once

#include "core/data/dataset.hpp"
#include "core/job.hpp"
#include "core/models/classifier.hpp"
#include "core/models/gaussian_options.hpp"

namespace posterior {

/// p(x | y) = Π_d p(x_d | y), for any mix of columns. A missing cell's factor is left out, which is
/// the same as summing over all that it could have been.
class NaiveBayes final : public Generative {
 public:
  /// p(x_d | y), with a row or an entry for each class.
  struct Factor {
    /// Of a text column: how often each level was seen, and its probability π.
    Matrix counts;
    Matrix pi;
    /// Of a numeric column: a Gaussian. The variances are 0 if it is constant and so left out.
    Vector mean;
    Vector variance;

    bool is_text() const { return pi.size() > 0; }
  };

  NaiveBayes(RowVector prior, std::vector<Factor> factors)
      : prior_(std::move(prior)), factors_(std::move(factors)) {}

  const std::vector<Factor>& factors() const { return factors_; }
  /// If every column is text, the scores are linear in the indicators of the levels after the
  /// first.
  std::optional<LinearScores> indicator_scores() const;

  const RowVector& prior() const override { return prior_; }
  Matrix log_likelihood(const Features& x, Rows rows) const override;
  RowVector sample(int k, Random& random) const override;
  std::optional<ClassShape> shape(int k) const override;
  std::vector<FittedParameter> parameters(const Scaling& scaling) const override;
  std::size_t rows_per_slice() const override;

 private:
  RowVector prior_;
  std::vector<Factor> factors_;
};

/// π = (s + α) / (n + αJ) for a level seen s times in n, out of J levels; a row for each class.
Matrix smoothed_shares(const Matrix& counts, double alpha);

Job<Fitted<NaiveBayes>> fit_naive_bayes(const Dataset& train, double alpha, RowVector prior,
                                        GaussianOptions options);

}  // namespace posterior
