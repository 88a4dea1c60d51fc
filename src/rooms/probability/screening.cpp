// A test for a rare disease.
#include <fmt/format.h>
#include <cmath>

#include "core/probability/screening.hpp"
#include "engine/elements.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/experiment.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/probability/tabs.hpp"

namespace posterior {
namespace screening_key {
constexpr Key<double> kPrevalence{"prevalence"};
constexpr Key<double> kSensitivity{"sensitivity"};
constexpr Key<double> kSpecificity{"specificity"};
}  // namespace screening_key

namespace {

constexpr double kTested = 100'000;

Screening screening_of(const Spec& view) {
  return {view[screening_key::kPrevalence], view[screening_key::kSensitivity],
          view[screening_key::kSpecificity]};
}

std::string people_of(double share) { return rounded(share * kTested); }

Figure screening_areas(const Results& results) {
  const Screening test = screening_of(results.view);
  Plot plot{.x = {"People, of " + exact(kTested) + " tested", 0, test.positive() * kTested},
            .y = {.min = -0.5, .max = 0.5, .levels = {"+"}},
            .legend = true};
  const double ill = test.ill_and_positive() * kTested;
  plot.series = {series_of("ill: " + people_of(test.ill_and_positive()), Series::Style::boxes, 9),
                 series_of("well, a false alarm: " + people_of(test.well_and_positive()),
                           Series::Style::boxes, 4)};
  add_box(plot.series[0], {0, -0.4}, {ill, 0.4});
  add_box(plot.series[1], {ill, -0.4}, {plot.x.max, 0.4});
  plot.probed = true;
  plot.read_at = [ill, series = plot.series](Point at) {
    return Reading{"Positive and " + series[at.x <= ill ? 0 : 1].name};
  };
  return {.title = "Everyone who tests positive",
          .headline = percent(test.posterior()) + " are ill",
          .summary = fmt::format("Of {} people, {} test positive, and {} of those are ill.",
                                 exact(kTested), people_of(test.positive()),
                                 people_of(test.ill_and_positive())),
          .body = std::move(plot)};
}

Figure screening_working(const Results& results) {
  const Screening test = screening_of(results.view);
  const auto number = [](double value) { return rounded(value, 4); };
  const Working working{
      {{"Ill, and found",
        fmt::format("P(+, ill) = P(+ | ill) P(ill) = {} × {} = {}", number(test.sensitivity),
                    number(test.prevalence), number(test.ill_and_positive()))},
       {"Well, with a false alarm",
        fmt::format("P(+, well) = P(+ | well) P(well) = {} × {} = {}", number(1 - test.specificity),
                    number(1 - test.prevalence), number(test.well_and_positive()))},
       {"Marginal: either way", "P(+) = P(+, ill) + P(+, well) = " + number(test.positive())},
       {"Bayes' rule",
        fmt::format("P(ill | +) = {} / {} = {}", number(test.ill_and_positive()),
                    number(test.positive()), number(test.posterior())),
        {"posterior"},
        "P(ill | +) = P(+, ill) / P(+)"},
       {"A second, independent positive: the posterior is the new prior",
        "P(ill | +, +) = " + number(test.after_a_positive().posterior())}}};
  return {.title = "Bayes' rule",
          .summary =
              "After a positive test the chance of being ill is " + percent(test.posterior()) + ".",
          .body = working,
          .facts = {{"posterior", test.posterior()}}};
}

Figure screening_curve(const Results& results) {
  const Screening test = screening_of(results.view);
  const auto posterior = [test](double prior) {
    return Screening{prior, test.sensitivity, test.specificity}.posterior();
  };
  Plot plot{.x = {"Prior P(ill)", std::min(-4.0, std::log10(test.prevalence)), 0, false, true},
            .y = {"Posterior P(ill | +)", 0, 1.03}};
  Series curve = graph_of("posterior", Series::Style::line, 9, plot.x,
                          [&](double power) { return posterior(std::pow(10, power)); });
  for (Point& point : curve.points) point.x = std::pow(10, point.x);
  curve.named = false;
  plot.series = {
      curve,
      {"this disease", Series::Style::rings, kNeutral, {{test.prevalence, test.posterior()}}}};
  plot.read_at = [posterior](Point at) {
    return Reading{"Prior " + rounded(at.x, 2), {"posterior " + rounded(posterior(at.x))}};
  };
  plot.drag = [](Experiment& experiment, Point /*from*/, Point to) {
    set_dragged(experiment.view, screening_key::kPrevalence.name, to.x,
                std::pow(10, 1 - std::floor(std::log10(to.x))));
  };
  return {
      .title = "The prior at work",
      .summary = fmt::format("The same positive test means {} at a prior of 0.0001, and {} at 0.1.",
                             percent(posterior(1e-4)), percent(posterior(0.1))),
      .body = std::move(plot),
      .note = Notice{.text = "Drag the ring.", .on_paper = ""}};
}

Elements screening_controls(const Experiment& /*experiment*/, const Results* /*results*/) {
  using namespace screening_key;
  return {element::heading("Disease and test"),
          element::view_settings(kPrevalence, kSensitivity, kSpecificity)};
}

TabContent screening_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {
      {Card{"screening", 0, 190}, cards({"screening_rule", "screening_prior"}, 360)},
      {"The prior matters",
       {"P(+ | ill) is not P(ill | +). When the healthy far outnumber the ill, even their rare "
        "false alarms outnumber the true ones.",
        "Bayes' rule weighs the test against the prior. A classifier does the same with a rare "
        "class."},
       "Which does more for a positive result: a perfect sensitivity, or a specificity of 0.999?",
       "screening"}};
}

}  // namespace

Tab screening_tab() {
  const std::vector<double> rates = {0.5,  0.6,  0.7,   0.8,   0.9,   0.95,
                                     0.98, 0.99, 0.995, 0.999, 0.9999};
  return {.name = "test",
          .title = "A rare disease",
          .section = "probability/prior",
          .parameters = {declare::number(screening_key::kPrevalence, "Prior P(ill)",
                                         "The share of those tested who have the disease.", 0.001,
                                         1e-6, 0.999, log_stops(0.0001, 0.9)),
                         declare::number(screening_key::kSensitivity, "Sensitivity",
                                         "P(+ | ill): how often the test finds the disease.", 0.99,
                                         0.001, 1, rates),
                         declare::number(screening_key::kSpecificity, "Specificity",
                                         "P(− | well): how often it clears the healthy.", 0.98, 0,
                                         1, rates)},
          .figures = {{"screening", "Who tests positive, as areas.", of_view<screening_areas>},
                      {"screening_rule", "Bayes' rule for a positive test.",
                       of_view<screening_working>},
                      {"screening_prior", "The posterior against the prior.",
                       of_view<screening_curve>}},
          .controls = screening_controls,
          .content = screening_content};
}

}  // namespace posterior
