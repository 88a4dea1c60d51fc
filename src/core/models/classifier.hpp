#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/data/features.hpp"
#include "core/data/scaling.hpp"
#include "core/math/random.hpp"

namespace posterior {

/// Scores sₖ(x) = wₖ·x + bₖ. Column k of W is wₖ.
struct LinearScores {
  Matrix W;
  RowVector b;

  Matrix operator()(const Features& x, Rows rows) const;

  /// The same function, of features from before they were scaled.
  LinearScores in_own_units(const Scaling& scaling) const;
};

/// One of a model's fitted quantities, under the name and in the shape that a report gives it.
struct FittedParameter {
  /// `squares` is a list of square tables, held one under the other.
  enum class Shape : std::uint8_t { number, list, table, squares };

  std::string name;
  Shape shape;
  Matrix values;
};

/// A fitted model. It gives each class a score: ln p(y | x), up to a term that all classes share.
class Classifier {
 public:
  virtual ~Classifier() = default;

  /// A row for each of `rows`, and a column for each class.
  virtual Matrix scores(const Features& x, Rows rows) const = 0;

  /// False if only the order of the scores means anything.
  virtual bool gives_probabilities() const { return true; }

  /// The scores as a linear function of x, up to the shared term, if they are one.
  virtual std::optional<LinearScores> linear_scores() const { return std::nullopt; }

  /// In the units that the features had before `scaling`.
  virtual std::vector<FittedParameter> parameters(const Scaling& scaling) const = 0;

  /// How many rows it can score in a few milliseconds.
  virtual std::size_t rows_per_slice() const { return kBlockRows; }
};

struct ClassShape {
  RowVector mean;
  Matrix covariance;
};

/// A model of the joint distribution p(x, y) = p(x | y) p(y), whose logarithm is its score.
class Generative : public Classifier {
 public:
  /// p(y)
  virtual const RowVector& prior() const = 0;
  /// ln p(x | y), shaped as the scores are.
  virtual Matrix log_likelihood(const Features& x, Rows rows) const = 0;
  /// An x drawn from p(x | y = k).
  virtual RowVector sample(int k, Random& random) const = 0;
  /// If p(x | y = k) is a Gaussian.
  virtual std::optional<ClassShape> shape(int /*k*/) const { return std::nullopt; }

  Matrix scores(const Features& x, Rows rows) const final;
  RowVector log_prior() const;
};

/// p(y = k | x) = exp(sₖ) / Σⱼ exp(sⱼ): softmax, and for a generative model Bayes' rule.
/// It is undefined when every class is ruled out.
std::optional<RowVector> posterior_of(const RowView& scores);

/// The class with the highest score. Ties go to the first.
int label_of(const RowView& scores);

}  // namespace posterior
