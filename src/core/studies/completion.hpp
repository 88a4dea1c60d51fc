#pragma once

#include <optional>
#include <vector>
#include "core/models/bernoulli_nb.hpp"

namespace posterior {

/// An example of which some features were not seen.
struct Completion {
  /// p(y | the features seen)
  RowVector posterior;
  /// x, with each hidden feature replaced by p(x_d = 1 | seen) = Σₖ p(k | seen) θ_kd.
  RowVector filled;
};

/// One for each of `rows`; empty where what was seen rules out every class.
std::vector<std::optional<Completion>> complete(const BernoulliNaiveBayes& model, const Features& x,
                                                Rows rows, const std::vector<int>& hidden);

}  // namespace posterior
