#include "ui/plots/reading.hpp"

#include <imgui_internal.h>

#include "figure/layouts.hpp"
#include "ui/outline.hpp"
#include "ui/plots/screen_canvas.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {

void draw_highlight(const Ui& ui, const Rect& rect, float rounding) {
  draw_outline(rect.inset(-1), ui.theme().panel, rounding, 3);
  draw_outline(rect.inset(-1), ui.theme().text, rounding, 1.5F);
}

void show_reading(Ui& ui, const std::string& id, const Rect& anchor, Reading reading,
                  const Interaction& interaction) {
  if (!interaction.actions.empty() || interaction.activated) ui.announce(reading.sentence());
  const std::string owner = id + reading.title;
  ui.show_tooltip(owner, {anchor, std::move(reading)});
}

void draw_tooltip(Ui& ui) {
  if (!ui.tooltip()) return;
  const Reading& reading = ui.tooltip()->reading;
  constexpr float kInset = 10;
  const float picture = reading.image ? 84 : 0;
  const float indent = reading.image ? picture + kInset : 0;

  float width = text_width(ui, reading.title, kBold);
  for (const std::string& line : reading.lines) width = std::max(width, text_width(ui, line));
  width = std::min({width, 290.0F, ImGui::GetIO().DisplaySize.x - indent - 4 * kInset});
  float height = wrapped_height(ui, reading.title, width, kBold);
  for (const std::string& line : reading.lines) height += wrapped_height(ui, line, width);

  const Rect box =
      ui.place_tooltip(indent + width + 2 * kInset, std::max(height, picture) + 2 * kInset);
  // The desktop's article is a window, which would hide what the page's own window draws.
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("Tooltip", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  for (const float spread : {1.0F, 3.0F, 5.0F}) {
    draw_box(Rect{box.x, box.y + 2, box.width, box.height}.inset(-spread), IM_COL32(0, 0, 0, 8), 0,
             8 + spread);
  }
  draw_box(box, ui.theme().panel, ui.theme().outline, 8);
  if (ScreenCanvas canvas(ui); reading.image)
    draw_image(canvas, {box.x + kInset, box.y + kInset, picture, picture}, *reading.image);
  Column text{box.x + kInset + indent, box.y + kInset, width};
  draw_wrapped(ui, text, reading.title, kBold);
  for (const std::string& line : reading.lines) draw_wrapped(ui, text, line);
  ImGui::End();
}

}  // namespace posterior::ui
