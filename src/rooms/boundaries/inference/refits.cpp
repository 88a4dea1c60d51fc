// The tables that come from fitting the model again: to bootstrap samples, and without each term.
#include "studies/refits.hpp"
#include "engine/data.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>
#include <variant>
#include <vector>

#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/inference/figures.hpp"

namespace posterior {
namespace {

/// `formula` is null for a model that has no standard errors by formula.
Figure describe_bootstrap(const Fit& fit, Figure figure, const BootstrapWeights& found,
                          const Inference* formula) {
  const int used = found.weights[0].count;
  const std::string left_out = found.left_out == 0
                                   ? ""
                                   : fmt::format(
                                         " {} of the samples gave no estimate, as they were "
                                         "separable or lacked a class or a "
                                         "level. Leaving them out makes the intervals too narrow.",
                                         exact(found.left_out));
  if (used < 2)
    return figure.with(Notice{"Too few refits are left to show how the weights vary." + left_out});
  Table table{{"Term", "Std. error by formula", "Std. error by bootstrap", "95% from", "95% to"},
              {}};
  for (int j = 0; j < std::ssize(found.weights); ++j) {
    const Summary& weight = found.weights[j];
    table.rows.push_back(
        {{j == 0 ? "Intercept" : fit.design->train->column(j - 1).name},
         formula != nullptr ? number_cell(formula->weights[j].std_error) : Table::Cell{"–"},
         number_cell(weight.spread),
         number_cell(weight.low, 3),
         number_cell(weight.high, 3)});
  }
  figure.summary =
      "Each refit draws the training rows again, with replacement. The standard error is "
      "the standard deviation of a weight over the refits, and the interval holds the middle 95% "
      "of them.";
  figure.note = Notice{figure.summary + left_out};
  figure.facts = {{"refits", used}};
  figure.body = std::move(table);
  return figure;
}

Table::Cell change_cell(double change) {
  return {fmt::format("{}{:.2f}", change < 0 ? "−" : "+", std::abs(change)), change};
}

Figure describe_drops(const Results& results, std::size_t model, Figure figure,
                      const Inference& whole, const std::vector<WithoutTerm>& all) {
  Table table{{"Without", "Deviance", "AIC", "Change in AIC", "p"}, {}};
  const WithoutTerm* best = nullptr;
  double best_change = 0;
  for (const WithoutTerm& without : all) {
    auto& row = table.rows.emplace_back(table.columns.size(), Table::Cell{"–"});
    row[0].text = without.term;
    if (!without.deviance) continue;
    const double rise = *without.deviance - whole.deviance;
    const double change = rise - 2 * without.weights;
    row = {row[0], deviance_cell(*without.deviance), deviance_cell(whole.aic() + change),
           change_cell(change), p_value_cell(chi_squared_tail(rise, without.weights))};
    if (change >= best_change) continue;
    best = &without;
    best_change = change;
  }
  const std::string now = deviance_cell(whole.aic()).text;
  figure.summary =
      best == nullptr
          ? fmt::format("Dropping any one term would raise the AIC from {}, so AIC keeps them all.",
                        now)
          : fmt::format("Dropping {} lowers the AIC most, from {} to {}.", best->term, now,
                        deviance_cell(whole.aic() + best_change).text);
  figure.note = Notice{figure.summary};
  if (results.fits[model]->train.rows < results.data->train.size()) {
    figure.note->text +=
        " Dropping a term with missing cells brings its rows back, and an AIC of more rows cannot "
        "be compared with these.";
  }
  if (best != nullptr && all.size() > 1) figure.note->fix = drop_term(model, best->term);
  figure.facts = {{"aic", whole.aic()}, {"best_change", best_change}};
  figure.body = std::move(table);
  return figure;
}

}  // namespace

bool has_plain_weights(const Fit& fit) {
  return fit.model && fit.design->train->class_count() == 2 && fit.spec.has(model_key::kL2) &&
         fit.model->linear_scores();
}

Job<Figure> bootstrap_table(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  const int refits = results.view[inference_key::kRefits];
  Figure figure{"Bootstrap", counted(refits, "refit")};
  const std::variant<Inference, NoInference> formula = co_await inference_of(fit);
  if (!has_plain_weights(fit))
    co_return figure.with(why_no_inference(results, model, std::get<NoInference>(formula)));
  if (fit.separated)
    co_return figure.with(why_no_inference(results, model, NoInference::separable));
  const BootstrapWeights found = co_await bootstrap_weights(fit, refits, results.seed).worth(1);
  co_return describe_bootstrap(fit, std::move(figure), found, std::get_if<Inference>(&formula));
}

Job<Figure> drop_table(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{"Without each term", "on the same rows; p is of the likelihood-ratio test"};
  const std::variant<Inference, NoInference> whole = co_await inference_of(fit);
  if (const auto* reason = std::get_if<NoInference>(&whole))
    co_return figure.with(why_no_inference(results, model, *reason));
  const std::vector<WithoutTerm> all = co_await drop_each_term(fit).worth(1);
  co_return describe_drops(results, model, std::move(figure), std::get<Inference>(whole), all);
}

}  // namespace posterior
