// A linear model's weights, as its penalty grows.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/plot_parts.hpp"
#include "studies/refits.hpp"

namespace posterior {
namespace {

/// The perceptron's loss is lowest with all weights at 0, whatever the penalty.
bool has_penalty_path(const Spec& model) {
  return model.has(model_key::kL2) && model_kind(model.kind).loss != Loss::perceptron;
}

/// Every weight along the path. A model with a score for each class has those of one class after
/// another.
struct WeightPath {
  std::vector<double> penalties;
  /// A row for each penalty.
  Matrix weights;
  std::vector<std::string> names;
  /// Places in `names`, from the largest weight down.
  std::vector<int> by_size;

  WeightPath(const std::vector<PathPoint>& path, const Dataset& train)
      : weights(std::ssize(path), path[0].weights.size()),
        by_size(all_rows(static_cast<int>(weights.cols()))) {
    for (const PathPoint& point : path) {
      std::copy_n(point.weights.data(), weights.cols(), weights.row(std::ssize(penalties)).data());
      penalties.push_back(point.penalty);
    }
    const int D = train.x.columns();
    for (const int j : by_size)
      names.push_back(train.column(j % D).name +
                      (weights.cols() > D ? " for " + train.classes[j / D] : ""));
    std::ranges::stable_sort(by_size, {}, [&](int d) { return -weights.col(d).cwiseAbs().sum(); });
  }

  int not_zero(Index i) const { return static_cast<int>((weights.row(i).array() != 0).count()); }

  Index nearest(double penalty) const {
    const auto distance = [&](double other) { return std::abs(std::log(other / penalty)); };
    return std::ranges::min_element(penalties, {}, distance) - penalties.begin();
  }

  Reading read(Index i) const {
    constexpr std::size_t kMostRead = 10;
    Reading reading{
        fmt::format("Penalty {}: {} of {} not 0", exact(penalties[i]), not_zero(i), names.size())};
    for (const int d : by_size) {
      if (weights(i, d) != 0 && reading.lines.size() < kMostRead)
        reading.lines.push_back(names[d] + " " + rounded(weights(i, d)));
    }
    return reading;
  }

  Table table() const {
    Table table{{"Penalty", "Not zero"}, {}};
    table.columns.insert(table.columns.end(), names.begin(), names.end());
    for (Index i = 0; i < weights.rows(); ++i) {
      auto& row =
          table.rows.emplace_back(std::vector{number_cell(penalties[i]), number_cell(not_zero(i))});
      for (const double weight : weights.row(i)) row.push_back(number_cell(weight));
    }
    return table;
  }
};

Plot path_plot(const WeightPath& path, const std::string& across, const std::string& up) {
  constexpr int kMostNamed = 10;
  constexpr int kMostDrawn = 100;
  constexpr Index kBetweenCounts = 5;
  Plot plot{.x = {.label = across,
                  .min = std::log10(path.penalties.front()),
                  .max = std::log10(path.penalties.back()),
                  .logarithmic = true},
            .legend = true};
  for (int rank = 0; rank < std::min<int>(kMostDrawn, static_cast<int>(path.names.size()));
       ++rank) {
    const int d = path.by_size[rank];
    using enum Series::Style;
    Series curve = rank < kMostNamed
                       ? series_of(path.names[d], rank % 2 == 0 ? line : dashed_line, rank)
                       : series_of(path.names[d], faint_line, kNeutral, false);
    for (Index i = 0; i < path.weights.rows(); ++i)
      curve.points.push_back({path.penalties[i], path.weights(i, d)});
    plot.series.push_back(std::move(curve));
  }
  plot.y = axis_over(up, plot.series);
  const double counts_at = plot.y.max + 0.04 * (plot.y.max - plot.y.min);
  plot.y.max += 0.1 * (plot.y.max - plot.y.min);
  for (Index i = 0; i < path.weights.rows(); i += kBetweenCounts)
    plot.labels.push_back({{path.penalties[i], counts_at}, exact(path.not_zero(i))});
  return plot;
}

Figure describe_path(const Results& results, std::size_t model, Figure figure, Key<double> penalty,
                     const std::vector<PathPoint>& points) {
  const Fit& fit = *results.fits[model];
  const auto path = std::make_shared<const WeightPath>(points, *fit.design->train);
  const bool standardized = basis_options(fit.spec).standardize;
  const std::string name = model_kind(fit.spec.kind).parameter(penalty).label;
  Plot plot =
      path_plot(*path, name, standardized ? "Weight of the standardized feature" : "Weight");
  if (const double now = fit.spec[penalty]; now > 0) {
    plot.series.push_back(upright_line("the model's penalty", kNeutral, now, plot.y));
    plot.series.back().style = Series::Style::thin_line;
  }
  plot.read_at = [path](Point at) { return path->read(path->nearest(at.x)); };
  plot.pick = [path, model, penalty](Experiment& draft, Point at) {
    for (const Key<double>& key : {model_key::kL1, model_key::kL2})
      set_parameter("", model, key, 0).apply(draft);
    set_parameter("", model, penalty, path->penalties[path->nearest(at.x)]).apply(draft);
  };

  const std::vector<FittedParameter> own = fit.model->parameters(fit.design->scaling());
  const Matrix& W = std::ranges::find(own, "weights", &FittedParameter::name)->values;
  const auto not_zero = static_cast<double>((W.array() != 0).count());
  figure.subtitle =
      W.rows() > 1 ? "the weights of every class" : "weights towards " + class_in_words(results, 1);
  figure.headline = fmt::format("now {} of {} are not 0", exact(not_zero), path->names.size());
  figure.facts = {{"not_zero", not_zero}};
  figure.summary = fmt::format(
      "As the {} grows from {} to {}, the number of weights that are not 0 goes from {} to {}.",
      name, exact(path->penalties.front()), exact(path->penalties.back()), path->not_zero(0),
      path->not_zero(path->weights.rows() - 1));
  figure.note = Notice{
      "The numbers along the top count the weights that are not 0. The other penalty is 0 "
      "throughout."};
  if (!std::ranges::all_of(points, &PathPoint::converged))
    figure.note->text += " At some penalties, the solver stopped before it had converged.";
  if (!standardized) {
    figure.note->text +=
        " The features are in their own units, so the penalty falls hardest on those with a small "
        "spread.";
    figure.note->fix =
        Fix{"Standardize the features", [model](Experiment& draft) {
              set_at(draft, {SettingPath::Owner::model_features, feature_key::kStandardize, model},
                     true);
            }};
  }
  figure.table = path->table();
  figure.body = std::move(plot);
  return figure;
}

Job<Figure> penalty_path_plot(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{results.model_name(model)};
  const Key<double> penalty = results.view[kPathOf] == PathOf::l1 ? model_key::kL1 : model_key::kL2;
  Notice& notice = figure.body.emplace<Notice>();
  if (!fit.model) {
    notice = advice_on(results, model).value();
  } else if (!has_penalty_path(fit.spec)) {
    notice.text =
        "This model has no penalty to vary. Logistic regression, softmax regression, "
        "the hinge loss and least squares have one.";
  } else if (!fit.spec.has(penalty)) {
    notice.text = "This model has no L1 penalty.";
    notice.fix = Fix{"Vary the L2 penalty", element::set_view(kPathOf, PathOf::l2)};
  } else {
    const std::vector<PathPoint> points = co_await penalty_path(fit, penalty).worth(1);
    if (points.size() > 1)
      co_return describe_path(results, model, std::move(figure), penalty, points);
    notice.text = "The model could not be fitted with a penalty.";
  }
  co_return figure;
}

TabContent penalty_content(const Experiment& /*experiment*/, const Results& results) {
  using namespace element;
  const Row bar{{view_setting(kPathOf)}};
  return {
      {bar, Card{"penalty_path", results.shown_model(), Height(380, 560, 90)}},
      {"Which weights go first?",
       {"Each line follows one weight, as the model is fitted again with a larger and larger "
        "penalty. Click the plot to give the model the penalty at that place.",
        "The L1 penalty, also called the lasso, sets weights to exactly 0, one after another. "
        "So it chooses features. The L2 penalty, also called ridge, shrinks every weight but "
        "removes none."},
       "Find the last two features that keep a weight under L1. Are they the two that you would "
       "have chosen?"}};
}

}  // namespace

Tab penalty_tab() {
  return {.name = "penalty",
          .title = "Penalty",
          .section = "weights/penalty",
          .parameters = {declare::choice(kPathOf, "Penalty to vary",
                                         "The penalty against which the weights are plotted.",
                                         {{"l1", "L1 (lasso)"}, {"l2", "L2 (ridge)"}})},
          .figures =
              {{"penalty_path",
                "One linear model's weights against the `penalty`, with the number that are not 0.",
                penalty_path_plot,
                FigureKind::Follows::model,
                {kPathOf}}},
          .controls = controls_without_map,
          .content = unless_messages<penalty_content>,
          .offer = [](Experiment& experiment) { show_first_model(experiment, has_penalty_path); },
          .applies =
              [](const Results& results) {
                return std::ranges::any_of(
                    results.fits, [](const auto& fit) { return has_penalty_path(fit->spec); });
              }};
}

}  // namespace posterior
