// Whether an answer is right. The lab computes it afresh, on screen as in `posterior grade`.
#pragma once

#include "lab/lessons/quantities.hpp"

namespace posterior {

struct Answer {
  /// A number as typed, the position of a choice, or free text. Empty for a goal.
  std::string text;
  /// Those of the task's `free` paths.
  Settings settings;
  /// Empty until it is marked, and if it cannot be.
  std::optional<bool> right;
};

struct Marking {
  std::optional<bool> right;
  /// Of the experiment that was judged. For a prediction, the values before its change too.
  Measured measured;
  /// The right number, or the position of the first right choice.
  std::optional<double> expected;
};

/// What the answer is judged on: `given`, with the student's settings where the task allows them.
Experiment answered_experiment(const Experiment& given, const Task& task, const Settings& settings);

/// `slack` is the share by which results may differ from those that the student saw.
Job<Marking> mark(LessonStep step, Experiment given, Answer answer, Assets& assets,
                  double slack = 0);

/// Solves every step as its author says, and tries its claims. Returns a line for each step, and
/// throws InputError at the first fault.
std::vector<std::string> check_lesson(const Lesson& lesson, const std::string& student,
                                      Assets& assets);

}  // namespace posterior
