#include "engine/figure_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "engine/kinds.hpp"
#include "experiment/words.hpp"

namespace posterior {

const std::vector<FigureKind>& figure_kinds() {
  static const std::vector<FigureKind> kinds = [] {
    std::vector<FigureKind> all = shared_figures();
    for (const RoomKind& room : room_kinds()) {
      for (const FigureKind& kind : room.figures) all.emplace_back(kind).room = room.name;
    }
    return all;
  }();
  return kinds;
}

const FigureKind& figure_kind(const std::string& name) {
  const auto kind = std::ranges::find(figure_kinds(), name, &FigureKind::name);
  if (kind == figure_kinds().end()) {
    const std::vector<std::string> names = names_of(figure_kinds());
    throw InputError(fmt::format("There is no figure {}.{} The figures are {}.", in_quotes(name),
                                 suggestion(name, names), listed(names)));
  }
  return *kind;
}

Job<Figure> make_figure(std::string name, std::shared_ptr<const Results> results,
                        std::size_t model) {
  const FigureKind& kind = figure_kind(name);
  if (!kind.room.empty() && kind.room != results->view.kind) {
    throw InputError(
        fmt::format(R"(The figure "{}" belongs to the room "{}", and this data to "{}".)", name,
                    kind.room, results->view.kind));
  }
  if (kind.room.empty() && results->fits.empty())
    throw InputError("This figure is of a model, and the experiment has none.");
  if (model > 0 && model >= results->fits.size()) {
    throw InputError(fmt::format("There is no model {}: the experiment's models are 0 to {}.",
                                 model, std::max<std::size_t>(results->fits.size(), 1) - 1));
  }
  Figure figure;
  const auto obstacle = kind.room.empty() ? nullptr : room_kind(kind.room).obstacle;
  if (obstacle != nullptr && obstacle(kind, *results, model, figure)) co_return figure;
  co_return co_await kind.make(*results, model).worth(1);
}

}  // namespace posterior
