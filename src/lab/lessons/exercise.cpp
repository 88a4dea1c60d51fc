#include "lab/lessons/exercise.hpp"

#include "lab/export/experiment_file.hpp"
#include "lab/export/stored_json.hpp"
#include "lab/intake/file_slots.hpp"
#include "lab/json.hpp"
#include "lab/lessons/hand_in.hpp"

namespace posterior {
namespace {

bool is_exercise(std::string_view text) { return declares_format(text, kExerciseFormat); }

}  // namespace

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

std::size_t largest_carried_file(const Exercise& exercise, const Assets& assets) {
  std::size_t largest = 0;
  for (const FileSlot& slot : filled_slots(exercise.experiment.data)) {
    const std::string& name = exercise.experiment.data[slot.key].text();
    if (exercise.lesson.empty() && assets.keeps(name))
      largest = std::max(largest, assets.open(name)->bytes.size());
  }
  return largest;
}

bool is_for_students(std::string_view text) {
  return is_lesson(text) || is_exercise(text) || is_hand_in(text);
}

Exercise read_exercise(std::string_view text, Assets& assets) {
  return read_exercise_in_slices(text, assets).finish();
}

Job<Exercise> read_exercise_in_slices(std::string_view text, Assets& assets) {
  Exercise exercise;
  if (co_await declares_in_slices(text, is_exercise)) {
    Json json =
        co_await parse_stored_in_slices(text, "The exercise", kExerciseFormat, kExerciseVersion)
            .worth(0.5);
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
      exercise.experiment =
          co_await experiment_with_files(std::move(json["experiment"]), assets).worth(0.5);
    }
  } else if (co_await declares_in_slices(text, is_lesson)) {
    exercise.lesson = text;
  } else {
    exercise.experiment = co_await read_experiment_file_in_slices(text, assets).worth(1);
  }
  if (!exercise.lesson.empty())
    exercise.experiment = read_lesson(exercise.lesson, assets).steps[0].experiment;
  co_return exercise;
}

}  // namespace posterior
