// How good the answers and the probabilities are, on the training or the test points.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/math/log_space.hpp"
#include "engine/baseline.hpp"
#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "engine/design.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/evaluate/figures.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/comparison.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/common/plot_parts.hpp"

namespace posterior {
namespace {

bool on_test(const Results& results) {
  return results.view[view_key::kJudgedOn] == view_key::JudgedOn::test &&
         results.data->test.size() > 0;
}
std::string part_name(const Results& results) {
  return on_test(results) ? "test points" : "training points";
}

/// One model's verdicts on the chosen points.
struct Verdicts {
  std::size_t model = 0;
  Metrics metrics;
  std::vector<std::vector<int>> confusion;
  int rejected = 0;
  // For the positive class against the rest.
  std::vector<bool> positive;
  std::vector<double> log_odds;
  std::vector<double> p;

  std::optional<double> auc() const {
    std::array<std::vector<double>, 2> sides;
    for (std::size_t n = 0; n < positive.size(); ++n)
      sides[positive[n] ? 1 : 0].push_back(log_odds[n]);
    return area_under_roc(std::move(sides[0]), sides[1]);
  }
};

Job<Verdicts> judge(const Results& results, const Compared& compared) {
  const Fit& fit = *results.fits[compared.model];
  const Dataset& data = on_test(results) ? *fit.design->test : *fit.design->train;
  const DecisionRule rule = rule_for(results, fit);
  const int positive = shown_positive(results);
  Verdicts verdicts{compared.model, compared.metrics};
  verdicts.confusion.assign(data.class_count(), std::vector<int>(data.class_count()));
  for (const Block& block : blocks_of(compared.rows, fit.model->rows_per_slice())) {
    Matrix scores = fit.model->scores(data.x, block.rows);
    for (Index n = 0; n < scores.rows(); ++n) {
      const int y = data.y[block.rows[n]];
      const std::optional<int> said = rule.decide(scores.row(n));
      ++(said ? verdicts.confusion[y][*said] : verdicts.rejected);
      const double own = std::exchange(scores(n, positive), kImpossible);
      const double log_odds = own - log_sum_exp(scores.row(n));
      verdicts.positive.push_back(y == positive);
      verdicts.log_odds.push_back(std::isnan(log_odds) ? 0 : log_odds);
      verdicts.p.push_back(sigmoid(verdicts.log_odds.back()));
    }
    co_yield block.fraction_done;
  }
  co_return verdicts;
}

/// On the same points. The figure gets a note if that leaves some out.
Job<std::vector<Verdicts>> judge_all(const Results& results, const std::vector<Compared>& models,
                                     Figure& figure) {
  if (const std::string note = left_out_note(results, models, on_test(results)); !note.empty())
    figure.note.emplace().text = note;
  std::vector<Verdicts> all;
  for (const Compared& compared : models) {
    Verdicts verdicts =
        co_await judge(results, compared).worth(1.0 / static_cast<double>(models.size()));
    all.push_back(std::move(verdicts));
  }
  co_return all;
}

Table::Cell share_cell(double part, double whole) {
  return whole > 0 ? Table::Cell{percent(part / whole), part / whole} : Table::Cell{"undefined"};
}

/// Over the points that get an answer.
Table::Cell mean_cost(const Results& results, const Verdicts& verdicts) {
  const std::vector<double> costs = costs_of(results);
  double total = 0;
  double answered = 0;
  for (std::size_t y = 0; y < costs.size(); ++y) {
    const double row =
        std::accumulate(verdicts.confusion[y].begin(), verdicts.confusion[y].end(), 0.0);
    total += costs[y] * (row - verdicts.confusion[y][y]);
    answered += row;
  }
  return answered > 0 ? number_cell(total / answered, 3) : Table::Cell{"undefined"};
}

/// A column of the table of measures.
std::vector<Table::Cell> measures_of(const Results& results, const Verdicts& verdicts) {
  const Fit& fit = *results.fits[verdicts.model];
  const Metrics& metrics = verdicts.metrics;
  const auto k = static_cast<std::size_t>(shown_positive(results));
  double correct = 0;
  double said_positive = 0;
  for (std::size_t y = 0; y < verdicts.confusion.size(); ++y) {
    correct += verdicts.confusion[y][y];
    said_positive += verdicts.confusion[y][k];
  }
  const std::optional<double> auc = verdicts.auc();
  return {share_cell(correct, metrics.rows - verdicts.rejected),
          share_cell(verdicts.rejected, metrics.rows),
          share_cell(verdicts.confusion[k][k], said_positive),
          share_cell(verdicts.confusion[k][k],
                     static_cast<double>(std::ranges::count(verdicts.positive, true))),
          auc ? number_cell(*auc, 3) : Table::Cell{"undefined"},
          brier_cell(fit, metrics),
          log_loss_cell(fit, metrics)};
}

/// Its row comes last, as lessons may pick the others by their place.
void add_baseline(Figure& figure, Table& table, const Results& results,
                  const std::vector<Compared>& models) {
  const std::string& answer = results.classes()[commonest_class(*results.fits[models[0].model])];
  std::vector<Table::Cell> row = {{"Baseline: always " + answer}};
  for (const Compared& compared : models) {
    const Fit& fit = *results.fits[compared.model];
    const std::optional<double> baseline = baseline_of(fit, compared.metrics);
    // A model that leaves rows out may have learnt from another mix of classes.
    const std::string& own = results.classes()[commonest_class(fit)];
    row.push_back(
        baseline
            ? Table::Cell{percent(*baseline) + (own == answer ? "" : ", always " + own), baseline}
            : Table::Cell{"undefined"});
  }
  figure.headline = fmt::format("always answering {} gets {}", answer, row[1].text);
  table.rows.push_back(std::move(row));
}

Figure curves_in_unit_square(Figure figure, std::string across, std::string up,
                             std::vector<Series> curves) {
  Plot plot{.x = {across, -0.02, 1.02},
            .y = {up, -0.02, 1.02},
            .series = std::move(curves),
            .legend = true};
  plot.read_point = read_series(plot, across + ":", up + ":");
  figure.body = std::move(plot);
  return figure;
}

Series curve_of(const Results& results, std::size_t model, const std::vector<CurvePoint>& points) {
  Series series{name_beside_twin(results, model),
                model % 2 == 0 ? Series::Style::line : Series::Style::dashed_line,
                static_cast<Colour>(model),
                {}};
  for (const CurvePoint& point : points) series.points.push_back({point.x, point.y});
  return series;
}

Series diagonal(std::string name) {
  return {std::move(name), Series::Style::thin_line, kNeutral, {{0, 0}, {1, 1}}};
}

}  // namespace

Job<Figure> measure_table(const Results& results, std::size_t /*model*/) {
  Figure figure{"Side by side", "on the " + part_name(results)};
  const std::vector<Compared> models = co_await compare_models(results, on_test(results));
  const std::vector<Verdicts> all = co_await judge_all(results, models, figure).worth(1);
  const std::string& name = results.classes()[shown_positive(results)];
  Table table{{"Measure"}, {}};
  const std::vector<std::string> measures = {"Accuracy of the answers",
                                             "Rejected",
                                             "Precision for " + name,
                                             "Recall of " + name,
                                             "AUC for " + name,
                                             "Brier score",
                                             "Log loss"};
  for (const std::string& measure : measures) table.rows.emplace_back(1, Table::Cell{measure});
  for (auto& row : joint_rows(results, models, "Joint NLL", joint_nll_cell))
    table.rows.push_back(std::move(row));
  const bool costed = results.view[rule_key::kRule] == rule_key::Rule::costs;
  if (costed) table.rows.emplace_back(1, Table::Cell{"Mean cost of an answer"});
  for (const Verdicts& verdicts : all) {
    const std::vector<Table::Cell> cells = measures_of(results, verdicts);
    table.columns.push_back(results.model_name(verdicts.model));
    for (std::size_t r = 0; r < cells.size(); ++r) table.rows[r].push_back(cells[r]);
    if (costed) table.rows.back().push_back(mean_cost(results, verdicts));
    figure.summary += fmt::format(
        "{}: accuracy {}{}. ", table.columns.back(), cells[0].text,
        baseline_words(telling_baseline(*results.fits[verdicts.model], verdicts.metrics)));
  }
  if (needs_baseline(results, models)) add_baseline(figure, table, results, models);
  figure.body = std::move(table);
  if (all.empty()) figure.body = advice_on(results, 0).value();
  co_return figure;
}

Job<Figure> outcome_matrix(const Results& results, std::size_t model) {
  Figure figure{"Confusion", "on the " + part_name(results)};
  if (!results.fits[model]->model) co_return figure.with(Notice{"There is no model to judge."});
  const Metrics& metrics =
      on_test(results) ? results.fits[model]->test : results.fits[model]->train;
  const Compared own{model, all_rows(metrics.rows), metrics};
  const Verdicts verdicts = co_await judge(results, own).worth(1);
  if (verdicts.rejected > 0) figure.headline = exact(verdicts.rejected) + " rejected";
  figure.summary = fmt::format("{} is right in {} of its answers{}.", results.model_name(model),
                               measures_of(results, verdicts)[0].text,
                               baseline_words(telling_baseline(*results.fits[model], metrics)));
  figure.body = Confusion{results.classes(), verdicts.confusion};
  const bool ruled = results.view[rule_key::kRule] != rule_key::Rule::most_probable ||
                     results.view[rule_key::kReject] != 0;
  if (ruled && !results.fits[model]->model->gives_probabilities()) {
    figure.note.emplace().text =
        "Thresholds, costs and rejection need probabilities, and this model gives none.";
  }
  co_return figure;
}

Job<Figure> roc_plot(const Results& results, std::size_t /*model*/) {
  Figure figure;
  const std::vector<Compared> models = co_await compare_models(results, on_test(results));
  const std::vector<Verdicts> all = co_await judge_all(results, models, figure).worth(1);
  figure.title = "ROC";
  figure.subtitle =
      "finding class " + results.classes()[shown_positive(results)] + ", at every threshold";
  figure.summary = "The area under each curve.";
  std::vector<Series> curves;
  for (const Verdicts& verdicts : all) {
    curves.push_back(
        curve_of(results, verdicts.model, roc_curve(verdicts.log_odds, verdicts.positive)));
    figure.summary += fmt::format(" {}: {}.", curves.back().name,
                                  verdicts.auc() ? rounded(*verdicts.auc()) : "undefined");
  }
  curves.push_back(diagonal("guessing"));
  co_return curves_in_unit_square(std::move(figure), "False positive rate", "True positive rate",
                                  std::move(curves));
}

Job<Figure> calibration_plot(const Results& results, std::size_t /*model*/) {
  Figure figure;
  const std::vector<Compared> models = co_await compare_models(results, on_test(results));
  const std::vector<Verdicts> all = co_await judge_all(results, models, figure).worth(1);
  figure.title = "Calibration";
  figure.subtitle = "of the probability of class " + results.classes()[shown_positive(results)];
  figure.summary =
      "The points are sorted into ten bins by their predicted probability. The curve shows the "
      "share of each bin that really belongs to the class.";
  std::vector<Series> curves;
  for (const Verdicts& verdicts : all) {
    if (!results.fits[verdicts.model]->model->gives_probabilities()) continue;
    curves.push_back(
        curve_of(results, verdicts.model, calibration_curve(verdicts.p, verdicts.positive)));
  }
  curves.push_back(diagonal("calibrated"));
  co_return curves_in_unit_square(std::move(figure), "Predicted probability", "Observed share",
                                  std::move(curves));
}

}  // namespace posterior
