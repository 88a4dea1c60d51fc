#include "documents/lessons/lesson_files.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "documents/experiment_file.hpp"
#include "documents/lessons/lesson_source.hpp"
#include "documents/stored_json.hpp"
#include "io/base64.hpp"
#include "sources/file_slots.hpp"
#include "sources/guesses.hpp"

namespace posterior {
namespace {

constexpr std::array<std::string_view, 5> kPictureEndings = {"png", "jpg", "jpeg", "gif", "webp"};

std::shared_ptr<const OwnFile> picture_file(const std::string& name, const Assets& assets) {
  try {
    return assets.open(name);
  } catch (const InputError&) {
    throw InputError(fmt::format(
        "The lesson shows the picture {}, which cannot be read. Put that file beside the lesson, "
        "and give both to the lesson editor or to the command posterior check.",
        name));
  }
}

/// Null where a step has none. What is wrong with the lesson is left for read_lesson() to say.
std::vector<Json*> experiments_in(Json& lesson) {
  std::vector<Json*> experiments;
  if (!stored(lesson, "steps").is_array()) return experiments;
  for (Json& step : lesson["steps"])
    experiments.push_back(stored(step, "experiment").is_object() ? &step["experiment"] : nullptr);
  return experiments;
}

/// A step's experiment may leave its version out, and then has the lesson's.
Json with_version(Json experiment, const Json& lesson) {
  Json::object_t object;
  object.reserve(experiment.size() + 1);
  for (auto& [key, value] : experiment.get_ref<Json::object_t&>())
    object.emplace(key, std::move(value));
  object.emplace("version", Json(stored(lesson, "version")));
  return object;
}

/// A step that changes the data has other guesses than the step before, and has to set those too.
void set_changed_guesses(Json& step, const Spec& before, const Spec& data) {
  for (const auto& [key, value] : data.values) {
    const bool names_file =
        key.ends_with("path") || key.ends_with("images") || key.ends_with("labels");
    if (value != before[key] && !names_file) step["set"]["data/" + key] = json_of(value);
  }
}

Json experiment_of_step(Json experiment, std::size_t step, Assets& assets) {
  try {
    return Json::parse(to_json(experiment_with_files(std::move(experiment), assets)));
  } catch (const InputError& error) {
    throw InputError(fmt::format("Step {}: {}", step + 1, error.what()));
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): parse_json() limits the depth
void carry_pictures(Json& words, const Assets& assets) {
  if (words.is_structured()) {
    for (Json& part : words) carry_pictures(part, assets);
  }
  if (!words.is_string()) return;
  auto& text = words.get_ref<std::string&>();
  for (std::size_t at = 0; (at = text.find("](", text.find("![", at))) != std::string::npos;) {
    at += 2;
    const std::string name = text.substr(at, text.find_first_of(" )", at) - at);
    const std::string ending = name.substr(name.rfind('.') + 1);
    if (name.find(':') != std::string::npos || name.find_first_of("/\\") == 0 ||
        name.find("..") != std::string::npos || std::ranges::count(kPictureEndings, ending) == 0)
      continue;
    std::string address = "data:image/" + (ending == "jpg" ? "jpeg" : ending) + ";base64,";
    append_base64(address, picture_file(name, assets)->bytes);
    text.replace(at, name.size(), address);
  }
}

std::string student_copy(std::string_view text, Assets& assets, bool mark_itself) {
  std::string copy;
  append_student_copy(copy, text, assets, mark_itself).finish();
  return copy + '\n';
}

Job<> append_student_copy(std::string& copy, std::string_view text, Assets& assets,
                          bool mark_itself) {
  const Lesson lesson = read_lesson(text, assets);
  make_room_for_files(copy, carried_size(lesson, assets));
  Json json = lesson_json(text);
  carry_pictures(json, assets);
  Json steps = std::move(json["steps"]);
  json.erase("steps");
  Spec data;
  append_open_object(copy, json, "steps");
  for (std::size_t i = 0; i < steps.size(); ++i) {
    Json& step = steps[i];
    copy += i == 0 ? '[' : ',';
    // The names, as `true` stands for those of an answer that the copy may lack.
    if (stored(stored(step, "task"), "conceal") == true)
      step["task"]["conceal"] = lesson.steps[i].task->conceal;
    if (lesson.graded) withhold(step, lesson.steps[i], mark_itself);
    Experiment experiment = lesson.steps[i].experiment;
    const bool has_own = step.erase("experiment") > 0;
    const Spec before = data;
    if (has_own || experiment.data != lesson.steps[i - 1].experiment.data)
      data = co_await with_guesses(experiment.data, assets);
    if (!has_own) {
      if (is_own_data(data) && data.kind == before.kind) set_changed_guesses(step, before, data);
      copy += dump_json(step);
      continue;
    }
    step.erase("set");
    append_open_object(copy, step, "experiment");
    const double share = static_cast<double>(carried_size(lesson.steps[i].experiment, assets)) /
                         static_cast<double>(carried_size(lesson, assets) + 1);
    co_await append_experiment_file(copy, std::move(experiment), assets).worth(share);
    copy += '}';
  }
  copy += "]}";
  co_return {};
}

std::size_t carried_size(const Lesson& lesson, const Assets& assets) {
  std::size_t size = 0;
  for (const LessonStep& step : lesson.steps) {
    if (step.has_own_experiment) size += carried_size(step.experiment, assets);
  }
  return size;
}

std::string without_files(Json lesson, Assets& assets) {
  const std::vector<Json*> experiments = experiments_in(lesson);
  for (std::size_t i = 0; i < experiments.size(); ++i) {
    if (experiments[i] == nullptr || !experiments[i]->contains("files")) continue;
    *experiments[i] =
        experiment_of_step(with_version(std::move(*experiments[i]), lesson), i, assets);
  }
  return dump_json(lesson);
}

std::string with_files_renamed(std::string_view text, const FileNames& names) {
  Json lesson = lesson_json(text);
  for (Json* json : experiments_in(lesson)) {
    if (json == nullptr || json->contains("files")) continue;
    Experiment experiment = experiment_of(with_version(*json, lesson));
    rename_files(experiment, names);
    *json = Json::parse(to_json(experiment));
  }
  return dump_json(lesson);
}

}  // namespace posterior
