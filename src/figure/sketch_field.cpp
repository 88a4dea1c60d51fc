
#include "figure/outlines.hpp"
#include "figure/sketch.hpp"

namespace posterior {
namespace {

/// Draws the outlines of one field in the sketch's window.
struct FieldPen {
  Sketch& sketch;
  FieldTracer tracer;

  std::vector<Path> around(const FieldTracer::Test& inside,
                           const FieldTracer::Test& beyond = {}) const {
    std::vector<Path> paths = tracer.outlines(inside, beyond);
    const Box& box = sketch.window;
    for (Path& path : paths) {
      for (Point& p : path) p = {box.x + p.x * box.width, box.bottom() - p.y * box.height};
    }
    return paths;
  }

  void draw(std::vector<Path> paths, Rgb colour, double line = 0, bool dashed = false) const {
    sketch.add({std::move(paths), colour, line, 1, dashed, true});
  }
};

void draw_levels(const FieldPen& pen, Rgb colour) {
  for (int band = 1; band < kLevelBands; ++band) {
    const float level = static_cast<float>(band) / kLevelBands;
    const std::vector<Path> paths = pen.around([=](FieldSample s) { return s.strength >= level; });
    const double middle = level + 0.5 / kLevelBands;
    const Rgb shade = blend(kLightPalette.paper, colour, 0.7 * middle * middle);
    pen.draw(paths, shade);
    pen.draw(paths, blend(shade, kLightPalette.text, 0.25), 0.8);
  }
}

void draw_region(const FieldPen& pen, const Field& field, int k, std::vector<Path> region) {
  const Rgb colour = kLightPalette.of(field.colours[k]);
  pen.draw(std::move(region), blend(kLightPalette.paper, colour, field.graded ? 0.06 : 0.2));
  for (std::size_t step = 0; field.graded && step < kShadeSteps.size(); ++step) {
    const std::vector<Path> paths =
        pen.around([=](FieldSample s) { return s.winner == k && s.strength >= kShadeSteps[step]; });
    pen.draw(paths, blend(kLightPalette.paper, colour, 0.11 + 0.05 * static_cast<double>(step)));
    if (field.contours && step > 0) pen.draw(paths, blend(colour, kLightPalette.outline, 0.3), 0.8);
  }
}

}  // namespace

void sketch_field(Sketch& sketch, const Field& field) {
  const FieldPen pen{sketch, FieldTracer(field)};
  if (field.kind == Field::Kind::level) {
    draw_levels(pen, kLightPalette.of(field.colours[0]));
    return;
  }

  const bool dashed = field.kind == Field::Kind::outline;
  std::vector<Path> boundaries;
  for (int k = 0; k < std::ssize(field.colours); ++k) {
    // Neighbours share a boundary, and dashes drawn twice would fill each other's gaps.
    FieldTracer::Test later;
    if (dashed) later = [=](FieldSample s) { return s.winner > k; };
    std::vector<Path> region = pen.around([=](FieldSample s) { return s.winner == k; }, later);
    boundaries.insert(boundaries.end(), region.begin(), region.end());
    if (!dashed && !region.empty()) draw_region(pen, field, k, std::move(region));
  }
  if (const float least = field.reject_below; least > 0) {
    pen.draw(pen.around([=](FieldSample s) { return s.winner >= 0 && s.strength < least; }),
             blend(kLightPalette.paper, kLightPalette.text, 0.16));
  }
  pen.draw(std::move(boundaries), dashed ? kLightPalette.quiet_text : kLightPalette.text, 1.25,
           dashed);
}

}  // namespace posterior
