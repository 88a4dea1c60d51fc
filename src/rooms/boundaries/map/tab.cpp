// Each model's answer everywhere, and its working at one place.
#include <algorithm>

#include "core/data/population.hpp"
#include "engine/data.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/map/figures.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"

namespace posterior {
namespace {

constexpr Key<bool> kProbeTruth{"probe_truth"};

element::Row layer_switches(const Experiment& experiment, const Results& results) {
  using namespace layer_key;
  const Data& data = *results.data;
  const bool against_the_rest = std::ranges::any_of(
      results.fits, [](const auto& fit) { return goes_against_the_rest(*fit); });
  const bool generative = std::ranges::any_of(
      experiment.models, [](const Spec& model) { return model_kind(model.kind).generative; });
  element::Row row{.items = {element::Text{"Show"}}, .height = 26};
  for (const auto& [key, useful] :
       {std::pair{kContours, true}, std::pair{kTruth, data.truth != nullptr},
        std::pair{kEllipses, generative && data.train.x.columns() == 2},
        std::pair{kDensity, generative}, std::pair{kSamples, generative},
        std::pair{kRestLines, against_the_rest && data.train.x.columns() > 1},
        std::pair{kTestPoints, data.test.size() > 0}}) {
    if (useful) row.items.push_back(element::view_setting(key));
  }
  return row;
}

/// Where the probe is, and the answers there. With no sample, only the truth can answer.
element::Group probe_answers(const Experiment& experiment, const Results& results) {
  using namespace element;
  const Data& data = *results.data;
  const bool known = data.truth && data.truth->factors(Matrix::Zero(1, data.truth->dimensions()));
  const bool unsampled = known && data.training_rows().size() == 0;
  Row place{.items = {Widget{"view/probe"}}, .height = 28};
  if (known && !unsampled) place.items.push_back(view_setting(kProbeTruth));
  Group group{{place}};
  if (unsampled || (known && experiment.view[kProbeTruth]))
    group.items.push_back(Card{"true_probe", 0, 120});
  if (!unsampled) group.items.push_back(card_for_each_model(results, {"probe", 0, 120}));
  return group;
}

TabContent map_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  const Row layers = layer_switches(experiment, results);
  // Two maps leave room for the probe under them if the screen is tall, and four fill it.
  const Height height =
      results.fits.size() > 2 ? Height(290, 560, 12, 0.5F) : Height(360, 560, 258);
  return {{tools_for_maps(results),
           // On a narrow screen the first map matters more than the switches.
           ByWidth{{layers, map_for_each_model(results, height)},
                   {map_for_each_model(results, 380), layers}},
           probe_answers(experiment, results)},
          {"When does the boundary bend?",
           {"Each map shows one model's answer at every place. A deeper colour means that the "
            "model is surer. The solid line, where the answer changes, is the decision boundary. "
            "If there is a dashed line, it is the best boundary possible.",
            "A generative model describes where each class lies, for example with a Gaussian, and "
            "then applies Bayes' rule. If the Gaussians share one covariance, the boundary is "
            "straight. If each class has a covariance of its own, the boundary can curve.",
            "A discriminative model, such as logistic regression, learns the boundary directly. "
            "The boundary is straight unless you give the model curved features, such as x²."},
           "Choose Moons as the data, and raise the second model's polynomial degree. Then drag "
           "the cross far away from the points. Should the model be so sure there?"}};
}

}  // namespace

Tab map_tab() {
  using namespace layer_key;
  Tab tab{
      .name = "map",
      .title = "Map",
      .section = "generative/bayes",
      .parameters =
          {declare::flag(
               kContours, "Contours",
               "Draws lines where the model gives its answer a probability of 0.75, 0.9 and 0.99.",
               false),
           declare::flag(kTruth, "True boundary",
                         "Draws a dashed line at the best possible boundary. It is known because "
                         "the lab made these points from a known distribution.",
                         true),
           declare::flag(
               kEllipses, "Ellipses",
               "Outlines each fitted Gaussian at one and two standard deviations from its mean. "
               "The arrows are the ellipse's axes, the eigenvectors of the covariance.",
               true),
           declare::flag(kDensity, "p(x)",
                         "Shades where a generative model expects points of any class to lie, in "
                         "place of its answers.",
                         false),
           declare::flag(kSamples, "Samples",
                         "Shows new points that a generative model makes up, in place of the data. "
                         "If the model is good, they look like the data.",
                         false),
           declare::flag(kTestPoints, "Test points",
                         "Shows the test points in place of the training points.", false),
           declare::flag(kRestLines, "Each against the rest",
                         "For logistic regression on three classes or more, draws a line in each "
                         "class's colour where that class is as probable as all the rest.",
                         true),
           declare::flag(kProbeTruth, "Ask the true distribution",
                         "Also works out Bayes' rule at the cross with the priors and densities "
                         "that the points were drawn from. No model can do better.",
                         false),
           message_parameter()},
      .figures = {{"map", "One model's answers over the `window`, with the data.", decision_map},
                  {"truth", "The true posterior of a generator over the `window`.", true_boundary},
                  {"probe", "Bayes' rule, the sigmoid or the vote at the `probe`, for one model.",
                   at_once<probe_table>},
                  {"true_probe", "Bayes' rule at the `probe`, with a generator's own parameters.",
                   at_once<true_probe_table>}},
      .controls = boundaries_controls,
      .content = unless_messages<map_content>};
  for (FigureKind& kind : message_figures()) tab.figures.push_back(std::move(kind));
  return tab;
}

}  // namespace posterior
