#include "documents/lessons/step_view.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/error.hpp"
#include "documents/lessons/setting_words.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/stage.hpp"
#include "engine/workspace.hpp"
#include "experiment/json.hpp"
#include "experiment/keys.hpp"
#include "figure/svg.hpp"
#include "rooms/common/evaluation.hpp"

namespace posterior {
namespace {

constexpr std::size_t kMostRowsToPointAt = 100;
constexpr std::size_t kMostColumnsToPointAt = 30;

template <class Item>
std::span<const Item> up_to(std::size_t most, const std::vector<Item>& items) {
  return std::span(items).first(std::min(most, items.size()));
}

/// A cell is its text, and whether that stands for a number.
Json table_to_point_at(const Table& table) {
  Json json = {{"columns", Json::array()}, {"rows", Json::array()}, {"length", table.rows.size()}};
  for (const std::string& name : up_to(kMostColumnsToPointAt, table.columns))
    json["columns"].push_back(name);
  for (const auto& row : up_to(kMostRowsToPointAt, table.rows)) {
    Json& cells = json["rows"].emplace_back(Json::array());
    for (const Table::Cell& cell : up_to(kMostColumnsToPointAt, row))
      cells.push_back(Json::array({cell.text, cell.number.has_value()}));
  }
  return json;
}

Json numbers_of_figure(const Figure& figure, const element::Card& card, const Results& results) {
  Json json = {{"entry", show_entry(card.figure, card.model)},
               {"name", card.figure},
               {"model", card.model},
               {"title", figure.title},
               {"subtitle", figure.subtitle},
               {"headline", figure.headline},
               {"summary", figure.summary},
               {"facts", Json::object()},
               {"table", table_to_point_at(table_of(figure))}};
  for (const auto& [name, value] : figure.facts) json["facts"][name] = value;
  if (card.model < results.fits.size() && !figure.headline.empty()) {
    const Fit& fit = *results.fits[card.model];
    if (figure.headline == accuracy_headline(fit))
      json["accuracyOf"] = fit.test.accuracy ? "test" : "train";
  }
  return json;
}

/// By their keys in the report. An undefined one is left out.
Json metrics_to_point_at(const Metrics& metrics) {
  Json json = Json::object();
  if (metrics.accuracy) json["accuracy"] = *metrics.accuracy;
  if (metrics.log_loss) json["log_loss"] = *metrics.log_loss;
  if (metrics.brier) json["brier"] = *metrics.brier;
  if (metrics.auc) json["auc"] = *metrics.auc;
  json["rows"] = metrics.rows;
  return json;
}

Json models_to_point_at(const Results& results) {
  Json models = Json::array();
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    const Fit& fit = *results.fits[i];
    Json& model = models.emplace_back();
    model["name"] = results.model_name(i);
    model["train"] = metrics_to_point_at(fit.train);
    if (fit.validation) model["validation"] = metrics_to_point_at(*fit.validation);
    model["test"] = metrics_to_point_at(fit.test);
  }
  return models;
}

/// A room shows the settings of one model at a time, so each model is shown in turn.
std::vector<OfferedControl> controls_of_every_model(Experiment experiment, Results results) {
  std::vector<OfferedControl> all = offered_controls(experiment, &results);
  for (std::size_t i = 0; experiment.view.has(view_key::kModel) && i < results.fits.size(); ++i) {
    experiment.view.set(view_key::kModel, static_cast<int>(i));
    results.view = experiment.view;
    for (const OfferedControl& control : offered_controls(experiment, &results)) {
      if (std::ranges::count(all, control.entry, &OfferedControl::entry) == 0)
        all.push_back(control);
    }
  }
  return all;
}

Json controls_to_point_at(const Experiment& experiment, const Results& results) {
  Json controls = Json::array();
  for (const OfferedControl& control : controls_of_every_model(experiment, results)) {
    Json& json = controls.emplace_back();
    json["entry"] = control.entry;
    json["label"] = control.label;
    json["choices"] = Json::object();
    if (const Parameter* parameter = parameter_on_path(experiment, control.entry)) {
      for (const Parameter::Choice& choice : parameter->choices)
        json["choices"][choice.name] = choice.label;
    }
  }
  return controls;
}

std::vector<element::Card> cards_to_point_at(const Experiment& experiment, const Results& results) {
  std::vector<element::Card> cards = staged_cards(experiment, results);
  const TabContent content = shown_tab(experiment.view).content(experiment, results);
  for (const element::Card& card : cards_of(content)) cards.push_back(card);
  std::set<std::string> seen;
  std::erase_if(cards, [&](const element::Card& card) {
    return !seen.insert(show_entry(card.figure, card.model)).second;
  });
  return cards;
}

}  // namespace

Job<std::string> step_view(Experiment experiment, Assets& assets) {
  Workspace workspace(assets, Watch::history, experiment);
  while (!workspace.settled()) {
    workspace.step();
    co_yield 0;
  }
  if (workspace.problem()) throw InputError(workspace.problem()->message);
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it is held between slices
  const std::shared_ptr<const Results> results = workspace.results();
  Json view;
  view["models"] = models_to_point_at(*results);
  view["controls"] = controls_to_point_at(experiment, *results);
  view["figures"] = Json::array();
  const std::vector<element::Card> cards = cards_to_point_at(experiment, *results);
  for (const element::Card& card : cards) {
    Figure figure = co_await make_figure(card.figure, results, card.model);
    Json json = numbers_of_figure(figure, card, *results);
    // The editor writes the words, and a table's cells, as things to click.
    if (!std::holds_alternative<Table>(figure.body) &&
        !std::holds_alternative<Confusion>(figure.body)) {
      figure.title = figure.subtitle = figure.headline = "";
      json["svg"] = svg_of(sketch_of(figure));
    }
    view["figures"].push_back(std::move(json));
  }
  co_return dump_json(view);
}

}  // namespace posterior
