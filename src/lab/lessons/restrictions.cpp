#include "lab/lessons/restrictions.hpp"

#include <algorithm>

namespace posterior {

namespace {

bool covers(const std::set<std::string>& ids, const std::string& id) {
  return std::ranges::any_of(
      ids, [&](const std::string& own) { return id == own || id.starts_with(own + "/"); });
}

/// Each setting under the id of its control. Those of several models share an id.
std::vector<std::pair<std::string, Value>> by_control(const Experiment& experiment) {
  std::vector<std::pair<std::string, Value>> all = {
      {"experiment/seed", static_cast<double>(experiment.seed)},
      {"data/source", experiment.data.kind}};
  const auto add = [&](const std::string& owner, const Spec& spec) {
    for (const auto& [key, value] : spec.values) all.emplace_back(owner + key, value);
  };
  add("data/", experiment.data);
  add("view/", experiment.view);
  for (std::size_t i = 0; i < experiment.models.size(); ++i) {
    all.emplace_back("model/kind", experiment.models[i].kind);
    add("model/", experiment.models[i]);
    add("model/" + std::to_string(i) + "/", experiment.models[i]);
    add("features/", *experiment.resolved_model(i).features);
  }
  for (const Spec& analysis : experiment.analyses) {
    if (experiment.view["tab"] == analysis.kind) add("analysis/", analysis);
  }
  return all;
}

}  // namespace

bool Restrictions::hides(const std::string& id) const { return covers(hidden, id); }

bool Restrictions::fixes(const std::string& id) const { return hides(id) || covers(locked, id); }

bool Restrictions::allow(const Experiment& before, const Experiment& after) const {
  if (empty()) return true;
  if (before.view.kind != after.view.kind) return !fixes("room/" + after.view.kind);
  const auto fixed_settings = [&](const Experiment& experiment) {
    auto settings = by_control(experiment);
    // Each tab has an analysis of its own.
    const bool same_tab = before.view["tab"] == after.view["tab"];
    std::erase_if(settings, [&](const auto& setting) {
      return !fixes(setting.first) || (!same_tab && setting.first.starts_with("analysis/"));
    });
    return settings;
  };
  return fixed_settings(before) == fixed_settings(after);
}

}  // namespace posterior
