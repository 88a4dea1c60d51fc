#include <array>

#include "core/error.hpp"
#include "experiment/words.hpp"
#include "ui/lessons/reader.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {

namespace {

/// What is on show for one task, and is not kept.
struct TaskView {
  /// Whose task of which lesson it is, and the answer that `entered` began as.
  std::string of;
  /// What is typed or picked, which is no answer until it is submitted.
  std::string entered;
  std::string complaint;
  bool hint = false;
  bool explanation = false;
};

struct TaskOnShow {
  const Article& article;
  std::size_t step;
  const Task& task;
  TaskView& view;

  std::string id(const std::string& part) const { return article.id_of(step, part); }
  const Answer* answer() const { return article.course.answer(step); }
  bool graded() const { return article.course.lesson()->graded; }
  Button check() const {
    const bool predicts = task.kind == Task::Kind::predict;
    return {id("check"), predicts ? "Find out" : graded() ? "Submit" : "Check", Look::primary};
  }

  void submit() const {
    view.complaint.clear();
    if (task.kind == Task::Kind::number && !typed_answer(view.entered))
      view.complaint = "Type a number, such as 0.25, 1/4 or 25%.";
    if (!task.choices.empty() && view.entered.empty()) view.complaint = "Pick an answer first.";
    try {
      if (view.complaint.empty()) article.course.submit(step, view.entered);
    } catch (const InputError&) {
      view.complaint = "The figure no longer shows what this task is about. Press Reset under it.";
    }
  }
};

void choice_controls(const TaskOnShow& shown, Column& column) {
  // A prediction cannot be changed once its outcome has been seen.
  const bool settled =
      shown.task.kind == Task::Kind::predict && shown.answer() != nullptr && !shown.answer()->cut;
  const std::size_t count = shown.task.choices.size();
  for (std::size_t i = 0; i < count; ++i) {
    if (!shown.article.choice(column, shown.step, i, picks(shown.view.entered, i), settled))
      continue;
    std::vector<std::string> picked;
    for (std::size_t k = 0; k < count; ++k) {
      if ((k == i) != (shown.task.multiple && picks(shown.view.entered, k)))
        picked.push_back(std::to_string(k));
    }
    shown.view.entered = joined(picked, ",");
    // As a typed answer does. A pick that only looked recorded would be missing from the hand-in.
    if (shown.graded() && shown.task.kind == Task::Kind::choice)
      picked.empty() ? shown.article.course.withdraw(shown.step) : shown.submit();
  }
  Flow flow(column, kControlHeight, 8);
  Button check = shown.check();
  check.disabled = settled;
  if (button(shown.article.ui, flow, check)) shown.submit();
}

std::optional<std::string> essay_field(Ui& ui, Column& column, const Caption& caption,
                                       const std::string& value) {
  if (!has_native_controls()) {
    std::optional<std::string> typed = text_field(ui, column.take(28, 6), caption, value, true);
    if (text_width(ui, value) > column.width - kGap) paragraph(ui, column, value, kQuiet);
    return typed;
  }
  std::optional<std::string> typed;
  for (const Action& action :
       ui.interact({.id = caption.id, .role = Role::essay, .label = caption.name, .value = value})
           .actions) {
    if (action.kind == Action::Kind::type) typed = action.text;
  }
  return typed;
}

void answer_controls(const TaskOnShow& shown, Column& column) {
  Ui& ui = shown.article.ui;
  std::string& entered = shown.view.entered;
  if (!shown.task.choices.empty()) {
    choice_controls(shown, column);
  } else if (shown.task.kind == Task::Kind::text) {
    const auto typed = essay_field(ui, column, {shown.id("essay"), "Your answer"}, entered);
    if (!typed) return;
    entered = *typed;
    entered.empty() ? shown.article.course.withdraw(shown.step) : shown.submit();
  } else {
    Flow flow(column, kControlHeight, 8);
    std::optional<std::string> typed;
    if (shown.task.kind == Task::Kind::number)
      typed = text_field(ui, flow.take(160), {shown.id("answer"), "Your answer"}, entered, true);
    entered = typed.value_or(entered);
    if (button(ui, flow, shown.check()) || typed) shown.submit();
  }
}

/// A graded task never says "close", so the student must know beforehand how far to round.
std::string tolerance_in_words(const Task& task) {
  if (!task.within) return "Your answer must be within 1%, so give three significant digits.";
  return *task.within == 0 ? "Your answer must be exact."
                           : "Your answer may be off by " + exact(*task.within) + ".";
}

/// The hint until the task is solved, and the explanation after that or on request.
void task_help(const TaskOnShow& shown, Column& column) {
  const Article& article = shown.article;
  const Task& task = shown.task;
  TaskView& view = shown.view;
  const Answer* answer = shown.answer();
  const bool explained = answer != nullptr && (answer->right == true || view.explanation ||
                                               task.kind == Task::Kind::predict);
  if (explained) {
    const std::optional<Marking>& marking = article.course.marking(shown.step);
    const Quantities live = article.course.values(shown.step).value_or(Quantities());
    article.prose(column, shown.id("explanation"), task.explanation,
                  marking ? marking->measured.values : with_before(live, live));
    return;
  }
  if (!task.hint.empty() &&
      link(article.ui, column, {.id = shown.id("hint"), .text = "Hint", .on = view.hint}))
    view.hint = !view.hint;
  if (answer != nullptr && !task.explanation.empty() &&
      link(article.ui, column, {shown.id("explain"), "Show the explanation"})) {
    view.explanation = true;
    article.ui.move_focus(shown.id(task.kind == Task::Kind::text ? "essay" : "check"));
  }
  if (view.hint) article.step_prose(column, shown.step, "hint/text", task.hint);
}

}  // namespace

void lesson_task(const Article& article, Column& column, std::size_t step) {
  static constexpr std::array kHeadings = {"Predict", "Reach the goal", "Your turn",
                                           "Explain in your own words", "Your turn"};
  Ui& ui = article.ui;
  const Course& course = article.course;
  const Task& task = *course.lesson()->steps[step].task;
  const TaskOnShow shown{article, step, task, ui.state<TaskView>(article.id_of(step, "view"))};
  const auto subject = [&] {
    return joined({course.lesson()->id, course.progress().student,
                   shown.answer() != nullptr ? shown.answer()->text : ""},
                  "\n");
  };
  if (shown.view.of != subject())
    shown.view = {subject(), shown.answer() != nullptr ? shown.answer()->text : ""};

  heading(ui, column, kHeadings.at(static_cast<std::size_t>(task.kind)));
  article.step_prose(column, step, "question", task.question);
  if (task.multiple) paragraph(ui, column, "Pick every answer that is right.", kQuiet);
  if (shown.graded() && task.kind == Task::Kind::number)
    paragraph(ui, column, tolerance_in_words(task), kQuiet);
  answer_controls(shown, column);
  shown.view.of = subject();
  if (!course.concealed_names(step).empty())
    paragraph(ui, column, "The figure holds back the numbers that would give this away.", kQuiet);

  const bool is_submitted = shown.answer() != nullptr && shown.answer()->text == shown.view.entered;
  if (!shown.view.complaint.empty())
    paragraph(ui, column, shown.view.complaint, {.colour = ui.theme().error_text}, Role::alert);
  if (is_submitted && shown.view.complaint.empty()) {
    answer_verdict(article, column, step);
  } else if (shown.graded() && shown.answer() != nullptr) {
    paragraph(ui, column, "Recorded: " + answer_in_words(task, *shown.answer()));
  }
  if (!shown.graded()) task_help(shown, column);
}

}  // namespace posterior::ui
