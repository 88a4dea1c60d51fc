#include <fmt/format.h>

#include "io/bundled.hpp"
#include "lab/lessons/prose.hpp"
#include "lab/lessons/settings.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

void solve_on_screen(Screen& screen) {
  const Course& course = screen.app.course();
  const Task& task = course.step().task.value();
  if (task.kind == Task::Kind::text) {
    screen.type_into("Your answer", "Because.");
    screen.click("Show the explanation");
  } else if (task.kind == Task::Kind::goal) {
    screen.app.workspace().set_experiment(with_settings(course.given(), task.solution));
    screen.click("Check");
  } else {
    const double expected =
        mark(course.step(), course.given(), {}, assets()).finish().expected.value();
    if (task.kind == Task::Kind::number)
      screen.type_into("Your answer", fmt::format("{:.4g}", expected));
    if (task.kind == Task::Kind::predict)
      screen.click(task.choices[static_cast<std::size_t>(expected)].text);
  }
}

}  // namespace

TEST_CASE("every lesson is played through on the desktop's screen") {
  Screen screen(opening_experiment("probability"), 1440, 1400);
  screen.click("Lessons");
  int number = 0;
  for (const std::string& id : built_in_lessons()) {
    screen.click(fmt::format("{}. ", ++number));
    const Course& course = screen.app.course();
    REQUIRE(course.lesson()->id == id);
    for (const LessonStep& step : course.lesson()->steps) {
      CAPTURE(id, step.id);
      CHECK_THAT(screen.text(), !ContainsSubstring("= undefined") && !ContainsSubstring("= …"));
      solve_on_screen(screen);
      CHECK_THAT(
          screen.text(),
          ContainsSubstring(
              typeset(step.task->explanation, course.marking().value().measured.values).plain()));
      screen.check_layout();
      screen.click(&step == &course.lesson()->steps.back() ? "All lessons" : "Next step");
    }
    CHECK(course.score().first == course.score().second);
  }
}

TEST_CASE("a graded lesson shows no mark, hint or explanation") {
  std::string text(bundled_lessons("probability.json"));
  text.insert(1, R"("graded": true,)");
  Screen screen(opening_experiment("probability"), 390, 1400);
  screen.app.open_file("lesson.json", text);
  screen.settle();
  screen.type_into("Your answer", "1/4");
  CHECK_THAT(screen.text(), ContainsSubstring("recorded") && !ContainsSubstring("Right.") &&
                                !ContainsSubstring("Hint") && !ContainsSubstring("is light"));
  screen.check_layout();
}

TEST_CASE("locked and hidden controls stay so, and the exercise can be reset") {
  Screen teacher(opening_experiment("likelihood"), 1440, 1400);
  teacher.type_into("Tails t, typed", "3");
  teacher.click("Share");
  teacher.click("Hide the other rooms");
  teacher.check_layout();
  teacher.app.page().sharing.restrictions.locked.insert("view/heads");
  teacher.app.page().sharing.restrictions.hidden.insert("view/bias");

  Screen student(opening_experiment("probability"));
  student.app.open_file("exercise.json", write_exercise(teacher.app.exercise(), assets()));
  student.settle();
  CHECK_THAT(student.text(), !ContainsSubstring("True chance") && !ContainsSubstring("Digits"));
  student.type_into("Heads h, typed", "9");
  student.click("Clear");
  CHECK(student.experiment() == teacher.experiment());
  student.type_into("Tails t, typed", "8");
  CHECK(student.experiment().view["tails"] == 8);
  student.click("Reset the exercise");
  CHECK(student.experiment() == teacher.experiment());
}

TEST_CASE("a presentation shows one figure, and a clicker steps the training") {
  Screen screen(experiment(R"({"source": "moons"})", R"({"kind": "logistic", "optimizer": "gd"})",
                           R"("view": {"pause_at": 0})"),
                650, 1400);
  screen.click("Share");
  screen.click("Present");
  CHECK(std::ranges::count(screen.app.ui().mirror().nodes, ui::Role::figure, &ui::Node::role) == 1);
  for (const ImGuiKey key :
       {ImGuiKey_PageDown, ImGuiKey_PageDown, ImGuiKey_PageDown, ImGuiKey_PageUp})
    screen.press(key);
  CHECK(screen.experiment().view["pause_at"] == 2);
  screen.press(ImGuiKey_Escape);
  CHECK_THAT(screen.text(), ContainsSubstring("Lessons"));
}

}  // namespace posterior::testing
