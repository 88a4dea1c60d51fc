#include "documents/report/caption.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "documents/lessons/setting_words.hpp"
#include "engine/data.hpp"
#include "engine/elements.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "engine/stage_controls.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "sources/table_keys.hpp"

namespace posterior {
namespace {

/// Null unless a study is on show.
const Spec* study_on_show(const FigureSource& source) {
  const auto& findings = source.results->findings;
  for (std::size_t i = 0; i < std::min(findings.size(), source.experiment.analyses.size()); ++i) {
    if (findings[i]) return &source.experiment.analyses[i];
  }
  return nullptr;
}

bool is_of_data(const FigureSource& source) {
  const Spec* study = study_on_show(source);
  return room_kind(source.experiment.view.kind).shows != RoomKind::Shows::no_data &&
         (study == nullptr || analysis_kind(study->kind).needs_data);
}

/// The ids of the controls that each show one item of a list, such as the weight of one face.
std::set<std::string> item_controls(const Experiment& experiment) {
  std::set<std::string> ids;
  if (const auto each_control = room_kind(experiment.view.kind).partial_controls)
    each_control(experiment,
                 [&](const std::string& id, const Value& /*value*/) { ids.insert(id); });
  return ids;
}

/// The lists that the tabs of a room share, if the tab on show has controls for their items.
std::set<std::string> shared_lists(const FigureSource& source) {
  const std::set<std::string> items = item_controls(source.experiment);
  if (std::ranges::none_of(control_ids(source.experiment, source.results.get()),
                           [&](const std::string& id) { return items.contains(id); }))
    return {};
  const RoomKind& room = room_kind(source.experiment.view.kind);
  std::set<std::string> keys;
  for (const Parameter& parameter : room.parameters) {
    if (parameter.initial.is_list()) keys.insert(parameter.key);
  }
  for (const Tab& tab : room.tabs) {
    for (const Parameter& parameter : tab.parameters) keys.erase(parameter.key);
  }
  return keys;
}

/// The keys of the view that the tab on show adds or has a control for.
std::set<std::string> keys_of_tab(const FigureSource& source) {
  const Tab& tab = shown_tab(source.experiment.view);
  const std::vector<std::string>& followed = figure_kind(source.name).keys;
  std::set<std::string> keys = shared_lists(source);
  keys.insert(followed.begin(), followed.end());
  for (const Parameter& parameter : tab.parameters) keys.insert(parameter.key);
  Elements all = tab.controls(source.experiment, source.results.get());
  all.push_back(element::Group{tab.content(source.experiment, *source.results).figures});
  for (const Element* leaf : leaves_of(all)) {
    const auto* setting = std::get_if<element::Setting>(leaf);
    if (setting != nullptr && setting->path.owner == SettingPath::Owner::view)
      keys.insert(setting->path.key);
  }
  return keys;
}

/// False for a key that holds a file or says how to read it, or that the data itself tells better.
bool describes_data(const std::string& key) {
  static const std::set<std::string> left_out = [] {
    std::set<std::string> keys = {"train",   "test",    "points", "images",    "label",
                                  "columns", "message", "path",   "test_path", "test_fraction"};
    keys.insert(old_version_key().key);
    for (const auto& group : {layout_keys(), cell_keys()}) {
      for (const Parameter& parameter : group) keys.insert(parameter.key);
    }
    return keys;
  }();
  return !key.ends_with("text") && !left_out.contains(key);
}

std::string file_in_caption(const Value& path) {
  return path.text().substr(path.text().find_last_of("/\\") + 1);
}

std::string features_in_words(const Dataset& rows) {
  constexpr std::size_t kMostNamed = 6;
  if (rows.columns.empty() || rows.columns.size() > kMostNamed)
    return counted(rows.x.columns(), "feature");
  std::vector<std::string> names;
  for (const Column& column : rows.columns) names.push_back(in_quotes(column.name));
  return (names.size() == 1 ? "feature " : "features ") + listed(names);
}

std::string training_in_words(const Fit& fit, const Schedule& schedule) {
  std::string words = (fit.status == Status::running ? "stopped after " : "trained for ") +
                      counted(static_cast<double>(fit.steps), "step");
  const std::int64_t epochs = fit.steps / schedule.steps_per_epoch;
  if (schedule.steps_per_epoch > 1 && epochs > 0 && fit.steps % schedule.steps_per_epoch == 0)
    words += " (" + counted(static_cast<double>(epochs), "epoch") + ")";
  return words;
}

class CaptionWriter {
 public:
  explicit CaptionWriter(const FigureSource& source)
      : source_(source), restrictions_(source.restrictions.in_room(source.experiment.view.kind)) {}

  std::string data() const {
    const Spec& spec = source_.experiment.data;
    const Data& data = *source_.results->data;
    std::string name = source_kind(spec.kind).title;
    for (const char* key : {"path", "images"}) {
      if (spec.has(key) && spec[key].is_text()) name = file_in_caption(spec[key]);
    }
    if (spec.has("test_path") && spec["test_path"].is_text())
      name += ", tested on " + file_in_caption(spec["test_path"]);
    std::vector<std::string> details;
    if (source_.concealed.empty()) {
      details.push_back(fmt::format("{} for training and {} for testing",
                                    counted(data.training_rows().size(), "example"),
                                    exact(data.test.size())));
    }
    if (spec.has(data_key::kPoints) && !spec[data_key::kPoints.name].is_null())
      details.emplace_back("training points set by hand");
    if (!data.label.empty()) details.push_back("classes from the column " + in_quotes(data.label));
    if (spec.has(data_key::kColumns) && data.image_width == 0)
      details.push_back(features_in_words(data.train));
    add_settings(details, {SettingPath::Owner::data}, [](const Parameter& key, bool changed) {
      return describes_data(key.key) && is_worth_stating(key, changed);
    });
    return sentence("Data", name, details);
  }

  std::string model(std::size_t i) const {
    std::vector<std::string> details;
    add_settings(details, {SettingPath::Owner::model, "", i}, is_worth_stating);
    add_settings(details, {SettingPath::Owner::model_features, "", i},
                 [](const Parameter& /*key*/, bool changed) { return changed; });
    const Fit& fit = *source_.results->fits[i];
    if (fit.schedule) details.push_back(training_in_words(fit, *fit.schedule));
    return sentence("Model", source_.results->model_name(i), details);
  }

  std::string study(const Spec& spec) const {
    const auto index = static_cast<std::size_t>(&spec - source_.experiment.analyses.data());
    std::vector<std::string> details;
    add_settings(details, {SettingPath::Owner::analysis, "", index}, is_worth_stating);
    return sentence("Study", analysis_kind(spec.kind).title, details);
  }

  /// In a room without data, the view is all there is. Elsewhere most of it changes nothing.
  std::string view() const {
    const Spec& spec = source_.experiment.view;
    const bool all = room_kind(spec.kind).shows == RoomKind::Shows::no_data;
    const std::set<std::string> keys = keys_of_tab(source_);
    const std::vector<std::string>& followed = figure_kind(source_.name).keys;
    const bool hides_an_item = std::ranges::any_of(
        item_controls(source_.experiment), [&](const auto& id) { return restrictions_.hides(id); });
    std::vector<std::string> details;
    add_settings(details, {SettingPath::Owner::view}, [&](const Parameter& key, bool changed) {
      if (hides_an_item && spec[key.key].is_list()) return false;
      // The points of a drawing would tell a reader nothing.
      if (key.depth > 1 || key.key == view_key::kModel.name) return false;
      const bool defines_figure = !key.hidden && std::ranges::count(followed, key.key) > 0;
      return keys.contains(key.key) && (all || changed || defines_figure);
    });
    if (!all && details.empty()) return {};
    return sentence("View", room_kind(spec.kind).title + ", " + shown_tab(spec).title, details);
  }

  std::string seed() const {
    if (restrictions_.hides("experiment/seed")) return {};
    return fmt::format("Seed: {}.", source_.experiment.seed);
  }

 private:
  static bool is_everyday(const Parameter& key) { return !key.advanced && !key.hidden; }
  static bool is_worth_stating(const Parameter& key, bool changed) {
    return changed || is_everyday(key);
  }

  static std::string sentence(const char* topic, const std::string& name,
                              const std::vector<std::string>& details) {
    return fmt::format("{}: {}{}{}.", topic, name, details.empty() ? "" : "; ",
                       joined(details, "; "));
  }

  template <class Wanted>
  void add_settings(std::vector<std::string>& details, SettingPath path, Wanted wanted) const {
    const Experiment& experiment = source_.experiment;
    if (!source_.concealed.empty()) return;
    for (const Parameter& parameter : kind_at(experiment, path).parameters) {
      path.key = parameter.key;
      const Value value = value_at(experiment, path);
      const bool hidden =
          restrictions_.hides(path.id_prefix() + "/" + path.key) ||
          restrictions_.hides(fmt::format("{}/{}/{}", path.id_prefix(), path.index, path.key));
      const bool changed = value != parameter.initial;
      const bool is_unset = !changed && (value.is_null() || value == Value(false));
      if (!hidden && !is_unset && setting_applies(experiment, path) && wanted(parameter, changed))
        details.push_back(settings_in_words(experiment, {{path.text(), value}}));
    }
  }

  const FigureSource& source_;
  Restrictions restrictions_;
};

}  // namespace

std::vector<std::size_t> models_shown(const FigureSource& source) {
  const std::size_t count = std::min(source.results->fits.size(), source.experiment.models.size());
  if (!is_of_data(source) || !figure_kind(source.name).of_models || source.model >= count)
    return {};
  if (figure_kind(source.name).follows != FigureKind::Follows::every_model) return {source.model};
  std::vector<std::size_t> all(count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::string caption_of(const FigureSource& source) {
  const CaptionWriter writer(source);
  std::vector<std::string> sentences;
  if (is_of_data(source)) sentences.push_back(writer.data());
  for (const std::size_t i : models_shown(source)) sentences.push_back(writer.model(i));
  if (const Spec* study = study_on_show(source)) sentences.push_back(writer.study(*study));
  sentences.push_back(writer.view());
  sentences.push_back(writer.seed());
  std::erase(sentences, "");
  return joined(sentences, " ");
}

}  // namespace posterior
