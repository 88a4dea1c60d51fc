// The weights of logistic regression, as a statistician reads them.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "rooms/boundaries/inference/figures.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/advice.hpp"

namespace posterior {
namespace {

bool is_logistic_kind(const Spec& model) { return model_kind(model.kind).loss == Loss::logistic; }

/// The tab is of one model, so it turns to one that has something to show.
void show_logistic_model(Experiment& experiment) {
  show_first_model(experiment, [](const Spec& model) { return model.has(model_key::kL2); });
  show_first_model(experiment, is_logistic_kind);
}

/// A button for each term, which stays pressed while the term is in the model.
Element term_switches(const Fit& fit, std::size_t model) {
  using namespace element;
  constexpr std::size_t kMostButtons = 16;
  if (!fit.model || !fit.design->basis) return {};
  const std::vector<std::string>& all = fit.design->basis->all_terms();
  const std::vector<std::string> dropped = dropped_terms(fit.spec.features.value());
  if (all.size() < 2) return {};
  const auto is_kept = [&](const std::string& term) {
    return std::ranges::count(dropped, term) == 0;
  };
  std::vector<Fix> changes;
  for (const std::string& term : all)
    changes.push_back(is_kept(term) ? drop_term(model, term) : restore_term(model, term));
  if (all.size() > kMostButtons) {
    Picker picker{.id = "features/drop",
                  .name = "Drop a term",
                  .options = {"Drop or put back a term"},
                  .width = 240};
    for (const Fix& change : changes) picker.options.push_back(change.label);
    picker.edit = [changes](Experiment& draft, int choice) {
      if (choice > 0) changes[choice - 1].apply(draft);
    };
    return Row{{picker}};
  }
  Row row{.items = {Text{"Terms"}}, .height = 28};
  for (std::size_t j = 0; j < all.size(); ++j) {
    row.items.push_back(
        Button{.id = "features/drop/" + std::to_string(j),
               .text = all[j],
               .edit = changes[j].apply,
               .on = is_kept(all[j]),
               .disabled = is_kept(all[j]) && std::ranges::count_if(all, is_kept) == 1,
               .name = "Term " + all[j],
               .help = changes[j].label + "."});
  }
  return row;
}

element::Row term_picker(const Results& results, const Fit& fit) {
  using namespace element;
  Picker picker{
      .id = "view/term", .name = "Weight to read aloud", .options = {"The surest weight"}};
  for (const Column& column : fit.design->train->columns) {
    if (results.view[inference_key::kTerm] == column.name)
      picker.chosen = static_cast<int>(picker.options.size());
    picker.options.push_back(column.name);
  }
  picker.edit = [names = picker.options](Experiment& draft, int choice) {
    draft.view.set(inference_key::kTerm, choice > 0 ? std::optional(names[choice]) : std::nullopt);
  };
  return {{Text{"Read aloud"}, picker}};
}

Elements inference_figures(const Results& results) {
  using namespace element;
  const std::size_t model = results.shown_model();
  const Fit& fit = *results.fits[model];
  Elements figures = {term_switches(fit, model), Card{"inference", model}};
  if (!has_plain_weights(fit) || fit.separated) return figures;
  if (const std::optional<Notice> advice = advice_on(results, model))
    figures.push_back(Advice{{*advice}, "model advice"});
  if (!obstacle_to_inference(fit)) {
    const auto terms = static_cast<float>(std::min(fit.design->train->x.columns(), 20));
    figures.insert(figures.end(),
                   {term_picker(results, fit),
                    Beside{{Card{"weight_intervals", model, 130 + 26 * std::max(terms, 3.0F)}},
                           {Card{"drop_terms", model, 200}}}});
  }
  element::Setting refits = view_setting(inference_key::kRefits);
  refits.widest = 320;
  figures.insert(figures.end(), {Card{"bootstrap", model, 200}, refits});
  return figures;
}

TabContent inference_content(const Experiment& /*experiment*/, const Results& results) {
  return {
      inference_figures(results),
      {"How sure is each weight?",
       {"Another sample of rows would give other weights. The standard error says how much a "
        "weight would vary, and z is the weight divided by its standard error. If the true "
        "weight were 0, a z so far from 0 would occur with probability p.",
        "The odds ratio is e to the power of the weight. Raising the feature by 1 multiplies the "
        "odds by this ratio, if the other terms stay as they are. So a weight can change, even "
        "in sign, when another term is dropped.",
        "The deviance is −2 times the log-likelihood. More terms always lower it, so the AIC "
        "adds 2 for each weight. A lower AIC is better."},
       "Drop the term with the highest p. What happens to the AIC, and to the other weights?"}};
}

}  // namespace

Tab inference_tab() {
  using enum FigureKind::Follows;
  using namespace inference_key;
  return {.name = "inference",
          .title = "Inference",
          .section = "uncertainty/error",
          .parameters =
              {{.key = kTerm,
                .label = "Weight to read aloud",
                .help = "The name of the feature whose weight is put into words. By "
                        "default it is the one with the lowest p.",
                .type = Parameter::Type::text},
               declare::integer(
                   kRefits, "Bootstrap refits",
                   "How many times the model is fitted again, to rows drawn with replacement.", 200,
                   2, 100'000, {20, 50, 100, 200, 500, 1000, 2000})},
          .figures = {{"inference",
                       "One logistic regression's weights with standard errors, z, p, "
                       "intervals and odds ratios, and its deviance and AIC.",
                       inference_table,
                       model,
                       {kTerm}},
                      {"weight_intervals",
                       "Those intervals, for one standard deviation of each feature.",
                       interval_plot, model},
                      {"drop_terms", "Its deviance and AIC without each term in turn.", drop_table,
                       model},
                      {"bootstrap",
                       "Standard errors and intervals of one linear model's weights, from `refits` "
                       "bootstrap samples.",
                       bootstrap_table,
                       model,
                       {kRefits}}},
          .controls = controls_without_map,
          .content = unless_messages<inference_content>,
          .offer = show_logistic_model,
          .applies = [](const Results& results) { return results.classes().size() == 2; }};
}

}  // namespace posterior
