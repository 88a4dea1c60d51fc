// A figure as a picture of its own: its title, its body, and the keys that the screen gives on
// hover.
#include <algorithm>
#include <cmath>
#include <type_traits>

#include "experiment/words.hpp"
#include "figure/layouts.hpp"
#include "figure/plot_layout.hpp"
#include "figure/sketch.hpp"

namespace posterior {
namespace {

constexpr double kSketchMargin = 20;

/// Under all that the sketch holds so far.
Box space_in(const Sketch& sketch, double height = kAnyLength) {
  return {kSketchMargin, sketch.height, sketch.width - 2 * kSketchMargin, height};
}

void widen(Sketch& sketch, double inner_width) {
  sketch.width = std::max(sketch.width, std::ceil(inner_width) + 2 * kSketchMargin);
}

void add_paragraph(Sketch& sketch, const std::string& text, Rgb colour, double size = 14,
                   bool bold = false) {
  sketch.height = sketch.write_wrapped(
      {text, {kSketchMargin, sketch.height}, colour, {}, size, bold}, space_in(sketch).width);
}

std::string key_to(const Field& field) {
  // A neutral region is no class of a model.
  if (field.kind != Field::Kind::classes || std::ranges::count(field.colours, kNeutral) > 0)
    return "";
  return std::string("Regions show the model's answer.") +
         (field.graded
              ? " Their shade steps up where its probability passes 0.6, 0.75, 0.9 and 0.99."
              : "") +
         (field.reject_below > 0 ? " In grey it gives no answer." : "");
}

void add_body(Sketch& sketch, const Plot& plot) {
  // On screen, the controls around a plot may name its classes. A picture must name them itself.
  const bool legend = !plot.bare && (plot.legend || !names_its_lines(plot));
  const double above =
      legend ? PlotLayout(sketch, plot, space_in(sketch, 1e4), true).area().y - sketch.height : 0;
  const double height = plot.bare ? 320 : plot.true_to_scale ? 560 : plot.field ? 480 : 400;
  const PlotLayout layout(sketch, plot, space_in(sketch, above + height), legend);
  if (plot.field || plot.overlay) sketch.window = layout.area();
  if (plot.field) sketch_field(sketch, *plot.field);
  if (plot.overlay) sketch_field(sketch, *plot.overlay);
  layout.draw(sketch);
  sketch.height = layout.bottom() + 4;
  if (plot.field) add_paragraph(sketch, key_to(*plot.field), kLightPalette.quiet_text, 12);
}

template <class Layout>
void add_laid_out(Sketch& sketch, const Layout& layout) {
  layout.draw(sketch);
  sketch.height += layout.height() + 4;
}

void add_body(Sketch& sketch, Gallery gallery) {
  for (Image& image : gallery.images) {
    if (image.caption_is_hint) image.caption.clear();
  }
  add_laid_out(sketch, GalleryLayout(gallery, space_in(sketch)));
  for (const Image::Scale scale : {Image::Scale::ink, Image::Scale::weights}) {
    const auto image = std::ranges::find(gallery.images, scale, &Image::scale);
    if (gallery.read_image || image == gallery.images.end()) continue;
    const Box line = space_in(sketch, 24);
    draw_colour_scale(sketch, line, *image);
    sketch.write({image->value_name.empty() ? gallery.value_name : image->value_name,
                  {line.x, line.centre().y},
                  kLightPalette.text},
                 line.width - kColourScaleWidth - 24);
    sketch.height = line.bottom();
  }
}

void add_body(Sketch& sketch, const Confusion& confusion) {
  // No pointer reads a picture, so it grows to hold the counts.
  if (const auto K = static_cast<double>(confusion.classes.size()); K <= 64)
    widen(sketch, 100 + 36 * K);
  add_laid_out(sketch, ConfusionLayout(sketch, confusion, space_in(sketch)));
}

void add_body(Sketch& sketch, const Table& whole) {
  // More would make no picture for a report.
  const std::size_t rows = std::min<std::size_t>(whole.rows.size(), 200);
  const std::size_t columns = std::min<std::size_t>(whole.columns.size(), 40);
  Table table{whole.columns,
              {whole.rows.begin(), whole.rows.begin() + static_cast<std::ptrdiff_t>(rows)}};
  table.columns.resize(columns);
  for (auto& row : table.rows) row.resize(columns);
  widen(sketch, std::min(TableLayout(sketch, table, space_in(sketch)).natural_width(), 4000.0));
  add_laid_out(sketch, TableLayout(sketch, table, space_in(sketch)));
  if (rows == whole.rows.size() && columns == whole.columns.size()) return;
  add_paragraph(sketch,
                "The picture shows the first " + counted(rows, "row") + " and " +
                    counted(columns, "column") + ". The figure's CSV has them all.",
                kLightPalette.quiet_text, 13);
}

void add_body(Sketch& sketch, const Reading& reading) {
  add_paragraph(sketch, reading.title, kLightPalette.text, 14, true);
  for (const std::string& line : reading.lines)
    add_paragraph(sketch, line, kLightPalette.quiet_text);
  sketch.height += 6;
  const Box box = space_in(sketch, image_and_bars_height(reading));
  draw_image_and_bars(sketch, box, reading);
  sketch.height = box.bottom();
}

void add_body(Sketch& sketch, const Working& working) {
  add_laid_out(sketch, WorkingLayout(sketch, working, space_in(sketch)));
}

void add_body(Sketch& sketch, const Notice& notice) {
  add_paragraph(sketch, notice.text, kLightPalette.text);
}

}  // namespace

Sketch sketch_of(const Figure& figure, std::string_view caption) {
  constexpr double kTop = 14;
  const Palette& palette = kLightPalette;
  Sketch sketch;
  sketch.width = 720;
  sketch.height = kTop;
  sketch.title = figure.title;
  sketch.summary = figure.summary;
  const bool beside =
      sketch.width_of(figure.title, 17, true) + sketch.width_of(figure.headline, 14, true) + 24 <
      space_in(sketch).width;
  add_paragraph(sketch, figure.title, palette.text, 17, true);
  if (!beside) add_paragraph(sketch, figure.headline, palette.text, 14, true);
  add_paragraph(sketch, figure.subtitle, palette.quiet_text);
  sketch.height += 8;

  std::visit([&](const auto& body) { add_body(sketch, body); }, figure.body);
  // Last, as a wide body widens the sketch.
  if (beside)
    sketch.write({figure.headline,
                  {space_in(sketch).right(), kTop + 13},
                  palette.text,
                  Lettering::Anchor::end,
                  14,
                  true});
  if (figure.note) {
    sketch.height += 6;
    add_paragraph(sketch, figure.note->on_paper.value_or(figure.note->text), palette.quiet_text,
                  13);
  }
  if (!caption.empty()) {
    sketch.height += 6;
    add_paragraph(sketch, std::string(caption), palette.quiet_text, 12);
  }
  sketch.height = std::ceil(sketch.height + kTop);
  return sketch;
}

}  // namespace posterior
