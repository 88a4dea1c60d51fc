#include "lab/figures/figure_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "lab/figures/boundaries.hpp"
#include "lab/figures/digits.hpp"
#include "lab/figures/evaluation.hpp"
#include "lab/words.hpp"

namespace posterior {
namespace {

/// For a figure that takes well under a frame.
template <Figure (*kMake)(const Results&, std::size_t)>
Job<Figure> at_once(const Results& results, std::size_t model) {
  co_return kMake(results, model);
}

}  // namespace

const std::vector<FigureKind>& figure_kinds() {
  static const std::vector<FigureKind> kinds = {
      {"parameters", "One model's chances of ink or its weights, as an image for each class.",
       at_once<parameter_images>, "digits"},
      {"loss", "One model's training and test log loss against the epoch.", at_once<loss_curves>},
      {"scores", "Accuracy, log loss and likelihood of every model.", at_once<score_table>,
       "digits"},
      {"confusion", "One model's test predictions by true class.", at_once<confusion_matrix>,
       "digits"},
      {"images", "A page of images (`part`, `class`, `page`) with every model's answer.",
       at_once<image_page>, "digits"},
      {"pair", "The test images of `pair`, placed by the log-odds of two models.",
       at_once<pair_plot>, "digits"},
      {"plane", "One model's decisions on the plane through `corners`.", at_once<plane_plot>,
       "digits"},
      {"candidates", "The test images on offer as corners of the plane.",
       at_once<corner_candidates>, "digits"},
      {"distance", "The test images of `pair`, by signed distance to one model's boundary.",
       distance_plot, "digits"},
      {"map", "One model's answers over the `window`, with the data.", decision_map, "boundaries"},
      {"truth", "The true posterior of a generator over the `window`.", true_boundary,
       "boundaries"},
      {"probe", "Bayes' rule, the sigmoid or the vote at the `probe`, for one model.",
       at_once<probe_table>, "boundaries"},
      {"weights", "Every model's boundary as weights, for the `positive` class against another.",
       at_once<weight_table>, "boundaries"},
      {"fitted", "One model's priors, means, covariances, counts or weights.",
       at_once<fitted_table>, "boundaries"},
      {"step",
       "One model's last step on the map: the examples, their gradient and the boundary before.",
       last_step, "boundaries"},
      {"margins", "The four losses against the margin, with one model's examples on its own.",
       at_once<margin_plot>, "boundaries"},
      {"surface", "One model's objective over two `weights`, with the optimizer's path.",
       loss_surface, "boundaries"},
      {"rates", "One model's objective against the epoch, for three rates and three penalties.",
       rate_grid, "boundaries", true},
      {"measures",
       "Every model's accuracy, precision, recall, AUC and losses on `part`, under the `rule`.",
       measure_table, "boundaries"},
      {"outcomes", "One model's answers by true class on `part`, under the `rule`.", outcome_matrix,
       "boundaries"},
      {"roc", "Every model's ROC curve for the `positive` class.", roc_plot, "boundaries"},
      {"calibration", "Every model's calibration curve for the `positive` class.", calibration_plot,
       "boundaries"},
  };
  return kinds;
}

const FigureKind& figure_kind(const std::string& name) {
  const auto kind = std::ranges::find(figure_kinds(), name, &FigureKind::name);
  if (kind == figure_kinds().end()) {
    std::vector<std::string> names;
    for (const FigureKind& known : figure_kinds()) names.push_back(known.name);
    throw InputError(fmt::format("There is no figure {}.{} The figures are {}.", in_quotes(name),
                                 suggestion(name, names), listed(names)));
  }
  return *kind;
}

Job<Figure> make_figure(std::string name, std::shared_ptr<const Results> results,
                        std::size_t model) {
  const FigureKind& kind = figure_kind(name);
  if (!kind.room.empty() && kind.room != results->view.kind) {
    throw InputError(
        fmt::format(R"(The figure "{}" belongs to the room "{}", and this data to "{}".)", name,
                    kind.room, results->view.kind));
  }
  if (model >= results->fits.size()) {
    throw InputError(fmt::format("There is no model {}: the experiment's models are 0 to {}.",
                                 model, results->fits.size() - 1));
  }
  Figure figure = co_await kind.make(*results, model).worth(1);
  co_return figure;
}

}  // namespace posterior
