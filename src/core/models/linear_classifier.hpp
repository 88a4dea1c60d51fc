#pragma once

#include "core/models/classifier.hpp"

namespace posterior {

/// A discriminative model: h = Wᵀx + b, and nothing about how x came to be.
///
/// Softmax regression has an h for each class. Logistic regression has one, the log-odds of the
/// second class, so its scores are (0, h), and their softmax is (σ(−h), σ(h)).
class LinearClassifier final : public Classifier {
 public:
  explicit LinearClassifier(LinearScores h, bool gives_probabilities = true)
      : h_(std::move(h)), gives_probabilities_(gives_probabilities) {}

  bool gives_probabilities() const override { return gives_probabilities_; }

  Matrix scores(const Features& x, Rows rows) const override;
  std::optional<LinearScores> linear_scores() const override;
  std::vector<FittedParameter> parameters(const Scaling& scaling) const override;

 private:
  LinearScores h_;
  bool gives_probabilities_;
};

}  // namespace posterior
