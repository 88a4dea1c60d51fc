#include "core/models/bayes_logistic.hpp"
#include "engine/design.hpp"
#include "models/bayes_logistic.hpp"
#include "models/entries.hpp"
#include "rooms/boundaries/posterior/figures.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/edits.hpp"

namespace posterior {

std::optional<Notice> posterior_obstacle(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (!fit.model) return advice_on(results, model);
  if (bayesian_model(fit) != nullptr) return std::nullopt;
  if (results.classes().size() != 2)
    return Notice{"This figure is of Bayesian logistic regression, which needs two classes."};
  return Notice{results.model_name(model) + " keeps no posterior over its weights.",
                change_model("Make it Bayesian logistic regression", model, [](ModelSpec& spec) {
                  change_kind(spec, bayes_logistic_model().name);
                })};
}

Job<Matrix> drawn_weights(const Results& results, std::size_t model) {
  constexpr Index kWeightsWorthPausing = 100;
  const WeightPosterior& posterior = *bayesian_model(*results.fits[model])->posterior();
  Random random(results.seed, 8);
  Matrix W(posterior.w.size(), results.view[posterior_key::kDraws]);
  for (Index draw = 0; draw < W.cols(); ++draw) {
    W.col(draw) = posterior.sample(random);
    if (W.rows() > kWeightsWorthPausing) co_yield 0;
  }
  co_return W;
}

std::vector<std::string> posterior_weight_names(const Fit& fit) {
  if (bayesian_model(fit) == nullptr) return {};
  std::vector<std::string> names;
  const Dataset& train = *fit.design->train;
  for (int d = 0; d < train.x.columns(); ++d) names.push_back("w of " + train.column(d).name);
  names.emplace_back("Intercept b");
  return names;
}

}  // namespace posterior
