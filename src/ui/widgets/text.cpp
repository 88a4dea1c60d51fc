#include "ui/widgets/text.hpp"

#include <vector>

#include "figure/text_pieces.hpp"
#include "ui/shaped_text.hpp"

namespace posterior::ui {
namespace {

float font_size(const TextStyle& style) { return std::round(style.size * kLinePerEm); }
float line_height(const TextStyle& style) { return std::round(style.size * 1.45F); }

/// Breaks at spaces only, as Dear ImGui would also break inside "0.25".
std::vector<std::string_view> lines_of(const Ui& ui, std::string_view text, float width,
                                       const TextStyle& style) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const char* overflow = nullptr;
    ui.font(style.bold)
        ->CalcTextSizeA(font_size(style), width + 1, 0, line.data(), line.data() + line.size(),
                        &overflow);
    auto end = static_cast<std::size_t>(overflow - line.data());
    // Joined letters are narrower than they measure one by one.
    if (needs_shaping(line) && text_width(ui, line, style) <= width) end = line.size();
    if (const std::size_t space = line.rfind(' ', end);
        end < line.size() && space != std::string_view::npos)
      end = space;
    lines.push_back(text.substr(0, std::max<std::size_t>(end, 1)));
    text.remove_prefix(lines.back().size());
    while (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace

float text_width(const Ui& ui, std::string_view text, const TextStyle& style) {
  if (text.empty()) return 0;
  if (needs_shaping(text)) return std::ceil(shaped_width(ui, text, font_size(style), style.bold));
  ImFont* font = ui.font(style.bold);
  return std::ceil(
      font->CalcTextSizeA(font_size(style), FLT_MAX, 0, text.data(), text.data() + text.size()).x);
}

TextStyle fitted(const Ui& ui, std::string_view text, float width, TextStyle style) {
  while (style.size > 9 && text_width(ui, text, style) > width) style.size -= 1;
  return style;
}

void draw_text(const Ui& ui, const Rect& rect, std::string_view text, const TextStyle& style,
               Align align) {
  if (text.empty()) return;
  const float spare = align == Align::left ? 0 : rect.width - text_width(ui, text, style);
  const ImVec2 at(std::round(rect.x + (align == Align::centre ? spare / 2 : spare)),
                  std::round(rect.y + (rect.height - font_size(style)) / 2 - 0.5F));
  ImU32 colour = style.quiet ? ui.theme().quiet_text : ui.theme().text;
  if (style.colour != 0) colour = style.colour;
  if (needs_shaping(text)) {
    draw_shaped(ui, text, font_size(style), style.bold, at, colour);
    return;
  }
  ImGui::GetWindowDrawList()->AddText(ui.font(style.bold), font_size(style), at, colour,
                                      text.data(), text.data() + text.size());
}

void draw_text_upright(const Ui& ui, ImVec2 centre, std::string_view text, const TextStyle& style) {
  // Drawn level where nothing clips it, then turned and moved into place.
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const int first = draw.VtxBuffer.Size;
  const ImVec2 stage(std::round(ImGui::GetIO().DisplaySize.x / 2),
                     std::round(ImGui::GetIO().DisplaySize.y / 2));
  draw_text(ui, centred_on(stage, 0, kLine), text, style, Align::centre);
  for (int i = first; i < draw.VtxBuffer.Size; ++i) {
    const ImVec2 offset = draw.VtxBuffer[i].pos - stage;
    draw.VtxBuffer[i].pos = {std::round(centre.x) + offset.y, std::round(centre.y) - offset.x};
  }
}

float wrapped_height(const Ui& ui, std::string_view text, float width, const TextStyle& style) {
  return static_cast<float>(lines_of(ui, text, width, style).size()) * line_height(style);
}

void draw_wrapped(const Ui& ui, Column& column, std::string_view text, const TextStyle& style,
                  Align align) {
  for (const std::string_view line : lines_of(ui, text, column.width, style)) {
    draw_text(ui, column.take(line_height(style)), line, style, align);
  }
}

void paragraph(Ui& ui, Column& column, const std::string& text, const TextStyle& style, Role role) {
  const float top = column.y;
  draw_wrapped(ui, column, text, style);
  ui.describe({.role = role,
               .label = text,
               .rect = {column.x, top, column.width, column.y - top},
               .look = style.quiet ? "quiet" : ""});
}

void label(Ui& ui, Flow& flow, const std::string& text) {
  const Rect rect = flow.take(text_width(ui, text) + 4);
  draw_text(ui, rect, text, kQuiet, Align::centre);
  ui.describe({.label = text, .rect = rect});
}

void heading(Ui& ui, Column& column, const std::string& text, float size) {
  paragraph(ui, column, text, {.size = size, .bold = true}, Role::heading);
  column.skip(6);
}

void draw_box(const Rect& rect, ImU32 fill, ImU32 border, float rounding) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(rect.min(), rect.max(), fill, rounding);
  draw.AddRect(rect.min(), rect.max(), border, rounding);
}

}  // namespace posterior::ui
