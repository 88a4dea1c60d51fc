// The lab's own course.
#include <regex>
#include <set>

#include "documents/lessons/checking.hpp"
#include "documents/lessons/course.hpp"
#include "documents/lessons/lesson_source.hpp"
#include "engine/elements.hpp"
#include "engine/kinds.hpp"
#include "engine/stage.hpp"
#include "io/bundled.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Lesson chapter_lesson(const std::string& id) {
  REQUIRE(find_chapter(id) != nullptr);
  return read_lesson(bundled_data(find_chapter(id)->file()), assets());
}

std::vector<std::string> words_of_step(const LessonStep& step) {
  const Task task = step.task.value_or(Task());
  std::vector<std::string> words = {step.text, step.after, task.question, task.hint,
                                    task.explanation};
  for (const Task::Choice& choice : task.choices)
    words.insert(words.end(), {choice.text, choice.feedback});
  for (const Task::Slip& slip : task.slips) words.push_back(slip.feedback);
  return words;
}

/// "logistic" or "logistic/odds".
bool is_in_course(const std::string& address) {
  static std::map<std::string, Lesson> read;
  const std::string id = address.substr(0, address.find('/'));
  if (find_chapter(id) == nullptr) return false;
  if (!read.contains(id)) read[id] = chapter_lesson(id);
  return id == address || read[id].find_step(address.substr(id.size() + 1));
}

}  // namespace

TEST_CASE("every chapter can be solved, and its claims hold", "[chapters]") {
  for (const Chapter& chapter : chapters()) {
    CAPTURE(chapter.id);
    CHECK_NOTHROW(check_lesson(chapter_lesson(chapter.id), "", assets()));
  }
}

TEST_CASE("every chapter has its figures and tasks, and is listed as it calls itself",
          "[chapters]") {
  CHECK(chapters().size() >= 12);
  for (const Chapter& chapter : chapters()) {
    CAPTURE(chapter.id);
    const Lesson lesson = chapter_lesson(chapter.id);
    CHECK((lesson.id == chapter.id && lesson.title == chapter.title &&
           lesson.summary == chapter.summary));
    std::set<std::string> figures;
    int tasks = 0;
    for (const LessonStep& step : lesson.steps) {
      CAPTURE(step.id);
      CHECK(is_staged(step.experiment.view));
      for (const std::string& figure : stage_entries(step.experiment.view, view_key::kShow))
        figures.insert(figure);
      if (!step.task) continue;
      ++tasks;
      CHECK_FALSE(step.task->explanation.empty());
      CHECK((step.task->kind != Task::Kind::goal || !step.task->solution.empty()));
    }
    CHECK(figures.size() >= 4);
    CHECK(tasks >= 5);
  }
}

TEST_CASE("every term and link of the course leads somewhere, and nothing cites notes",
          "[chapters]") {
  const std::regex link(R"(\]\((term|chapter):([^)]*)\))");
  for (const Chapter& chapter : chapters()) {
    const Lesson lesson = chapter_lesson(chapter.id);
    std::vector<std::string> texts = {lesson.introduction};
    for (const LessonStep& step : lesson.steps)
      std::ranges::copy(words_of_step(step), std::back_inserter(texts));
    for (const std::string& text : texts) {
      CHECK_THAT(text, !ContainsSubstring("the notes", Catch::CaseSensitive::No));
      for (std::sregex_iterator found(text.begin(), text.end(), link);
           found != std::sregex_iterator(); ++found) {
        const std::string target = found->str(2);
        CAPTURE(chapter.id, target);
        CHECK((found->str(1) == "term" ? glossary().contains(target) : is_in_course(target)));
      }
    }
  }
}

TEST_CASE("each tab links to a section of the course", "[chapters]") {
  for (const RoomKind& room : room_kinds()) {
    for (const Tab& tab : room.tabs) {
      CAPTURE(room.name, tab.name, tab.section);
      CHECK((tab.section.find('/') != std::string::npos && is_in_course(tab.section)));
    }
  }
  Experiment spam = experiment(R"({"source": "spam"})", R"({"kind": "multinomial_nb"})");
  const auto results = results_of(spam);
  for (const auto& [tab, section] :
       {std::pair{"map", "text/verdict"}, std::pair{"evaluate", "text/judge"}}) {
    spam.view.set(view_key::kTab, tab);
    CHECK(shown_tab(spam.view).content(spam, *results).guide.section == section);
    CHECK(is_in_course(section));
  }
}

TEST_CASE("the tasks of the released lessons live on under their ids", "[chapters]") {
  for (const char* task : {"probability/marginal",
                           "probability/conditional",
                           "probability/chain",
                           "probability/prior",
                           "expectation/mean",
                           "expectation/variance",
                           "expectation/rounding",
                           "expectation/density",
                           "likelihood/coin",
                           "likelihood/iid",
                           "priors/map",
                           "logistic/sigmoid",
                           "weights/neuron",
                           "weights/loss",
                           "weights/losses",
                           "weights/rate",
                           "classes/softmax",
                           "classes/basis",
                           "classes/digits",
                           "generative/story",
                           "generative/piles",
                           "generative/bayes",
                           "generative/shape",
                           "naive-bayes/categories",
                           "naive-bayes/count",
                           "naive-bayes/zero",
                           "naive-bayes/logs",
                           "naive-bayes/prior",
                           "generate/samples",
                           "generate/hidden",
                           "generate/novelty",
                           "labels/em",
                           "labels/few",
                           "labels/why",
                           "bias-variance/expected",
                           "bias-variance/sum",
                           "bias-variance/valley",
                           "bias-variance/classifier"}) {
    CAPTURE(task);
    CHECK(is_in_course(task));
  }
}

TEST_CASE("progress and hand-ins of version 1 follow a task to its new chapter", "[chapters]") {
  Course course(assets());
  course.restore(R"({"format": "posterior-progress", "version": 1, "built_in": "logistic",
    "lessons": {"logistic": {"student": "", "step": 3, "answers": {
      "sigmoid": {"answer": "0.3", "settings": {"view/probe": [0.5, 0.5]}},
      "rate": {"answer": "", "settings": {"models/0/rate": 3}}}}}})");
  CHECK(course.answer(course.lesson()->find_step("sigmoid").value())->text == "0.3");
  course.open_chapter("weights", "rate");
  while (course.work(nullptr)) {
  }
  CHECK(course.answer(course.here())->right == true);

  course.erase_student();
  course.resume(
      R"({"format": "posterior-hand-in", "version": 1, "lesson": "logistic", "student": "s",
    "answers": {"rate": {"answer": "", "experiment": {"version": 1, "data": {"source": "gaussians"},
      "models": [{"kind": "logistic", "optimizer": "gd", "rate": 2.5}]}}}})");
  CHECK(course.as_answered(course.lesson()->find_step("rate").value()).models[0]["rate"] == 2.5);
}

TEST_CASE("a chapter is fetched when it is opened, and a failure is told", "[chapters]") {
  Assets fetched;
  Course course(fetched);
  const std::string file = chapters()[1].file();
  course.open_chapter(chapters()[1].id, "variance");
  CHECK(fetched.awaited() == std::vector{file});
  fetched.fail(file, "the server answered 404.");
  course.work(nullptr);
  CHECK_THAT(course.failure(), ContainsSubstring("404"));
  CHECK(course.lesson() == nullptr);

  course.open_chapter(chapters()[1].id, "variance");
  fetched.deliver(file, std::string(bundled_data(file)));
  course.work(nullptr);
  CHECK(course.place() == Course::Place::lesson);
  CHECK(course.lesson()->steps[course.here()].id == "variance");
}

TEST_CASE("the spam filter is fooled by padding, and not by leaving the offer out", "[chapters]") {
  const Lesson lesson = chapter_lesson("text");
  const LessonStep& step = lesson.steps[lesson.find_step("fool").value()];
  const auto fools = [&](const char* message) {
    const Answer answer{"", {{"view/message", message}}};
    return mark(step, step.experiment, answer, assets()).finish().right == true;
  };
  CHECK(fools("Claim your prize, I am home for lunch"));
  CHECK_FALSE(fools("Claim your prize, Zebedee"));
  CHECK_FALSE(fools("I am home for lunch"));
}

TEST_CASE("the smoothing task does not take (s + 1) / (n + 1), and says why", "[chapters]") {
  const Lesson lesson = chapter_lesson("naive-bayes");
  const LessonStep& step = lesson.steps[lesson.find_step("count").value()];
  for (const std::string answer : {"1/193", "0.00518", "1/192"}) {
    const Marking marking = mark(step, step.experiment, {answer}, assets()).finish();
    CHECK(marking.right == (answer != "1/192"));
    CHECK(marking.feedback.empty() == (answer != "1/192"));
  }
}

}  // namespace posterior::testing
