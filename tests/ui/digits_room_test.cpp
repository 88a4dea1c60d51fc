#include <set>

#include "engine/kinds.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

Experiment small_digits() {
  return experiment(
      mnist(300, 200),
      R"({"kind": "bernoulli_nb"}, {"kind": "softmax", "optimizer": "sgd", "epochs": 2})");
}

/// WCAG's contrast ratio.
double contrast(ImU32 a, ImU32 b) {
  const auto luminance = [](ImU32 colour) {
    const auto linear = [](double c) {
      return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    const ImVec4 rgb = ImGui::ColorConvertU32ToFloat4(colour);
    return 0.2126 * linear(rgb.x) + 0.7152 * linear(rgb.y) + 0.0722 * linear(rgb.z) + 0.05;
  };
  return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

}  // namespace

TEST_CASE("text has a contrast of 4.5 to 1 in both themes, and an outline 3 to 1") {
  const ui::Theme& theme = ui::theme_for(GENERATE(false, true));
  for (const ImU32 ink : {theme.text, theme.quiet_text, theme.accent, theme.error_text}) {
    for (const ImU32 paper : {theme.page, theme.panel, theme.well, theme.warning})
      CHECK(contrast(ink, paper) >= 4.5);
  }
  for (const ImU32 paper : {theme.page, theme.panel, theme.well, theme.warning})
    CHECK(contrast(theme.outline, paper) >= 3);
  CHECK(contrast(theme.on_accent, theme.accent) >= 4.5);
}

TEST_CASE(
    "at every width, the Digits room's controls are on the page, named, and clear of each other") {
  const float width = GENERATE(320.0F, 390.0F, 800.0F, 1440.0F);
  Experiment plan = small_digits();
  for (const Parameter::Choice& tab : room_kind("digits").parameter("tab").choices) {
    plan.view.set("tab", tab.name);
    Screen screen(plan, width);
    CAPTURE(width, tab.name);
    screen.check_layout();
  }
}

TEST_CASE("a slider follows the pointer and the keys, and takes a typed value") {
  Screen screen(small_digits());
  const auto alpha = [&] { return screen.experiment().models[0]["alpha"].number(); };
  const ui::Rect track = screen.node("Smoothing α").rect;
  screen.drag(track.centre(), {track.right() + 50, 0});
  CHECK(alpha() == 1000);
  screen.press(ImGuiKey_LeftArrow);
  CHECK(alpha() == 700);

  screen.type_into("Smoothing α, typed", "0,25");
  CHECK(alpha() == 0.25);
  screen.type_into("Smoothing α, typed", "%s##-1");
  CHECK(alpha() == 0.25);
  CHECK_THAT(screen.text(),
             ContainsSubstring(R"(Smoothing is "%s##-1", but must be a number from 0)"));
}

TEST_CASE("training can be reset, stepped and played") {
  Screen screen(small_digits());
  screen.click("Reset");
  CHECK_THAT(screen.text(), ContainsSubstring("Epoch 0 of 2"));
  screen.click("Step");
  CHECK_THAT(screen.text(), ContainsSubstring("Epoch 1 of 2"));
  screen.click("Play");
  CHECK_THAT(screen.text(), ContainsSubstring("Epoch 2 of 2"));
  CHECK(screen.node("Step").disabled);
}

TEST_CASE("two digits bring logistic regression, and one digit cannot be had") {
  Screen screen(small_digits());
  screen.click("Only 4 and 9");
  CHECK(screen.experiment().models[1].kind == "logistic");
  screen.click("Digit 4");
  CHECK(screen.experiment().data["classes"].integers() == std::vector{4, 9});
  screen.click("Digit 1");
  CHECK(screen.experiment().data["classes"].integers() == std::vector{1, 4, 9});
  CHECK(screen.experiment().models[1].kind == "softmax");
}

TEST_CASE("Tab reaches every control, and arrow keys read a figure out") {
  Screen screen(small_digits());
  std::set<std::string> reached;
  const auto stops = std::ranges::count_if(screen.app.ui().mirror().nodes, &ui::Node::takes_focus);
  for (int i = 0; i < stops; ++i) {
    screen.press(ImGuiKey_Tab);
    reached.insert(screen.app.ui().focus());
    if (screen.app.ui().focus() != "figure/parameters/0") continue;
    screen.press(ImGuiKey_RightArrow);
    CHECK_THAT(screen.app.ui().mirror().announcement,
               ContainsSubstring("0: row 14, column 15; chance of ink"));
  }
  CHECK(std::ssize(reached) == stops);
  CHECK(reached.contains("figure/parameters/0"));
}

}  // namespace posterior::testing
