// The edits that the Inference tab offers.
#include <fmt/format.h>

#include <utility>
#include <vector>

#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "engine/settings.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/inference/figures.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/edits.hpp"

namespace posterior {
namespace {

Fix fit_by_likelihood_alone(std::string label, std::size_t model) {
  return change_model(std::move(label), model, [](ModelSpec& spec) {
    change_kind(spec, logistic_model().name);
    spec.set(model_key::kL1, 0);
    spec.set(model_key::kL2, 0);
    spec.set(model_key::kOptimizer, model_key::Optimizer::automatic);
  });
}

void set_term_dropped(Experiment& experiment, std::size_t model, const std::string& term,
                      bool dropped) {
  if (model >= experiment.models.size()) return;
  std::vector<std::string> names = dropped_terms(experiment.resolved_model(model).features.value());
  std::erase(names, term);
  if (dropped) names.push_back(term);
  set_at(experiment, {SettingPath::Owner::model_features, feature_key::kDrop, model},
         names.empty() ? Value() : Value(Value::List(names.begin(), names.end())));
  set_at(experiment, {SettingPath::Owner::model, model_key::kStart, model}, {});
}

}  // namespace

Notice why_no_inference(const Results& results, std::size_t model, NoInference reason) {
  switch (reason) {
    case NoInference::not_fitted: return advice_on(results, model).value();
    case NoInference::more_classes:
      return {fmt::format("Standard errors are given for two classes, and this data has {}.",
                          results.classes().size())};
    case NoInference::not_logistic:
      return {
          "Standard errors are given for logistic regression with no penalty, and this model is " +
              model_kind(results.fits[model]->spec.kind).title + ".",
          fit_by_likelihood_alone("Make it logistic regression", model)};
    case NoInference::penalised:
      return {
          "A penalty pulls the weights towards 0, so the usual standard errors and p-values do "
          "not hold for them.",
          fit_by_likelihood_alone("Remove the penalty", model)};
    case NoInference::separable:
      return {
          "The classes can be separated, so the likelihood has no maximum and the weights grow "
          "without end. They have no standard errors. Drop the term that separates the classes."};
    case NoInference::not_converged: {
      Notice notice{
          "Standard errors hold only at the maximum of the likelihood, and training has "
          "not converged there."};
      if (results.fits[model]->spec[model_key::kOptimizer] != model_key::Optimizer::automatic)
        notice.fix = fit_by_likelihood_alone("Train to convergence", model);
      return notice;
    }
    case NoInference::too_wide:
      return {"Standard errors are given for up to " + counted(kMostInferredFeatures, "feature") +
              ", and this model has more."};
    case NoInference::collinear: break;
  }
  const std::optional<Notice> advice = advice_on(results, model);
  return {
      "Some feature is constant, or can be computed from the others, so the weights have no "
      "standard errors. Drop that term." +
      (advice ? " " + advice->text : "")};
}

Fix drop_term(std::size_t model, const std::string& term) {
  return {"Drop " + term,
          [model, term](Experiment& draft) { set_term_dropped(draft, model, term, true); }};
}

Fix restore_term(std::size_t model, const std::string& term) {
  return {"Put back " + term,
          [model, term](Experiment& draft) { set_term_dropped(draft, model, term, false); }};
}

}  // namespace posterior
