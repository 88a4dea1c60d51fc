#include "core/models/mixture.hpp"

#include <cmath>
#include "core/math/log_space.hpp"

namespace posterior {

NamedMixture::NamedMixture(std::shared_ptr<const Generative> components, Matrix shares)
    : components_(std::move(components)),
      shares_(std::move(shares)),
      prior_(components_->prior().lazyProduct(shares_)) {}

// p(x | y) = p(x) p(y | x) / p(y), with p(y | x) = Σⱼ p(j | x) p(y | j).
Matrix NamedMixture::log_likelihood(const Features& x, Rows rows) const {
  const Matrix scores = components_->scores(x, rows);
  Matrix result = Matrix::Constant(scores.rows(), prior_.size(), kImpossible);
  for (Index n = 0; n < scores.rows(); ++n) {
    const std::optional<RowVector> p = posterior_of(scores.row(n));
    if (!p) continue;
    const double log_evidence = log_sum_exp(scores.row(n));
    for (Index k = 0; k < prior_.size(); ++k)
      result(n, k) = log_evidence + std::log(p->dot(shares_.col(k)) / prior_(k));
  }
  return result;
}

RowVector NamedMixture::sample(int k, Random& random) const {
  const RowVector p = components_->prior().cwiseProduct(shares_.col(k).transpose()) / prior_(k);
  return components_->sample(random.choice({p.data(), static_cast<std::size_t>(p.size())}), random);
}

std::vector<FittedParameter> NamedMixture::parameters(const Scaling& scaling) const {
  std::vector<FittedParameter> result = components_->parameters(scaling);
  result.push_back({"class_shares", FittedParameter::Shape::table, shares_});
  return result;
}

const Generative* components_of(const Classifier& model) {
  const auto* mixture = dynamic_cast<const NamedMixture*>(&model);
  return mixture != nullptr ? &mixture->components() : dynamic_cast<const Generative*>(&model);
}

int class_of_component(const Classifier& model, int j) {
  const auto* mixture = dynamic_cast<const NamedMixture*>(&model);
  return mixture != nullptr ? label_of(mixture->shares().row(j)) : j;
}

}  // namespace posterior
