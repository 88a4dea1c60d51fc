#include "documents/grading/sorting.hpp"

#include <map>

#include "documents/grading/hand_marking.hpp"
#include "documents/grading/roster.hpp"
#include "documents/lessons/exercise.hpp"
#include "documents/lessons/lesson_source.hpp"
#include "documents/stored_json.hpp"
#include "engine/assets.hpp"
#include "io/message.hpp"
#include "sources/file_slots.hpp"

namespace posterior {
namespace {

std::string without_folders(const std::string& path) { return path.substr(path.rfind('/') + 1); }

bool is_from_student(const DroppedFile& file) {
  return sender_of(file.name).system != Sender::System::none;
}

bool is_handed_out(const DroppedFile& file) {
  return !is_markdown_lesson(file.bytes) && declares_format(file.bytes, kExerciseFormat);
}

/// In a folder, a lesson as JSON is likely to be a copy that a student handed back by mistake.
bool is_lesson_to_grade(const DroppedFile& file) {
  if (is_from_student(file) || is_handed_out(file)) return false;
  return file.name.find('/') == std::string::npos ? is_lesson(file.bytes)
                                                  : is_markdown_lesson(file.bytes);
}

Lesson lesson_to_grade(const DroppedFile& file) {
  try {
    Assets unused;
    Lesson lesson = read_lesson(file.bytes, unused);
    require_answers(lesson);
    return lesson;
  } catch (const InputError& error) {
    refuse("{} cannot be used. {}", file.name, error.what());
  }
}

FileRole role_by_content(const DroppedFile& file) {
  const bool is_table = file.name.ends_with(".csv") || file.name.ends_with(".tsv");
  if (is_table && !is_from_student(file)) {
    try {
      read_roster(file.bytes);
      return {"roster"};
    } catch (const InputError& error) {
      return {"unused", error.what()};
    }
  }
  if (file.name.ends_with(".zip") && file.name.find('/') == std::string::npos) {
    handed_files_in_zip(file.bytes, file.name);
    return {"zip"};
  }
  if (is_from_student(file)) return {"hand-in"};
  if (file.name.find('/') == std::string::npos && is_handed_out(file))
    return {"unused", "It was made for students. Grade with your own copy, the Markdown file."};
  if (file.name.ends_with(".xlsx")) return {"unused", "Save a roster as CSV."};
  return {declares_format(file.bytes, kMarkingFormat) ? "marking" : "hand-in"};
}

}  // namespace

std::vector<FileRole> roles_of(const std::vector<DroppedFile>& files) {
  std::vector<FileRole> roles(files.size());
  std::map<std::string, std::string> data_files;
  bool has_lesson = false;
  for (std::size_t i = files.size(); i-- > 0;) {
    if (!is_lesson_to_grade(files[i])) continue;
    roles[i].role = "replaced";
    if (std::exchange(has_lesson, true)) continue;
    const Lesson lesson = lesson_to_grade(files[i]);
    roles[i] = {"lesson", lesson.title};
    for (const LessonStep& step : lesson.steps) {
      for (const FileSlot& slot : filled_slots(step.experiment.data)) {
        const std::string path = step.experiment.data[slot.key].text();
        data_files[without_folders(path)] = path;
      }
    }
  }
  bool has_roster = false;
  for (std::size_t i = files.size(); i-- > 0;) {
    if (!roles[i].role.empty()) continue;
    auto named = data_files.extract(without_folders(files[i].name));
    roles[i] = named ? FileRole{"data", named.mapped()} : role_by_content(files[i]);
    if (roles[i].role == "roster" && std::exchange(has_roster, true))
      roles[i] = {"unused", "A roster that was added later is used."};
  }
  return roles;
}

}  // namespace posterior
