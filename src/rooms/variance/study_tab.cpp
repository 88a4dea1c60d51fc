#include "rooms/variance/study_tab.hpp"

#include <algorithm>
#include <utility>

#include "engine/kinds.hpp"
#include "engine/wording.hpp"
#include "experiment/keys.hpp"
#include "rooms/common/edits.hpp"
#include "rooms/common/settings.hpp"
#include "rooms/variance/editing.hpp"

namespace posterior {
namespace {

element::Group varied_key_picker(const Experiment& experiment, const Spec& analysis) {
  element::Picker picker{.id = "analysis/parameter", .name = "What to vary"};
  std::vector<std::string> keys;
  for (const Parameter& parameter : keys_to_vary(experiment)) {
    keys.push_back(parameter.key);
    picker.options.push_back(parameter.full_label());
  }
  picker.chosen =
      static_cast<int>(std::ranges::find(keys, analysis[study_key::kParameter]) - keys.begin());
  if (picker.chosen == std::ssize(keys)) picker.options.emplace_back("Choose what to vary");
  picker.edit = [keys](Experiment& draft, int choice) {
    if (choice == std::ssize(keys)) return;
    shown_analysis(draft).set(study_key::kParameter, keys[choice]);
    shown_analysis(draft).set(study_key::kValues, {});
  };
  const element::Text label{"What to vary", element::Text::Style::body};
  return {{element::Row{{label}, element::Row::Fit::spread, 24, 0}, picker}};
}

element::Borrow borrow_link(const std::string& room) {
  return {{.id = "borrow/" + room,
           .text = "The " + room_kind(room).title + " room",
           .look = Look::link,
           .help = "Takes the data and the models of that room, as you left them."},
          room,
          study_instead};
}

element::Row example_buttons(const std::string& tab) {
  element::Row row{.height = 28};
  for (const StudyExample& example : study_examples()) {
    if (example.tab != tab) continue;
    if (row.items.empty()) row.items.push_back(element::Text{"Examples"});
    row.items.push_back(
        element::Button{"example/" + example.title, example.title, [&example](Experiment& draft) {
                          const Experiment chosen = example.experiment();
                          study_instead(draft, chosen);
                          shown_analysis(draft) = chosen.analyses[0];
                        }});
  }
  return row;
}

}  // namespace

Tab study_tab(const std::string& analysis, std::string section,
              TabContent (*content)(const Experiment&, const Results&)) {
  return {.name = analysis,
          .title = analysis_kind(analysis).title,
          .section = std::move(section),
          .controls = [](const Experiment& experiment,
                         const Results* /*results*/) { return study_controls(experiment, {}, {}); },
          .content = content,
          .offer = enter_study_tab,
          .enter = [](Experiment& experiment) { shown_analysis(experiment); }};
}

std::optional<SettingPath> shown_study(const Experiment& experiment) {
  const std::vector<Spec>& analyses = experiment.analyses;
  const auto found = std::ranges::find(analyses, experiment.view[view_key::kTab], &Spec::kind);
  if (found == analyses.end()) return std::nullopt;
  return SettingPath{SettingPath::Owner::analysis, "",
                     static_cast<std::size_t>(found - analyses.begin())};
}

Elements study_controls(const Experiment& experiment, Elements own, Elements advanced) {
  using namespace element;
  const std::optional<SettingPath> study = shown_study(experiment);
  if (!study) return {};
  const Spec& analysis = experiment.analyses[study->index];
  return {heading("Study"),
          analysis.has(study_key::kParameter) ? varied_key_picker(experiment, analysis) : Group{},
          settings_of(experiment, *study, false),
          Group{std::move(own)},
          More{"more study",
               "study settings",
               {settings_of(experiment, *study, true), Group{std::move(advanced)}}},
          Gap{},
          data_settings(experiment, {},
                        [](Experiment& draft, const Spec& data) {
                          study_instead(draft, with_source(draft, data, 0, true));
                        }),
          Gap{},
          model_settings(experiment),
          Gap{},
          heading("Data and models from"),
          borrow_link("digits"),
          borrow_link("boundaries")};
}

TabContent study_content(const Experiment& experiment, const Results& results, Elements figures,
                         Guide guide) {
  using namespace element;
  const std::string tab = experiment.view[view_key::kTab];
  // For a frame after a turn, the results are still those of the last tab.
  const StudyFacts facts =
      results.view[view_key::kTab] == tab ? study_facts(results) : StudyFacts();
  TabContent content{{example_buttons(tab)}, std::move(guide), {StudyStatus{facts.progress}}};
  if (facts.found) content.figures.push_back(Group{std::move(figures)});
  // Every figure of a failed study says why it failed.
  if (facts.failed) content.figures.push_back(Card{"curves"});
  for (const Message& warning : facts.warnings)
    content.figures.push_back(Group{{Text{on_screen(warning)}, Gap{}}});
  return content;
}

element::Abreast each_studied(const Results& results, const std::string& figure, float height) {
  constexpr std::size_t kMostStudied = 4;
  element::Abreast row;
  for (std::size_t i = 0; i < std::min(results.fits.size(), kMostStudied); ++i)
    row.items.push_back(element::Card{figure, i, height});
  return row;
}

}  // namespace posterior
