// Whether the lesson that a class is graded with is still the one that a student answered.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "documents/lessons/hand_in.hpp"

namespace posterior {

/// Notes for the instructor, by the step's id. `handed` is what read_hand_in() made of `text`.
/// They change no mark, as a student can write anything into a hand-in.
std::map<std::string, std::string> lesson_changes(std::string_view text, const HandIn& handed,
                                                  const Lesson& lesson);

}  // namespace posterior
