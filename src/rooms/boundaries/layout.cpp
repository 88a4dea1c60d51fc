#include "rooms/boundaries/layout.hpp"

#include <algorithm>

#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/edits.hpp"
#include "rooms/common/missing_labels.hpp"
#include "rooms/common/settings.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

/// The two columns on the maps' axes, and whether the models see only those or all.
element::Group column_pickers(const Experiment& experiment, const Results* results) {
  if (results == nullptr || results->data->of_messages) return {};
  const Data& data = *results->data;
  const int columns = data.train.x.columns();
  const bool slice = columns > 2;
  const bool of_table = experiment.data.has(data_key::kColumns);
  if (!slice && (!of_table || data.other_columns.size() < 2 || columns < 2)) return {};

  std::vector<std::string> names = slice ? std::vector<std::string>() : data.other_columns;
  for (int d = 0; slice && d < columns; ++d) names.push_back(data.train.column(d).name);
  std::array<int, 2> shown = shown_window(*results).axes;
  for (int side = 0; !slice && side < 2; ++side)
    shown[side] =
        static_cast<int>(std::ranges::find(names, data.train.column(side).name) - names.begin());

  element::Group group =
      axis_pickers("data/column", "Column", names, shown,
                   [names, slice](Experiment& draft, const std::vector<int>& axes) {
                     if (!slice) {
                       fit_to_columns(draft, Value::List{names[axes[0]], names[axes[1]]});
                       return;
                     }
                     draft.view.set(view_key::kAxes, axes);
                     draft.view.set(view_key::kWindow, {});
                     draft.view.set(view_key::kProbe, {});
                   });
  if (of_table && data.other_columns.size() > 2)
    group.items.push_back(element::Widget{"data/scope"});
  return group;
}

}  // namespace

Elements boundaries_controls(const Experiment& experiment, const Results* results) {
  using namespace element;
  const bool em_first = shown_tab(experiment.view).training == Tab::Training::em;
  return {label_settings(experiment),
          em_first ? Group{{Transport{}, Gap{}}} : Group{},
          data_settings(experiment, column_pickers(experiment, results)),
          Gap{},
          model_settings(experiment),
          Gap{},
          em_first ? Group{} : Group{{Transport{}}}};
}

Elements controls_without_map(const Experiment& experiment, const Results* /*results*/) {
  using namespace element;
  return {data_settings(experiment), Gap{}, model_settings(experiment), Gap{},
          experiment.view[view_key::kPauseAt] ? Group{{Transport{}}} : Group{}};
}

std::string class_in_words(const Results& results, int k) {
  const std::string& label = results.data->label;
  return (label.empty() ? "class " : label + " = ") + results.classes()[k];
}

void fit_to_columns(Experiment& experiment, const Value& columns) {
  Spec data = experiment.data;
  data.set(data_key::kColumns, columns);
  data.set(data_key::kPoints, {});
  change_source(experiment, data);
}

void show_first_model(Experiment& experiment, bool (*suits)(const Spec& model)) {
  const std::size_t count = std::min(experiment.models.size(), kMostModelsShown);
  const auto shown = static_cast<std::size_t>(experiment.view[view_key::kModel]);
  if (shown < count && suits(experiment.models[shown])) return;
  for (std::size_t i = count; i-- > 0;) {
    if (suits(experiment.models[i])) experiment.view.set(view_key::kModel, static_cast<int>(i));
  }
}

element::Group axis_pickers(const std::string& id, const std::string& thing,
                            const std::vector<std::string>& names, std::array<int, 2> shown,
                            const ChooseAxes& choose) {
  element::Group group;
  for (const int side : {0, 1}) {
    const auto edit = [shown, side, choose](Experiment& draft, int choice) {
      std::vector<int> axes(shown.begin(), shown.end());
      if (choice == axes[1 - side]) axes[1 - side] = axes[side];
      axes[side] = choice;
      choose(draft, axes);
    };
    group.items.push_back(element::Picker{id + "/" + exact(side),
                                          thing + (side == 0 ? " across" : " upwards"), names,
                                          shown[side], edit});
  }
  return group;
}

TabContent with_data_advice(const Results& results, TabContent content) {
  content.above_bar = {element::Advice{advice_on_leaks(results)}};
  // Under the maps, which must not move while a point is dragged.
  content.figures.push_back(element::Advice{advice_on_data(results)});
  return content;
}

Element tools_for_maps(const Results& results) {
  using namespace element;
  const std::string slice = describe_slice(results);
  if (slice.empty()) return Widget{"map tools"};
  return Group{{Widget{"map tools"}, Widget{"held columns"}, Text{slice}, Gap{6}}};
}

element::Abreast card_for_each_model(const Results& results, element::Card card) {
  element::Abreast row;
  for (card.model = 0; card.model < std::min(results.fits.size(), kMostModelsShown); ++card.model)
    row.items.push_back(card);
  return row;
}

// A note comes and goes as points are painted. So that it moves no map, the notes of maps that
// stand in several rows go under them all.
Element map_for_each_model(const Results& results, element::Height height) {
  using namespace element;
  const auto in_rows_of = [&](std::size_t per_row) {
    const bool one_row = results.fits.size() <= per_row;
    Elements maps = {card_for_each_model(results, {"map", 0, height, "map", one_row})};
    if (!one_row) maps.push_back(Widget{"map notes"});
    return maps;
  };
  return ByWidth{in_rows_of(2), in_rows_of(1)};
}

element::Row positive_class_picker(const Results& results) {
  using namespace element;
  const Picker picker{
      .id = "view/positive",
      .name = "Positive class",
      .options = results.classes(),
      .chosen = shown_positive(results),
      .edit = [](Experiment& draft, int k) { draft.view.set(rule_key::kPositive, k); },
      .width = 120};
  return {{Text{"Positive class"}, picker}, Row::Fit::right};
}

}  // namespace posterior
