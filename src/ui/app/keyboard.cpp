#include "ui/app/keyboard.hpp"

namespace posterior::ui {
namespace {

int pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key) ? 1 : 0; }

/// `covered` is how much of the top of the screen would hide it.
void scroll_into_view(const Rect& rect, float covered) {
  const float lowest = rect.bottom() + kGap - ImGui::GetWindowHeight();
  ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), lowest), rect.y - kGap - covered));
}

void move_focus(Ui& ui, int direction) {
  std::vector<const Node*> stops;
  for (const Node& node : ui.mirror().nodes) {
    if (node.takes_focus()) stops.push_back(&node);
  }
  const auto count = std::ssize(stops);
  if (count == 0) return;
  auto at = std::ranges::find(stops, ui.focus(), &Node::id) - stops.begin();
  if (at == count && direction > 0) at = -1;
  const Node& next = *stops[(at + direction + count) % count];
  ui.set_focus(next.id, true);
  // An article scrolls by itself.
  if (next.region < Region::bar)
    scroll_into_view(next.rect, next.region == Region::controls ? ui.mirror().cover.height : 0);
}

std::optional<Action> action_for(const Node& node) {
  const int dx = pressed(ImGuiKey_RightArrow) - pressed(ImGuiKey_LeftArrow);
  const int dy = pressed(ImGuiKey_DownArrow) - pressed(ImGuiKey_UpArrow);
  if (node.role == Role::field) return std::nullopt;
  if (node.role == Role::slider || node.role == Role::select) {
    const int ends = node.positions * (pressed(ImGuiKey_End) - pressed(ImGuiKey_Home));
    const int change = dx + (node.role == Role::slider ? -dy : dy) + ends;
    if (change != 0) {
      return Action{node.id, Action::Kind::choose,
                    std::clamp(node.position + change, 0, node.positions - 1)};
    }
  }
  if (dx != 0 || dy != 0)
    return Action{.id = node.id, .kind = Action::Kind::move, .dx = dx, .dy = dy};
  if (pressed(ImGuiKey_Enter) + pressed(ImGuiKey_Space) > 0) return Action{node.id};
  return std::nullopt;
}

}  // namespace

void handle_keyboard(Ui& ui, bool presenting) {
  if (presenting && pressed(ImGuiKey_Escape) > 0) ui.queue({"present/exit"});
  if (pressed(ImGuiKey_Escape) > 0) ui.dismiss_tooltip();
  const ImGuiIO& io = ImGui::GetIO();
  if (io.KeyCtrl && !io.WantTextInput && pressed(ImGuiKey_Z) + pressed(ImGuiKey_Y) > 0) {
    ui.queue({io.KeyShift || pressed(ImGuiKey_Y) > 0 ? "redo" : "undo"});
  }
  if (pressed(ImGuiKey_Tab) > 0) move_focus(ui, ImGui::GetIO().KeyShift ? -1 : 1);
  if (const int pages = pressed(ImGuiKey_PageDown) - pressed(ImGuiKey_PageUp);
      pages != 0 && presenting) {
    ui.queue({pages > 0 ? "present/next" : "present/back"});
  } else if (pages != 0 &&
             std::ranges::count(ui.mirror().nodes, Region::article, &Node::region) == 0) {
    ImGui::SetScrollY(ImGui::GetScrollY() +
                      static_cast<float>(pages) * 0.9F * ImGui::GetWindowHeight());
  }

  const auto focused = std::ranges::find(ui.mirror().nodes, ui.focus(), &Node::id);
  if (focused == ui.mirror().nodes.end()) return;
  if (std::optional<Action> action = action_for(*focused)) {
    ui.set_focus(focused->id, true);
    ui.queue(std::move(*action));
  }
}

}  // namespace posterior::ui
