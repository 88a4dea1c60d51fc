#include "documents/lessons/publishing.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "documents/lessons/chapters.hpp"
#include "documents/lessons/concealing.hpp"
#include "documents/lessons/live_numbers.hpp"
#include "documents/lessons/marking.hpp"
#include "documents/lessons/setting_words.hpp"
#include "documents/lessons/settings.hpp"
#include "documents/outputs.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/stage.hpp"
#include "engine/workspace.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

Json published_task(const LessonStep& step, Assets& assets) {
  const Task& task = *step.task;
  const Marking solved = mark(step, step.experiment, {"", task.solution}, assets).finish();
  Json json = {{"question", task.question},
               {"choices", Json::array()},
               {"hint", task.hint},
               {"explanation", task.explanation},
               {"solved", live_numbers(task.explanation, solved.measured.values)}};
  std::vector<std::string> right;
  for (const Task::Choice& choice : task.choices) {
    json["choices"].push_back(choice.text);
    if (holds(choice.when, solved.measured.values)) right.push_back(choice.text);
  }
  if (!task.answer.empty()) {
    json["number"] = *solved.expected;
    right = {rounded(*solved.expected)};
  }
  if (!task.solution.empty())
    right = {settings_in_words(with_settings(step.experiment, task.solution), task.solution)};
  json["answer"] = joined(right, "\n\n");
  return json;
}

Json published_step(const LessonStep& step, Assets& assets) {
  Workspace workspace(assets, Watch::history, step.experiment);
  while (!workspace.settled()) workspace.step();
  if (workspace.problem()) throw InputError(workspace.problem()->message);
  const Quantities values =
      measure(step.values, step.experiment, workspace.results()).finish().values;

  const Task task = step.task.value_or(Task());
  std::vector<std::string> words = {step.text, step.after, task.question, task.hint};
  for (const Task::Choice& choice : task.choices) words.push_back(choice.text);
  Json json = {{"id", step.id},
               {"title", step.title},
               {"text", step.text},
               {"after", step.after},
               {"values", live_numbers(joined(words, "\n"), values, task.conceal)},
               {"figures", Json::array()}};
  std::vector<Quantity> asked_for = step.values;
  std::erase_if(asked_for, [&](const Quantity& value) {
    return std::ranges::count(task.conceal, value.name) == 0;
  });
  for (const element::Card& card : staged_cards(step.experiment, *workspace.results())) {
    const Figure figure =
        concealed(make_figure(card.figure, workspace.results(), card.model).finish(), card.figure,
                  card.model, asked_for);
    if (const auto* notice = std::get_if<Notice>(&figure.body)) throw InputError(notice->text);
    json["figures"].push_back({{"title", figure.title},
                               {"summary", figure.summary},
                               {"svg", figure_file(figure, "svg", nullptr).bytes}});
  }
  if (step.task) json["task"] = published_task(step, assets);
  return json;
}

}  // namespace

std::string published_lesson(const Lesson& lesson, Assets& assets) {
  Json json = {{"id", lesson.id},
               {"title", lesson.title},
               {"summary", lesson.summary},
               {"introduction", lesson.introduction},
               {"terms", glossary()}};
  for (const auto& [term, definition] : lesson.terms) json["terms"][term] = definition;
  for (const LessonStep& step : lesson.steps) json["steps"].push_back(published_step(step, assets));
  return dump_json(json) + '\n';
}

}  // namespace posterior
