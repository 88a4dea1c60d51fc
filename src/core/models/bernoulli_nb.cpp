#include "core/models/bernoulli_nb.hpp"

#include "core/math/log_space.hpp"

namespace posterior {
namespace {

/// Σ_d [x_d f(θ_kd) + (1 − x_d) f(1 − θ_kd)] is linear in x:
/// the weights are f(θ) − f(1 − θ), and the intercept is Σ_d f(1 − θ).
LinearScores sum_over_features(const Matrix& theta, double (*f)(double)) {
  const Matrix if_one = theta.unaryExpr(f).transpose();
  const Matrix if_zero = (1 - theta.array()).matrix().unaryExpr(f).transpose();
  return {if_one - if_zero, if_zero.colwise().sum()};
}

// ln 0 = −∞ cannot be a weight, as ∞ − ∞ is undefined. Zero factors are counted apart.
double log_unless_zero(double p) { return p > 0 ? std::log(p) : 0; }
double one_if_zero(double p) { return p > 0 ? 0 : 1; }

}  // namespace

Job<BernoulliNaiveBayes> fit_bernoulli_nb(const Dataset& train, double alpha, RowVector prior) {
  const auto piles = train.rows_by_class();
  Matrix theta(train.class_count(), train.x.columns());
  for (int k = 0; k < train.class_count(); ++k) {
    const RowVector s = train.x.sum(piles[k]);
    const auto N = static_cast<double>(piles[k].size());
    if (N > 0) {
      theta.row(k) = (s.array() + alpha) / (N + 2 * alpha);
    } else {
      theta.row(k).setConstant(0.5);  // α / 2α, also in the limit α → 0
    }
    co_yield (k + 1.0) / train.class_count();
  }
  co_return BernoulliNaiveBayes(std::move(prior), std::move(theta));
}

BernoulliNaiveBayes::BernoulliNaiveBayes(RowVector prior, Matrix theta)
    : prior_(std::move(prior)),
      theta_(std::move(theta)),
      finite_terms_(sum_over_features(theta_, log_unless_zero)) {
  if (theta_.minCoeff() == 0 || theta_.maxCoeff() == 1) {
    zero_factors_ = sum_over_features(theta_, one_if_zero);
  }
}

// The product of 784 probabilities underflows, so the model adds their logarithms.
Matrix BernoulliNaiveBayes::log_likelihood(const Features& x, Rows rows) const {
  Matrix sum_of_logs = finite_terms_(x, rows);
  if (!zero_factors_) return sum_of_logs;
  return ((*zero_factors_)(x, rows).array() > 0).select(kImpossible, sum_of_logs);
}

RowVector BernoulliNaiveBayes::sample(int k, Random& random) const {
  RowVector x(theta_.cols());
  for (Index d = 0; d < x.size(); ++d) x(d) = random.uniform() < theta_(k, d) ? 1 : 0;
  return x;
}

std::optional<LinearScores> BernoulliNaiveBayes::linear_scores() const {
  if (zero_factors_) return std::nullopt;
  return LinearScores{finite_terms_.W, finite_terms_.b + log_prior()};
}

std::vector<FittedParameter> BernoulliNaiveBayes::parameters(const Scaling& /*scaling*/) const {
  using enum FittedParameter::Shape;
  return {{"prior", list, prior_}, {"theta", table, theta_}};
}

}  // namespace posterior
