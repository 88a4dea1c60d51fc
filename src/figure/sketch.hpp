#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "figure/canvas.hpp"

namespace posterior {

struct Shape {
  /// Round ends lengthen each dash.
  static constexpr double kDash = 4.5;
  static constexpr double kDashGap = 5.5;

  std::vector<Path> paths;
  Rgb colour = 0;
  /// The width of its lines. At 0 it is filled, and a path that turns the other way is a hole.
  double line = 0;
  double opacity = 1;
  bool dashed = false;
  /// Only what lies within the sketch's `window` shows.
  bool clipped = false;
  /// Its edges are not smoothed, so that neighbours leave no seam.
  bool crisp = false;
};

/// A canvas that keeps what is drawn on it, as the two kinds of mark that SVG and PNG are made
/// from.
struct Sketch final : Canvas {
  double width = 0;
  double height = 0;
  std::string title;
  std::string summary;
  /// A sketch clips to one box only: the first that it is given.
  Box window;
  /// From back to front.
  std::vector<std::variant<Shape, Lettering>> marks;

  Sketch() : Canvas(kLightPalette) {}

  /// Of Inter, roughly. Most fonts that stand in for it are narrower.
  double width_of(std::string_view text, double size, bool bold) const override;
  std::size_t bytes_within(std::string_view text, double room, double size,
                           bool bold) const override;
  bool shows(const Box& /*box*/) const override { return true; }
  void clip(std::optional<Box> box) override;
  void fill(const Box& box, Ink ink, double rounding) override;
  void frame(const Box& box, Rgb colour, double rounding) override;
  void polygon(std::span<const Point> corners, Ink ink) override;
  void band(std::span<const Point> pairs, Ink ink) override;
  void line(std::span<const Point> path, const LineStyle& style) override;
  void circle(Point centre, double radius, Rgb colour, double line) override;
  void pixels(const Box& box, const Image& image) override;
  void letter(Lettering lettering) override;

  void add(Shape shape);

 private:
  bool clipping_ = false;
};

/// The whole figure, with its title and its note, and under them the caption.
Sketch sketch_of(const Figure& figure, std::string_view caption = {});
/// Traces it into the sketch's window.
void sketch_field(Sketch& sketch, const Field& field);

Point baseline_of(const Lettering& lettering);
/// Well-formed, and with a space for each control character.
std::string as_one_line(std::string_view text);

}  // namespace posterior
