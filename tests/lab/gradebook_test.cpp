#include "documents/grading/feedback_pages.hpp"
#include "documents/grading/grade_files.hpp"
#include "documents/grading/sorting.hpp"
#include "documents/lessons/hand_in.hpp"
#include "experiment/json.hpp"
#include "graded_class.hpp"
#include "homework.hpp"
#include "io/files.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

constexpr const char* kCanvasRoster =
    "\uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Week 3 (12),Final Score\r\n"
    ",,,,,Manual Posting,,\r\n"
    "    Points Possible,,,,,5.00,3.00,(read only)\r\n"
    "\"Ames, Ann\",101,s1,ann,A,4,,80\r\n"
    "\"Boll, Bo\",102,s2,bo,A,5,,90\r\n"
    "\"Cruz, Cy\",103,20240003,cy,B,3,,70\r\n";

Lesson class_lesson() {
  return read_lesson(homework(R"("personal": true, "graded": true,)"), assets());
}

/// The goal is met, and the number is right for the id's own data or else half of that.
std::string class_hand_in(const std::string& id, bool right = true,
                          const std::string& why = "So.") {
  const Lesson lesson = class_lesson();
  const std::string seed = std::to_string(lesson.experiment_for(0, id).seed / (right ? 1 : 2));
  return write_hand_in(
      lesson, {id, 0, {{"share", {seed}}, {"fit", {"", {{"models/0/k", 1}}}}, {"why", {why}}}},
      assets());
}

std::string class_file(const HandedTexts& texts, const char* format, const std::string& roster = "",
                       const HandMarking& marking = {}) {
  const MarkedClass marked = marked_texts(class_lesson(), texts);
  const Roster read = roster.empty() ? Roster() : read_roster(roster);
  return grade_file(Gradebook(marked, roster.empty() ? nullptr : &read, marking), format).finish();
}

}  // namespace

TEST_CASE("a course system's file names say who sent them") {
  const Sender late = sender_of("week/amesann_LATE_101_9001_hw_2_3_x.json");
  CHECK((late.name == "amesann" && late.id == "101" && late.late));
  CHECK(late.prefix == "amesann_LATE_101_9001_");
  CHECK(sender_of("bollbo_102_text.html").id == "102");
  for (const char* path : {"Ann Ames_55_assignsubmission_file/a_1_2_b.json",
                           "Ann Ames_55_assignsubmission_file_a.json"}) {
    const Sender sender = sender_of(path);
    CHECK((sender.system == Sender::System::moodle && sender.name == "Ann Ames"));
    CHECK((sender.id == "55" && !sender.late));
  }
  CHECK(sender_of("homework_3_s1.json").system == Sender::System::none);
}

TEST_CASE("Canvas's gradebook has its own column, and no grade for who sent nothing") {
  const HandedTexts texts = {{"amesann_101_1_a.json", class_hand_in("mistyped")},
                             {"week_103_2_b.json", class_hand_in("BO", false)},
                             {"stranger.json", class_hand_in("zz")}};
  CHECK(class_file(texts, "canvas", kCanvasRoster) ==
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (12)\n"
        "Points Possible,,,,,3\n"
        "\"Ames, Ann\",101,s1,ann,A,2\n"
        "\"Boll, Bo\",102,s2,bo,A,1\n"
        "\"Cruz, Cy\",103,20240003,cy,B,\n");
  CHECK_THAT(class_file({{"a", class_hand_in("=2+2")}}, "canvas"),
             ContainsSubstring("\n'=2+2,,'=2+2,'=2+2,,2\n"));
}

TEST_CASE("doubled, borrowed, unmatched and unreadable hand-ins are told apart") {
  const MarkedClass marked =
      marked_texts(class_lesson(), {{"a (1).json", class_hand_in("s1", false)},
                                    {"a.json", class_hand_in("s1")},
                                    {"bollbo_102_5_b.json", class_hand_in("s1")},
                                    {"c.json", class_hand_in("20240030")},
                                    {"cruzcy_103_6_c.pdf", "%PDF-1.7"}});
  const Roster roster = read_roster(kCanvasRoster);
  const Gradebook book(marked, &roster, {});
  REQUIRE(book.rows.size() == 4);
  CHECK((book.rows[0].files.size() == 2 && book.rows[0].counted == 0U));
  CHECK((!book.rows[0].borrowed_id && book.rows[1].borrowed_id));
  CHECK((book.rows[2].files.size() == 1 && !book.rows[2].counted));
  CHECK((!book.rows[3].enrolled && book.rows[3].likely == 2U));
  CHECK(book.warnings().size() == 5);

  const Gradebook decided(marked, &roster, {{}, {{"c.json", "20240003"}}, {"a.json"}});
  REQUIRE(decided.rows.size() == 3);
  CHECK((decided.rows[0].counted == 1U && decided.rows[2].counted == 3U));
}

TEST_CASE("a mark by hand outlives a new key, but not a new answer") {
  HandMarking marking;
  marking.marks["s1"] = {{"", "why", "So.", 0.5, "Thin."}};
  const auto total = [&](const Lesson& lesson, const std::string& hand_in) {
    const MarkedClass marked = marked_texts(lesson, {{"a", hand_in}});
    return Gradebook(marked, nullptr, marking).scores[0].total;
  };
  Lesson lesson = class_lesson();
  CHECK(total(lesson, class_hand_in("S 1", false)) == 1.5);
  CHECK(total(lesson, class_hand_in("s1", false, "Rewritten.")) == 1);
  lesson.steps[0].task->answer = "luck / 2";
  CHECK(total(lesson, class_hand_in("s1", false)) == 2.5);
}

TEST_CASE("a marking of version 1 opens") {
  const std::string folder = POSTERIOR_SOURCE_DIR "/tests/fixtures/version-1/";
  const MarkedClass marked = marked_texts(read_lesson(read_file(folder + "lesson.json"), assets()),
                                          {{"hand-in.json", read_file(folder + "hand-in.json")}});
  const std::string text = read_file(folder + "marking.json");
  const Roster roster = read_roster("Email;Name\ns7@example.edu;Di\n");
  const Gradebook book(marked, &roster, read_hand_marking(text, "coin"));
  CHECK(grade_file(book, "moodle").finish() ==
        "Email,Name,A coin,Feedback\n"
        "s7@example.edu,Di,1.5,<p>Estimate: Give a decimal.</p><p>A day late.</p>\n");
  CHECK_THROWS_WITH(read_hand_marking(text, "die"), ContainsSubstring("for the lesson"));
}

TEST_CASE("Moodle's worksheet is filled in, on its own scale") {
  const std::string header =
      "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n";
  CHECK(class_file({{"Ann Ames_55_assignsubmission_file/a.json", class_hand_in("x")}}, "moodle",
                   header + "Participant 55,Ann Ames,,100.00,,\nParticipant 56,Bo,,100.00,,\n") ==
        header + "Participant 55,Ann Ames,66.67,100.00,,\n");
}

TEST_CASE("a feedback page keeps a student's words as text") {
  const std::string zip = class_file(
      {{"amesann_101_1_a.json", class_hand_in("<i>", true, "<script>x</script>")}}, "feedback");
  const ZipEntry entry = list_zip(zip).at(0);
  CHECK(entry.name == "amesann_101_1_feedback.html");
  const std::string page = unzip(zip, entry).finish();
  CHECK_THAT(page, ContainsSubstring("&#60;script&#62;x") && ContainsSubstring("2 of 3"));
  CHECK_THAT(page, !ContainsSubstring("<script") && !ContainsSubstring("<i>"));
}

TEST_CASE("Gradescope gets a test for each task, hidden until the grades are published") {
  const Json results =
      Json::parse(class_file({{"a", class_hand_in("s1")}, {"notes", "x"}}, "gradescope"));
  REQUIRE(results["tests"].size() == 3);
  CHECK((results["score"] == 2 && results["tests"][1]["score"] == 1));
  CHECK(results["tests"][0]["visibility"] == "after_published");
  CHECK(results["tests"][2]["max_score"] == 0);
  CHECK_THAT(class_file({{"a", "%PDF"}}, "gradescope"), ContainsSubstring("a: It is a PDF"));
  CHECK_THROWS_WITH(
      class_file({{"a", class_hand_in("s1")}, {"b", class_hand_in("s1")}}, "gradescope"),
      ContainsSubstring("both hand-ins"));
}

TEST_CASE("students who share a run of the experiment get marks of their own") {
  Lesson lesson = class_lesson();
  lesson.personal = false;
  lesson.steps[0].task->answer = "2";
  const auto answering = [&](const char* text) {
    return write_hand_in(lesson, {text, 0, {{"share", {text}}}}, assets());
  };
  const MarkedClass marked = marked_texts(lesson, {{"a", answering("2")}, {"b", answering("3")}});
  CHECK((marked.files[0].answers[0].right && !marked.files[1].answers[0].right));
  CHECK(marked.prose[marked.files[1].answers[0].expected].text() == "2");
  CHECK(marked.prose[marked.files[1].answers[1].expected].text().ends_with("= 1"));
}

TEST_CASE("a key that cannot be worked out stops the grading") {
  Lesson lesson = class_lesson();
  lesson.steps[0].values[0] = {"luck", Quantity::From::report, "models/0/tset/accuracy"};
  CHECK_THROWS_WITH(marked_texts(lesson, {}), ContainsSubstring("cannot be marked"));
}

TEST_CASE("dropped files are told apart, and a zip's hidden files are passed over") {
  const std::string lesson = homework("");
  const std::string zip = write_zip({{"__MACOSX/._a", "x"}, {"in/a.json", "{}"}}).finish();
  const std::vector<DroppedFile> files = {
      {"old.json", lesson},        {"all.zip", zip},     {"class.csv", kCanvasRoster},
      {"other.csv", "x,y\n1,2\n"}, {"new.json", lesson}, {"bo_102_7_lesson.json", lesson}};
  std::string roles;
  for (const FileRole& each : roles_of(files)) roles += each.role + ' ';
  CHECK(roles == "replaced zip roster unused lesson hand-in ");
  const std::string handed_out = R"({"format": "posterior-exercise", "lesson": )" + lesson + "}";
  const std::vector<FileRole> both = roles_of({{"own.json", lesson}, {"copy.json", handed_out}});
  CHECK((both[0].role == "lesson" && both[1].role == "unused"));
  CHECK_THAT(both[1].detail, ContainsSubstring("made for students"));
  const std::vector<HandedFile> handed = handed_files_in_zip(zip, "all.zip");
  REQUIRE(handed.size() == 1);
  CHECK(handed[0].read() == "{}");
  CHECK_THROWS_WITH(roles_of({{"cut.zip", std::string_view(zip).substr(0, 40)}}),
                    ContainsSubstring("cut.zip cannot be used"));
}

}  // namespace posterior::testing
