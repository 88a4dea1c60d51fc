#include <fmt/format.h>

#include <cmath>

#include "core/data/population.hpp"
#include "core/math/log_space.hpp"
#include "core/models/classifier.hpp"
#include "engine/data.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/map/figures.hpp"
#include "rooms/boundaries/map/probe_parts.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

/// With one column: the places on the axis where the most probable class changes, by bisection.
std::vector<double> true_crossings(const Population& truth, const Window& window) {
  constexpr int kScanNodes = 400;
  constexpr int kHalvings = 40;
  const std::vector<Point> places = grid_places(window, kScanNodes);
  const Matrix scores = truth.scores(rows_at(window, places).dense(all_rows(kScanNodes)));
  std::vector<double> crossings;
  for (int n = 1; n < kScanNodes; ++n) {
    const int left = label_of(scores.row(n - 1));
    if (left == label_of(scores.row(n))) continue;
    double low = places[n - 1].x;
    double high = places[n].x;
    for (int i = 0; i < kHalvings; ++i) {
      const double middle = (low + high) / 2;
      (label_of(truth.scores(Matrix::Constant(1, 1, middle)).row(0)) == left ? low : high) = middle;
    }
    crossings.push_back(round_for_link(low, (window.x.max - window.x.min) / 1000) + 0.0);
  }
  return crossings;
}

void add_true_crossings(Figure& figure, const Population& truth, const Window& window) {
  std::vector<std::string> places;
  for (const double x : true_crossings(truth, window)) {
    if (places.empty()) figure.facts.emplace_back("boundary", x);
    places.push_back(rounded(x, 4));
  }
  figure.note->text += places.empty()
                           ? " The same class is the most probable all across the map."
                           : fmt::format(" On the map, the most probable class changes at {} = {}.",
                                         window.x.label, listed(places));
}

}  // namespace

Figure true_probe_table(const Results& results, std::size_t /*model*/) {
  const Window window = shown_window(results);
  const std::string place = name_of_place(window, shown_probe(results));
  Figure figure{"Bayes' rule at " + place, "the true distribution, with no sample"};
  const Population* truth = results.data->truth.get();
  const std::optional<ClassFactors> factors =
      truth != nullptr ? truth->factors(probe_row(results).dense(all_rows(1))) : std::nullopt;
  if (!factors) {
    return figure.with(Notice{
        "This figure needs data that the lab draws from a known distribution for each class. "
        "Choose Gaussians as the data, and type their means under More data settings."});
  }

  // Painting can add a class that the generator never draws.
  const auto painted = std::ssize(results.classes());
  const Index drawn = factors->prior.size();
  RowVector prior = RowVector::Zero(std::max<Index>(painted, drawn));
  RowVector log_likelihood = RowVector::Constant(prior.size(), kImpossible);
  prior.head(drawn) = factors->prior;
  log_likelihood.head(drawn) = factors->log_likelihood.row(0);
  figure.note = Notice{work_bayes_rule(figure, results, prior, log_likelihood)};

  const RowVector log_joint = factors->log_joint().row(0);
  const std::optional<RowVector> p = posterior_of(log_joint);
  figure.summary = figure.note->text;
  if (!p) return figure;
  const int best = label_of(log_joint);
  figure.summary = fmt::format("At {}, the most probable class is {}, with probability {}.", place,
                               best, probability((*p)(best)));
  figure.facts = {{"p0", (*p)(0)}, {"p1", (*p)(1)}, {"evidence", std::exp(log_sum_exp(log_joint))}};
  if (window.columns == 1) add_true_crossings(figure, *truth, window);
  return figure;
}

}  // namespace posterior
