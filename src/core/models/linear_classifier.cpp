#include "core/models/linear_classifier.hpp"

namespace posterior {
namespace {

Matrix with_column_for_each_class(Matrix h) {
  if (h.cols() > 1) return h;
  Matrix both = Matrix::Zero(h.rows(), 2);
  both.col(1) = h;
  return both;
}

}  // namespace

Matrix LinearClassifier::scores(const Features& x, Rows rows) const {
  return with_column_for_each_class(h_(x, rows));
}

std::optional<LinearScores> LinearClassifier::linear_scores() const {
  return LinearScores{with_column_for_each_class(h_.W), with_column_for_each_class(h_.b)};
}

std::vector<FittedParameter> LinearClassifier::parameters(const Scaling& scaling) const {
  using enum FittedParameter::Shape;
  const auto [W, b] = h_.in_own_units(scaling);
  const bool one_score = b.size() == 1;
  return {{"intercept", one_score ? number : list, b},
          {"weights", one_score ? list : table, W.transpose()}};
}

}  // namespace posterior
