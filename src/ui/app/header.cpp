#include "ui/app/header.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/kinds.hpp"
#include "ui/app/small_screen.hpp"
#include "ui/intake/own_data.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kHeaderHeight = 52;
constexpr float kTabRowHeight = 30;
constexpr TextStyle kLabName{.size = 16, .bold = true};

std::vector<Button> history_buttons(const Room& room, const PageState& state, Look look) {
  const auto leads_nowhere = [&](History::Way way) {
    return shows_intake(room) || state.model || room.editor.destination(way) == nullptr;
  };
  return {
      {.id = "undo", .text = "Undo", .look = look, .disabled = leads_nowhere(History::Way::back)},
      {.id = "redo",
       .text = "Redo",
       .look = look,
       .disabled = leads_nowhere(History::Way::forward)}};
}

Button way_back(const Course& course) {
  return {"lesson/return",
          course.chapter() != nullptr ? "Back to the chapter" : "Back to the lesson", Look::link};
}

void read_on(PageState& state, Course::Place place) {
  state.reader.course.move_to(place);
  // A file's preview or a model's page would hide the article.
  state.closes_files = true;
}

/// The rooms and the course.
std::vector<Button> place_buttons(const Room& room, const Course& course, Look look) {
  std::vector<Button> places;
  for (const Kind& kind : room_kinds())
    places.push_back({"room/" + kind.name, kind.title, look, kind.name == room.draft.view.kind});
  if (!course.is_assigned()) places.push_back({"lessons", "Course", look, false});
  std::erase_if(places, [&](const Button& item) { return room.ui.restrictions().hides(item.id); });
  return places;
}

Button documents_button(const PageState& state, Look look) {
  return {.id = "documents", .text = "Documents", .look = look, .on = state.documents_open};
}

std::vector<Button> last_buttons(const PageState& state) {
  return {{.id = "theme",
           .text = state.dark ? "Light" : "Dark",
           .name = state.dark ? "Light theme" : "Dark theme"},
          {.id = "save", .text = "Save", .on = state.saving.open},
          {.id = "share", .text = "Share", .look = Look::primary, .on = state.sharing.open}};
}

bool& shows_menu(Ui& ui) { return ui.state<bool>("menu open"); }

bool shows_panel(const PageState& state) {
  return state.documents_open || state.saving.open || state.sharing.open;
}

bool header_button(const Room& room, PageState& state, const Rect& rect, const Button& item) {
  if (!button(room.ui, rect, item)) return false;
  const std::string& id = item.id;
  if (id.starts_with("room/") && item.on == false) state.next_room = id.substr(id.find('/') + 1);
  if (id == "lessons") read_on(state, Course::Place::contents);
  if (id == "lesson/return") read_on(state, Course::Place::lesson);
  if (id == "undo") room.command = Command::undo;
  if (id == "redo") room.command = Command::redo;
  if (id == "theme") state.dark = !state.dark;
  if (id == "menu") shows_menu(room.ui) = !shows_menu(room.ui) && !shows_panel(state);
  bool* const panel = id == "documents" ? &state.documents_open
                      : id == "save"    ? &state.saving.open
                      : id == "share"   ? &state.sharing.open
                                        : nullptr;
  // Two panels would push the room off the screen.
  if (id == "menu" || (panel != nullptr && item.on == false))
    state.documents_open = state.saving.open = state.sharing.open = false;
  if (panel != nullptr) *panel = item.on == false;
  return true;
}

/// True if one of them was pressed.
bool header_buttons(const Room& room, PageState& state, Flow& flow,
                    const std::vector<Button>& items, float gap) {
  bool pressed = false;
  for (const Button& item : items)
    pressed |= header_button(room, state, flow.take(button_width(room.ui, item), gap), item);
  return pressed;
}

/// Side by side, so that the last one ends at `end`.
void buttons_up_to(const Room& room, PageState& state, ImVec2 end,
                   const std::vector<Button>& items) {
  float x = end.x + 8;
  for (const Button& item : items) x -= button_width(room.ui, item) + 8;
  for (const Button& item : items) {
    const Rect rect{x, end.y, button_width(room.ui, item), kControlHeight};
    header_button(room, state, rect, item);
    x = rect.right() + 8;
  }
}

void lab_name(Ui& ui, const Rect& line) {
  const Rect rect{line.x, line.y, text_width(ui, "Posterior Lab", kLabName), line.height};
  draw_text(ui, rect, "Posterior Lab", kLabName);
  ui.describe({.role = Role::title, .label = "Posterior Lab", .rect = rect});
}

/// Returns where it ends.
float whole_header(const Room& room, const Rect& screen, PageState& state) {
  Ui& ui = room.ui;
  const Course& course = state.reader.course;
  const float left = screen.x + kMargin;
  lab_name(ui, {left, screen.y, 0, kHeaderHeight});
  const float back = course.lesson() != nullptr ? button_width(ui, way_back(course)) : 0;
  const bool stacked = screen.width < kWidthForRooms + back;
  Column tabs = stacked ? Column{left - 6, screen.y + kHeaderHeight - 4, screen.width - 2 * kGap}
                        : Column{left + text_width(ui, "Posterior Lab", kLabName) + 2 * kMargin,
                                 screen.y, screen.width};
  Flow flow(tabs, stacked ? kTabRowHeight : kHeaderHeight, 0);
  header_buttons(room, state, flow, place_buttons(room, course, Look::tab), stacked ? 0 : 6);
  if (back > 0) header_buttons(room, state, flow, {way_back(course)}, 0);

  const Look look = stacked ? Look::link : Look::plain;
  std::vector<Button> buttons = history_buttons(room, state, look);
  buttons.push_back(documents_button(state, look));
  if (stacked) header_buttons(room, state, flow, std::exchange(buttons, {}), 0);
  for (Button& item : last_buttons(state)) buttons.push_back(std::move(item));
  buttons_up_to(room, state, {screen.right() - kMargin, screen.y + 10}, buttons);
  return tabs.y;
}

/// One line with the room's name, Undo and Redo, and a menu with the rest. Returns where it ends.
float header_with_menu(const Room& room, const Rect& screen, PageState& state) {
  Ui& ui = room.ui;
  const Course& course = state.reader.course;
  Column column{screen.x + kGap, screen.y + 4, screen.width - 2 * kGap};
  lab_name(ui, column.take(kLine));
  paragraph(ui, column, room_kind(room.draft.view.kind).title, kQuiet);
  column.y = screen.y + 48;

  // The same button closes the panels that the menu opens.
  std::vector<Button> buttons = history_buttons(room, state, Look::link);
  buttons.push_back({"menu", shows_menu(ui) || shows_panel(state) ? "Close" : "Menu"});
  buttons_up_to(room, state, {screen.right() - kGap, screen.y + 8}, buttons);

  std::vector<Button> tools = last_buttons(state);
  tools.insert(tools.begin(), documents_button(state, Look::plain));
  for (const std::vector<Button>& items : {place_buttons(room, course, Look::plain), tools}) {
    bool leaves_menu = std::ranges::count(items, ui.wanted_focus(), &Button::id) > 0;
    if (shows_menu(ui)) {
      Flow flow(column, kControlHeight, 6);
      leaves_menu |= header_buttons(room, state, flow, items, 6);
      column.skip(6);
    }
    if (!leaves_menu) continue;
    shows_menu(ui) = false;
    ui.move_focus("menu");
  }
  if (course.lesson() != nullptr) {
    Column line{column.x - 4, column.y - 4, column.width};
    Flow flow(line, 24, 2);
    header_buttons(room, state, flow, {way_back(course)}, 0);
    column.y = line.y;
  }
  return column.y;
}

}  // namespace

void draw_panel(const Ui& ui, const Rect& rect) {
  draw_box(rect, ui.theme().panel, ui.theme().rule, 0);
}

float header(const Room& room, const Rect& screen, PageState& state) {
  Ui& ui = room.ui;
  ui.enter(Region::header);
  // The editor sends its user back to set a room up, for which the panel is in the way.
  if (!ui.actions_for("authoring/open").empty()) state.documents_open = false;

  // The panel is painted behind its contents once their height is known.
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.ChannelsSplit(2);
  draw.ChannelsSetCurrent(1);
  const float bottom =
      (is_small_screen(screen) ? header_with_menu : whole_header)(room, screen, state);
  draw.ChannelsSetCurrent(0);
  draw_panel(ui, {screen.x - 1, screen.y - 1, screen.width + 2, bottom - screen.y + 1});
  draw.ChannelsMerge();

  // Training shows its own results as it goes, so a thin bar is enough.
  if (const std::optional<Activity> activity = room.workspace.activity(); activity && !room.stale)
    progress_bar(ui, {screen.x, bottom - 2, screen.width, 2}, activity->label, activity->progress);
  return bottom - screen.y;
}

}  // namespace posterior::ui
