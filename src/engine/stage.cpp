// The figures of a stage.
#include "engine/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "engine/stage_controls.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

/// An entry with anything but one or two digits after its colon is all name.
element::Card card_named(const std::string& entry) {
  const std::size_t colon = entry.find(':');
  const std::string model = colon == std::string::npos ? "" : entry.substr(colon + 1);
  if (model.empty() || model.size() > 2 ||
      model.find_first_not_of("0123456789") != std::string::npos)
    return {entry};
  return {entry.substr(0, colon), std::stoul(model)};
}

/// Empty if the entry is sound.
std::string fault_in_show(const Experiment& experiment, const std::string& entry) {
  std::vector<std::string> names;
  for (const FigureKind& kind : figure_kinds()) {
    if (kind.room == experiment.view.kind || (kind.room.empty() && !experiment.models.empty()))
      names.push_back(kind.name);
  }
  const element::Card card = card_named(entry);
  if (std::ranges::count(names, card.figure) == 0) {
    return fmt::format("view.show has {}, which is no figure of the room {}.{} Its figures are {}.",
                       in_quotes(entry), in_quotes(experiment.view.kind),
                       suggestion(card.figure, names), listed(names));
  }
  if (card.model == 0 || card.model < experiment.models.size()) return {};
  return fmt::format("view.show has {}, but the experiment has {}. Models count from 0.",
                     in_quotes(entry), counted(experiment.models.size(), "model"));
}

std::optional<element::Card> card_in_tab(const Experiment& experiment, const Results& results,
                                         const std::string& figure) {
  const auto cards = cards_of(shown_tab(experiment.view).content(experiment, results));
  const auto found = std::ranges::find(cards, figure, &element::Card::figure);
  return found == cards.end() ? std::nullopt : std::optional(*found);
}

/// The experiment, turned to a tab that shows the figure, and to the step of that tab that does.
std::optional<Experiment> turned_to_figure(const Experiment& experiment, Results results,
                                           const std::string& figure) {
  const auto shows_it = [&](const Experiment& turned) {
    results.view = turned.view;
    return card_in_tab(turned, results, figure).has_value();
  };
  for (const Experiment& turned : at_each_tab(experiment)) {
    if (shows_it(turned)) return turned;
    for (const Parameter& parameter : shown_tab(turned.view).parameters) {
      for (const Parameter::Choice& choice : parameter.choices) {
        Experiment stepped = turned;
        stepped.view.set(parameter.key, choice.name);
        if (shows_it(stepped)) return stepped;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Parameter> stage_parameters() {
  return {{.key = view_key::kShow,
           .label = "Figures to show",
           .help = "The screen holds only these figures, by name. \"map:1\" is the map of model 1, "
                   "counting from 0. Null shows the whole room.",
           .type = Parameter::Type::values,
           .most = 6,
           .hidden = true},
          {.key = view_key::kControls,
           .label = "Controls to show",
           .help = "The controls under the figures of `show`: paths such as \"models/0/l2\", ids "
                   "such as \"coin/10\", \"seed\" and \"training\".",
           .type = Parameter::Type::values,
           .most = 16,
           .hidden = true}};
}

bool is_staged(const Spec& view) { return !stage_entries(view, view_key::kShow).empty(); }

std::vector<std::string> stage_entries(const Spec& view, const Key<Value>& key) {
  std::vector<std::string> entries;
  if (const Value& given = view[key]; given.is_list()) {
    for (const Value& entry : given.list())
      entries.push_back(entry.is_text() ? entry.text() : entry.quoted());
  }
  return entries;
}

void set_stage(Spec& view, const std::vector<std::string>& show,
               const std::vector<std::string>& controls) {
  const auto list = [](const std::vector<std::string>& entries) {
    return entries.empty() ? Value() : Value(Value::List(entries.begin(), entries.end()));
  };
  view.set(view_key::kShow, list(show));
  view.set(view_key::kControls, list(controls));
}

std::string show_entry(const std::string& figure, std::size_t model) {
  return model == 0 ? figure : figure + ":" + std::to_string(model);
}

void check_stage(const Experiment& experiment) {
  for (const std::string& entry : stage_entries(experiment.view, view_key::kShow)) {
    if (const std::string fault = fault_in_show(experiment, entry); !fault.empty())
      throw InputError(fault);
  }
  for (const std::string& entry : stage_entries(experiment.view, view_key::kControls)) {
    if (is_known_control(experiment, entry)) continue;
    const std::vector<std::string> known = known_controls(experiment);
    throw InputError(fmt::format(
        "view.controls has {}, which is no control of this experiment.{} Its controls are {}.",
        in_quotes(entry), suggestion(entry, known), listed(known)));
  }
}

void prune_stage(Experiment& experiment) {
  std::vector<std::string> show = stage_entries(experiment.view, view_key::kShow);
  std::vector<std::string> controls = stage_entries(experiment.view, view_key::kControls);
  const auto is_faulty = [&](const auto& entry) {
    return !fault_in_show(experiment, entry).empty();
  };
  const auto is_unknown = [&](const auto& entry) { return !is_known_control(experiment, entry); };
  if (std::erase_if(show, is_faulty) + std::erase_if(controls, is_unknown) > 0)
    set_stage(experiment.view, show, controls);
}

std::vector<element::Card> cards_of(const TabContent& content) {
  std::vector<element::Card> cards;
  for (const Element* leaf : leaves_of(content.figures)) {
    if (const auto* card = std::get_if<element::Card>(leaf)) cards.push_back(*card);
  }
  return cards;
}

std::vector<element::Card> staged_cards(const Experiment& experiment, const Results& results) {
  const std::vector<Experiment> tabs = at_each_tab(experiment);
  std::vector<element::Card> cards;
  std::vector<std::string> seen;
  for (const std::string& entry : stage_entries(experiment.view, view_key::kShow)) {
    element::Card card = card_named(entry);
    if (std::ranges::count(seen, show_entry(card.figure, card.model)) > 0) continue;
    seen.push_back(show_entry(card.figure, card.model));
    // The results may still be those of an experiment with fewer models.
    if (card.model > 0 && card.model >= results.fits.size()) continue;
    if (results.fits.empty() && figure_kind(card.figure).room.empty()) continue;
    for (const Experiment& turned : tabs) {
      const std::optional<element::Card> own = card_in_tab(turned, results, card.figure);
      if (!own) continue;
      card.widget = own->widget;
      break;
    }
    cards.push_back(std::move(card));
  }
  return cards;
}

Experiment without_stage(Experiment experiment, const Results* results) {
  const std::vector<std::string> show = stage_entries(experiment.view, view_key::kShow);
  set_stage(experiment.view, {}, {});
  if (show.empty() || results == nullptr) return experiment;
  const element::Card card = card_named(show[0]);
  Experiment whole = turned_to_figure(experiment, *results, card.figure).value_or(experiment);
  if (whole.view.has(view_key::kModel))
    whole.view.set(view_key::kModel, static_cast<int>(card.model));
  return whole;
}

}  // namespace posterior
