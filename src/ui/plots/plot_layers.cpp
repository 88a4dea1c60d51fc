#include "ui/plots/plot_layers.hpp"

#include <utility>
#include "ui/plots/marks.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

using Style = Series::Style;

bool is_marks(const Series& series) {
  return series.style == Style::points || series.style == Style::rings;
}

bool is_area(const Series& series) {
  return series.style == Style::band || series.style == Style::boxes;
}

ImU32 ink_of(const Ui& ui, const Series& series) {
  const Theme& theme = ui.theme();
  if (series.colour == kNeutral)
    return series.style == Style::line || series.style == Style::arrow ||
                   series.style == Style::rings
               ? theme.text
               : theme.quiet_text;
  return mix(theme.colour_of(series.colour), theme.text,
             series.style == Style::arrow ? 0.4F
             : is_marks(series)           ? 0.1F
                                          : 0);
}

void draw_mark(const Ui& ui, ImVec2 at, const Series& series, bool crowded) {
  if (series.style == Style::rings) {
    ImGui::GetWindowDrawList()->AddCircle(at, 7, ink_of(ui, series), 16, 2);
  } else if (series.colour == kNeutral) {
    draw_marker(at, 2.4F, series.colour, with_alpha(ink_of(ui, series), 0.55F));
  } else if (crowded) {
    draw_marker(at, 2.2F, series.colour, with_alpha(ink_of(ui, series), 0.7F));
  } else {
    draw_marker(at, 4.2F, series.colour, ui.theme().panel);
    draw_marker(at, 3.2F, series.colour, ink_of(ui, series));
  }
}

void draw_area(const Ui& ui, const std::vector<ImVec2>& pairs, const Series& series) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImU32 colour = ui.theme().colour_of(series.colour);
  // Smoothed edges would show as seams between the strips of a band.
  const ImDrawListFlags flags =
      std::exchange(draw.Flags, draw.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (std::size_t i = 0; i + 1 < pairs.size(); i += 2) {
    if (series.style == Style::boxes) {
      const ImVec2 low(std::min(pairs[i].x, pairs[i + 1].x), std::min(pairs[i].y, pairs[i + 1].y));
      const ImVec2 high(std::max(pairs[i].x, pairs[i + 1].x), std::max(pairs[i].y, pairs[i + 1].y));
      draw.AddRectFilled(low, {std::max(high.x - 1, low.x), high.y}, with_alpha(colour, 0.75F));
    } else if (i >= 2) {
      draw.AddQuadFilled(pairs[i - 2], pairs[i - 1], pairs[i + 1], pairs[i],
                         with_alpha(colour, 0.22F));
    }
  }
  draw.Flags = flags;
}

void draw_path(const Ui& ui, std::vector<ImVec2> path, const Series& series) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImU32 ink = with_alpha(ink_of(ui, series), series.style == Style::faint_line ? 0.25F : 1);
  const float thickness = series.style == Style::faint_line ? 1
                          : series.style == Style::thin_line || series.style == Style::outline
                              ? 1.25F
                              : 2;
  if (series.style == Style::outline) path.push_back(path.front());
  if (series.style == Style::outline || series.style == Style::dashed_line) {
    float phase = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
      draw_dashed(path[i - 1], path[i], ink, thickness, phase);
    return;
  }
  // Segment by segment, as a polyline's joints spike where an optimizer doubles back.
  for (std::size_t i = 1; i < path.size(); ++i)
    draw.AddLine(path[i - 1] - ImVec2(0.5F, 0.5F), path[i] - ImVec2(0.5F, 0.5F), ink, thickness);

  const ImVec2 shaft = path.back() - path.front();
  if (const float length = std::hypot(shaft.x, shaft.y);
      series.style == Style::arrow && length > 6) {
    const ImVec2 ahead = shaft * (4 / length);
    const ImVec2 aside(-ahead.y, ahead.x);
    draw.AddTriangleFilled(path.back() + ahead * 0.5F, path.back() - ahead * 1.5F + aside,
                           path.back() - ahead * 1.5F - aside, ink);
  }
}

/// The series take turns, so that none is painted wholly over another.
void draw_all_marks(const Ui& ui, const Axes& axes, std::span<const Series> all) {
  std::size_t longest = 0;
  std::size_t marks = 0;
  for (const Series& series : all) {
    longest = std::max(longest, is_marks(series) ? series.points.size() : 0);
    marks += is_marks(series) ? series.points.size() : 0;
  }
  for (std::size_t i = 0; i < longest; ++i) {
    for (const Series& series : all) {
      if (is_marks(series) && i < series.points.size())
        draw_mark(ui, axes.to_screen(series.points[i]), series, marks > 500);
    }
  }
}

}  // namespace

void draw_field(const Ui& ui, const Rect& area, const Field& field) {
  if (!ImGui::IsRectVisible(area.min(), area.max())) return;
  const float ratio = ImGui::GetIO().DisplayFramebufferScale.x;
  FieldStyle style{static_cast<int>(std::lround(area.width * ratio)),
                   static_cast<int>(std::lround(area.height * ratio)),
                   1.25F * ratio,
                   ui.theme().panel,
                   ui.theme().text,
                   {}};
  for (const Colour colour : field.colours) style.colours.push_back(ui.theme().colour_of(colour));
  ImGui::GetWindowDrawList()->AddImage(ui.textures().field(field, style), area.min(), area.max());
}

void draw_series(const Ui& ui, const Axes& axes, std::span<const Series> all, bool name_lines) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const Rect clip = axes.area().inset(-1);
  if (!ImGui::IsRectVisible(clip.min(), clip.max())) return;
  draw.PushClipRect(clip.min(), clip.max(), true);

  const auto path_of = [&](const Series& series) {
    std::vector<ImVec2> path;
    for (const Point& point : series.points) path.push_back(axes.to_screen(point));
    return path;
  };
  for (const Series& series : all) {
    if (is_area(series)) draw_area(ui, path_of(series), series);
  }

  draw_all_marks(ui, axes, all);
  for (const Series& series : all) {
    if (!is_marks(series) && !is_area(series) && !series.points.empty())
      draw_path(ui, path_of(series), series);
  }
  draw.PopClipRect();

  std::optional<float> last_name;
  for (const Series& series : all) {
    if (!name_lines || !is_named_line(series)) continue;
    const ImVec2 end = axes.to_screen(series.points.back());
    draw.AddCircleFilled(end, 3, ink_of(ui, series));
    // Clear of the name before.
    float y = end.y - 8;
    if (last_name && std::abs(y - *last_name) < 16)
      y = *last_name + (y > *last_name ? 16.0F : -16.0F);
    draw_text(ui, {end.x + 7, y, 0, 16}, series.name);
    last_name = y;
  }
}

bool is_named_line(const Series& series) {
  return series.named && !series.points.empty() &&
         (series.style == Style::line || series.style == Style::dashed_line);
}

void draw_pad(const Ui& ui, const Axes& axes, const Plot& plot) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const Rect& area = axes.area();
  draw_box(area, ui.theme().well, ui.theme().outline, 8);
  const float pen = area.width * static_cast<float>(plot.pen_width / (plot.x.max - plot.x.min));
  draw.PushClipRect(area.min(), area.max(), true);
  for (const Series& stroke : plot.series) {
    for (std::size_t i = 0; i < stroke.points.size(); ++i) {
      const ImVec2 at = axes.to_screen(stroke.points[i]);
      draw.AddCircleFilled(at, pen / 2, ui.theme().text, 20);
      if (i > 0)
        draw.AddLine(axes.to_screen(stroke.points[i - 1]) - ImVec2(0.5F, 0.5F),
                     at - ImVec2(0.5F, 0.5F), ui.theme().text, pen);
    }
  }
  draw.PopClipRect();
}

void draw_labels(const Ui& ui, const Axes& axes, const Plot& plot) {
  const Theme& theme = ui.theme();
  const float side = axes.area().width < 400 ? 32 : 56;
  Rect before;
  for (const Label& label : plot.labels) {
    const ImVec2 at = axes.to_screen(label.at);
    Rect box = centred_on(at, text_width(ui, label.text, kBold) + 12, kLine + 2)
                   .kept_in(axes.area().inset(4));
    const bool collides = box.x + 4 < before.right() && before.x + 4 < box.right() &&
                          box.y < before.bottom() && before.y < box.bottom();
    if (collides && !plot.field) box.y = before.y - box.height + 4;
    before = collides ? Rect() : box;
    if (label.image) {
      const Rect picture = centred_on(at, side, side);
      draw_image(ui, picture, *label.image);
      draw_box(picture, 0, theme.text, 3);
      box = centred_on(picture.min(), kLine, kLine);
    }
    draw_box(box, label.image ? theme.text : with_alpha(theme.panel, 0.85F), 0, 5);
    draw_text(ui, box, label.text, {.bold = true, .colour = label.image ? theme.panel : theme.text},
              Align::centre);
  }
}

void draw_cross(const Ui& ui, ImVec2 at) {
  for (const auto& [colour, thickness] :
       {std::pair{ui.theme().panel, 4.5F}, std::pair{ui.theme().text, 2.0F}}) {
    ImGui::GetWindowDrawList()->AddLine(at - ImVec2(9, 0), at + ImVec2(9, 0), colour, thickness);
    ImGui::GetWindowDrawList()->AddLine(at - ImVec2(0, 9), at + ImVec2(0, 9), colour, thickness);
  }
}

void draw_legend(const Ui& ui, Column& column, const Plot& plot) {
  Flow flow(column, kLine, 0);
  for (const Series& series : plot.series) {
    if (!series.named) continue;
    const float swatch = is_marks(series) || is_area(series) ? 18 : 28;
    const Rect entry = flow.take(swatch + text_width(ui, series.name), 12);
    const ImVec2 left(entry.x, entry.centre().y);
    if (is_marks(series)) draw_mark(ui, left + ImVec2(7, 0), series, false);
    if (is_area(series))
      draw_box({left.x, left.y - 6, 13, 12},
               with_alpha(ui.theme().colour_of(series.colour),
                          series.style == Style::band ? 0.3F : 0.75F),
               0, 2);
    // One faint line alone would not be seen.
    const Series sample{"", series.style == Style::faint_line ? Style::thin_line : series.style,
                        series.colour};
    if (!is_marks(series) && !is_area(series)) draw_path(ui, {left, left + ImVec2(23, 0)}, sample);
    draw_text(ui, {entry.x + swatch, entry.y, 0, kLine}, series.name);
  }
}

}  // namespace posterior::ui
