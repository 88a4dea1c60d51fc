#include "ui/room/elements.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "ui/room/feature_formulas.hpp"
#include "ui/room/transport.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/notice.hpp"
#include "ui/widgets/parameters.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

/// Each kind of element, as it is drawn in a column.
struct InColumn {
  Drawing& drawing;
  Column& column;
  const Element& whole;
  const Room& room = drawing.room;
  Ui& ui = room.ui;

  float height_from_here(const element::Height& height) const {
    // On a low screen, a figure and one line of controls are in sight together.
    const float on_screen = std::max(240.0F, ImGui::GetIO().DisplaySize.y - 56);
    return std::min(on_screen, std::clamp(height.share * (room.fold - column.y) - height.less,
                                          height.least, height.most));
  }

  void operator()(const element::Card& card) const {
    draw_card(room, column, card, {.height = height_from_here(card.height)});
  }

  void operator()(const element::Setting& setting) const {
    const std::optional<element::Control> control = control_of(room.draft, setting);
    if (!control) return;
    Column place{column.x, column.y, std::min(column.width, setting.widest)};
    drawing.in_column(place, *control);
    column.y = place.y;
  }

  void operator()(const element::Control& control) const {
    drawing.edit_if(control.edit, takes_column_names(room, control)
                                      ? feature_formula_field(room, column, control)
                                      : parameter_control(ui, column, control.owner,
                                                          control.parameter, control.value));
  }

  void operator()(const element::Button& button) const {
    if (ui.restrictions().hides(button.id)) return;
    if (button.look != Look::link) {
      drawing.press(button, column.take(kControlHeight, 8));
      return;
    }
    const Rect line = column.take(24, 2);
    const float width = button_width(ui, {.text = button.text, .look = Look::link});
    drawing.press(button, {line.x - 4, line.y, width, line.height});
  }

  void operator()(const element::Borrow& borrow) const {
    element::Button button = borrow.button;
    button.edit = [&editor = room.editor, name = borrow.room,
                   edit = borrow.edit](Experiment& draft) { edit(draft, editor.as_left(name)); };
    (*this)(button);
  }

  void operator()(const element::Picker& picker) const {
    if (picker.segments) {
      drawing.row(column, {{picker}});
    } else {
      drawing.in_rect(column.take(kControlHeight, 6), column, whole);
    }
  }

  void operator()(const element::Text& text) const {
    offer_help(ui, {column.x, column.y, column.width, kLine}, {text.text, text.text, text.help});
    if (text.style == element::Text::Style::heading) {
      heading(ui, column, text.text);
    } else {
      paragraph(ui, column, text.text, text.style == element::Text::Style::quiet ? kQuiet : kBody);
    }
  }

  void operator()(const element::Advice& advice) const {
    for (std::size_t i = 0; i < advice.notices.size(); ++i) {
      const std::string id = advice.id + "/" + std::to_string(i);
      if (const auto fix = notice_box(ui, column, id, advice.notices[i], advice.urgent))
        drawing.edits.push_back(fix->apply);
    }
  }

  void operator()(const element::Widget& widget) const {
    if (const auto draw = named_widget(room, widget.name).in_column) {
      draw(room, column);
    } else {
      drawing.row(column, {{widget}});
    }
  }

  void operator()(const element::Beside& beside) const {
    side_by_side(
        column, beside.least_width, [&](Column& left) { drawing.in_column(left, beside.left); },
        [&](Column& right) { drawing.in_column(right, beside.right); }, beside.left_share);
  }

  void operator()(element::Abreast row) const {
    // The cards of later rows are as high as those of the first.
    for (Element& item : row.items) {
      if (auto* card = std::get_if<element::Card>(&item))
        card->height = height_from_here(card->height);
    }
    abreast(column, row.items.size(),
            [&](Column& place, std::size_t i) { drawing.in_column(place, row.items[i]); });
  }

  void operator()(const element::ByWidth& either) const {
    drawing.in_column(column, column.width < either.least_width ? either.narrow : either.wide);
  }

  void operator()(const element::More& more) const {
    if (disclosure(ui, column, more.id, more.things)) drawing.in_column(column, more.items);
  }

  void operator()(const element::Group& group) const { drawing.in_column(column, group.items); }
  void operator()(const element::Row& row) const { drawing.row(column, row); }
  void operator()(const element::Gap& gap) const { column.skip(gap.size); }
  void operator()(element::Transport /*transport*/) const { transport_controls(room, column); }
  /// The rest belong in a row.
  void operator()(const auto& /*small*/) const { drawing.row(column, {{whole}}); }
};

}  // namespace

void Drawing::in_column(Column& column, const Element& element) {
  std::visit(InColumn{*this, column, element}, element);
}

void Drawing::in_column(Column& column, const Elements& elements) {
  for (const Element& element : elements) in_column(column, element);
}

void Drawing::finish() {
  const std::string here = room.draft.view.kind;
  for (const Edit& edit : std::exchange(edits, {})) {
    // An edit may lead to another room, to which the later ones do not apply.
    if (edit && room.draft.view.kind == here) edit(room.draft);
  }
}

std::optional<element::Control> control_of(const Experiment& experiment,
                                           const element::Setting& setting) {
  const SettingPath& path = setting.path;
  if (!has_setting(experiment, path) || !setting_applies(experiment, path)) return std::nullopt;
  return element::Control{
      setting.owner.empty() ? path.id_prefix() : setting.owner, parameter_at(experiment, path),
      value_at(experiment, path), [setting](Experiment& draft, const Value& value) {
        if (!has_setting(draft, setting.path) || value_at(draft, setting.path) == value) return;
        set_at(draft, setting.path, value);
        if (setting.then) setting.then(draft);
      }};
}

const NamedWidget& named_widget(const Room& room, const std::string& name) {
  const auto found = std::ranges::find(room.widgets, name, &NamedWidget::name);
  if (found == room.widgets.end()) throw std::logic_error("No widget is named " + name);
  return *found;
}

void draw_card(const Room& room, Column& column, const element::Card& card, Card look) {
  look.shows_note = card.shows_note;
  if (card.widget.empty()) {
    room.show(column, card.figure, card.model, std::move(look));
  } else {
    named_widget(room, card.widget).card(room, column, card.figure, card.model, std::move(look));
  }
}

void draw_elements(const Room& room, Column& column, const Elements& elements) {
  Drawing drawing{room};
  drawing.in_column(column, elements);
  drawing.finish();
}

void draw_controls(const Room& room, Column& column) {
  draw_elements(room, column, shown_tab(room.draft.view).controls(room.draft, room.results()));
}

}  // namespace posterior::ui
