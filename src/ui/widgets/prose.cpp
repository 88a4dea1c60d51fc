#include "ui/widgets/prose.hpp"

#include "ui/widgets/text.hpp"

namespace posterior::ui {

void prose(Ui& ui, Column& column, const std::string& id, const Markup& markup) {
  if (markup.children.empty()) return;
  if (!ui.native_controls()) {
    for (const Markup& block : markup.children) {
      const float indent = block.tag == "formula" ? kGap : 0;
      Column inside{column.x + indent, column.y, column.width - indent};
      paragraph(ui, inside, block.plain(), block.tag == "formula" ? kBold : kBody);
      column.y = inside.y + 8;
    }
    return;
  }
  // The browser lays it out, and reports its height as a choice.
  auto& height = ui.state<std::optional<float>>(id + "/height");
  for (const Action& action : ui.actions_for(id)) height = static_cast<float>(action.position);
  const Rect rect =
      column.take(height.value_or(wrapped_height(ui, markup.plain(), column.width)), 8);
  ui.describe({.id = id, .role = Role::prose, .rect = rect, .value = markup.json()});
}

std::optional<std::string> essay_field(Ui& ui, Column& column, const Caption& caption,
                                       const std::string& value) {
  if (!ui.native_controls()) {
    std::optional<std::string> typed = text_field(ui, column.take(28, 6), caption, value, true);
    if (text_width(ui, value) > column.width - kGap) paragraph(ui, column, value, kQuiet);
    return typed;
  }
  std::optional<std::string> typed;
  for (const Action& action : ui.interact({.id = caption.id,
                                           .role = Role::essay,
                                           .label = caption.name,
                                           .rect = column.take(5 * kLine + kGap, 8),
                                           .value = value})
                                  .actions) {
    if (action.kind == Action::Kind::type) typed = action.text;
  }
  return typed;
}

}  // namespace posterior::ui
