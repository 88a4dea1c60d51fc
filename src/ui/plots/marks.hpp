#pragma once

#include "ui/ui.hpp"

// The small shapes that figures are made of.
namespace posterior::ui {

/// Each colour has a shape of its own.
void draw_marker(ImVec2 at, float radius, Colour colour, ImU32 fill);
void draw_image(const Ui& ui, const Rect& rect, const Image& image);
void draw_dashed(ImVec2 from, ImVec2 to, ImU32 colour, float thickness, float& phase);
/// A ring around what is being read.
void draw_highlight(const Ui& ui, const Rect& rect, float rounding = 3);

inline constexpr float kScaleWidth = 150;
/// The colours of an image's values, from lowest to highest.
void draw_scale(const Ui& ui, const Rect& rect, const Image& image);

}  // namespace posterior::ui
