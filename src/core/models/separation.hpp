#pragma once

#include "core/data/dataset.hpp"
#include "core/job.hpp"
#include "core/models/classifier.hpp"

// Proofs that the likelihood of a linear model without a penalty has no maximum.
namespace posterior {

/// Whether every example's own class outscores all others. Then doubling the weights raises the
/// likelihood, and so does doubling them again.
Job<bool> separates(const Classifier& model, const Dataset& train);

/// Whether adding `direction` to the scores helps some examples and harms none, so that more of it
/// is always better. It finds classes that only touch, given the way that a solver kept going.
bool helps_without_harm(const Classifier& direction, const Dataset& train);

/// Whether some bit is set in some examples and in none of one class. Then lowering that class's
/// weight on it helps those examples and harms no other, without end.
bool has_telltale_feature(const Dataset& train);

}  // namespace posterior
