// A room's tabs, with the content of the one on show under them.
#include <algorithm>
#include <utility>

#include "engine/kinds.hpp"
#include "ui/room/elements.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kGroupHeading = 18;

void turn_to(const Editor& editor, Experiment& draft, const Tab& tab) {
  draft.view.set(view_key::kTab, tab.name);
  if (tab.offer != nullptr) {
    Experiment offered = draft;
    tab.offer(offered);
    if (editor.allows(offered)) draft = std::move(offered);
  }
  if (tab.enter != nullptr) tab.enter(draft);
}

bool is_on_offer(const Room& room, const Tab& tab) {
  return &tab == &shown_tab(room.draft.view) || tab.applies == nullptr ||
         (room.results() != nullptr && tab.applies(*room.results()));
}

element::Picker picker_of_tabs(const Room& room) {
  if (room.results() != nullptr) {
    if (auto own = shown_tab(room.draft.view).content(room.draft, *room.results()).tabs)
      return *own;
  }
  element::Picker picker{.id = "view/tab"};
  std::vector<const Tab*> listed;
  const std::vector<Tab>& tabs = room_kind(room.draft.view.kind).tabs;
  for (std::size_t i = 0; i < tabs.size(); ++i) {
    if (&tabs[i] == &shown_tab(room.draft.view)) {
      picker.chosen = static_cast<int>(listed.size());
    } else if (!is_on_offer(room, tabs[i]) ||
               room.ui.restrictions().fixes("view/tab/" + std::to_string(i))) {
      continue;
    }
    listed.push_back(&tabs[i]);
    picker.options.push_back(tabs[i].title);
  }
  picker.edit = [&editor = room.editor, listed](Experiment& draft, int choice) {
    turn_to(editor, draft, *listed[choice]);
  };
  return picker;
}

/// The tabs of a group stay on one line if they fit, with the group's heading over the first.
void tab_buttons(Drawing& drawing, Flow& bar, const std::vector<Tab>& tabs) {
  const Room& room = drawing.room;
  Ui& ui = room.ui;
  const auto width_of = [&](const Tab& tab) {
    return button_width(ui, {.text = tab.title, .look = Look::tab});
  };
  for (std::size_t i = 0; i < tabs.size(); ++i) {
    const Tab& tab = tabs[i];
    const bool on = &tab == &shown_tab(room.draft.view);
    if (!is_on_offer(room, tab)) continue;
    const bool leads = !tab.group.empty() && (i == 0 || tabs[i - 1].group != tab.group);
    float group_width = 0;
    for (std::size_t j = i; leads && j < tabs.size() && tabs[j].group == tab.group; ++j)
      group_width += width_of(tabs[j]) + 2;
    if (leads && i > 0) bar.skip(kGap);
    bar.keep_together(group_width);
    Rect rect = bar.take(width_of(tab), 2);
    const Rect over{rect.x + 7, rect.y, group_width - 9, kGroupHeading};
    if (leads) {
      draw_text(ui, over, tab.group, fitted(ui, tab.group, over.width + kGap, kQuiet));
      ui.describe({.label = tab.group, .rect = over});
    }
    rect = {rect.x, rect.bottom() - kControlHeight, rect.width, kControlHeight};
    if (button(ui, rect, {"view/tab/" + std::to_string(i), tab.title, Look::tab, on}) && !on)
      drawing.edits.push_back([&](Experiment& draft) { turn_to(room.editor, draft, tab); });
  }
}

}  // namespace

void tab_list(const Room& room, Flow& flow) {
  if (room.ui.restrictions().hides("view/tab")) return;
  const element::Picker tabs = picker_of_tabs(room);
  // It leaves room for two buttons on its line, unless the tab's name needs that room.
  const float width = std::max(text_width(room.ui, tabs.options[tabs.chosen]) + 36,
                               std::min(flow.below().width - 222, 164.0F));
  const auto choice =
      select(room.ui, flow.take(width), {tabs.id, "Tab"}, tabs.options, tabs.chosen);
  if (choice) tabs.edit(room.draft, *choice);
}

void draw_tab_content(const Room& room, Column& column, const TabContent& content, bool with_tabs) {
  Drawing drawing{room};
  drawing.in_column(column, content.above_bar);
  const std::vector<Tab>& tabs = room_kind(room.draft.view.kind).tabs;
  Flow bar(column, kControlHeight + (tabs[0].group.empty() || !with_tabs ? 0 : kGroupHeading), 2);
  if (const auto& own = content.tabs; own && with_tabs) {
    drawing.edit_if(own->edit,
                    segments(room.ui, bar, {own->id, ""}, own->options, own->chosen, Look::tab));
  } else if (with_tabs) {
    tab_buttons(drawing, bar, tabs);
  }
  drawing.in_row(bar, content.bar);
  if (with_tabs || !content.bar.empty()) column.skip(6);
  drawing.in_column(column, content.figures);
  drawing.finish();
}

}  // namespace posterior::ui
