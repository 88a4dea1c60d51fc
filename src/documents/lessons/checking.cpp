#include "documents/lessons/checking.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

std::vector<std::string> values_in_words(const LessonStep& step, const Quantities& values) {
  std::vector<std::string> shown;
  for (const Quantity& quantity : step.values)
    shown.push_back(quantity.name + " = " + rounded(values.at(quantity.name), 5));
  return shown;
}

/// Empty if the solved step is sound.
std::string fault_in_solution(const LessonStep& step, const Task& task, const Marking& marking) {
  const Quantities& values = marking.measured.values;
  const bool is_goal = task.kind == Task::Kind::goal;
  if (is_goal && !task.solution.empty() && marking.right != true)
    return "The solution does not meet the goal.";
  if (!task.answer.empty() && !std::isfinite(*marking.expected)) return "The answer is undefined.";
  const auto right_choices = std::ranges::count_if(
      task.choices, [&](const Task::Choice& choice) { return holds(choice.when, values); });
  if (!task.choices.empty() && task.can_be_marked() &&
      (task.multiple ? right_choices == 0 : right_choices != 1))
    return fmt::format("{} of the choices are right, and one should be.", right_choices);
  for (const Task::Slip& slip : task.slips) {
    if (!is_goal && marking.expected &&
        is_near(worked_out(slip.formula, values), *marking.expected, task, 0))
      return "The slip " + in_quotes(slip.formula) + " gives the right answer.";
  }
  for (const std::string& claim : step.claims) {
    if (!holds(claim, values)) return "The claim " + in_quotes(claim) + " is false.";
  }
  return "";
}

std::string line_of_step(const LessonStep& step, std::size_t index, Job<SolvedStep>& checking) {
  const std::string name = fmt::format("Step {}, {}: ", index + 1, in_quotes(step.title));
  try {
    const SolvedStep solved = checking.finish();
    std::vector<std::string> parts = values_in_words(step, solved.values);
    if (!solved.answer.empty()) parts.insert(parts.begin(), "answer " + solved.answer);
    if (step.task && step.task->kind == Task::Kind::goal && step.task->solution.empty())
      parts.insert(parts.begin(), "no solution to try");
    return name + joined(parts, ", ");
  } catch (const InputError& error) {
    throw InputError(name + error.what());
  }
}

}  // namespace

Job<SolvedStep> check_step(LessonStep step, Experiment given, Assets& assets) {
  const Task task = step.task.value_or(Task());
  for (const auto& setting : task.solution) {
    if (std::ranges::count(task.free, setting.first) == 0)
      throw InputError("The solution sets " + setting.first + ", which is not in `free`.");
  }
  Answer answer;
  const Allowance allowance;
  if (task.kind == Task::Kind::goal) {
    const Marking untouched = co_await mark(step, given, answer, assets, allowance);
    if (untouched.right == true)
      throw InputError("The goal is met before the student does anything.");
  }
  answer.settings = task.solution;
  const Marking marking = co_await mark(step, given, answer, assets, allowance);
  if (!marking.measured.trouble.empty()) throw InputError(marking.measured.trouble);
  SolvedStep solved;
  solved.values = marking.measured.values;
  if (const std::string fault = fault_in_solution(step, task, marking); !fault.empty())
    throw InputError(
        fault + " The values are: " + joined(values_in_words(step, solved.values), ", ") + ".");
  if (marking.expected && task.choices.empty()) solved.answer = rounded(*marking.expected, 5);
  if (marking.expected && !task.choices.empty())
    solved.answer = in_quotes(task.choices[static_cast<std::size_t>(*marking.expected)].text);
  co_return solved;
}

std::vector<std::string> check_lesson(const Lesson& lesson, const std::string& student,
                                      Assets& assets) {
  return check_lesson_in_slices(lesson, student, assets).finish();
}

Job<std::vector<std::string>> check_lesson_in_slices(Lesson lesson, std::string student,
                                                     Assets& assets) {
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
    Job<SolvedStep> checking =
        check_step(lesson.steps[i], lesson.experiment_for(i, student), assets);
    while (checking.step())
      co_yield static_cast<double>(i) / static_cast<double>(lesson.steps.size());
    lines.push_back(line_of_step(lesson.steps[i], i, checking));
  }
  co_return lines;
}

}  // namespace posterior
