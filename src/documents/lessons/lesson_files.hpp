// Lessons that carry their data with them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "documents/lessons/lesson.hpp"
#include "engine/assets.hpp"

namespace posterior {

/// Puts the pictures that Markdown names inside it. Only files in the lesson's folder are taken.
void carry_pictures(nlohmann::ordered_json& words, const Assets& assets);

/// student_copy(), as a value inside a longer text.
Job<> append_student_copy(std::string& copy, std::string_view text, Assets& assets,
                          bool mark_itself);
/// About how much of that copy is files.
std::size_t carried_size(const Lesson& lesson, const Assets& assets);

/// The text of the same lesson, which only names the files. They go to `assets`. Throws InputError.
std::string without_files(nlohmann::ordered_json lesson, Assets& assets);
/// That text, once some of the files are kept under other names.
std::string with_files_renamed(std::string_view text, const FileNames& names);

/// Takes the hints, feedback, explanation and claims from `json`, which `step` was read from.
/// Unless the copy must `mark_itself`, all that tells a right answer from a wrong one goes too.
void withhold(nlohmann::ordered_json& json, const LessonStep& step, bool mark_itself);

}  // namespace posterior
