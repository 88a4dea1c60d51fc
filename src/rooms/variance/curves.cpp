// Error against a setting: the U-curve, learning curves and sweeps.
#include <fmt/format.h>
#include <algorithm>

#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/variance/figures.hpp"
#include "rooms/variance/study_tab.hpp"

namespace posterior {

namespace {

bool is_log_loss(const Findings& findings) {
  return findings.analysis.has(study_key::kMeasure) &&
         findings.analysis[study_key::kMeasure] == study_key::Measure::log_loss;
}

Table::Cell score_cell(const Findings& findings, double score) {
  return {is_log_loss(findings) ? rounded(score) : percent(score), score};
}

/// The places of the values from left to right, in whatever order they were given.
std::vector<std::size_t> left_to_right(const ValueAxis& across, std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return across.place(i); });
  return order;
}

}  // namespace

Figure u_curve(Studied study) {
  const Findings& findings = study.findings;
  const std::vector<Terms>& all = study.model().terms_by_value;
  const ValueAxis across(findings.parameter_label, findings.values);
  Plot plot{.x = across.axis(), .legend = true};
  plot.series = {series_of("measured error", Series::Style::line, kNeutral),
                 series_of("variance", Series::Style::line, kOfVariance),
                 series_of("bias²", Series::Style::line, kOfBias),
                 series_of("noise", Series::Style::dashed_line, kNeutral)};
  std::optional<std::size_t> best;
  for (const std::size_t i : left_to_right(across, all.size())) {
    if (all[i].replicates == 0) continue;
    const std::array<std::optional<double>, 4> heights = {all[i].error, all[i].variance,
                                                          all[i].bias_squared, all[i].noise};
    for (std::size_t s = 0; s < heights.size(); ++s) {
      if (heights[s]) plot.series[s].points.push_back({across.place(i), *heights[s]});
    }
    if (!best || all[i].error < all[*best].error) best = i;
  }
  const std::string title = study.is_regression() ? "The U-curve" : study.model().name;
  if (!best) return {.title = title, .body = Notice{"No refit of this model gave probabilities."}};
  std::erase_if(plot.series, [](const Series& series) { return series.points.empty(); });
  plot.y = axis_from_zero("Squared error", plot.series);
  // Overfitting can run to millions, which would flatten the valley.
  const double ends = std::min(plot.series[0].points.front().y, plot.series[0].points.back().y);
  if (const double enough = std::max(3 * all[*best].error, 1.3 * ends); enough > 0)
    plot.y.max = std::min(plot.y.max, enough);
  if (!study.model().affected) {
    plot.read_point = across.reader(plot, "value");
    return {.title = title,
            .headline = "does not use this setting",
            .summary = findings.parameter_label + " does nothing to this model.",
            .body = std::move(plot)};
  }
  plot.series.push_back(
      {"lowest", Series::Style::rings, kNeutral, {{across.place(*best), all[*best].error}}, false});
  plot.read_point = across.reader(plot, "value");
  const std::string lowest = "lowest at " + value_text(findings.values[*best]);
  return {.title = title,
          .headline = lowest,
          .summary = fmt::format("{}: the error is {}. {}.", findings.parameter_label, lowest,
                                 read_terms("There", all[*best]).sentence()),
          .body = std::move(plot),
          .facts = {{"best", across.place(*best)}, {"lowest", all[*best].error}}};
}

Figure score_curves(Studied study) {
  const Findings& findings = study.findings;
  const bool sweep = findings.analysis.has(study_key::kJudge);
  const ValueAxis across(findings.parameter_label, findings.values);
  Plot plot{.x = across.axis(), .legend = true};
  std::vector<std::string> verdicts;
  for (std::size_t j = 0; j < findings.models.size(); ++j) {
    const Findings::Model& model = findings.models[j];
    const auto colour = static_cast<Colour>(j);
    Series judged = series_of(model.name, Series::Style::line, colour);
    Series band = series_of(model.name + ", ± 1 sd", Series::Style::band, colour, false);
    Series train = series_of(model.name + ", training", Series::Style::dashed_line, colour, false);
    for (const std::size_t i : left_to_right(across, findings.values.size())) {
      const auto& [on_train, on_judged] = model.scores_by_value[i];
      if (on_judged.count == 0 || !std::isfinite(on_judged.mean + on_train.mean)) continue;
      const double x = across.place(i);
      judged.points.push_back({x, on_judged.mean});
      add_box(band, {x, std::max(0.0, on_judged.mean - on_judged.spread)},
              {x, on_judged.mean + on_judged.spread});
      train.points.push_back({x, on_train.mean});
    }
    if (judged.points.empty()) continue;
    verdicts.push_back(fmt::format("{} goes from {} to {}", model.name,
                                   score_cell(findings, judged.points.front().y).text,
                                   score_cell(findings, judged.points.back().y).text));
    plot.series.insert(plot.series.end(), {judged, band, train});
    if (model.best)
      plot.series.push_back(
          {model.name + ", best",
           Series::Style::rings,
           colour,
           {{across.place(*model.best), model.scores_by_value[*model.best].judged.mean}},
           false});
  }
  if (findings.bayes_error) {
    plot.series.push_back(level_line("Bayes error " + percent(*findings.bayes_error), kNeutral,
                                     plot.x, *findings.bayes_error));
    plot.series.back().style = Series::Style::line;
  }
  const char* measure = is_log_loss(findings) ? "Log loss" : "Error rate";
  plot.y = axis_from_zero(measure, plot.series);
  plot.read_point = across.reader(plot, measure);
  return {.title = sweep ? "On held-out training rows" : "On the test data",
          .subtitle = "bands are ± 1 sd over the repeats; dashed is on the rows it was fitted to",
          .summary = verdicts.empty() ? "No refit could be scored."
                                      : "From left to right, " + listed(verdicts) + ".",
          .body = std::move(plot)};
}

Figure sweep_choice(Studied study) {
  const Findings& findings = study.findings;
  const bool reveal = study.results.view[variance_key::kReveal];
  Table table{{"Model", "Best value", "Held out", "Test"}, {}};
  for (const Findings::Model& model : findings.models) {
    const Summary& held_out = model.scores_by_value[model.best.value_or(0)].judged;
    if (!model.best && (model.affected || held_out.count == 0)) continue;
    const Table::Cell test = !reveal      ? Table::Cell{"kept apart"}
                             : model.test ? score_cell(findings, *model.test)
                                          : Table::Cell{"none"};
    table.rows.push_back({{model.name},
                          {model.best ? value_text(findings.values[*model.best]) : "not used"},
                          score_cell(findings, held_out.mean),
                          test});
  }
  Figure figure{.title = "The choice",
                .subtitle = findings.parameter_label,
                .summary = "The value that did best on held-out rows, for each model.",
                .body = std::move(table)};
  if (reveal)
    figure.note = Notice{
        "Each was refitted to all training rows at its best value. Tune any further, and this test "
        "score is no longer unbiased."};
  return figure;
}

}  // namespace posterior
