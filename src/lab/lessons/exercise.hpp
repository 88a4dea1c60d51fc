#pragma once

#include "core/job.hpp"
#include "lab/lessons/restrictions.hpp"

namespace posterior {

class Assets;

inline constexpr int kExerciseVersion = 1;
inline constexpr const char* kExerciseFormat = "posterior-exercise";

/// What an instructor gives to students: the content of a link, an exported page or a file.
struct Exercise {
  Experiment experiment;
  /// A lesson's text, or none.
  std::string lesson;
  Restrictions restrictions;
};

/// With its data inside, and of a lesson the student's copy. An experiment alone is written as one.
std::string write_exercise(const Exercise& exercise, Assets& assets, bool mark_itself = false);
/// The size of the largest file that its experiment would bring into that text.
std::size_t largest_carried_file(const Exercise& exercise, const Assets& assets);
/// A lesson, an exercise or a hand-in, told without parsing it.
bool is_for_students(std::string_view text);
/// Also takes an experiment alone, or a lesson. Throws InputError.
Exercise read_exercise(std::string_view text, Assets& assets);
Job<Exercise> read_exercise_in_slices(std::string_view text, Assets& assets);

}  // namespace posterior
