#include "ui/ui.hpp"

#include <algorithm>
#include <cfloat>
#include <set>
#include <utility>

#include "io/bundled.hpp"
#include "ui/other_scripts.hpp"
#include "ui/outline.hpp"

namespace posterior::ui {
namespace {

ImFont* add_font(std::string_view name, bool merged) {
  const std::string_view bytes = bundled_graphics(name);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merged;
  // NOLINTNEXTLINE(*-const-cast): Dear ImGui does not write to data that it does not own
  auto* data = const_cast<char*>(bytes.data());
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(data, static_cast<int>(bytes.size()), 0,
                                                    &config);
}

ImFont* load_font(bool bold) {
  ImFont* font = add_font(bold ? "inter-semibold.ttf" : "inter-regular.ttf", false);
  if (!has_native_controls()) add_font("maths-signs.ttf", true);
  add_other_scripts(bold);
  return font;
}

/// A control answers one press in a frame, so a second waits for the next, with all that follows.
std::vector<Action>::const_iterator second_press(const std::vector<Action>& actions) {
  std::set<std::string_view> pressed;
  return std::ranges::find_if(actions, [&](const Action& action) {
    return action.kind == Action::Kind::activate && !pressed.insert(action.id).second;
  });
}

}  // namespace

Ui::Ui(Textures& textures)
    : textures_(textures), regular_(load_font(false)), bold_(load_font(true)) {}

void Ui::set_focus(std::string id, bool visible) {
  focus_ = std::move(id);
  focus_visible_ = visible;
}

void Ui::begin_frame(const Theme& theme, ImVec2 page_origin) {
  theme_ = &theme;
  const bool scrolled = std::exchange(origin_, page_origin) != page_origin;
  slide_ = 0;
  nodes_.clear();
  const auto later = second_press(queued_);
  actions_.assign(queued_.cbegin(), later);
  queued_.erase(queued_.cbegin(), later);
  unsettled_ = !actions_.empty();
  const bool refocused = std::exchange(last_focus_, focus_) != focus_;
  tooltips_.begin_frame(scrolled || refocused || !actions_.empty());
  cover_ = {};
  // A lifted finger stays where it was, but once the phone is turned something else is there.
  ImGuiIO& io = ImGui::GetIO();
  if (std::exchange(state<float>("width of the screen"), io.DisplaySize.x) != io.DisplaySize.x &&
      io.MouseSource != ImGuiMouseSource_Mouse)
    io.AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  focus_ring_.reset();
  if (!has_native_controls() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
      !ImGui::GetIO().WantTextInput) {
    set_focus("", false);
  }
}

bool Ui::end_frame(float page_height, bool presenting, float zoom) {
  if (focus_ring_)
    draw_outline(focus_ring_->inset(-2), theme_->accent, 8, 2, *ImGui::GetForegroundDrawList());
  last_heights_ = std::exchange(heights_, {});
  for (const SharedHeight& height : last_heights_)
    unsettled_ |= height.given != greatest_beside(height);
  tooltips_.end_frame();
  const std::string focus = std::ranges::count(nodes_, wanted_focus_, &Node::id) > 0
                                ? std::exchange(wanted_focus_, "")
                                : "";
  if (!focus.empty() && !has_native_controls()) set_focus(focus, focus_visible_);
  mirror_ = {std::move(nodes_), announcement_, page_height, theme_->dark, focus, presenting, zoom};
  if (cover_.height > 0) mirror_.cover = {0, cover_.y - origin_.y, cover_.width, cover_.height};
  return unsettled_;
}

std::vector<Action> Ui::actions_for(const std::string& id) const {
  std::vector<Action> own = actions_;
  std::erase_if(own, [&](const Action& action) { return action.id != id; });
  return own;
}

void Ui::describe(Node node) {
  // Within a group, an id does not change with what comes before the group.
  const auto count =
      group_.empty() ? std::ssize(nodes_) : std::ranges::count(nodes_, group_, &Node::group);
  if (node.id.empty()) node.id = "text/" + group_ + std::to_string(count);
  node.group = group_;
  node.region = region_;
  node.rect.x -= origin_.x;
  node.rect.y -= origin_.y;
  nodes_.push_back(std::move(node));
}

Interaction Ui::interact(Node node) {
  Interaction result;
  node.disabled |= restrictions_.fixes(node.id);
  ImGui::SetCursorScreenPos(node.rect.min());
  ImGui::PushID(node.id.data(), node.id.data() + node.id.size());
  const bool clicked = ImGui::InvisibleButton(
      "", {std::max(node.rect.width, 1.0F), std::max(node.rect.height, 1.0F)});
  ImGui::PopID();
  result.hovered = ImGui::IsItemHovered();

  if (!node.disabled) {
    const bool pointer_counts = !has_native_controls() || node.role == Role::figure;
    result.held = ImGui::IsItemActive() && pointer_counts;
    result.released = ImGui::IsItemDeactivated() && pointer_counts;
    result.activated = clicked && pointer_counts;
    if (ImGui::IsItemActivated() && !has_native_controls()) set_focus(node.id, false);
    result.actions = actions_for(node.id);
    result.activated |=
        std::ranges::count(result.actions, Action::Kind::activate, &Action::kind) > 0;
    if (result.activated) request_frame();
  }

  result.focused = focus_ == node.id;
  result.focus_visible = result.focused && focus_visible_;
  const bool in_sight = ImGui::IsRectVisible(node.rect.min(), node.rect.max());
  if (result.focus_visible && in_sight) focus_ring_ = node.rect;
  if (node.role != Role::figure && in_sight) tooltips_.add_control(node.rect);
  describe(std::move(node));
  return result;
}

float Ui::greatest_beside(const SharedHeight& height) const {
  float greatest = height.own;
  int abreast = 0;
  for (const SharedHeight& other : last_heights_) {
    if (other.row != height.row) continue;
    ++abreast;
    if (other.own <= height.own + height.slack) greatest = std::max(greatest, other.own);
  }
  return abreast > 1 ? greatest : height.own;
}

float Ui::shared_height(int part, float y, float own, float slack) {
  SharedHeight& height = heights_.emplace_back();
  height = {{part, std::round(y - origin_.y - slide_)}, std::round(own), slack};
  return height.given = greatest_beside(height);
}

void Ui::show_tooltip(const std::string& owner, Tooltip tooltip) {
  if (has_native_controls() && region_ >= Region::bar) return;
  tooltip.below &= region_ == Region::figures;
  tooltips_.offer(owner, std::move(tooltip));
}

}  // namespace posterior::ui
