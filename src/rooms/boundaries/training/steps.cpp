// What each example contributes to a step of training.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/models/linear_classifier.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/map/figures.hpp"
#include "rooms/boundaries/training/figures.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

/// How far the true class's score is ahead of its best rival. With two classes, that is y h.
double margin_of(RowVector scores, int y) {
  const double own = std::exchange(scores(y), -std::numeric_limits<double>::infinity());
  return own - scores.maxCoeff();
}

LinearScores scores_from(const std::vector<double>& weights, Index features) {
  const Eigen::Map<const Matrix> W(weights.data(), features + 1,
                                   std::ssize(weights) / (features + 1));
  return {W.topRows(features), W.row(features)};
}

Fix one_at_a_time(std::size_t model) {
  return {
      "Step one example at a time", [model](Experiment& experiment) {
        if (model >= experiment.models.size() || !experiment.models[model].has(model_key::kBatch))
          return;
        experiment.models[model].set(model_key::kOptimizer, model_key::Optimizer::sgd);
        experiment.models[model].set(model_key::kBatch, 1);
        experiment.view.set(view_key::kPauseAt, 1);
      }};
}

/// Says what one example's gradient was, and draws the way that it pushed the weights.
std::string explain_example(Plot& plot, const Results& results, const Fit& fit,
                            const LinearScores& before, int n) {
  const Dataset& train = *fit.design->train;
  const Loss loss = model_kind(fit.spec.kind).loss.value();
  const Matrix h = before(train.x, Rows(&n, 1));
  std::vector<double> slopes(h.size());
  loss_and_slope(loss, {h.data(), slopes.size()}, train.y[n], slopes);
  const double slope = slopes[slopes.size() == 1 ? 0 : train.y[n]];
  const double margin =
      margin_of(LinearClassifier(before).scores(train.x, Rows(&n, 1)).row(0), train.y[n]);

  const RowVector gradient = slope * train.x.dense(Rows(&n, 1)).row(0);
  std::vector<std::string> parts;
  for (Index d = 0; d < std::min<Index>(gradient.size(), 4); ++d)
    parts.push_back(rounded(gradient(d)));
  if (gradient.size() > 4) parts.emplace_back("…");
  const Window window = shown_window(results);
  const Point at = place_of(window, results.data->train, fit.design->train_rows[n]);
  if (fit.design->basis->is_plain() && gradient.size() == 2 && gradient.norm() > 0) {
    // As long as the push is strong, up to a fifth of the map.
    const double length = 0.2 * std::abs(slope) / gradient.norm();
    const RowVector push = -gradient.cwiseProduct(fit.design->scaling().unit) * length;
    const double scale = (window.x.max - window.x.min) / fit.design->scaling().unit(0);
    plot.series.push_back({"−gradient",
                           Series::Style::arrow,
                           kNeutral,
                           {at, {at.x + scale * push(0), at.y + scale * push(1)}}});
  }

  const std::string start =
      fmt::format("Step {} took the ringed point, of class {}, with margin {}.", exact(fit.steps),
                  results.classes()[train.y[n]], rounded(margin));
  if (std::ranges::all_of(slopes, [](double s) { return s == 0; })) {
    return fmt::format(
        "{} Its gradient is 0: this loss ignores it. Logistic loss would still push, with a slope "
        "of {}.",
        start, rounded(margin_loss(Loss::logistic, margin).slope));
  }
  return fmt::format("{} ∂ℓ/∂h = {}, so its gradient is ∂ℓ/∂h · x = ({}).{}", start, rounded(slope),
                     joined(parts, ", "),
                     is_likelihood(loss) && margin >= 1
                         ? " Hinge loss would ignore this point, because its margin is at least 1."
                         : "");
}

}  // namespace

Job<Figure> last_step(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure = co_await decision_map(results, model).worth(1);
  auto* plot = std::get_if<Plot>(&figure.body);
  if (plot == nullptr || !fit.schedule || uses_em(fit.spec)) co_return figure;

  Notice note;
  const std::vector<int>& batch = fit.trail.batch;
  note.text = fit.steps == 0 ? "Nothing has been learnt yet. Press Step."
                             : "Each step looks at all of the training points.";
  if (fit.spec[model_key::kOptimizer] != model_key::Optimizer::sgd ||
      fit.spec[model_key::kBatch] != 1)
    note.fix = one_at_a_time(model);
  const Window window = shown_window(results);
  if (!fit.trail.before.empty()) {
    const LinearScores before = scores_from(fit.trail.before, fit.design->train->x.columns());
    Fit earlier;
    earlier.design = fit.design;
    earlier.model = std::make_shared<LinearClassifier>(before);
    const int nodes = 49;
    plot->overlay =
        class_field(score_grid(window, nodes, kBlockRows, scorer_of(earlier)).finish(), nodes);
    plot->overlay->kind = Field::Kind::outline;
    figure.subtitle = "dashed: before the last step";
    if (batch.size() > 1)
      note.text =
          "This step averaged the gradients of the " + counted(batch.size(), "ringed point") + ".";
    if (batch.size() == 1) note.text = explain_example(*plot, results, fit, before, batch[0]);
  }

  Series rings{"this step", Series::Style::rings, kNeutral, {}, false};
  for (const int n : batch)
    rings.points.push_back(place_of(window, results.data->train, fit.design->train_rows[n]));
  plot->series.push_back(std::move(rings));
  figure.summary += " " + note.text;
  if (!figure.alarming) figure.note = std::move(note);
  co_return figure;
}

Figure margin_plot(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{"Loss against the margin"};
  if (const std::optional<Notice> notice = training_obstacle(results, model))
    return figure.with(*notice);

  constexpr double kReach = 4;
  Plot plot{.x = {"Margin m, negative for a mistake", -kReach, kReach},
            .y = {"Loss", -0.2, kReach + 1.2},
            .legend = true};
  plot.series.push_back(
      {"0/1", Series::Style::dashed_line, kNeutral, {{-kReach, 1}, {0, 1}, {0, 0}, {kReach, 0}}});
  const Loss own = is_likelihood(model_kind(fit.spec.kind).loss.value())
                       ? Loss::logistic
                       : *model_kind(fit.spec.kind).loss;
  Colour colour = 2;
  for (const auto& [name, loss] :
       {std::pair{"perceptron", Loss::perceptron}, std::pair{"hinge", Loss::hinge},
        std::pair{"logistic", Loss::logistic}}) {
    Series& curve = plot.series.emplace_back(
        Series{name, loss == own ? Series::Style::line : Series::Style::thin_line, colour++, {}});
    for (int i = -32; i <= 32; ++i)
      curve.points.push_back({kReach * i / 32, margin_loss(loss, kReach * i / 32).value});
  }

  const Dataset& train = *fit.design->train;
  const Matrix scores = fit.model->scores(train.x, all_rows(std::min(train.size(), 5000)));
  std::vector<Series> examples;
  for (int k = 0; k < train.class_count(); ++k) {
    const std::string name = (results.data->label.empty() ? "class " : "") + train.classes[k];
    examples.push_back(series_of(name, Series::Style::points, k));
  }
  int pushing = 0;
  int beyond = 0;
  for (Index n = 0; n < scores.rows(); ++n) {
    const double margin = margin_of(scores.row(n), train.y[n]);
    if (margin_loss(own, margin).slope != 0) ++pushing;
    if (std::abs(margin) > kReach) ++beyond;
    if (std::abs(margin) <= kReach)
      examples[train.y[n]].points.push_back({margin, margin_loss(own, margin).value});
  }
  std::ranges::move(examples, std::back_inserter(plot.series));
  plot.read_point = read_series(plot, "Margin", "loss");

  figure.summary =
      fmt::format("{} of {} lie where this loss has a slope, and so push on the weights.",
                  exact(pushing), counted(scores.rows(), "point"));
  if (beyond > 0) figure.summary += fmt::format(" Off the plot: {}.", exact(beyond));
  if (train.class_count() > 2)
    figure.summary +=
        " With more than two classes, the margin is the true class's score minus the highest other "
        "score.";
  figure.note = Notice{figure.summary};
  figure.body = std::move(plot);
  return figure;
}

}  // namespace posterior
