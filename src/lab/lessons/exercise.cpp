#include "lab/lessons/exercise.hpp"

#include "lab/export/experiment_file.hpp"
#include "lab/export/stored_json.hpp"
#include "lab/json.hpp"
#include "lab/lessons/hand_in.hpp"

namespace posterior {

std::string write_exercise(const Exercise& exercise, Assets& assets, bool mark_itself) {
  std::string experiment = write_experiment_file(exercise.experiment, assets).finish();
  if (exercise.lesson.empty() && exercise.restrictions.empty()) return experiment;
  Json json = {{"format", kExerciseFormat}, {"version", kExerciseVersion}};
  for (const std::string& id : exercise.restrictions.hidden) json["hidden"].push_back(id);
  for (const std::string& id : exercise.restrictions.locked) json["locked"].push_back(id);
  // A lesson sets the room up itself, and what is on its author's screen may be a solution.
  if (exercise.lesson.empty()) {
    json["experiment"] = parse_json(experiment, "The experiment");
  } else {
    json["lesson"] = parse_json(student_copy(exercise.lesson, assets, mark_itself), "The lesson");
  }
  return dump_json(json) + '\n';
}

bool is_for_students(std::string_view text) {
  return is_lesson(text) || declares_format(text, kExerciseFormat) || is_hand_in(text);
}

Exercise read_exercise(std::string_view text, Assets& assets) {
  Exercise exercise;
  if (declares_format(text, kExerciseFormat)) {
    const Json json = parse_stored(text, "The exercise", kExerciseFormat, kExerciseVersion);
    require_keys(json, "The exercise",
                 {"format", "version", "hidden", "locked", "experiment", "lesson"});
    const auto ids = [&](const char* key) {
      const std::vector<std::string> list = stored_texts(json.value(key, Json::array()), key);
      return std::set(list.begin(), list.end());
    };
    exercise.restrictions = {ids("hidden"), ids("locked")};
    if (json.contains("lesson")) {
      exercise.lesson = dump_json(json["lesson"]);
    } else {
      exercise.experiment = read_experiment_file(dump_json(stored(json, "experiment")), assets);
    }
  } else if (is_lesson(text)) {
    exercise.lesson = text;
  } else {
    exercise.experiment = read_experiment_file(text, assets);
  }
  if (!exercise.lesson.empty())
    exercise.experiment = read_lesson(exercise.lesson, assets).steps[0].experiment;
  return exercise;
}

}  // namespace posterior
