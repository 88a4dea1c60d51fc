#pragma once

#include <cstdint>
#include <vector>

#include "core/models/linear_trainer.hpp"
#include "engine/kinds.hpp"
#include "engine/model_methods.hpp"

namespace posterior {

/// A linear model's spec as its trainer takes it.
LinearOptions linear_options(const Spec& spec, std::uint32_t seed);
/// Whether it is logistic regression on three classes or more.
bool goes_against_the_rest(const Fit& fit);

// For every kind whose fit is a LinearClassifier.
Parameter l2_parameter();
LinearScores load_linear_scores(Index scores, Index features, const FittedReader& file);
std::vector<ParameterAxes> linear_axes();

/// By scikit-learn's own solvers, wherever those arrive at the lab's weights.
PythonPart python_linear(const Fit& fit, const LinearOptions& options);

}  // namespace posterior
