#include <fmt/format.h>

#include "documents/lessons/settings.hpp"
#include "engine/stage.hpp"
#include "io/files.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

void solve_on_screen(Screen& screen) {
  const Course& course = screen.app.course();
  const LessonStep& step = course.lesson()->steps[course.here()];
  const Experiment given = course.given(course.here());
  const Task& task = step.task.value();
  if (task.kind == Task::Kind::text) {
    screen.type_into("Your answer", "Because.");
    return;
  }
  if (task.kind == Task::Kind::goal) {
    screen.app.edit(with_settings(given, task.solution));
    screen.click("Check");
    return;
  }
  const Marking solved = mark(step, given, {}, assets()).finish();
  if (task.kind == Task::Kind::number) {
    screen.type_into("Your answer", fmt::format("{:.5g}", solved.expected.value()));
    return;
  }
  for (std::size_t i = 0; i < task.choices.size(); ++i) {
    if (holds(task.choices[i].when, solved.measured.values))
      screen.click(fmt::format("Choice {}", i + 1));
  }
  screen.click(task.kind == Task::Kind::predict ? "Find out" : "Check");
}

void open_flips(Screen& screen, const std::string& keys = "") {
  std::string text = read_file(POSTERIOR_SOURCE_DIR "/tests/fixtures/version-2/lesson.md");
  text.insert(text.find(R"("id": "flips")"), keys);
  screen.app.open_file("flips.md", text);
  screen.settle();
}

}  // namespace

// The browser's tests go through all of them.
TEST_CASE("chapters are read and solved on the desktop's screen", "[chapters]") {
  Screen screen(opening_experiment("probability"), GENERATE(1440, 420), 900);
  screen.click("New here?");
  const Course& course = screen.app.course();
  for (const char* id : {"probability", "expectation", "likelihood"}) {
    REQUIRE(course.lesson()->id == id);
    for (const LessonStep& step : course.lesson()->steps) {
      CAPTURE(id, step.id);
      screen.read_on(step.id);
      CHECK(screen.experiment() == step.experiment);
      if (step.task) solve_on_screen(screen);
      screen.check_layout();
    }
    CHECK_THAT(screen.text(), !ContainsSubstring("undefined") && !ContainsSubstring("\\"));
    CHECK(course.score().first == course.score().second);
    screen.click("Next chapter");
  }
}

TEST_CASE("the stage conceals a task's number until an answer, and in a graded lesson after it",
          "[concealing]") {
  const bool graded = GENERATE(false, true);
  Screen screen(opening_experiment("probability"), 1440, 900);
  open_flips(screen, graded ? R"("graded": true, )" : "");
  CHECK_THAT(screen.text(), ContainsSubstring("h / (h + t) = ?") && !ContainsSubstring("0.7"));
  screen.type_into("Your answer", "0.5");
  CHECK((screen.text().find("0.7") == std::string::npos) == graded);
}

TEST_CASE("the stage follows the reader, and keeps what was done on it") {
  Screen screen(opening_experiment("probability"), 1440, 500);
  open_flips(screen);
  screen.type_into("Heads h, typed", "9");
  CHECK_THAT(screen.text(), ContainsSubstring("came up heads 9 times"));
  screen.press(ImGuiKey_PageDown);
  CHECK(screen.app.course().here() > 0);
  CHECK(screen.experiment().view["heads"] == 7);
  screen.press(ImGuiKey_PageUp);
  CHECK(screen.experiment().view["heads"] == 9);
  screen.click("Reset the figure");
  CHECK(screen.experiment().view["heads"] == 7);
}

TEST_CASE("reading leaves the rooms alone, and Open in the lab has a way back and an Undo") {
  Screen screen(opening_experiment("likelihood"), 1440, 1000);
  screen.type_into("Tails t, typed", "8");
  const std::vector<Experiment> work = screen.app.rooms();
  open_flips(screen);
  screen.read_on("one");
  screen.type_into("Heads h, typed", "9");
  CHECK(screen.app.rooms() == work);

  screen.click("Open in the lab");
  CHECK((screen.experiment().view["heads"] == 9 && !is_staged(screen.experiment().view)));
  screen.check_layout();
  screen.click("Undo");
  CHECK(screen.app.rooms() == work);
  screen.click("Back to the lesson");
  CHECK((screen.app.course().here() == 1 && screen.experiment().view["heads"] == 9));
}

TEST_CASE("a wrong answer is told what went wrong") {
  Screen screen(opening_experiment("probability"), 1440, 1400);
  open_flips(screen);
  for (const auto& [typed, told] : {std::pair("7/3", "Those are the odds, 7 to 3."),
                                    {"70", "% sign"},
                                    {"0.68", "That is close"},
                                    {"0.2", "too low"},
                                    {"lots", "Type a number"},
                                    {"0.7", "It is 0.7."}}) {
    screen.type_into("Your answer", typed);
    CHECK_THAT(screen.text(), ContainsSubstring(told));
  }
  screen.read_on("one");
  screen.click("Check");
  CHECK_THAT(screen.text(), ContainsSubstring("Pick an answer first."));
  screen.click("Choice 1");
  screen.click("Check");
  CHECK_THAT(screen.text(), ContainsSubstring("Count again."));
}

TEST_CASE("a graded lesson shows no mark, hint or explanation") {
  Screen screen(opening_experiment("probability"), 390, 1400);
  open_flips(screen, R"("graded": true, )");
  screen.type_into("Your answer", "7/3");
  CHECK_THAT(screen.text(), ContainsSubstring("recorded") && !ContainsSubstring("odds") &&
                                !ContainsSubstring("Hint"));
  screen.type_into("Your answer", "0.7");
  CHECK_THAT(screen.text(), !ContainsSubstring("Right.") && !ContainsSubstring("It is 0.7"));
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
  screen.click_in_header("Share");
  screen.click("Present");
  CHECK(std::ranges::count(screen.app.ui().mirror().nodes, ui::Role::figure, &ui::Node::role) == 1);
  for (const ImGuiKey key :
       {ImGuiKey_PageDown, ImGuiKey_PageDown, ImGuiKey_PageDown, ImGuiKey_PageUp})
    screen.press(key);
  CHECK(screen.experiment().view["pause_at"] == 2);
  screen.press(ImGuiKey_Escape);
  CHECK(screen.app.ui().focus() == "menu");
}

}  // namespace posterior::testing
