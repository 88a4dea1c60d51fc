#include "ui/shaped_text.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "figure/drawing_order.hpp"
#include "figure/text_pieces.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// Gives the width of the words. With `pixels`, it also paints them there, an em from the left and
// 1.5 ems from the top. Node.js has no canvas, and nothing to show.
// clang-format off
EM_JS(float, posterior_js_shape, (const char* text, int size, bool rtl, float em, bool bold, unsigned colour, int width, int height, float density, unsigned* pixels), {
  const pen = Module.pen ||= globalThis.document?.createElement?.("canvas").getContext("2d", {willReadFrequently: true});
  if (!pen) return 0;
  if (pixels) Object.assign(pen.canvas, {width, height});
  const words = (rtl ? "\u202b" : "") + UTF8ToString(text, size);
  pen.font = `${bold ? 600 : 400} ${em}px system-ui, sans-serif`;
  if (pixels) {
    pen.scale(density, density);
    pen.fillStyle = `rgb(${colour & 255},${colour >> 8 & 255},${colour >> 16 & 255})`;
    pen.fillText(words, Math.round(em * density) / density, Math.round(1.5 * em * density) / density);
    HEAPU8.set(pen.getImageData(0, 0, width, height).data, pixels);
  }
  return pen.measureText(words).width;
})
// clang-format on
#endif

namespace posterior::ui {
namespace {

float width_by_letters(const Ui& ui, std::string_view text, float size, bool bold) {
  return ui.font(bold)->CalcTextSizeA(size, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void draw_by_letters(const Ui& ui, std::string_view text, float size, bool bold, ImVec2 at,
                     ImU32 colour) {
  ImGui::GetWindowDrawList()->AddText(ui.font(bold), size, at, colour, text.data(),
                                      text.data() + text.size());
}

#ifdef __EMSCRIPTEN__
float piece_width(const Ui& ui, const TextPiece& piece, float size, bool bold) {
  if (piece.writing == Writing::letter_by_letter)
    return width_by_letters(ui, piece.text, size, bold);
  return posterior_js_shape(piece.text.data(), std::ssize(piece.text),
                            piece.writing == Writing::right_to_left, size / kLinePerEm, bold, 0, 0,
                            0, 1, nullptr);
}

void draw_by_browser(const Ui& ui, const TextPiece& piece, float size, bool bold, ImVec2 at,
                     ImU32 colour) {
  constexpr float kWidestTexture = 4096;
  constexpr std::size_t kMostKept = 400;
  const float density = ImGui::GetIO().DisplayFramebufferScale.x;
  const float em = size / kLinePerEm;
  const auto in_pixels = [&](float length) { return std::round(length * density); };
  const float baseline = at.y + std::round(ui.font(bold)->GetFontBaked(size)->Ascent);
  const ImVec2 corner(in_pixels(at.x) - in_pixels(em), in_pixels(baseline) - in_pixels(1.5F * em));
  const ImVec2 extent(
      std::min(in_pixels(piece_width(ui, piece, size, bold) + 2 * em), kWidestTexture),
      in_pixels(2.25F * em));
  if (!ImGui::IsRectVisible(corner / density, (corner + extent) / density)) return;

  static std::map<std::tuple<std::string, float, float, bool, ImU32>, std::vector<ImU32>> painted;
  if (painted.size() > kMostKept) painted.clear();
  std::vector<ImU32>& pixels = painted[{std::string(piece.text), size, density, bold, colour}];
  const auto width = static_cast<int>(extent.x);
  const auto height = static_cast<int>(extent.y);
  if (std::ssize(pixels) != width * height) {
    pixels.resize(static_cast<std::size_t>(width) * height);
    posterior_js_shape(piece.text.data(), std::ssize(piece.text),
                       piece.writing == Writing::right_to_left, em, bold, colour, width, height,
                       density, pixels.data());
  }
  ImGui::GetWindowDrawList()->AddImage(ui.textures().picture(width, height, pixels),
                                       corner / density, (corner + extent) / density, {0, 0},
                                       {1, 1}, colour | ~IM_COL32_A_MASK);
}
#endif

}  // namespace

#ifdef __EMSCRIPTEN__
float shaped_width(const Ui& ui, std::string_view line, float size, bool bold) {
  float width = 0;
  for (const TextPiece& piece : pieces_of_line(line)) width += piece_width(ui, piece, size, bold);
  return width;
}

void draw_shaped(const Ui& ui, std::string_view line, float size, bool bold, ImVec2 at,
                 ImU32 colour) {
  for (const TextPiece& piece : pieces_of_line(line)) {
    if (piece.writing == Writing::letter_by_letter) {
      draw_by_letters(ui, piece.text, size, bold, at, colour);
    } else {
      draw_by_browser(ui, piece, size, bold, at, colour);
    }
    at.x += piece_width(ui, piece, size, bold);
  }
}
#else
float shaped_width(const Ui& ui, std::string_view line, float size, bool bold) {
  return width_by_letters(ui, in_drawing_order(line), size, bold);
}

void draw_shaped(const Ui& ui, std::string_view line, float size, bool bold, ImVec2 at,
                 ImU32 colour) {
  draw_by_letters(ui, in_drawing_order(line), size, bold, at, colour);
}
#endif

}  // namespace posterior::ui
