// Events of the die, as fractions and as areas.
#include <fmt/format.h>

#include <cmath>

#include "engine/elements.hpp"
#include "engine/results.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/probability/die.hpp"
#include "rooms/probability/tabs.hpp"

namespace posterior {
namespace {

/// The colours are in the order of kFaceColours.
enum class EventKind : std::uint8_t { faces, red, blue, green };

struct EventKeys {
  const char* name;
  Key<EventKind> kind;
  Key<std::vector<int>> faces;
};
constexpr EventKeys kEventA{"A", {"a", {"faces", "red", "blue", "green"}}, {"a_faces"}};
constexpr EventKeys kEventB{"B", {"b", {"faces", "red", "blue", "green"}}, {"b_faces"}};

Table::Cell fraction_cell(std::optional<Fraction> fraction) {
  return {fraction_text(fraction), fraction ? std::optional(fraction->value()) : std::nullopt};
}

Event event_of(const Spec& view, const EventKeys& keys) {
  if (view[keys.kind] != EventKind::faces)
    return faces_coloured(view, static_cast<std::size_t>(view[keys.kind]) - 1);
  Event event;
  for (const int i : view[keys.faces]) event |= face(i);
  return event;
}

/// "X is 2 or 3", "the face is blue"
std::string event_text(const Spec& view, const EventKeys& keys) {
  if (view[keys.kind] != EventKind::faces) return "the face is " + view[keys.kind.name].text();
  std::vector<std::string> faces;
  for (const int i : view[keys.faces]) faces.push_back(exact(i));
  return faces.empty() ? "no face comes up" : "X is " + listed(faces, "or");
}

/// "1/12 + 1/3 = 5/12"
std::string sum_over(const Die& die, Event event) {
  std::vector<std::string> terms;
  for (int i = 1; i <= kFaces; ++i) {
    if ((event & face(i)).any()) terms.push_back(fraction_text(die.P(face(i))));
  }
  return (terms.size() > 1 ? joined(terms, " + ") + " = " : "") + fraction_text(die.P(event));
}

/// The unit square, cut across by one event and then upwards by another, so that each area is a
/// joint probability.
struct Mosaic {
  /// Of the first event and its opposite, then of the second and its opposite.
  std::array<std::string, 4> names;
  double first = 0;
  /// The second's probability given the first, and given its opposite.
  std::array<double, 2> second{};
  /// What is written on the areas: both, only the first, only the second, neither.
  std::array<std::string, 4> areas;
  std::array<Colour, 4> colours;
};

Plot mosaic_plot(const Mosaic& mosaic) {
  const auto& names = mosaic.names;
  Plot plot{.x = {names[0] + ", then " + names[1]},
            .y = {names[2] + ", then " + names[3]},
            .legend = true};
  for (std::size_t part = 0; part < 4; ++part) {
    const std::size_t column = part / 2;
    const bool lower = part % 2 == 0;
    const Point low{column == 0 ? 0 : mosaic.first, lower ? 0 : mosaic.second[column]};
    const Point high{column == 0 ? mosaic.first : 1, lower ? mosaic.second[column] : 1};
    plot.series.push_back(series_of(names[column] + ", " + names[2 + part % 2],
                                    Series::Style::boxes, mosaic.colours[part]));
    add_box(plot.series.back(), low, high);
    if (high.x > low.x && high.y > low.y)
      plot.labels.push_back({{(low.x + high.x) / 2, (low.y + high.y) / 2}, mosaic.areas[part]});
  }
  plot.probed = true;
  plot.read_at = [mosaic, series = plot.series](Point at) {
    const std::size_t column = at.x < mosaic.first ? 0 : 1;
    const std::size_t part = 2 * column + (at.y < mosaic.second[column] ? 0 : 1);
    return Reading{series[part].name, {"area " + mosaic.areas[part]}};
  };
  return plot;
}

/// Cut first by the event `given`.
Figure event_areas(const Die& die, Event given, Event other, const std::string& G,
                   const std::string& O) {
  const auto share = [&](Event condition) { return die.P(other, condition).value_or(0).value(); };
  const auto area = [&](Event event) { return fraction_text(die.P(event)); };
  const Colour only_given = G == "B" ? 4 : 1;
  const Mosaic mosaic{
      {G, "not " + G, O, "not " + O},
      die.P(given).value(),
      {share(given), share(~given)},
      {area(given & other), area(given & ~other), area(~given & other), area(~given & ~other)},
      {5, only_given, 5 - only_given, kNeutral}};
  const std::string product =
      fmt::format("{} wide × {} high", area(given), fraction_text(die.P(other, given)));
  const bool possible = die.P(given) != 0;
  return {
      .title = fmt::format("First {}, then {}", G, O),
      .subtitle = possible ? product : G + " cannot happen",
      .headline = "P(A, B) = " + area(given & other),
      .summary = fmt::format(
          "The column of {0} has width P({0}) = {2}. Within it, {1} has height P({1} | {0}) = {3}.",
          G, O, area(given), fraction_text(die.P(other, given))),
      .body = mosaic_plot(mosaic),
      .facts = {{"both", die.P(given & other).value()}}};
}

Table by_face(const std::string& corner) {
  Table table{{corner}, {}};
  for (int i = 1; i <= kFaces; ++i) table.columns.push_back(exact(i));
  return table;
}

Figure areas_given_a(const Results& results, const Die& die) {
  return event_areas(die, event_of(results.view, kEventA), event_of(results.view, kEventB), "A",
                     "B");
}

Figure areas_given_b(const Results& results, const Die& die) {
  return event_areas(die, event_of(results.view, kEventB), event_of(results.view, kEventA), "B",
                     "A");
}

Figure event_faces_picture(const Results& results, const Die& die) {
  return marked_faces(results, die, event_of(results.view, kEventA),
                      event_of(results.view, kEventB));
}

Figure event_rules(const Results& results, const Die& die) {
  const Event A = event_of(results.view, kEventA);
  const Event B = event_of(results.view, kEventB);
  const std::string a = fraction_text(die.P(A));
  const std::string b = fraction_text(die.P(B));
  const std::string both = fraction_text(die.P(A & B));
  const std::optional<Fraction> a_given_b = die.P(A, B);
  const std::string given = fraction_text(a_given_b);
  const std::string events = fmt::format("A: {}. B: {}.", event_text(results.view, kEventA),
                                         event_text(results.view, kEventB));
  Working working{
      {{"Marginal. " + events,
        fmt::format("P(A) = {}\nP(B) = {}", sum_over(die, A), sum_over(die, B))},
       {"Joint: the faces in both", "P(A, B) = " + sum_over(die, A & B), {"both"}, "P(A, B)"}}};
  if (a_given_b) {
    working.steps.push_back(
        {"Conditional: the share of B that is also A",
         fmt::format("P(A | B) = P(A, B) / P(B) = ({}) / ({}) = {}", both, b, given),
         {"a_given_b"},
         "P(A | B) = P(A, B) / P(B)"});
    working.steps.push_back(
        {"Chain rule", fmt::format("P(A, B) = P(A | B) P(B) = {} × {} = {}", given, b,
                                   fraction_text(*a_given_b * die.P(B)))});
    working.steps.push_back(
        {"Bayes' rule",
         fmt::format("P(B | A) = P(A | B) P(B) / P(A) = {} × {} / ({}) = {}", given, b, a,
                     fraction_text(*a_given_b * die.P(B) / die.P(A))),
         {"b_given_a"},
         "P(B | A) = P(A | B) P(B) / P(A)"});
  } else {
    working.steps.push_back(
        {"Conditional", "P(A | B) is undefined: B cannot happen, and it would divide by 0."});
  }
  const Fraction product = die.P(A) * die.P(B);
  working.steps.push_back(
      {"Independent?",
       fmt::format("P(A) P(B) = {}, which is {}", fraction_text(product),
                   product == die.P(A & B) ? "P(A, B), so yes." : "not P(A, B), so no.")});
  return {.title = "The rules, worked out",

          .summary = fmt::format("{} P(A) = {}, P(B) = {} and P(A | B) = {}.", events, a, b, given),
          .body = std::move(working),
          .facts = {{"a", die.P(A).value()},
                    {"b", die.P(B).value()},
                    {"both", die.P(A & B).value()},
                    {"a_given_b", a_given_b ? a_given_b->value() : NAN},
                    {"b_given_a", die.P(A) != 0 ? die.P(B, A)->value() : NAN}}};
}

Figure joint_table(const Results& results, const Die& die) {
  Table table = by_face("Face");
  table.columns.emplace_back("Any");
  const auto add = [&](const char* name, Event colour) {
    auto& row = table.rows.emplace_back(1, Table::Cell{name});
    for (int i = 1; i <= kFaces; ++i) row.push_back(fraction_cell(die.P(face(i) & colour)));
    row.push_back(fraction_cell(die.P(colour)));
  };
  for (std::size_t k = 0; k < kFaceColours.size(); ++k) {
    if (const Event colour = faces_coloured(results.view, k); colour.any())
      add(kFaceColours[k].name, colour);
  }
  add("Any", ~Event());
  return {
      .title = "P(face, colour)",
      .subtitle = "the margins hold the sums",
      .summary = "The joint probability of each face and colour, with the marginal probabilities.",
      .body = std::move(table)};
}

Figure conditional_table(const Results& results, const Die& die) {
  Table table = by_face("Given");
  for (std::size_t k = 0; k < kFaceColours.size(); ++k) {
    const Event colour = faces_coloured(results.view, k);
    if (die.P(colour) == 0) continue;
    auto& row = table.rows.emplace_back(1, Table::Cell{kFaceColours[k].name});
    for (int i = 1; i <= kFaces; ++i) row.push_back(fraction_cell(die.P(face(i), colour)));
  }
  return {.title = "P(face | colour)",
          .subtitle = "each row over its sum",
          .summary = "The probability of each face once its colour is known.",
          .body = std::move(table)};
}

Parameter event_kind(const EventKeys& keys, const char* initial) {
  const std::string name = keys.name;
  Parameter kind = declare::choice(
      keys.kind, "Event " + name,
      "Event " + name + " is that the die shows one of the chosen faces, or this colour.",
      {{"faces", name + ": these faces"},
       {"red", name + ": a red face"},
       {"blue", name + ": a blue face"},
       {"green", name + ": a green face"}});
  kind.initial = initial;
  return kind;
}

Parameter event_faces(const EventKeys& keys, const std::vector<int>& initial) {
  const std::string name = keys.name;
  return {.key = keys.faces,
          .label = "Faces of " + name,
          .help = "The faces that count as " + name + ".",
          .type = Parameter::Type::integers,
          .initial = initial,
          .min = 1,
          .max = 6,
          .most = 6,
          .sorted = true,
          .only_with = {keys.kind, {"faces"}}};
}

std::string face_toggle_id(const EventKeys& keys, int index) {
  return std::string("event/") + keys.kind.name + exact(index);
}

element::Group controls_of_event(const Spec& view, const EventKeys& keys) {
  element::Row row{.fit = element::Row::Fit::spread, .height = 28, .gap_after = 10};
  for (int i = 0; i < kFaces; ++i) {
    const auto toggle = [keys, i](Experiment& experiment) {
      const Event event = event_of(experiment.view, keys).flip(i);
      std::vector<int> faces;
      for (int j = 0; j < kFaces; ++j) {
        if (event.test(j)) faces.push_back(j + 1);
      }
      experiment.view.set(keys.kind, EventKind::faces);
      experiment.view.set(keys.faces, faces);
    };
    row.items.push_back(element::Button{.id = face_toggle_id(keys, i),
                                        .text = exact(i + 1),
                                        .edit = toggle,
                                        .on = event_of(view, keys).test(i),
                                        .name = "Face " + exact(i + 1) + " in " + keys.name});
  }
  return {{element::view_setting(keys.kind), row}};
}

Elements events_controls(const Experiment& experiment, const Results* /*results*/) {
  const Spec& view = experiment.view;
  return {element::heading("Events"), controls_of_event(view, kEventA),
          controls_of_event(view, kEventB), die_controls(view)};
}

TabContent events_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {
      {cards({"faces", "given_b", "given_a"}, 310),
       Beside{{Card{"rules"}}, {Card{"joint"}, Card{"conditional"}}}},
      {"Probability as area",
       {"Each square is all that can happen, and has area 1. The part where both A and B happen is "
        "the joint probability.",
        "To condition on B is to keep only its column. Width times height is then the chain rule.",
        "Cut the other way first, the same area has another shape. That the two are equal is "
        "Bayes' "
        "rule."},
       "Make A face 1 and B a red face. Why is P(A | B) so small when P(B | A) is 1?"}};
}

}  // namespace

void list_event_controls(const Spec& view, const RoomKind::AddControl& add) {
  for (const EventKeys& keys : {kEventA, kEventB}) {
    for (int i = 0; i < kFaces; ++i) add(face_toggle_id(keys, i), event_of(view, keys).test(i));
  }
}

Tab events_tab() {
  return {.name = "events",
          .title = "Events",
          .section = "probability/joint",
          .parameters = {event_kind(kEventA, "faces"), event_faces(kEventA, {2, 3}),
                         event_kind(kEventB, "blue"), event_faces(kEventB, {2, 6})},
          .figures = {{"faces",
                       "The six faces with their probabilities, and the events A and B marked.",
                       of_die<event_faces_picture>},
                      {"given_b", "The events as areas, cut first by B.", of_die<areas_given_b>},
                      {"given_a", "The same, cut first by A.", of_die<areas_given_a>},
                      {"rules",
                       "Marginal, joint and conditional probability, the chain rule and Bayes' "
                       "rule, in fractions.",
                       of_die<event_rules>},
                      {"joint", "P(face, colour), with both marginals.", of_die<joint_table>},
                      {"conditional", "P(face given colour).", of_die<conditional_table>}},
          .controls = events_controls,
          .content = events_content};
}

}  // namespace posterior
