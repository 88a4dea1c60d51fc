#include "ui/theme.hpp"

#include <algorithm>

namespace posterior::ui {
namespace {

constexpr Theme theme_of(const Palette& palette) {
  const bool dark = palette.dark;
  return {.page = opaque(dark ? 0x11151C : palette.well),
          .panel = opaque(palette.paper),
          .well = opaque(palette.well),
          .rule = opaque(palette.rule),
          .outline = opaque(dark ? 0x7C8AA0 : 0x7C8698),
          .text = opaque(palette.text),
          .quiet_text = opaque(palette.quiet_text),
          .accent = opaque(palette.accent),
          .on_accent = opaque(dark ? 0x0D1420 : 0xFFFFFF),
          .warning = opaque(dark ? 0x3D3117 : 0xFFF3DA),
          .error_text = opaque(dark ? 0xFF9C94 : 0xB3261E),
          .negative = opaque(palette.negative),
          .positive = opaque(palette.positive),
          .dark = dark};
}

constexpr Theme kLight = theme_of(kLightPalette);
constexpr Theme kDark = theme_of(kDarkPalette);

}  // namespace

const Theme& theme_for(bool dark) { return dark ? kDark : kLight; }

ImU32 Theme::colour_of(Colour colour) const { return opaque(palette_for(dark).of(colour)); }

ImU32 mix(ImU32 from, ImU32 to, float amount) {
  const auto weight = static_cast<unsigned>(256 * std::clamp(amount, 0.0F, 1.0F));
  ImU32 mixed = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    mixed |=
        ((from >> shift & 0xFFU) * (256 - weight) + (to >> shift & 0xFFU) * weight) >> 8U << shift;
  }
  return mixed;
}

ImU32 with_alpha(ImU32 colour, float alpha) {
  return mix(colour & ~IM_COL32_A_MASK, colour, alpha);
}

}  // namespace posterior::ui
