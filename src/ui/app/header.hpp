// The bar across the top of the page: the rooms, Undo, Save and Share.
#pragma once

#include "ui/app/page.hpp"

namespace posterior::ui {

inline constexpr float kControlsWidth = 248;
inline constexpr float kWidthForControls = 760;
/// From here on, the rooms' names stand beside the title.
inline constexpr float kWidthForRooms = 1160;

/// A white panel that runs past the screen, so that only the edge facing the figures shows.
void draw_panel(const Ui& ui, const Rect& rect);

/// At the top of `screen`. The rooms' names stand beside the title, or under it, or on a small
/// screen in a menu. Returns its height.
float header(const Room& room, const Rect& screen, PageState& state);

}  // namespace posterior::ui
