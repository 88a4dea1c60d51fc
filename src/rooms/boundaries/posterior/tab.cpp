#include <algorithm>
#include <cstdint>

#include "engine/decision_rule.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "models/bayes_logistic.hpp"
#include "models/entries.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/map/figures.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/posterior/figures.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/boundaries/training/figures.hpp"
#include "rooms/common/settings.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

enum class PosteriorView : std::uint8_t { maps, weights, evidence };
constexpr Key<PosteriorView> kPosteriorView{"posterior_view", {"maps", "weights", "evidence"}};

bool has_prior_on_weights(const Spec& model) { return model.has(model_key::kPriorVariance); }

Parameter values_to_try(std::string key, std::string label, std::string help) {
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .type = Parameter::Type::numbers,
          .min = 1e-9,
          .max = 1e9,
          .fewest = 1,
          .most = 20,
          .if_null = "the usual ones"};
}

std::vector<Parameter> posterior_parameters() {
  using namespace declare;
  using namespace posterior_key;
  Parameter bases = values_to_try(kBases, "Degrees or widths to try",
                                  "The evidence has a curve for each of these, such as 0.5, 1, 2.");
  bases.only_with = {kEvidenceOf, {"degree", "width"}};
  return {
      choice(kPosteriorView, "Posterior view", "Chooses the figures of the Posterior tab.",
             {{"maps", "Predictions"}, {"weights", "Weights"}, {"evidence", "Evidence"}}),
      integer(kDraws, "Draws",
              "Each draw from Laplace's Gaussian is one set of plausible weights, and gives one "
              "faint line on the map.",
              20, 0, 200, {0, 1, 2, 5, 10, 20, 50, 100, 200}),
      choice(
          kEvidenceOf, "The evidence chooses",
          "Besides the prior variance, the evidence can choose the polynomial degree, or the "
          "width of the bumps. A model with no bumps is tried with one on each training point.",
          {{"prior", "The prior"}, {"degree", "Prior and degree"}, {"width", "Prior and bumps"}}),
      values_to_try(kVariances, "Prior variances to try",
                    "The evidence is worked out at each of these, such as 0.1, 1, 10."),
      bases};
}

Guide posterior_guide(PosteriorView view) {
  if (view == PosteriorView::weights) {
    return {"A hill of plausible weights",
            {"Each place in the first figure is one choice of two weights. Its shade shows the "
             "posterior: the prior times the likelihood of the training points. The peak is the "
             "MAP fit.",
             "With many weights, we cannot visit every place. Laplace's approximation replaces "
             "the hill with a Gaussian that has the same peak and the same curvature there.",
             "With plenty of data, the two shapes agree. With a few points that a line can "
             "separate, the true hill leans towards large weights, and the Gaussian cannot lean."},
            "Choose 1-D curve as the data, and type 0.5 + x as its formula. With 10 training "
            "points, raise the prior variance to 100. Then raise the number of points."};
  }
  if (view == PosteriorView::evidence) {
    return {"Let the data choose the prior",
            {"The evidence p(D) is the probability of the training labels, averaged over all the "
             "weights that the prior allows.",
             "A prior that is too narrow allows no weights that fit. A prior that is too wide "
             "spends most of its probability on weights that fit badly. The evidence is highest "
             "in between.",
             "The same holds for a basis that is too simple or too flexible. So the evidence can "
             "choose both without holding out any rows."},
            "Choose Moons as the data, and let the evidence choose the bumps too. Press the button "
            "under the plot, and then look at the predictions."};
  }
  return {"Many plausible boundaries",
          {"Many sets of weights fit the training points almost equally well. The posterior "
           "p(w | D) says how plausible each set is, and the MAP weights are only its peak.",
           "Each faint line is the boundary of one set drawn from the posterior. The lines agree "
           "where there are points, and fan out where there are none.",
           "The second map averages the probabilities of all plausible weights. Its contours, at "
           "0.75, 0.9 and 0.99, bend away where the lines disagree. The first map ignores that "
           "doubt."},
          "Lower the number of training points to 10, and zoom out. Put the cross far from the "
          "points, a little to one side of the boundary, and compare the two probabilities."};
}

Elements weight_posterior_controls(const Experiment& experiment, const Results* results) {
  using namespace element;
  using namespace posterior_key;
  const bool of_evidence = experiment.view[kPosteriorView] == PosteriorView::evidence;
  return {Group{boundaries_controls(experiment, results)}, heading("Posterior"),
          of_evidence ? view_settings(kVariances, kBases) : view_settings(kDraws)};
}

Elements evidence_figures(const Results& results, std::size_t model) {
  using namespace element;
  using namespace posterior_key;
  constexpr int kRowsOfQuickSearch = 300;
  Elements items = {Row{{Text{"Choose"}, view_setting(kEvidenceOf)}}};
  if (results.view[kEvidenceOf] != posterior_key::Compared::prior &&
      results.data->train.size() > kRowsOfQuickSearch) {
    items.push_back(
        Text{"With so many points, a search can take a while. The last result stays on show until "
             "the thin bar above it is full."});
    items.push_back(Gap{});
  }
  items.push_back(Card{"evidence", model, 420});
  return items;
}

Elements posterior_figures(PosteriorView view, const Results& results, std::size_t model) {
  using namespace element;
  if (view == PosteriorView::evidence) return evidence_figures(results, model);
  const Height height(380, 520, 150);
  const Card predictive{"predictive", model, height, "map"};
  if (view == PosteriorView::weights) {
    return {tools_for_maps(results),
            Beside{{Card{"laplace", model, height},
                    weight_pickers(results.view, posterior_weight_names(*results.fits[model]))},
                   {predictive}}};
  }
  return {tools_for_maps(results), Abreast{{Card{"plug_in", model, height, "map"}, predictive}},
          Row{.items = {Widget{"view/probe"}}, .height = 28}, Card{"doubt", model, 120}};
}

TabContent weight_posterior_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  const PosteriorView view = experiment.view[kPosteriorView];
  const ModelChoice choice =
      choose_model(results, [](const Fit& fit) { return has_prior_on_weights(fit.spec); });
  return {{Row{{view_setting(kPosteriorView), choice.picker}},
           Group{posterior_figures(view, results, choice.model)}},
          posterior_guide(view)};
}

/// Shows the settings of a Bayesian model. If there is none, adds one with the features that a
/// model trained by its loss has.
void offer_bayesian_model(Experiment& experiment) {
  std::vector<ModelSpec>& models = experiment.models;
  const auto shown = static_cast<std::size_t>(experiment.view[view_key::kModel]);
  if (shown < models.size() && has_prior_on_weights(models[shown])) return;
  const auto found =
      static_cast<std::size_t>(std::ranges::find_if(models, has_prior_on_weights) - models.begin());
  if (found >= kMostModelsShown) return;
  if (found == models.size()) {
    ModelSpec added{bayes_logistic_model().defaults(), {}};
    for (const ModelSpec& model : models) {
      if (model_kind(model.kind).loss) added.features = model.features;
    }
    models.push_back(std::move(added));
  }
  experiment.view.set(view_key::kModel, static_cast<int>(found));
}

}  // namespace

Tab weight_posterior_tab() {
  using namespace posterior_key;
  using namespace rule_key;
  constexpr FigureKind::Follows kOneModel = FigureKind::Follows::model;
  const std::vector<std::string> of_map = {view_key::kWindow,
                                           view_key::kAxes,
                                           view_key::kHeld,
                                           layer_key::kTruth,
                                           layer_key::kTestPoints,
                                           kPositive,
                                           kRule,
                                           kThreshold,
                                           kCosts,
                                           kReject};
  std::vector<std::string> of_draws = of_map;
  of_draws.push_back(kDraws);
  return {
      .name = "posterior",
      .title = "Posterior",
      .section = "uncertainty/posterior",
      .parameters = posterior_parameters(),
      .figures =
          {{"plug_in", "Of a Bayesian model: the map of its MAP weights alone.", plug_in_map,
            kOneModel, of_map},
           {"predictive",
            "Its map averaged over the posterior, with the boundaries of so many `draws`.",
            predictive_map, kOneModel, of_draws},
           {"doubt", "Both of its predictions at the `probe`, worked out.", at_once<doubt_table>},
           {"laplace",
            "Its exact posterior over two `weights`, under the ellipses of Laplace's "
            "approximation.",
            laplace_plot,
            kOneModel,
            {view_key::kSurfaceWeights, kDraws}},
           {"evidence",
            "Its log evidence at each of the `variances`, and by `evidence_of` for each of the "
            "`bases`.",
            evidence_plot,
            kOneModel,
            {kEvidenceOf, kVariances, kBases}}},
      .controls = weight_posterior_controls,
      .content = unless_messages<weight_posterior_content>,
      .offer = offer_bayesian_model,
      .applies = [](const Results& results) { return results.classes().size() == 2; }};
}

}  // namespace posterior
