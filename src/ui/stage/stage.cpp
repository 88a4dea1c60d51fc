#include "ui/stage/stage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "engine/stage.hpp"
#include "ui/room/elements.hpp"
#include "ui/room/waiting.hpp"
#include "ui/stage/embed_panel.hpp"
#include "ui/stage/one_figure.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/report_button.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kLinksHeight = 28;
constexpr float kLeastFigure = 150;

struct StageState {
  /// The controls are drawn after the figures, whose room they decide, so this is a frame old.
  float controls_height = 0;
  /// The figures whose numbers are on show in their place.
  Value tabled;
};

/// The count of columns whose cells come nearest to holding a figure of 4 by 3.
std::size_t columns_for(std::size_t count, const Rect& space) {
  const auto cell_size = [&](std::size_t columns) {
    const std::size_t rows = (count + columns - 1) / columns;
    return std::min(0.75F * space.width / static_cast<float>(columns),
                    space.height / static_cast<float>(rows));
  };
  std::size_t best = 1;
  for (std::size_t columns = 2; columns <= count; ++columns) {
    if (space.width / static_cast<float>(columns) >= 280 && cell_size(columns) > cell_size(best))
      best = columns;
  }
  return best;
}

/// Empty for a plot, which takes what it is given.
std::optional<float> needed_height(const Room& room, const element::Card& card, float width) {
  const auto figure = room.shown_figure(card.figure, card.model);
  return figure ? natural_card_height(room.ui, figure, width) : std::nullopt;
}

/// Rows of tables and workings take what they need, if that is less than an even share or leaves
/// the plots a fair size. The rest share what remains.
std::vector<float> row_heights(const Room& room, const std::vector<element::Card>& cards,
                               std::size_t columns, const Rect& space) {
  constexpr float kFairPlot = 260;
  const std::size_t rows = (cards.size() + columns - 1) / columns;
  const float width = space.width / static_cast<float>(columns);
  std::vector<float> needs(rows, 0);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const std::optional<float> own = needed_height(room, cards[i], width);
    needs[i / columns] = std::max(needs[i / columns], own.value_or(space.height));
  }
  std::vector<std::size_t> order(rows);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t row) { return needs[row]; });
  float left = space.height;
  auto waiting = static_cast<float>(rows);
  for (const std::size_t row : order) {
    const bool fits = needs[row] <= left - (waiting - 1) * kFairPlot;
    needs[row] = std::floor(fits ? needs[row] : std::min(needs[row], left / waiting));
    left -= needs[row];
    --waiting;
  }
  // With no plot to take what is left, tables are set larger.
  const float growth = std::min(1.5F, space.height / (space.height - left));
  for (float& height : needs) height = std::floor(growth * height);
  return needs;
}

void stage_figures(const Room& room, const Rect& space, const std::vector<element::Card>& cards,
                   bool as_tables) {
  const std::size_t columns = columns_for(cards.size(), space);
  const std::vector<float> heights = row_heights(room, cards, columns, space);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const float height = heights[i / columns];
    const float width = space.width / static_cast<float>(columns);
    if (height < kLeastFigure &&
        height < std::floor(needed_height(room, cards[i], width).value_or(kLeastFigure))) {
      one_figure_of(room, space, cards, as_tables);
      return;
    }
  }
  Column rows{space.x, space.y, space.width};
  Rect row;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (i % columns == 0) row = rows.take(heights[i / columns]);
    const Rect cell = row.part(static_cast<int>(i % columns), static_cast<int>(columns), 0);
    Column place{cell.x, cell.y, cell.width};
    element::Card card = cards[i];
    card.shows_note = true;
    draw_card(room, place, card, {.height = cell.height, .staged = true, .as_table = as_tables});
  }
}

/// One button for all of a stage's figures, at the start of `line`. Returns its width.
float stage_report_button(const Room& room, const Rect& line, std::vector<element::Card> cards) {
  std::erase_if(cards, [&](const element::Card& card) {
    const auto figure = room.shown_figure(card.figure, card.model);
    return !figure || std::holds_alternative<Notice>(figure->body);
  });
  if (cards.empty()) return 0;
  std::vector<std::shared_ptr<const Figure>> figures;
  for (const element::Card& card : cards)
    figures.push_back(room.shown_figure(card.figure, card.model));
  const bool brief = line.width < 480;
  ReportButton add(room.ui, "stage/report", "", figures, brief);
  add.draw({line.x + 4, line.y + 2, add.width(), line.height - 4}, [&] {
    std::vector<Job<Exhibit>> all;
    for (const element::Card& card : cards)
      all.push_back(room.exhibit(card.figure, card.model, true));
    return all;
  });
  return add.width() + 4;
}

void stage_links(const Room& room, const Rect& line, bool has_table, Value& tabled) {
  Ui& ui = room.ui;
  const Value show = room.draft.view[view_key::kShow];
  Button reset{.id = "stage/reset", .text = "Reset", .name = "Reset the figure"};
  Button table{.id = "stage/table", .text = "Table", .on = tabled == show};
  Button embed{.id = "stage/embed", .text = "Embed"};
  Button open{.id = "stage/open", .text = "Open in the lab"};
  std::vector<Button*> links = {&reset};
  if (has_table) links.push_back(&table);
  if (has_native_controls()) links.push_back(&embed);
  links.push_back(&open);
  std::erase_if(links, [&](const Button* each) { return ui.restrictions().hides(each->id); });

  const float gap = line.width < 320 ? 0 : 10;
  float x = line.right() - 4;
  for (Button* each : links) {
    each->look = Look::link;
    x -= button_width(ui, *each) + gap;
  }
  for (const Button* each : links) {
    const Rect rect{x + gap, line.y + 2, button_width(ui, *each), line.height - 4};
    x = rect.right();
    if (!button(ui, rect, *each)) continue;
    if (each == &reset) room.command = Command::reset_stage;
    if (each == &table) tabled = tabled == show ? Value() : show;
    if (each == &open) room.command = Command::open_in_lab;
    if (each == &embed)
      open_embed_panel(ui, {stage_entries(room.draft.view, view_key::kShow),
                            stage_entries(room.draft.view, view_key::kControls), embed.id});
  }
}

float stage_in(const Room& room, const Rect& rect, const StageOptions& options) {
  Ui& ui = room.ui;
  auto& state = ui.state<StageState>("stage");
  ui.enter(Region::figures);
  const float links_height = options.links ? kLinksHeight : 0;
  const float least = kLeastFigure + state.controls_height;
  const Rect panel{rect.x, rect.y, rect.width, std::max(rect.height - links_height, least)};
  draw_box(panel, ui.theme().panel, options.border ? ui.theme().rule : 0, options.border ? 10 : 0);
  Column inside{panel.x + 14, panel.y + 10, panel.width - 28};

  const Results* results = room.results();
  std::vector<element::Card> cards = options.figures;
  if (results != nullptr && cards.empty()) cards = staged_cards(room.draft, *results);
  const Elements controls = results != nullptr ? staged_controls(room.draft, *results) : Elements();
  const std::string here = room.draft.view.kind;
  // A wait must not push a figure away from under the pointer.
  if (room.workspace.problem() || cards.empty()) workspace_notice(room, inside);
  if (room.draft.view.kind != here) return rect.height;

  const float top = inside.y - 10;
  const Rect space{panel.x, top, panel.width, panel.bottom() - state.controls_height - top};
  const bool as_tables = options.links && state.tabled == room.draft.view[view_key::kShow];
  const bool shown = !cards.empty() && space.height >= kLeastFigure;
  if (shown) stage_figures(room, space, cards, as_tables);

  const float indent = panel.width < 480 ? 14 : 28;
  const float first_row = space.bottom() + 4;
  Column below{panel.x + indent, first_row, panel.width - 2 * indent};
  if (room.draft.view.kind == here)
    draw_stage_controls(room, below, controls, panel.width >= 620 && rect.height < 480);
  const float height = below.y == first_row ? 0 : std::round(below.y - first_row) + 6;
  if (std::exchange(state.controls_height, height) != height) ui.request_frame();

  const bool any_table = shown && std::ranges::any_of(cards, [&](const element::Card& card) {
                           const auto figure = room.shown_figure(card.figure, card.model);
                           return figure && has_table_form(*figure);
                         });
  if (options.links) {
    const Rect line{rect.x, panel.bottom(), rect.width, links_height};
    const float taken = shown ? stage_report_button(room, line, cards) : 0;
    stage_links(room, {line.x + taken, line.y, line.width - taken, line.height}, any_table,
                state.tabled);
  }
  return panel.height + links_height;
}

/// The panel, and under it the embed as it will be, if there is room.
float embed_with_preview(const Room& room, const Rect& rect) {
  Ui& ui = room.ui;
  Experiment preview = room.draft;
  set_stage(preview.view, embed_state(ui).show, embed_state(ui).controls);
  prune_stage(preview);
  if (!is_staged(preview.view)) embed_state(ui) = {};

  ui.enter(Region::figures);
  Column column{rect.x + 14, rect.y + 10, rect.width - 28};
  embed_panel(room, column);
  const Rect frame{column.x, column.y, std::min(column.width, 680.0F), 380 - kLinksHeight};
  if (frame.bottom() > rect.bottom() || !is_staged(preview.view)) return column.y - rect.y;
  Room staged{ui, room.workspace, room.figures, room.editor, preview, room.command, room.stale};
  staged.widgets = room.widgets;
  staged.concealed = room.concealed;
  staged.intake = room.intake;
  const float height = stage_in(staged, frame, {.links = false});
  if (preview.view.kind == room.draft.view.kind) {
    for (const Key<Value>& key : {view_key::kShow, view_key::kControls})
      preview.view.set(key, room.draft.view[key]);
  }
  room.draft = std::move(preview);
  return frame.y + height - rect.y;
}

}  // namespace

float draw_stage(Room& room, const Rect& rect, const StageOptions& options) {
  if (!embed_state(room.ui).is_open()) return stage_in(room, rect, options);
  return std::max(rect.height, embed_with_preview(room, rect));
}

}  // namespace posterior::ui
