// The table of weights with their standard errors, and the plot of their intervals.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>
#include <vector>

#include "engine/data.hpp"
#include "engine/design.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/inference/figures.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/common/plot_parts.hpp"

namespace posterior {
namespace {

/// How far each feature usually moves, in the data's own units: its standard deviation, or 1 for
/// one that takes only the values 0 and 1. The first entry stands for the intercept.
Job<std::vector<double>> usual_steps(const Design& design) {
  const std::vector<int> rows = all_rows(design.train->size());
  const Moments moments = co_await find_moments(design.train->x, rows);
  const Scaling scaling = design.scaling();
  std::vector<double> steps(1, 1.0);
  for (Index d = 0; d < moments.mean.size(); ++d) {
    const double mean = moments.mean(d) * scaling.unit(d) + scaling.centre(d);
    const double spread = std::sqrt(moments.variance(d)) * scaling.unit(d);
    // A column of 0s and 1s has the variance m(1 − m).
    steps.push_back(
        std::abs(spread * spread - mean * (1 - mean)) < 1e-9 * spread * spread ? 1 : spread);
  }
  co_return steps;
}

/// The one that the view names, or else the one that is furthest from 0 for its error.
std::size_t term_to_read(const Results& results, const Inference& inference) {
  const auto named = std::ranges::find(inference.terms.begin() + 1, inference.terms.end(),
                                       results.view[inference_key::kTerm].value_or(""));
  if (named != inference.terms.end()) return named - inference.terms.begin();
  return std::ranges::max_element(inference.weights.begin() + 1, inference.weights.end(), {},
                                  [](const WaldEstimate& w) { return std::abs(w.z()); }) -
         inference.weights.begin();
}

/// "going from student = No to student = Yes", if feature d is the indicator of a level.
std::optional<std::string> change_of_level(const Data& data, const Design& design, std::size_t d) {
  const std::string& term = design.basis.value().terms()[d];
  const auto column = std::ranges::find(data.train.columns, term, &Column::name);
  if (column == data.train.columns.end() || !column->is_text()) return std::nullopt;
  return fmt::format("going from {} = {} to {}", term, column->levels[0],
                     design.train->columns[d].name);
}

std::string weight_read_aloud(const Results& results, const Fit& fit, const Inference& inference,
                              const std::vector<double>& steps) {
  const std::size_t j = term_to_read(results, inference);
  const WaldEstimate& weight = inference.weights[j];
  const std::optional<std::string> level = change_of_level(*results.data, *fit.design, j - 1);
  // One dollar more says little, so the step is a round number of the feature's own size.
  const double step = level || (steps[j] >= 0.3 && steps[j] < 30)
                          ? 1
                          : std::pow(10, std::floor(std::log10(steps[j])));
  return fmt::format(
      "{} {} multiplies the odds of {} by {} (95% interval {} to {}).{}",
      inference.terms.size() > 2 ? "With the other terms held fixed," : "In this model,",
      level.value_or(fmt::format("raising {} by {}", inference.terms[j], rounded(step))),
      class_in_words(results, 1), exponential(step * weight.estimate),
      exponential(step * weight.low()), exponential(step * weight.high()),
      weight.low() < 0 && weight.high() > 0
          ? " The interval includes 1, so the data cannot tell whether the odds rise or fall."
          : "");
}

std::string odds_subtitle(const Results& results, const Fit& fit) {
  return fmt::format("log-odds of {}, from {}", class_in_words(results, 1),
                     counted(fit.train.rows, "training row"));
}

Figure describe_inference(const Results& results, const Fit& fit, Figure figure,
                          const Inference& inference, const std::vector<double>& steps) {
  Table table{{"Term", "Estimate", "Std. error", "z", "p", "95% from", "95% to", "Odds ratio"}, {}};
  for (std::size_t j = 0; j < inference.terms.size(); ++j) {
    const WaldEstimate& w = inference.weights[j];
    table.rows.push_back({{inference.terms[j]},
                          number_cell(w.estimate),
                          number_cell(w.std_error),
                          number_cell(w.z(), 3),
                          p_value_cell(w.p()),
                          number_cell(w.low()),
                          number_cell(w.high()),
                          number_cell(std::exp(w.estimate))});
  }
  figure.subtitle = odds_subtitle(results, fit);
  figure.headline = "AIC " + deviance_cell(inference.aic()).text;
  figure.summary = weight_read_aloud(results, fit, inference, steps);
  figure.note = Notice{fmt::format(
      "Deviance {} on {} degrees of freedom. With the intercept alone, {} on {}.\n{}",
      deviance_cell(inference.deviance).text,
      exact(fit.train.rows - static_cast<double>(inference.terms.size())),
      deviance_cell(inference.null_deviance).text, exact(fit.train.rows - 1), figure.summary)};
  figure.facts = {{"deviance", inference.deviance},
                  {"null_deviance", inference.null_deviance},
                  {"aic", inference.aic()}};
  figure.body = std::move(table);
  return figure;
}

Figure describe_intervals(Figure figure, const Inference& inference,
                          const std::vector<double>& steps) {
  constexpr std::size_t kMostDrawn = 20;
  std::vector<int> drawn = all_rows(static_cast<int>(inference.terms.size()));
  drawn.erase(drawn.begin());
  const std::size_t all = drawn.size();
  std::ranges::stable_sort(drawn, {}, [&](int j) { return -std::abs(inference.weights[j].z()); });
  drawn.resize(std::min(all, kMostDrawn));
  std::ranges::sort(drawn);

  Plot plot{.y = {"Term", -0.6, static_cast<double>(drawn.size()) - 0.4}};
  Table table{{"Term", "Step", "Change in log-odds", "95% from", "95% to"}, {}};
  std::vector<Reading> readings;
  std::vector<double> ends = {0};
  std::vector<std::string> clear_of_zero;
  for (const int j : drawn) {
    const WaldEstimate w{steps[j] * inference.weights[j].estimate,
                         steps[j] * inference.weights[j].std_error};
    const bool clear = w.low() > 0 || w.high() < 0;
    const auto y = static_cast<double>(drawn.size() - 1 - readings.size());
    const std::string& term = inference.terms[j];
    if (clear) clear_of_zero.push_back(term);
    plot.y.levels.insert(plot.y.levels.begin(), term);
    plot.series.push_back(
        {term, Series::Style::line, clear ? 0 : kNeutral, {{w.low(), y}, {w.high(), y}}, false});
    plot.series.push_back({term, Series::Style::points, 0, {{w.estimate, y}}, false});
    ends.insert(ends.end(), {w.low(), w.high()});
    readings.push_back(
        {term,
         {fmt::format("{} more changes the log-odds by {}", rounded(steps[j]), rounded(w.estimate)),
          fmt::format("95% interval {} to {}", rounded(w.low()), rounded(w.high()))}});
    table.rows.push_back({{term},
                          number_cell(steps[j]),
                          number_cell(w.estimate),
                          number_cell(w.low()),
                          number_cell(w.high())});
  }
  plot.x = axis_around("Change in log-odds", ends);
  plot.series.push_back(upright_line("No effect", kNeutral, 0, plot.y));
  plot.series.back().named = false;
  plot.read_point = [readings](std::size_t series, std::size_t /*index*/) {
    return series / 2 < readings.size() ? readings[series / 2] : Reading{"No effect"};
  };
  figure.summary = clear_of_zero.empty()
                       ? "Every interval includes 0."
                       : "These intervals do not include 0: " + listed(clear_of_zero) + ".";
  figure.note = Notice{
      "So that the terms can be compared, each weight is multiplied by its feature's standard "
      "deviation, unless the feature is only 0 or 1." +
      (all > drawn.size()
           ? fmt::format(" Only the {} terms with the lowest p are drawn.", drawn.size())
           : "")};
  figure.table = std::move(table);
  figure.body = std::move(plot);
  return figure;
}

}  // namespace

Table::Cell p_value_cell(double p) { return {p < 1e-300 ? "<1e−300" : rounded(p, 3), p}; }

Table::Cell deviance_cell(double deviance) { return {fmt::format("{:.2f}", deviance), deviance}; }

Job<Figure> inference_table(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{results.model_name(model)};
  const std::variant<Inference, NoInference> found = co_await inference_of(fit).worth(1);
  if (const auto* reason = std::get_if<NoInference>(&found))
    co_return figure.with(why_no_inference(results, model, *reason));
  const std::vector<double> steps = co_await usual_steps(*fit.design);
  co_return describe_inference(results, fit, std::move(figure), std::get<Inference>(found), steps);
}

Job<Figure> interval_plot(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{"95% intervals"};
  const std::variant<Inference, NoInference> found = co_await inference_of(fit).worth(1);
  if (const auto* reason = std::get_if<NoInference>(&found))
    co_return figure.with(why_no_inference(results, model, *reason));
  const std::vector<double> steps = co_await usual_steps(*fit.design);
  co_return describe_intervals(std::move(figure), std::get<Inference>(found), steps);
}

}  // namespace posterior
