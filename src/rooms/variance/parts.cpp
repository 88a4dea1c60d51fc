
#include "core/studies/decomposition.hpp"
#include "engine/kinds.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/common/window.hpp"
#include "rooms/variance/figures.hpp"
#include "studies/replicates.hpp"

namespace posterior {

namespace {

/// `count` labels for each place, as columns.
Vector fresh_labels(const Findings& findings, const Vector& truth, int count, Random random) {
  Vector labels = truth.replicate(count, 1);
  for (double& y : labels)
    y = findings.noise_variance ? y + std::sqrt(*findings.noise_variance) * random.normal()
        : random.uniform() < y  ? 1
                                : 0;
  return labels;
}

Results as_on_a_map(const Studied& study) {
  Results results{study.findings.data, {}, room_kind("boundaries").defaults()};
  for (const char* key : {"window", "probe"}) results.view.set(key, study.results.view[key]);
  return results;
}

}  // namespace

Window Studied::window() const {
  if (is_regression()) return {{"x", -kRegressionReach, kRegressionReach}, {"y"}, 1};
  const int columns = findings.data->train.x.columns();
  return columns > 2 ? Window{.columns = columns} : shown_window(as_on_a_map(*this));
}

Point Studied::probe() const {
  if (!is_regression()) return shown_probe(as_on_a_map(*this));
  return {results.view[view_key::kProbe].value_or(std::vector{0.0})[0], 0};
}

Job<Local> terms_at(Studied study, std::vector<Point> places, std::size_t most, int labels) {
  const Findings& findings = study.findings;
  const Features x = rows_at(study.window(), places);
  const Index count = x.rows();
  Local local;
  if (findings.truth) local.truth = findings.truth(x);
  Decomposition gathered(count * labels);
  const std::size_t fits = std::min(most, study.model().fits.size());
  for (std::size_t r = 0; r < fits; ++r) {
    const Vector predictions = study.model().fits[r](x).replicate(labels, 1);
    gathered.add(predictions, findings.truth ? fresh_labels(findings, local.truth, labels,
                                                            label_stream(study.results.seed,
                                                                         static_cast<int>(r)))
                                             : predictions);
    if (count > 200 || r % 50 == 49) co_yield static_cast<double>(r) / static_cast<double>(fits);
  }
  local.mean = gathered.mean().head(count);
  const Vector variance = gathered.variance();
  const Vector error = gathered.error().reshaped(count, labels).rowwise().mean();
  for (Index n = 0; n < count; ++n) {
    Terms& terms = local.terms.emplace_back();
    terms.replicates = gathered.count();
    terms.variance = variance(n);
    if (!findings.truth) continue;
    const double f = local.truth(n);
    terms.bias_squared = (local.mean(n) - f) * (local.mean(n) - f);
    terms.noise = findings.noise_variance.value_or(f * (1 - f));
    terms.error = error(n);
  }
  co_return local;
}

Reading read_terms(std::string title, const Terms& terms) {
  if (!terms.bias_squared) return {std::move(title), {"variance " + rounded(terms.variance)}};
  return {std::move(title),
          {"bias² " + rounded(*terms.bias_squared), "variance " + rounded(terms.variance),
           "noise " + rounded(*terms.noise),
           "their sum " + rounded(*terms.bias_squared + terms.variance + *terms.noise),
           "measured error " + rounded(terms.error)}};
}

std::string replicates_text(const Findings& findings) {
  const char* noun = findings.resample == "fresh"       ? "training set"
                     : findings.resample == "bootstrap" ? "bootstrap refit"
                     : findings.resample == "parts"     ? "part"
                                                        : "repeat";
  return (findings.replicates < findings.replicates_wanted ? exact(findings.replicates) + " of "
                                                           : "") +
         counted(findings.replicates_wanted, noun);
}

void offer_probe(Plot& plot, const Studied& study) {
  const Window window = study.window();
  const Point at = study.probe();
  if (shows_probe(study.results.view)) {
    const std::vector<Point> upright = {{at.x, plot.y.min}, {at.x, plot.y.max}};
    plot.series.push_back(window.columns == 1
                              ? Series{"chosen x", Series::Style::thin_line, kNeutral, upright}
                              : Series{"chosen x", Series::Style::rings, kNeutral, {at}});
  }
  plot.drag = [window](Experiment& experiment, Point /*from*/, Point to) {
    const Point place = window.round_off(to);
    experiment.view.set(view_key::kProbe,
                        window.columns == 1 ? std::vector{place.x} : std::vector{place.x, place.y});
  };
}

}  // namespace posterior
