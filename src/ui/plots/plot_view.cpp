#include <algorithm>

#include "ui/plots/plot_layers.hpp"
#include "ui/plots/plot_probes.hpp"
#include "ui/plots/reading.hpp"
#include "ui/plots/views.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kWidthForSidePanel = 560;

float panel_width(float width) { return width < 640 ? 170 : 210; }

float panel_height_below(const Plot& plot, float width) {
  if (!plot.first_probe || width >= kWidthForSidePanel) return 0;
  return reading_panel_height(plot.read_at(*plot.first_probe)) + 8;
}

}  // namespace

float plot_height(const Plot& plot, float width, float preferred) {
  if (plot.bare) return std::min(width, preferred);
  if (!plot.true_to_scale) return preferred;
  const float below = panel_height_below(plot, width);
  const float area_width =
      width - 60 - (plot.first_probe && below == 0 ? panel_width(width) + kGap : 0);
  const float natural =
      area_width * static_cast<float>((plot.y.max - plot.y.min) / (plot.x.max - plot.x.min)) + 48;
  if (!plot.first_probe)
    return std::round(std::min(natural + (plot.legend ? kLine : 0), preferred));
  return std::round(below > 0 ? natural + below : std::max(380.0F, std::min(natural, preferred)));
}

PlotEvents plot_view(Ui& ui, const Surface& surface, const Plot& plot, const PlotExtras& extras) {
  Rect rect = surface.rect;
  Rect panel;
  if (const float below = panel_height_below(plot, rect.width); below > 0) {
    rect.height -= below;
    panel = {rect.x, rect.bottom() + 8, rect.width, below - 8};
  } else if (plot.first_probe) {
    rect.width -= panel_width(rect.width) + kGap;
    panel = {rect.right() + kGap, rect.y, surface.rect.width - rect.width - kGap, rect.height};
  }
  if (plot.legend) {
    const float indent = rect.width < 420 ? 0 : 54;
    Column legend{rect.x + indent, rect.y, rect.width - indent};
    draw_legend(ui, legend, plot);
    rect = {rect.x, legend.y, rect.width, rect.bottom() - legend.y};
  }

  const bool name_lines =
      !plot.legend && !plot.field && std::ranges::any_of(plot.series, is_named_line);
  const Axes axes(ui, rect, plot, name_lines ? 42 : plot.field ? 4 : kGap);
  if (plot.field) draw_field(ui, axes.area(), *plot.field);
  if (const Field* overlay = plot.overlay ? &*plot.overlay : extras.overlay)
    draw_field(ui, axes.area(), *overlay);
  if (plot.field && plot.field->kind == Field::Kind::level)
    draw_box(axes.area(), 0, ui.theme().outline, 0);
  if (plot.bare) {
    draw_pad(ui, axes, plot);
  } else {
    axes.draw(ui, !plot.field);
    draw_series(ui, axes, plot.series, name_lines);
  }
  draw_series(ui, axes, extras.series, false);
  draw_labels(ui, axes, plot);

  PlotEvents events;
  if (plot.first_probe) {
    draw_reading_panel(ui, panel, plot.read_at(probe_field(ui, surface, axes, plot)));
  } else if (plot.read_point) {
    probe_points(ui, surface, axes, plot);
  } else {
    events = watch_pointer(ui, surface, axes, plot);
  }
  if (plot.pick && (surface.interaction.focus_visible || surface.interaction.hovered)) {
    const Point place = probe_field(ui, surface, axes, plot);
    if (events.pressed || events.entered) events.picked = place;
  }
  if (plot.probed || plot.drag) follow_drags(ui, surface, axes, plot, events);
  if (extras.cursor && axes.area().inset(-1).contains(axes.to_screen(*extras.cursor)))
    draw_cross(ui, axes.to_screen(*extras.cursor));
  return events;
}

}  // namespace posterior::ui
