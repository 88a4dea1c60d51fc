#include <algorithm>
#include <ranges>
#include <set>
#include <string>

#include "documents/lessons/lesson_files.hpp"
#include "documents/lessons/live_numbers.hpp"
#include "documents/lessons/quantities.hpp"
#include "experiment/json.hpp"

namespace posterior {
namespace {

/// The values whose numbers a student reads, and those that they are worked out from.
std::set<std::string> values_on_show(const LessonStep& step, const Task& task) {
  std::set<std::string> names;
  for (const std::string& text : {step.text, step.after, task.question})
    names.merge(names_shown_in(text));
  for (const Task::Choice& choice : task.choices) names.merge(names_shown_in(choice.text));
  for (const std::string& name : task.conceal) names.erase(name);
  for (const Quantity& value : step.values | std::views::reverse) {
    if (names.contains(value.name) && value.from == Quantity::From::formula)
      names.merge(names_in_formula(value.source));
  }
  return names;
}

/// A value that only the answer needs is often the answer's own formula.
void withhold_values(Json& json, const LessonStep& step) {
  const Task task = step.task.value_or(Task());
  const std::set<std::string> shown = values_on_show(step, task);
  for (const Quantity& value : step.values) {
    if (shown.contains(value.name)) continue;
    if (std::ranges::count(task.conceal, value.name) == 0) {
      json["values"].erase(value.name);
    } else if (value.from == Quantity::From::formula) {
      // It only ever shows as "?". One from a figure stays, to say what the figure must cover.
      json["values"][value.name] = "0";
    }
  }
}

}  // namespace

void withhold(Json& json, const LessonStep& step, bool mark_itself) {
  json.erase("claims");
  if (!mark_itself) withhold_values(json, step);
  if (!json.contains("task")) return;
  Json& task = json["task"];
  for (const char* key : {"hint", "explanation", "slips"}) task.erase(key);
  if (!mark_itself) {
    for (const char* key : {"answer", "until", "solution"}) task.erase(key);
  }
  if (!task.contains("choices")) return;
  for (Json& choice : task["choices"]) {
    choice.erase("feedback");
    if (mark_itself) continue;
    for (const char* key : {"when", "right"}) choice.erase(key);
  }
}

}  // namespace posterior
