// Likelihood × prior = posterior, over a neuron's two weights.
#include <fmt/format.h>

#include "engine/elements.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/experiment.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/likelihood/heights.hpp"
#include "rooms/likelihood/tabs.hpp"

namespace posterior {
namespace prior_key {
enum class Shape : std::uint8_t { l2, l1, flat };
constexpr Key<Shape> kShape{"prior", {"l2", "l1", "flat"}};
constexpr Key<double> kStrength{"strength"};
}  // namespace prior_key

namespace {

WeightPrior weight_prior(const Spec& view) {
  const double strength = view[prior_key::kStrength];
  return {view[prior_key::kShape] == prior_key::Shape::l2 ? strength : 0,
          view[prior_key::kShape] == prior_key::Shape::l1 ? strength : 0};
}

std::string weights_text(const Neuron& neuron) {
  return fmt::format("w = {}, b = {}", rounded(neuron.w), rounded(neuron.b));
}

/// `cost` is the negative logarithm of what is shaded.
Plot weight_map(const Spec& view, Colour colour, const char* cost_name,
                const std::function<double(const Neuron&)>& cost) {
  Plot plot{
      .x = {"Weight w", -3, 9}, .y = {"Intercept b", -6, 6}, .true_to_scale = true, .legend = true};
  plot.field = likelihood_field(plot, colour, [&](Point at) { return -cost({at.x, at.y}); });
  const Neuron yours = neuron_of(view);
  plot.series = {level_line("b = 0", kNeutral, plot.x, 0),
                 upright_line("w = 0", kNeutral, 0, plot.y),
                 {"yours", Series::Style::rings, kOfYours, {{yours.w, yours.b}}}};
  for (int axis = 0; axis < 2; ++axis) {
    plot.series[axis].style = Series::Style::faint_line;
    plot.series[axis].named = false;
  }
  plot.read_at = [cost, cost_name](Point at) {
    return Reading{weights_text({at.x, at.y}), {cost_name + rounded(cost({at.x, at.y}), 4)}};
  };
  plot.drag = [](Experiment& experiment, Point /*from*/, Point to) {
    set_dragged(experiment.view, height_key::kWeight.name, to.x, 20);
    set_dragged(experiment.view, height_key::kIntercept.name, to.y, 20);
  };
  return plot;
}

/// The MLE is a ring, so that a MAP estimate at the same place shows inside it.
void mark_mle(Plot& plot, const std::optional<Neuron>& mle) {
  if (mle) plot.series.push_back({"MLE", Series::Style::rings, kOfLikelihood, {{mle->w, mle->b}}});
}

std::string peak_summary(const char* name, const std::optional<Neuron>& peak) {
  return peak ? fmt::format("The {} is at {}.", name, weights_text(*peak))
              : "There is no peak: one height separates these people, so a steeper neuron is "
                "always more likely.";
}

Figure neuron_likelihood_map(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const std::optional<Neuron> mle = most_probable_neuron(people);
  Plot plot = weight_map(results.view, kOfLikelihood, "NLL ",
                         [people](const Neuron& neuron) { return neuron.nll(people); });
  if (results.view[view_key::kTab] != "neuron" || results.view[height_key::kBest])
    mark_mle(plot, mle);
  Figure figure{.title = "Likelihood",
                .subtitle = "p(D | w, b)",
                .summary = peak_summary("MLE", mle),
                .body = std::move(plot)};
  if (!mle) figure.note = Notice{figure.summary};
  return figure;
}

Figure neuron_prior_map(const Results& results) {
  const WeightPrior prior = weight_prior(results.view);
  return {.title = "Prior",
          .subtitle = "p(w, b)",
          .summary = prior.l2 > 0 ? "A Gaussian prior has round contours about 0."
                     : prior.l1 > 0
                         ? "A Laplace prior has corners on the axes, where a weight is exactly 0."
                         : "A flat prior favours no weights.",
          .body = weight_map(results.view, kOfPrior, "penalty ",
                             [prior](const Neuron& neuron) { return prior.penalty(neuron); })};
}

Figure neuron_posterior_map(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const WeightPrior prior = weight_prior(results.view);
  const std::optional<Neuron> map = most_probable_neuron(people, prior);
  Plot plot = weight_map(
      results.view, kOfPosterior, "NLL + penalty ",
      [people, prior](const Neuron& neuron) { return neuron.nll(people) + prior.penalty(neuron); });
  mark_mle(plot, most_probable_neuron(people));
  if (map) plot.series.push_back({"MAP", Series::Style::points, kOfPosterior, {{map->w, map->b}}});
  return {.title = "Posterior",
          .subtitle = "p(w, b | D)",
          .summary = peak_summary("MAP estimate", map),
          .body = std::move(plot)};
}

Figure neuron_peaks(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const WeightPrior prior = weight_prior(results.view);
  Table table{{"Neuron", "w", "b", "NLL", "Penalty", "Sum"}, {}};
  const auto add = [&](const char* name, const std::optional<Neuron>& neuron) {
    if (!neuron) return;
    auto& row = table.rows.emplace_back(1, Table::Cell{name});
    for (const double value : {neuron->w, neuron->b, neuron->nll(people), prior.penalty(*neuron),
                               neuron->nll(people) + prior.penalty(*neuron)})
      row.push_back(number_cell(value, 3));
  };
  add("Yours", neuron_of(results.view));
  add("MLE", most_probable_neuron(people));
  add("MAP", most_probable_neuron(people, prior));
  add("Truth", true_neuron());
  return {.title = "−ln posterior = NLL + penalty",
          .subtitle = "up to a constant",
          .summary = "The MLE has the lowest NLL, and the MAP estimate the lowest sum.",
          .body = std::move(table)};
}

Elements posterior_controls(const Experiment& /*experiment*/, const Results* /*results*/) {
  using namespace element;
  return {height_controls(),
          heading("Prior"),
          view_settings(prior_key::kShape, prior_key::kStrength),
          Gap{},
          heading("Your neuron"),
          view_settings(height_key::kWeight, height_key::kIntercept)};
}

TabContent posterior_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {{cards({"likelihood_map", "prior_map", "posterior_map"}, 420), Card{"peaks"}},
          {"A penalty is a prior",
           {"Each place on a map is one neuron. The likelihood is what the data say of it, the "
            "prior what you believed before, and their product what you believe now.",
            "In negative logarithms, a Gaussian prior adds the L2 penalty to the loss, and a "
            "Laplace prior adds L1. Each map is scaled to its own peak."},
           "Choose the Laplace prior, and raise its strength until b is exactly 0. Then measure "
           "200 people: "
           "what is left of the prior?"}};
}

}  // namespace

Tab posterior_tab() {
  Parameter strength =
      declare::number(prior_key::kStrength, "Strength",
                      "The penalty on the summed NLL is this times (w² + b²)/2, or times |w| + "
                      "|b|. A Gaussian prior of variance s² has the strength 1/s².",
                      1, 0.001, 1000, log_stops(0.03, 30));
  strength.only_with = {prior_key::kShape, {"l2", "l1"}};
  return {.name = "posterior",
          .title = "Prior and posterior",
          .section = "weights/prior",
          .parameters = {declare::choice(prior_key::kShape, "Prior",
                                         "What is believed of w and b before any data.",
                                         {{"l2", "Gaussian prior (L2)"},
                                          {"l1", "Laplace prior (L1)"},
                                          {"flat", "Flat prior"}}),
                         strength},
          .figures = {{"likelihood_map", "The likelihood over w and b.",
                       of_view<neuron_likelihood_map>},
                      {"prior_map", "The prior over w and b.", of_view<neuron_prior_map>},
                      {"posterior_map", "Their product.", of_view<neuron_posterior_map>},
                      {"peaks", "The MLE and the MAP weights, with their NLL and penalty.",
                       of_view<neuron_peaks>}},
          .controls = posterior_controls,
          .content = posterior_content};
}

}  // namespace posterior
