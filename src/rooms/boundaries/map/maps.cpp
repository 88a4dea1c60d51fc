// The map of a model's answers, and that of the true posterior.
#include <fmt/format.h>

#include <algorithm>

#include "core/data/population.hpp"
#include "core/math/log_space.hpp"
#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "engine/stage.hpp"
#include "engine/wording.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/map/figures.hpp"
#include "rooms/boundaries/map/layers.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

constexpr int kNodes = 73;
/// For a field that is not smooth, and for curves.
constexpr int kFineNodes = 145;

/// ln p(x) = ln Σₖ p(x, k), less its highest value on the grid.
Vector relative_log_density(const Matrix& grid) {
  Vector log_density(grid.rows());
  for (Index n = 0; n < grid.rows(); ++n)
    log_density(n) = std::max(log_sum_exp(grid.row(n)), -1e300);
  return log_density.array() - log_density.maxCoeff();
}

/// Each contour is a factor of e below the last.
Field density_field(const Matrix& grid, int nodes) {
  Field field{nodes,
              std::max(2, static_cast<int>(grid.rows()) / nodes),
              {kNeutral},
              {},
              Field::Kind::level};
  const Vector log_density = relative_log_density(grid);
  for (Index n = 0; n < Index{field.rows} * nodes; ++n) {
    field.scores.push_back(
        static_cast<float>(std::max(0.999 + log_density(n % grid.rows()) / 8, -1.0)));
  }
  return field;
}

/// With one column, the posterior is a curve.
void add_curves(Plot& plot, const Matrix& grid, const std::string& name, Series::Style style) {
  for (Index k = grid.cols() == 2 ? 1 : 0; k < grid.cols(); ++k) {
    Series curve{name,
                 style,
                 grid.cols() == 2 ? kNeutral : static_cast<Colour>(k),
                 {},
                 k + 1 == grid.cols()};
    for (Index n = 0; n < grid.rows(); ++n) {
      const double x = std::lerp(plot.x.min, plot.x.max,
                                 static_cast<double>(n) / static_cast<double>(grid.rows() - 1));
      if (const auto p = posterior_of(grid.row(n))) curve.points.push_back({x, (*p)(k)});
    }
    plot.series.push_back(std::move(curve));
  }
}

Field answer_field(const Results& results, const Fit& fit, const Matrix& grid, int nodes) {
  Field field = class_field(grid, nodes);
  const DecisionRule rule = rule_for(results, fit);
  for (const double cost : rule.log_costs) field.log_costs.push_back(static_cast<float>(cost));
  field.reject_below = static_cast<float>(rule.reject_below);
  field.graded = fit.model->gives_probabilities();
  field.contours = field.graded && results.view[layer_key::kContours];
  return field;
}

Reading read_place(const Results& results, const Fit& fit, const Window& window, Point at) {
  at = window.round_off(at);
  Reading reading{"At " + name_of_place(window, at)};
  const Matrix scores = scores_of(fit, rows_at(window, {at}), all_rows(1));
  const std::optional<RowVector> p = posterior_of(scores.row(0));
  const std::optional<int> k = rule_for(results, fit).decide(scores.row(0));
  if (!p || !k) {
    reading.lines = {p ? "Rejected: too unsure" : "No class is possible here"};
  } else {
    reading.lines = {
        "Says " + results.classes()[*k] +
        (fit.model->gives_probabilities() ? ", p " + probability_relation((*p)(*k)) : "")};
  }
  return reading;
}

/// Empty if the data has no more columns than the map.
std::string columns_in_use(const Data& data, const Window& window) {
  if (window.is_slice()) return "a slice of " + counted(data.train.x.columns(), "column");
  return window.columns == 2 && data.other_columns.size() > 2 ? "of these two columns" : "";
}

/// k, and the settings that are hidden behind More, so that a saved map says what it shows.
std::vector<std::string> settings_in_subtitle(const Fit& fit) {
  std::vector<std::string> words;
  if (fit.spec.has(model_key::kK)) words.push_back("k = " + exact(fit.spec[model_key::kK]));
  if (fit.spec.has(model_key::kScale) && fit.spec[model_key::kScale]) {
    std::vector<std::string> factors;
    const std::vector<double> scale = *fit.spec[model_key::kScale];
    for (const double factor : scale) factors.push_back(rounded(factor));
    if (factors.size() <= 4) words.push_back("axes × " + joined(factors, ", "));
  }
  const Spec features = fit.spec.features.value_or(features_kind().defaults());
  if (!features[feature_key::kExpressions].empty())
    words.push_back("on " + features[feature_key::kExpressions]);
  if (features[feature_key::kBumpCentres] == feature_key::BumpCentres::points)
    words.push_back("a bump of width " + rounded(features[feature_key::kPointWidth]) +
                    " on each point");
  else if (features[feature_key::kBumps] != 0)
    words.push_back(counted(features[feature_key::kBumps], "bump"));
  if (const std::vector<std::string> dropped = dropped_terms(features); !dropped.empty()) {
    words.push_back("without " +
                    (dropped.size() <= 2 ? listed(dropped) : counted(dropped.size(), "term")));
  }
  if (features[feature_key::kStandardize]) words.emplace_back("standardized");
  return words;
}

/// "bill_length_mm" becomes "bill length (mm)".
std::string column_in_words(std::string name) {
  std::ranges::replace(name, '_', ' ');
  for (const std::string unit : {"mm", "cm", "g", "kg"}) {
    if (name.ends_with(' ' + unit)) name.insert(name.size() - unit.size(), "(") += ')';
  }
  return name;
}

Scorer true_scorer(const Results& results) {
  return [truth = results.data->truth](const Features& x, Rows rows) {
    return truth->scores(x.dense(rows));
  };
}

void add_true_curves(Plot& plot, const Window& window, const Results& results) {
  if (window.columns != 1 || !results.data->truth || !results.view[layer_key::kTruth]) return;
  add_curves(plot, score_grid(window, kFineNodes, kFineNodes, true_scorer(results)).finish(),
             "truth", Series::Style::dashed_line);
}

/// The training points, or else the test points or the model's own samples.
void add_shown_points(Plot& plot, const Window& window, const Results& results, const Fit& fit) {
  const Data& data = *results.data;
  if (fit.model && results.view[layer_key::kSamples]) {
    if (const std::optional<Dataset> samples = samples_from(results, fit)) {
      add_examples(plot, window, *samples, "sampled ");
      return;
    }
  }
  const bool test = results.view[layer_key::kTestPoints] && data.test.size() > 0;
  add_examples(plot, window, test ? data.test : data.train,
               data.label.empty() && data.train.class_count() <= 4 ? "class " : "");
  if (!test) add_unlabelled(plot, window, data);
}

}  // namespace

std::optional<Notice> map_obstacle(const Results& results, std::size_t model) {
  const Dataset& train = results.data->train;
  if (train.class_count() > 64)
    return Notice{
        "A map can show at most 64 classes, and this data has more. The Evaluate tab still "
        "measures the models."};
  return results.fits[model]->model ? std::nullopt : advice_on(results, model);
}

Job<Figure> decision_map(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  const Data& data = *results.data;
  const Spec& view = results.view;
  Figure figure{results.model_name(model)};
  const Window window = shown_window(results);
  if (data.train.class_count() > 64) co_return figure.with(map_obstacle(results, model).value());

  Plot plot{.x = window.x, .y = window.y, .true_to_scale = window.true_to_scale, .legend = true};
  // A room keeps the exact names, which its formulas need.
  if (is_staged(view)) {
    for (Axis* axis : {&plot.x, &plot.y}) axis->label = column_in_words(axis->label);
  }
  figure.note = advice_on(results, model);
  figure.alarming = figure.note && figure.note->fix;
  add_shown_points(plot, window, results, fit);
  // Also with no model, so that the header keeps its height when the first one is fitted.
  std::vector<std::string> about = settings_in_subtitle(fit);
  about.insert(about.begin(), columns_in_use(data, window));
  std::erase(about, "");
  figure.subtitle = joined(about, "; ");
  if (!fit.model) {
    add_true_curves(plot, window, results);
    figure.summary = "There is no model. " + on_screen(fit.failure);
    figure.body = std::move(plot);
    co_return figure;
  }

  // The grid of a smooth model is scored in one slice, so that the map follows a drag at once.
  const bool smooth =
      !model_kind(fit.spec.kind).votes && window.x.levels.empty() && window.y.levels.empty();
  const int nodes = smooth && window.columns == 2 ? kNodes : kFineNodes;
  std::size_t slice = 200'000 / (fit.design->train->x.columns() + 10);
  if (!smooth) slice = fit.model->rows_per_slice();
  if (fit.model->rows_per_slice() < kBlockRows)
    slice = std::min(slice, fit.model->rows_per_slice());
  const Scorer scorer = scorer_of(fit);
  const Matrix grid = co_await score_grid(window, nodes, slice, scorer).worth(1);

  const bool density = view[layer_key::kDensity] && density_model(fit) != nullptr;
  plot.field = density ? density_field(grid, nodes) : answer_field(results, fit, grid, nodes);
  if (view[layer_key::kEllipses]) add_ellipses(plot, results, fit);
  if (window.columns == 1 && fit.model->gives_probabilities())
    add_curves(plot, grid, "model", Series::Style::line);
  add_true_curves(plot, window, results);
  if (window.columns == 2 && view[layer_key::kRestLines] && goes_against_the_rest(fit))
    add_rest_lines(plot, window, results, grid, nodes);
  plot.read_at = [results, &fit, window](Point at) { return read_place(results, fit, window, at); };

  const std::string rule =
      describe_rule(results, fit) + (rule_for(results, fit).reject_below > 0 ? ", in grey" : "");
  if (density || !rule.empty())
    figure.subtitle = density ? "stronger shade is a higher p(x)" : rule;
  if (rule.empty()) figure.headline = accuracy_headline(fit);
  figure.summary =
      fmt::format("{}, fitted to {}: {} if it takes the likeliest class.", figure.title,
                  counted(fit.design->with_unlabelled->size(), "point"), accuracy_headline(fit));
  figure.body = std::move(plot);
  co_return figure;
}

Job<Figure> true_boundary(const Results& results, std::size_t /*model*/) {
  Figure figure{"True boundary"};
  const Window window = shown_window(results);
  if (!results.data->truth || window.columns != 2) {
    co_return figure.with(Notice{
        "The true boundary can be drawn only for points that the lab generates in two columns, "
        "such as Moons."});
  }
  const Scorer scorer = true_scorer(results);
  const Matrix grid = co_await score_grid(window, kNodes, 512, scorer).worth(1);
  Plot plot{.x = window.x, .y = window.y, .field = class_field(grid, kNodes)};
  plot.field->kind = Field::Kind::outline;
  plot.read_at = [window, scorer](Point at) {
    Reading reading{"At " + name_of_place(window, at)};
    const RowVector p =
        posterior_of(scorer(rows_at(window, {at}), all_rows(1)).row(0)).value_or(RowVector());
    for (int k = 0; k < p.size(); ++k) reading.bars.push_back({std::to_string(k), p(k), k});
    return reading;
  };
  figure.summary =
      "Where the most probable class changes, under the distribution that the points were drawn "
      "from.";
  figure.body = std::move(plot);
  co_return figure;
}

}  // namespace posterior
