// One prediction, worked out in numbers.
#include <fmt/format.h>

#include "core/math/log_space.hpp"
#include "core/models/bayes_logistic.hpp"
#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/bayes_logistic.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/formula.hpp"
#include "rooms/boundaries/map/figures.hpp"
#include "rooms/boundaries/map/probe_parts.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

/// A linear score of class k with the probe's values filled in, and an equals sign. Else nothing.
std::string worked_score(const Fit& fit, const Features& x, int k) {
  const Scaling scaling = fit.design->scaling();
  const std::optional<LinearScores> scores = fit.model->linear_scores();
  if (!scores) return "";
  const LinearScores own = scores->in_own_units(scaling);
  const RowVector phi =
      (*fit.design->basis)(x, all_rows(1)).row(0).cwiseProduct(scaling.unit) + scaling.centre;
  std::vector<double> weights(own.W.col(k).begin(), own.W.col(k).end());
  weights.push_back(own.b(k));
  std::vector<std::string> values;
  for (Index d = 0; d < phi.size(); ++d) {
    // Undoing the standardizing leaves a trace of rounding where there was 0.
    const bool trace = std::abs(phi(d)) < 1e-14 * std::abs(scaling.centre(d));
    values.push_back("(" + rounded(trace ? 0 : phi(d)) + ")");
  }
  return linear_formula(weights, values) + " = ";
}

/// To the nearest training example, with each numeric column in standard deviations.
double distance_from_data(const Dataset& train, const Features& x) {
  const std::vector<int> rows = all_rows(train.size());
  const Moments moments = moments_of(train.x, rows);
  RowVector weight = (moments.variance.array() > 0).select(moments.variance.cwiseInverse(), 0);
  for (int d = 0; d < weight.size(); ++d) {
    if (train.column(d).is_text()) weight(d) = 0;
  }
  const Matrix probe = x.dense(all_rows(1));
  double nearest = std::numeric_limits<double>::infinity();
  for (const Block& block : blocks_of(rows, train.x.rows_per_slice())) {
    const Matrix X = train.x.dense(block.rows);
    for (Index n = 0; n < X.rows(); ++n) {
      double squared = 0;
      for (Index d = 0; d < X.cols(); ++d)
        squared += weight(d) * (X(n, d) - probe(0, d)) * (X(n, d) - probe(0, d));
      nearest = std::fmin(nearest, squared);
    }
  }
  return std::sqrt(nearest);
}

/// Gives the figure the sigmoid of each class against the rest, and returns the working.
std::string work_against_the_rest(Figure& figure, const Results& results, const Fit& fit,
                                  const Features& x) {
  const Features phi((*fit.design->basis)(x, all_rows(1)));
  const RowVector h = fit.model->linear_scores().value()(phi, all_rows(1)).row(0);
  const RowVector log_sigmoids = fit.model->scores(phi, all_rows(1)).row(0);
  const std::optional<RowVector> p = posterior_of(log_sigmoids);
  figure.body = by_class(results, {"Score h", "σ(h)", "p(y | x)"}, [&](int k) {
    return std::vector{number_cell(h(k), 3), exp_cell(log_sigmoids(k)), probability_cell(p, k)};
  });
  const int best = label_of(h);
  return fmt::format(
      "For class {}, h = {}{}. Each σ(h) is the probability of one class against all the rest. "
      "These need not add up to 1, so each is divided by their sum, {}.",
      results.classes()[best], worked_score(fit, x, best), rounded(h(best)),
      exp_cell(log_sum_exp(log_sigmoids)).text);
}

/// It is marked as alarming if the model is sure.
Figure worked_answer(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  const Window window = shown_window(results);
  const std::string place = name_of_place(window, shown_probe(results));
  Figure figure{"The answer at " + place, results.model_name(model)};
  if (map_obstacle(results, model)) return figure.with(Notice{"There is no map to probe."});
  const Features x = probe_row(results);
  if (!fit.design->can_score(x, 0))
    return figure.with(Notice{"A basis function is undefined here, so the model has no answer."});

  const RowVector s = scores_of(fit, x, all_rows(1)).row(0);
  const std::optional<RowVector> p = posterior_of(s);
  const int best = label_of(s);
  const bool probabilistic = fit.model->gives_probabilities();
  std::string working;
  if (const auto* generative = dynamic_cast<const Generative*>(fit.model.get())) {
    const Features phi((*fit.design->basis)(x, all_rows(1)));
    const RowVector log_likelihood =
        generative->log_likelihood(phi, all_rows(1)).array() - fit.design->log_unit_volume();
    figure.title = "Bayes' rule at " + place;
    working = work_bayes_rule(figure, results, generative->prior(), log_likelihood);
  } else if (goes_against_the_rest(fit)) {
    figure.title = "The sigmoids at " + place;
    working = work_against_the_rest(figure, results, fit, x);
  } else if (model_kind(fit.spec.kind).votes) {
    figure.title = "The vote at " + place;
    figure.body = by_class(results, {"Votes", "p(y | x)"}, [&](int k) {
      return std::vector{
          number_cell(std::round(100 * std::exp(s(k)) * fit.spec[model_key::kK]) / 100, 7),
          probability_cell(p, k)};
    });
    working = fit.spec[model_key::kK] == 1
                  ? "The nearest point decides."
                  : "The " + counted(fit.spec[model_key::kK], "nearest point") + " vote.";
    working += " If several points are equally far away, they share the last vote.";
  } else {
    const bool one_score =
        s.size() == 2 && model_kind(fit.spec.kind).loss != Loss::softmax && s(0) == 0;
    const int shown = one_score ? 1 : best;
    working = fmt::format("For class {}, h = {}{}.", results.classes()[shown],
                          worked_score(fit, x, shown), rounded(s(shown)));
    if (const BayesianLogistic* bayesian = bayesian_model(fit);
        bayesian != nullptr && bayesian->averaged())
      working += " That is the MAP weights' score, shrunk by the doubt about those weights.";
    if (probabilistic) {
      figure.title = (one_score ? "The sigmoid at " : "Softmax at ") + place;
      figure.body = by_class(results, {"Score h", "exp(h)", "p(y | x)"}, [&](int k) {
        return std::vector{number_cell(s(k), 3), exp_cell(s(k)), probability_cell(p, k)};
      });
      working += one_score ? fmt::format(" σ(h) = 1 / (1 + exp({})) is {}.", rounded(-s(1)),
                                         probability(sigmoid(s(1))))
                           : " Each exp(h) is divided by their sum, " +
                                 exp_cell(log_sum_exp(s)).text + ".";
    } else {
      figure.body =
          by_class(results, {"Score h"}, [&](int k) { return std::vector{number_cell(s(k), 3)}; });
      working +=
          " The class with the highest score is the answer. This model gives no probabilities.";
    }
  }

  const std::optional<int> said = p ? rule_for(results, fit).decide(s) : std::nullopt;
  std::string answer = said ? "says " + results.classes()[*said] : "has no answer";
  if (said && probabilistic) answer += " with probability " + probability((*p)(*said));
  figure.summary = fmt::format("At {}, {} {}.", place, figure.subtitle, answer);
  if (const std::string rule = describe_rule(results, fit); !rule.empty())
    working += fmt::format(" Under the decision rule ({}), the model {}.", rule, answer);
  figure.alarming = p && (!probabilistic || (*p)(best) > 0.9);
  figure.note = Notice{working};
  return figure;
}

}  // namespace

Figure probe_table(const Results& results, std::size_t model) {
  Figure figure = worked_answer(results, model);
  if (!figure.alarming) return figure;
  const Features x = probe_row(results);
  const double distance = distance_from_data(results.data->training_rows(), x);
  // Points lie further apart the more columns they have.
  figure.alarming = distance > 0.75 * std::sqrt(std::max(1.0, x.columns() / 2.0));
  if (figure.alarming) {
    figure.note->text += fmt::format(
        " Do not trust it: the model is sure, but this is far from all the data. Even the "
        "nearest point is {} standard deviations away, so nothing has tested the model here.",
        rounded(distance, 2));
  }
  return figure;
}

}  // namespace posterior
