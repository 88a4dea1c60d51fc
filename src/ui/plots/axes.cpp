#include "ui/plots/axes.hpp"

#include "ui/widgets/text.hpp"

namespace posterior::ui {

Axes::Axes(const Ui& ui, const Rect& rect, const Plot& plot, float right_margin)
    : x_(plot.x), y_(plot.y) {
  if (plot.bare) {
    const float side = std::min(rect.width, rect.height);
    area_ = centred_on(rect.centre(), side, side);
    return;
  }
  constexpr float kBottomMargin = 2 * kLine + 2;
  y_ticks_ = ticks_along(y_, std::max((rect.height - kBottomMargin) / 34, 2.5F));
  // A floor keeps the plot still while its ticks change during training.
  float widest = 26;
  for (const AxisTick& tick : y_ticks_) widest = std::max(widest, text_width(ui, tick.text));
  left_margin_ = kLine + widest + 10;
  area_ = {rect.x + left_margin_, rect.y + 4,
           std::max(40.0F, rect.width - left_margin_ - right_margin),
           std::max(40.0F, rect.height - kBottomMargin - 4)};

  if (plot.true_to_scale) {
    const auto aspect = static_cast<float>((x_.max - x_.min) / (y_.max - y_.min));
    const float width = std::round(std::min(area_.width, area_.height * aspect));
    area_ = {area_.x + std::round((area_.width - width) / 2), area_.y, width,
             std::round(width / aspect)};
  }
  x_ticks_ = ticks_along(x_, std::max(area_.width / 56, 2.5F));
}

ImVec2 Axes::to_screen(Point point) const {
  // Far off the plot is as good as further.
  const auto share = [](const Axis& axis, double value) {
    const double along =
        ((axis.logarithmic ? std::log10(value) : value) - axis.min) / (axis.max - axis.min);
    return static_cast<float>(std::clamp(along, -50.0, 50.0));
  };
  return {area_.x + area_.width * share(x_, point.x),
          area_.bottom() - area_.height * share(y_, point.y)};
}

Point Axes::to_data(ImVec2 point) const {
  const auto value = [](const Axis& axis, double share) {
    const double along = std::lerp(axis.min, axis.max, share);
    return axis.logarithmic ? std::pow(10, along) : along;
  };
  return {value(x_, (point.x - area_.x) / area_.width),
          value(y_, (area_.bottom() - point.y) / area_.height)};
}

void Axes::draw(const Ui& ui, bool grid) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const Theme& theme = ui.theme();
  for (const AxisTick& tick : y_ticks_) {
    const float y = std::round(to_screen({x_.min, tick.value}).y);
    draw.AddLine({area_.x - 3, y}, {grid ? area_.right() : area_.x, y},
                 grid ? theme.rule : theme.outline);
    draw_text(ui, {area_.x - 6, y - kLine / 2, 0, kLine}, tick.text, kQuiet, Align::right);
  }
  for (const AxisTick& tick : x_ticks_) {
    const float x = std::round(to_screen({tick.value, y_.min}).x);
    draw.AddLine({x, area_.bottom()}, {x, area_.bottom() + 3}, theme.outline);
    draw_text(ui, {x, area_.bottom() + 3, 0, kLine}, tick.text, kQuiet, Align::centre);
  }
  if (grid) draw.AddLine({area_.x, area_.bottom()}, area_.max(), theme.outline);

  draw_text(ui, {area_.x, area_.bottom() + kLine + 2, area_.width, kLine}, x_.label,
            fitted(ui, x_.label, area_.width + kLine, kQuiet), Align::centre);
  draw_text_upright(ui, {area_.x - left_margin_ + 8, area_.centre().y}, y_.label,
                    fitted(ui, y_.label, area_.height + kLine, kQuiet));
}

}  // namespace posterior::ui
