// A model's own decisions on a flat slice of pixel space.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/studies/plane.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/digits/boundary_plots.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

constexpr double kPlaneAspect = 1.45;

int row_with_id(const Part& part, int id) {
  const auto found = std::ranges::find(part.ids, id);
  return found == part.ids.end() ? -1 : static_cast<int>(found - part.ids.begin());
}

/// Axes of a fixed shape, with the triangle in the middle and room to see past it.
Plot frame_around(const Plane& plane) {
  const auto [left, right] = std::minmax({0.0, plane.corners[1].x(), plane.corners[2].x()});
  const double top = plane.corners[2].y();
  const double half_height = 0.75 * std::max(top, (right - left) / kPlaneAspect);
  const double middle = (left + right) / 2;
  return {.x = {"Distance along A to B", middle - kPlaneAspect * half_height,
                middle + kPlaneAspect * half_height},
          .y = {"Distance from that line", top / 2 - half_height, top / 2 + half_height},
          .true_to_scale = true};
}

/// Names each class's region where it is widest: the place in it furthest from all else.
std::vector<Label> region_labels(const Plot& plot, const std::vector<std::string>& classes,
                                 const std::function<RowVector(Point)>& scores) {
  constexpr int kRows = 16;
  constexpr int kColumns = 24;
  std::vector<std::pair<Point, int>> samples;
  for (int i = 0; i <= kRows; ++i) {
    for (int j = 0; j <= kColumns; ++j) {
      const Point at{std::lerp(plot.x.min, plot.x.max, static_cast<double>(j) / kColumns),
                     std::lerp(plot.y.min, plot.y.max, static_cast<double>(i) / kRows)};
      const bool on_edge = i % kRows == 0 || j % kColumns == 0;
      samples.emplace_back(at, on_edge ? -1 : label_of(scores(at)));
    }
  }
  for (const Label& corner : plot.labels) samples.emplace_back(corner.at, -1);

  std::vector<Label> labels(classes.size());
  std::vector<double> room(classes.size());
  for (const auto& [at, k] : samples) {
    if (k < 0) continue;
    double nearest = std::numeric_limits<double>::max();
    for (const auto& [other, other_k] : samples) {
      const double dx = at.x - other.x;
      const double dy = at.y - other.y;
      if (other_k != k) nearest = std::min(nearest, dx * dx + dy * dy);
    }
    if (nearest <= room[k]) continue;
    room[k] = nearest;
    labels[k] = {at, classes[k]};
  }
  std::erase_if(labels, [](const Label& label) { return label.text.empty(); });
  return labels;
}

Reading read_plane(const Results& results, std::size_t model, const RowVector& pixels,
                   const RowVector& scores) {
  Reading reading{results.model_name(model) + " says " + results.classes()[label_of(scores)]};
  reading.image = ink_image(*results.data, pixels);
  const bool beyond = pixels.minCoeff() < -1e-6 || pixels.maxCoeff() > 1 + 1e-6;
  reading.lines = {beyond ? "Outside the triangle, pixels go below 0 or above 1"
                          : "A grey blend of A, B and C"};
  if (!results.fits[model]->model->gives_probabilities()) return reading;
  const RowVector p = posterior_of(scores).value_or(RowVector::Zero(scores.size()));
  for (int k = 0; k < p.size(); ++k)
    reading.bars.push_back({results.classes()[k], p(k), digit_colour(results, k)});
  return reading;
}

Figure plane_plot(const Results& results, std::size_t model) {
  Figure figure{"The plane through three images",
                "coloured by the answer; stronger colour is surer"};
  const Data& data = *results.data;
  if (data.train.class_count() > 64) {
    return figure.with(
        Notice{"This figure can show at most 64 classes. Keep fewer classes in the settings of the "
               "data."});
  }
  std::vector<int> rows = shown_corners(results);
  for (int& row : rows) row = row_with_id(data.test, row);
  const Matrix X = data.test.x.dense(rows);
  const std::optional<Plane> plane =
      rows.size() == 3 ? plane_through(X.row(0), X.row(1), X.row(2)) : std::nullopt;
  const std::optional<LinearScores> linear = linear_in_data(*results.fits[model]);
  if (!plane || !linear) {
    return figure.with(linear ? Notice{"A plane needs three test images that differ from each "
                                       "other. Pick other images, or use more test images."}
                              : not_linear(results, model));
  }

  // The model's score is linear in the pixels, and they are linear in the plane's coordinates.
  const RowVector at_origin = plane->origin * linear->W + linear->b;
  const RowVector per_u = plane->u * linear->W;
  const RowVector per_v = plane->v * linear->W;
  const auto scores = [=](Point at) -> RowVector {
    return at_origin + at.x * per_u + at.y * per_v;
  };

  Plot plot = frame_around(*plane);
  Series triangle{"Corners A, B, C", Series::Style::outline};
  std::vector<std::string> answers;
  Point middle;
  for (std::size_t i = 0; i < 3; ++i) {
    const Point at{plane->corners[i].x(), plane->corners[i].y()};
    const std::string name(1, "ABC"[i]);
    const Image image = example_image(data, data.test, rows[i]);
    triangle.points.push_back(at);
    plot.labels.push_back({at, name, image});
    middle = {middle.x + at.x / 3, middle.y + at.y / 3};
    answers.push_back(fmt::format("{} (labelled {}) as {}", name, image.caption,
                                  results.classes()[label_of(scores(at))]));
  }
  plot.series = {std::move(triangle)};
  plot.first_probe = middle;

  std::vector<Colour> colours;
  for (int k = 0; k < data.test.class_count(); ++k) colours.push_back(digit_colour(results, k));
  plot.field = linear_field(plot, std::move(colours), scores);
  for (Label& label : region_labels(plot, results.classes(), scores))
    plot.labels.push_back(std::move(label));
  plot.read_at = [results, model, plane = *plane, scores](Point at) {
    return read_plane(results, model, plane.at(at.x, at.y), scores(at));
  };

  figure.summary = fmt::format("{} reads {}.", results.model_name(model), listed(answers));
  figure.body = std::move(plot);
  return figure;
}

Figure corner_candidates(const Results& results, std::size_t /*model*/) {
  Figure figure{"Pick three images", "choose a corner, then an image for it", "",
                "Test images on offer as corners of the plane."};
  const Part& test = results.data->test;
  if (test.size() == 0) return figure.with(no_test_images(results));
  // The classes take turns, so that every page offers all of them.
  const auto by_class = test.rows_by_class();
  std::vector<int> rows;
  for (std::size_t turn = 0; std::ssize(rows) < test.size(); ++turn) {
    for (const auto& of_class : by_class) {
      if (turn < of_class.size()) rows.push_back(of_class[turn]);
    }
  }
  figure.body =
      gallery_page(results, test, rows, results.view[digit_key::kCandidates], kImagesInRow);
  return figure;
}

TabContent plane_content(const Experiment& /*experiment*/, const Results& results) {
  using namespace element;
  const auto [model, picker] = choose_model(results);
  return digits_content(
      results,
      {Row{{picker}}, Card{"plane", model, Height(162, 542, 226)},
       Row{{Widget{"corner"}, Pager{"candidates", 0, digit_key::kCandidates}}},
       Card{"candidates", 0, 120, "corner candidates"}},
      {"A slice of {pixels} dimensions",
       {"An image is a point in a space with one axis for each pixel. We cannot draw that space, "
        "but we can draw the flat slice that passes through three images, A, B and C.",
        "Every point of the slice is a blend of the three images, and its colour is the answer of "
        "the model. The dark lines are the boundaries, where the answer changes.",
        "Blends have grey pixels, which the models never saw in training. A grey pixel adds part "
        "of the score that ink would add."},
       "Move from A to B, and watch the bars of probability. Then switch models. Which one changes "
       "its answer more suddenly?",
       "plane",
       model});
}

}  // namespace

std::vector<int> shown_corners(const Results& results) {
  const Part& test = results.data->test;
  std::vector<int> rows;
  for (const int id : results.view[digit_key::kCorners]) rows.push_back(row_with_id(test, id));

  // A stand-in shows a class that no other corner does, if there is one.
  for (const bool new_class : {true, false}) {
    for (int n = 0; n < test.size() && std::ranges::count(rows, -1) > 0; ++n) {
      const auto clashes = [&](int row) {
        return row == n || (new_class && row >= 0 && test.y[row] == test.y[n]);
      };
      if (std::ranges::none_of(rows, clashes)) *std::ranges::find(rows, -1) = n;
    }
  }
  std::erase(rows, -1);
  for (int& row : rows) row = test.ids[row];
  return rows;
}

Tab plane_tab() {
  return {
      .name = "plane",
      .title = "Plane",
      .group = "Geometry",
      .section = "naive-bayes/linear",
      .parameters = {index_list(
                         digit_key::kCorners, "Three images",
                         "The test images that span the plane, by their position in the test file.",
                         std::vector{4, 7, 0}, 3),
                     declare::position(digit_key::kCandidates, "Candidates",
                                       "The page of images on offer as corners.")},
      .figures = {{"plane", "One model's decisions on the plane through `corners`.",
                   at_once<plane_plot>},
                  {"candidates", "The test images on offer as corners of the plane.",
                   at_once<corner_candidates>, FigureKind::Follows::every_model}},
      .controls = digits_settings,
      .content = plane_content};
}

}  // namespace posterior
