#pragma once

#include <vector>

#include "engine/elements.hpp"
#include "ui/room/room.hpp"

namespace posterior::ui {

/// Where there is room for only one of several figures: that one, over a list to choose another.
void one_figure_of(const Room& room, Rect space, const std::vector<element::Card>& cards,
                   bool as_table = false);

}  // namespace posterior::ui
