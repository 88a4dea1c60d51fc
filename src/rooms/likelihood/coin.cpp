#include <fmt/format.h>

#include "core/probability/coin.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/experiment.hpp"

#include "core/math/random.hpp"
#include "engine/elements.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/likelihood/heights.hpp"
#include "rooms/likelihood/tabs.hpp"

namespace posterior {
namespace coin_key {
constexpr Key<int> kHeads{"heads"};
constexpr Key<int> kTails{"tails"};
constexpr Key<double> kBias{"bias"};
constexpr Key<double> kTheta{"theta"};
constexpr Key<double> kA{"a"};
constexpr Key<double> kB{"b"};
}  // namespace coin_key

namespace {

constexpr Colour kOfMean = 3;

Flips flips_of(const Spec& view) { return {view[coin_key::kHeads], view[coin_key::kTails]}; }
Beta belief_of(const Spec& view) { return {view[coin_key::kA], view[coin_key::kB]}; }
std::string estimate_text(std::optional<double> theta) {
  return theta ? rounded(*theta, 4) : "undefined";
}
std::string beta_text(Beta beta) {
  return fmt::format("Beta({}, {})", exact(beta.a), exact(beta.b));
}

std::string raised(int power) {
  constexpr std::array kDigits = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  return (power > 9 ? raised(power / 10) : "") + kDigits[power % 10];
}

Plot over_theta(const Flips& flips) {
  Plot plot{.x = {"Chance of heads θ", 0, 1}};
  plot.read_at = [flips](Point at) {
    const double log = flips.log_likelihood(at.x);
    return Reading{"θ = " + rounded(at.x),
                   {"likelihood " + exponential(log), "its logarithm " + rounded(log)}};
  };
  plot.drag = [](Experiment& experiment, Point /*from*/, Point to) {
    set_dragged(experiment.view, coin_key::kTheta.name, to.x, 100);
  };
  return plot;
}

/// A curve's points lie closer together near its peak, which may be narrow.
Series peaked_graph(std::string name, Series::Style style, Colour colour, double peak,
                    const std::function<double(double)>& f) {
  const auto theta = [peak](double t) { return peak + t * t * t * (t < 0 ? peak : 1 - peak); };
  Series graph =
      graph_of(std::move(name), style, colour, {"", -1, 1}, [&](double t) { return f(theta(t)); });
  for (Point& point : graph.points) point.x = theta(point.x);
  return graph;
}

Plot with_guess(const Spec& view, std::string label, const std::function<double(double)>& f) {
  const Flips flips = flips_of(view);
  Plot plot = over_theta(flips);
  plot.series.push_back(
      peaked_graph(label, Series::Style::line, kOfLikelihood, flips.mle().value_or(0.5), f));
  plot.series[0].named = false;
  plot.y = axis_from_zero(std::move(label), plot.series);
  const double theta = view[coin_key::kTheta];
  if (std::isfinite(f(theta)))
    plot.series.push_back({"your guess", Series::Style::rings, kNeutral, {{theta, f(theta)}}});
  return plot;
}

Figure coin_likelihood(const Results& results) {
  const Flips flips = flips_of(results.view);
  const double theta = results.view[coin_key::kTheta];
  const double highest = flips.log_likelihood(flips.mle().value_or(0.5));
  // A tiny likelihood would make for unreadable ticks, and then underflow.
  const bool scaled = highest < -9;
  Plot plot = with_guess(
      results.view, scaled ? "Likelihood over its highest" : "Likelihood",
      [&](double t) { return std::exp(flips.log_likelihood(t) - (scaled ? highest : 0)); });
  const std::string value = exponential(flips.log_likelihood(theta));
  return {.title = "Likelihood",
          .subtitle = fmt::format("θ{} (1 − θ){}", raised(flips.heads), raised(flips.tails)),
          .headline = value,
          .summary =
              fmt::format("If θ is {}, these flips have probability {}. The most likely θ is {}.",
                          exact(theta), value, estimate_text(flips.mle())),
          .body = std::move(plot)};
}

Figure coin_log_likelihood(const Results& results) {
  const Flips flips = flips_of(results.view);
  const double highest = flips.log_likelihood(flips.mle().value_or(0.5));
  const double depth = 2.0 + 1.5 * (flips.heads + flips.tails);
  Plot plot =
      with_guess(results.view, "Log-likelihood", [&](double t) { return flips.log_likelihood(t); });
  plot.y = {plot.y.label, highest - depth, highest + 0.1 * depth};
  return {.title = "Log-likelihood",
          .subtitle = fmt::format("{} ln θ + {} ln(1 − θ)", flips.heads, flips.tails),
          .headline = rounded(flips.log_likelihood(results.view[coin_key::kTheta]), 4),
          .summary = "The logarithm peaks at the same θ, where it is " + rounded(highest, 4) + ".",
          .body = std::move(plot)};
}

Figure coin_posterior(const Results& results) {
  const Flips flips = flips_of(results.view);
  const Beta prior = belief_of(results.view);
  const Beta posterior = flips.posterior(prior);
  Plot plot{.x = over_theta(flips).x, .legend = true};
  const auto add = [&](const char* name, Series::Style style, Colour colour, Beta beta) {
    plot.series.push_back(peaked_graph(name, style, colour, beta.mode().value_or(0.5),
                                       [&](double theta) { return beta.density(theta); }));
  };
  add("prior", Series::Style::dashed_line, kOfPrior, prior);
  add("likelihood, scaled", Series::Style::thin_line, kOfLikelihood, flips.posterior({}));
  add("posterior", Series::Style::line, kOfPosterior, posterior);
  plot.series.push_back(area_under(plot.series.back()));
  plot.series.back().named = false;
  plot.y = axis_from_zero("Density", plot.series);
  // The three estimates often nearly agree, so each has a mark that the others cannot hide.
  if (const std::optional<double> mle = flips.mle()) {
    plot.series.push_back(
        {"MLE", Series::Style::rings, kOfLikelihood, {{*mle, flips.posterior({}).density(*mle)}}});
  }
  if (const std::optional<double> map = posterior.mode()) {
    const Point peak{*map, posterior.density(*map)};
    plot.series.push_back({"MAP", Series::Style::points, kOfPosterior, {peak}});
    plot.series.push_back(
        {"MAP", Series::Style::thin_line, kOfPosterior, {{peak.x, 0}, peak}, false});
  }
  plot.series.push_back(upright_line("posterior mean", kOfMean, posterior.mean(), plot.y));
  plot.read_point = read_series(plot, "θ", "density");
  return {.title = "Prior and posterior",
          .subtitle = beta_text(prior) + " becomes " + beta_text(posterior),
          .summary = fmt::format("The posterior is {}, with its peak at {} and its mean at {}.",
                                 beta_text(posterior), estimate_text(posterior.mode()),
                                 estimate_text(posterior.mean())),
          .body = std::move(plot)};
}

Figure coin_estimates(const Results& results) {
  const Flips flips = flips_of(results.view);
  const int N = flips.heads + flips.tails;
  const Beta posterior = flips.posterior(belief_of(results.view));
  const auto ratio = [](double above, double below, std::optional<double> value) {
    return fmt::format("{} / {} = {}", rounded(above, 8), rounded(below, 8), estimate_text(value));
  };
  const Working working{
      {{"MLE: the likelihood's peak",
        "h / (h + t) = " + ratio(flips.heads, N, flips.mle()),
        {"mle"},
        "h / (h + t)"},
       {"MAP: the posterior's peak",
        "(h + a − 1) / (h + t + a + b − 2) = " +
            ratio(posterior.a - 1, posterior.a + posterior.b - 2, posterior.mode()),
        {"map"},
        "(h + a − 1) / (h + t + a + b − 2)"},
       {"Posterior mean: the chance that the next flip is heads",
        "(h + a) / (h + t + a + b) = " +
            ratio(posterior.a, posterior.a + posterior.b, posterior.mean()),
        {"mean"},
        "(h + a) / (h + t + a + b)"},
       {"Laplace smoothing: the MAP under Beta(2, 2), and the mean under Beta(1, 1)",
        "(h + 1) / (h + t + 2) = " + ratio(flips.heads + 1, N + 2, flips.posterior({}).mean())}}};
  return {.title = "Estimates of θ",
          .summary = fmt::format("The MLE is {}, and the MAP estimate {}.",
                                 estimate_text(flips.mle()), estimate_text(posterior.mode())),
          .body = working,
          .facts = {{"mle", flips.mle().value_or(NAN)},
                    {"map", posterior.mode().value_or(NAN)},
                    {"mean", posterior.mean()}}};
}

Edit flip_coin(int flips) {
  return [flips](Experiment& experiment) {
    using namespace coin_key;
    Spec& view = experiment.view;
    const auto most = static_cast<int>(room_kind(view.kind).parameter(kHeads).max);
    Random random(experiment.seed, view[kHeads] + view[kTails]);
    for (int i = 0; i < flips; ++i) {
      const Key<int>& side = random.uniform() < view[kBias] ? kHeads : kTails;
      view.set(side, std::min(view[side] + 1, most));
    }
  };
}

void clear_flips(Experiment& experiment) {
  experiment.view.set(coin_key::kHeads, 0);
  experiment.view.set(coin_key::kTails, 0);
  ++experiment.seed;
}

element::Button prior_button(const Spec& view, double shape, std::string text, std::string help) {
  return {.id = "prior/" + exact(shape),
          .text = std::move(text),
          .edit =
              [shape](Experiment& experiment) {
                experiment.view.set(coin_key::kA, shape);
                experiment.view.set(coin_key::kB, shape);
              },
          .on = view[coin_key::kA] == shape && view[coin_key::kB] == shape,
          .help = std::move(help)};
}

Elements coin_controls(const Experiment& experiment, const Results* /*results*/) {
  using namespace element;
  using namespace coin_key;
  return {
      heading("Flips"),
      view_settings(kHeads, kTails),
      Row{{Button{"coin/1", "Flip", flip_coin(1), Look::primary},
           Button{"coin/10", "Flip 10", flip_coin(10)}, Button{"coin/0", "Clear", clear_flips}},
          Row::Fit::spread},
      view_settings(kBias, kTheta),
      Gap{},
      heading("Prior"),
      view_settings(kA, kB),
      Row{{prior_button(experiment.view, 1, "Flat",
                        "Beta(1, 1), under which the MAP estimate is the MLE."),
           prior_button(experiment.view, 2, "Laplace",
                        "Beta(2, 2), under which the MAP estimate adds one head and one tail.")},
          Row::Fit::spread}};
}

TabContent coin_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {{cards({"coin", "coin_log"}, 300), cards({"coin_posterior", "coin_estimates"}, 370)},
          {"Which coin made these flips?",
           {"The likelihood is the probability of the flips that you saw, for each chance of heads "
            "θ. Its peak is the maximum likelihood estimate, the MLE.",
            "Times a prior, and scaled to area 1, it becomes the posterior. That peak is the MAP "
            "estimate. A Beta prior acts like flips seen beforehand."},
           "Set the tails to 0. What does the MLE say of the next flip, and what does Laplace "
           "smoothing say?"}};
}

}  // namespace

Tab coin_tab() {
  const std::vector<double> counts = {0,  1,  2,  3,  4,  5,  6,   7,   8,  9,
                                      10, 15, 20, 30, 50, 70, 100, 200, 500};
  const std::vector<double> shapes = {1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50};
  return {
      .name = "coin",
      .title = "Coin",
      .section = "likelihood/coin",
      .parameters = {declare::integer(coin_key::kHeads, "Heads h", "How many flips came up heads.",
                                      4, 0, 1e5, counts),
                     declare::integer(coin_key::kTails, "Tails t", "How many came up tails.", 1, 0,
                                      1e5, counts),
                     declare::number(coin_key::kBias, "True chance",
                                     "The chance of heads of the coin that Flip flips.", 0.7, 0, 1,
                                     declare::even_stops(0, 1, 20)),
                     declare::number(coin_key::kTheta, "Your guess θ",
                                     "A chance of heads, whose likelihood is shown.", 0.5, 0, 1,
                                     declare::even_stops(0, 1, 100)),
                     declare::number(
                         coin_key::kA, "Prior a",
                         "The prior is Beta(a, b). Its peak is as if a − 1 heads had been seen.", 2,
                         1, 1e4, shapes),
                     declare::number(coin_key::kB, "Prior b", "And as if b − 1 tails had.", 2, 1,
                                     1e4, shapes)},
      .figures = {{"coin", "The likelihood of each chance of heads.", of_view<coin_likelihood>},
                  {"coin_log", "Its logarithm.", of_view<coin_log_likelihood>},
                  {"coin_posterior", "The Beta prior and the posterior.", of_view<coin_posterior>},
                  {"coin_estimates", "The MLE, the MAP estimate and the posterior mean.",
                   of_view<coin_estimates>}},
      .controls = coin_controls,
      .content = coin_content};
}

}  // namespace posterior
