#include <fmt/format.h>
#include <algorithm>

#include "io/bundled.hpp"
#include "lab/assets.hpp"
#include "ui/lessons/lessons.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {

namespace {

const std::vector<Lesson>& lessons_on_offer() {
  static const std::vector<Lesson> lessons = [] {
    Assets none;
    std::vector<Lesson> all;
    for (const std::string& id : built_in_lessons())
      all.push_back(read_lesson(bundled_lessons(id + ".json"), none));
    return all;
  }();
  return lessons;
}

void start_lesson(const Room& room, LessonPanel& panel, const std::string& id) {
  panel.course.open(std::string(bundled_lessons(id + ".json")));
  panel.listing = false;
  set_up_step(room, panel.course);
  room.ui.announce(panel.course.lesson()->title + ". " + panel.course.step().title);
}

}  // namespace

void lesson_list(const Room& room, Column& column, LessonPanel& panel) {
  Ui& ui = room.ui;
  heading(ui, column, "Lessons", 17);
  if (const Lesson* open = panel.course.lesson();
      open != nullptr && link(ui, column, {"lesson/return", "Back to your lesson"}))
    panel.listing = false;
  int number = 0;
  for (const Lesson& lesson : lessons_on_offer()) {
    const auto tasks = std::ranges::count_if(
        lesson.steps, [](const LessonStep& step) { return step.task.has_value(); });
    const int done = panel.course.tasks_done(lesson);
    const Rect line{column.x, column.y, column.width, 26};
    if (link(ui, column,
             {.id = "lessons/" + lesson.id,
              .text = fmt::format("{}. {}", ++number, lesson.title),
              .help = lesson.summary}))
      start_lesson(room, panel, lesson.id);
    if (done == 0) continue;
    const std::string count = fmt::format("{} of {}", done, tasks);
    draw_text(ui, line, count, kQuiet, Align::right);
    ui.describe(
        {.label = count + " tasks done", .rect = {line.right() - 40, line.y, 40, line.height}});
  }
  column.skip(6);
  paragraph(ui, column, "A lesson from your course is a file. Open it as you would open data.",
            kQuiet);
  if (ui.native_controls()) link(ui, column, {"open/lesson", "Open a lesson's file"});
  column.skip(kGap);
}

void first_lesson_offer(const Room& room, Column& column, LessonPanel& panel) {
  if (panel.course.tried_any() || room.ui.restrictions().fixes("lessons")) return;
  if (button(room.ui, column.take(kControlHeight, kGap),
             {"lesson/first", "New here? Take the first lesson"}))
    start_lesson(room, panel, built_in_lessons()[0]);
}

}  // namespace posterior::ui
