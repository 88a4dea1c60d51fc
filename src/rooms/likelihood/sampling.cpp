// What becomes of maximum likelihood when the sample is not iid.
#include <fmt/format.h>

#include "core/studies/summary.hpp"
#include "engine/elements.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/likelihood/heights.hpp"
#include "rooms/likelihood/tabs.hpp"

namespace posterior {
namespace {

constexpr int kSamplesDrawn = 400;
constexpr std::size_t kNeuronsShown = 40;

struct Repeats {
  /// Of the samples that have one.
  std::vector<Neuron> mles;
  /// The share of samples whose 95% region holds the true neuron.
  double coverage = 0;
};

Job<Repeats> repeat_sampling(int people, Sampling sampling, std::uint32_t seed) {
  Repeats repeats;
  for (int i = 0; i < kSamplesDrawn; ++i) {
    const std::vector<Person> sample = sample_people(people, sampling, Random(seed, i));
    if (const std::optional<Neuron> mle = most_probable_neuron(sample))
      repeats.mles.push_back(*mle);
    if (is_plausible(true_neuron(), sample)) repeats.coverage += 1.0 / kSamplesDrawn;
    if (i % 20 == 19) co_yield (i + 1.0) / kSamplesDrawn;
  }
  co_return repeats;
}

double boundary_of(const Neuron& neuron) { return 170 - 10 * neuron.b / neuron.w; }

Figure fan_of_neurons(const Repeats& repeats) {
  Plot plot{.x = height_axis(), .y = {"P(y = 1 | x)", -0.04, 1.04}, .legend = true};
  for (std::size_t i = 0; i < std::min(kNeuronsShown, repeats.mles.size()); ++i) {
    plot.series.push_back(graph_of("the MLE of one sample", Series::Style::faint_line, 0, plot.x,
                                   [&](double x) { return repeats.mles[i].m(x); }));
    plot.series.back().named = i == 0;
  }
  plot.series.push_back(graph_of("the population", Series::Style::line, kNeutral, plot.x,
                                 [truth = true_neuron()](double x) { return truth.m(x); }));
  plot.read_point = read_series(plot, "height", "probability");
  Figure figure{.title = "The same study, many times",
                .headline = "95% sure, " + percent(repeats.coverage, 0) + " right",
                .summary = fmt::format(
                    "The region that claims 95% confidence held the truth for {} of {} samples.",
                    percent(repeats.coverage, 0), kSamplesDrawn),
                .body = std::move(plot)};
  if (const int separable = kSamplesDrawn - static_cast<int>(repeats.mles.size()); separable > 0) {
    figure.note = Notice{fmt::format(
        "In {} of the {} samples one height separates the classes, so they have no MLE to draw.",
        separable, kSamplesDrawn)};
  }
  return figure;
}

std::vector<Table::Cell> sampling_row(const std::string& name, const Repeats& repeats) {
  std::vector<double> boundaries;
  for (const Neuron& mle : repeats.mles) boundaries.push_back(boundary_of(mle));
  const Summary summary = summarise(boundaries);
  return {{name},
          {summary.count > 0 ? rounded(summary.low) + " to " + rounded(summary.high) : "no MLE"},
          {percent(repeats.coverage, 0), repeats.coverage}};
}

Job<Figure> sampling_fits(const Results& results, std::size_t /*model*/) {
  const Repeats repeats = co_await repeat_sampling(results.view[height_key::kPeople],
                                                   results.view[height_key::kSample], results.seed)
                              .worth(1);
  co_return fan_of_neurons(repeats);
}

Job<Figure> sampling_table(const Results& results, std::size_t /*model*/) {
  Table table{{"Sample", "95% of boundaries", "Region holds the truth"}, {}};
  Spec view = results.view;
  for (const Parameter::Choice& choice :
       room_kind(view.kind).parameter(height_key::kSample).choices) {
    view.set(height_key::kSample.name, choice.name);
    const Repeats repeats =
        co_await repeat_sampling(view[height_key::kPeople], view[height_key::kSample], results.seed)
            .worth(1.0 / 3);
    table.rows.push_back(sampling_row(choice.label, repeats));
  }
  Figure figure{
      .title = "Does 95% mean 95%?",
      .subtitle = "the true boundary is at " + rounded(boundary_of(true_neuron())) + " cm",
      .summary =
          "For each way to sample: where the fitted boundaries fall, and how often the "
          "likelihood's "
          "95% region holds the true neuron."};
  figure.body = std::move(table);
  co_return figure;
}

Elements sampling_controls(const Experiment& /*experiment*/, const Results* /*results*/) {
  return {height_controls()};
}

TabContent sampling_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {{Card{"sampling", 0, 430}, Card{"sampling_table"}},
          {"When the data are not iid",
           {"The likelihood is a product because we assume that each person is drawn "
            "independently, from the population that we care about.",
            "In one tall town, everyone is 8 cm taller: the fits agree on the wrong curve. In "
            "families of five look-alikes, N people tell us little more than N/5 would, yet the "
            "likelihood is as sure as ever."},
           "Choose the tall town and raise N. Does more data help?"}};
}

}  // namespace

Tab sampling_tab() {
  return {.name = "sampling",
          .title = "Sampling",
          .section = "likelihood/iid",
          .figures = {{"sampling", "The most likely neurons of many samples, beside the truth.",
                       sampling_fits},
                      {"sampling_table", "Their bias, spread and coverage, for each way to sample.",
                       sampling_table}},
          .controls = sampling_controls,
          .content = sampling_content};
}

}  // namespace posterior
