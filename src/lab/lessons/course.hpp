#pragma once

#include "lab/lessons/hand_in.hpp"

namespace posterior {

class Workspace;

/// The lesson that is open, and the student's progress in every one that has been.
class Course {
 public:
  explicit Course(Assets& assets) : assets_(assets) {}

  /// At the step where it was left. Throws InputError, and then changes nothing.
  void open(std::string text);
  void close();
  /// Null if none is open. The functions below need one.
  const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
  /// The open lesson's file.
  const std::string& text() const { return text_; }

  const Progress& progress() const { return progress_.at(lesson_->id); }
  const LessonStep& step() const { return lesson_->steps[progress().step]; }
  /// The step's experiment as it was given, or else as it was answered.
  Experiment given() const { return lesson_->experiment_for(progress().step, progress().student); }
  Experiment as_answered() const;
  /// given(), as a change that an exercise's locks do not hold back.
  Experiment restart_step() {
    ++revision_;
    return given();
  }
  void go_to(std::size_t step);
  /// In a personal lesson this changes the data, so answers must be given again.
  void set_student(std::string student);

  /// Takes the free settings from `shown`. Throws InputError if that has none such.
  void submit(std::string text, const Experiment& shown);
  void withdraw();
  /// The step's, if it has one.
  const Answer* answer() const;
  /// Of that answer, once it has been worked out.
  const std::optional<Marking>& marking() const { return marking_; }
  /// Takes up a hand-in's answers. Throws InputError.
  void resume(std::string_view hand_in);

  /// The step's values for what is on screen. Empty until they are first known.
  const std::optional<Quantities>& live() const { return live_; }
  /// The number that the figures must not give away just now.
  std::optional<double> secret() const;
  /// One slice of marking, or of following the workspace. False if there is none to do.
  bool work(const Workspace& workspace);
  bool busy(const Workspace& workspace) const;

  bool tried_any() const { return !progress_.empty(); }
  /// Of any lesson: how many tasks are done. A wrong prediction is, as it cannot be made again.
  int tasks_done(const Lesson& lesson) const;
  /// Of the open one: the points earned so far, and all that the lab can give.
  std::pair<double, double> score() const;

  /// As JSON. Without the open lesson's own text, it is short enough for SCORM.
  std::string saved(bool with_text = true) const;
  /// Throws InputError. A lesson that is open already stays so.
  void restore(std::string_view saved);
  /// Goes up whenever saved() changes.
  int revision() const { return revision_; }

 private:
  Progress& edit();
  void forget_values();
  /// The step whose answer is to be marked next.
  std::optional<std::size_t> unmarked() const;

  Assets& assets_;
  std::string text_;
  std::optional<Lesson> lesson_;
  std::map<std::string, Progress> progress_;
  int revision_ = 0;

  std::optional<Quantities> live_;
  std::shared_ptr<const Results> live_results_;
  std::optional<Job<Measured>> measuring_;
  std::optional<Marking> marking_;
  std::optional<Job<Marking>> being_marked_;
};

}  // namespace posterior
