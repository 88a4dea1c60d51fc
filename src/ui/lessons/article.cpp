#include <fmt/format.h>

#include "documents/lessons/lesson_source.hpp"
#include "ui/lessons/reader.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

/// In a link's words, a title must not be taken for Markdown.
std::string with_signs_escaped(const std::string& text) {
  std::string escaped;
  for (const char letter : text)
    (escaped += std::ispunct(static_cast<unsigned char>(letter)) != 0 ? "\\" : "") += letter;
  return escaped;
}

std::string table_of_contents(const Lesson& lesson) {
  constexpr std::size_t kFewestSections = 4;
  if (lesson.steps.size() < kFewestSections) return {};
  std::string markdown = "<details>\n<summary>The sections</summary>\n\n";
  for (const LessonStep& step : lesson.steps) {
    markdown += fmt::format("1. [{}](<chapter:{}/{}>)\n", with_signs_escaped(step.title),
                            with_signs_escaped(lesson.id), with_signs_escaped(step.id));
  }
  return markdown + "\n</details>";
}

void lesson_section(const Article& article, Column& column, std::size_t index) {
  constexpr TextStyle kSectionTitle{.size = 22, .bold = true};
  Ui& ui = article.ui;
  const LessonStep& step = article.course.lesson()->steps[index];
  const std::string id = "section/" + step.id;
  if (!ui.actions_for(id).empty()) article.course.go_to(index);
  column.skip(2 * kMargin);
  const float top = column.y;
  draw_wrapped(ui, column, step.title, kSectionTitle);
  ui.describe({.id = id,
               .role = Role::section,
               .label = step.title,
               .rect = {column.x, top, column.width, column.y - top},
               .value = step.id,
               .on = index == article.course.here()});
  column.skip(kGap);
  article.step_prose(column, index, "text", step.text);
  if (step.task)
    article.box(column, "task/" + step.id, [&](Column& inside) {
      lesson_task(article, inside, index);
      offer_answers_file(article, inside, index);
    });
  // The words after a prediction tell how it turned out.
  const bool would_tell = step.task && step.task->kind == Task::Kind::predict &&
                          article.course.answer(index) == nullptr && !step.after.empty();
  bool& skipped = ui.state<bool>(article.course.lesson()->id + '/' + article.id_of(index, "skip"));
  if (would_tell && link(ui, column,
                         {.id = article.id_of(index, "skip"),
                          .text = "Read on without predicting",
                          .on = skipped}))
    skipped = !skipped;
  if (!would_tell || skipped) article.step_prose(column, index, "after", step.after);
}

void chapter_ending(const Article& article, Column& column) {
  Ui& ui = article.ui;
  const Chapter* next = article.course.chapter() + 1;
  ui.enter(Region::article, "onward/");
  if (next != chapters().data() + chapters().size() && !ui.restrictions().fixes("lessons") &&
      button(ui, column.take(kControlHeight, kGap),
             {"lesson/next-chapter", "Next chapter: " + next->title, Look::primary})) {
    article.reader.open_chapter(next->id, "", article.message);
    return;
  }
  ui.enter(Region::article, "onward/hand-in");
  bool& wanted = ui.state<bool>("lesson/hand-in/" + article.course.lesson()->id);
  if (link(ui, column, {.id = "lesson/hand-in/show", .text = "Hand in your answers", .on = wanted}))
    wanted = !wanted;
  if (wanted) hand_in_controls(article, column);
}

}  // namespace

void lesson_article(const Article& article, Column& column) {
  Ui& ui = article.ui;
  Course& course = article.course;
  if (course.needs_student()) {
    ask_for_student(article, column);
    return;
  }
  if (course.lesson()->graded && is_markdown_lesson(course.text()))
    paragraph(ui, column,
              "This is the instructor's copy, whose file holds the answers. Share makes the "
              "students' copy.",
              kBold);
  student_line(article, column);
  warn_of_lost_answers(article, column);
  article.prose(column, "lesson/introduction", course.lesson()->introduction);
  article.prose(column, "lesson/sections", table_of_contents(*course.lesson()));
  for (std::size_t i = 0; i < course.lesson()->steps.size(); ++i)
    lesson_section(article, column, i);
  column.skip(kMargin);
  (course.chapter() != nullptr ? chapter_ending : hand_in_controls)(article, column);
  ui.enter(Region::article);
}

}  // namespace posterior::ui
