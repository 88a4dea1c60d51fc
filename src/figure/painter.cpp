#include "figure/painter.hpp"

#include <imstb_truetype.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "figure/drawing_order.hpp"
#include "figure/system_fonts.hpp"
#include "io/bundled.hpp"
#include "io/png.hpp"
#include "io/unicode.hpp"

namespace posterior {
namespace {

/// How much of each pixel in a part of the picture a mark covers.
struct Coverage {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<unsigned char> values;

  /// Around a shape, whose lengths are in pixels.
  Coverage(const Shape& shape, const Box& within) {
    Point low{within.right(), within.bottom()};
    Point high{within.x, within.y};
    const double reach = shape.line / 2 + 1;
    for (const Path& path : shape.paths) {
      for (const Point& p : path) {
        low = {std::min(low.x, p.x - reach), std::min(low.y, p.y - reach)};
        high = {std::max(high.x, p.x + reach), std::max(high.y, p.y + reach)};
      }
    }
    left = static_cast<int>(std::max(low.x, within.x));
    top = static_cast<int>(std::max(low.y, within.y));
    width = std::max(0, static_cast<int>(std::ceil(std::min(high.x, within.right()))) - left);
    height = std::max(0, static_cast<int>(std::ceil(std::min(high.y, within.bottom()))) - top);
    values.resize(static_cast<std::size_t>(width) * height);
  }

  void fill(const std::vector<Path>& paths) {
    // The rasterizer takes 16-bit coordinates, so they are as fine as the size allows.
    const double fineness = std::min(64, 16'000 / std::max(width, height));
    const auto coordinate = [&](double length) {
      return static_cast<short>(std::lround(std::clamp(length * fineness, -32'000.0, 32'000.0)));
    };
    std::vector<stbtt_vertex> vertices;
    for (const Path& path : paths) {
      for (const Point& p : path) {
        stbtt_vertex& vertex = vertices.emplace_back();
        vertex.x = coordinate(p.x - left);
        vertex.y = coordinate(p.y - top);
        vertex.type = &p == path.data() ? STBTT_vmove : STBTT_vline;
      }
    }
    stbtt__bitmap bitmap{width, height, width, values.data()};
    const auto scale = static_cast<float>(1 / fineness);
    stbtt_Rasterize(&bitmap, 0.35F, vertices.data(), static_cast<int>(vertices.size()), scale,
                    scale, 0, 0, 0, 0, 0, nullptr);
  }

  /// With round ends, which also make round joints.
  void segment(Point from, Point to, double line) {
    const Point along{to.x - from.x, to.y - from.y};
    const double squared = std::max(along.x * along.x + along.y * along.y, 1e-12);
    const auto bound = [](double place, int size) {
      return static_cast<int>(std::clamp<double>(place, 0, size));
    };
    const double reach = line / 2 + 2;
    const int first = bound(std::min(from.x, to.x) - reach - left, width);
    const int end = bound(std::max(from.x, to.x) + reach - left, width);
    for (int y = bound(std::min(from.y, to.y) - reach - top, height);
         y < bound(std::max(from.y, to.y) + reach - top, height); ++y) {
      for (int x = first; x < end; ++x) {
        Point v{left + x + 0.5 - from.x, top + y + 0.5 - from.y};
        const double t = std::clamp((v.x * along.x + v.y * along.y) / squared, 0.0, 1.0);
        v = {v.x - t * along.x, v.y - t * along.y};
        const double share =
            std::clamp(line / 2 + 0.5 - std::sqrt(v.x * v.x + v.y * v.y), 0.0, 1.0);
        unsigned char& value = values[static_cast<std::size_t>(y) * width + x];
        value = std::max(value, static_cast<unsigned char>(255 * share));
      }
    }
  }

  void stroke(const Path& path, double line, bool dashed) {
    constexpr double kOn = kPngScale * Shape::kDash;
    constexpr double kPeriod = kOn + kPngScale * Shape::kDashGap;
    double phase = 0;
    for (std::size_t i = 0; i < path.size(); ++i) {
      const Point from = path[i > 0 ? i - 1 : 0];
      const Point to = path[i];
      const double length = std::hypot(to.x - from.x, to.y - from.y);
      if (!dashed) segment(from, to, line);
      if (!dashed || length == 0) continue;
      const auto after = [&](double distance) {
        const double t = std::clamp(distance / length, 0.0, 1.0);
        return Point{std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
      };
      for (int dash = phase < kOn ? 0 : 1; dash * kPeriod - phase < length; ++dash)
        segment(after(dash * kPeriod - phase), after(dash * kPeriod - phase + kOn), line);
      phase = std::fmod(phase + length, kPeriod);
    }
  }
};

void paint_shape(RgbPicture& picture, Shape shape, const Box& window) {
  shape.line *= kPngScale;
  for (Path& path : shape.paths) {
    for (Point& p : path) p = {kPngScale * p.x, kPngScale * p.y};
  }
  Coverage coverage(shape, {kPngScale * window.x, kPngScale * window.y, kPngScale * window.width,
                            kPngScale * window.height});
  if (coverage.values.empty()) return;
  if (shape.line == 0) coverage.fill(shape.paths);
  for (std::size_t i = 0; shape.line > 0 && i < shape.paths.size(); ++i)
    coverage.stroke(shape.paths[i], shape.line, shape.dashed);

  auto value = coverage.values.begin();
  for (int y = coverage.top; y < coverage.top + coverage.height; ++y) {
    for (int x = coverage.left; x < coverage.left + coverage.width; ++x, ++value) {
      Rgb& pixel = picture.pixels[static_cast<std::size_t>(y) * picture.width + x];
      if (*value > 0) pixel = blend(pixel, shape.colour, shape.opacity * *value / 255);
    }
  }
}

/// De Casteljau's construction of a Bézier curve from its control points.
Point along_curve(Path points, double t) {
  for (; points.size() > 1; points.pop_back()) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i)
      points[i] = {std::lerp(points[i].x, points[i + 1].x, t),
                   std::lerp(points[i].y, points[i + 1].y, t)};
  }
  return points.front();
}

/// The outlines of a glyph, in ems from the start of the line. Adds to `advance`.
void add_glyph(const stbtt_fontinfo& font, char32_t code, std::vector<Path>& paths,
               double& advance) {
  constexpr int kPieces = 6;
  const double unit = stbtt_ScaleForMappingEmToPixels(&font, 1);
  const auto at = [&](int x, int y) { return Point{advance + unit * x, unit * y}; };
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetCodepointShape(&font, static_cast<int>(code), &vertices);
  for (const stbtt_vertex& v : std::span(vertices, count)) {
    if (v.type == STBTT_vmove) paths.emplace_back();
    Path& path = paths.back();
    if (v.type == STBTT_vcurve || v.type == STBTT_vcubic) {
      Path controls{path.back(), at(v.cx, v.cy)};
      if (v.type == STBTT_vcubic) controls.push_back(at(v.cx1, v.cy1));
      controls.push_back(at(v.x, v.y));
      for (int piece = 1; piece < kPieces; ++piece)
        path.push_back(along_curve(controls, static_cast<double>(piece) / kPieces));
    }
    path.push_back(at(v.x, v.y));
  }
  stbtt_FreeShape(&font, vertices);
  int width = 0;
  stbtt_GetCodepointHMetrics(&font, static_cast<int>(code), &width, nullptr);
  advance += unit * width;
}

Shape shape_of_text(const Lettering& lettering) {
  const std::string_view file =
      bundled_graphics(lettering.bold ? "inter-semibold.ttf" : "inter-regular.ttf");
  stbtt_fontinfo font{};
  // NOLINTNEXTLINE(*-reinterpret-cast): the library takes its bytes as unsigned
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.data()), 0);
  Shape shape{.colour = lettering.colour};
  double advance = 0;
  const std::string letters = in_drawing_order(lettering.text);
  for (std::string_view text = letters; !text.empty();) {
    const char32_t code = take_letter(text);
    const bool known = stbtt_FindGlyphIndex(&font, static_cast<int>(code)) != 0;
    const stbtt_fontinfo* having = known ? &font : system_font_with(code);
    add_glyph(having != nullptr ? *having : font, having != nullptr ? code : '?', shape.paths,
              advance);
  }

  const double lead = advance * static_cast<int>(lettering.anchor) / 2.0;
  const Point origin = baseline_of(lettering);
  for (Path& path : shape.paths) {
    for (Point& p : path) {
      const Point v{lettering.size * (p.x - lead), lettering.size * p.y};
      p = lettering.upright ? Point{origin.x - v.y, origin.y - v.x}
                            : Point{origin.x + v.x, origin.y - v.y};
    }
  }
  return shape;
}

}  // namespace

std::string png_of(const Sketch& sketch) {
  const Box whole{0, 0, sketch.width, sketch.height};
  RgbPicture picture{static_cast<int>(kPngScale * std::ceil(sketch.width)),
                     static_cast<int>(kPngScale * std::ceil(sketch.height))};
  picture.pixels.assign(static_cast<std::size_t>(picture.width) * picture.height,
                        kLightPalette.paper);
  for (const auto& mark : sketch.marks) {
    if (const auto* shape = std::get_if<Shape>(&mark)) {
      paint_shape(picture, *shape, shape->clipped ? sketch.window : whole);
    } else {
      paint_shape(picture, shape_of_text(std::get<Lettering>(mark)), whole);
    }
  }
  return encode_png(picture, 96 * kPngScale);
}

}  // namespace posterior
