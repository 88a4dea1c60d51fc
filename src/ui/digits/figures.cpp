#include "lab/catalog/catalog.hpp"
#include "lab/figures/advice.hpp"
#include "lab/figures/digits.hpp"
#include "lab/words.hpp"
#include "ui/digits/digits_room.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/parameters.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kWidthForTwoCards = 760;

/// The number that the view has for a class.
int class_number(const Results& results, int k) {
  return static_cast<int>(typed_number(results.classes()[k]).value_or(k));
}

void pair_picker(const Room& room, Flow& flow) {
  const Results& results = *room.workspace.results();
  std::array<int, 2> pair = shown_pair(results);
  for (int side = 0; side < 2; ++side) {
    label(room.ui, flow, side == 0 ? "Boundary of" : "and");
    const Caption caption{"view/pair/" + exact(side), side == 0 ? "First digit of the boundary"
                                                                : "Second digit of the boundary"};
    if (const auto k = select(room.ui, flow.take(52), caption, results.classes(), pair[side])) {
      if (*k == pair[1 - side]) pair[1 - side] = pair[side];
      pair[side] = *k;
      room.draft.view.set(
          "pair", std::vector{class_number(results, pair[0]), class_number(results, pair[1])});
    }
  }
}

void model_picker(const Room& room, Flow& flow) {
  const Results& results = *room.workspace.results();
  std::vector<std::string> names;
  for (std::size_t i = 0; i < results.fits.size(); ++i) names.push_back(results.model_name(i));
  if (const auto model = segments(room.ui, flow, {"view/model", "Show"}, names,
                                  static_cast<int>(results.shown_model()))) {
    room.draft.view.set("model", *model);
  }
}

/// Turns the pages of a gallery, whose page is the view's `key`.
void pager(const Room& room, Flow& flow, const std::string& figure, const std::string& key) {
  const auto made = room.figures.get(figure, 0, room.workspace.results());
  const Gallery* gallery = made ? std::get_if<Gallery>(&made->body) : nullptr;
  if (gallery == nullptr) return;
  const std::string place = "Page " + exact(gallery->page + 1) + " of " + exact(gallery->pages);
  flow.push_right(text_width(room.ui, place) + 96);
  label(room.ui, flow, place);
  for (const int turn : {-1, 1}) {
    const Button arrow{.id = "view/" + key + "/" + exact(turn),
                       .text = turn < 0 ? "←" : "→",
                       .name = turn < 0 ? "Previous page" : "Next page"};
    if (button(room.ui, flow.take(40), arrow)) {
      room.draft.view.set(key, (gallery->page + turn + gallery->pages) % gallery->pages);
    }
  }
}

void overview(const Room& room, Column& column) {
  const Results& results = *room.workspace.results();
  std::vector<std::size_t> trained;
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    if (results.fits[i]->schedule) trained.push_back(i);
  }
  const auto parameters = [&] {
    for (std::size_t i = 0; i < results.fits.size(); ++i)
      room.show(column, "parameters", i, {.height = 150});
  };

  if (column.width < kWidthForTwoCards) {
    // The boundary stays on the first screen.
    room.show(column, "pair", 0, {.height = 360});
    parameters();
    for (const std::size_t i : trained) room.show(column, "loss", i, {.height = 280});
    return;
  }
  parameters();
  const float height = std::min(room.height_left(column), 520.0F);
  const float split = trained.empty() ? column.width : std::round(0.6F * column.width);
  Column left{column.x, column.y, split};
  Column right{column.x + split + kGap, column.y, column.width - split - kGap};
  room.show(left, "pair", 0, {.height = height});
  for (const std::size_t i : trained) room.show(right, "loss", i, {.height = height});
  column.y = std::max(left.y, right.y);
}

void images(const Room& room, Column& column) {
  const Results& results = *room.workspace.results();
  Spec& view = room.draft.view;
  const Spec before = view;
  Flow tools(column, kControlHeight, 8);
  choice_segments(room.ui, tools, room_kind(view.kind).parameter("part"), view);

  std::vector<std::string> options = {"All digits"};
  int chosen = 0;
  for (const std::string& name : results.classes()) {
    if (name == view["class"].quoted()) chosen = static_cast<int>(options.size());
    options.push_back("Only " + name);
  }
  if (const auto k =
          select(room.ui, tools.take(112), {"view/class", "Digit to show"}, options, chosen)) {
    view.set("class", *k == 0 ? Value() : class_number(results, *k - 1));
  }
  if (view != before) view.set("page", 0);
  pager(room, tools, "images", "page");
  room.show(column, "images");
}

void compare(const Room& room, Column& column) {
  room.show(column, "scores");
  const std::size_t models = room.workspace.results()->fits.size();
  for (std::size_t i = 0; i < models; i += 2) {
    side_by_side(
        column, kWidthForTwoCards, [&](Column& left) { room.show(left, "confusion", i); },
        [&](Column& right) {
          if (i + 1 < models) room.show(right, "confusion", i + 1);
        });
  }
}

void plane(const Room& room, Column& column) {
  const Results& results = *room.workspace.results();
  const std::vector<std::string> names = {"A", "B", "C"};
  std::vector<int> corners = shown_corners(results);
  int& corner = room.ui.state<int>("corner");

  room.show(column, "plane", results.shown_model(), {.height = room.height_left(column) - 196});

  Flow tools(column, kControlHeight, 8);
  label(room.ui, tools, "Corner");
  corner = segments(room.ui, tools, {"corner", "Corner"}, names, corner).value_or(corner);
  pager(room, tools, "candidates", "candidates");
  Card card{.height = 120};
  for (std::size_t i = 0; i < corners.size(); ++i) card.tags.emplace_back(corners[i], names[i]);
  const std::optional<int> picked = room.show(column, "candidates", 0, card).picked;
  if (!picked || corners.size() < 3) return;

  // An image that is a corner already changes places with this one.
  std::ranges::replace(corners, *picked, int{corners[corner]});
  corners[corner] = *picked;
  room.draft.view.set("corners", corners);
  room.ui.announce("Corner " + names[corner] + " is test image " + exact(*picked));
  corner = (corner + 1) % 3;
}

void distance(const Room& room, Column& column) {
  Flow tools(column, kControlHeight, 8);
  model_picker(room, tools);
  room.show(column, "distance", room.workspace.results()->shown_model(),
            {.height = room.height_left(column)});
}

}  // namespace

void digits_figures(const Room& room, Column& column) {
  Spec& view = room.draft.view;
  const std::string tab = view["tab"].text();
  Flow bar(column, kControlHeight, 8);
  choice_segments(room.ui, bar, room_kind(view.kind).parameter("tab"), view, true);
  if (tab == "overview" || tab == "distance") {
    bar.push_right(238);
    pair_picker(room, bar);
  } else if (tab == "plane") {
    bar.push_right(270);
    model_picker(room, bar);
  }

  room.show_advice(column, advice_on(*room.workspace.results()));
  if (tab == "overview") overview(room, column);
  if (tab == "images") images(room, column);
  if (tab == "compare") compare(room, column);
  if (tab == "plane") plane(room, column);
  if (tab == "distance") distance(room, column);
}

}  // namespace posterior::ui
