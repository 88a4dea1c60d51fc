#include "engine/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>

#include "experiment/declare.hpp"
#include "experiment/keys.hpp"

namespace posterior {
namespace {

template <class AnyKind>
const AnyKind& named(const std::vector<AnyKind>& kinds, std::string_view name) {
  const auto found = std::ranges::find(kinds, name, &Kind::name);
  if (found == kinds.end()) throw std::logic_error("not in the catalog: " + std::string(name));
  return *found;
}

}  // namespace

const Parameter& seed_parameter() {
  static const Parameter seed{
      .key = "seed",
      .label = "Random seed",
      .help = "Fixes every random choice, such as the order of mini-batches.",
      .type = Parameter::Type::integer,
      .initial = 1,
      .max = 4294967295};
  return seed;
}

const Kind& features_kind() {
  static const Kind kind{
      "features",
      "Basis functions",
      "What a model sees in place of the columns. A model's own `features` replaces the "
      "experiment's.",
      {{.key = feature_key::kExpressions,
        .label = "Formulas",
        .help = "Formulas that replace the numeric columns, such as ln(x1+10), x2. Call a column "
                "by its name, or the first one x1. List each that the model should still see.",
        .type = Parameter::Type::text,
        .initial = "",
        .advanced = true},
       {.key = feature_key::kDrop,
        .label = "Dropped terms",
        .help = "The names of features that the model leaves out, such as age or x1². The name of "
                "a text column drops all of its levels.",
        .type = Parameter::Type::columns,
        .fewest = 1,
        .most = 100'000,
        .hidden = true},
       {.key = feature_key::kDegree,
        .label = "Polynomial degree",
        .help = "Adds all products of the numeric columns up to this degree.",
        .type = Parameter::Type::integer,
        .initial = 1,
        .min = 1,
        .max = 20,
        .stops = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}},
       {.key = feature_key::kBumpCentres,
        .label = "Centres of the bumps",
        .help =
            "Gaussian bumps can stand on a grid, or one on each of up to 2,000 training points. "
            "Bumps on the points take the place of the numeric columns, unless the degree is "
            "above 1.",
        .type = Parameter::Type::choice,
        .initial = "grid",
        .choices = {{"grid", "On a grid"}, {"points", "On each training point"}},
        .advanced = true,
        .captioned = true},
       {.key = feature_key::kPointWidth,
        .label = "Width of each bump",
        .help = "The standard deviation of a bump on a training point, in the columns' own units. "
                "With Standardize, it is in each column's standard deviation.",
        .initial = 1,
        .min = 1e-9,
        .max = 1e9,
        .stops = log_stops(0.01, 100),
        .only_with = {feature_key::kBumpCentres, {"points"}},
        .advanced = true},
       {.key = feature_key::kBumps,
        .label = "Radial bumps",
        .help = "Adds Gaussian bumps on a grid over the training data, so many along each column.",
        .type = Parameter::Type::integer,
        .initial = 0,
        .max = 100,
        .stops = {0, 2, 3, 4, 5, 6, 7, 8},
        .only_with = {feature_key::kBumpCentres, {"grid"}},
        .advanced = true},
       {.key = feature_key::kBumpWidth,
        .label = "Bump width",
        .help = "The standard deviation of a bump, in grid spacings.",
        .initial = 1,
        .min = 0.01,
        .max = 100,
        .stops = log_stops(0.2, 5),
        .only_with = {feature_key::kBumpCentres, {"grid"}},
        .advanced = true},
       declare::advanced(
           declare::flag(feature_key::kStandardize, "Standardize",
                         "Gives each feature mean 0 and variance 1. Penalties then apply to the "
                         "standardized weights. Naive Bayes ignores it.",
                         false)),
       declare::advanced(declare::flag(
           feature_key::kImpute, "Fill missing cells",
           "Fills a missing number with its column's median in the training rows, and makes "
           "a missing text a level of its own.",
           false))}};
  return kind;
}

const ModelKind& model_kind(std::string_view name) { return named(model_kinds(), name); }
const SourceKind& source_kind(std::string_view name) { return named(source_kinds(), name); }
const AnalysisKind& analysis_kind(std::string_view name) { return named(analysis_kinds(), name); }
const RoomKind& room_kind(std::string_view name) { return named(room_kinds(), name); }

bool uses_em(const Spec& model) { return model.has(model_key::kEm) && model[model_key::kEm]; }

bool trains_in_steps(const Spec& model) {
  return model_kind(model.kind).iterative || uses_em(model);
}

std::string name_among(const std::vector<ModelSpec>& models, std::size_t index) {
  const auto title_of = [](const Spec& model) {
    return model_kind(model.kind).title + (uses_em(model) ? " with EM" : "");
  };
  const std::string title = title_of(models[index]);
  return std::ranges::count(models, title, title_of) > 1 ? fmt::format("{} {}", title, index + 1)
                                                         : title;
}

std::string telling_name(const std::vector<ModelSpec>& models, std::size_t index) {
  const auto settings_of = [](const ModelSpec& model) {
    Spec all = model;
    std::ranges::copy(model.features.value_or(features_kind().defaults()).values,
                      std::back_inserter(all.values));
    return all;
  };
  const Spec own = settings_of(models[index]);
  // The setting that takes the most values among models of this kind, and its own only here.
  std::string name = name_among(models, index);
  std::size_t most = 1;
  for (const auto& [key, value] : own.values) {
    std::multiset<std::string> taken;
    for (const ModelSpec& other : models) {
      if (other.kind == own.kind) taken.insert(settings_of(other)[key].quoted());
    }
    const std::size_t different = std::set(taken.begin(), taken.end()).size();
    if (different <= most || taken.count(value.quoted()) > 1 || !value.is_number()) continue;
    most = different;
    name = fmt::format("{}, {} {}", model_kind(own.kind).short_title, key, value.quoted());
  }
  return name;
}

}  // namespace posterior
