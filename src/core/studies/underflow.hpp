#pragma once

#include "core/models/bernoulli_nb.hpp"

namespace posterior {

/// p(y = k) Π_d p(x_d | y = k), multiplied out as the formula reads, in `float` or `double`.
/// The smallest float is about 1e−45, and the smallest double 5e−324.
template <class Number>
Number plain_product(const BernoulliNaiveBayes& model, int k, const RowView& x) {
  auto product = static_cast<Number>(model.prior()(k));
  for (Index d = 0; d < x.size() && product > 0; ++d) {
    product *= static_cast<Number>(model.factor(k, d, x(d) != 0));
  }
  return product;
}

/// How many of the examples lose their products to underflow.
struct Underflow {
  int all_in_32_bits = 0;
  int winner_in_64_bits = 0;
};

Job<Underflow> count_underflow(const BernoulliNaiveBayes& model, const Features& x);

}  // namespace posterior
