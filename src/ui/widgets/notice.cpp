#include "ui/widgets/notice.hpp"

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {

std::optional<std::size_t> notice_box(Ui& ui, Column& column, const std::string& id,
                                      const std::string& text,
                                      const std::vector<std::string>& buttons, bool urgent) {
  // The box is painted behind its contents once their height is known.
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.ChannelsSplit(2);
  draw.ChannelsSetCurrent(1);

  Column inside{column.x + kGap, column.y + 10, column.width - 2 * kGap};
  paragraph(ui, inside, text, kBody, urgent ? Role::alert : Role::text);
  if (!buttons.empty()) inside.skip(6);
  Flow flow(inside, kControlHeight, 2);
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    if (button(ui, flow,
               {id + "/" + std::to_string(i), buttons[i], i == 0 ? Look::primary : Look::plain}))
      pressed = i;
  }

  draw.ChannelsSetCurrent(0);
  const Theme& theme = ui.theme();
  draw_box(column.take(inside.y + 10 - column.y, kGap), urgent ? theme.warning : theme.well,
           urgent ? mix(theme.warning, theme.positive, 0.35F) : theme.rule, 8);
  draw.ChannelsMerge();
  return pressed;
}

std::optional<Fix> notice_box(Ui& ui, Column& column, const std::string& id, const Notice& notice,
                              bool urgent) {
  const auto buttons = notice.fix ? std::vector{notice.fix->label} : std::vector<std::string>();
  return notice_box(ui, column, id, notice.text, buttons, urgent) ? notice.fix : std::nullopt;
}

float notice_height(const Ui& ui, const Notice& notice, float width) {
  return wrapped_height(ui, notice.text, width - 2 * kGap) + (notice.fix ? kControlHeight + 8 : 0) +
         20;
}

}  // namespace posterior::ui
