#include <fmt/format.h>

#include "core/error.hpp"
#include "documents/lessons/course.hpp"
#include "documents/lessons/settings.hpp"
#include "documents/lessons/standing.hpp"
#include "graded_class.hpp"
#include "homework.hpp"
#include "io/files.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

void mark_everything(Course& course) {
  while (course.work(nullptr)) {
  }
}

void do_homework(Course& course) {
  course.submit(0, std::to_string(course.given(0).seed));
  course.restage(1, with_settings(course.given(1), {{"models/0/k", 1}}));
  course.submit(1, "");
  course.submit(2, "Because.");
  mark_everything(course);
}

Table grades_of(const Lesson& lesson, const std::vector<std::string>& hand_ins,
                double least_work = kLeastWorkBudget) {
  HandedTexts texts;
  for (const std::string& text : hand_ins) texts.emplace(std::to_string(texts.size()), text);
  return grades_of_texts(lesson, texts, least_work);
}

std::string descent_lesson(int solution) {
  return fmt::format(
      R"({{"format": "posterior-lesson", "version": 1, "id": "d", "title": "D", "steps": [
      {{"id": "train", "title": "T", "values": {{"epochs": {{"setting": "models/0/epochs"}}}},
        "experiment": {{"data": {{"source": "moons", "train": 200, "test": 10}},
                        "models": [{{"kind": "logistic", "optimizer": "sgd", "epochs": 1}}]}},
        "task": {{"kind": "goal", "question": "?", "until": "epochs > 1", "free": ["models/0/epochs"],
                  "solution": {{"models/0/epochs": {}}}}}}},
      {{"id": "sum", "title": "S", "task": {{"kind": "number", "question": "?", "answer": "2"}}}}]}})",
      solution);
}

std::string descent_hand_in(const Lesson& lesson, int epochs) {
  return write_hand_in(lesson,
                       {std::to_string(epochs),
                        0,
                        {{"train", {"", {{"models/0/epochs", epochs}}}}, {"sum", {"=2."}}}},
                       assets());
}

}  // namespace

TEST_CASE("an answer past its budget of work gets a note, and the rest is graded") {
  const Lesson lesson = read_lesson(descent_lesson(2), assets());
  const Table grades =
      grades_of(lesson, {descent_hand_in(lesson, 10'000'000), descent_hand_in(lesson, 20)}, 1e8);
  CHECK(grades.rows[0][1].text == "10000000");
  CHECK(grades.rows[0][2].number == 1);
  CHECK_THAT(grades.rows[0][4].text,
             ContainsSubstring("Step train: Its settings ask for far more"));
  CHECK(grades.rows[1][2].number == 2);
  CHECK(grades.rows[1][4].text.empty());
}

TEST_CASE("the budget grows with the work of the lesson's own solution") {
  for (const int solution : {2, 200}) {
    const Lesson lesson = read_lesson(descent_lesson(solution), assets());
    CHECK(grades_of(lesson, {descent_hand_in(lesson, 1500)}, 1e6).rows[0][2].number ==
          (solution == 200 ? 2 : 1));
  }
}

TEST_CASE("test rows and neighbours count as work too") {
  Course course(assets());
  course.open(homework(""));
  const auto work_of = [&](const Experiment& given, const Settings& settings) {
    return mark(course.lesson()->steps[0], with_settings(given, settings), {}, assets())
        .finish()
        .work;
  };
  const Experiment descent = read_lesson(descent_lesson(2), assets()).steps[0].experiment;
  CHECK(work_of(descent, {{"models/0/epochs", 50}, {"data/test", 5000}}) >
        10 * work_of(descent, {{"models/0/epochs", 50}}));
  const Experiment many = with_settings(course.given(0), {{"data/train", 2000}});
  CHECK(work_of(many, {{"models/0/k", 2000}}) > 2 * work_of(many, {}));
}

TEST_CASE("a bad setting in a hand-in voids its own task and no more") {
  Course course(assets());
  course.open(homework(""));
  course.set_student("s1");
  do_homework(course);
  Json hand_in = Json::parse(write_hand_in(*course.lesson(), course.progress(), assets()));
  hand_in["answers"]["fit"]["experiment"]["models"][0]["k"] = -3;
  const auto row = grades_of(*course.lesson(), {hand_in.dump()}).rows[0];
  CHECK(row[1].text == "s1");
  CHECK((row[2].number == 1 && row[3].number == 2));
  CHECK_THAT(row[4].text, ContainsSubstring("Step fit: ") && ContainsSubstring("whole number"));

  course.erase_student();
  CHECK(course.resume(hand_in.dump()).size() == 1);
  CHECK(course.progress().answers.size() == 2);
}

TEST_CASE("answers stay with the id whose data they were given on") {
  Course course(assets());
  course.open(homework(R"("personal": true,)"));
  course.set_student("s1");
  do_homework(course);
  course.set_student("S 1");
  CHECK(course.score().first == 2);
  course.set_student("s2");
  CHECK(course.progress().answers.size() == 1);

  Course later(assets());
  later.restore(course.saved());
  later.set_student("s1");
  CHECK(later.score().first == 2);
  CHECK(later.progress().answers.at("why").text == "Because.");
}

TEST_CASE("whoever types the first id into a lesson left open is not asked whose work it is") {
  Course course(assets());
  course.open(homework(R"("personal": true,)"));
  Course later(assets());
  later.restore(course.saved());
  later.set_student("s1");
  CHECK_FALSE(later.needs_student());

  Course next(assets());
  next.restore(later.saved());
  CHECK(next.may_be_anothers());
}

TEST_CASE("a course system's lesson stays open, under its student's id") {
  Course other(assets());
  other.open(homework(""));
  other.set_student("s2");
  const std::string others = write_hand_in(*other.lesson(), other.progress(), assets());

  Course course(assets());
  course.open(homework(R"("personal": true,)"));
  course.enrol("s1", "");
  do_homework(course);
  const Json standing = Json::parse(standing_of(course));
  CHECK((standing["earned"] == 2 && standing["complete"] == true && standing["marking"] == false));
  course.close();
  course.set_student("s2");
  CHECK_THROWS_AS(course.open_chapter("probability"), InputError);
  CHECK_THROWS_WITH(course.resume(others), ContainsSubstring("knows you as"));
  CHECK(Json::parse(standing_of(course)) == standing);

  Course relaunched(assets());
  relaunched.open(course.text());
  relaunched.enrol("s1", standing["progress"].get<std::string>());
  CHECK_FALSE(relaunched.may_be_anothers());
  CHECK(Json::parse(standing_of(relaunched)) == standing);
}

TEST_CASE("a package without a lesson reports none that the student opens") {
  Course course(assets());
  course.enrol("s1", "");
  course.open(homework(""));
  do_homework(course);
  const Json standing = Json::parse(standing_of(course));
  CHECK((standing["most"] == 0 && standing["progress"].get<std::string>().empty()));
}

TEST_CASE("a handed-out lesson shares no answers with the built-in lesson of the same id") {
  Course course(assets());
  course.open(homework("", "probability"));
  do_homework(course);
  course.open_chapter("probability");
  CHECK(course.progress().answers.empty());

  Course later(assets());
  later.restore(course.saved());
  CHECK(later.progress().answers.empty());
  later.open(later.handed_out().at("probability").text);
  CHECK(later.score().first == 2);
}

TEST_CASE("a task's settings come back after a reload, though they were not submitted") {
  Course course(assets());
  course.open(homework(""));
  course.restage(1, with_settings(course.given(1), {{"models/0/k", 3}}));
  course.go_to(0);
  Course later(assets());
  later.restore(course.saved());
  CHECK(later.staged(1).models[0]["k"] == 3);
  CHECK(later.progress().answers.empty());
}

TEST_CASE("progress of each version opens from a course system") {
  const auto fixture = [](const std::string& name) {
    return read_file(POSTERIOR_SOURCE_DIR "/tests/fixtures/" + name);
  };
  for (const std::string version : {"version-1", "version-2"}) {
    Course course(assets());
    course.open(fixture("version-1/lesson.json"));
    course.enrol("a1", fixture(version + "/progress.json"));
    mark_everything(course);
    CHECK(course.progress().step == 1);
    CHECK(course.score() == std::pair(1.0, 3.0));
  }
  Course course(assets());
  course.open(fixture("version-1/lesson.json"));
  course.restore(fixture("version-2/progress.json"));
  CHECK(course.handed_out().at("die").lesson.title == "A die");
  course.set_student("B2");
  CHECK(course.score() == std::pair(2.0, 3.0));
}

TEST_CASE("a step's values follow a run while it trains") {
  Course course(assets());
  course.open_chapter("weights", "rate");
  Workspace workspace(assets(), Watch::history, course.given(course.here()));
  std::set<double> losses;
  while (!workspace.settled()) {
    workspace.step();
    course.work(&workspace);
    if (const auto& values = course.values(course.here())) losses.insert(values->at("loss"));
  }
  CHECK(losses.size() > 5);
}

}  // namespace posterior::testing
