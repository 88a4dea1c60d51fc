// Fitting a Gaussian by hand.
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
namespace gaussian_key {
constexpr Key<double> kMean{"mean"};
constexpr Key<double> kSpread{"spread"};
}  // namespace gaussian_key

namespace {

Normal normal_of(const Spec& view) {
  return {view[gaussian_key::kMean], view[gaussian_key::kSpread]};
}
std::string normal_text(Normal normal) {
  return fmt::format("μ = {}, σ = {}", rounded(normal.mu, 4), rounded(normal.sigma));
}

void set_normal(Experiment& experiment, double mu, double sigma) {
  set_dragged(experiment.view, gaussian_key::kMean.name, mu, 10);
  set_dragged(experiment.view, gaussian_key::kSpread.name, sigma, 10);
}

Figure gaussian_by_hand(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const Normal yours = normal_of(results.view);
  const Normal best = most_likely_normal(people);
  Plot plot{.x = height_axis(),
            .y = {"Density", -0.003, std::clamp(1.5 * best.f(best.mu), 0.06, 0.4)},
            .legend = true};
  Series heights = series_of("heights", Series::Style::points, 0);
  for (const Person& person : people) {
    heights.points.push_back({person.x, 0});
    plot.series.push_back(
        {"factor",
         people.size() > 60 ? Series::Style::faint_line : Series::Style::thin_line,
         0,
         {{person.x, 0}, {person.x, yours.f(person.x)}},
         false});
  }
  plot.series.push_back(std::move(heights));
  plot.series.push_back(graph_of("yours", Series::Style::line, kOfYours, plot.x,
                                 [&](double x) { return yours.f(x); }));
  if (results.view[height_key::kBest])
    plot.series.push_back(graph_of("MLE", Series::Style::dashed_line, kNeutral, plot.x,
                                   [&](double x) { return best.f(x); }));
  plot.series.push_back(
      {"peak", Series::Style::rings, kNeutral, {{yours.mu, yours.f(yours.mu)}}, false});
  plot.read_at = [yours](Point at) {
    return Reading{rounded(at.x, 4) + " cm", {"your density " + rounded(yours.f(at.x))}};
  };
  // The peak's height is 1 / (σ √2π).
  plot.drag = [](Experiment& experiment, Point /*from*/, Point to) {
    set_normal(experiment, to.x, Normal{}.f(0) / std::max(to.y, 1e-6));
  };
  const std::string score = rounded(log_likelihood(yours, people), 5);
  return {.title = "Your Gaussian",
          .headline = "ln L = " + score,
          .summary = fmt::format("With {}, the log-likelihood of {} heights is {}.",
                                 normal_text(yours), people.size(), score),
          .body = std::move(plot),
          .note = Notice{.text = "Drag its peak.", .on_paper = ""}};
}

Figure gaussian_map(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const Normal yours = normal_of(results.view);
  const Normal best = most_likely_normal(people);
  const auto score = [people](Point at) { return log_likelihood({at.x, at.y}, people); };
  Plot plot{.x = {"Mean μ", 150, 190}, .y = {"Spread σ", 1, 25}, .legend = true};
  plot.field = likelihood_field(plot, kOfLikelihood, score);
  plot.series.push_back({"yours", Series::Style::rings, kOfYours, {{yours.mu, yours.sigma}}});
  if (results.view[height_key::kBest])
    plot.series.push_back({"MLE", Series::Style::rings, kNeutral, {{best.mu, best.sigma}}});
  plot.read_at = [score](Point at) {
    return Reading{normal_text({at.x, at.y}), {"log-likelihood " + rounded(score(at), 5)}};
  };
  plot.drag = [](Experiment& experiment, Point /*from*/, Point to) {
    set_normal(experiment, to.x, to.y);
  };
  return {.title = "Every Gaussian",
          .subtitle = "stronger shade is more likely",
          .summary = "The likelihood over μ and σ has one peak.",
          .body = std::move(plot)};
}

Figure gaussian_working(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const Normal yours = normal_of(results.view);
  const Normal best = most_likely_normal(people);
  const double gap = log_likelihood(best, people) - log_likelihood(yours, people);
  const std::string verdict =
      gap < 0.005 ? "You have matched the MLE to within 0.005. Nothing can beat it."
                  : fmt::format("The MLE makes these heights {} times as probable as yours does.",
                                exponential(gap));
  const auto line = [&](Normal normal) {
    return fmt::format("{}: Σ ln N(x | μ, σ²) = {}", normal_text(normal),
                       rounded(log_likelihood(normal, people), 5));
  };
  Working working{
      {{"Yours", line(yours)},
       {"Score to beat", rounded(log_likelihood(best, people), 5) + ". " + verdict, {"best"}}}};
  if (results.view[height_key::kBest])
    working.steps.push_back(
        {"The MLE: the mean, and the spread with divisor N", line(best), {"mu", "sigma"}});
  return {.title = "Beat the MLE",
          .summary = verdict,
          .body = std::move(working),
          .facts = {{"yours", log_likelihood(yours, people)},
                    {"best", log_likelihood(best, people)},
                    {"mu", best.mu},
                    {"sigma", best.sigma}}};
}

Elements gaussian_controls(const Experiment& /*experiment*/, const Results* /*results*/) {
  using namespace element;
  return {height_controls(), heading("Your Gaussian"),
          view_settings(gaussian_key::kMean, gaussian_key::kSpread, height_key::kBest)};
}

TabContent gaussian_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {{Card{"gaussian", 0, 350}, cards({"gaussian_map", "gaussian_score"}, 320)},
          {"Fit it by hand",
           {"Each stem is the density that your curve gives one height. The likelihood L is their "
            "product.",
            "Too wide, and every stem is short. Too narrow, and the outer ones vanish. The best "
            "compromise is the sample's own mean and spread."},
           "Drag the peak until you match the score. Then show the MLE. Can you beat it?"}};
}

}  // namespace

Tab gaussian_tab() {
  return {
      .name = "gaussian",
      .title = "Gaussian",
      .section = "likelihood/gaussian",
      .parameters = {declare::number(gaussian_key::kMean, "Mean μ",
                                     "The centre of your Gaussian, in centimetres.", 158, 130, 210,
                                     declare::even_stops(145, 195, 100)),
                     declare::number(gaussian_key::kSpread, "Spread σ", "Its standard deviation.",
                                     16, 1, 30, declare::even_stops(2, 25, 46))},
      .figures = {{"gaussian", "A Gaussian fitted by hand to heights.", of_view<gaussian_by_hand>},
                  {"gaussian_map", "The likelihood over μ and σ.", of_view<gaussian_map>},
                  {"gaussian_score", "Its log-likelihood beside the MLE's.",
                   of_view<gaussian_working>}},
      .controls = gaussian_controls,
      .content = gaussian_content};
}

}  // namespace posterior
