#pragma once

#include <memory>
#include "core/models/classifier.hpp"

namespace posterior {

/// A mixture that was fitted with no labels, and whose components were named afterwards so that it
/// can be judged as a classifier:
///   p(x, y) = Σⱼ p(j) p(x | j) p(y | j)
class NamedMixture final : public Generative {
 public:
  /// `components` has a class for each j, and `shares` is p(y | j) with a row for each j.
  NamedMixture(std::shared_ptr<const Generative> components, Matrix shares);

  const Generative& components() const { return *components_; }
  const Matrix& shares() const { return shares_; }

  const RowVector& prior() const override { return prior_; }
  Matrix log_likelihood(const Features& x, Rows rows) const override;
  RowVector sample(int k, Random& random) const override;
  std::vector<FittedParameter> parameters(const Scaling& scaling) const override;
  std::size_t rows_per_slice() const override { return components_->rows_per_slice(); }

 private:
  std::shared_ptr<const Generative> components_;
  Matrix shares_;
  RowVector prior_;
};

/// A mixture's components, or any other generative model itself. Null if it is neither.
const Generative* components_of(const Classifier& model);
/// The class that component j of that stands for.
int class_of_component(const Classifier& model, int j);

}  // namespace posterior
