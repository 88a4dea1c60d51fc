// Whose answers a course holds: ids, shared computers and course systems.
#include <fmt/format.h>

#include "core/error.hpp"
#include "documents/lessons/course.hpp"
#include "experiment/words.hpp"

namespace posterior {

namespace {

/// Work without an id could never be asked for again, so it is not kept.
void set_answers_aside(Progress& progress) {
  const std::string id = plain_id(progress.student);
  if (!id.empty() && !progress.answers.empty()) progress.set_aside[id] = progress.answers;
}

}  // namespace

bool Course::depends_on_id(const LessonStep& step) const {
  return lesson_->personal && step.task && step.task->kind != Task::Kind::text &&
         progress().answers.contains(step.id);
}

void Course::set_student(std::string student) {
  if (id_is_fixed_) return;
  // Work that named nobody now names whoever is here.
  if (!may_be_anothers()) claim();
  Progress& progress = edit();
  const std::string id = plain_id(student);
  if (id != plain_id(progress.student)) {
    if (lesson_->personal) {
      set_answers_aside(progress);
      progress.drafts.clear();
    }
    for (const LessonStep& step : lesson_->steps) {
      if (depends_on_id(step)) progress.answers.erase(step.id);
    }
    if (auto earlier = progress.set_aside.extract(id)) progress.answers.merge(earlier.mapped());
    fit_to_lesson();
  }
  progress.student = std::move(student);
}

bool Course::may_be_anothers() const {
  return unclaimed_.contains(key_) && (!plain_id(progress().student).empty() ||
                                       (lesson_->graded && !progress().answers.empty()));
}

bool Course::needs_student() const {
  return may_be_anothers() || (lesson_->personal && plain_id(progress().student).empty());
}

void Course::make_way() {
  set_answers_aside(edit());
  erase_student();
}

void Course::erase_student() {
  Progress& progress = edit();
  progress.student.clear();
  progress.answers.clear();
  progress.drafts.clear();
  progress.step = 0;
  claim();
  forget_steps();
}

std::vector<std::string> Course::resume(std::string_view hand_in) {
  if (!lesson_)
    throw InputError(
        "It is a hand-in. To get its answers back, open its lesson first. To grade it, use Grade a "
        "class in the lab's page.");
  HandIn handed = read_hand_in(hand_in, *lesson_);
  if (const std::string own = plain_id(progress().student); own != plain_id(handed.student)) {
    if (id_is_fixed_)
      throw InputError(
          fmt::format("It is the hand-in of {}, but the course system knows you as {}.",
                      in_quotes(handed.student), in_quotes(progress().student)));
    if (!own.empty()) make_way();
  }
  set_student(handed.student);
  claim();
  for (auto& [step, answer] : handed.answers) {
    edit().answers[step] = std::move(answer);
    edit().drafts.erase(step);
  }
  forget_steps();
  move_to(Place::lesson);
  std::vector<std::string> notes;
  for (const auto& [step, fault] : handed.faults) notes.push_back(note_on_step(step, fault));
  return notes;
}

void Course::enrol(const std::string& student, std::string_view saved) {
  if (!lesson_) return;
  if (!saved.empty()) {
    if (auto kept = read_progress(saved).lessons.extract(lesson_->id))
      edit() = std::move(kept.mapped());
  }
  is_assigned_ = true;
  id_is_fixed_ = !plain_id(student).empty();
  if (id_is_fixed_) {
    if (lesson_->personal && plain_id(student) != plain_id(progress().student)) forget_marks();
    edit().student = student;
  }
  fit_to_lesson();
}

}  // namespace posterior
