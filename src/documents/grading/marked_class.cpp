#include "documents/grading/marked_class.hpp"

#include <fmt/format.h>
#include <set>

#include "documents/grading/lesson_changes.hpp"
#include "documents/lessons/hand_in.hpp"
#include "documents/lessons/setting_words.hpp"
#include "documents/lessons/settings.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "io/message.hpp"
#include "io/zip.hpp"

namespace posterior {
namespace {

/// Images are scored in floats, so wasm and native can disagree on an image in a thousand.
constexpr double kPlatformSlack = 1e-3;

std::string picked_choices(const Task& task, const Answer& answer) {
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < task.choices.size(); ++i) {
    if (picks(answer.text, i)) texts.push_back(task.choices[i].text);
  }
  return joined(texts, "; ");
}

std::string expected_answer(const LessonStep& step, const Marking& marking) {
  const Task& task = *step.task;
  if (task.kind == Task::Kind::goal)
    return task.solution.empty() ? "" : settings_in_words(step.experiment, task.solution);
  if (!marking.expected) return "";
  if (task.kind == Task::Kind::number) return rounded(*marking.expected, 5);
  std::vector<std::string> texts;
  for (const Task::Choice& choice : task.choices) {
    if (holds(choice.when, marking.measured.values)) texts.push_back(choice.text);
  }
  return joined(texts, "; ");
}

struct OpenedHandIn {
  HandIn handed;
  std::map<std::string, std::string> changes;
};

/// Empty if it cannot be read, and then the file says why.
std::optional<OpenedHandIn> opened_hand_in(const HandedFile& handed, const Lesson& lesson,
                                           MarkedFile& file) {
  try {
    const std::string bytes = handed.read();
    if (is_zip(bytes)) refuse("It is a zip or an office document, and not a hand-in.");
    if (bytes.starts_with("%PDF")) refuse("It is a PDF, and not a hand-in.");
    OpenedHandIn opened{read_hand_in(bytes, lesson)};
    opened.changes = lesson_changes(bytes, opened.handed, lesson);
    return opened;
  } catch (const InputError& error) {
    file.fault = error.what();
    return std::nullopt;
  }
}

class ClassMarker {
 public:
  ClassMarker(MarkedClass& marked, Assets& assets, double least_work)
      : marked_(marked), assets_(assets), allowance_{kPlatformSlack, least_work} {
    prose_place("", {});
  }

  /// A fault in the key, or data that is missing, would otherwise cost every student the points.
  Job<> try_key(std::size_t task) {
    const LessonStep& step = marked_.step(task);
    const bool lacks_solution = step.task->kind == Task::Kind::goal && step.task->solution.empty();
    if (!step.task->can_be_marked() || lacks_solution) co_return {};
    Answer solution;
    solution.settings = step.task->solution;
    const std::string nobody;
    const Marking marking = co_await marking_of(task, nobody, solution);
    if (!marking.measured.trouble.empty())
      refuse("The step {} cannot be marked. {}", in_quotes(step.title), marking.measured.trouble);
    co_return {};
  }

  Job<MarkedAnswer> mark_answer(std::size_t place, const HandIn& handed) {
    const LessonStep& step = marked_.step(place);
    const Task& task = *step.task;
    MarkedAnswer marked;
    if (handed.answers.contains(step.id)) marked.given = handed.answers.at(step.id);
    if (handed.faults.contains(step.id)) marked.note = handed.faults.at(step.id);
    const Answer answer = marked.given.value_or(Answer());
    // A task that was left out is worked out too, for the answer that was expected.
    Marking marking;
    if (task.can_be_marked() || !names_shown_in(task.question + ' ' + task.explanation).empty())
      marking = co_await marking_of(place, handed.student, answer);

    const Quantities& values = marking.measured.values;
    marked.question = prose_place(task.question, values);
    marked.expected = prose_place(expected_answer(step, marking), values);
    marked.explanation = prose_place(task.explanation, values);
    if (!marked.given) co_return marked;
    marked.right = marking.right == true;
    marked.note = marking.measured.trouble;
    marked.picked = prose_place(picked_choices(task, answer), values);
    marked.feedback = prose_place(marking.feedback, values);
    if (marked.picked == 0) marked.typed = answer.text;
    if (task.kind == Task::Kind::goal)
      marked.typed = settings_in_words(step.experiment, answer.settings);
    co_return marked;
  }

 private:
  /// Students with the same data and settings share one run of the experiment.
  Job<Marking> marking_of(std::size_t task, const std::string& student, const Answer& answer) {
    const LessonStep& step = marked_.step(task);
    const Experiment given = marked_.lesson.experiment_for(marked_.tasks[task], student);
    const std::string run =
        fmt::format("{} {} {}", task, given.seed, dump_json(json_of(answer.settings)));
    if (!runs_.contains(run)) {
      Marking first = co_await mark(step, given, answer, assets_, allowance_);
      runs_[run] = std::move(first);
    }
    co_return mark_alike(runs_.at(run), *step.task, answer, allowance_.slack);
  }

  std::size_t prose_place(const std::string& markdown, const Quantities& values) {
    FilledProse prose{markdown, live_numbers(markdown, values)};
    std::string key = markdown;
    for (const auto& [token, number] : prose.numbers) key += '\n' + number;
    const auto [place, is_new] = prose_places_.emplace(std::move(key), marked_.prose.size());
    if (is_new) marked_.prose.push_back(std::move(prose));
    return place->second;
  }

  MarkedClass& marked_;
  Assets& assets_;
  Allowance allowance_;
  std::map<std::string, Marking> runs_;
  std::map<std::string, std::size_t> prose_places_;
};

}  // namespace

std::string FilledProse::text() const {
  std::string filled;
  for (std::string_view rest = markdown; !rest.empty();) {
    const auto number = numbers.find(std::string(rest.substr(0, live_number_length(rest))));
    const bool is_live = number != numbers.end() && !filled.ends_with('\\');
    filled += is_live ? std::string_view(number->second) : rest.substr(0, 1);
    rest.remove_prefix(is_live ? number->first.size() : 1);
  }
  return filled;
}

std::string MarkedAnswer::fingerprint() const {
  if (!given) return "";
  return given->settings.empty() ? given->text : given->text + dump_json(json_of(given->settings));
}

double MarkedClass::most_points() const {
  double most = 0;
  for (std::size_t task = 0; task < tasks.size(); ++task) most += step(task).task->points;
  return most;
}

Experiment MarkedClass::experiment_of(std::size_t file, std::size_t task) const {
  const MarkedFile& handed = files.at(file);
  const Answer answer = handed.answers.at(task).given.value_or(Answer());
  return answered_experiment(lesson.experiment_for(tasks[task], handed.student), *step(task).task,
                             answer.settings);
}

void require_answers(const Lesson& lesson) {
  if (lesson.lacks_answers())
    refuse("This is a student's copy of the lesson, which lacks the answers. Grade with your own.");
}

Job<MarkedClass> mark_class(Lesson lesson, std::vector<HandedFile> files, Assets& assets,
                            double least_work) {
  require_answers(lesson);
  MarkedClass marked;
  marked.lesson = std::move(lesson);
  for (std::size_t i = 0; i < marked.lesson.steps.size(); ++i) {
    if (marked.lesson.steps[i].task) marked.tasks.push_back(i);
  }
  ClassMarker marker(marked, assets, least_work);
  for (std::size_t task = 0; task < marked.tasks.size(); ++task) co_await marker.try_key(task);

  std::set<std::string> names;
  for (const HandedFile& handed : files) {
    MarkedFile file;
    file.name = handed.name;
    file.sender = sender_of(handed.name);
    // Two zips may each hold a file of this name.
    for (std::size_t number = marked.files.size(); !names.insert(file.name).second;)
      file.name = fmt::format("{} ({})", handed.name, ++number);
    if (std::optional<OpenedHandIn> opened = opened_hand_in(handed, marked.lesson, file)) {
      file.student = opened->handed.student;
      for (std::size_t task = 0; task < marked.tasks.size(); ++task) {
        MarkedAnswer answer = co_await marker.mark_answer(task, opened->handed);
        if (answer.note.empty()) answer.note = opened->changes[marked.step(task).id];
        file.answers.push_back(std::move(answer));
      }
    }
    marked.files.push_back(std::move(file));
    co_yield static_cast<double>(marked.files.size()) / static_cast<double>(files.size());
  }
  co_return marked;
}

}  // namespace posterior
