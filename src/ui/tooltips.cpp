#include "ui/tooltips.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace posterior::ui {
namespace {

constexpr float kTooltipGap = 14;

Rect hull_of(const Rect& a, const Rect& b) {
  const float x = std::min(a.x, b.x);
  const float y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

float shared_area(const Rect& a, const Rect& b) {
  return std::max(0.0F, std::min(a.right(), b.right()) - std::max(a.x, b.x)) *
         std::max(0.0F, std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y));
}

/// The anchor with the control that follows it on its line, such as a label's field.
Rect with_neighbour(const Rect& anchor, const std::vector<Rect>& controls) {
  const ImVec2 beside(anchor.right() + 2, anchor.centre().y);
  const auto next =
      std::ranges::find_if(controls, [&](const Rect& control) { return control.contains(beside); });
  return next == controls.end() ? anchor : hull_of(anchor, *next);
}

}  // namespace

void Tooltips::begin_frame(bool disturbed) {
  offered_ = {};
  controls_.clear();
  // Whoever presses has read enough. A finger has no other way to ask, so its tap shows the help.
  if (shown_.tooltip && shown_.tooltip->explains && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
      (ImGui::GetIO().MouseSource == ImGuiMouseSource_Mouse ||
       !shown_.tooltip->anchor.contains(ImGui::GetMousePos())))
    dismiss();
  if (disturbed) shown_.tooltip.reset();
}

void Tooltips::offer(const std::string& owner, Tooltip tooltip) {
  offered_ = {owner, std::move(tooltip)};
}

void Tooltips::dismiss() {
  if (shown_.tooltip) dismissed_ = shown_.owner;
  shown_ = {};
}

bool Tooltips::holds_pointer() const {
  if (!shown_.tooltip || !shown_.tooltip->explains) return false;
  const ImVec2 pointer = ImGui::GetMousePos();
  if (offered_.tooltip && offered_.tooltip->explains && offered_.tooltip->anchor.contains(pointer))
    return false;
  if (!box_.contains(pointer)) return hull_of(shown_.tooltip->anchor, box_).contains(pointer);
  return std::ranges::none_of(controls_, [&](const Rect& rect) { return rect.contains(pointer); });
}

void Tooltips::end_frame() {
  // Nothing offers help during a press, which is no reason to show it again afterwards.
  if (offered_.owner != dismissed_ && !ImGui::IsAnyMouseDown()) dismissed_.clear();
  if (!holds_pointer()) shown_ = offered_.owner == dismissed_ ? Owned() : offered_;
}

Rect Tooltips::place(float width, float height) {
  const Tooltip& tooltip = *shown_.tooltip;
  const Rect screen =
      Rect{0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}.inset(6);
  const Rect anchor = tooltip.explains ? with_neighbour(tooltip.anchor, controls_) : tooltip.anchor;
  const float gap = tooltip.explains ? 8 : kTooltipGap;
  const float x = tooltip.explains ? anchor.x : anchor.centre().x - width / 2;
  const Rect right{anchor.right() + kTooltipGap, anchor.y, width, height};
  const Rect left{anchor.x - kTooltipGap - width, anchor.y, width, height};
  const Rect above{x, anchor.y - gap - height, width, height};
  const Rect under{x, anchor.bottom() + gap, width, height};
  std::array places =
      tooltip.below ? std::array{under, above, right, left} : std::array{right, left, above, under};
  for (Rect& each : places) each = each.kept_in(screen);

  // The first place that covers least: above all of its anchor, and then of the controls.
  const auto harm = [&](const Rect& box) {
    float covered = 0;
    for (const Rect& control : controls_) covered += shared_area(box, control);
    return std::pair(shared_area(box, anchor.inset(-6)), tooltip.explains ? covered : 0);
  };
  return box_ = std::ranges::min(places, {}, harm);
}

}  // namespace posterior::ui
