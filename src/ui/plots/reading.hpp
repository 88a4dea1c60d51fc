#pragma once

#include "ui/ui.hpp"

// What a figure says about the place that is pointed at.
namespace posterior::ui {

/// A reading in a panel of its own, with a large image and a bar for each class.
void draw_reading_panel(Ui& ui, const Rect& rect, const Reading& reading);
/// The height that this needs under a plot, where the image and the bars stand side by side.
float reading_panel_height(const Reading& reading);

/// Its image and its bars side by side, as a figure of their own.
void draw_image_and_bars(const Ui& ui, const Rect& rect, const Reading& reading);
float image_and_bars_height(const Reading& reading);

/// Shows a reading beside `anchor`, and speaks it if a key brought it up.
void show_reading(Ui& ui, const std::string& id, const Rect& anchor, Reading reading,
                  const Interaction& interaction);

/// Draws the frame's tooltip, if it has one. Call it last.
void draw_tooltip(const Ui& ui);

}  // namespace posterior::ui
