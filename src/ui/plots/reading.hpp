#pragma once

#include "ui/ui.hpp"

// What a figure says about the place that is pointed at.
namespace posterior::ui {

/// A ring around what is being read.
void draw_highlight(const Ui& ui, const Rect& rect, float rounding = 3);

/// Shows a reading beside `anchor`, and speaks it if a key brought it up.
void show_reading(Ui& ui, const std::string& id, const Rect& anchor, Reading reading,
                  const Interaction& interaction);

/// Draws the frame's tooltip, if it has one. Call it last.
void draw_tooltip(Ui& ui);

}  // namespace posterior::ui
