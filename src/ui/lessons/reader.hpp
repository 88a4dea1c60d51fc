// The course on screen: its contents, and a lesson as an article. The desktop draws these parts. In
// the page they are only listed in the mirror, and the browser lays them out.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "documents/lessons/course.hpp"
#include "documents/lessons/live_numbers.hpp"
#include "ui/ui.hpp"

namespace posterior::ui {

struct Reader {
  explicit Reader(Assets& given) : assets(given), course(given) {}

  Assets& assets;
  Course course;
  /// Why the course system may not have the student's work. It stays for as long as that is so.
  std::string warning;
  /// Why the browser may lose the answers, in a sentence. Empty if it keeps them.
  std::string storage_risk;
  /// The node that the article is to scroll to, until it has.
  std::string destination;
  /// The chapter and section of a link that was pressed, which waits for the article's end.
  std::optional<std::pair<std::string, std::string>> followed_link;

  bool on_show() const { return course.place() != Course::Place::lab; }
  /// A step's experiment is on show beside the article.
  bool has_stage() const { return course.place() == Course::Place::lesson; }
  /// Takes the article to the step that is on the stage, or to its title if that is the first.
  void show_step(bool or_title = true);
  /// Says in `message` why a chapter cannot be opened.
  void open_chapter(const std::string& id, const std::string& section, std::string& message);
};

/// What the parts of an article work with for one frame.
struct Article {
  Ui& ui;
  Reader& reader;
  Course& course;
  /// A note from the host, shown at the top.
  std::string& message;

  /// Markdown, with the live numbers of `values`.
  void prose(Column& column, const std::string& id, const std::string& markdown,
             const Quantities& values = {}, const std::vector<std::string>& concealed = {}) const;
  /// The same, with a step's own values.
  void step_prose(Column& column, std::size_t step, const std::string& part,
                  const std::string& markdown) const;
  /// A radio button or a check box with Markdown beside it. True if it is pressed.
  bool choice(Column& column, std::size_t step, std::size_t position, bool on, bool disabled) const;
  /// Parts that stand together in a frame. `group` is its kind, a slash, and its name.
  void box(Column& column, const std::string& group,
           const std::function<void(Column&)>& fill) const;
  /// The id of a part of a step, such as "lesson/odds/check".
  std::string id_of(std::size_t step, const std::string& part) const;
};

void course_contents(const Article& article, Column& column);
void lesson_article(const Article& article, Column& column);

// The parts of a lesson's article.
void lesson_task(const Article& article, Column& column, std::size_t step);
/// The step must have an answer.
void answer_verdict(const Article& article, Column& column, std::size_t step);
/// Asks for the student's id, or whose the answers on this computer are.
void ask_for_student(const Article& article, Column& column);
/// Names the student, with a way for another to take their place.
void student_line(const Article& article, Column& column);
void hand_in_controls(const Article& article, Column& column);
/// These two show only while there is a `storage_risk`.
void warn_of_lost_answers(const Article& article, Column& column);
void offer_answers_file(const Article& article, Column& column, std::size_t step);

}  // namespace posterior::ui
