#include "lab/catalog/catalog.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

std::size_t painted(Screen& screen) {
  const Value& points = screen.experiment().data["points"];
  return points.is_null() ? 0 : points.list().size();
}

}  // namespace

TEST_CASE("points are painted, moved and erased, and each drag undoes as one") {
  Screen screen(experiment(R"({"source": "points"})", R"({"kind": "knn", "k": 1})"));
  const ImVec2 middle = screen.node("Nearest neighbours").rect.centre();
  screen.click("Paint");
  screen.drag(middle, middle + ImVec2(60, 0));
  REQUIRE(painted(screen) == 2);
  const Value before = screen.experiment().data["points"];

  screen.click("Move");
  screen.drag(middle, middle + ImVec2(0, -50));
  const Value after = screen.experiment().data["points"];
  CHECK(after.list()[0].list()[1].number() > before.list()[0].list()[1].number() + 0.5);
  CHECK(after.list()[1] == before.list()[1]);

  screen.click("Erase");
  screen.click_at(middle + ImVec2(60, 0));
  CHECK(painted(screen) == 1);
  screen.click("Undo");
  CHECK(screen.experiment().data["points"] == after);
  screen.click("Undo");
  screen.click("Undo");
  CHECK(painted(screen) == 0);
  screen.click("Redo");
  CHECK(screen.experiment().data["points"] == before);
}

TEST_CASE("training goes forwards and back by single steps") {
  Screen screen(experiment(R"({"source": "moons"})",
                           R"({"kind": "hinge", "optimizer": "sgd", "batch": 1})",
                           R"("view": {"tab": "training", "pause_at": 4})"));
  const std::string at_four = screen.text();
  screen.click("Run 10 steps");
  CHECK_THAT(screen.text(), ContainsSubstring("Step 14 took the ringed point"));
  for (int i = 0; i < 10; ++i) screen.click("Step back");
  CHECK(screen.text() == at_four);
}

TEST_CASE("each room is found as it was left") {
  Screen screen(experiment(R"({"source": "xor"})", R"({"kind": "qda"})"));
  const Experiment left = screen.experiment();
  screen.click("Digits");
  CHECK_THAT(screen.text(), ContainsSubstring("83.7% correct"));
  screen.click("Boundaries");
  CHECK(screen.experiment() == left);
}

TEST_CASE("every view of every built-in source is laid out soundly") {
  const float width = GENERATE(320.0F, 1440.0F);
  for (const SourceKind& source : source_kinds()) {
    if (source.room != "boundaries" || source.name == "table") continue;
    Experiment plan =
        experiment(R"({"source": ")" + source.name + R"("})",
                   R"({"kind": "naive_bayes"}, {"kind": "softmax", "l2": 0.1}, {"kind": "knn"})");
    for (const Parameter::Choice& tab : room_kind("boundaries").parameter("tab").choices) {
      CAPTURE(width, source.name, tab.name);
      plan.view.set("tab", tab.name);
      Screen screen(plan, width);
      screen.check_layout();
    }
  }
}

}  // namespace posterior::testing
