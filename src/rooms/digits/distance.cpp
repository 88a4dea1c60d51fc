// The boundary between two classes, seen edge-on.
#include <fmt/format.h>

#include <optional>
#include <utility>

#include "core/studies/boundary_view.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/words.hpp"
#include "rooms/digits/boundary_plots.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

Figure distance_plot(const Results& results, std::size_t model) {
  const ClassPair pair(results);
  Figure figure{fmt::format("{} or {}, edge-on", pair.first_name, pair.second_name),
                "the boundary of " + results.model_name(model)};
  if (std::optional<Notice> notice = boundary_obstacle(results, model, pair))
    return figure.with(std::move(*notice));
  const Hyperplane boundary =
      boundary_between(*linear_in_data(*results.fits[model]), pair.first, pair.second);
  const double steepness = boundary.w.norm();
  if (steepness == 0) {
    return figure.with(
        Notice{with_nouns(results,
                          "The weights of the two {digits} are still the same, so there "
                          "is no boundary yet. Let the model train for a step.")});
  }

  const Part& test = results.data->test;
  const BoundaryView view = view_along_boundary(test.x, pair.rows, boundary);
  Plot plot;
  plot.x = axis_with_zero("Signed distance to the boundary", view.distance);
  plot.y = axis_with_zero("Leading principal direction along it", view.across);
  scatter_pair(plot, results, pair, view.distance, view.across, [steepness](Point at) {
    return fmt::format("Distance {}, log-odds {}", rounded(at.x), rounded(at.x * steepness));
  });
  plot.field = linear_field(plot, {kFirstOfPair, kSecondOfPair},
                            [&](Point at) { return RowVector{{0, at.x * steepness}}; });
  plot.labels = {{{plot.x.min, plot.y.max}, "Says " + pair.first_name},
                 {{plot.x.max, plot.y.max}, "Says " + pair.second_name}};

  int wrong = 0;
  for (Index i = 0; i < view.distance.size(); ++i) {
    if (pair.favours_second(view.distance(i)) != (test.y[pair.rows[i]] == pair.second)) ++wrong;
  }
  figure.headline = exact(wrong) + " on the wrong side";
  figure.summary = fmt::format(
      "{} puts {} of {} on the wrong side. A unit of distance changes its log-odds by {}.",
      results.model_name(model), exact(wrong), counted(pair.rows.size(), "test image"),
      rounded(steepness));
  figure.body = std::move(plot);
  return figure;
}

TabContent distance_content(const Experiment& /*experiment*/, const Results& results) {
  using namespace element;
  const auto [model, picker] = choose_model(results);
  return digits_content(
      results,
      {Row{{picker, pair_picker(results, digit_key::kPair, "boundary", shown_pair(results))}},
       Card{"distance", model, Height(340, 720)}},
      {"The boundary, seen from the side",
       {"To choose between two {digits}, a linear model multiplies each pixel by a weight, adds up "
        "the results and adds a constant. The sign of this score, w·x\u00a0+\u00a0b, is the "
        "answer. The boundary is where the score is 0.",
        "Across the plot is the distance of each image from the boundary: its score divided by the "
        "length of w.",
        "Up the plot is the direction along the boundary in which the images differ most. Height "
        "has no effect on the answer."},
       "Point at images near the top, and then near the bottom. What difference between them does "
       "the model ignore?",
       "distance",
       model});
}

}  // namespace

Tab distance_tab() {
  return {.name = "distance",
          .title = "Distance",
          .group = "Geometry",
          .section = "naive-bayes/linear",
          .figures = {{"distance",
                       "The test images of `pair`, by signed distance to one model's boundary.",
                       at_once<distance_plot>}},
          .controls = digits_settings,
          .content = distance_content};
}

}  // namespace posterior
