// Phones and high zoom: what is in sight, and what the menu and the lists lead to.
#include "engine/kinds.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

/// The first thing on screen that shows a result.
ui::Node first_figure(Screen& screen) {
  const auto& nodes = screen.app.ui().mirror().nodes;
  const auto found = std::ranges::find_if(nodes, [](const ui::Node& node) {
    return node.role == ui::Role::figure || node.role == ui::Role::table;
  });
  REQUIRE(found != nodes.end());
  return *found;
}

Experiment two_maps(const std::string& view = "") {
  return experiment(R"({"source": "moons", "train": 40, "test": 40})",
                    R"({"kind": "lda"}, {"kind": "knn"})", view);
}

}  // namespace

TEST_CASE("on a phone the first figure is whole on the first screen, and targets are 24 px") {
  Experiment plan = two_maps();
  if (const std::string room = GENERATE("boundaries", "likelihood", "probability");
      room != "boundaries")
    plan = opening_experiment(room);
  Screen screen(plan, 360, 640);
  CHECK(first_figure(screen).rect.bottom() <= 640);
  for (const char* press : {"Menu", "Data and model settings"}) {
    screen.click(press);
    screen.check_layout();
    for (const ui::Node& node : screen.app.ui().mirror().nodes) {
      CAPTURE(node.id);
      if (node.takes_focus()) CHECK(std::min(node.rect.width, node.rect.height) >= 24);
    }
  }
}

TEST_CASE("the menu leads to the rooms and the panels, and gets the focus back") {
  Screen screen(two_maps(), 320, 640);
  screen.click_in_header("Probability");
  CHECK(screen.experiment().view.kind == "probability");
  CHECK(screen.app.ui().focus() == "menu");
  screen.choose("Tab", "Density");
  CHECK(screen.experiment().view["tab"] == "density");
  screen.click_in_header("Share");
  CHECK(screen.app.page().sharing.open);
  screen.click("Close");
  CHECK_FALSE(screen.app.page().sharing.open);
  screen.click_in_header("Course");
  screen.click("Go to the lab");
  CHECK(screen.app.ui().focus() == "menu");
}

TEST_CASE("a small screen keeps an exercise's locks on rooms and tabs") {
  Screen screen(two_maps(), 390, 664);
  screen.app.open_exercise(
      {opening_experiment("likelihood"), "", {{"room/digits"}, {"likelihood:view/tab"}}});
  screen.settle();
  CHECK(screen.node("Tab").disabled);
  screen.click("Menu");
  CHECK_THAT(screen.text(), ContainsSubstring("Boundaries") && !ContainsSubstring("Digits"));
}

TEST_CASE("each setting is in sight together with the figure that it changes") {
  const auto [width, height] = GENERATE(std::pair{640.0F, 360.0F}, std::pair{320.0F, 568.0F});
  Screen screen(two_maps(), width, height);
  screen.click("Data and model settings");
  CHECK(first_figure(screen).id == "figure/map/0");
  screen.app.ui().queue({"model/1"});
  screen.settle();
  for (int stop = 0; stop < 40 && screen.app.ui().focus() != "model/k"; ++stop)
    screen.press(ImGuiKey_Tab);
  screen.press(ImGuiKey_RightArrow);

  const ui::Node map = first_figure(screen);
  const ui::Rect slider = screen.node("model/k").rect;
  CHECK(map.id == "figure/map/1");
  CHECK(map.rect.y > 160);
  CHECK(std::max(map.rect.bottom(), slider.bottom()) - std::min(map.rect.y, slider.y) < height);
  CHECK((slider.right() < map.rect.x || slider.y > map.rect.bottom()));
}

TEST_CASE("a stage too small for its figures shows one at a time") {
  const Experiment plan = two_maps(R"("view": {"show": ["map", "map:1"]})");
  Screen screen(plan, 390, 310);
  screen.check_layout();
  screen.choose("Figure on show", screen.node("Figure on show").options[1]);
  CHECK(first_figure(screen).id == "figure/map/1");
  CHECK(first_figure(screen).rect.height > 150);
}

}  // namespace posterior::testing
