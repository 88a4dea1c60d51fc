#include "ui/widgets/controls.hpp"

#include <array>
#include <utility>

#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

/// web/style.css gives the native slider a thumb of this width.
constexpr float kThumb = 16;

void veil_if_locked(const Ui& ui, const Rect& rect, const std::string& id) {
  if (ui.restrictions().fixes(id)) draw_box(rect, with_alpha(ui.theme().panel, 0.45F), 0);
}

std::optional<int> last_choice(const Interaction& interaction, int positions) {
  std::optional<int> choice;
  for (const Action& action : interaction.actions) {
    if (action.kind == Action::Kind::choose) choice = std::clamp(action.position, 0, positions - 1);
  }
  return choice;
}

/// The desktop's list of options. The page has the browser's own.
std::optional<int> option_popup(const Ui& ui, const Rect& rect, const std::string& id, bool open,
                                const std::vector<std::string>& options, int chosen) {
  if (open) ImGui::OpenPopup(id.c_str());
  if (!ImGui::IsPopupOpen(id.c_str())) return std::nullopt;
  float width = rect.width;
  for (const std::string& option : options)
    width = std::max(width, text_width(ui, option) + 2 * kGap);
  const float height = static_cast<float>(options.size()) * 28;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos(
      Rect{rect.x, rect.bottom() + 2, width, height}.kept_in({0, 0, screen.x, screen.y}).min());
  if (!ImGui::BeginPopup(id.c_str())) return std::nullopt;

  std::optional<int> choice;
  for (int i = 0; i < std::ssize(options); ++i) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::PushID(i);
    if (ImGui::Selectable("", i == chosen, 0, {width, 28})) choice = i;
    ImGui::PopID();
    draw_text(ui, {at.x + kGap, at.y, width, 28}, options[i]);
  }
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsKeyPressed(ImGuiKey_Tab))
    ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return choice;
}

struct Typing {
  bool active = false;
  std::array<char, 8192> buffer{};
};

int put_cursor_at_end(ImGuiInputTextCallbackData* field) {
  field->CursorPos = field->SelectionStart = field->SelectionEnd = field->BufTextLen;
  *static_cast<bool*>(field->UserData) = false;
  return 0;
}

/// The desktop's text editor, there only while its field has the focus.
std::optional<std::string> edit_text(Ui& ui, const Rect& rect, const std::string& id,
                                     const std::string& value, Draft* draft) {
  auto& typing = ui.state<Typing>(id + "/typing");
  bool finished = ui.focus() != id;
  if (!finished) {
    if (!typing.active) {
      typing = {true};
      value.copy(typing.buffer.data(), typing.buffer.size() - 1);
      ImGui::SetKeyboardFocusHere();
      ui.request_frame();
    }
    ImGui::SetCursorScreenPos(rect.min());
    ImGui::SetNextItemWidth(rect.width);
    ImGui::PushID(id.c_str());
    const bool goes_on = draft != nullptr && draft->goes_on;
    ImGui::InputText(
        "##typing", typing.buffer.data(), typing.buffer.size(),
        goes_on ? ImGuiInputTextFlags_CallbackAlways : ImGuiInputTextFlags_AutoSelectAll,
        put_cursor_at_end, goes_on ? &draft->goes_on : nullptr);
    if (draft != nullptr) draft->text = typing.buffer.data();
    ImGui::PopID();
    finished = ImGui::IsItemDeactivated();
    if (finished) ui.set_focus("", false);
  }
  if (!finished || !std::exchange(typing.active, false) || value == typing.buffer.data())
    return std::nullopt;
  ui.request_frame();
  return typing.buffer.data();
}

}  // namespace

void offer_help(Ui& ui, const Rect& rect, const Caption& caption, bool focused) {
  if (caption.help.empty()) return;
  if (focused || (ImGui::IsMouseHoveringRect(rect.min(), rect.max()) && ImGui::IsWindowHovered() &&
                  !ImGui::IsAnyMouseDown())) {
    ui.show_tooltip(caption.id, {.anchor = rect,
                                 .reading = {caption.name, {caption.help}},
                                 .below = true,
                                 .explains = true});
  }
}

float button_width(const Ui& ui, const Button& button) {
  const float padding = button.look == Look::link ? 4 : button.look == Look::tab ? 7 : kGap;
  return text_width(ui, button.text, button.look == Look::tab ? kBold : kBody) + 2 * padding;
}

bool button(Ui& ui, const Rect& rect, const Button& button) {
  if (ui.restrictions().hides(button.id)) return false;
  const std::string& name = button.name.empty() ? button.text : button.name;
  const bool on = button.on.value_or(false);
  static constexpr std::array kLooks = {"plain", "primary", "link", "tab"};
  const bool in_article = ui.region() >= Region::bar;
  const Interaction it =
      ui.interact({.id = button.id,
                   .role = button.on ? Role::toggle : Role::button,
                   .label = name,
                   .rect = rect,
                   .help = button.help,
                   .value = in_article && name != button.text ? button.text : "",
                   .on = on,
                   .disabled = button.disabled,
                   .look = in_article ? kLooks.at(static_cast<std::size_t>(button.look)) : ""});
  offer_help(ui, rect, {button.id, name, button.help}, it.focus_visible);

  const Theme& theme = ui.theme();
  const bool lit = it.hovered && !button.disabled;
  TextStyle style;
  if (button.look == Look::tab) {
    style = {.bold = on, .quiet = !on && !lit};
    const Rect underline{rect.x + 6, rect.bottom() - 2, rect.width - 12, 2};
    if (on)
      ImGui::GetWindowDrawList()->AddRectFilled(underline.min(), underline.max(), theme.accent);
  } else if (button.look == Look::link) {
    if (lit) draw_box(rect, theme.well, theme.well);
    style.colour = theme.accent;
  } else if (button.look == Look::primary && !button.disabled) {
    draw_box(rect, mix(theme.accent, theme.text, lit ? 0.2F : 0), 0);
    style.colour = theme.on_accent;
  } else {
    const ImU32 fill = mix(theme.panel, theme.accent, (on ? 0.12F : 0) + (lit ? 0.05F : 0));
    draw_box(rect, fill, on ? theme.accent : button.disabled ? theme.rule : theme.outline);
    style.bold = on;
  }
  if (button.disabled) style.colour = opaque(palette_for(theme.dark).outline);
  draw_text(ui, rect, button.text, fitted(ui, button.text, rect.width - 4, style), Align::centre);
  veil_if_locked(ui, rect, button.id);
  return it.activated;
}

bool button(Ui& ui, Flow& flow, const Button& button) {
  if (ui.restrictions().hides(button.id)) return false;
  return ui::button(ui, flow.take(button_width(ui, button)), button);
}

bool link(Ui& ui, Column& column, Button button) {
  if (ui.restrictions().hides(button.id)) return false;
  button.look = Look::link;
  const Rect line = column.take(24, 2);
  return ui::button(ui, {line.x - 4, line.y, button_width(ui, button), line.height}, button);
}

bool disclosure(Ui& ui, Column& column, const std::string& id, const std::string& things) {
  bool& open = ui.state<bool>(id);
  if (link(ui, column, {id, (open ? "Fewer " : "More ") + things})) open = !open;
  return open;
}

std::optional<int> select(Ui& ui, const Rect& rect, const Caption& caption,
                          const std::vector<std::string>& options, int chosen) {
  if (ui.restrictions().hides(caption.id)) return std::nullopt;
  const auto count = static_cast<int>(options.size());
  const Interaction it = ui.interact({.id = caption.id,
                                      .role = Role::select,
                                      .label = caption.name,
                                      .rect = rect,
                                      .help = caption.help,
                                      .value = options[chosen],
                                      .position = chosen,
                                      .positions = count,
                                      .options = options});
  offer_help(ui, rect, caption, it.focus_visible);

  const Theme& theme = ui.theme();
  draw_box(rect, theme.panel, it.hovered ? theme.quiet_text : theme.outline);
  draw_text(ui, {rect.x + 10, rect.y, rect.width, rect.height}, options[chosen],
            fitted(ui, options[chosen], rect.width - 34));
  const ImVec2 tip(rect.right() - 15, rect.centre().y + 2);
  for (const float side : {-4.0F, 4.0F}) {
    ImGui::GetWindowDrawList()->AddLine(tip + ImVec2(side, -4), tip, theme.text, 1.5F);
  }
  veil_if_locked(ui, rect, caption.id);

  std::optional<int> choice = option_popup(ui, rect, caption.id, it.activated, options, chosen);
  if (choice) ui.request_frame();
  if (!choice) choice = last_choice(it, count);
  return choice == chosen ? std::nullopt : choice;
}

std::optional<int> segments(Ui& ui, Flow& flow, const Caption& caption,
                            const std::vector<std::string>& options, int chosen, Look look) {
  float width = -4;
  for (const std::string& option : options)
    width += button_width(ui, {.text = option, .look = look}) + 4;
  flow.keep_together(width);
  std::optional<int> choice;
  for (int i = 0; i < std::ssize(options); ++i) {
    const Button segment{.id = caption.id + "/" + std::to_string(i),
                         .text = options[i],
                         .look = look,
                         .on = i == chosen,
                         .name = caption.name.empty() ? "" : caption.name + " " + options[i]};
    if (button(ui, flow.take(button_width(ui, segment), look == Look::tab ? 2 : 4), segment) &&
        i != chosen)
      choice = i;
  }
  return choice;
}

std::optional<int> slider(Ui& ui, const Rect& rect, const Caption& caption, int position,
                          int positions, const std::string& value) {
  if (ui.restrictions().hides(caption.id)) return std::nullopt;
  const Interaction it = ui.interact({.id = caption.id,
                                      .role = Role::slider,
                                      .label = caption.name,
                                      .rect = rect,
                                      .help = caption.help,
                                      .value = value,
                                      .position = position,
                                      .positions = positions});
  if (it.focus_visible) offer_help(ui, rect, caption, true);

  const float left = rect.x + kThumb / 2;
  const float pitch = (rect.width - kThumb) / static_cast<float>(positions - 1);
  std::optional<int> choice = last_choice(it, positions);
  if (it.held && ImGui::IsMousePosValid()) {
    choice = std::clamp(static_cast<int>(std::lround((ImGui::GetMousePos().x - left) / pitch)), 0,
                        positions - 1);
  }

  const Theme& theme = ui.theme();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 thumb(left + pitch * static_cast<float>(choice.value_or(position)), rect.centre().y);
  draw.AddRectFilled({rect.x, thumb.y - 2}, {rect.right(), thumb.y + 2}, theme.rule, 2);
  draw.AddRectFilled({rect.x, thumb.y - 2}, {thumb.x, thumb.y + 2},
                     mix(theme.rule, theme.accent, 0.5F), 2);
  draw.AddCircleFilled(thumb, it.hovered || it.held ? kThumb / 2 : kThumb / 2 - 1, theme.accent,
                       24);
  veil_if_locked(ui, rect, caption.id);
  return choice;
}

std::optional<std::string> text_field(Ui& ui, const Rect& rect, const Caption& caption,
                                      const std::string& value, bool free_text, Draft* draft) {
  if (ui.restrictions().hides(caption.id)) return std::nullopt;
  std::optional<std::string> typed;
  const bool locked = ui.restrictions().fixes(caption.id);
  if (!has_native_controls() && !locked) typed = edit_text(ui, rect, caption.id, value, draft);
  const Interaction it = ui.interact({.id = caption.id,
                                      .role = Role::field,
                                      .label = caption.name,
                                      .rect = rect,
                                      .help = caption.help,
                                      .value = value,
                                      .on = free_text,
                                      .look = draft != nullptr ? "formula" : ""});
  if (!it.focused || locked) {
    draw_box(rect, ui.theme().well, it.hovered ? ui.theme().quiet_text : ui.theme().outline, 5);
    ImGui::PushClipRect(rect.inset(2).min(), rect.inset(2).max(), true);
    draw_text(ui, rect.inset(6), value, free_text ? kBody : fitted(ui, value, rect.width - 10),
              free_text ? Align::left : Align::right);
    ImGui::PopClipRect();
  }
  for (const Action& action : it.actions) {
    if (action.kind == Action::Kind::type) typed = action.text;
    if (action.kind == Action::Kind::draft && draft != nullptr) draft->text = action.text;
  }
  return typed;
}

void progress_bar(Ui& ui, const Rect& rect, const std::string& name, std::optional<double> share,
                  const std::string& owner) {
  ui.describe({.id = "progress/" + (owner.empty() ? name : owner),
               .role = Role::progress,
               .label = name,
               .rect = rect,
               .position = share ? static_cast<int>(100 * *share) : -1});
  // With no share to show, a short bar goes round.
  const float from = share ? 0 : 0.75F * static_cast<float>(std::fmod(ImGui::GetTime(), 2) / 2);
  const float to = share ? static_cast<float>(*share) : from + 0.25F;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(rect.min(), rect.max(), ui.theme().rule, 2);
  draw.AddRectFilled({rect.x + from * rect.width, rect.y},
                     {rect.x + to * rect.width, rect.bottom()}, ui.theme().accent, 2);
}

}  // namespace posterior::ui
