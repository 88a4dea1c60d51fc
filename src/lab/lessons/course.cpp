#include "lab/lessons/course.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "io/bundled.hpp"
#include "lab/export/stored_json.hpp"
#include "lab/json.hpp"
#include "lab/lessons/settings.hpp"
#include "lab/workspace.hpp"

namespace posterior {

namespace {

constexpr int kProgressVersion = 1;
constexpr const char* kProgressFormat = "posterior-progress";

/// Keeps an answer only if it still fits its step, as a lesson may be edited.
void fit_to_lesson(Progress& progress, const Lesson& lesson) {
  progress.step = std::min(progress.step, lesson.steps.size() - 1);
  for (const LessonStep& step : lesson.steps) {
    try {
      if (step.task && progress.answers.contains(step.id))
        answered_experiment(step.experiment, *step.task, progress.answers[step.id].settings);
    } catch (const InputError&) {
      progress.answers.erase(step.id);
    }
  }
}

}  // namespace

void Course::open(std::string text) {
  lesson_ = read_lesson(text, assets_);
  text_ = std::move(text);
  fit_to_lesson(edit(), *lesson_);
  forget_values();
}

void Course::close() {
  if (!lesson_) return;
  lesson_.reset();
  ++revision_;
  forget_values();
}

Experiment Course::as_answered() const {
  if (answer() == nullptr) return given();
  return with_settings(answered_experiment(given(), *step().task, answer()->settings),
                       step().task->then);
}

void Course::go_to(std::size_t step) {
  edit().step = step;
  forget_values();
}

void Course::set_student(std::string student) {
  if (lesson_->personal && plain_id(student) != plain_id(progress().student)) {
    for (auto& [id, given] : edit().answers) given.right.reset();
    forget_values();
  }
  edit().student = std::move(student);
}

void Course::submit(std::string text, const Experiment& shown) {
  Answer given{std::move(text), settings_at(shown, step().task->free)};
  answered_experiment(this->given(), *step().task, given.settings);
  edit().answers[step().id] = std::move(given);
  marking_.reset();
  being_marked_.reset();
}

void Course::withdraw() {
  edit().answers.erase(step().id);
  forget_values();
}

const Answer* Course::answer() const {
  const auto found = progress().answers.find(step().id);
  return found == progress().answers.end() || !step().task ? nullptr : &found->second;
}

void Course::resume(std::string_view hand_in) {
  if (!lesson_) throw InputError("It is a hand-in. Open its lesson first.");
  Progress handed = read_hand_in(hand_in, *lesson_);
  fit_to_lesson(edit() = std::move(handed), *lesson_);
  forget_values();
}

std::optional<std::size_t> Course::unmarked() const {
  if (answer() != nullptr && !marking_) return progress().step;
  for (std::size_t i = 0; i < lesson_->steps.size(); ++i) {
    const LessonStep& other = lesson_->steps[i];
    const auto given = progress().answers.find(other.id);
    if (given != progress().answers.end() && !given->second.right && other.task &&
        other.task->can_be_marked())
      return i;
  }
  return std::nullopt;
}

std::optional<double> Course::secret() const {
  // A student's copy of a graded lesson does not know its answers.
  if (!lesson_ || lesson_->graded || !live_ || answer() != nullptr) return std::nullopt;
  const std::optional<Task>& task = step().task;
  return task && task->conceal ? std::optional(worked_out(task->answer, *live_)) : std::nullopt;
}

bool Course::busy(const Workspace& workspace) const {
  return lesson_ && (unmarked() || measuring_ ||
                     (workspace.settled() && workspace.results() != live_results_));
}

bool Course::work(const Workspace& workspace) {
  if (!busy(workspace)) return false;
  if (!measuring_ && workspace.settled() && workspace.results() != live_results_) {
    live_results_ = workspace.results();
    measuring_ = measure(step().values, workspace.experiment(),
                         workspace.problem() ? nullptr : live_results_);
  }
  if (measuring_) {
    if (!measuring_->step()) live_ = std::exchange(measuring_, {})->finish().values;
    return true;
  }
  const std::size_t i = *unmarked();
  const LessonStep& marked = lesson_->steps[i];
  if (!being_marked_)
    being_marked_ = mark(marked, lesson_->experiment_for(i, progress().student),
                         progress().answers.at(marked.id), assets_);
  if (being_marked_->step()) return true;
  Marking marking = std::exchange(being_marked_, {})->finish();
  edit().answers[marked.id].right = marking.right;
  if (i == progress().step) marking_ = std::move(marking);
  return true;
}

int Course::tasks_done(const Lesson& lesson) const {
  if (!progress_.contains(lesson.id)) return 0;
  const auto& answers = progress_.at(lesson.id).answers;
  return static_cast<int>(std::ranges::count_if(lesson.steps, [&](const LessonStep& each) {
    return each.task && answers.contains(each.id) &&
           (each.task->kind == Task::Kind::predict || answers.at(each.id).right.value_or(true));
  }));
}

std::pair<double, double> Course::score() const {
  std::pair<double, double> points;
  for (const LessonStep& each : lesson_->steps) {
    if (!each.task || !each.task->can_be_marked()) continue;
    const auto given = progress().answers.find(each.id);
    if (given != progress().answers.end() && given->second.right == true)
      points.first += each.task->points;
    points.second += each.task->points;
  }
  return points;
}

std::string Course::saved(bool with_text) const {
  Json json = {
      {"format", kProgressFormat}, {"version", kProgressVersion}, {"lessons", Json::object()}};
  if (lesson_ && with_text) {
    const bool built_in = bundled_lessons(lesson_->id + ".json") == text_;
    json[built_in ? "built_in" : "own"] = built_in ? lesson_->id : text_;
  }
  for (const auto& [id, progress] : progress_) {
    if (!with_text && (!lesson_ || id != lesson_->id)) continue;
    Json& entry = json["lessons"][id] = {
        {"student", progress.student}, {"step", progress.step}, {"answers", Json::object()}};
    for (const auto& [step, given] : progress.answers) {
      Json& saved = entry["answers"][step] = {{"answer", given.text}};
      if (!given.settings.empty()) saved["settings"] = json_of(given.settings);
      if (given.right) saved["right"] = *given.right;
    }
  }
  return dump_json(json);
}

void Course::restore(std::string_view saved) {
  const Json json =
      parse_stored(saved, "The progress in lessons", kProgressFormat, kProgressVersion);
  auto all = progress_;
  for (const auto& [id, entry] : stored(json, "lessons").items()) {
    Progress& progress = all[id] = {
        stored_text(stored(entry, "student"), "student"),
        static_cast<std::size_t>(stored_integer(stored(entry, "step"), "step", 0, 1'000'000))};
    for (const auto& [step, given] : stored(entry, "answers").items()) {
      const Json& right = stored(given, "right");
      progress.answers[step] = {stored_text(stored(given, "answer"), "answer"),
                                settings_of(stored(given, "settings"), "settings"),
                                right.is_boolean() ? std::optional(right == true) : std::nullopt};
    }
  }
  std::string text = lesson_ ? text_ : "";
  if (!lesson_ && json.contains("own")) text = stored_text(json["own"], "own");
  if (!lesson_ && json.contains("built_in"))
    text = bundled_lessons(stored_text(json["built_in"], "built_in") + ".json");
  progress_ = std::move(all);
  if (!text.empty()) open(std::move(text));
}

Progress& Course::edit() {
  ++revision_;
  return progress_[lesson_->id];
}

void Course::forget_values() {
  live_.reset();
  live_results_.reset();
  measuring_.reset();
  marking_.reset();
  being_marked_.reset();
}

}  // namespace posterior
