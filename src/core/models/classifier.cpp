#include "core/models/classifier.hpp"

#include <algorithm>
#include "core/math/log_space.hpp"

namespace posterior {

Matrix LinearScores::operator()(const Features& x, Rows rows) const {
  Matrix scores = Batch(x, rows).times(W);
  scores.rowwise() += b;
  return scores;
}

// w·(x − c)/u + b = (w/u)·x + (b − (w/u)·c)
LinearScores LinearScores::in_own_units(const Scaling& scaling) const {
  const Matrix own = W.array().colwise() / scaling.unit.transpose().array();
  return {own, b - scaling.centre.lazyProduct(own)};
}

Matrix Generative::scores(const Features& x, Rows rows) const {
  Matrix log_joint = log_likelihood(x, rows);
  log_joint.rowwise() += log_prior();
  return log_joint;
}

RowVector Generative::log_prior() const {
  return prior().unaryExpr([](double p) { return std::log(p); });
}

std::optional<RowVector> posterior_of(const RowView& scores) {
  const double largest = scores.maxCoeff();
  if (!std::isfinite(largest)) return std::nullopt;
  const RowVector odds = scores.unaryExpr([&](double s) { return std::exp(s - largest); });
  return odds / odds.sum();
}

int label_of(const RowView& scores) {
  int best = 0;
  double highest = scores(0);
  for (int k = 1; k < scores.size(); ++k) {
    best = scores(k) > highest ? k : best;
    highest = std::max(highest, scores(k));
  }
  return best;
}

}  // namespace posterior
