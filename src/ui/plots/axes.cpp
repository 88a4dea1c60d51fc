#include "ui/plots/axes.hpp"

#include "lab/words.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {

// Multiples of 1, 2 or 5 times a power of ten.
std::vector<Axes::Tick> Axes::ticks_for(const Axis& axis, float most) {
  std::vector<Tick> ticks;
  if (!axis.levels.empty()) {
    for (const std::string& level : axis.levels)
      ticks.push_back({static_cast<double>(ticks.size()), level});
    return ticks;
  }
  // Few powers of ten would leave few ticks.
  for (int power = 0;
       axis.logarithmic && axis.max - axis.min < std::min(3.0F, most / 2.5F) && power < 5;
       ++power) {
    for (const double multiple : {1, 3}) {
      const double value = multiple * std::pow(10, std::floor(axis.min) + power);
      if (std::log10(value) >= axis.min && std::log10(value) <= axis.max)
        ticks.push_back({value, rounded(value)});
    }
  }
  if (!ticks.empty()) return ticks;
  const double least_step = std::max((axis.max - axis.min) / std::max(most, 2.5F),
                                     axis.whole_ticks || axis.logarithmic ? 1.0 : 0);
  const double power = std::pow(10, std::floor(std::log10(least_step)));
  double step = 10 * power;
  for (const double multiple : {5, 2, 1}) {
    if (multiple * power >= least_step) step = multiple * power;
  }

  const double first = std::ceil(axis.min / step);
  for (int i = 0; i < 50 && (first + i) * step <= axis.max + 1e-9 * step; ++i) {
    const double value = axis.logarithmic ? std::pow(10, (first + i) * step) : (first + i) * step;
    ticks.push_back({value, rounded(value, std::abs(value) < 1000         ? 9
                                           : std::abs(value) < 1e3 * step ? 4
                                                                          : 12)});
  }
  return ticks;
}

Axes::Axes(const Ui& ui, const Rect& rect, const Plot& plot, float right_margin)
    : x_(plot.x), y_(plot.y) {
  if (plot.bare) {
    const float side = std::min(rect.width, rect.height);
    area_ = centred_on(rect.centre(), side, side);
    return;
  }
  constexpr float kBottomMargin = 2 * kLine + 2;
  y_ticks_ = ticks_for(y_, (rect.height - kBottomMargin) / 34);
  // A floor keeps the plot still while its ticks change during training.
  float widest = 26;
  for (const Tick& tick : y_ticks_) widest = std::max(widest, text_width(ui, tick.text));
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
  x_ticks_ = ticks_for(x_, area_.width / 56);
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
  for (const Tick& tick : y_ticks_) {
    const float y = std::round(to_screen({x_.min, tick.value}).y);
    draw.AddLine({area_.x - 3, y}, {grid ? area_.right() : area_.x, y},
                 grid ? theme.rule : theme.outline);
    draw_text(ui, {area_.x - 6, y - kLine / 2, 0, kLine}, tick.text, kQuiet, Align::right);
  }
  for (const Tick& tick : x_ticks_) {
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
