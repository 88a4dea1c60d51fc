// The pad, and what the models make of it.
#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/data/drawing.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

constexpr int kMostStrokes = 5000;

Figure drawing_pad(const Results& results, std::size_t /*model*/) {
  Plot plot{.x = {"Across", 0, kPadSide}, .y = {"Down", kPadSide, 0}, .bare = true};
  for (const Stroke& stroke : strokes_of(results.view)) {
    Series& series = plot.series.emplace_back(
        Series{"Stroke " + exact(plot.series.size() + 1), Series::Style::pen});
    for (const Eigen::Vector2d& at : stroke) series.points.push_back({at.x(), at.y()});
  }
  plot.pen_width = kPenWidth;
  const std::string strokes = counted(plot.series.size(), "stroke");
  return {.title = with_nouns(results, "Draw {an_example}"),
          .summary = "A pad with " + strokes +
                     ". The arrow keys move the pen, and Enter puts it down or lifts it.",
          .body = std::move(plot),
          .note = Notice{.text = "You can also use the arrow keys and Enter.", .on_paper = ""}};
}

Figure drawing_answer(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  const RowVector x = drawn_pixels(results);
  Figure figure{results.model_name(model),
                results.view[digit_key::kFramed] ? "sees it framed" : "sees it as drawn"};
  if (x.sum() == 0) {
    figure.summary = "The pad is blank, so there is no prediction.";
    figure.body = Notice{figure.summary};
    return figure;
  }
  const RowVector scores = scores_of(fit, Features(Matrix(x)), all_rows(1)).row(0);
  const std::optional<RowVector> p = posterior_of(scores);
  Reading reading{figure.title};
  reading.image = ink_image(*results.data, x);
  figure.headline = p ? "says " + results.classes()[label_of(scores)] : "rules out every class";
  figure.summary = figure.title + " " + figure.headline;
  if (p && fit.model->gives_probabilities()) {
    for (int k = 0; k < p->size(); ++k) reading.bars.push_back({results.classes()[k], (*p)(k), 0});
    figure.summary += ", with probability " + probability(p->maxCoeff());
  }
  figure.summary += ".";
  figure.body = std::move(reading);
  return figure;
}

TabContent draw_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  constexpr float kWidthForBoth = 640;
  const bool blank = experiment.view[digit_key::kStrokes].list().empty();
  const auto explain = [](Experiment& draft) {
    change_subject(draft.view, digit_key::Subject::drawing, draft.view[digit_key::kImage]);
    draft.view.set(view_key::kTab, "why");
  };
  const Row tools{{Button{.id = "pad/clear",
                          .text = "Clear",
                          .edit = set_view(digit_key::kStrokes, Value::List()),
                          .disabled = blank,
                          .name = "Clear the pad"},
                   view_setting(digit_key::kFramed),
                   Button{.id = "pad/why",
                          .text = "Why this answer?",
                          .edit = explain,
                          .look = Look::link,
                          .disabled = blank}}};
  Elements answers;
  for (std::size_t i = 0; i < results.fits.size(); ++i) answers.push_back(Card{"answer", i, 230});
  return digits_content(
      results,
      {tools, ByWidth{{}, {Widget{"pad/answers"}}, kWidthForBoth},
       Beside{{Card{"pad", 0, Height(300, 470), "pad"}}, answers, 0.5F, kWidthForBoth}},
      {"Your own handwriting",
       {"The models know each pixel only by its position. If you move a shape sideways, it covers "
        "other pixels, and the models see a different image.",
        "MNIST's {examples} were all scaled to fit 20 pixels and then centred. We call this "
        "framing, and your drawing is framed in the same way before the models see it."},
       "Draw a small 7 in a corner. Predict what the models will say without the framing, and then "
       "switch off “Frame as MNIST does”."});
}

}  // namespace

void begin_stroke(Spec& view) {
  Value::List strokes = view[digit_key::kStrokes].list();
  if (strokes.size() >= kMostStrokes) return;
  strokes.emplace_back(Value::List());
  view.set(digit_key::kStrokes, strokes);
}

void extend_stroke(Spec& view, Point to) {
  Value::List strokes = view[digit_key::kStrokes].list();
  if (strokes.empty()) return;
  std::vector<double> path = strokes.back().numbers();
  // Whole numbers, well apart, keep a link short.
  const double x = std::round(std::clamp(to.x, 0.0, kPadSide));
  const double y = std::round(std::clamp(to.y, 0.0, kPadSide));
  if (path.size() >= 2 && std::hypot(x - path[path.size() - 2], y - path.back()) < 2) return;
  path.insert(path.end(), {x, y});
  strokes.back() = path;
  view.set(digit_key::kStrokes, strokes);
}

Tab draw_tab() {
  return {
      .name = "draw",
      .title = "Draw",
      .group = "One image",
      .section = "naive-bayes/reading",
      .parameters = {{.key = digit_key::kStrokes,
                      .label = "Drawing",
                      .help =
                          "Each stroke is x, y, x, y, … on a pad of 100 × 100, from its top left.",
                      .type = Parameter::Type::numbers,
                      .initial = Value::List(),
                      .max = kPadSide,
                      .most = kMostStrokes,
                      .depth = 2},
                     declare::flag(digit_key::kFramed, "Frame as MNIST does",
                                   "Prepares your drawing like the training images: scaled to fit "
                                   "20 pixels, centred, and with strokes of the same width.",
                                   true)},
      .figures = {{.name = "pad",
                   .help = "The `strokes` of the drawing.",
                   .make = at_once<drawing_pad>,
                   .follows = FigureKind::Follows::every_model,
                   .of_models = false},
                  {"answer", "One model's posterior for the drawing.", at_once<drawing_answer>}},
      .controls = digits_settings,
      .content = draw_content};
}

}  // namespace posterior
