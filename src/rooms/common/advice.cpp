#include "rooms/common/advice.hpp"

#include <algorithm>

#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "engine/settings.hpp"
#include "engine/wording.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/bayes_logistic.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "rooms/common/edits.hpp"

namespace posterior {
namespace {

double power_of_ten_below(double value) {
  const double exponent = std::floor(std::log10(value));
  return exponent < 0 ? 1 / std::pow(10, -exponent) : std::pow(10, exponent);
}

Fix use_kind(std::size_t model, const ModelKind& kind) {
  return change_model("Use " + kind.title, model,
                      [name = kind.name](ModelSpec& spec) { change_kind(spec, name); });
}

/// Among the first few rows that are not `kept`.
bool left_out_for_missing_cell(const Dataset& part, const std::vector<int>& kept) {
  constexpr std::size_t kRowsToLookAt = 200;
  if (std::ssize(kept) == part.size() || part.x.bits() != nullptr) return false;
  std::vector<int> lost;
  for (int n = 0; n < part.size() && lost.size() < kRowsToLookAt; ++n) {
    const std::size_t next = n - lost.size();
    if (next >= kept.size() || kept[next] != n) lost.push_back(n);
  }
  return part.x.dense(lost).hasNaN();
}

/// Rows that are left out come before any other trouble, which may well be due to them.
std::optional<Fix> fix_for_missing_cells(const Data& data, const Fit& fit, std::size_t model) {
  if (basis_options(fit.spec).impute) return std::nullopt;
  const bool would_help = fit.design
                              ? left_out_for_missing_cell(data.train, fit.design->train_rows) ||
                                    left_out_for_missing_cell(data.test, fit.design->test_rows)
                              : fit.failure_key == feature_key::kImpute.name;
  if (!would_help) return std::nullopt;
  return Fix{"Fill the missing cells", [model](Experiment& experiment) {
               set_at(experiment, {SettingPath::Owner::model_features, feature_key::kImpute, model},
                      true);
             }};
}

/// On the summed loss, the penalty λ = 1/v is the Gaussian prior with the variance v.
Fix use_softmax_with_prior(const Spec& bayesian, std::size_t model) {
  const double l2 = std::min(1 / bayesian[model_key::kPriorVariance], l2_parameter().max);
  return change_model("Use " + softmax_model().title, model, [l2](ModelSpec& spec) {
    change_kind(spec, softmax_model().name);
    spec.set(model_key::kLoss, model_key::Reduction::sum);
    spec.set(model_key::kL2, l2);
  });
}

std::optional<Fix> fix_for_failure(const Fit& fit, std::size_t model) {
  const std::string& key = fit.failure_key;
  if (key == "kind" && fit.spec.has(model_key::kPriorVariance))
    return use_softmax_with_prior(fit.spec, model);
  if (key == "kind") return use_kind(model, naive_bayes_model());
  if (key == data_key::kLabelled.name)
    return Fix{"Bring the labels back",
               [](Experiment& experiment) { experiment.data.set(data_key::kLabelled, {}); }};
  if (key == model_key::kRidge.name)
    return set_parameter("Add a ridge of 0.01", model, model_key::kRidge, 0.01);
  if (key == model_key::kK.name) return set_parameter("Set k = 1", model, model_key::kK, 1);
  if (key == "data") return Fix{"Add points of two classes", add_starter_points};
  if (key == feature_key::kDrop.name) {
    return Fix{"Put the dropped terms back", [model](Experiment& experiment) {
                 set_at(experiment, {SettingPath::Owner::model_features, feature_key::kDrop, model},
                        {});
               }};
  }
  if (key == "features") {
    return change_model("Use the plain columns", model,
                        [](ModelSpec& spec) { spec.features = features_kind().defaults(); });
  }
  if (!fit.spec.has(key)) return std::nullopt;
  const Parameter& parameter = model_kind(fit.spec.kind).parameter(key);
  return change_model("Reset: " + parameter.label, model, [parameter](ModelSpec& spec) {
    if (spec.has(parameter.key)) spec.set(parameter.key, parameter.initial);
  });
}

std::optional<Fix> fix_for_training(const Fit& fit, std::size_t model) {
  const Spec& spec = fit.spec;
  const double l2 = spec[model_key::kL2];
  if (fit.separated || !fit.schedule->total_steps) {
    const double stronger = std::max(0.001, 10 * l2);
    return set_parameter("Set λ = " + exact(stronger), model, model_key::kL2, stronger);
  }
  if (model_kind(spec.kind).loss == Loss::perceptron && fit.status != Status::diverged)
    return use_kind(model, hinge_model());
  if (spec[model_key::kOptimizer] == model_key::Optimizer::newton)
    return set_parameter("Let auto shorten the steps", model, model_key::kOptimizer,
                         model_key::Optimizer::automatic);
  // The penalty alone makes the weights swing ever wider once ηλ > 2.
  const double rate =
      std::max(1e-12, power_of_ten_below(std::min({spec[model_key::kRate] / 2, 0.1, 1 / l2})));
  return set_parameter("Set η = " + exact(rate), model, model_key::kRate, rate);
}

std::optional<Fix> fix_for(const Fit& fit, std::size_t model) {
  const Spec& spec = fit.spec;
  if (spec.has(model_key::kEstimate) &&
      spec[model_key::kEstimate] != model_key::Estimator::smoothed)
    return smooth(model);
  if (spec.has(model_key::kAlpha) && spec[model_key::kAlpha] == 0) return smooth(model);
  if (fit.warnings.empty()) return std::nullopt;
  if (uses_em(spec)) return std::nullopt;
  if (fit.schedule) return fix_for_training(fit, model);
  if (!spec.has(model_key::kRidge)) return std::nullopt;
  const Dataset& train = *fit.design->train;
  const double variance = moments_of(train.x, spread_rows(train.size(), 10'000)).variance.mean();
  const double ridge = std::clamp(power_of_ten_below(variance / 5), 1e-300, 1e12);
  return set_parameter("Add a ridge of " + exact(ridge), model, model_key::kRidge, ridge);
}

}  // namespace

std::optional<Notice> advice_on(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  const std::optional<Fix> fill = fix_for_missing_cells(*results.data, fit, model);
  if (!fit.model) return Notice{on_screen(fit.failure), fill ? fill : fix_for_failure(fit, model)};
  // A class with no votes has probability 0, which needs no warning.
  const std::vector<std::string> warnings =
      model_kind(fit.spec.kind).votes ? fit.design->warnings : results.model_warnings(model);
  if (warnings.empty()) return std::nullopt;
  return Notice{joined(warnings, " "), fill ? fill : fix_for(fit, model)};
}

std::vector<Notice> advice_on_data(const Results& results) {
  std::vector<Notice> notices;
  for (const Message& warning : results.data->warnings) {
    if (std::ranges::count(results.data->leaks, warning) == 0)
      notices.push_back({on_screen(warning)});
  }
  return notices;
}

std::vector<Notice> advice_on_leaks(const Results& results) {
  std::vector<Notice> notices;
  for (const Message& leak : results.data->leaks) notices.push_back({on_screen(leak)});
  return notices;
}

std::vector<Notice> advice_on(const Results& results) {
  std::vector<Notice> notices = advice_on_data(results);
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    // A figure of a model that failed says so itself.
    if (!results.fits[i]->model) continue;
    if (const std::optional<Notice> advice = advice_on(results, i)) {
      notices.push_back({results.model_name(i) + ": " + advice->text, advice->fix});
    }
  }
  return notices;
}

Fix change_model(std::string label, std::size_t model, std::function<void(ModelSpec&)> change) {
  return {std::move(label), [model, change = std::move(change)](Experiment& experiment) {
            if (model < experiment.models.size()) change(experiment.models[model]);
          }};
}

Fix smooth(std::size_t model, double alpha) {
  return change_model("Smooth with α = " + exact(alpha), model, [alpha](ModelSpec& spec) {
    if (spec.has(model_key::kAlpha)) spec.set(model_key::kAlpha, alpha);
    if (spec.has(model_key::kEstimate))
      spec.set(model_key::kEstimate, model_key::Estimator::smoothed);
  });
}

}  // namespace posterior
