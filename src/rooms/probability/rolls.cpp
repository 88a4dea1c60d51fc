// What the die does when it is rolled.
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
namespace die_key {
constexpr Key<int> kRolls{"rolls"};
}  // namespace die_key

namespace {

std::vector<RollCount> rolls_of(const Results& results, const Die& die) {
  return roll_die(die, results.view[die_key::kRolls], Random(results.seed));
}

Figure roll_table(const Results& results, const Die& die) {
  const RollCount last = rolls_of(results, die).back();
  Table table{{"Face", "Count", "Frequency", "Probability"}, {}};
  for (int i = 1; i <= kFaces; ++i) {
    const Fraction p = die.P(face(i));
    table.rows.push_back({{exact(i)},
                          number_cell(last.counts[i - 1], 9),
                          number_cell(last.frequency(i)),
                          {with_decimal(p), p.value()}});
  }
  const std::string average =
      fmt::format("The average roll is {}, and E[X] is {}.", rounded(last.mean(), 4),
                  rounded(die.moment(1).value(), 4));
  return {
      .title = "The tally", .summary = average, .body = std::move(table), .note = Notice{average}};
}

Figure roll_frequencies(const Results& results, const Die& die) {
  const std::vector<RollCount> history = rolls_of(results, die);
  const RollCount& last = history.back();
  const double likeliest =
      std::ranges::max(die.weights) / std::accumulate(die.weights.begin(), die.weights.end(), 0.0);
  Plot plot{.x = {"Rolls", 0, std::log10(std::max(last.rolls, 10)), false, true},
            .y = {"Frequency", 0, std::min(1.02, 0.25 + likeliest)},
            .legend = true};
  double furthest = 0;
  for (int i = 1; i <= kFaces; ++i) {
    const double p = die.P(face(i)).value();
    plot.series.push_back(level_line("probability", kNeutral, plot.x, p));
    plot.series.back().named = i == 1;
    furthest = std::max(furthest, std::abs(last.frequency(i) - p));
  }
  for (int i = 1; i <= kFaces; ++i) {
    Series line = series_of("face " + exact(i),
                            last.rolls == 1 ? Series::Style::points : Series::Style::line, i - 1);
    for (const RollCount& count : history)
      line.points.push_back({1.0 * count.rolls, count.frequency(i)});
    plot.series.push_back(std::move(line));
  }
  plot.read_point = read_series(plot, "rolls", "frequency");
  Figure figure{.title = "Frequencies settle", .headline = counted(last.rolls, "roll")};
  figure.summary = fmt::format("After {}, no frequency is further than {} from its probability.",
                               figure.headline, rounded(furthest, 2));
  figure.body = std::move(plot);
  return figure;
}

constexpr int kMostRolls = 1'000'000;

Figure last_roll(const Results& results, const Die& die) {
  return rolled_dice(results, die, results.view[die_key::kRolls]);
}

element::Row roll_buttons(const Experiment& experiment) {
  using namespace element;
  Row buttons;
  for (const int more : {1, 100, 10'000}) {
    const auto roll = [more](Experiment& draft) {
      draft.view.set(die_key::kRolls, std::min(kMostRolls, draft.view[die_key::kRolls] + more));
    };
    buttons.items.push_back(Button{.id = "roll/" + exact(more),
                                   .text = more == 1 ? "Roll" : "Roll " + exact(more),
                                   .edit = roll,
                                   .look = more == 1 ? Look::primary : Look::plain,
                                   .disabled = experiment.view[die_key::kRolls] == kMostRolls,
                                   .name = "Roll " + exact(more) + " more"});
  }
  return buttons;
}

Elements rolls_controls(const Experiment& experiment, const Results* /*results*/) {
  using namespace element;
  const auto start_again = [](Experiment& draft) {
    ++draft.seed;
    draft.view.set(die_key::kRolls, 1);
  };
  return {view_setting(die_key::kRolls),
          element::link("roll/again", "Start again with new rolls", start_again), Gap{},
          die_controls(experiment.view)};
}

TabContent rolls_content(const Experiment& experiment, const Results& /*results*/) {
  using namespace element;
  return {{roll_buttons(experiment),
           Beside{{Card{"die_roll", 0, 400}}, {Card{"frequencies", 0, 400}}, 0.38F}, Card{"tally"}},
          {"The long run",
           {"A few rolls say little about a die. Over many, each face's frequency closes in on "
            "its probability.",
            "A hundred times the rolls give about a tenth of the gap. Every probability that a "
            "model counts from data is such a frequency."},
           "How many rolls does it take before you can tell face 3 from face 4? And face 1 from "
           "face 4?",
           "frequencies"}};
}

}  // namespace

Tab rolls_tab() {
  return {.name = "rolls",
          .title = "Rolls",
          .section = "probability/frequency",
          .parameters = {declare::integer(
              die_key::kRolls, "Rolls",
              "How often the die is rolled. More rolls begin with the same ones.", 100, 1,
              kMostRolls, log_stops(1, kMostRolls))},
          .figures = {{"die_roll",
                       "The last of the `rolls` as a face with pips, and the ten rolls before it.",
                       of_die<last_roll>},
                      {"frequencies", "Each face's frequency as the `rolls` go on.",
                       of_die<roll_frequencies>},
                      {"tally", "The counts after the last roll.", of_die<roll_table>}},
          .controls = rolls_controls,
          .content = rolls_content};
}

}  // namespace posterior
