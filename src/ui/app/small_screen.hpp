// A room on a phone, or in a window at high zoom, where the settings have no column of their own.
#pragma once

#include <functional>

#include "ui/room/room.hpp"

namespace posterior::ui {

/// Too narrow or too low for the whole header and the tabs, with a figure in sight under them.
bool is_small_screen(const Rect& screen);

/// Whether the settings are on show in place of the tab's figures.
bool& shows_settings(Ui& ui);

/// The list of tabs, the switch for the settings, and training's buttons, from the top of `space`.
/// `offer` may add a button to the first line. Returns where the bar ends.
float room_bar(const Room& room, const Rect& space, const std::function<void(Flow&)>& offer);

/// The settings from `top` down, and one of the tab's figures, which stays in sight as they scroll.
/// `notices` go over that figure. Returns where the settings end.
float settings_with_figure(const Room& room, const Rect& screen, float top,
                           const std::function<void(Column&)>& notices);

}  // namespace posterior::ui
