#include "documents/grading/lesson_changes.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <vector>

#include "documents/stored_json.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "sources/file_slots.hpp"

namespace posterior {
namespace {

/// The path of the first setting that both have and that differs, or nothing.
std::string first_other_setting(const Json& asked, const Json& seen, const std::string& path) {
  if (!asked.is_object() || !seen.is_object()) return asked == seen ? "" : path;
  for (const auto& [key, value] : asked.items()) {
    if (!seen.contains(key)) continue;
    std::string found =
        first_other_setting(value, seen[key], path.empty() ? key : path + '/' + key);
    if (!found.empty()) return found;
  }
  return "";
}

/// Keyed by position, and each with the features that it uses, whether they are its own or shared.
void spell_models_out(Json& experiment) {
  Json models = {{"count", stored(experiment, "models").size()}};
  for (Json model : stored(experiment, "models")) {
    if (model.is_object() && stored(model, "features").is_null())
      model["features"] = stored(experiment, "features");
    const std::string position = std::to_string(models.size() - 1);
    models[position] = std::move(model);
  }
  experiment["models"] = std::move(models);
}

/// The settings that the step's values can depend on.
Json settings_that_count(const LessonStep& step, const Experiment& judged) {
  Json json = parse_json(to_json(judged), "The experiment");
  spell_models_out(json);
  const auto reads_view = [](const Quantity& value) {
    return value.from == Quantity::From::figure || value.source.starts_with("view/");
  };
  for (const char* key : {"show", "controls"}) json["view"].erase(key);
  if (std::ranges::none_of(step.values, reads_view)) json.erase("view");
  if (!stored(json, "data").is_object()) return json;
  // A file may have another name on the student's computer, where every guess is written in.
  for (const FileSlot& slot : filled_slots(judged.data)) json["data"].erase(slot.key);
  for (const FileUse use : kFileUses) json["data"].erase(text_key(use));
  Json stated = Json::object();
  for (const auto& [key, value] : json["data"].items()) {
    if (!value.is_null()) stated[key] = value;
  }
  json["data"] = std::move(stated);
  return json;
}

std::string note_on_experiment(const LessonStep& step, const Experiment& judged, Json seen) {
  // The lab writes a seed into every experiment, so one without it says nothing of what was seen.
  if (step.values.empty() || !step.task->can_be_marked() || !seen.contains("seed")) return "";
  const Json asked = settings_that_count(step, judged);
  if (stored(seen, "version") != asked["version"]) return "";
  spell_models_out(seen);
  const std::string path = first_other_setting(asked, seen, "");
  if (path.empty()) return "";
  return path == "seed" ? "It was answered on other random data than it is marked on. The step, "
                          "the student's id or the setting Personal has changed since."
                        : fmt::format(
                              "It was answered with another value of {} than it is marked with. "
                              "The step may have changed since it was handed out.",
                              path);
}

}  // namespace

std::map<std::string, std::string> lesson_changes(std::string_view text, const HandIn& handed,
                                                  const Lesson& lesson) {
  const Json json = parse_json(text, "The hand-in");
  const Json& answers = stored(json, "answers");
  std::string lost_step;
  // Tasks have moved between the course's own chapters, and those are not graded.
  if (lesson.graded && answers.is_object()) {
    for (const auto& entry : answers.items()) {
      if (!lesson.find_step(entry.key())) lost_step = entry.key();
    }
  }
  std::map<std::string, std::string> notes;
  for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
    const LessonStep& step = lesson.steps[i];
    if (!step.task) continue;
    if (const auto answer = handed.answers.find(step.id); answer != handed.answers.end()) {
      const Experiment judged = answered_experiment(lesson.experiment_for(i, handed.student),
                                                    *step.task, answer->second.settings);
      notes[step.id] = note_on_experiment(step, judged, stored(answers[step.id], "experiment"));
    } else if (!lost_step.empty()) {
      notes[step.id] = fmt::format(
          "It has no answer, but the hand-in answers a step {} that the lesson lacks. If that is "
          "this step, give it that id again.",
          in_quotes(lost_step));
    }
  }
  return notes;
}

}  // namespace posterior
