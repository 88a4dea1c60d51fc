#include <fmt/format.h>

#include <cmath>
#include <memory>

#include "core/math/log_space.hpp"
#include "core/models/bayes_logistic.hpp"
#include "engine/design.hpp"
#include "experiment/words.hpp"
#include "models/bayes_logistic.hpp"
#include "rooms/boundaries/map/figures.hpp"
#include "rooms/boundaries/map/layers.hpp"
#include "rooms/boundaries/map/probe_parts.hpp"
#include "rooms/boundaries/posterior/figures.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

/// The fit, but predicting with or without the average over its posterior.
Job<std::shared_ptr<const Fit>> fit_predicting(std::shared_ptr<const Fit> fit, bool averaged) {
  const BayesianLogistic& own = *bayesian_model(*fit);
  if (own.averaged() == averaged) co_return fit;
  const auto other = std::make_shared<Fit>(*fit);
  other->model = std::make_shared<BayesianLogistic>(own.posterior(), averaged);
  other->train = co_await measure(*other->model, *fit->design->train);
  other->test = co_await measure(*other->model, *fit->design->test);
  co_return other;
}

void add_log_losses(Figure& figure, const Fit& fit) {
  const double train = fit.train.log_loss.value();
  figure.facts.emplace_back("train_loss", train);
  std::string losses = fmt::format("The log loss is {} on the training points", rounded(train));
  if (fit.test.log_loss) {
    figure.facts.emplace_back("test_loss", *fit.test.log_loss);
    losses += fmt::format(", and {} on the test points", rounded(*fit.test.log_loss));
  }
  figure.summary = fmt::format("{}: {}. {}.", figure.title, figure.headline, losses);
  if (!figure.note) figure.note = Notice{losses + "."};
}

Job<Figure> map_predicting(const Results& results, std::size_t model, bool averaged) {
  Figure figure;
  const char* title = averaged ? "Averaged over the posterior" : "The MAP weights alone";
  figure.title = title;
  if (const std::optional<Notice> notice = posterior_obstacle(results, model))
    co_return figure.with(*notice);
  Results shown = results;
  shown.view.set(layer_key::kContours, true);
  shown.fits[model] = co_await fit_predicting(results.fits[model], averaged).worth(0.3);
  figure = co_await decision_map(shown, model).worth(0.7);
  figure.title = title;
  add_log_losses(figure, *shown.fits[model]);
  co_return figure;
}

/// The score of each drawn set of weights, with a column for each.
Scorer scorer_of_draws(const Design& design, const Matrix& W) {
  const LinearScores h{W.topRows(W.rows() - 1), W.bottomRows(1)};
  return [&design, h](const Features& x, Rows rows) {
    const Features phi((*design.basis)(x, rows));
    return h(phi, all_rows(phi.rows()));
  };
}

Series drawn_sigmoid(const Window& window, const Vector& scores) {
  Series curve{"a drawn sigmoid", Series::Style::faint_line, kNeutral, {}, false};
  const std::vector<Point> places = grid_places(window, static_cast<int>(scores.size()));
  for (Index n = 0; n < scores.size(); ++n) {
    if (!std::isnan(scores(n))) curve.points.push_back({places[n].x, sigmoid(scores(n))});
  }
  return curve;
}

}  // namespace

Job<Figure> plug_in_map(const Results& results, std::size_t model) {
  return map_predicting(results, model, false);
}

Job<Figure> predictive_map(const Results& results, std::size_t model) {
  constexpr int kDrawNodes = 49;
  Figure figure = co_await map_predicting(results, model, true).worth(0.8);
  auto* plot = std::get_if<Plot>(&figure.body);
  if (plot == nullptr || results.view[posterior_key::kDraws] == 0) co_return figure;

  const Design& design = *results.fits[model]->design;
  const Window window = shown_window(results);
  const Matrix W = co_await drawn_weights(results, model);
  const Scorer scorer = scorer_of_draws(design, W);
  const int nodes = window.columns == 1 ? 3 * kDrawNodes : kDrawNodes;
  const Matrix grid = co_await score_grid(window, nodes, 100'000 / W.rows(), scorer).worth(0.2);
  std::vector<Series> lines;
  for (Index draw = 0; draw < grid.cols(); ++draw) {
    if (window.columns == 1) {
      lines.push_back(drawn_sigmoid(window, grid.col(draw)));
      continue;
    }
    for (std::vector<Point>& line : zero_lines(window, grid.col(draw), nodes))
      lines.push_back(
          {"a drawn boundary", Series::Style::faint_line, kNeutral, std::move(line), false});
  }
  if (!lines.empty()) lines.front().named = true;
  plot->series.insert(plot->series.begin(), lines.begin(), lines.end());
  co_return figure;
}

Figure doubt_table(const Results& results, std::size_t model) {
  const std::string place = name_of_place(shown_window(results), shown_probe(results));
  Figure figure{"How sure at " + place + "?", results.model_name(model)};
  const Fit& fit = *results.fits[model];
  const Features x = probe_row(results);
  std::optional<Notice> notice = posterior_obstacle(results, model);
  if (!notice && !fit.design->can_score(x, 0))
    notice = Notice{"A basis function is undefined here, so the model has no answer."};
  if (notice) return figure.with(*notice);

  const WeightPosterior& posterior = *bayesian_model(fit)->posterior();
  const Features phi((*fit.design->basis)(x, all_rows(1)));
  const double h = posterior.peak()(phi, all_rows(1))(0, 0);
  const double variance = posterior.score_variances(phi, all_rows(1))(0);
  const double sd = std::sqrt(variance);
  const double kappa = moderation(variance);
  const auto row = [&](const char* name, double doubt, double factor) {
    const double p = sigmoid(factor * h);
    return std::vector<Table::Cell>{{name},
                                    number_cell(h, 3),
                                    number_cell(doubt, 3),
                                    number_cell(factor, 3),
                                    {probability(p), p}};
  };
  const std::string& second = results.classes()[1];
  figure.body = Table{{"Weights", "Score h", "Spread s", "Factor κ", "p(y = " + second + " | x)"},
                      {row("MAP", 0, 1), row("Averaged", sd, kappa)}};
  figure.summary = fmt::format(
      "At {}, class {} has probability {} under the MAP weights, and {} averaged over the "
      "posterior.",
      place, second, probability(sigmoid(h)), probability(sigmoid(kappa * h)));
  figure.note = Notice{
      "Plausible weights give different scores here, with the standard deviation s. The average "
      "of their probabilities is close to σ(κh), where κ = 1 / √(1 + πs²/8)."};
  figure.facts = {{"score", h},
                  {"score_sd", sd},
                  {"shrink", kappa},
                  {"p_map", sigmoid(h)},
                  {"p_average", sigmoid(kappa * h)}};
  return figure;
}

}  // namespace posterior
