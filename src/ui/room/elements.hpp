// Draws the trees of engine/elements.hpp. Their edits reach the draft when the whole tree is drawn.
#pragma once

#include <vector>

#include "engine/elements.hpp"
#include "ui/room/room.hpp"

namespace posterior::ui {

void draw_elements(const Room& room, Column& column, const Elements& elements);

/// The settings of the tab on show.
void draw_controls(const Room& room, Column& column);
/// The figures of the tab on show, and above them the room's tabs if `with_tabs`.
void draw_tab_content(const Room& room, Column& column, const TabContent& content, bool with_tabs);
/// The room's tabs as one list to choose from.
void tab_list(const Room& room, Flow& flow);

/// Draws a card at `look.height`, through its widget if it names one.
void draw_card(const Room& room, Column& column, const element::Card& card, Card look);

/// What the drawing of one tree shares.
struct Drawing {
  const Room& room;
  std::vector<Edit> edits;

  void in_column(Column& column, const Elements& elements);
  void in_column(Column& column, const Element& element);
  void in_row(Flow& flow, const Elements& elements);
  void row(Column& column, const element::Row& row);
  /// A button, picker, slider or field. What it has to say goes into `below`.
  void in_rect(const Rect& rect, Column& below, const Element& element);
  void press(const element::Button& look, const Rect& rect);
  /// Applies the edits to the draft.
  void finish();

  template <class Handler, class Given>
  void edit_if(const Handler& handler, const std::optional<Given>& given) {
    if (given) edits.push_back([handler, given](Experiment& draft) { handler(draft, *given); });
  }
};

/// Empty if the key does not apply now.
std::optional<element::Control> control_of(const Experiment& experiment,
                                           const element::Setting& setting);
/// A choice as segments, and a flag as a button that stays pressed. Others stay as they are.
Element small_control(const element::Control& control);
const NamedWidget& named_widget(const Room& room, const std::string& name);

}  // namespace posterior::ui
