#include "models/generative.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/models/mixture.hpp"
#include "core/models/prior.hpp"
#include "engine/design.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "models/list_settings.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

std::vector<Parameter> em_parameters() {
  return {
      declare::advanced(declare::flag(
          model_key::kEm, "Learn from unlabelled rows (EM)",
          "Expectation-maximisation: guess the missing labels as probabilities, fit to the "
          "guesses, and repeat.",
          false)),
      {.key = model_key::kComponents,
       .label = "Components",
       .symbol = "K",
       .help =
           "With EM and no labels at all, the size of the mixture. By default it is the number of "
           "classes.",
       .type = Parameter::Type::integer,
       .min = 1,
       .max = 30,
       .stops = {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30},
       .hidden = true,
       .if_null = "auto"},
      {.key = model_key::kPasses,
       .label = "Most passes",
       .help = "EM stops after so many passes over the data, if it has not converged.",
       .type = Parameter::Type::integer,
       .initial = 100,
       .min = 1,
       .max = 1e5,
       .stops = log_stops(1, 1000),
       .hidden = true}};
}

bool learns_prior(const Spec& spec) {
  return spec[model_key::kPrior] == model_key::Prior::empirical;
}

/// A uniform or a typed prior.
RowVector fixed_prior(const Spec& spec, int classes) {
  if (spec[model_key::kPrior] == model_key::Prior::uniform)
    return RowVector::Constant(classes, 1.0 / classes);
  const RowVector weights = one_for_each(spec, model_key::kPriors, classes, "classes");
  if (weights.sum() > 0) return weights / weights.sum();
  throw InputError(
      Message{mention(model_key::kPriors), " are all 0, but some class must be possible."},
      model_key::kPriors.name);
}

}  // namespace

Fitting GenerativeMethods::start_fit(const Design& design, std::uint32_t seed) const {
  const Spec& spec = design.recipe;
  if (!uses_em(spec)) return fit_classes(*design.train, spec);
  const Dataset& rows = *design.with_unlabelled;
  MStep maximise = m_step(rows, spec);
  const int labelled = design.train->size();
  const int components = spec[model_key::kComponents].value_or(rows.class_count());
  EmOptions options{labelled, components, {}, spec[model_key::kPasses], seed};
  if (!learns_prior(spec))
    options.prior = fixed_prior(spec, labelled > 0 ? rows.class_count() : components);
  return train_by_em(rows, std::move(maximise), std::move(options));
}

void GenerativeMethods::save(const Fit& fit, FittedWriter& file) const {
  save_classes(*components_of(*fit.model), file);
}

std::shared_ptr<const Classifier> GenerativeMethods::load(const StoredFit& fit,
                                                          const FittedReader& file) const {
  const bool mixture = file.has("class_shares");
  const Index count = mixture ? file.row_count("class_shares") : fit.class_count();
  const RowVector prior = file.probabilities("prior", 1, count);
  const std::shared_ptr<const Generative> model = load_classes(prior, fit, file);
  if (!mixture) return model;
  return std::make_shared<NamedMixture>(
      model, file.probabilities("class_shares", count, fit.class_count()));
}

std::vector<ParameterAxes> GenerativeMethods::table_axes() const {
  std::vector<ParameterAxes> axes = class_axes();
  axes.push_back({"prior", ParameterAxes::Layout::classes});
  axes.push_back({"class_shares", ParameterAxes::Layout::component_by_class});
  return axes;
}

PythonPart GenerativeMethods::script(const Fit& fit, std::uint32_t /*seed*/) const {
  const auto is_repair = [](const FitWarning& warning) {
    return warning.id == FitWarning::Id::singular_covariance ||
           warning.id == FitWarning::Id::zero_variance;
  };
  if (std::ranges::any_of(fit.warnings, is_repair))
    lacks_in_python("repair for a singular covariance or a variance of 0", "Set a ridge above 0.");
  if (learns_prior(fit.spec)) return class_script(fit, "None");
  const RowVector& prior = components_of(*fit.model)->prior();
  return class_script(fit, python_numbers({prior.data(), prior.data() + prior.size()}));
}

ModelKind generative_kind(Kind kind, ModelKind::Takes takes,
                          std::shared_ptr<const GenerativeMethods> methods) {
  ModelKind model(std::move(kind), takes, std::move(methods));
  model.generative = true;
  for (Parameter& p : em_parameters()) model.parameters.push_back(std::move(p));
  return model;
}

Parameter alpha_parameter() {
  return {
      .key = model_key::kAlpha,
      .label = "Smoothing",
      .symbol = "α",
      .help = "Imagined examples of each value, added to the counts so that no probability is 0.",
      .initial = 1,
      .max = 1e6,
      .stops = log_stops(0.001, 1000, true)};
}

Parameter prior_parameter() {
  return {.key = model_key::kPrior,
          .label = "Prior",
          .symbol = "p(y)",
          .help =
              "How likely each class is before looking: its share of the training data, all equal, "
              "or as typed.",
          .type = Parameter::Type::choice,
          .initial = "empirical",
          .choices = {{"empirical", "Prior from the data"},
                      {"uniform", "Uniform prior"},
                      {"typed", "Typed prior"}}};
}

Parameter priors_parameter() {
  return {.key = model_key::kPriors,
          .label = "Prior of each class",
          .help = "A weight for each class; they are scaled to add up to 1.",
          .type = Parameter::Type::numbers,
          .max = 1e9,
          .fewest = 2,
          .most = 1000,
          .only_with = {model_key::kPrior, {"typed"}}};
}

Parameter ridge_parameter() {
  return {.key = model_key::kRidge,
          .label = "Ridge",
          .help =
              "Added to every variance. It rounds the ellipses, and keeps a covariance from being "
              "singular.",
          .initial = 0,
          .max = 1e12,
          .stops = log_stops(0.001, 100, true)};
}

Parameter divisor_parameter() {
  return declare::advanced(declare::choice(
      model_key::kDivisor, "Divisor",
      "The MLE divides a covariance by n. The unbiased estimate divides by n less the "
      "number of means fitted.",
      {{"mle", "MLE covariance"}, {"unbiased", "Unbiased covariance"}}));
}

RowVector prior_of(const Dataset& train, const Spec& spec) {
  return learns_prior(spec) ? class_prior(train, PriorRule::empirical)
                            : fixed_prior(spec, train.class_count());
}

GaussianOptions gaussian_options(const Spec& spec) {
  return {spec[model_key::kDivisor] == model_key::Divisor::unbiased, spec[model_key::kRidge]};
}

double ridge_for_em(const Spec& spec) {
  using model_key::kDivisor;
  if (spec[kDivisor] == model_key::Divisor::mle) return spec[model_key::kRidge];
  throw InputError(Message{mention(kDivisor), " ", mention(kDivisor, "unbiased"),
                           " does not go with ", on_screen_as(mention(model_key::kEm), "EM"),
                           ", which maximises the likelihood. Use ", mention(kDivisor, "mle"), "."},
                   kDivisor.name);
}

}  // namespace posterior
