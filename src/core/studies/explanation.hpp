#pragma once

#include <optional>
#include <vector>
#include "core/models/bernoulli_nb.hpp"
#include "core/studies/boundary_view.hpp"

namespace posterior {

/// ln p(second | x) − ln p(first | x), taken apart: it is `shares.sum() + constant`.
struct Explanation {
  /// One for each feature.
  RowVector shares;
  /// What the model believes before it looks: the log ratio of the priors, or the intercept.
  double constant = 0;
};

/// A feature's share is w_d x_d, so a blank pixel has none.
Explanation explain(const Hyperplane& boundary, const RowView& x);
/// A feature's share is ln p(x_d | second) − ln p(x_d | first), so a blank pixel is evidence too.
Explanation explain(const BernoulliNaiveBayes& model, int first, int second, const RowView& x);

/// The fewest features of a 0/1 vector to flip so that w·x + b > 0. Empty if no flips can do it.
std::optional<std::vector<int>> fewest_flips(const Hyperplane& boundary, const RowView& x);

}  // namespace posterior
