#include "rooms/common/missing_labels.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "engine/baseline.hpp"
#include "engine/data.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/bernoulli_nb.hpp"
#include "models/entries.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/edits.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/common/plot_parts.hpp"

namespace posterior {
namespace {

std::optional<Notice> em_obstacle(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (!uses_em(fit.spec)) {
    if (results.data->has_unlabelled() || results.data->never_labelled.rows() > 0)
      return Notice{"No model here learns from the unlabelled examples yet.",
                    Fix{"Add one with EM", add_em_model}};
    const int kept = results.data->train.class_count() * (results.data->image_width > 0 ? 1 : 3);
    return Notice{
        "Every example still has its label. Remove most of the labels to see how a generative "
        "model learns from unlabelled examples, by expectation maximisation (EM).",
        Fix{"Keep only " + counted(kept, "label"),
            [kept](Experiment& experiment) { remove_labels(experiment, kept, {}); }}};
  }
  return fit.model ? std::nullopt : advice_on(results, model);
}

Axis pass_axis(const Fit& fit) {
  return {"Pass", 0, std::max(10.0, fit.history.back().epoch), true};
}

/// Pass 0, the start, is a checkpoint only while training is paused there.
Series by_pass(const Fit& fit, Series series, std::optional<double> Checkpoint::* measure,
               double scale) {
  for (const Checkpoint& point : fit.history) {
    if (point.*measure) series.points.push_back({point.epoch, scale * *(point.*measure)});
  }
  return series;
}

}  // namespace

Figure em_objective(const Results& results, std::size_t model) {
  Figure figure{"What EM climbs", "for each example"};
  if (const auto notice = em_obstacle(results, model)) return figure.with(*notice);
  const Fit& fit = *results.fits[model];
  Plot plot{.x = pass_axis(fit), .legend = true};
  plot.series = {by_pass(fit, series_of("Log-likelihood + log prior", Series::Style::line, 0),
                         &Checkpoint::objective, -1),
                 by_pass(fit, series_of("Log-likelihood", Series::Style::dashed_line, 1),
                         &Checkpoint::log_likelihood, 1)};
  plot.y = axis_over("Mean log probability", plot.series);
  plot.read_point = [series = plot.series](std::size_t s, std::size_t i) {
    return Reading{"Pass " + exact(series[s].points[i].x),
                   {series[s].name + " " + rounded(series[s].points[i].y, 7)}};
  };
  figure.summary = fmt::format(
      "{}. Log-likelihood plus log prior is {}, and never falls from one pass to the next.",
      training_status(fit), fit.objective ? rounded(-*fit.objective, 6) : "−∞");
  figure.body = std::move(plot);
  return figure;
}

Figure em_accuracy(const Results& results, std::size_t model) {
  const Data& data = *results.data;
  Figure figure{
      "Does EM help?",
      fmt::format("{} of {}", exact(data.train.size()),
                  counted(data.training_rows().size() + data.never_labelled.rows(), "label"))};
  std::optional<Notice> notice = em_obstacle(results, model);
  if (!notice && data.test.size() == 0) notice = Notice{"There is no test data to judge on."};
  if (notice) return figure.with(Notice{notice->text});
  Plot plot{.x = pass_axis(*results.fits[model]), .legend = true};
  std::vector<std::string> verdicts;
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    const Fit& fit = *results.fits[i];
    if (!fit.model || !fit.test.accuracy) continue;
    const std::string name = results.model_name(i) + ": " + percent(*fit.test.accuracy);
    const auto colour = static_cast<Colour>(plot.series.size());
    plot.series.push_back(uses_em(fit.spec)
                              ? by_pass(fit, series_of(name, Series::Style::line, colour),
                                        &Checkpoint::test_accuracy, 100)
                              : level_line(name, colour, plot.x, 100 * *fit.test.accuracy));
    verdicts.push_back(name);
  }
  const Fit& shown = *results.fits[model];
  if (const std::optional<double> baseline = telling_baseline(shown, shown.test))
    figure.headline = "baseline " + percent(*baseline);
  plot.y = axis_over("Test accuracy, %", plot.series);
  plot.read_point = read_series(plot, "Pass", "accuracy");
  figure.summary =
      fmt::format("Test accuracy with {}. {}.", figure.subtitle, joined(verdicts, "; "));
  if (data.train.size() == 0)
    figure.note = Notice{
        "The hidden labels take no part in the fit. Afterwards, they are used to name each cluster "
        "after its commonest class, so that an accuracy can be measured."};
  figure.body = std::move(plot);
  return figure;
}

void add_em_model(Experiment& experiment) {
  std::vector<ModelSpec>& models = experiment.models;
  if (std::ranges::any_of(models, uses_em) || models.size() + 2 > kMostModels) return;
  const auto generative = [](const Spec& model) { return model_kind(model.kind).generative; };
  if (std::ranges::none_of(models, generative)) {
    models.insert(
        models.begin(),
        {(is_of_images(experiment.data) ? bernoulli_nb_model() : lda_model()).defaults(), {}});
  }
  const auto twin = std::ranges::find_if(models, generative);
  ModelSpec& added = *models.insert(twin + 1, ModelSpec(*twin));
  added.set(model_key::kEm, true);
  // EM maximises a likelihood or a posterior, and the other estimates maximise neither.
  if (added.has(model_key::kDivisor)) added.set(model_key::kDivisor, model_key::Divisor::mle);
  if (added.has(model_key::kEstimate) && added[model_key::kEstimate] != model_key::Estimator::beta)
    added.set(model_key::kEstimate, model_key::Estimator::smoothed);
}

void remove_labels(Experiment& experiment, int kept, std::optional<int> components) {
  add_em_model(experiment);
  // The default seed draws digits from which EM drifts unusually far. This one is typical.
  if (is_of_images(experiment.data) && experiment.seed == 1) experiment.seed = 5;
  experiment.data.set(data_key::kLabelled, kept);
  experiment.view.set(view_key::kPauseAt, {});
  for (Spec& model : experiment.models) {
    if (uses_em(model)) model.set(model_key::kComponents, components);
  }
}

Element label_settings(const Experiment& experiment) {
  using enum SettingPath::Owner;
  const bool watched = shown_tab(experiment.view).training == Tab::Training::em;
  const std::optional<int> kept = experiment.data[data_key::kLabelled];
  if (!watched && !kept) return {};
  element::Group group{{element::Setting{{data, data_key::kLabelled}}}};
  const auto em = std::ranges::find_if(experiment.models, uses_em);
  const auto index = static_cast<std::size_t>(em - experiment.models.begin());
  if (kept == 0)
    group.items.push_back(element::Setting{{model, model_key::kComponents, index}, "em"});
  if (watched) group.items.push_back(element::Setting{{model, model_key::kPasses, index}, "em"});
  return group;
}

Element label_preset(const Experiment& experiment, const std::string& name, int kept,
                     std::optional<int> components) {
  return element::Button{
      .id = "labels/" + name,
      .text = name,
      .edit = [kept, components](Experiment& draft) { remove_labels(draft, kept, components); },
      .on = experiment.data[data_key::kLabelled] == kept &&
            std::ranges::any_of(experiment.models, uses_em),
      .help =
          is_of_images(experiment.data)
              ? "Keeps only these labels, and adds a model that learns from the unlabelled images "
                "by EM. If the random seed is 1 it becomes 5, which picks more typical images."
              : "Keeps only these labels, and adds a model that learns from the unlabelled points "
                "by EM."};
}

Element em_cards(const Results& results, float height) {
  using element::Card;
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    if (uses_em(results.fits[i]->spec))
      return element::Beside{{Card{"em_accuracy", i, height}}, {Card{"em", i, height}}, 0.5F, 680};
  }
  return Card{"em"};
}

Experiment em_on_gaussians() {
  return parse_experiment(R"({"version": 2, "seed": 2, "view": {"tab": "labels"},
    "data": {"source": "gaussians", "train": 300, "labelled": 6, "means": [[-0.9, 0.7], [0.9, -0.7]],
             "covariances": [[[1.6, 1.1], [1.1, 1.1]], [[1.6, 1.1], [1.1, 1.1]]]},
    "models": [{"kind": "lda", "ridge": 0.01}, {"kind": "lda", "ridge": 0.01, "em": true}, {"kind": "logistic", "l2": 0.1}]})");
}

}  // namespace posterior
