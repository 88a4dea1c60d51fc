#include "documents/lessons/settings.hpp"
#include "homework.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

constexpr const char* kGradedAndPersonal = R"("graded": true, "personal": true,)";

void open_homework(Screen& screen, const std::string& keys) {
  screen.app.open_file("homework.json", homework(keys));
  screen.settle();
}

void choose_neighbours(Screen& screen, int k) {
  screen.app.edit(with_settings(screen.experiment(), {{"models/0/k", k}}));
  screen.settle();
}

/// Ends on the last step.
void answer_as_s1(Screen& screen) {
  open_homework(screen, kGradedAndPersonal);
  screen.type_into("Your student id", "s1");
  screen.type_into("Your answer", std::to_string(screen.experiment().seed));
  screen.read_on("why");
  REQUIRE(screen.app.course().score().first == 1);
}

}  // namespace

TEST_CASE("a graded goal shows what is recorded, and says when the screen differs") {
  Screen screen(opening_experiment("probability"), 1440, 1400);
  open_homework(screen, R"("graded": true,)");
  screen.read_on("fit");
  screen.click("Submit");
  CHECK_THAT(screen.text(), ContainsSubstring("Recorded: Neighbours k = 5") &&
                                ContainsSubstring("Your answer is recorded."));
  choose_neighbours(screen, 1);
  CHECK_THAT(screen.text(), ContainsSubstring("Recorded: Neighbours k = 5") &&
                                ContainsSubstring("on screen are not recorded") &&
                                !ContainsSubstring("Your answer is recorded."));
  screen.check_layout();
  screen.click("Go back to what is recorded");
  CHECK(screen.experiment().models[0]["k"] == 5);
  choose_neighbours(screen, 1);
  screen.click("Submit");
  CHECK_THAT(screen.text(), ContainsSubstring("Recorded: Neighbours k = 1"));
}

TEST_CASE("a graded choice is recorded as it is picked, and no step leads to a hidden number") {
  Screen screen(opening_experiment("probability"), 1440, 1400);
  screen.app.open_file("quiz.json", R"({
    "format": "posterior-lesson", "version": 2, "id": "quiz", "title": "Quiz", "graded": true, "steps": [
      {"id": "pick", "title": "Pick",
       "experiment": {"data": {"source": "iris"}, "models": [{"kind": "lda"}],
                      "view": {"room": "boundaries", "show": ["map"]}},
       "task": {"kind": "choice", "question": "?", "multiple": true,
                "choices": [{"text": "A"}, {"text": "B"}]}},
      {"id": "share", "title": "Share", "values": {"right": {"report": "models/0/train/accuracy"}},
       "task": {"kind": "number", "question": "?", "within": 0.002, "conceal": ["right"]}}]})");
  screen.settle();
  const Course& course = screen.app.course();
  screen.click("Choice 2");
  REQUIRE(course.answer(0) != nullptr);
  CHECK(course.answer(0)->text == "1");
  screen.click("Choice 2");
  CHECK(course.answer(0) == nullptr);
  CHECK_THAT(screen.text(), ContainsSubstring("% correct") && ContainsSubstring("Table") &&
                                !ContainsSubstring("Open in the lab") &&
                                !ContainsSubstring("Embed"));
  screen.read_on("share");
  CHECK_THAT(screen.text(), ContainsSubstring("may be off by 0.002."));
}

TEST_CASE("a goal's verdict does not outlive the settings that it was about") {
  Screen screen(opening_experiment("probability"), 1440, 1400);
  open_homework(screen, "");
  screen.read_on("fit");
  screen.click("Check");
  CHECK_THAT(screen.text(), ContainsSubstring("do not meet the goal"));
  choose_neighbours(screen, 1);
  CHECK_THAT(screen.text(),
             ContainsSubstring("meets the goal") && !ContainsSubstring("do not meet the goal"));
  screen.click("Check");
  CHECK_THAT(screen.text(), ContainsSubstring("Right."));
}

TEST_CASE("changing the id of a personal lesson asks first, and can be taken back") {
  Screen screen(opening_experiment("probability"), 1440, 1400);
  answer_as_s1(screen);
  const Course& course = screen.app.course();
  screen.type_into("Your student id", "s2");
  CHECK_THAT(screen.text(), ContainsSubstring("must do 1 task again"));
  screen.check_layout();
  screen.click("Keep my id");
  CHECK((course.progress().student == "s1" && course.score().first == 1));
  screen.type_into("Your student id", "s2");
  screen.click("Change my id");
  CHECK_THAT(screen.text(), ContainsSubstring(R"(No answer yet in "Count", "Fit" and "Explain".)"));
  CHECK(screen.experiment().seed == course.lesson()->experiment_for(2, "s2").seed);
  screen.type_into("Your student id", "s1");
  CHECK(course.score().first == 1);
}

TEST_CASE("the next student at a computer starts afresh, and the last one loses nothing") {
  std::string saved;
  {
    Screen first(opening_experiment("probability"), 1440, 1400);
    answer_as_s1(first);
    saved = first.app.course().saved();
  }
  Screen screen(opening_experiment("probability"), 390, 2400);
  Course& course = screen.app.course();
  course.restore(saved);
  screen.settle();
  CHECK_THAT(screen.text(), ContainsSubstring("last worked on here") && !ContainsSubstring("Why?"));
  screen.check_layout();
  screen.click("I am someone else");
  screen.type_into("Your student id", "s2");
  CHECK((course.progress().answers.empty() && course.progress().step == 0));

  screen.click("Not \"s2\"?");
  screen.click("I am someone else");
  screen.type_into("Your student id", "s1");
  CHECK(course.score().first == 1);
  screen.read_on("why");
  screen.click("Clear my id and answers");
  screen.click("Clear them");
  CHECK(Json::parse(course.saved())["lessons"]["homework"] ==
        Json::parse(R"({"student": "", "step": 0, "answers": {}})"));
}

TEST_CASE("a handed-out lesson is in the list after another is opened") {
  Screen screen(opening_experiment("probability"), 1440, 1400);
  answer_as_s1(screen);
  screen.click("Contents");
  screen.click("1. ");
  screen.click("Contents");
  screen.check_layout();
  screen.click("Week 3");
  CHECK(screen.app.course().score() == std::pair(1.0, 2.0));
}

}  // namespace posterior::testing
