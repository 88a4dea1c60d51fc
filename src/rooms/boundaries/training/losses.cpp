// The objective over the weights, and over the epochs for other settings.
#include <fmt/format.h>

#include <algorithm>

#include "core/models/linear_objective.hpp"
#include "core/models/linear_trainer.hpp"
#include "engine/design.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/training/figures.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/common/window.hpp"

namespace posterior {
namespace {

constexpr int kSurfaceNodes = 37;

/// Room for the whole path, and as much again around it.
Axis weight_axis(std::string name, const std::vector<std::vector<double>>& path,
                 std::size_t weight) {
  double low = 0;
  double high = 0;
  for (const auto& w : path) {
    low = std::min(low, w[weight]);
    high = std::max(high, w[weight]);
  }
  // A power of two, so that the axes hold still between most steps.
  const double reach = high > low ? std::exp2(std::ceil(std::log2(high - low))) / 2 : 1;
  return {std::move(name), (std::floor(low / reach) - 1) * reach,
          (std::ceil(high / reach) + 1) * reach};
}

/// Where a solver that needs no rate ends, if the loss has one lowest point and it is soon found.
Job<std::optional<std::vector<double>>> best_weights(const Fit& fit, LinearOptions options) {
  constexpr int kMostSteps = 25;
  if (options.method == Method::automatic || !is_likelihood(options.loss)) co_return std::nullopt;
  options.method = Method::automatic;
  options.start.clear();
  options.tolerance.reset();
  const std::unique_ptr<Trainer> solver = train_linear(*fit.design->train, options);
  Status status = Status::running;
  for (int step = 0; step < kMostSteps && status == Status::running; ++step)
    status = co_await solver->step();
  if (status != Status::converged) co_return std::nullopt;
  const Trained best = co_await solver->snapshot();
  if (best.separated) co_return std::nullopt;
  co_return best.trail.path.back();
}

/// The objective as training goes, at epochs evenly spaced on a log scale.
Job<std::vector<Point>> objective_curve(const Dataset& train, LinearOptions options) {
  const std::unique_ptr<Trainer> trainer = train_linear(train, options);
  const Schedule schedule = trainer->schedule();
  std::vector<Point> curve;
  std::int64_t next = 1;
  Status status = Status::running;
  for (std::int64_t step = 1; status == Status::running; ++step) {
    status = co_await trainer->step();
    if (step % 64 == 0)
      co_yield static_cast<double>(step) / static_cast<double>(schedule.total_steps.value());
    if (step < next * schedule.steps_per_epoch && status == Status::running) continue;
    const Trained now = co_await trainer->snapshot();
    curve.push_back(
        {std::max(1.0, static_cast<double>(step) / static_cast<double>(schedule.steps_per_epoch)),
         now.objective.value()});
    next += next / 4 + 1;
  }
  co_return curve;
}

}  // namespace

std::vector<std::string> weight_names(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (fit.trail.path.empty()) return {};
  std::vector<Column> columns = fit.design->train->columns;
  const std::size_t scores = fit.trail.path[0].size() / (columns.size() + 1);
  std::vector<std::string> names;
  for (std::size_t d = 0; d <= columns.size(); ++d) {
    for (std::size_t k = 0; k < scores; ++k) {
      names.push_back((d < columns.size() ? "w of " + columns[d].name : "Intercept b") +
                      (scores > 1 ? ", class " + results.classes()[k] : ""));
    }
  }
  return names;
}

std::array<int, 2> surface_weights(const Spec& view, std::size_t count) {
  const std::vector<int> asked = view[view_key::kSurfaceWeights];
  if (std::ranges::max(asked) >= static_cast<int>(count)) return {0, 1};
  return {asked[0], asked[1]};
}

Job<Figure> loss_surface(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{"The loss surface"};
  std::optional<Notice> notice = training_obstacle(results, model);
  if (!notice && fit.trail.path.empty())
    notice.emplace().text =
        "The surface can be drawn for models with up to 100 weights, and this one has more. Lower "
        "the polynomial degree, or use fewer columns.";
  if (notice) co_return figure.with(std::move(*notice));

  const std::vector<std::string> names = weight_names(results, model);
  const std::array<int, 2> axes = surface_weights(results.view, names.size());
  const int i = axes[0];
  const int j = axes[1];
  const std::vector<double> now = fit.trail.path.back();
  const auto with = [now, i, j](Point at) {
    std::vector<double> w = now;
    w[i] = at.x;
    w[j] = at.y;
    return w;
  };
  const LinearOptions options = linear_options(fit.spec, results.seed);
  const auto objective = std::make_shared<LinearObjective>(
      *fit.design->train, LinearCost{options.loss, options.l2, options.l1, options.summed});
  const auto value_at = [objective, with, design = fit.design](Point at) {
    const std::vector<double> w = with(at);
    return objective
        ->evaluate(Eigen::Map<const Vector>(w.data(), std::ssize(w)),
                   all_rows(objective->row_count()))
        .finish()
        .value;
  };

  // A path that crawls looks short only if its goal is in view.
  const std::optional<std::vector<double>> best = co_await best_weights(fit, options).worth(0.2);
  std::vector<std::vector<double>> in_view = fit.trail.path;
  if (best) in_view.push_back(*best);
  Window window;
  window.x = weight_axis(names[i], in_view, i);
  window.y = weight_axis(names[j], in_view, j);
  const Scorer scorer = [&value_at](const Features& x, Rows rows) {
    Matrix values(std::ssize(rows), 1);
    for (Index n = 0; n < values.rows(); ++n)
      values(n, 0) = value_at({x(rows[n], 0), x(rows[n], 1)});
    return values;
  };
  const Matrix grid =
      co_await score_grid(window, kSurfaceNodes, 1 + 20'000 / fit.train.rows, scorer).worth(0.8);

  Plot plot{.x = window.x,
            .y = window.y,
            .field = Field{kSurfaceNodes, kSurfaceNodes, {kNeutral}, {}, Field::Kind::level}};
  // The root keeps contours apart near the minimum, where the surface is flat.
  const double low = grid.minCoeff();
  const double range = std::max(grid.maxCoeff() - low, 1e-300);
  for (Index n = 0; n < grid.rows(); ++n)
    plot.field->scores.push_back(static_cast<float>(0.999 - std::sqrt((grid(n, 0) - low) / range)));
  Series path{"path", Series::Style::line, 9, {}, false};
  for (const auto& w : fit.trail.path) path.points.push_back({w[i], w[j]});
  plot.series = {{"start", Series::Style::rings, kNeutral, {path.points.front()}},
                 {"now", Series::Style::points, 9, {path.points.back()}}};
  if (best) plot.series.push_back({"best", Series::Style::rings, 1, {{(*best)[i], (*best)[j]}}});
  plot.series.push_back(std::move(path));
  plot.legend = true;
  plot.read_at = [value_at](Point at) {
    return Reading{fmt::format("At ({}, {})", rounded(at.x), rounded(at.y)),
                   {"Objective " + rounded(value_at(at), 4)}};
  };
  plot.pick = [with, model](Experiment& experiment, Point at) {
    std::vector<double> start = with(at);
    for (double& w : start) w = std::clamp(w, -1e12, 1e12);
    if (model < experiment.models.size() && experiment.models[model].has(model_key::kStart))
      experiment.models[model].set(model_key::kStart, start);
  };

  const std::string convention = options.summed ? "summed" : "mean";
  figure.subtitle = convention + " loss; stronger shade is lower";
  figure.headline = "Loss " + rounded(fit.objective.value(), 4);
  figure.summary = fmt::format("The objective is {} at ({}, {}).",
                               rounded(fit.objective.value(), 4), rounded(now[i]), rounded(now[j]));
  const std::string held = names.size() > 2
                               ? "The surface keeps all other weights at their current values, "
                                 "although they changed along the path too."
                               : "";
  figure.note = Notice{
      .text = "Click, or press Enter, to start from there." + (held.empty() ? "" : " " + held),
      .on_paper = held};
  if (!options.start.empty())
    figure.note->fix = set_parameter("Start from 0 again", model, model_key::kStart, std::nullopt);
  figure.body = std::move(plot);
  co_return figure;
}

Job<Figure> rate_grid(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{"Rates and penalties"};
  if (const std::optional<Notice> notice = training_obstacle(results, model))
    co_return figure.with(*notice);

  const LinearOptions own = linear_options(fit.spec, results.seed);
  const bool stochastic = own.method == Method::stochastic_gradient_descent;
  const std::array penalties = {own.l2 > 0 ? own.l2 / 10 : 0, own.l2 > 0 ? own.l2 : 0.01,
                                own.l2 > 0 ? own.l2 * 10 : 0.1};
  constexpr std::array kFactors = {0.1, 1.0, 10.0};
  constexpr std::array kStyles = {Series::Style::thin_line, Series::Style::line,
                                  Series::Style::dashed_line};
  Plot plot;
  double lowest_start = std::numeric_limits<double>::infinity();
  for (int run = 0; run < 9; ++run) {
    LinearOptions options = own;
    options.method = stochastic ? own.method : Method::gradient_descent;
    options.rate *= kFactors[run / 3];
    options.l2 = penalties[run % 3];
    std::vector<Point> curve = co_await objective_curve(*fit.design->train, options).worth(1.0 / 9);
    lowest_start = std::min(lowest_start, run < 3 ? curve.front().y : lowest_start);
    plot.series.push_back({fmt::format("η {}, λ {}", rounded(options.rate), rounded(options.l2)),
                           kStyles[run % 3], run / 3, std::move(curve)});
  }

  // Runs that blow up leave the plot, and do not flatten the rest.
  plot.x = {.label = "Epoch", .max = std::log10(std::max(own.epochs, 10)), .logarithmic = true};
  plot.y = {own.summed ? "Summed loss plus penalty" : "Mean loss plus penalty", 0,
            std::max(1.3 * lowest_start, 0.1)};
  plot.legend = true;
  plot.read_point = read_series(plot, "Epoch", "objective");
  figure.subtitle = stochastic ? "by SGD" : "by gradient descent";
  figure.summary = fmt::format("Nine runs of {}, around the model's own rate and penalty.",
                               counted(own.epochs, "epoch"));
  figure.note = Notice{figure.summary};
  if (fit.spec[model_key::kOptimizer] != model_key::Optimizer::automatic)
    figure.note->text += " To change their length, set Epochs under More model settings.";
  if (fit.spec[model_key::kOptimizer] == model_key::Optimizer::automatic)
    figure.note->fix = set_parameter("Choose the rate and epochs", model, model_key::kOptimizer,
                                     model_key::Optimizer::gd);
  figure.body = std::move(plot);
  co_return figure;
}

}  // namespace posterior
