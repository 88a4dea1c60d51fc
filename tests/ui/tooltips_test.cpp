#include "engine/kinds.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::testing {
namespace {

/// The title of the tooltip once the pointer has moved there, in steps of a few pixels.
std::string tooltip_after_move(Screen& screen, ImVec2 to) {
  constexpr int kSteps = 8;
  ImGuiIO& io = ImGui::GetIO();
  const ImVec2 from = ImGui::IsMousePosValid() ? io.MousePos : to;
  for (int step = 1; step <= kSteps; ++step) {
    const ImVec2 at = from + (to - from) * (static_cast<float>(step) / kSteps);
    io.AddMousePosEvent(at.x, at.y);
    screen.hurry();
  }
  const auto& tooltip = screen.app.ui().tooltip();
  return tooltip ? tooltip->reading.title : "";
}

}  // namespace

TEST_CASE("a tooltip stays under the pointer, until Escape or the pointer leaves it") {
  Screen screen(opening_experiment("likelihood"));
  const ui::Rect field = screen.node("Heads h, typed").rect;
  const ImVec2 label(field.x - 100, field.centre().y);
  const ImVec2 on_tooltip(field.right() + 120, field.y + 20);
  CHECK(tooltip_after_move(screen, label) == "Heads h");
  CHECK(tooltip_after_move(screen, on_tooltip) == "Heads h");
  CHECK(tooltip_after_move(screen, on_tooltip + ImVec2(0, 200)) != "Heads h");

  CHECK(tooltip_after_move(screen, label) == "Heads h");
  screen.press(ImGuiKey_Escape);
  CHECK(tooltip_after_move(screen, label + ImVec2(4, 0)).empty());
  tooltip_after_move(screen, on_tooltip);
  CHECK(tooltip_after_move(screen, label) == "Heads h");
}

TEST_CASE("a tooltip gives way to the next control, and to a press") {
  Screen screen(
      experiment(R"({"source": "moons", "train": 40, "test": 40})", R"({"kind": "lda"})"));
  const ui::Rect contours = screen.node("Contours").rect;
  CHECK(tooltip_after_move(screen, contours.centre()) == "Contours");
  CHECK(tooltip_after_move(screen, screen.node("True boundary").rect.centre()) == "True boundary");
  screen.click("True boundary");
  CHECK(screen.experiment().view["truth"] == false);
  CHECK_FALSE(screen.app.ui().tooltip());
}

TEST_CASE("a line with joined letters is not broken when its box was made to fit it") {
  Screen screen(opening_experiment("likelihood"));
  const ui::Ui& ui = screen.app.ui();
  const std::string line = "Says \u0642\u0637\u0629, p = 0.990";
  CHECK(ui::wrapped_height(ui, line, ui::text_width(ui, line), {}) ==
        ui::wrapped_height(ui, "One line", 500, {}));
}

}  // namespace posterior::testing
