// Lines that Dear ImGui cannot draw letter by letter (figure/text_pieces.hpp). In the page, the
// browser paints such words whole.
#pragma once

#include <string_view>

#include "ui/ui.hpp"

namespace posterior::ui {

/// `size` is Dear ImGui's: the height of the line.
float shaped_width(const Ui& ui, std::string_view line, float size, bool bold);
/// `at` is the line's upper left corner.
void draw_shaped(const Ui& ui, std::string_view line, float size, bool bold, ImVec2 at,
                 ImU32 colour);

}  // namespace posterior::ui
