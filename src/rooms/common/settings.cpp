#include "rooms/common/settings.hpp"

#include <algorithm>
#include <utility>

#include "engine/kinds.hpp"
#include "engine/view_state.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "rooms/common/edits.hpp"
#include "rooms/common/gaussian_handles.hpp"
#include "sources/file_slots.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/rules.hpp"

namespace posterior {
namespace {

constexpr const char* kRoomOfPoints = "boundaries";

/// A list of the catalog's entries that are `offered`, and of the current one.
template <class AnyKind, class Offered, class Choose>
element::Picker kind_picker(std::string id, std::string name, const std::vector<AnyKind>& kinds,
                            const std::string& current, Offered offered, Choose choose) {
  element::Picker picker{std::move(id), std::move(name)};
  std::vector<const AnyKind*> listed_kinds;
  for (const AnyKind& kind : kinds) {
    if (kind.name == current) {
      picker.chosen = static_cast<int>(listed_kinds.size());
      picker.help = kind.help;
    } else if (!offered(kind)) {
      continue;
    }
    listed_kinds.push_back(&kind);
    picker.options.push_back(kind.title);
  }
  picker.edit = [listed_kinds, choose](Experiment& draft, int choice) {
    choose(draft, *listed_kinds[choice]);
  };
  return picker;
}

/// Painted points would hide what a setting of the source does.
void drop_painted_points(Experiment& experiment) {
  if (experiment.data.has(data_key::kPoints) && !is_only_painted(experiment.data))
    experiment.data.set(data_key::kPoints, {});
}

element::Control gaussian_class_count(const Spec& data) {
  const int count = static_cast<int>(data[data_key::kMeans].list().size());
  return {"data", source_kind("circles").parameter(data_key::kClasses), count,
          [count](Experiment& draft, const Value& classes) {
            if (classes != count && draft.data.has(data_key::kMeans))
              set_gaussian_classes(draft.data, classes.integer());
          }};
}

element::Group rules_in_use(const Spec& data) {
  element::Group lines;
  for (const auto& [key, words] : {std::pair{data_key::kKeepWhere, "Rows kept: "},
                                   {data_key::kTestWhere, "Test rows: "},
                                   {data_key::kLabelWhere, "Label: "}}) {
    if (const std::optional<std::string> rule = rule_in(data, key))
      lines.items.push_back(element::Text{words + *rule, element::Text::Style::quiet});
  }
  if (!lines.items.empty()) lines.items.push_back(element::Gap{6});
  return lines;
}

void append_model(Experiment& experiment, std::size_t shown) {
  std::vector<ModelSpec>& models = experiment.models;
  const bool has_vote =
      std::ranges::any_of(models, [](const Spec& model) { return model_kind(model.kind).votes; });
  // A study most often compares one model at several settings.
  const bool in_study = room_kind(experiment.view.kind).shows == RoomKind::Shows::any_source;
  experiment.view.set(view_key::kModel, static_cast<int>(models.size()));
  models.push_back(in_study ? ModelSpec(models[shown])
                            : ModelSpec{(has_vote ? lda_model() : knn_model()).defaults(), {}});
}

/// Chooses the model whose settings are shown, and adds or removes one.
element::Row model_buttons(const Experiment& experiment, std::size_t shown) {
  using namespace element;
  const std::size_t count = experiment.models.size();
  const auto chosen = static_cast<int>(shown);
  Row row{Elements(kMostModelsShown, Gap{0}), Row::Fit::spread, 32, 6};
  for (int i = 0; i < static_cast<int>(std::min(count, kMostModelsShown)); ++i) {
    row.items[i] = Button{.id = "model/" + exact(i),
                          .text = exact(i + 1),
                          .edit = set_view(view_key::kModel, i),
                          .on = i == chosen,
                          .name = "Model " + exact(i + 1)};
  }
  row.items.push_back(Button{.id = "model/add",
                             .text = "+",
                             .edit = [shown](Experiment& draft) { append_model(draft, shown); },
                             .disabled = count >= kMostModelsShown,
                             .name = "Add a model"});
  const Edit remove = [chosen](Experiment& draft) {
    draft.models.erase(draft.models.begin() + chosen);
    draft.view.set(view_key::kModel, std::max(chosen - 1, 0));
  };
  row.items.push_back(Button{.id = "model/remove",
                             .text = "−",
                             .edit = remove,
                             .disabled = count == 1,
                             .name = "Remove this model"});
  return row;
}

}  // namespace

Element data_settings(const Experiment& experiment, Element columns,
                      void (*use_source)(Experiment&, const Spec& data)) {
  using namespace element;
  const Spec& data = experiment.data;
  const auto is_built_in = [](const SourceKind& kind) {
    return kind.room == kRoomOfPoints && !is_own_data(kind.defaults());
  };
  const Picker source =
      kind_picker("data/source", "Data", source_kinds(), data.kind, is_built_in,
                  [use_source](Experiment& draft, const SourceKind& kind) {
                    const Spec opening = opening_experiment(kind.room).data;
                    use_source(draft, opening.kind == kind.name ? opening : kind.defaults());
                  });
  const SettingPath path{SettingPath::Owner::data};
  Group usual = settings_of(experiment, path, false, {}, drop_painted_points);
  if (rule_in(data, data_key::kTestWhere)) {
    std::erase_if(usual.items, [](const Element& item) {
      return std::get<Setting>(item).path.key == data_key::kTestFraction.name;
    });
  }
  Elements items = {heading("Data"),    source,          Widget{"own data"}, rules_in_use(data),
                    std::move(columns), std::move(usual)};
  if (!handles_of(data).empty()) items.push_back(gaussian_class_count(data));
  if (data.has(data_key::kTrain) && !is_of_images(data)) {
    items.push_back(link("data/resample", "Draw a new sample", [](Experiment& draft) {
      ++draft.seed;
      drop_painted_points(draft);
    }));
  }
  if (data.has(data_key::kPoints) && !data[data_key::kPoints].is_null() && !is_only_painted(data))
    items.push_back(link("data/restore", "Restore the original points", drop_painted_points));
  items.push_back(More{"more data",
                       "data settings",
                       {settings_of(experiment, path, true, {}, drop_painted_points),
                        Setting{{SettingPath::Owner::seed}, {}, drop_painted_points}}});
  return Group{std::move(items)};
}

Element model_settings(const Experiment& experiment) {
  using namespace element;
  if (experiment.models.empty()) return {};
  const std::size_t count = std::min(experiment.models.size(), kMostModelsShown);
  const std::size_t index = std::min<std::size_t>(experiment.view[view_key::kModel], count - 1);
  const bool of_words = experiment.data.has(data_key::kWords);
  const bool of_table = experiment.data.has(data_key::kColumns);
  const auto suits_data = [of_words, of_table](const ModelKind& kind) {
    if (kind.takes == ModelKind::Takes::counts) return of_words || of_table;
    return kind.takes == ModelKind::Takes::bits ? of_words : !of_words || !kind.generative;
  };
  const Picker kind =
      kind_picker("model/kind", "Kind of model", model_kinds(), experiment.models[index].kind,
                  suits_data, [index](Experiment& draft, const ModelKind& chosen) {
                    if (index < draft.models.size()) change_kind(draft.models[index], chosen.name);
                  });
  // Starting weights are of the old features, and so are the names of dropped products and bumps.
  const Edit drop_start =
      [index, before = experiment.resolved_model(index).features.value()](Experiment& draft) {
        if (index < draft.models.size() &&
            differ_in(before, draft.resolved_model(index).features.value(),
                      {feature_key::kExpressions, feature_key::kDegree, feature_key::kBumps}))
          set_at(draft, {SettingPath::Owner::model_features, feature_key::kDrop, index}, {});
        set_at(draft, {SettingPath::Owner::model, model_key::kStart, index}, {});
      };
  const auto settings = [&](bool advanced) {
    Group group = settings_of(experiment, {SettingPath::Owner::model, {}, index}, advanced);
    if (!of_words && !is_of_images(experiment.data))
      group.items.push_back(settings_of(experiment, {SettingPath::Owner::model_features, {}, index},
                                        advanced, {}, drop_start));
    return group;
  };
  return Group{{heading("Models"), model_buttons(experiment, index), kind, settings(false),
                More{"more model", "model settings", {settings(true)}}}};
}

}  // namespace posterior
