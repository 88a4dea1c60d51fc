// Reads an experiment, and checks it against the catalog.
#include "experiment/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "engine/kinds.hpp"
#include "engine/stage.hpp"
#include "experiment/json.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

void require_object(const Json& json, const std::string& name, std::string_view example) {
  if (!json.is_object())
    throw InputError(fmt::format("{} must be an object such as {}.", name, example));
}

/// `keys` are those that the object may have besides the kind's parameters.
Spec read_parameters(const Json& json, const std::string& name, const Kind& kind,
                     std::vector<std::string> keys) {
  for (const Parameter& p : kind.parameters) keys.push_back(p.key);
  require_keys(json, name, keys);
  Spec spec = kind.defaults();
  for (const Parameter& p : kind.parameters) {
    const std::string path = name + "." + p.key;
    if (json.contains(p.key)) spec.set(p.key, p.checked(value_of(json[p.key], path), path));
  }
  return spec;
}

/// Reads an object whose `kind_key` names one of `kinds`, and whose other keys are its parameters.
template <class AnyKind>
Spec read_spec(const Json& json, const std::string& name, const std::string& kind_key,
               const std::vector<AnyKind>& kinds, std::vector<std::string> also = {}) {
  require_object(json, name, fmt::format(R"({{"{}": "{}"}})", kind_key, kinds[0].name));
  const Value given = value_of(json.value(kind_key, Json()), name + "." + kind_key);
  const std::string kind_name = given.is_text() ? given.text() : "";
  const auto kind = std::ranges::find(kinds, kind_name, &Kind::name);
  if (kind == kinds.end()) {
    const std::vector<std::string> names = names_of(kinds);
    throw InputError(fmt::format("{}.{} is {}, but must be {}.{}", name, kind_key,
                                 given.is_null() ? "missing" : given.quoted(), listed(names, "or"),
                                 suggestion(kind_name, names)));
  }

  also.insert(also.begin(), kind_key);
  return read_parameters(json, name, *kind, std::move(also));
}

Spec read_features(const Json& json, const std::string& name) {
  require_object(json, name, R"({"degree": 2})");
  return read_parameters(json, name, features_kind(), {});
}

void check_version(const Json& json) {
  if (!json.contains("version")) {
    throw InputError(
        fmt::format(R"(The experiment has no version. Add "version": {}.)", kExperimentVersion));
  }
  const Value version = value_of(json["version"], "version");
  if (version == 1 || version == kExperimentVersion) return;
  const bool newer = version.is_number() && version.number() > kExperimentVersion;
  throw InputError(fmt::format("version is {}, but this lab reads versions 1 to {}.{}",
                               version.quoted(), kExperimentVersion,
                               newer ? " Open it in a newer lab." : ""));
}

std::vector<ModelSpec> read_models(const Json& json) {
  if (!json.is_array() || json.empty() || json.size() > kMostModels) {
    throw InputError(
        fmt::format(R"(models must be a list of 1 to {} models, such as [{{"kind": "{}"}}].)",
                    kMostModels, model_kinds()[0].name));
  }
  std::vector<ModelSpec> models;
  for (const Json& model : json) {
    const std::string name = fmt::format("models[{}]", models.size());
    models.push_back({read_spec(model, name, "kind", model_kinds(), {"features"}), {}});
    if (model.contains("features"))
      models.back().features = read_features(model["features"], name + ".features");
    // Typed priors that are given are meant.
    if (model.contains("priors") && !model["priors"].is_null() && !model.contains("prior"))
      models.back().set(model_key::kPrior, model_key::Prior::typed);
  }
  return models;
}

Value::List parse_queries(const Json& json) {
  const Value queries = value_of(json, "queries");
  if (!queries.is_list() || !std::ranges::all_of(queries.list(), &Value::is_list)) {
    throw InputError("queries must be a list of rows, each a list with a value for every feature.");
  }
  return queries.list();
}

std::vector<Spec> read_analyses(const Json& json) {
  if (!json.is_array() || json.size() > kMostModels) {
    throw InputError(fmt::format(
        R"(analyses must be a list of up to {}, such as [{{"kind": "bias_variance"}}].)",
        kMostModels));
  }
  std::vector<Spec> analyses;
  for (const Json& analysis : json)
    analyses.push_back(read_spec(analysis, fmt::format("analyses[{}]", analyses.size()), "kind",
                                 analysis_kinds()));
  return analyses;
}

bool uses_data(const Spec& analysis) { return analysis_kind(analysis.kind).needs_data; }

bool needs_data(const std::vector<Spec>& analyses, const Json& view) {
  if (!analyses.empty()) return std::ranges::any_of(analyses, uses_data);
  return std::ranges::none_of(room_kinds(), [&](const RoomKind& room) {
    return room.shows == RoomKind::Shows::no_data && view.contains("room") &&
           view["room"] == room.name;
  });
}

Spec read_view(Json json, const Experiment& experiment) {
  const std::string& own_room = source_kind(experiment.data.kind).room;
  if (json.is_object()) {
    json.emplace("room", experiment.analyses.empty() ? own_room : "variance");
    if (json["room"] == "variance" && !experiment.analyses.empty())
      json.emplace("tab", experiment.analyses[0].kind);
  }
  Spec view = read_spec(json, "view", "room", room_kinds());
  if (view.kind == own_room || room_kind(view.kind).shows != RoomKind::Shows::own_sources)
    return view;
  throw InputError(fmt::format(R"(view.room is "{}", but data from "{}" is shown in "{}".)",
                               view.kind, experiment.data.kind, own_room));
}

}  // namespace

Experiment parse_experiment(std::string_view text) {
  return experiment_of(parse_json(text, "The experiment"));
}

Experiment experiment_of(const Json& json) {
  require_object(json, "The experiment", R"({"version": 2, "data": {…}, "models": […]})");
  // First, as a newer version may well have keys that this one lacks.
  check_version(json);
  require_keys(json, "The experiment",
               {"version", "seed", "data", "models", "features", "queries", "analyses", "view"});

  Experiment experiment;
  const Value seed = value_of(json.value("seed", Json(1)), "seed");
  experiment.seed = static_cast<std::uint32_t>(seed_parameter().checked(seed, "seed").number());
  experiment.analyses = read_analyses(json.value("analyses", Json::array()));
  const Json view = json.value("view", Json::object());
  experiment.data = json.contains("data") || needs_data(experiment.analyses, view)
                        ? read_spec(json.value("data", Json()), "data", "source", source_kinds())
                        : source_kind("none").defaults();
  if (json["version"] == 1 && experiment.data.has(data_key::kGuessAsVersion))
    experiment.data.set(data_key::kGuessAsVersion, 1);
  if (source_kind(experiment.data.kind).has_data) {
    experiment.models = read_models(json.value("models", Json()));
  } else if (!json.value("models", Json()).empty() || !json.value("queries", Json()).empty() ||
             std::ranges::any_of(experiment.analyses, uses_data)) {
    throw InputError(
        R"(Models, queries and their analyses need data, such as "data": {"source": "mnist"}.)");
  }
  experiment.features = read_features(json.value("features", Json::object()), "features");
  experiment.queries = parse_queries(json.value("queries", Json::array()));
  experiment.view = read_view(view, experiment);
  check_stage(experiment);
  return experiment;
}

}  // namespace posterior
