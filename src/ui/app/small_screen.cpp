#include "ui/app/small_screen.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/kinds.hpp"
#include "engine/stage.hpp"
#include "experiment/keys.hpp"
#include "ui/app/header.hpp"
#include "ui/room/elements.hpp"
#include "ui/room/transport.hpp"
#include "ui/stage/one_figure.hpp"
#include "ui/widgets/controls.hpp"

namespace posterior::ui {
namespace {

constexpr float kLeastKeptFigure = 150;

/// Training's buttons stay out of the settings where it is there to be watched.
bool watches_training(const Experiment& experiment) {
  const Spec& view = experiment.view;
  return is_trained_in_steps(experiment) &&
         (shown_tab(view).training != Tab::Training::unwatched || view[view_key::kPauseAt]);
}

void kept_figure(const Room& room, const Rect& space) {
  if (room.results() == nullptr || space.height < kLeastKeptFigure) return;
  const std::vector<element::Card> cards =
      cards_of(shown_tab(room.draft.view).content(room.draft, *room.results()));
  if (!cards.empty()) one_figure_of(room, space, cards);
}

}  // namespace

bool is_small_screen(const Rect& screen) {
  return screen.width < kWidthForControls || (screen.height < 500 && screen.width < kWidthForRooms);
}

bool& shows_settings(Ui& ui) { return ui.state<bool>("controls open"); }

float room_bar(const Room& room, const Rect& space, const std::function<void(Flow&)>& offer) {
  constexpr float kWidthForTransport = 330;
  Ui& ui = room.ui;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.ChannelsSplit(2);
  draw.ChannelsSetCurrent(1);
  Column column{space.x + kGap, space.y + 6, space.width - 2 * kGap};
  Flow line(column, kControlHeight, 6);
  tab_list(room, line);
  bool& open = shows_settings(ui);
  if (button(ui, line,
             open
                 ? Button{"controls", "Hide the settings"}
                 : Button{.id = "controls", .text = "Settings", .name = "Data and model settings"}))
    open = !open;
  if (!open) offer(line);

  const bool watching = !open && watches_training(room.draft);
  if (watching && shown_tab(room.draft.view).training == Tab::Training::single_updates) {
    transport_controls(room, column);
  } else if (watching) {
    const Rect end = line.take(0);
    const float spare = column.x + column.width - end.x;
    Column beside{end.x, end.y, spare};
    Flow buttons(spare >= kWidthForTransport ? beside : column, kControlHeight, 6);
    transport_in_row(room, buttons);
  }
  draw.ChannelsSetCurrent(0);
  draw_panel(ui, {space.x - 1, space.y - 1, space.width + 2, column.y + 2 - space.y});
  draw.ChannelsMerge();
  return column.y + 1;
}

float settings_with_figure(const Room& room, const Rect& screen, float top,
                           const std::function<void(Column&)>& notices) {
  constexpr float kWidthBeside = 540;
  constexpr float kHeightForBoth = 440;
  Ui& ui = room.ui;
  draw_panel(ui, {screen.x - 1, top - 1, screen.width + 2, 1e5});
  // `screen` scrolls with the page, and these two do not.
  const float foot = ImGui::GetIO().DisplaySize.y;
  const float kept_top = std::max(top, foot - screen.height);

  const bool beside = screen.width >= kWidthBeside;
  const bool covers = !beside && screen.height >= kHeightForBoth;
  Rect figure{screen.x, covers ? kept_top : top, screen.width,
              std::clamp(std::round(0.48F * screen.height), 240.0F, 380.0F)};
  if (beside) {
    figure = {screen.x + kControlsWidth, kept_top, screen.width - kControlsWidth,
              std::clamp(foot - kept_top, 200.0F, 520.0F)};
    draw_panel(ui, {figure.x, top - 1, figure.width + 1, 1e5});
  }

  ui.enter(Region::figures);
  Column said{figure.x + 8, figure.y + 6, figure.width - 16};
  notices(said);
  const float taken = said.y - 6 - figure.y;
  figure.height = std::max(figure.height, taken);
  kept_figure(room, {figure.x, figure.y + taken, figure.width, figure.height - taken});

  ui.enter(Region::controls);
  Column settings{screen.x + kGap, top + 10, kControlsWidth - 2 * kGap};
  if (!beside) {
    settings = {settings.x, settings.y + figure.height, screen.width - 2 * kGap};
    draw_panel(ui, {figure.x - 1, figure.bottom(), figure.width + 2, 1e5});
  }
  if (covers) ui.cover(figure);
  // What has scrolled under the figure is neither seen nor clicked.
  ImGui::PushClipRect({screen.x, covers ? figure.bottom() + 1 : top},
                      {screen.right(), std::max(foot, figure.bottom() + 1)}, true);
  draw_controls(room, settings);
  ImGui::PopClipRect();
  return std::max(settings.y + kGap, top + 200);
}

}  // namespace posterior::ui
