// A logistic neuron's likelihood, person by person.
#include <fmt/format.h>
#include <algorithm>

#include "engine/elements.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/experiment.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/likelihood/heights.hpp"
#include "rooms/likelihood/tabs.hpp"

namespace posterior {
namespace {

std::vector<Series> by_chromosome(Series::Style style) {
  return {series_of("y = 0", style, 0), series_of("y = 1, a Y chromosome", style, 1)};
}

/// Bends the curve through a point: grabbed near its middle it slides, and elsewhere it tilts.
void drag_neuron(Experiment& experiment, Point from, Point to) {
  const Neuron now = neuron_of(experiment.view);
  const double p = std::clamp(to.y, 0.01, 0.99);
  const double h = std::log(p / (1 - p));
  const double middle = now.w == 0 ? 0 : -now.b / now.w;
  const double reach = Neuron::u(to.x) - middle;
  if (std::abs(from.y - 0.5) < 0.15) {
    set_dragged(experiment.view, height_key::kIntercept.name, -now.w * Neuron::u(to.x), 100);
  } else if (std::abs(reach) > 0.05 && std::abs(h) > 0.1) {
    set_dragged(experiment.view, height_key::kWeight.name, h / reach, 100);
    set_dragged(experiment.view, height_key::kIntercept.name,
                -experiment.view[height_key::kWeight] * middle, 100);
  }
}

Reading read_person(const Neuron& neuron, const std::vector<Person>& people, double x) {
  const Person& person =
      *std::ranges::min_element(people, {}, [x](const Person& it) { return std::abs(it.x - x); });
  return {fmt::format("{} cm, y = {}", rounded(person.x, 4), person.y),
          {fmt::format("factor {} {}", person.y == 1 ? "m(x)" : "1 − m(x)",
                       probability_relation(neuron.factor(person))),
           "NLL term " + rounded(neuron.loss(person))}};
}

Figure neuron_curve(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const Neuron neuron = neuron_of(results.view);
  Plot plot{.x = height_axis(),
            .y = {"m(x) = p(y = 1 | x)", -0.06, 1.06},
            .series = by_chromosome(Series::Style::points),
            .legend = true};
  for (const Person& person : people) {
    plot.series[person.y].points.push_back({person.x, 1.0 * person.y});
    plot.series.push_back(
        {"error",
         people.size() > 60 ? Series::Style::faint_line : Series::Style::thin_line,
         person.y,
         {{person.x, 1.0 * person.y}, {person.x, neuron.m(person.x)}},
         false});
  }
  plot.series.push_back(graph_of("yours", Series::Style::line, kNeutral, plot.x,
                                 [&](double x) { return neuron.m(x); }));
  if (const auto best = most_probable_neuron(people); best && results.view[height_key::kBest]) {
    plot.series.push_back(graph_of("MLE", Series::Style::dashed_line, 2, plot.x,
                                   [&](double x) { return best->m(x); }));
  }
  if (neuron.w != 0)
    plot.series.push_back(
        {"middle", Series::Style::rings, kNeutral, {{170 - 10 * neuron.b / neuron.w, 0.5}}, false});
  plot.read_at = [neuron, people](Point at) { return read_person(neuron, people, at.x); };
  plot.drag = drag_neuron;
  const std::string nll = rounded(neuron.nll(people), 3);
  return {.title = "Your neuron",
          .subtitle = "each line is one person's error",
          .headline = "NLL = " + nll,
          .summary = fmt::format(
              "With w = {} and b = {}, the {} factors multiply to {}, so the NLL is {}.",
              rounded(neuron.w), rounded(neuron.b), people.size(), exponential(-neuron.nll(people)),
              nll),
          .body = std::move(plot)};
}

Figure neuron_terms(const Results& results) {
  const std::vector<Person> people = people_in(results);
  const Neuron neuron = neuron_of(results.view);
  Plot plot{.x = height_axis(), .series = by_chromosome(Series::Style::points)};
  for (const Person& person : people) {
    plot.series[person.y].points.push_back({person.x, neuron.loss(person)});
    plot.series.push_back({"term",
                           Series::Style::thin_line,
                           person.y,
                           {{person.x, 0}, {person.x, neuron.loss(person)}},
                           false});
  }
  plot.y = axis_from_zero("−ln factor", plot.series);
  plot.y.max = std::max(plot.y.max, 3.0);
  plot.probed = true;
  plot.read_at = [neuron, people](Point at) { return read_person(neuron, people, at.x); };
  const std::string sum = rounded(neuron.nll(people), 4);
  return {.title = "Terms of the NLL",
          .headline = "NLL = " + sum,
          .summary = "The terms add up to " + sum + ". A confident mistake costs the most.",
          .body = std::move(plot)};
}

Figure neuron_factors(const Results& results) {
  constexpr std::size_t kWorstShown = 6;
  std::vector<Person> people = people_in(results);
  const Neuron neuron = neuron_of(results.view);
  std::ranges::sort(people, std::greater(),
                    [&](const Person& person) { return neuron.loss(person); });
  Table table{{"Person", "m(x)", "Factor", "NLL term"}, {}};
  const auto add = [&](std::string name, Table::Cell m, People some) {
    table.rows.push_back({{std::move(name)},
                          std::move(m),
                          {exponential(-neuron.nll(some)), std::exp(-neuron.nll(some))},
                          number_cell(neuron.nll(some))});
  };
  for (const Person& person : People(people).first(std::min(kWorstShown, people.size()))) {
    add(fmt::format("{} cm, y = {}", rounded(person.x, 4), person.y),
        number_cell(neuron.m(person.x), 3), {&person, 1});
  }
  if (people.size() > kWorstShown)
    add(fmt::format("{} more", people.size() - kWorstShown), {},
        People(people).subspan(kWorstShown));
  add("All", {}, people);
  return {.title = "Factors multiply, terms add",
          .subtitle = "the worst first",
          .summary = "Each person's factor of the likelihood, and its negative logarithm.",
          .body = std::move(table)};
}

Elements neuron_controls(const Experiment& /*experiment*/, const Results* /*results*/) {
  using namespace height_key;
  return {height_controls(), element::heading("Your neuron"),
          element::view_settings(kWeight, kIntercept, kBest)};
}

TabContent neuron_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {{Beside{{Card{"neuron", 0, 370}, Card{"neuron_terms", 0, 290}},
                  {Card{"likelihood_map", 0, 370}, Card{"neuron_factors"}},
                  0.54F}},
          {"Where the loss comes from",
           {"The neuron is m(x) = σ(w·u + b), where u = (height − 170) / 10.",
            "A label of 1 has the probability m(x), and a label of 0 the rest. For independent "
            "people these multiply.",
            "The negative logarithm turns the product into a sum, the NLL. That is the loss that "
            "logistic regression minimises.",
            "Drag the curve's middle to slide it, and an end to tilt it."},
           "Make the curve very steep. Which one person now costs the most?"}};
}

}  // namespace

Tab neuron_tab() {
  return {.name = "neuron",
          .title = "Neuron",
          .section = "weights/neuron",
          .figures = {{"neuron", "A logistic neuron on heights, with each person's error.",
                       of_view<neuron_curve>},
                      {"neuron_terms", "Each person's term of the NLL.", of_view<neuron_terms>},
                      {"neuron_factors", "Factors and terms, with their product and sum.",
                       of_view<neuron_factors>}},
          .controls = neuron_controls,
          .content = neuron_content};
}

}  // namespace posterior
