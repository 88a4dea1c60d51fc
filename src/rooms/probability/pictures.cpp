#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

#include "experiment/words.hpp"
#include "rooms/probability/die.hpp"

namespace posterior {
namespace {

/// A pip's width, as a share of the side of its face.
constexpr double kPipWidth = 0.19;

/// The pips of each face, as places on a grid of 3 × 3 that is numbered row by row.
std::vector<int> pips_of(int number) {
  const std::array<std::vector<int>, kFaces> places = {
      {{4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}}};
  return places.at(number - 1);
}

/// A closed path. With a `radius` of half the side it is a circle.
std::vector<Point> rounded_square(Point centre, double side, double radius) {
  constexpr int kSteps = 6;
  const double inset = side / 2 - radius;
  std::vector<Point> path;
  for (int corner = 0; corner < 4; ++corner) {
    const Point pivot{centre.x + (corner == 0 || corner == 3 ? inset : -inset),
                      centre.y + (corner < 2 ? inset : -inset)};
    for (int i = 0; i <= kSteps; ++i) {
      const double angle = std::numbers::pi / 2 * (corner + static_cast<double>(i) / kSteps);
      path.push_back({pivot.x + radius * std::cos(angle), pivot.y + radius * std::sin(angle)});
    }
  }
  path.push_back(path.front());
  return path;
}

const FaceColour& colour_of_face(const Spec& view, int number) {
  return kFaceColours.at(view[die_key::kColours][number - 1]);
}

/// Faces on a square of 100 × 100, from its top left. Each is read out when it is pointed at.
class DicePicture {
 public:
  /// No face may be smaller than `least_side`, or more than twice as large.
  explicit DicePicture(double least_side) { plot.pen_width = kPipWidth * least_side; }

  void add_face(int number, Colour colour, Point centre, double side, Reading reading) {
    const std::vector<Point> edge = rounded_square(centre, side, 0.16 * side);
    Series tint{"", Series::Style::band, colour, {}, false};
    // The first half of the edge is its lower side, from right to left.
    for (std::size_t i = edge.size() / 2; i-- > 0;)
      tint.points.insert(tint.points.end(), {edge[i], {edge[i].x, 2 * centre.y - edge[i].y}});
    plot.series.push_back(std::move(tint));
    plot.series.push_back({"", Series::Style::line, colour, edge, false});
    // A pip that is wider than the pen is drawn as a ring, which the pen fills.
    const double ring = kPipWidth * side - plot.pen_width;
    for (const int place : pips_of(number)) {
      const int row = place / 3;
      const Point at{centre.x + 0.26 * side * (place % 3 - 1), centre.y + 0.26 * side * (row - 1)};
      plot.series.push_back({"", Series::Style::pen, colour,
                             ring > 0 ? rounded_square(at, ring, ring / 2) : std::vector{at},
                             false});
    }
    readings_.emplace_back(centre, std::move(reading));
  }

  Plot finish() {
    plot.read_at = [readings = readings_](Point at) {
      const auto distance = [at](const auto& placed) {
        return std::hypot(placed.first.x - at.x, placed.first.y - at.y);
      };
      return std::ranges::min_element(readings, {}, distance)->second;
    };
    return std::move(plot);
  }

  Plot plot{.x = {"Across", 0, 100}, .y = {"Down", 100, 0}, .probed = true, .bare = true};

 private:
  std::vector<std::pair<Point, Reading>> readings_;
};

}  // namespace

Figure rolled_dice(const Results& results, const Die& die, int rolls) {
  constexpr int kInRow = 5;
  constexpr double kSmall = 16;
  const std::vector<int> run = latest_rolls(die, rolls, 1 + 2 * kInRow, Random(results.seed));
  DicePicture picture(kSmall);
  Table table{{"Roll", "Face", "Colour"}, {}};
  std::vector<std::string> earlier;
  for (int i = 0; i < std::ssize(run); ++i) {
    const FaceColour& colour = colour_of_face(results.view, run[i]);
    const int row = (i - 1) / kInRow;
    const Point centre =
        i == 0 ? Point{50, 24} : Point{12.0 + 19 * ((i - 1) % kInRow), 67.0 + 19 * row};
    picture.add_face(
        run[i], colour.colour, centre, i == 0 ? 2 * kSmall : kSmall,
        {"Roll " + exact(rolls - i), {fmt::format("face {}, {}", run[i], colour.name)}});
    table.rows.push_back({number_cell(rolls - i, 9), number_cell(run[i]), {colour.name}});
    if (i > 0) earlier.push_back(exact(run[i]));
  }
  std::string summary = fmt::format("Roll {} shows face {}, which is {}.", exact(rolls), run[0],
                                    colour_of_face(results.view, run[0]).name);
  if (!earlier.empty()) {
    picture.plot.labels = {{{50, 50}, "Earlier, newest first"}};
    summary += " Before it, newest first, came " + listed(earlier) + ".";
  }
  return {.title = "Roll " + exact(rolls),
          .headline = fmt::format("{}, {}", run[0], colour_of_face(results.view, run[0]).name),
          .summary = summary,
          .body = picture.finish(),
          .facts = {{"last", run[0]}, {"rolls", rolls}},
          .table = std::move(table)};
}

Figure marked_faces(const Results& results, const Die& die, Event A, Event B) {
  constexpr double kSide = 19;
  DicePicture picture(kSide);
  Plot& plot = picture.plot;
  Table table{{"Face", "Colour", "Probability", "In"}, {}};
  std::string summary;
  for (int i = 0; i < kFaces; ++i) {
    const FaceColour& colour = colour_of_face(results.view, i + 1);
    const Point centre{18.0 + 32 * (i % 3), i < 3 ? 26.0 : 74.0};
    const Fraction p = die.P(face(i + 1));
    const std::string events = A[i] && B[i] ? "A and B" : A[i] ? "A" : B[i] ? "B" : "neither event";
    const Reading reading{fmt::format("Face {}, {}", i + 1, colour.name),
                          {"probability " + fraction_text(p), "in " + events}};
    picture.add_face(i + 1, colour.colour, centre, kSide, reading);
    // The events have the colours that they have as areas.
    if (A[i])
      plot.series.push_back(
          {"A", Series::Style::line, 1, rounded_square(centre, kSide + 4, 5), false});
    if (B[i])
      plot.series.push_back(
          {"B", Series::Style::dashed_line, 4, rounded_square(centre, kSide + 8, 7), false});
    if (A[i] || B[i]) plot.labels.push_back({{centre.x, centre.y - 18.5}, events});
    // A long fraction would run into its neighbours.
    plot.labels.push_back({{centre.x, centre.y + 18.5},
                           p.denominator() < 1000 ? fraction_text(p) : rounded(p.value())});
    table.rows.push_back(
        {number_cell(i + 1), {colour.name}, {fraction_text(p), p.value()}, {events}});
    summary += fmt::format("{}Face {} is {}, has probability {} and is in {}.", i == 0 ? "" : " ",
                           i + 1, colour.name, fraction_text(p), events);
  }
  Figure figure{.title = "The six faces",
                .subtitle = "each above its probability",
                .summary = summary,
                .body = picture.finish(),
                .facts = {{"a", die.P(A).value()},
                          {"b", die.P(B).value()},
                          {"both", die.P(A & B).value()},
                          {"either", die.P(A | B).value()}},
                .table = std::move(table)};
  if (const auto given = die.P(A, B)) figure.facts.emplace_back("a_given_b", given->value());
  if (const auto given = die.P(B, A)) figure.facts.emplace_back("b_given_a", given->value());
  return figure;
}

}  // namespace posterior
