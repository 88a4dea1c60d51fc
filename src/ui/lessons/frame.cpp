// Where the bar, the article and the stage go. web/course/article.css does the same for the page.
#include "ui/lessons/frame.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "engine/stage.hpp"
#include "ui/lessons/scrolling.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/notice.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kBarHeight = 52;
constexpr float kWidthForPane = 900;

/// What the last frame showed, to tell when the article must scroll.
struct ShownPlace {
  std::string title;
  std::size_t step = 0;
};

bool is_in_lesson(const Course& course) { return course.place() == Course::Place::lesson; }

std::string article_title(const Course& course) {
  if (!is_in_lesson(course)) return "Learn probabilistic classification";
  if (course.chapter() == nullptr) return course.lesson()->title;
  return fmt::format("{}. {}", course.chapter() - chapters().data() + 1, course.lesson()->title);
}

/// A step without a stage of its own shows its whole room, which needs more width.
bool needs_whole_room(const Lesson& lesson) {
  return !std::ranges::all_of(
      lesson.steps, [](const LessonStep& step) { return is_staged(step.experiment.view); });
}

void reading_bar(const Article& article, const Rect& bar, const BarOffers& offers) {
  Ui& ui = article.ui;
  Course& course = article.course;
  const bool wide = has_native_controls() || bar.width >= kWidthForPane;
  const bool has_stage = article.reader.has_stage();
  const auto words = [&](const Rect& rect, const char* id, const std::string& text,
                         const TextStyle& style) {
    draw_text(ui, rect, text, fitted(ui, text, rect.width, style));
    ui.describe({.id = id, .label = text, .rect = rect});
  };
  ui.enter(Region::bar);
  Column line{bar.x + kMargin, bar.y + 10, bar.width - 2 * kMargin};
  Flow flow(line, kControlHeight, 0);
  if (wide) words(flow.take(104), "bar/name", "Posterior Lab", kBold);
  const bool to_contents = is_in_lesson(course) && !course.is_assigned() &&
                           button(ui, flow, {"lessons", "Contents", Look::link});
  if (wide) {
    words(flow.take(bar.width - 620), "bar/title",
          is_in_lesson(course) ? article_title(course) : "", kBold);
    if (has_stage)
      words(flow.take(120), "bar/section",
            fmt::format("Section {} of {}", course.here() + 1, course.lesson()->steps.size()),
            kQuiet);
  }
  if (has_stage && has_native_controls()) button(ui, flow, {"bar/print", "Print", Look::link});
  if (has_stage &&
      button(ui, flow, {.id = "share", .text = "Share", .look = Look::link, .on = *offers.sharing}))
    *offers.sharing = !*offers.sharing;
  if (offers.lab && button(ui, flow, {"bar/lab", "Go to the lab", Look::link})) {
    course.move_to(Course::Place::lab);
    ui.move_focus("lessons");
  }
  if (to_contents) course.move_to(Course::Place::contents);
}

void article_body(const Article& article, Column& column) {
  constexpr TextStyle kTitle{.size = 28, .bold = true};
  Ui& ui = article.ui;
  Reader& reader = article.reader;
  const Course& course = article.course;
  const std::string title = article_title(course);
  auto& shown = ui.state<ShownPlace>("article/place");
  if (!is_in_lesson(course) && shown.title != title) reader.destination = "course/title";
  if (is_in_lesson(course) && (shown.title != title || shown.step != course.here()))
    reader.show_step(shown.title != title);

  ui.enter(Region::article);
  const float top = column.y;
  draw_wrapped(ui, column, title, kTitle);
  const bool is_chapter = is_in_lesson(course) && course.chapter() != nullptr;
  ui.describe({.id = is_in_lesson(course) ? "lesson/title" : "course/title",
               .role = Role::title,
               .label = title,
               .rect = {column.x, top, column.width, column.y - top},
               .value = is_chapter ? course.chapter()->id : "",
               .look = !reader.has_stage()                  ? "alone"
                       : needs_whole_room(*course.lesson()) ? "beside-room"
                                                            : "beside-figure"});
  column.skip(kGap);
  ui.enter(Region::article, "notice/");
  if (!reader.has_stage() && !article.message.empty() &&
      notice_box(ui, column, "message", article.message, {"OK"}, true))
    article.message.clear();
  if (is_in_lesson(course) && !reader.warning.empty())
    notice_box(ui, column, "lesson/warning",
               reader.warning +
                   " To be safe, save the hand-in at the end, and send it to your instructor.",
               {}, true);
  ui.enter(Region::article);
  (is_in_lesson(course) ? lesson_article : course_contents)(article, column);
  shown = {title, is_in_lesson(course) ? course.here() : 0};
}

}  // namespace

Rect draw_reader(const Article& article, const Rect& screen, const BarOffers& offers) {
  Ui& ui = article.ui;
  Reader& reader = article.reader;
  Rect pane = screen;
  if (has_native_controls()) {
    // The browser shows these, so nothing of them may be drawn on the canvas.
    Column nowhere{-10'000, screen.y, 1000};
    ImGui::PushClipRect({}, {}, false);
    article_body(article, nowhere);
    if (reader.on_show()) reading_bar(article, {nowhere.x, screen.y, 1000, kBarHeight}, offers);
    ImGui::PopClipRect();
    if (!reader.destination.empty()) ui.move_focus(std::exchange(reader.destination, ""));
  } else {
    Rect text{0, kBarHeight, screen.width, screen.height - kBarHeight};
    const bool wide = screen.width >= kWidthForPane;
    if (reader.has_stage() && (wide || (screen.width >= 560 && screen.height < 500))) {
      text.width =
          wide && needs_whole_room(*article.course.lesson()) ? 440 : std::round(screen.width / 2);
      pane = {text.right(), screen.y + kBarHeight, screen.width - text.width, text.height};
    } else if (reader.has_stage()) {
      text.height = std::round(text.height / 2);
      pane = {screen.x, screen.y + text.bottom(), screen.width, screen.height - text.bottom()};
    }
    const Rect bar{0, 0, screen.width, kBarHeight};
    fixed_panel(ui, "bar", bar, [&] { reading_bar(article, bar, offers); });
    if (reader.on_show())
      scrolling_article(article, text, [&](Column& column) { article_body(article, column); });
  }
  if (const auto wanted = std::exchange(reader.followed_link, std::nullopt))
    reader.open_chapter(wanted->first, wanted->second, article.message);
  ui.enter(Region::figures);
  return pane;
}

void put_reader_away(Ui& ui) { ui.state<ShownPlace>("article/place") = {}; }

}  // namespace posterior::ui
