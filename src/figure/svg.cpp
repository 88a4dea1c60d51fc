#include "figure/svg.hpp"

#include <fmt/format.h>

#include <cmath>

#include "figure/text_pieces.hpp"

namespace posterior {
namespace {

double hundredths(double length) { return std::round(100 * length); }
std::string svg_length(double length) { return fmt::format("{}", hundredths(length) / 100 + 0.0); }

/// Steps are relative, and so short. Places are rounded first, so that errors do not add up.
std::string path_data(const Shape& shape) {
  std::string data;
  for (const Path& path : shape.paths) {
    data += 'M' + svg_length(path[0].x) + ' ' + svg_length(path[0].y);
    // A round end makes a dot of this.
    if (path.size() == 1) data += "h0";
    for (std::size_t i = 1; i < path.size(); ++i) {
      const double dx = (hundredths(path[i].x) - hundredths(path[i - 1].x)) / 100;
      const double dy = (hundredths(path[i].y) - hundredths(path[i - 1].y)) / 100;
      data += dy == 0   ? 'h' + svg_length(dx)
              : dx == 0 ? 'v' + svg_length(dy)
                        : 'l' + svg_length(dx) + ' ' + svg_length(dy);
    }
  }
  return data;
}

std::string svg_element(const Shape& shape, const std::string& window) {
  std::string element = shape.line > 0
                            ? fmt::format(R"(<path fill="none" stroke="#{:06x}" stroke-width="{}")",
                                          shape.colour, svg_length(shape.line))
                            : fmt::format(R"(<path fill="#{:06x}")", shape.colour);
  if (shape.opacity < 1) element += fmt::format(R"( opacity="{}")", shape.opacity);
  if (shape.dashed)
    element += fmt::format(R"( stroke-dasharray="{} {}")", Shape::kDash, Shape::kDashGap);
  if (shape.clipped) element += " clip-path=\"url(#" + window + ")\"";
  if (shape.crisp) element += R"( shape-rendering="crispEdges")";
  return element + " d=\"" + path_data(shape) + "\"/>\n";
}

/// Unicode's marks tell a viewer where each right-to-left piece begins and ends.
std::string with_directions(std::string_view line) {
  std::string marked;
  for (const auto& [text, writing] : pieces_of_line(line)) {
    marked += writing == Writing::right_to_left ? fmt::format("\u202B{}\u202C\u200E", text) : text;
  }
  return marked;
}

std::string svg_element(const Lettering& lettering) {
  const std::string x = svg_length(baseline_of(lettering).x);
  const std::string y = svg_length(baseline_of(lettering).y);
  std::string element = fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="#{:06x}")", x, y,
                                    lettering.size, lettering.colour);
  if (lettering.anchor == Lettering::Anchor::middle) element += R"( text-anchor="middle")";
  if (lettering.anchor == Lettering::Anchor::end) element += R"( text-anchor="end")";
  if (lettering.bold) element += R"( font-weight="600")";
  if (lettering.upright) element += " transform=\"rotate(-90 " + x + ' ' + y + ")\"";
  return element + '>' + xml_text(with_directions(lettering.text)) + "</text>\n";
}

}  // namespace

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : as_one_line(text))
    escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  return escaped;
}

std::string svg_of(const Sketch& sketch) {
  // Named by its size, so that figures pasted into one page do not take each other's.
  const Box& box = sketch.window;
  const std::string window = fmt::format("window-{}-{}-{}-{}", box.x, box.y, box.width, box.height);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
      R"( role="img" font-family="Inter, Helvetica, Arial, sans-serif")"
      R"( stroke-linecap="round" stroke-linejoin="round">
<title>{2}</title>
<desc>{3}</desc>
<clipPath id="{4}"><rect x="{5}" y="{6}" width="{7}" height="{8}"/></clipPath>
<rect width="{0}" height="{1}" fill="#ffffff"/>
)",
      sketch.width, sketch.height, xml_text(sketch.title), xml_text(sketch.summary), window, box.x,
      box.y, box.width, box.height);
  for (const auto& mark : sketch.marks) {
    const auto* shape = std::get_if<Shape>(&mark);
    svg += shape != nullptr ? svg_element(*shape, window) : svg_element(std::get<Lettering>(mark));
  }
  return svg + "</svg>\n";
}

}  // namespace posterior
