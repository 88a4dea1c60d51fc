#include "cli/grade_command.hpp"

#include <cstdio>

#include "cli/output_file.hpp"
#include "cli/progress.hpp"
#include "cli/text_table.hpp"
#include "documents/grading/grade_files.hpp"
#include "documents/grading/grade_tables.hpp"
#include "documents/outputs.hpp"
#include "engine/assets.hpp"
#include "io/bundled.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/message.hpp"
#include "io/zip.hpp"

namespace posterior {
namespace {

/// Unless the path is a folder's, the files refer to `bytes`.
std::vector<HandedFile> handed_files_at(const std::string& path, std::string& bytes) {
  if (!is_folder(path)) {
    bytes = read_file(path);
    if (is_zip(bytes) || path.ends_with(".zip")) return handed_files_in_zip(bytes, path);
    return {{name_in_folder(path), [&bytes] { return bytes; }}};
  }
  // Course systems put each student's files in a folder of their own, or deeper.
  std::vector<HandedFile> files;
  for (const std::string& name : files_under(path))
    files.push_back({name, [full = path + "/" + name] { return read_file(full); }});
  return files;
}

/// The other formats have a place of their own for these.
void warn_of_gradebook(const Gradebook& book, const std::string& format) {
  if (format == "csv" || format == "gradescope") return;
  std::vector<std::string> warnings = book.warnings();
  if (const auto warning = canvas_warning(book)) warnings.push_back(*warning);
  for (const std::string& warning : warnings)
    std::fprintf(stderr, "posterior: %s\n", printable(warning).c_str());
}

}  // namespace

std::string grade_command(const GradeRequest& request) {
  if (request.format == "feedback" && request.output.empty())
    refuse("The feedback pages come as a zip. Name it, as in -o feedback.zip.");
  Assets assets(bundled_data, folder_of(request.lesson));
  const Lesson lesson = read_lesson(read_file(request.lesson), assets);
  for (const LessonStep& step : lesson.steps)
    note_named_files(step.experiment, folder_of(request.lesson));
  std::optional<Roster> roster;
  if (!request.roster.empty()) roster = read_roster(read_file(request.roster));
  HandMarking marking;
  if (!request.marking.empty()) marking = read_hand_marking(read_file(request.marking), lesson.id);

  std::string bytes;
  const std::vector<HandedFile> files = handed_files_at(request.hand_ins, bytes);
  if (files.empty()) refuse("{} holds no files.", request.hand_ins);
  const MarkedClass marked = finish_reading(mark_class(lesson, files, assets));
  const Gradebook book(marked, roster ? &*roster : nullptr, marking);
  OutFile file{request.output, grade_file(book, request.format).finish()};
  warn_of_gradebook(book, request.format);
  if (request.output.empty()) return file.bytes;
  if (request.format == "csv") mark_for_spreadsheets(file);
  write_output(request.output, file.bytes);
  return "";
}

}  // namespace posterior
