#include "ui/plots/views.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kBetween = 8;

}  // namespace

float working_height(const Ui& ui, const Working& working, float width) {
  float height = 0;
  for (const Working::Step& step : working.steps) {
    height += wrapped_height(ui, step.name, width, kQuiet) + wrapped_height(ui, step.text, width) +
              kBetween;
  }
  return height;
}

void working_view(Ui& ui, const Rect& rect, const Working& working) {
  Column column{rect.x, rect.y + 2, rect.width};
  for (const Working::Step& step : working.steps) {
    paragraph(ui, column, step.name, kQuiet);
    paragraph(ui, column, step.text);
    column.skip(kBetween);
  }
}

}  // namespace posterior::ui
