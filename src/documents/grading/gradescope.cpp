#include "documents/grading/gradescope.hpp"

#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "io/message.hpp"

namespace posterior {
namespace {

std::string gradescope_output(const Gradebook& book, std::size_t file, std::size_t task) {
  const MarkedAnswer& answer = book.marked.files[file].answers[task];
  const std::vector<FilledProse>& prose = book.marked.prose;
  const std::string given = prose[answer.picked].text() + answer.typed;
  std::vector<std::string> lines = {given.empty() ? "No answer." : "Your answer: " + given,
                                    answer.note, prose[answer.feedback].text(),
                                    book.scores[file].comments[task]};
  if (!book.is_being_marked(task)) lines.emplace_back("Your instructor marks this answer.");
  std::erase(lines, "");
  return joined(lines, "\n");
}

}  // namespace

std::string gradescope_results(const Gradebook& book) {
  const MarkedClass& marked = book.marked;
  std::optional<std::size_t> file;
  std::string faults = "No hand-in was found. Upload the file that \"Save the hand-in\" gives.";
  for (std::size_t i = 0; i < marked.files.size(); ++i) {
    const MarkedFile& each = marked.files[i];
    if (!each.fault.empty()) {
      faults += '\n' + each.name + ": " + each.fault;
    } else if (file) {
      refuse("A submission to Gradescope holds one hand-in, but {} and {} are both hand-ins.",
             in_quotes(marked.files[*file].name), in_quotes(each.name));
    } else {
      file = i;
    }
  }

  Json tests = Json::array();
  for (std::size_t task = 0; task < marked.tasks.size(); ++task) {
    const LessonStep& step = marked.step(task);
    tests.push_back({{"name", step.title},
                     {"number", std::to_string(task + 1)},
                     {"score", file ? book.scores[*file].points[task].value_or(0) : 0},
                     {"max_score", book.is_being_marked(task) ? step.task->points : 0},
                     {"output", file ? gradescope_output(book, *file, task) : "No answer."},
                     // A student could otherwise submit again and again until each mark is right.
                     {"visibility", marked.lesson.graded ? "after_published" : "visible"}});
  }
  const Json results = {{"score", file ? book.scores[*file].total : 0},
                        {"output", file ? "The hand-in was read. Its id is " +
                                              in_quotes(marked.files[*file].student) + "."
                                        : faults},
                        {"tests", tests}};
  return dump_json(results) + '\n';
}

}  // namespace posterior
