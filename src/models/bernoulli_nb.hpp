#pragma once

#include <memory>
#include <string>

#include "core/models/bernoulli_nb.hpp"
#include "engine/kinds.hpp"

namespace posterior {

class FittedReader;
struct PythonPart;

/// The imagined examples that a spec of this kind asks for.
Smoothing smoothing_of(const Spec& spec);

// Naive Bayes for tables shares these.
std::shared_ptr<const Generative> load_bernoulli_nb(const RowVector& prior, Index features,
                                                    const FittedReader& file);
/// scikit-learn takes the logarithm of every count, so 0 becomes a tiny number and a caveat.
std::string python_alpha(double alpha, PythonPart& part);

}  // namespace posterior
