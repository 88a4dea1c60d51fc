#pragma once

#include <memory>
#include <set>

#include "documents/lessons/chapters.hpp"
#include "documents/lessons/hand_in.hpp"

namespace posterior {

class Workspace;
struct Download;

/// The lesson that is open, and the student's progress in every one that has been.
class Course {
 public:
  /// A lesson that came from a file, a link or a package.
  struct HandedOut {
    std::string text;
    Lesson lesson;
  };
  /// What the student is looking at.
  enum class Place : std::uint8_t { lab, contents, lesson };

  explicit Course(Assets& assets) : assets_(assets) {}

  /// At the step where it was left. Throws InputError, and then changes nothing.
  void open(std::string text);
  /// A chapter may have to be fetched, and the contents show until it is there. With the id of the
  /// open lesson this only goes to the section. Throws InputError.
  void open_chapter(const std::string& id, const std::string& section = {});
  void close();
  Place place() const { return place_; }
  void move_to(Place place);
  /// Null unless one is being fetched.
  const Chapter* awaited() const { return awaited_ ? awaited_->chapter : nullptr; }
  /// Why the last one could not be.
  const std::string& failure() const { return failure_; }
  /// By id. One that has been open stays here, so that it can be found again.
  const std::map<std::string, HandedOut>& handed_out() const { return handed_out_; }

  /// Null if none is open. The functions below need one, and count its steps from 0.
  const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
  /// Null unless the open lesson is one of the lab's own.
  const Chapter* chapter() const { return chapter_; }
  /// The open lesson's file.
  const std::string& text() const { return text_; }

  const Progress& progress() const { return progress_.at(key_); }
  /// The step whose experiment is on the stage.
  std::size_t here() const { return progress().step; }
  void go_to(std::size_t step);
  Experiment given(std::size_t step) const {
    return lesson_->experiment_for(step, progress().student);
  }
  Experiment as_answered(std::size_t step) const;
  /// As the student left it.
  Experiment staged(std::size_t step) const;
  /// Puts another experiment in the place of that.
  void restage(std::size_t step, const Experiment& experiment);
  /// Notes what the student has made of the stage.
  void follow_stage(const Experiment& shown);
  /// Goes up whenever the stage must be set up again from staged(here()).
  int stage_revision() const { return stage_revision_; }

  /// Answers that depend on the old id are set aside, and those of the new one come back.
  void set_student(std::string student);
  /// The step has an answer that was worked out on data that the id picked.
  bool depends_on_id(const LessonStep& step) const;
  /// The work was found on this computer, and nobody has said yet that it is theirs.
  bool may_be_anothers() const;
  /// The steps cannot be shown until it is known whose they are.
  bool needs_student() const;
  void claim() { unclaimed_.erase(key_); }
  void doubt() { unclaimed_.insert(key_); }
  void claim_all() { unclaimed_.clear(); }
  /// Starts afresh for the next student. The answers come back when their id is typed again.
  void make_way();
  /// Starts afresh, and keeps neither the id nor its answers.
  void erase_student();

  /// Makes the open lesson, if any, the one that a course system grades. `student` and `saved` are
  /// what that system knows, and may be empty. Throws InputError, and then changes nothing.
  void enrol(const std::string& student, std::string_view saved);
  /// The open lesson is that one. It cannot be closed, and no other can be opened.
  bool is_assigned() const { return is_assigned_; }
  bool id_is_fixed() const { return id_is_fixed_; }

  /// Takes the free settings from the step's stage. Throws InputError if that has none such.
  void submit(std::size_t step, std::string text);
  void withdraw(std::size_t step);
  /// Null if the step has none.
  const Answer* answer(std::size_t step) const;
  /// Of that answer, once it has been worked out.
  const std::optional<Marking>& marking(std::size_t step) const { return steps_[step].marking; }
  /// Takes up a hand-in's answers, and says which could not be read. Throws InputError.
  std::vector<std::string> resume(std::string_view hand_in);

  /// The step's values on its stage. Empty until they are first known.
  const std::optional<Quantities>& values(std::size_t step) const { return steps_[step].values; }
  /// The names of those that must not be given away just now.
  std::vector<std::string> concealed_names(std::size_t step) const;
  /// The same for the step on the stage, with where each is found.
  std::vector<Quantity> concealed() const;
  /// The stage's experiment may be taken to a room, where no number is concealed.
  bool lets_stage_leave() const;

  /// One slice of opening a chapter, of marking, or of following the stage, which is null while
  /// none is on show. False if other work need not wait.
  bool work(const Workspace* stage);
  /// One slice of finding the values of steps that are not on the stage. False if there is none.
  bool work_ahead();
  bool busy(const Workspace* stage) const;
  /// Goes up whenever that work has something new to show.
  int findings() const { return findings_; }

  bool tried_any() const { return !progress_.empty(); }
  /// How many tasks of a chapter, or else of a lesson that was handed out, have an answer.
  int tasks_answered(const std::string& id, bool built_in) const;
  /// Of the open one: the points earned so far, and all that the lab can give.
  std::pair<double, double> score() const;

  /// As JSON.
  std::string saved() const;
  /// Throws InputError. A lesson that is open already stays so.
  void restore(std::string_view saved);
  /// Goes up whenever saved() changes.
  int revision() const { return revision_; }

 private:
  /// What is known of a step beyond its progress. None of it is saved.
  struct StepState {
    std::optional<Experiment> left;
    std::optional<Quantities> values;
    std::optional<Marking> marking;
  };
  struct AwaitedChapter {
    const Chapter* chapter;
    std::string section;
    std::shared_ptr<const Download> download;
  };
  template <class Result>
  struct StepJob {
    std::size_t step;
    Job<Result> job;
  };

  Progress& edit();
  void take_up(std::string text, const Chapter* chapter);
  void take_up_awaited();
  /// What its progress is filed under. A chapter gives way to a lesson handed out with its id.
  std::string key_of(const std::string& id, bool built_in) const;
  /// Keeps an answer only if it still fits its step, as a lesson may be edited.
  void fit_to_lesson();
  void forget_marks();
  void forget_steps();
  void forget_stage_values();
  bool values_are_behind(const Workspace* stage) const;
  /// Whether the step is worked out though it is not on the stage.
  bool is_within_reach(std::size_t step) const;
  /// The step whose answer is to be marked next, and the one whose values are to be found.
  std::optional<std::size_t> unmarked() const;
  std::optional<std::size_t> unmeasured() const;
  void mark_a_slice(std::size_t step);

  Assets& assets_;
  Place place_ = Place::lab;
  std::optional<AwaitedChapter> awaited_;
  std::string failure_;
  std::string text_;
  std::optional<Lesson> lesson_;
  const Chapter* chapter_ = nullptr;
  std::string key_;
  std::map<std::string, HandedOut> handed_out_;
  std::map<std::string, Progress> progress_;
  std::set<std::string> unclaimed_;
  bool is_assigned_ = false;
  bool id_is_fixed_ = false;
  int revision_ = 0;
  int stage_revision_ = 0;
  int findings_ = 0;

  std::vector<StepState> steps_;
  std::shared_ptr<const Results> measured_results_;
  std::optional<Job<Measured>> measuring_;
  std::optional<StepJob<Measured>> measuring_ahead_;
  std::optional<StepJob<Marking>> being_marked_;
};

}  // namespace posterior
