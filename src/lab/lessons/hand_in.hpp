#pragma once

#include "lab/figures/figure.hpp"
#include "lab/lessons/marking.hpp"

namespace posterior {

inline constexpr int kHandInVersion = 1;
inline constexpr const char* kHandInFormat = "posterior-hand-in";

/// How far a student is in one lesson.
struct Progress {
  std::string student;
  std::size_t step = 0;
  /// By the step's id.
  std::map<std::string, Answer> answers;
};

bool is_hand_in(std::string_view text);
std::string write_hand_in(const Lesson& lesson, const Progress& progress);
/// Throws InputError, also if it is for another lesson. Its answers are unmarked.
Progress read_hand_in(std::string_view text, const Lesson& lesson);

/// A row for each hand-in, of which `read` gives the text or throws InputError. One that cannot be
/// read gets a row that says why.
Job<Table> grade(const Lesson& lesson, std::vector<std::string> files,
                 std::function<std::string(const std::string& file)> read, Assets& assets);

}  // namespace posterior
