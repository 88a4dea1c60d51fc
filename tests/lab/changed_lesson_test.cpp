// A class is graded with a lesson that was edited after it was handed out.
#include "documents/lessons/hand_in.hpp"
#include "experiment/json.hpp"
#include "graded_class.hpp"
#include "io/files.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Json quiz_as_handed_out() {
  return Json::parse(R"({
    "format": "posterior-lesson", "version": 2, "id": "quiz", "title": "Quiz", "graded": true,
    "personal": true, "steps": [
      {"id": "k", "title": "K", "values": {"k": {"setting": "models/0/k"}},
       "experiment": {"data": {"source": "table", "text": "x,kind\n1,a\n2,a\n3,b\n4,b\n5,a\n6,b\n"},
                      "models": [{"kind": "knn", "k": 3}], "view": {"room": "boundaries"}},
       "task": {"kind": "number", "question": "?", "answer": "k"}},
      {"id": "pick", "title": "Pick", "task": {"kind": "choice", "question": "?",
       "choices": [{"text": "A"}, {"text": "B", "right": true}, {"text": "C"}]}}]})");
}

struct QuizGrade {
  double score;
  std::string note;
};

QuizGrade quiz_grade(const Json& key, const std::string& hand_in) {
  const Table grades = grades_of_texts(read_lesson(key.dump(), assets()), {{"s1.json", hand_in}});
  return {grades.rows[0][2].number.value(), grades.rows[0][4].text};
}

/// Of a student who gave the number that was right, and picked this choice.
QuizGrade grade_with_key(const Json& key, const std::string& picked = "1") {
  const Lesson copy = read_lesson(student_copy(quiz_as_handed_out().dump(), assets()), assets());
  const Progress progress{"s1", 0, {{"k", {"3"}}, {"pick", {picked}}}};
  return quiz_grade(key, write_hand_in(copy, progress, assets()));
}

Json quiz_with_choices(const std::vector<std::string>& texts, const std::string& right) {
  Json key = quiz_as_handed_out();
  Json& choices = key["steps"][1]["task"]["choices"] = Json::array();
  for (const std::string& text : texts)
    choices.push_back({{"text", text}, {"right", text == right}});
  return key;
}

}  // namespace

TEST_CASE("a pick stays with its choice when choices are moved, removed, added or reworded") {
  for (const Json& key :
       {quiz_as_handed_out(), quiz_with_choices({"B", "C"}, "B"),
        quiz_with_choices({"C", "A", "B"}, "B"), quiz_with_choices({"Z", "A", "B", "C"}, "B"),
        quiz_with_choices({"A", "Bee", "C"}, "Bee")}) {
    CAPTURE(key["steps"][1].dump());
    CHECK(grade_with_key(key).score == 2);
    CHECK(grade_with_key(key).note.empty());
    CHECK(grade_with_key(key, "2").score == 1);
  }
  const QuizGrade removed = grade_with_key(quiz_with_choices({"B", "C", "Z"}, "B"), "0");
  CHECK(removed.score == 1);
  CHECK_THAT(removed.note, ContainsSubstring(R"(The choice "A" was picked)"));
}

TEST_CASE("a stored hand-in that lists its choices opens") {
  const std::string stored =
      read_file(POSTERIOR_SOURCE_DIR "/tests/fixtures/version-2/hand-in-with-choices.json");
  CHECK(quiz_grade(quiz_with_choices({"B", "C"}, "B"), stored).score == 1);
}

TEST_CASE("an answer that was given on another experiment than the key's gets a note") {
  Json key = quiz_as_handed_out();
  Json& experiment = key["steps"][0]["experiment"];
  SECTION("a setting") {
    experiment["models"][0]["k"] = 1;
    CHECK(grade_with_key(key).score == 1);
    CHECK_THAT(grade_with_key(key).note, ContainsSubstring("another value of models/0/k"));
  }
  SECTION("a model's own features") {
    experiment["models"][0]["features"] = {{"degree", 2}};
    CHECK_THAT(grade_with_key(key).note, ContainsSubstring("models/0/features/degree"));
  }
  SECTION("the student's data") {
    key["personal"] = false;
    CHECK_THAT(grade_with_key(key).note, ContainsSubstring("other random data"));
  }
  SECTION("the step's id") {
    key["steps"][0]["id"] = "rebuilt";
    CHECK_THAT(grade_with_key(key).note, ContainsSubstring(R"(answers a step "k")"));
  }
  SECTION("but not for what leaves the values alone") {
    experiment["view"]["show"] = {"map"};
    experiment["view"]["contours"] = true;
    key["steps"][0]["task"]["within"] = 0.5;
    CHECK(grade_with_key(key).note.empty());
  }
}

}  // namespace posterior::testing
