// A linear model's training, one update at a time.
#include <algorithm>
#include <cstdint>

#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/boundaries/training/figures.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/edits.hpp"

namespace posterior {
namespace {

enum class TrainingDetail : std::uint8_t { curve, margins, surface, rates };
constexpr Key<TrainingDetail> kTrainingDetail{"detail", {"curve", "margins", "surface", "rates"}};

Guide training_guide(TrainingDetail detail) {
  if (detail == TrainingDetail::margins) {
    return {"Who pushes on the line?",
            {"A point's margin is its score h, with the sign chosen so that a right answer is "
             "positive and a wrong answer is negative. Training moves the boundary only for points "
             "at which the loss has a slope.",
             "The 0/1 loss counts mistakes. It is flat on both sides of 0, so it cannot tell "
             "training which way to go.",
             "The perceptron stops caring about a point once it is on the right side. Hinge loss "
             "asks for more: a margin of at least 1. Logistic loss is never quite flat, so every "
             "point keeps pushing a little."},
            "Choose hinge loss as the model, and step one example at a time. Wait for a point "
            "whose gradient is 0. Where does that point lie?"};
  }
  if (detail == TrainingDetail::surface) {
    return {"Downhill",
            {"Each place on the surface is one choice of two weights. Its shade shows the "
             "objective, which is the loss plus any penalty. Training looks for the lowest place.",
             "The surface is convex, like a bowl, so training cannot get stuck in a dip that is "
             "not the lowest.",
             "Gradient descent always steps straight downhill, at right angles to the contour "
             "lines. Newton's method also uses how the surface curves, and so heads more directly "
             "for the bottom."},
            "Choose gradient descent, and click a far corner to start from there. Raise the "
            "learning rate until the path zigzags."};
  }
  if (detail == TrainingDetail::rates) {
    return {"Too slow, too fast",
            {"The learning rate η sets the length of each step. With a small rate, training is "
             "safe but slow. With a large rate, a step can jump past the lowest place, and "
             "training may never settle.",
             "The penalty λ adds a cost for large weights. The objective then cannot fall as low, "
             "but training usually reaches its lowest value sooner.",
             "An epoch is one pass through all of the training points."},
            "Raise the learning rate until a curve leaves the plot."};
  }
  return {"Step by step",
          {"No formula gives the best weights for logistic regression, so training searches for "
           "them. It starts with every weight at 0.",
           "The loss measures how badly the model fits the training points. Its gradient is the "
           "direction in which the loss rises fastest, so each step moves the weights a little the "
           "opposite way.",
           "Step and Back move by one update. The dashed line shows where the boundary was before "
           "the last update."},
          "Erase points until a straight line separates the classes, and set the L2 penalty to 0. "
          "Why can the loss now always fall a little further?"};
}

/// The chosen model, or if that is fitted in one go, the first that is not.
std::size_t trained_model(const Results& results) {
  const auto trains = [](const auto& fit) { return model_kind(fit->spec.kind).iterative; };
  const auto first = std::ranges::find_if(results.fits, trains);
  if (trains(results.fits[results.shown_model()]) || first == results.fits.end())
    return results.shown_model();
  return first - results.fits.begin();
}

TabContent training_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  constexpr std::array kFigureOfDetail = {"loss", "margins", "surface", "rates"};
  const std::size_t model = trained_model(results);
  const TrainingDetail detail = experiment.view[kTrainingDetail];
  const Element pickers = detail == TrainingDetail::surface
                              ? weight_pickers(experiment.view, weight_names(results, model))
                              : Element();
  const auto figures = [&](Height of_map, Height of_detail) -> Elements {
    return {Beside{{Card{"step", model, of_map, "training map"}},
                   {Row{{view_setting(kTrainingDetail)}}, pickers,
                    Card{kFigureOfDetail.at(static_cast<std::size_t>(detail)), model, of_detail}}}};
  };
  return {{tools_for_maps(results),
           ByWidth{figures({380, 560, 150}, {360, 520, 150}), figures(380, 360)}},
          training_guide(detail)};
}

}  // namespace

Element weight_pickers(const Spec& view, const std::vector<std::string>& names) {
  if (names.size() <= 2) return {};
  const auto choose = [](Experiment& draft, const std::vector<int>& axes) {
    draft.view.set(view_key::kSurfaceWeights, axes);
  };
  return element::Row{
      {axis_pickers("view/weights", "Weight", names, surface_weights(view, names.size()), choose)},
      element::Row::Fit::spread};
}

std::optional<Notice> training_obstacle(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (!fit.model) return advice_on(results, model);
  if (uses_em(fit.spec)) {
    return Notice{
        results.model_name(model) +
            " is trained by EM, which takes no gradient steps. The Labels tab shows its passes.",
        Fix{"Watch its passes", element::set_view(view_key::kTab, point_labels_tab().name)}};
  }
  if (fit.schedule) return std::nullopt;
  const std::string kind =
      results.classes().size() == 2 ? logistic_model().name : softmax_model().name;
  return Notice{
      results.model_name(model) + " is fitted in one go, so there is no training to watch.",
      change_model("Make it " + kind + " regression", model,
                   [kind](ModelSpec& spec) { change_kind(spec, kind); })};
}

Tab training_tab() {
  return {
      .name = "training",
      .title = "Training",
      .section = "weights/gradient",
      .parameters = {declare::choice(kTrainingDetail, "Training view",
                                     "Chooses the figure beside the map.",
                                     {{"curve", "Curve"},
                                      {"margins", "Margins"},
                                      {"surface", "Surface"},
                                      {"rates", "Rates"}}),
                     {.key = view_key::kSurfaceWeights,
                      .label = "Two weights",
                      .help = "The axes of the loss surface, by position in a model's `start`.",
                      .type = Parameter::Type::integers,
                      .initial = std::vector{0, 1},
                      .max = 1e6,
                      .fewest = 2,
                      .most = 2}},
      .figures = {{"step",
                   "One model's last step on the map: the examples, their gradient and the "
                   "boundary before.",
                   last_step},
                  {"margins",
                   "The four losses against the margin, with one model's examples on its own.",
                   at_once<margin_plot>},
                  {"surface",
                   "One model's objective over two `weights`, with the optimizer's path.",
                   loss_surface},
                  {"rates",
                   "One model's objective against the epoch, for three rates and three penalties.",
                   rate_grid, FigureKind::Follows::model_settings}},
      .controls = boundaries_controls,
      .content = unless_messages<training_content>,
      .training = Tab::Training::single_updates};
}

}  // namespace posterior
