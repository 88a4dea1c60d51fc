#pragma once

#include <optional>

#include "core/models/classifier.hpp"
#include "engine/kinds.hpp"

namespace posterior {

class BayesianLogistic;
struct Fit;

namespace model_key {
inline constexpr Key<double> kPriorVariance{"prior_variance"};
}  // namespace model_key

/// Null unless the fit has a posterior over its weights.
const BayesianLogistic* bayesian_model(const Fit& fit);
/// The linear scores that give any fit's boundary, if some do. A Bayesian one's are its MAP
/// weights'.
std::optional<LinearScores> boundary_scores(const Fit& fit);

}  // namespace posterior
