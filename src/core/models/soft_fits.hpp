#pragma once

#include <memory>
#include <string>
#include <vector>
#include "core/models/bernoulli_nb.hpp"

namespace posterior {

// The generative models, fitted to examples that belong to each class only in part: EM's M step.
// Each maximises Σₙ Σₖ R_nk ln p(xₙ, k) + ln p(parameters).

struct Memberships {
  /// R_nk is how much example n counts for class k.
  Matrix R;
  /// p(y), which the caller has already settled.
  RowVector prior;
  /// νₖ, the number of examples that each class was expected to have at the start. A ridge r is the
  /// prior exp(−½ νₖ r tr Σₖ⁻¹), which must not change from pass to pass.
  RowVector expected;
  /// At the start only a few examples count, and the ridge is simply added.
  bool start = false;
};

struct Estimate {
  std::shared_ptr<const Generative> model;
  /// ln p(parameters), up to a constant.
  double log_prior = 0;
};

/// A class could shrink onto one example, where its density is infinite. So this share of each
/// column's overall variance is always part of the ridge.
inline constexpr double kLeastRidge = 1e-9;

Job<Estimate> estimate_bernoulli(const Dataset& data, const Memberships& members,
                                 Smoothing smoothing);
Job<Estimate> estimate_naive_bayes(const Dataset& data, const Memberships& members, double alpha,
                                   double ridge);
Job<Estimate> estimate_gaussians(const Dataset& data, const Memberships& members, bool shared,
                                 double ridge);

}  // namespace posterior
