// What the figures of the Digits room ask of a model, and what they say if it cannot answer.
#pragma once

#include <string>
#include <vector>

#include "core/models/bernoulli_nb.hpp"
#include "core/studies/verdicts.hpp"
#include "engine/kinds.hpp"
#include "engine/results.hpp"
#include "figure/figure.hpp"

namespace posterior {

/// Null unless the model is Bernoulli naive Bayes with a θ for each class and pixel.
const BernoulliNaiveBayes* naive_bayes_of(const Fit& fit);
/// It has a p(x | y) for the pixels themselves, and not for basis functions of them.
bool is_generative_in_pixels(const Fit& fit);
Job<std::vector<Verdict>> test_verdicts(const Results& results, std::size_t model);

/// With settings that suit images, and puts it on show. `kind` must be an entry of the catalog.
void add_image_model(Experiment& experiment, const ModelKind& kind);
/// Says that the view needs a model of this kind, and offers to add one.
Notice needs_model(const std::string& why, const ModelKind& kind);
/// For a model whose scores are not a finite linear function of the pixels.
Notice not_linear(const Results& results, std::size_t model);

}  // namespace posterior
