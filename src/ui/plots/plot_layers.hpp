#pragma once

#include <span>

#include "ui/plots/axes.hpp"

// What a plot is drawn from, back to front.
namespace posterior::ui {

void draw_field(const Ui& ui, const Rect& area, const Field& field);
/// With `name_lines`, a line's name stands at its end.
void draw_series(const Ui& ui, const Axes& axes, std::span<const Series> all, bool name_lines);
bool is_named_line(const Series& series);
/// A bare plot, whose series are the strokes of a pen.
void draw_pad(const Ui& ui, const Axes& axes, const Plot& plot);
void draw_labels(const Ui& ui, const Axes& axes, const Plot& plot);
void draw_cross(const Ui& ui, ImVec2 at);

/// Takes as many lines of the column as the named series need.
void draw_legend(const Ui& ui, Column& column, const Plot& plot);

}  // namespace posterior::ui
