#include "ui/app/page.hpp"

#include "documents/intake/intake.hpp"
#include "engine/kinds.hpp"
#include "engine/stage.hpp"
#include "ui/app/header.hpp"
#include "ui/app/named_widgets.hpp"
#include "ui/app/small_screen.hpp"
#include "ui/intake/own_data.hpp"
#include "ui/lessons/frame.hpp"
#include "ui/room/elements.hpp"
#include "ui/room/waiting.hpp"
#include "ui/stage/stage.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/in_sight.hpp"
#include "ui/widgets/notice.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kGuideWidth = 284;
constexpr float kWidthForGuide = 1320;

void host_message(Ui& ui, Column& column, PageState& state) {
  if (!state.message.empty() && notice_box(ui, column, "message", state.message, {"OK"}, true))
    state.message.clear();
}

void notices(const Room& room, Column& column, PageState& state) {
  const Workspace& workspace = room.workspace;
  const bool alerts = !state.message.empty() || workspace.problem();
  if (!alerts && !(room.stale && workspace.activity())) return;
  // A wait must not push a map away from under the brush.
  const bool over_maps =
      !alerts && workspace.results() && room_kind(room.draft.view.kind).draggable;
  keep_in_sight(room.ui, column, !over_maps, [&](Column& place) {
    host_message(room.ui, place, state);
    workspace_notice(room, place);
  });
}

void exercise_links(const Room& room, Column& column, const PageState& state) {
  if (room.editor.restrictions().empty()) return;
  if (!state.reader.on_show() && room.editor.assignment()->lesson.empty() &&
      link(room.ui, column,
           {.id = "exercise/reset",
            .text = "Reset the exercise",
            .help = "Back to how your instructor set it up."}))
    room.command = Command::reset_exercise;
  if (state.may_leave_exercise &&
      link(room.ui, column,
           {.id = "exercise/leave",
            .text = "Leave the exercise",
            .help = "Ends its locks. Undo then leads back to the work that it replaced."}))
    room.command = Command::leave_exercise;
}

void guide(Room& room, Column& column, Guide guide) {
  Ui& ui = room.ui;
  if (!guide.summary_of.empty())
    guide.paragraphs.push_back(room.summary_of(guide.summary_of, guide.summary_model));
  ui.enter(Region::guide);
  heading(ui, column, guide.title, 17);
  for (const std::string& text : guide.paragraphs) {
    if (text.empty()) continue;
    paragraph(ui, column, text);
    column.skip(10);
  }
  const std::string section =
      guide.section.empty() ? shown_tab(room.draft.view).section : guide.section;
  if (!section.empty() && !ui.restrictions().hides("lessons")) {
    if (link(ui, column, {"lessons/section", "Read about this in the course"}))
      room.wanted_section = section;
    column.skip(8);
  }
  const float height = kLine + 6 + wrapped_height(ui, guide.try_it, column.width - 2 * kGap);
  const Rect box = column.take(height + 2 * kGap, kMargin);
  draw_box(box, ui.theme().well, ui.theme().rule, 8);
  Column inside{box.x + kGap, box.y + kGap, box.width - 2 * kGap};
  heading(ui, inside, "Try it");
  paragraph(ui, inside, guide.try_it);
}

bool offers_course(const Room& room, const PageState& state) {
  return !state.reader.on_show() && !state.reader.course.tried_any() &&
         !room.ui.restrictions().fixes("lessons");
}

void course_offer(const Room& room, const Rect& rect, PageState& state) {
  const char* offer = "New here? Start the course";
  if (button(room.ui, rect,
             {.id = "lesson/first",
              .text = rect.width < 200 ? "Start the course" : offer,
              .look = Look::primary,
              .name = offer}))
    state.reader.open_chapter(chapters()[0].id, "", state.message);
}

/// How far down figures of this height go, so that long settings do not scroll them out of sight.
float slide_of(const Rect& screen, float top, float height, float end_of_settings) {
  const float wanted = -top - std::max(0.0F, height - screen.height);
  return std::round(std::max(0.0F, std::min(wanted, end_of_settings - top - height)));
}

float draw_intake(const Room& room, const Rect& screen, PageState& state) {
  draw_panel(room.ui, {screen.x - 1, screen.y, screen.width + 2, 1e5});
  float header_height = header(room, screen, state);
  if (state.documents_open)
    header_height += documents_panel(room.ui, {screen.x, screen.y + header_height, screen.width});
  header_height +=
      save_panel(room, {screen.x, screen.y + header_height, screen.width}, state.saving);
  header_height += share_panel(room, {screen.x, screen.y + header_height, screen.width},
                               state.sharing, state.reader.course, state.presentation);
  room.ui.enter(Region::figures);
  const float width = std::min(screen.width - 2 * kGap, 920.0F);
  Column column{screen.x + std::round((screen.width - width) / 2), screen.y + header_height + 14,
                width};
  host_message(room.ui, column, state);
  if (shows_intake(room)) {
    intake_page(room, column);
  } else if (opened_model_page(room.ui, column, *state.model)) {
    state.model.reset();
  }
  return column.y - screen.y;
}

/// The screen holds a stage and nothing else, or the Embed panel.
float stage_page(Room& room, const Rect& screen, PageState& state) {
  Ui& ui = room.ui;
  draw_box({screen.x, screen.y, screen.width, 1e5}, ui.theme().panel, 0, 0);
  ui.enter(Region::header);
  ui.describe({.role = Role::title, .label = "Posterior Lab", .rect = {screen.x, screen.y, 1, 1}});
  ui.enter(Region::figures);
  const float width = std::min(screen.width, embed_state(ui).is_open() ? 708.0F : 1280.0F);
  const float x = screen.x + std::round((screen.width - width) / 2);
  Column message{x + 8, screen.y + 8, width - 16};
  host_message(ui, message, state);
  const float top = message.y - 8;
  const float height = draw_stage(room, {x, top, width, screen.bottom() - top}, {.border = false});
  if (room.command == Command::reset_stage) room.command = Command::reset_room;
  // In a frame, the page opens a new tab.
  if (room.command == Command::open_in_lab && !state.framed) {
    room.draft = without_stage(room.draft, room.results());
    ui.move_focus("room/" + room.draft.view.kind);
  }
  return top + height - screen.y;
}

/// The controls and the figures from `top` down, and in the lab the guide. Returns where they end.
float room_page(Room& room, const Rect& screen, float top, PageState& state) {
  constexpr float kEndless = 1e5;
  Ui& ui = room.ui;
  const bool guided = !state.reader.on_show();
  const bool side_controls = !is_small_screen(screen);
  const bool side_guide = guided && screen.width >= kWidthForGuide;
  Rect middle{screen.x, top, screen.width, kEndless};
  const Rect left{middle.x - 1, middle.y - 1, kControlsWidth + 1, kEndless};
  const Rect right{middle.right() - kGuideWidth, middle.y - 1, kGuideWidth + 1, kEndless};
  if (side_controls) draw_panel(ui, left);
  if (side_guide) draw_panel(ui, right);

  ui.enter(Region::controls);
  Column controls{screen.x + kMargin, middle.y + 14, kControlsWidth - 2 * kMargin};
  if (side_controls) {
    if (!side_guide && offers_course(room, state))
      course_offer(room, controls.take(kControlHeight + 4, kGap), state);
    draw_controls(room, controls);
    middle = {left.right(), middle.y, (side_guide ? right.x : screen.right()) - left.right(),
              kEndless};
  } else {
    middle.y = room_bar(room, middle, [&](Flow& line) {
      if (offers_course(room, state)) course_offer(room, line.take(128), state);
    });
    if (shows_settings(ui)) {
      return settings_with_figure(room, screen, middle.y, [&](Column& column) {
        host_message(ui, column, state);
        workspace_notice(room, column);
      });
    }
  }

  ui.enter(Region::figures);
  const float margin = side_controls ? 14 : 8;
  const float width = std::min(middle.width - 2 * margin, 1280.0F);
  auto& last_height = ui.state<float>("height of the figures");
  const float slide = slide_of(screen, middle.y, last_height, controls.y);
  ui.set_slide(slide);
  Column figures{middle.x + std::round((middle.width - width) / 2),
                 middle.y + (side_controls ? 10.0F : 6.0F) + slide, width};
  room.fold = screen.bottom() + slide;
  notices(room, figures, state);
  exercise_links(room, figures, state);
  Column beside{right.x + kMargin, middle.y + 14 + slide, kGuideWidth - 2 * kMargin};
  if (room.results() != nullptr) {
    TabContent content = shown_tab(room.draft.view).content(room.draft, *room.results());
    draw_tab_content(room, figures, content, side_controls);
    prediction_cards(room, figures);
    if (!side_guide) beside = {figures.x + 8, figures.y + 4, std::min(figures.width - 16, 720.0F)};
    if (guided && room.results() != nullptr) {
      ui.enter(Region::guide);
      if (side_guide && offers_course(room, state))
        course_offer(room, beside.take(kControlHeight + 4, kGap), state);
      guide(room, beside, std::move(content.guide));
    }
  }
  last_height = std::max(figures.y, beside.y) - middle.y - slide;
  if (slide != slide_of(screen, middle.y, last_height, controls.y)) ui.request_frame();
  return std::max(controls.y, middle.y + last_height);
}

/// A step that has no stage of its own shows its whole room, under these.
void step_links(const Room& room, Column& column) {
  Flow flow(column, 28, 4);
  const auto offer = [&](const char* id, const char* text, Command command, bool disabled = false) {
    if (button(room.ui, flow, {.id = id, .text = text, .look = Look::link, .disabled = disabled}))
      room.command = command;
  };
  offer("undo", "Undo", Command::undo, room.editor.destination(History::Way::back) == nullptr);
  offer("redo", "Redo", Command::redo, room.editor.destination(History::Way::forward) == nullptr);
  offer("stage/reset", "Reset", Command::reset_stage);
  offer("stage/open", "Open in the lab", Command::open_in_lab);
}

/// An article, and beside it the step that is being read.
float reading_page(Room& room, const Rect& screen, PageState& state) {
  Ui& ui = room.ui;
  Course& course = state.reader.course;
  const bool had_stage = state.reader.has_stage();
  const Rect pane = draw_reader({ui, state.reader, course, state.message}, screen,
                                {.lab = state.may_enter_lab, .sharing = &state.sharing.open});
  if (!had_stage || !state.reader.has_stage()) return 0;

  Restrictions withheld = ui.restrictions();
  if (!course.lets_stage_leave() || !state.may_enter_lab)
    withheld.hidden.insert({"stage/open", "stage/embed"});
  ui.restrict(std::move(withheld));
  float bottom = pane.y + share_panel(room, pane, state.sharing, course, state.presentation);
  ui.enter(Region::figures);
  // The article's numbers follow the training, and must not be taken for its end.
  if (const std::optional<Activity> activity = room.workspace.activity(); activity && !room.stale)
    progress_bar(ui, {pane.x, bottom, pane.width, 4}, activity->label, activity->progress);
  if (is_staged(room.draft.view) || embed_state(ui).is_open()) {
    const float margin = pane.height < 500 ? 0 : std::round(std::min(36.0F, pane.width / 20));
    Column column{pane.x + margin, bottom + margin, pane.width - 2 * margin};
    host_message(ui, column, state);
    exercise_links(room, column, state);
    const float height =
        std::min(pane.height - (column.y - bottom) - margin / 2, 1.15F * column.width);
    bottom = column.y +
             draw_stage(room, {column.x, column.y, column.width, height}, {.border = margin > 0});
    if (!ui.actions_for("undo").empty()) room.command = Command::undo;
    if (!ui.actions_for("redo").empty()) room.command = Command::redo;
  } else {
    Column column{pane.x + kGap, bottom + 4, pane.width - 2 * kGap};
    step_links(room, column);
    bottom = room_page(room, pane, column.y, state);
  }
  if (room.command == Command::reset_stage) room.command = Command::reset_exercise;
  return bottom - screen.y;
}

}  // namespace

float draw_page(Room& room, const Rect& screen, PageState& state) {
  Ui& ui = room.ui;
  Course& course = state.reader.course;
  room.widgets = named_widgets();
  if (const auto complete = room_kind(room.draft.view.kind).complete) complete(room.draft);
  const bool shows_file = shows_intake(room) || state.model;
  if (state.reader.on_show() && !state.presentation.on && !shows_file)
    return reading_page(room, screen, state);
  put_reader_away(ui);
  if (state.presentation.on) return present(room, screen, state.presentation, course);
  if (shows_file) return draw_intake(room, screen, state);
  if (embed_state(ui).is_open() || is_staged(room.draft.view))
    return stage_page(room, screen, state);

  Rect below{screen.x, screen.y + header(room, screen, state), screen.width};
  if (state.documents_open) below.y += documents_panel(ui, below);
  below.y += save_panel(room, below, state.saving);
  below.y += share_panel(room, below, state.sharing, course, state.presentation);
  const float bottom = room_page(room, screen, below.y, state);
  if (const std::string& wanted = room.wanted_section; !wanted.empty()) {
    const std::size_t slash = wanted.find('/');
    state.reader.open_chapter(wanted.substr(0, slash), wanted.substr(slash + 1), state.message);
  }
  return bottom - screen.y;
}

}  // namespace posterior::ui
