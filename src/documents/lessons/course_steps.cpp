// The steps of the open lesson: what each has on the stage, its values, and its answer.
#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "documents/lessons/course.hpp"
#include "documents/lessons/settings.hpp"
#include "engine/workspace.hpp"

namespace posterior {

void Course::go_to(std::size_t step) {
  if (step == here()) return;
  // The stage may not have caught up with the last change.
  if (measuring_) steps_[here()].values.reset();
  edit().step = step;
  forget_stage_values();
}

Experiment Course::as_answered(std::size_t step) const {
  if (answer(step) == nullptr) return given(step);
  const Task& task = *lesson_->steps[step].task;
  return with_settings(answered_experiment(given(step), task, answer(step)->settings), task.then);
}

Experiment Course::staged(std::size_t step) const {
  if (steps_[step].left) return *steps_[step].left;
  const LessonStep& asked = lesson_->steps[step];
  const auto draft = progress().drafts.find(asked.id);
  if (!asked.task || draft == progress().drafts.end()) return as_answered(step);
  return answered_experiment(as_answered(step), *asked.task, draft->second);
}

void Course::restage(std::size_t step, const Experiment& experiment) {
  go_to(step);
  follow_stage(experiment);
  forget_stage_values();
}

void Course::follow_stage(const Experiment& shown) {
  if (steps_[here()].left == shown) return;
  steps_[here()].left = shown;
  const LessonStep& step = lesson_->steps[here()];
  if (!step.task || step.task->free.empty()) return;
  std::map<std::string, Settings> drafts = progress().drafts;
  drafts.erase(step.id);
  try {
    const Settings now = settings_at(shown, step.task->free);
    if (now != settings_at(as_answered(here()), step.task->free)) {
      answered_experiment(given(here()), *step.task, now);
      drafts[step.id] = now;
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the stage has left the task behind
  }
  if (drafts != progress().drafts) edit().drafts = std::move(drafts);
}

void Course::submit(std::size_t step, std::string text) {
  const LessonStep& asked = lesson_->steps[step];
  Answer handed{std::move(text), settings_at(staged(step), asked.task->free)};
  answered_experiment(given(step), *asked.task, handed.settings);
  steps_[step].left = staged(step);
  edit().answers[asked.id] = std::move(handed);
  edit().drafts.erase(asked.id);
  steps_[step].marking.reset();
  being_marked_.reset();
  if (asked.task->kind == Task::Kind::predict) restage(step, as_answered(step));
}

void Course::withdraw(std::size_t step) {
  edit().answers.erase(lesson_->steps[step].id);
  steps_[step].marking.reset();
  being_marked_.reset();
}

const Answer* Course::answer(std::size_t step) const {
  const LessonStep& asked = lesson_->steps[step];
  const auto found = progress().answers.find(asked.id);
  return found == progress().answers.end() || !asked.task ? nullptr : &found->second;
}

std::vector<std::string> Course::concealed_names(std::size_t step) const {
  const std::optional<Task>& task = lesson_->steps[step].task;
  // A graded answer can be given again, so there the numbers never show.
  if (!task || (answer(step) != nullptr && !lesson_->graded)) return {};
  return task->conceal;
}

std::vector<Quantity> Course::concealed() const {
  if (place_ != Place::lesson) return {};
  const std::vector<std::string> names = concealed_names(here());
  std::vector<Quantity> values = lesson_->steps[here()].values;
  std::erase_if(values,
                [&](const Quantity& value) { return std::ranges::count(names, value.name) == 0; });
  return values;
}

bool Course::lets_stage_leave() const {
  // Steps tend to share their data and models, so any of them would lead to the hidden numbers.
  const auto conceals = [](const LessonStep& step) {
    return step.task && !step.task->conceal.empty();
  };
  const bool keeps_secrets =
      place_ == Place::lesson && lesson_->graded && std::ranges::any_of(lesson_->steps, conceals);
  return !keeps_secrets && concealed().empty();
}

// A chapter's sections may each train on MNIST, so only the neighbours are worked out.
bool Course::is_within_reach(std::size_t step) const {
  return place_ == Place::lesson && !needs_student() &&
         (chapter_ == nullptr || (step + 1 >= here() && step <= here() + 1));
}

std::optional<std::size_t> Course::unmarked() const {
  if (!lesson_) return std::nullopt;
  if (being_marked_) return being_marked_->step;
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    const std::size_t step = (here() + i) % steps_.size();
    const Answer* handed = answer(step);
    if (handed == nullptr || steps_[step].marking) continue;
    // A goal is tried even without its condition, to warn of settings that take too much work.
    const Task& task = *lesson_->steps[step].task;
    if (!task.can_be_marked() && task.kind != Task::Kind::goal) continue;
    if (!handed->right || (!handed->cut && is_within_reach(step))) return step;
  }
  return std::nullopt;
}

std::optional<std::size_t> Course::unmeasured() const {
  if (measuring_ahead_) return measuring_ahead_->step;
  for (std::size_t i = 1; i < steps_.size(); ++i) {
    const std::size_t step = (here() + i) % steps_.size();
    if (!steps_[step].values && !lesson_->steps[step].values.empty() && is_within_reach(step))
      return step;
  }
  return std::nullopt;
}

bool Course::values_are_behind(const Workspace* stage) const {
  return stage != nullptr && (stage->settled() || !stage->stale()) &&
         stage->results() != measured_results_;
}

bool Course::busy(const Workspace* stage) const {
  if (awaited_) return awaited_->download->arrived || awaited_->download->failure;
  return unmarked() || measuring_ || values_are_behind(stage) || unmeasured();
}

bool Course::work(const Workspace* stage) {
  if (!busy(stage)) return false;
  if (awaited_) {
    take_up_awaited();
    ++findings_;
    return true;
  }
  if (!measuring_ && values_are_behind(stage)) {
    measured_results_ = stage->results();
    measuring_ = measure(lesson_->steps[here()].values, stage->experiment(),
                         stage->problem() ? nullptr : measured_results_);
  }
  const bool measures = measuring_.has_value();
  if (measures && !measuring_->step()) {
    steps_[here()].values = std::exchange(measuring_, {})->finish().values;
    ++findings_;
  }
  const std::optional<std::size_t> next = unmarked();
  if (next) mark_a_slice(*next);
  // Training brings new values all the time, and the figures must get their turn beside them.
  return next.has_value() || (measures && (stage == nullptr || stage->settled()));
}

bool Course::work_ahead() {
  const std::optional<std::size_t> step = unmeasured();
  if (!step) return false;
  if (!measuring_ahead_)
    measuring_ahead_ = {*step, measure_step(lesson_->steps[*step], staged(*step), assets_)};
  if (measuring_ahead_->job.step()) return true;
  steps_[*step].values = std::exchange(measuring_ahead_, {})->job.finish().values;
  ++findings_;
  return true;
}

void Course::mark_a_slice(std::size_t step) {
  const LessonStep& marked = lesson_->steps[step];
  if (!being_marked_) being_marked_ = {step, mark(marked, given(step), *answer(step), assets_)};
  if (being_marked_->job.step()) return;
  Marking marking = std::exchange(being_marked_, {})->job.finish();
  // A mark that a course system has been given stands until the answer changes.
  const std::optional<bool> before = answer(step)->right;
  if (is_assigned_ && before == true) marking.right = true;
  if (marking.right != before) edit().answers[marked.id].right = marking.right;
  steps_[step].marking = std::move(marking);
  ++findings_;
}

void Course::forget_stage_values() {
  ++stage_revision_;
  measured_results_.reset();
  measuring_.reset();
  measuring_ahead_.reset();
}

void Course::forget_steps() {
  steps_.assign(lesson_ ? lesson_->steps.size() : 0, {});
  being_marked_.reset();
  forget_stage_values();
}

}  // namespace posterior
