#include "ui/stage/one_figure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "ui/room/elements.hpp"
#include "ui/widgets/controls.hpp"

namespace posterior::ui {
namespace {

struct WatchedFigure {
  std::string figure;
  std::size_t model = 0;
  /// As they were in the last frame.
  std::vector<ModelSpec> models;
};

/// Where the watched figure is among `cards`, or else 0. A change to one model would not show in
/// another's figure, so the same figure of the changed model takes its place.
std::size_t watched_position(WatchedFigure& watched, const std::vector<element::Card>& cards,
                             const std::vector<ModelSpec>& models) {
  const auto position_of = [&](std::size_t model) {
    const auto found = std::ranges::find_if(cards, [&](const element::Card& card) {
      return card.figure == watched.figure && card.model == model;
    });
    return static_cast<std::size_t>(found - cards.begin());
  };
  std::size_t position = position_of(watched.model);
  if (watched.models != models) {
    const auto changed = std::ranges::mismatch(models, watched.models).in1 - models.begin();
    if (const std::size_t twin = position_of(static_cast<std::size_t>(changed));
        twin < cards.size())
      position = twin;
    watched.models = models;
  }
  return position < cards.size() ? position : 0;
}

}  // namespace

void one_figure_of(const Room& room, Rect space, const std::vector<element::Card>& cards,
                   bool as_table) {
  constexpr float kListHeight = 26;
  auto& watched = room.ui.state<WatchedFigure>("watched figure");
  std::size_t position = watched_position(watched, cards, room.draft.models);
  std::vector<std::string> titles;
  for (const element::Card& card : cards) {
    const auto figure = room.shown_figure(card.figure, card.model);
    titles.push_back(
        fmt::format("{} of {}: {}", titles.size() + 1, cards.size(), figure ? figure->title : "…"));
  }

  if (cards.size() > 1) space.height -= kListHeight + 4;
  Column place{space.x, space.y, space.width};
  draw_card(room, place, cards[position],
            {.height = space.height, .staged = true, .as_table = as_table});
  const Rect list{space.x + kGap, space.bottom() - 2, space.width - 2 * kGap, kListHeight};
  if (cards.size() > 1) {
    const auto shown = static_cast<int>(position);
    position = static_cast<std::size_t>(
        select(room.ui, list, {"stage/figure", "Figure on show"}, titles, shown).value_or(shown));
  }
  watched.figure = cards[position].figure;
  watched.model = cards[position].model;
}

}  // namespace posterior::ui
