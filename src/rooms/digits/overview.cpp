// What each model has learned, and where two models disagree.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/models/mixture.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/digits/boundary_plots.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

/// An image for each class, or for each component of a mixture.
Gallery class_images(const Results& results, const Classifier& model, const Matrix& means,
                     const char* value_name) {
  Gallery gallery{.value_name = value_name, .columns = 10};
  for (int j = 0; j < means.rows(); ++j) {
    const std::string& name = results.classes()[class_of_component(model, j)];
    gallery.images.push_back(ink_image(*results.data, means.row(j),
                                       components_of(model) == &model ? name : "mostly " + name));
  }
  return gallery;
}

std::optional<Matrix> parameter_named(const Fit& fit, std::string_view name) {
  for (FittedParameter& parameter : fit.model->parameters(fit.design->scaling())) {
    if (parameter.name == name && parameter.values.cols() == fit.design->train->x.columns())
      return std::move(parameter.values);
  }
  return std::nullopt;
}

Gallery weight_images(const Results& results, const Matrix& W, bool one_score) {
  Gallery gallery{.value_name = "weight"};
  const double limit = kFullColourAt * W.cwiseAbs().maxCoeff();
  for (Index k = one_score ? 1 : 0; k < W.cols(); ++k) {
    gallery.images.push_back(signed_image(
        *results.data, W.col(k).transpose(),
        results.classes()[k] + (one_score ? " against " + results.classes()[0] : ""), limit));
  }
  return gallery;
}

Figure parameter_images(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{results.model_name(model), "", accuracy_headline(fit)};
  const ModelKind& kind = model_kind(fit.spec.kind);
  const bool bernoulli = kind.takes == ModelKind::Takes::bits;
  const auto means = is_generative_in_pixels(fit)
                         ? parameter_named(fit, bernoulli ? "theta" : "means")
                         : std::nullopt;
  if (means) {
    figure.subtitle = bernoulli ? "chance that each pixel is ink" : "mean image";
    figure.body = class_images(results, *fit.model, *means, bernoulli ? "chance of ink θ" : "mean");
  } else if (const std::optional<LinearScores> scores = linear_in_data(fit)) {
    figure.subtitle = "weights: orange for, blue against";
    figure.body = weight_images(
        results, scores->W,
        scores->W.cols() == 2 && scores->W.col(0).isZero(0) && kind.loss != Loss::softmax);
  } else {
    figure.body = not_linear(results, model);
  }
  figure.summary = fmt::format("{}, {}.", figure.title, figure.subtitle);
  if (fit.test.accuracy) figure.summary += fmt::format(" {} on the test images.", figure.headline);
  return figure;
}

Vector pair_log_odds(const Results& results, std::size_t model, const ClassPair& pair) {
  const Matrix scores = scores_of(*results.fits[model], results.data->test.x, pair.rows);
  return scores.col(pair.second) - scores.col(pair.first);
}

Notice needs_second_model(const Results& results) {
  return needs_model(
      "This plot compares two models, but there is only one. Add a second model.",
      model_kind(results.fits[0]->spec.kind).generative ? softmax_model() : bernoulli_nb_model());
}

/// The models across and upwards: the first that is fitted, and the next that is not its twin with
/// or without EM, if there is one. Needs two models.
std::array<std::size_t, 2> compared_models(const Results& results) {
  const auto& fits = results.fits;
  std::vector<std::size_t> order(fits.size());
  std::iota(order.begin(), order.end(), 0);
  // Without labels, only the models that use EM are fitted.
  std::ranges::stable_partition(order, [&](std::size_t i) { return fits[i]->model != nullptr; });
  const Spec& first = fits[order[0]]->spec;
  const auto rival = std::find_if(order.begin() + 1, order.end(), [&](std::size_t i) {
    return fits[i]->spec.kind != first.kind || uses_em(fits[i]->spec) == uses_em(first);
  });
  return {order[0], rival != order.end() ? *rival : order[1]};
}

Figure pair_plot(const Results& results, std::size_t /*model*/) {
  const ClassPair pair(results);
  const std::string& a = pair.first_name;
  const std::string& b = pair.second_name;
  Figure figure{fmt::format("{} or {}?", a, b),
                fmt::format("test images by the log-odds of {} against {}", b, a)};
  if (results.fits.size() < 2) return figure.with(needs_second_model(results));
  const auto [across, up] = compared_models(results);
  std::optional<Notice> notice = boundary_obstacle(results, across, pair);
  if (!notice) notice = boundary_obstacle(results, up, pair);
  if (notice) return figure.with(std::move(*notice));

  const Vector x = pair_log_odds(results, across, pair);
  const Vector y = pair_log_odds(results, up, pair);
  const auto axis_name = [&](std::size_t model) { return results.model_name(model) + " log-odds"; };
  Plot plot{.x = axis_with_zero(axis_name(across), x), .y = axis_with_zero(axis_name(up), y)};
  scatter_pair(plot, results, pair, x, y, [](Point at) {
    return fmt::format("Log-odds {} across, {} up", rounded(at.x), rounded(at.y));
  });
  // A score for each pair of answers, so that the regions are the four quadrants.
  plot.field = linear_field(plot, {kFirstOfPair, kNeutral, kNeutral, kSecondOfPair},
                            [](Point at) { return RowVector{{0, at.x, at.y, at.x + at.y}}; });

  std::array<int, 4> in_quadrant{};
  for (Index i = 0; i < x.size(); ++i) {
    ++in_quadrant[(pair.favours_second(x(i)) ? 1 : 0) + (pair.favours_second(y(i)) ? 2 : 0)];
  }
  plot.labels = {{{plot.x.min, plot.y.min}, "Both say " + a},
                 {{plot.x.max, plot.y.min}, "Disagree: " + exact(in_quadrant[1])},
                 {{plot.x.min, plot.y.max}, "Disagree: " + exact(in_quadrant[2])},
                 {{plot.x.max, plot.y.max}, "Both say " + b}};
  figure.summary =
      fmt::format("Asked only whether it is {} or {}, the models disagree on {} of {}.", a, b,
                  exact(in_quadrant[1] + in_quadrant[2]), counted(x.size(), "test image"));
  figure.body = std::move(plot);
  return figure;
}

TabContent overview_content(const Experiment& /*experiment*/, const Results& results) {
  using namespace element;
  Group parameters;
  Elements losses;
  Group short_losses;
  const Height rest(296, 520);
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    parameters.items.push_back(Card{"parameters", i, 150});
    if (!results.fits[i]->schedule) continue;
    losses.push_back(Card{"loss", i, rest});
    short_losses.items.push_back(Card{"loss", i, 280});
  }
  const Element picker = pair_picker(results, digit_key::kPair, "boundary", shown_pair(results));
  const Row tools{{picker}, Row::Fit::wrap, 28, 6};
  const Card pair{"pair", 0, rest};
  const Element plots = losses.empty() ? Element(pair) : Beside{{pair}, losses, 0.6F};
  // On a narrow screen the boundary comes first, so that it is in sight.
  return digits_content(
      results,
      {ByWidth{{parameters, Gap{-6}, tools, plots},
               {tools, Card{"pair", 0, 360}, parameters, short_losses}}},
      {"Two ways to read {an_example}",
       {"Naive Bayes learns what each {digit} looks like, by counting how often each pixel is ink. "
        "A model of the images is called generative.",
        "Softmax regression learns only what tells the {digits} apart. Step by step, it adjusts a "
        "weight for each pixel. Such a model is called discriminative.",
        "Each point of the scatter plot is a test image, placed by how strongly each model prefers "
        "the second {digit}. That number is the log-odds, and 0 is a tie."},
       "Point at an image in a grey quarter of the plot, where the models disagree. Which model is "
       "right more often?",
       "pair"});
}

}  // namespace

Tab overview_tab() {
  return {.name = "overview",
          .title = "Overview",
          .group = "First look",
          .section = "classes/digits",
          .figures = {{"parameters",
                       "One model's chances of ink or its weights, as an image for each class.",
                       at_once<parameter_images>},
                      {"pair", "The test images of `pair`, placed by the log-odds of two models.",
                       at_once<pair_plot>, FigureKind::Follows::every_model}},
          .controls = digits_settings,
          .content = overview_content,
          .training = Tab::Training::watched};
}

}  // namespace posterior
