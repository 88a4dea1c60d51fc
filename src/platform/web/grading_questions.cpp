#include "platform/web/grading_questions.hpp"

#include <memory>

#include "documents/experiment_file.hpp"
#include "documents/grading/grade_files.hpp"
#include "documents/grading/grade_tables.hpp"
#include "documents/grading/sorting.hpp"
#include "documents/outputs.hpp"
#include "documents/stored_json.hpp"

namespace posterior::platform {
namespace {

/// Shared, as a file may still be on its way when the class is marked again.
std::shared_ptr<const MarkedClass>& last_marked_class() {
  static auto marked = std::make_shared<const MarkedClass>();
  return marked;
}

struct AskedGradebook {
  explicit AskedGradebook(const Question& question)
      : roster(question.files.size() > 1 ? std::optional(read_roster(question.files[1]))
                                         : std::nullopt),
        book(*marked, roster ? &*roster : nullptr,
             read_hand_marking(question.files.at(0), marked->lesson.id)) {}

  std::shared_ptr<const MarkedClass> marked = last_marked_class();
  std::optional<Roster> roster;
  Gradebook book;
};

Json json_of_marked_file(const MarkedFile& file) {
  Json json;
  json["name"] = file.name;
  json["student"] = file.student;
  json["id"] = plain_id(file.student);
  json["sender"] = file.sender.id;
  json["senderName"] = file.sender.name;
  json["late"] = file.sender.late;
  json["fault"] = file.fault;
  Json& answers = json["answers"] = Json::array();
  for (const MarkedAnswer& answer : file.answers) {
    Json& entry = answers.emplace_back();
    entry["fingerprint"] = answer.fingerprint();
    entry["given"] = answer.given.has_value();
    entry["right"] = answer.right;
    entry["typed"] = answer.typed;
    entry["note"] = answer.note;
    entry["question"] = answer.question;
    entry["picked"] = answer.picked;
    entry["expected"] = answer.expected;
    entry["feedback"] = answer.feedback;
    entry["explanation"] = answer.explanation;
  }
  return json;
}

Json json_of_marked_class(const MarkedClass& marked) {
  Json json;
  json["id"] = marked.lesson.id;
  json["title"] = marked.lesson.title;
  json["stem"] = file_stem(marked.lesson.id);
  json["most"] = tidy_points(marked.most_points());
  for (const char* list : {"tasks", "files", "prose"}) json[list] = Json::array();
  for (std::size_t i = 0; i < marked.tasks.size(); ++i) {
    const LessonStep& step = marked.step(i);
    Json& task = json["tasks"].emplace_back();
    task["id"] = step.id;
    task["title"] = step.title;
    task["points"] = step.task->points;
    task["written"] = !step.task->can_be_marked();
    task["goal"] = step.task->kind == Task::Kind::goal;
    task["source"] = step.experiment.data.kind;
  }
  for (const MarkedFile& file : marked.files) json["files"].push_back(json_of_marked_file(file));
  for (const FilledProse& prose : marked.prose) {
    Json& entry = json["prose"].emplace_back();
    entry["markdown"] = prose.markdown;
    entry["values"] = Json::object();
    for (const auto& [token, number] : prose.numbers) entry["values"][token] = number;
  }
  return json;
}

}  // namespace

Job<std::string> sort_grading_files(Question question) {
  std::vector<DroppedFile> files;
  for (const std::string& name : stored_texts(question.details["names"], "names"))
    files.push_back({name, question.files.at(files.size())});
  Json json = Json::array();
  for (const FileRole& role : roles_of(files)) {
    json.emplace_back()["role"] = role.role;
    json.back()["detail"] = role.detail;
  }
  co_return dump_json(json);
}

Job<std::string> mark_grading_files(Question question) {
  Lesson lesson;
  FileNames kept;
  std::vector<HandedFile> handed;
  for (std::size_t i = 0; i < question.files.size(); ++i) {
    const Json& about = question.details["files"][i];
    const std::string& bytes = question.files[i];
    const std::string name = about["name"];
    const std::string role = about["role"];
    const std::string detail = about["detail"];
    if (role == "lesson") lesson = read_lesson(bytes, question.assets);
    if (role == "data") kept[detail] = question.assets.keep(detail, bytes);
    if (role == "hand-in") handed.push_back({name, [&bytes] { return bytes; }});
    if (role != "zip") continue;
    for (HandedFile& file : handed_files_in_zip(bytes, name)) handed.push_back(std::move(file));
  }
  for (LessonStep& step : lesson.steps) rename_files(step.experiment, kept);
  Job<MarkedClass> marking = mark_class(std::move(lesson), std::move(handed), question.assets);
  MarkedClass marked = co_await std::move(marking).worth(1);
  last_marked_class() = std::make_shared<const MarkedClass>(std::move(marked));
  co_return dump_json(json_of_marked_class(*last_marked_class()));
}

Job<std::string> gradebook_of_class(Question question) {
  const AskedGradebook asked(question);
  Json json;
  json["hasRoster"] = asked.roster.has_value();
  json["warnings"] = asked.book.warnings();
  if (const auto warning = canvas_warning(asked.book)) json["warnings"].push_back(*warning);
  for (const char* list : {"rows", "scores"}) json[list] = Json::array();
  for (const GradebookRow& row : asked.book.rows) {
    Json& entry = json["rows"].emplace_back();
    entry["name"] = row.name;
    entry["id"] = row.id;
    entry["enrolled"] = row.enrolled.has_value();
    entry["likely"] = or_null(row.likely);
    entry["files"] = row.files;
    entry["counted"] = or_null(row.counted);
    entry["borrowedId"] = row.borrowed_id;
  }
  for (const FileScore& score : asked.book.scores) {
    Json& entry = json["scores"].emplace_back();
    entry["total"] = score.total;
    entry["points"] = Json::array();
    for (const auto& points : score.points) entry["points"].push_back(or_null(points));
  }
  co_return dump_json(json);
}

Job<std::string> file_of_class(Question question) {
  const AskedGradebook asked(question);
  const std::string format = question.details["format"];
  Job<std::string> making =
      grade_file(asked.book, format, stored_texts(question.details["typeset"], "typeset"));
  OutFile file;
  file.name = "grades." + format;
  file.bytes = co_await std::move(making).worth(1);
  mark_for_spreadsheets(file);
  co_return std::move(file.bytes);
}

Job<std::string> experiment_of_answer(Question question) {
  Job<std::string> writing = write_experiment_file(
      last_marked_class()->experiment_of(question.details["file"], question.details["task"]),
      question.assets);
  co_return co_await std::move(writing).worth(1);
}

}  // namespace posterior::platform
