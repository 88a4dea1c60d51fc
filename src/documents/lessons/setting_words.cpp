#include "documents/lessons/setting_words.hpp"

#include <algorithm>
#include <cmath>

#include "engine/kinds.hpp"
#include "experiment/words.hpp"

namespace posterior {

namespace {

bool is_too_long_to_list(const Value& value) {
  constexpr std::size_t kMostListed = 12;
  return value.is_list() && (value.list().size() > kMostListed ||
                             std::ranges::any_of(value.list(), is_too_long_to_list));
}

/// A list is written as its control takes it: "1, 0; 0, 1 | 2, 0; 0, 2".
std::string setting_as_typed(const Value& value, const Parameter& parameter) {
  if (value.is_null()) return parameter.if_null.empty() ? "not set" : parameter.if_null;
  if (value.is_flag()) return value.flag() ? "on" : "off";
  if (value.is_number()) {
    const double number = value.number();
    return number == std::round(number) ? exact(number) : rounded(number, 6);
  }
  if (value.is_text()) {
    const auto choice =
        std::ranges::find(parameter.choices, value.text(), &Parameter::Choice::name);
    return choice != parameter.choices.end() ? choice->label : value.quoted();
  }
  std::vector<std::string> items;
  for (const Value& item : value.list()) items.push_back(setting_as_typed(item, parameter));
  return joined(items, list_separator(value));
}

std::string setting_as_shown(const Value& value, const Parameter& parameter) {
  if (is_too_long_to_list(value)) return "a list of " + exact(value.list().size());
  const std::string typed = setting_as_typed(value, parameter);
  return value.is_list() ? "(" + typed + ")" : typed;
}

}  // namespace

const Parameter* parameter_on_path(const Experiment& experiment, const std::string& path) {
  std::map<std::string, const Kind*> owners = {{"data/", &source_kind(experiment.data.kind)},
                                               {"features/", &features_kind()},
                                               {"view/", &room_kind(experiment.view.kind)}};
  for (std::size_t i = 0; i < experiment.models.size(); ++i) {
    const std::string model = "models/" + std::to_string(i) + "/";
    owners[model] = &model_kind(experiment.models[i].kind);
    owners[model + "features/"] = &features_kind();
  }
  for (std::size_t i = 0; i < experiment.analyses.size(); ++i)
    owners["analyses/" + std::to_string(i) + "/"] = &analysis_kind(experiment.analyses[i].kind);
  for (const auto& [prefix, kind] : owners) {
    for (const Parameter& parameter : kind->parameters) {
      if (path == prefix + parameter.key) return &parameter;
    }
  }
  return path == seed_parameter().key ? &seed_parameter() : nullptr;
}

std::string settings_in_words(const Experiment& experiment, const Settings& settings) {
  std::vector<std::string> parts;
  for (const auto& [path, value] : settings) {
    const Parameter* found = parameter_on_path(experiment, path);
    const Parameter parameter = found != nullptr ? *found : Parameter();
    parts.push_back(
        (parameter.label.empty() ? path.substr(path.rfind('/') + 1) : parameter.full_label()) +
        " = " + setting_as_shown(value, parameter));
  }
  return listed(parts);
}

}  // namespace posterior
