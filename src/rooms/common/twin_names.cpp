#include <optional>

#include "engine/kinds.hpp"
#include "engine/results.hpp"
#include "experiment/keys.hpp"
#include "rooms/common/comparison.hpp"

namespace posterior {
namespace {

std::string setting_for_legend(const Parameter& parameter, const Value& value) {
  if (parameter.key == feature_key::kExpressions.name)
    return "on " + (value.text().empty() ? "all columns" : value.text());
  for (const Parameter::Choice& choice : parameter.choices) {
    if (value == choice.name) return choice.label;
  }
  return parameter.full_label() + " = " + value.quoted();
}

std::optional<std::string> first_difference(const Kind& kind, const Spec& own, const Spec& other) {
  for (const Parameter& parameter : kind.parameters) {
    const Value& value = own[parameter.key];
    if (value != other[parameter.key]) return setting_for_legend(parameter, value);
  }
  return std::nullopt;
}

}  // namespace

std::string name_beside_twin(const Results& results, std::size_t model) {
  const ModelSpec& own = results.fits[model]->spec;
  const Spec plain = features_kind().defaults();
  for (const auto& fit : results.fits) {
    const ModelSpec& twin = fit->spec;
    if (twin.kind != own.kind) continue;
    std::optional<std::string> difference = first_difference(model_kind(own.kind), own, twin);
    if (!difference)
      difference = first_difference(features_kind(), own.features.value_or(plain),
                                    twin.features.value_or(plain));
    if (difference) return results.model_name(model) + ": " + *difference;
  }
  return results.model_name(model);
}

}  // namespace posterior
