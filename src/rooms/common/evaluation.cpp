#include "rooms/common/evaluation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/baseline.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "engine/wording.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/common/comparison.hpp"
#include "rooms/common/missing_labels.hpp"

namespace posterior {
namespace {

std::string three_decimals(double value) {
  if (std::abs(value) >= 1000) return rounded(value);
  return fmt::format("{}{:.3f}", value < 0 ? "−" : "", std::abs(value));
}

Table::Cell cell(const Metrics& metrics, const std::optional<double>& value,
                 const char* if_missing) {
  if (value) return {three_decimals(*value), value};
  return {metrics.rows == 0 ? "no data" : if_missing};
}

Table::Cell accuracy_cell(const Fit& /*fit*/, const Metrics& metrics) {
  if (!metrics.accuracy) return {"no data"};
  return {percent(*metrics.accuracy, 2), metrics.accuracy};
}

Table::Cell baseline_cell(const Fit& fit, const Metrics& metrics) {
  const std::optional<double> baseline = baseline_of(fit, metrics);
  return baseline ? Table::Cell{percent(*baseline, 2), baseline} : Table::Cell{"no data"};
}

Table::Cell joint_cell(const Fit& fit, const Metrics& metrics) {
  if (!model_kind(fit.spec.kind).generative) return {"not modelled"};
  if (!metrics.joint_nll) return cell(metrics, {}, "−∞");
  const double mean = -*metrics.joint_nll / metrics.rows;
  return {three_decimals(mean), mean};
}

Table::Cell auc_cell(const Fit& /*fit*/, const Metrics& metrics) {
  return cell(metrics, metrics.auc, "undefined");
}

Figure score_figure(const Results& results, const std::vector<Compared>& train,
                    const std::vector<Compared>& test) {
  Table table{{"Measure"}, {}};
  std::vector<std::string> verdicts;
  for (const Compared& compared : test) {
    const Fit& fit = *results.fits[compared.model];
    table.columns.push_back(results.model_name(compared.model));
    verdicts.push_back(fmt::format("{}: test accuracy {}, log loss {}", table.columns.back(),
                                   accuracy_cell(fit, compared.metrics).text,
                                   log_loss_cell(fit, compared.metrics).text));
  }

  const auto add = [&](const std::string& name, Measure make) {
    for (const auto* part : {&train, &test}) {
      auto& row =
          table.rows.emplace_back(1, Table::Cell{name + (part == &test ? ", test" : ", train")});
      for (const Compared& compared : *part)
        row.push_back(make(*results.fits[compared.model], compared.metrics));
    }
  };
  add("Accuracy", accuracy_cell);
  add("Log loss", log_loss_cell);
  for (auto& row : joint_rows(results, train, "Mean ln p(x, y), train", joint_cell))
    table.rows.push_back(std::move(row));
  for (auto& row : joint_rows(results, test, "Mean ln p(x, y), test", joint_cell))
    table.rows.push_back(std::move(row));
  if (results.classes().size() == 2) add("AUC", auc_cell);
  if (needs_baseline(results, train) || needs_baseline(results, test))
    add("Baseline accuracy", baseline_cell);
  Figure figure{"Side by side", "log loss is the mean of −ln p(y | x); lower is better", "",
                joined(verdicts, ". ") + ".", std::move(table)};
  if (const std::string note = left_out_note(results, test, true); !note.empty())
    figure.note = Notice{note};
  return figure;
}

}  // namespace

Table::Cell log_loss_cell(const Fit& fit, const Metrics& metrics) {
  return cell(metrics, metrics.log_loss, fit.model->gives_probabilities() ? "∞" : "not given");
}

Table::Cell brier_cell(const Fit& fit, const Metrics& metrics) {
  return cell(metrics, metrics.brier, fit.model->gives_probabilities() ? "undefined" : "not given");
}

Table::Cell joint_nll_cell(const Fit& fit, const Metrics& metrics) {
  return cell(metrics, metrics.joint_nll,
              model_kind(fit.spec.kind).generative ? "∞" : "not modelled");
}

std::string accuracy_headline(const Fit& fit) {
  const Metrics& judged = fit.test.accuracy ? fit.test : fit.train;
  if (!judged.accuracy) return "";
  return percent(*judged.accuracy) + (fit.test.accuracy ? " correct" : " in training") +
         baseline_words(telling_baseline(fit, judged));
}

std::string training_status(const Fit& fit) {
  if (!fit.schedule) return fit.model ? "Fitted in closed form" : "Not fitted";
  if (uses_em(fit.spec)) {
    const std::string pass = exact(fit.steps);
    return fit.status == Status::converged ? "EM converged at pass " + pass : "EM at pass " + pass;
  }
  const std::string steps = counted(fit.steps, "step");
  if (fit.status == Status::converged) return "Converged after " + steps;
  if (fit.status == Status::diverged) return "Diverged after " + steps;
  if (fit.status == Status::separable) return "Stopped after " + steps;
  if (!fit.schedule->total_steps) return "Step " + exact(fit.steps);
  if (fit.schedule->steps_per_epoch > 1 && fit.design->basis) {
    return fmt::format("Step {} of {}", exact(fit.steps), exact(*fit.schedule->total_steps));
  }
  const double epoch = std::round(10 * fit.history.back().epoch) / 10;
  return fmt::format("Epoch {} of {}", exact(epoch), exact(fit.spec[model_key::kEpochs]));
}

Figure loss_curves(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (uses_em(fit.spec)) return em_objective(results, model);
  Figure figure{"Loss while training"};
  if (!fit.schedule) {
    return figure.with(Notice{fit.model ? results.model_name(model) +
                                              " is fitted in one go, so it has no loss curve."
                                        : on_screen(fit.failure)});
  }

  if (fit.design->basis)
    figure.subtitle = fit.spec[model_key::kLoss] == model_key::Reduction::sum
                          ? "minimising the sum"
                          : "minimising the mean";
  const bool likelihood = fit.model->gives_probabilities();
  const std::string quantity = likelihood ? "log loss" : "objective";
  Series train{"train", Series::Style::line, 0, {}};
  Series test{"test", Series::Style::dashed_line, 1, {}};
  std::vector<double> losses;
  for (const Checkpoint& point : fit.history) {
    if (point.train_loss)
      train.points.push_back({point.epoch, losses.emplace_back(*point.train_loss)});
    if (point.test_loss)
      test.points.push_back({point.epoch, losses.emplace_back(*point.test_loss)});
  }

  const bool has_epochs = fit.schedule->total_steps.has_value();
  const double last = has_epochs && fit.status != Status::converged
                          ? fit.spec[model_key::kEpochs]
                          : std::max(10.0, fit.history.back().epoch);
  Plot plot{
      .x = {has_epochs ? "Epoch" : "Step", 0, last, true},
      .y = axis_around(likelihood ? "Log loss: mean −ln p(y | x)" : "Loss plus penalty", losses),
      .series = {std::move(train), std::move(test)}};
  plot.y.min = std::max(plot.y.min, 0.0);
  plot.read_point = [series = plot.series, unit = plot.x.label, quantity](std::size_t s,
                                                                          std::size_t i) {
    const Point point = series[s].points[i];
    return Reading{unit + " " + rounded(point.x, 7),
                   {series[s].name + " " + quantity + " " + rounded(point.y, 4)}};
  };

  figure.summary = fmt::format(
      "{}: {}. The log loss is {} on training data and {} on test data.", results.model_name(model),
      training_status(fit), log_loss_cell(fit, fit.train).text, log_loss_cell(fit, fit.test).text);
  if (!likelihood)
    figure.summary = fmt::format("{}: {}. The objective is {}.", results.model_name(model),
                                 training_status(fit), rounded(*fit.objective));
  figure.body = std::move(plot);
  return figure;
}

Job<Figure> score_table(const Results& results, std::size_t /*model*/) {
  const std::vector<Compared> train = co_await compare_models(results, false);
  const std::vector<Compared> test = co_await compare_models(results, true);
  co_return score_figure(results, train, test);
}

Figure confusion_matrix(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{results.model_name(model), "test mistakes", accuracy_headline(fit)};
  const Confusion confusion{results.classes(), fit.test.confusion};
  figure.summary = fit.test.rows == 0 ? "There is no test data." : "It makes no mistakes.";
  int most = 0;
  for (std::size_t truth = 0; truth < confusion.counts.size(); ++truth) {
    for (std::size_t said = 0; said < confusion.counts.size(); ++said) {
      if (said == truth || confusion.counts[truth][said] <= most) continue;
      most = confusion.counts[truth][said];
      figure.summary =
          fmt::format("{} most often takes {} for {}: {}.", figure.title, confusion.classes[truth],
                      confusion.classes[said], counted(most, "time"));
    }
  }
  figure.body = confusion;
  return figure;
}

}  // namespace posterior
