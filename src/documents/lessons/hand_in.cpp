#include "documents/lessons/hand_in.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "documents/lessons/chapters.hpp"
#include "documents/lessons/settings.hpp"
#include "documents/stored_json.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "sources/guesses.hpp"

namespace posterior {

namespace {

std::vector<std::string> choice_texts(const Task& task) {
  std::vector<std::string> texts;
  texts.reserve(task.choices.size());
  for (const Task::Choice& choice : task.choices) texts.push_back(choice.text);
  return texts;
}

/// An answer holds positions among the choices that the student saw, which may since have been
/// moved, removed or reworded. This gives the positions that those choices have now.
std::string picks_among_present(const std::string& answer, const std::vector<std::string>& seen,
                                const std::vector<std::string>& present) {
  if (seen == present) return answer;
  std::set<std::size_t> picked;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (!picks(answer, i)) continue;
    const auto found = std::ranges::find(present, seen[i]);
    const bool reworded = seen.size() == present.size() && found == present.end() &&
                          std::ranges::count(seen, present[i]) == 0;
    if (found == present.end() && !reworded)
      throw InputError("The choice " + in_quotes(seen[i]) +
                       " was picked, which the task now lacks.");
    picked.insert(reworded ? i : static_cast<std::size_t>(found - present.begin()));
  }
  std::vector<std::string> positions;
  positions.reserve(picked.size());
  for (const std::size_t position : picked) positions.push_back(std::to_string(position));
  return joined(positions, ",");
}

/// Throws InputError, also for settings that the step cannot be carried out with.
Answer handed_answer(const Json& entry, const LessonStep& step) {
  Answer answer{stored_text(stored(entry, "answer"), "answer")};
  if (entry.contains("choices"))
    answer.text = picks_among_present(answer.text, stored_texts(entry["choices"], "choices"),
                                      choice_texts(*step.task));
  if (step.task->free.empty()) return answer;
  answer.settings =
      settings_at(parse_experiment(dump_json(stored(entry, "experiment"))), step.task->free);
  with_settings(answered_experiment(step.experiment, *step.task, answer.settings), step.task->then);
  return answer;
}

}  // namespace

std::string answer_in_words(const Task& task, const Answer& answer) {
  if (task.kind == Task::Kind::goal) return dump_json(json_of(answer.settings));
  std::vector<std::string> picked;
  for (std::size_t i = 0; i < task.choices.size(); ++i) {
    if (picks(answer.text, i)) picked.push_back(task.choices[i].text);
  }
  return picked.empty() ? answer.text : joined(picked, "; ");
}

bool is_hand_in(std::string_view text) { return declares_format(text, kHandInFormat); }

std::string write_hand_in(const Lesson& lesson, const Progress& progress, const Assets& assets) {
  Json json = {{"format", kHandInFormat},
               {"version", kHandInVersion},
               {"lesson", lesson.id},
               {"student", progress.student},
               {"answers", Json::object()}};
  for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
    const LessonStep& step = lesson.steps[i];
    const auto answer = progress.answers.find(step.id);
    if (!step.task || answer == progress.answers.end()) continue;
    if (answer->second.cut && step.task->kind != Task::Kind::text) continue;
    Json& entry = json["answers"][step.id];
    entry["answer"] = answer->second.text;
    if (!step.task->choices.empty()) entry["choices"] = choice_texts(*step.task);
    const Experiment answered = answered_experiment(lesson.experiment_for(i, progress.student),
                                                    *step.task, answer->second.settings);
    entry["experiment"] =
        parse_json(to_json(with_known_guesses(answered, assets)), "The experiment");
  }
  return dump_json(json) + '\n';
}

HandIn read_hand_in(std::string_view text, const Lesson& lesson) {
  const Json json = parse_stored(text, "The hand-in", kHandInFormat, kHandInVersion);
  const std::string id = stored_text(stored(json, "lesson"), "lesson");
  const bool moved = std::ranges::any_of(moved_tasks(), [&](const MovedTasks& tasks) {
    return tasks.from == id && tasks.to == lesson.id;
  });
  if (id != lesson.id && !moved) {
    throw InputError(fmt::format("It is for the lesson {}, and not for {}.", in_quotes(id),
                                 in_quotes(lesson.id)));
  }
  HandIn handed{stored_text(stored(json, "student"), "student")};
  for (const LessonStep& step : lesson.steps) {
    const Json& entry = stored(stored(json, "answers"), step.id.c_str());
    if (!step.task || entry.is_null()) continue;
    try {
      handed.answers.emplace(step.id, handed_answer(entry, step));
    } catch (const InputError& error) {
      handed.faults[step.id] = error.what();
    }
  }
  return handed;
}

std::string note_on_step(const std::string& step, const std::string& trouble) {
  return fmt::format("Step {}: {}", step, trouble);
}

}  // namespace posterior
