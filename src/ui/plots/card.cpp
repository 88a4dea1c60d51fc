#include "ui/plots/card.hpp"

#include "figure/layouts.hpp"
#include "figure/plot_layout.hpp"
#include "ui/plots/card_header.hpp"
#include "ui/plots/screen_canvas.hpp"
#include "ui/plots/views.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/notice.hpp"
#include "ui/widgets/report_button.hpp"
#include "ui/widgets/save_status.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kPadding = 14;
/// Of the line at a card's foot, which holds "Add to my report".
constexpr float kFootHeight = 24;

/// The figure's numbers, while they are on show in place of it.
struct TableMode {
  bool on = false;
  std::shared_ptr<const Figure> of;
  Table table;
};

bool is_long(const Card& card, const Table& table) {
  return card.scrolls || table.rows.size() > 70 || table.columns.size() > 11;
}

bool scrolls(const Ui& ui, const Card& card, const Table& table, const Rect& rect) {
  if (is_long(card, table)) return true;
  const TableLayout layout(ScreenCanvas(ui), table, box_of(rect));
  return !layout.fits_width() || layout.height() > rect.height + 8;
}

double natural_height(const Ui& ui, const Card& card, double width, double preferred) {
  const auto& body = card.figure->body;
  const ScreenCanvas canvas(ui);
  const Box box{0, 0, width, kAnyLength};
  if (const auto* plot = std::get_if<Plot>(&body)) return plot_height(*plot, width, preferred);
  if (const auto* gallery = std::get_if<Gallery>(&body))
    return GalleryLayout(*gallery, box).height();
  if (const auto* confusion = std::get_if<Confusion>(&body))
    return ConfusionLayout(canvas, *confusion, box).height();
  if (const auto* reading = std::get_if<Reading>(&body)) return image_and_bars_height(*reading);
  if (const auto* working = std::get_if<Working>(&body))
    return WorkingLayout(canvas, *working, box).height();
  if (const auto* notice = std::get_if<Notice>(&body))
    return notice_height(ui, *notice, static_cast<float>(width)) + 8;

  const auto& table = std::get<Table>(body);
  if (is_long(card, table)) return std::max(preferred, 260.0);
  const TableLayout layout(canvas, table, box);
  // If it is too wide: every row, the header, a bar to scroll sideways, and a line that says so.
  return layout.fits_width() ? layout.height()
                             : 28 * static_cast<double>(table.rows.size() + 1) + 16 + kLine;
}

float body_height(const Ui& ui, const Card& card, float width, float preferred) {
  return static_cast<float>(natural_height(ui, card, width, preferred));
}

/// On any other figure, a finger that sets off up or down scrolls the page.
bool takes_drags(const Card& card) {
  if (std::holds_alternative<Plot>(card.figure->body)) return card.takes_drags;
  const auto* gallery = std::get_if<Gallery>(&card.figure->body);
  return gallery != nullptr && gallery->picks_while_held;
}

/// A figure's own answer to a pick, ready for the experiment. Empty if it has none.
template <class Handler, class... Arguments>
std::optional<Fix> edit_by(const Handler& handler, Arguments... arguments) {
  if (!handler) return std::nullopt;
  return Fix{"", [=](Experiment& experiment) { handler(experiment, arguments...); }};
}

CardEvents probed_body(Ui& ui, const Surface& surface, const Card& card) {
  const auto& body = card.figure->body;
  CardEvents events;
  if (const auto* plot = std::get_if<Plot>(&body)) {
    events.plot = plot_view(ui, surface, *plot, card.extras);
    if (const auto at = events.plot.picked) events.fix = edit_by(plot->pick, *at);
    if (const auto drag = events.plot.dragged)
      events.fix = edit_by(plot->drag, drag->first, drag->second);
  } else if (const auto* confusion = std::get_if<Confusion>(&body)) {
    if (const auto cell = confusion_view(ui, surface, *confusion))
      events.fix = edit_by(confusion->pick, (*cell)[0], (*cell)[1]);
  } else if (const auto* gallery = std::get_if<Gallery>(&body)) {
    const std::vector<GalleryPick> picks = gallery_view(ui, surface, *gallery, card.tags);
    if (picks.empty()) return events;
    events.picked = gallery->images[picks.back().image].id;
    const auto pick_each = [picks, pick_pixel = gallery->pick_pixel](Experiment& experiment) {
      for (const GalleryPick& pick : picks) pick_pixel(experiment, pick.image, pick.pixel);
    };
    events.fix =
        gallery->pick_pixel ? Fix{"", pick_each} : edit_by(gallery->pick_image, *events.picked);
  } else {
    ScreenCanvas canvas(ui);
    draw_image_and_bars(canvas, box_of(surface.rect), std::get<Reading>(body));
  }
  return events;
}

CardEvents card_body(Ui& ui, const Rect& rect, const Card& card, TableMode& mode) {
  const Figure& figure = *card.figure;
  const Node node{.id = card.id,
                  .role = Role::figure,
                  .label = figure.title + (figure.subtitle.empty() ? "" : ": " + figure.subtitle),
                  .rect = rect,
                  .help = figure.summary,
                  .on = takes_drags(card)};
  CardEvents events;
  if (const auto* notice = std::get_if<Notice>(&figure.body)) {
    Column column{rect.x, rect.y + 4, rect.width};
    events.fix = notice_box(ui, column, card.id + "/fix", *notice, false);
  } else if (const auto* table = std::get_if<Table>(&figure.body)) {
    if (scrolls(ui, card, *table, rect)) {
      long_table_view(ui, rect, node, *table);
    } else {
      table_view(ui, rect, node, *table);
    }
  } else if (mode.on) {
    if (mode.of != card.figure) mode = {true, card.figure, table_of(figure)};
    long_table_view(ui, rect, node, mode.table);
  } else if (const auto* working = std::get_if<Working>(&figure.body)) {
    working_view(ui, rect, *working);
  } else {
    events = probed_body(ui, {card.id, rect, ui.interact(node)}, card);
  }
  return events;
}

/// Table, Embed and Save, which belong to the header, and the ways to save, which go under it.
struct CardLinks {
  std::vector<Button> in_header;
  /// On a narrow card, Embed is among the ways to save.
  std::optional<Button> under_save;

  CardLinks(const Card& card, float width, bool as_table, bool saving) {
    const Figure& figure = *card.figure;
    if (std::holds_alternative<Notice>(figure.body)) return;
    if (has_table_form(figure))
      in_header.push_back({.id = card.id + "/table",
                           .text = "Table",
                           .look = Look::link,
                           .on = as_table,
                           .name = "Table of " + figure.title});
    const Button embed{.id = card.id + "/embed",
                       .text = "Embed",
                       .look = Look::link,
                       .name = "Embed " + figure.title};
    if (card.offers_embed && width >= 380) in_header.push_back(embed);
    if (card.offers_embed && width < 380) under_save = embed;
    in_header.push_back({.id = card.id + "/save",
                         .text = "Save",
                         .look = Look::link,
                         .on = saving,
                         .name = "Save " + figure.title});
  }
};

float height_of_note(const Ui& ui, const Figure& figure, float width) {
  if (!figure.note) return 0;
  return 6 + (figure.alarming || figure.note->fix ? notice_height(ui, *figure.note, width) + 4
                                                  : wrapped_height(ui, figure.note->text, width));
}

void card_note(Ui& ui, Column& column, const Card& card, CardEvents& events) {
  const Figure& figure = *card.figure;
  if (!figure.note) return;
  column.skip(6);
  if (!figure.alarming && !figure.note->fix) {
    paragraph(ui, column, figure.note->text, kQuiet);
  } else if (auto fix = notice_box(ui, column, card.id + "/note", *figure.note, figure.alarming)) {
    events.fix = std::move(fix);
  }
}

void card_progress(Ui& ui, const Rect& frame, const Card& card) {
  if (card.progress)
    progress_bar(ui, {frame.x + 10, frame.y, frame.width - 20, 2}, "Updating " + card.figure->title,
                 card.progress, card.id);
  if (card.stale) draw_box(frame.inset(1), with_alpha(ui.theme().panel, 0.55F), 0, 10);
}

void card_foot(Ui& ui, const Rect& frame, const Card& card) {
  ReportButton add(ui, card.id + "/report", card.figure->title, {card.figure});
  const Rect rect{frame.right() - kPadding + 4 - add.width(), frame.bottom() - kFootHeight - 2,
                  add.width(), kFootHeight};
  add.draw(rect, [&] {
    std::vector<Job<Exhibit>> one;
    one.push_back(card.exhibit(true));
    return one;
  });
}

CardEvents staged_card(Ui& ui, const Rect& frame, const Card& card) {
  constexpr float kLeastBody = 120;
  Column inside{frame.x + kPadding, frame.y + 8, frame.width - 2 * kPadding};
  card_header(ui, inside, card, {});
  const Figure& figure = *card.figure;
  const float left = frame.bottom() - 4 - inside.y;
  const float note = height_of_note(ui, figure, inside.width);
  const bool with_note =
      left - note >= std::min(kLeastBody, body_height(ui, card, inside.width, left));
  const Rect body = inside.take(std::max(left - (with_note ? note : 0), kLine));

  auto& mode = ui.state<TableMode>(card.id + "/staged mode");
  mode.on = card.as_table && has_table_form(figure);
  if (const auto* working = std::get_if<Working>(&figure.body))
    mode.on = WorkingLayout(ScreenCanvas(ui), *working, box_of(body)).height() > body.height + 8;
  CardEvents events = card_body(ui, body, card, mode);
  if (with_note) card_note(ui, inside, card, events);
  card_progress(ui, frame, card);
  return events;
}

}  // namespace

bool has_table_form(const Figure& figure) {
  return !std::holds_alternative<Table>(figure.body) &&
         !std::holds_alternative<Working>(figure.body) &&
         !std::holds_alternative<Notice>(figure.body);
}

std::optional<float> natural_card_height(const Ui& ui, const std::shared_ptr<const Figure>& figure,
                                         float width) {
  if (std::holds_alternative<Plot>(figure->body)) return std::nullopt;
  const float inner = width - 2 * kPadding;
  const float words =
      text_width(ui, figure->title + figure->headline, kBold) + text_width(ui, figure->subtitle);
  const bool has_scale = std::holds_alternative<Gallery>(figure->body);
  const float extra_lines = std::floor((words + (has_scale ? 220.0F : 24.0F)) / inner);
  return 44 + kLine * extra_lines + body_height(ui, {.figure = figure}, inner, 260) +
         height_of_note(ui, *figure, inner);
}

CardEvents figure_card(Ui& ui, Column& column, const Card& card) {
  const Theme& theme = ui.theme();
  if (!card.figure) {
    const Rect frame = column.take(card.height, kGap);
    if (!card.staged) draw_box(frame, theme.panel, theme.rule, 10);
    draw_text(ui, frame, "Working…", kQuiet, Align::centre);
    progress_bar(ui, centred_on(frame.centre() + ImVec2(0, kLine), 120, 4), "Making a figure",
                 card.progress, card.id);
    return {};
  }

  if (card.staged) return staged_card(ui, column.take(card.height), card);

  // The header's height decides the frame's, but the frame lies behind it.
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  auto& mode = ui.state<TableMode>(card.id + "/mode");
  Column inside{column.x + kPadding, column.y + 8, column.width - 2 * kPadding};
  draw.ChannelsSplit(2);
  draw.ChannelsSetCurrent(1);
  // One figure at a time shows the ways to save it.
  auto& being_saved = ui.state<std::string>("figure being saved");
  const bool saving = being_saved == card.id && !std::holds_alternative<Notice>(card.figure->body);
  const CardLinks links(card, inside.width, mode.on, saving);
  const std::string pressed = card_header(ui, inside, card, links.in_header);
  if (pressed == card.id + "/table") mode.on = !mode.on;
  if (pressed == card.id + "/save") being_saved = saving ? "" : card.id;
  inside.y = column.y + ui.shared_height(0, column.y, inside.y - column.y, 2 * kLine);
  const bool has_foot = card.exhibit && !std::holds_alternative<Notice>(card.figure->body);
  const float foot = has_foot ? kFootHeight + 2 : 8;
  const float height =
      body_height(ui, card, inside.width, card.height - (inside.y - column.y) - foot);
  if (saving) {
    figure_formats(ui, inside, card.id, *card.figure, [&] {
      return card.exhibit ? card.exhibit(false) : plain_exhibit(*card.figure, "");
    });
  }
  const bool embed = pressed == card.id + "/embed" ||
                     (saving && links.under_save && link(ui, inside, *links.under_save));
  mode.on &= has_table_form(*card.figure);
  const Rect body = inside.take(mode.on ? std::max(height, 260.0F) : height);
  const float note_height = card.shows_note ? height_of_note(ui, *card.figure, inside.width) : 0;
  const Rect frame = column.take(
      ui.shared_height(1, column.y, inside.y + note_height + foot - column.y, 4 * kLine), kGap);
  draw.ChannelsSetCurrent(0);
  draw_box(frame, theme.panel, theme.rule, 10);
  draw.ChannelsMerge();

  CardEvents events = card_body(ui, body, card, mode);
  events.embed = embed;
  if (card.shows_note) card_note(ui, inside, card, events);
  if (has_foot) card_foot(ui, frame, card);
  card_progress(ui, frame, card);
  return events;
}

}  // namespace posterior::ui
