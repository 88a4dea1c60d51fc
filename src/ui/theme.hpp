#pragma once

#include <imgui.h>

#include "figure/palette.hpp"

namespace posterior::ui {

/// Dear ImGui sizes a font by its line and CSS by its em. This is Inter's ratio of the two.
inline constexpr float kLinePerEm = 1.21F;

/// Each text colour has a contrast of 4.5 to 1 or more on `page`, `panel` and `well`.
struct Theme {
  ImU32 page;
  ImU32 panel;
  ImU32 well;  ///< behind images and quiet boxes
  ImU32 rule;
  ImU32 outline;  ///< of controls, with a contrast of 3 to 1 on those three
  ImU32 text;
  ImU32 quiet_text;
  ImU32 accent;
  ImU32 on_accent;
  ImU32 warning;  ///< behind a notice
  ImU32 error_text;
  ImU32 negative;
  ImU32 positive;
  bool dark;

  ImU32 colour_of(Colour colour) const;
};

constexpr ImU32 opaque(Rgb colour) {
  return IM_COL32(colour >> 16U, colour >> 8U & 0xFFU, colour & 0xFFU, 0xFFU);
}

const Theme& theme_for(bool dark);

ImU32 mix(ImU32 from, ImU32 to, float amount);
ImU32 with_alpha(ImU32 colour, float alpha);

}  // namespace posterior::ui
