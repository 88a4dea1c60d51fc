#include "rooms/common/folds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/studies/summary.hpp"
#include "engine/baseline.hpp"
#include "engine/data.hpp"
#include "engine/wording.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/common/settings.hpp"
#include "studies/cross_validation.hpp"

namespace posterior {
namespace {

/// Over the folds that have a score.
struct FoldSummary {
  Summary accuracy;
  Summary baseline;
  /// Empty if some fold has none.
  std::optional<Summary> log_loss;

  explicit FoldSummary(const std::vector<FoldScore>& scores) {
    std::vector<double> accuracies;
    std::vector<double> baselines;
    std::vector<double> losses;
    for (const FoldScore& score : scores) {
      if (!score.metrics.accuracy) continue;
      accuracies.push_back(*score.metrics.accuracy);
      baselines.push_back(score.baseline);
      if (score.metrics.log_loss) losses.push_back(*score.metrics.log_loss);
    }
    accuracy = summarise(accuracies);
    baseline = summarise(baselines);
    if (losses.size() == accuracies.size()) log_loss = summarise(losses);
  }
};

Table fold_table(const std::vector<FoldScore>& scores, const FoldSummary& all) {
  const auto share = [](double value) { return Table::Cell{percent(value, 2), value}; };
  const Table::Cell none{"–"};
  Table table{{"Fold", "Rows", "Accuracy", "Baseline", "Log loss"}, {}};
  for (int fold = 0; fold < std::ssize(scores); ++fold) {
    const Metrics& metrics = scores[fold].metrics;
    if (!metrics.accuracy) continue;
    table.rows.push_back({{exact(fold + 1)},
                          {exact(metrics.rows), metrics.rows},
                          share(*metrics.accuracy),
                          share(scores[fold].baseline),
                          metrics.log_loss ? number_cell(*metrics.log_loss) : none});
  }
  table.rows.push_back({{"Mean"},
                        none,
                        share(all.accuracy.mean),
                        share(all.baseline.mean),
                        all.log_loss ? number_cell(all.log_loss->mean) : none});
  table.rows.push_back({{"Standard deviation"},
                        none,
                        share(all.accuracy.spread),
                        share(all.baseline.spread),
                        all.log_loss ? number_cell(all.log_loss->spread) : none});
  return table;
}

Plot fold_plot(const std::vector<FoldScore>& scores, const FoldSummary& all, bool with_baseline) {
  Plot plot{.x = {"Fold", 0.5, static_cast<double>(scores.size()) + 0.5, true}, .legend = true};
  Series points = series_of("each fold", Series::Style::points, 0);
  for (int fold = 0; fold < std::ssize(scores); ++fold) {
    if (const std::optional<double> accuracy = scores[fold].metrics.accuracy)
      points.points.push_back({fold + 1.0, 100 * *accuracy});
  }
  plot.series = {std::move(points), level_line("mean", 0, plot.x, 100 * all.accuracy.mean)};
  plot.series.back().style = Series::Style::line;
  if (with_baseline)
    plot.series.push_back(level_line("baseline", kNeutral, plot.x, 100 * all.baseline.mean));
  plot.y = axis_over("Accuracy, %", plot.series);
  plot.read_point = [series = plot.series](std::size_t s, std::size_t i) {
    const Point at = series[s].points[i];
    return Reading{s == 0 ? "Fold " + exact(at.x) : series[s].name,
                   {percent(at.y / 100, 2) + " correct"}};
  };
  return plot;
}

/// Each sentence begins with a space.
std::string fold_mishaps(const std::vector<FoldScore>& scores) {
  const auto failed = [](const FoldScore& score) { return !score.failure.empty(); };
  std::string text;
  if (const auto first = std::ranges::find_if(scores, failed); first != scores.end()) {
    text = fmt::format(" There is no score for {}. {}",
                       counted(std::ranges::count_if(scores, failed), "fold"),
                       on_screen(first->failure));
  }
  double left_out = 0;
  for (const FoldScore& score : scores) left_out += score.left_out;
  if (left_out > 0) {
    text += fmt::format(" The scores leave out {} with a missing cell or an undefined feature.",
                        counted(left_out, "row"));
  }
  return text;
}

Fix use_folds(int folds) {
  return {"Use " + counted(folds, "fold"), element::set_view(view_key::kFolds, folds)};
}

Figure describe_folds(const Results& results, Figure figure, const std::vector<FoldScore>& scores) {
  const FoldSummary all(scores);
  if (all.accuracy.count == 0) return figure.with(Notice{fold_mishaps(scores).substr(1)});
  const bool uneven = is_uneven_share(all.baseline.mean, results.data->train.class_count());
  figure.headline = percent(all.accuracy.mean) + " correct" +
                    baseline_words(uneven ? std::optional(all.baseline.mean) : std::nullopt);
  figure.summary = fmt::format(
      "The mean accuracy is {}, and its standard deviation over the folds is {} points.",
      percent(all.accuracy.mean, 2), rounded(100 * all.accuracy.spread, 2));
  figure.facts = {{"accuracy", all.accuracy.mean},
                  {"accuracy_sd", all.accuracy.spread},
                  {"baseline", all.baseline.mean}};
  if (all.log_loss) {
    figure.summary += " The mean log loss is " + rounded(all.log_loss->mean, 4) + ".";
    figure.facts.emplace_back("log_loss", all.log_loss->mean);
  }
  figure.note = Notice{figure.summary + fold_mishaps(scores)};
  figure.table = fold_table(scores, all);
  figure.body = fold_plot(scores, all, uneven);
  return figure;
}

Job<Figure> scores_by_fold(const Results& results, std::size_t model) {
  Figure figure{results.model_name(model)};
  const int rows = results.data->training_rows().size();
  const bool offered = results.view.has(view_key::kFolds);
  const int folds = offered ? results.view[view_key::kFolds].value_or(0) : 0;
  if (folds == 0 || folds > rows) {
    Notice& notice = figure.body.emplace<Notice>();
    notice.text = !offered ? "In this room, the Tuning tab scores by folds."
                  : folds == 0
                      ? "No number of folds is chosen."
                      : fmt::format("{} need at least as many training rows, and there are {}.",
                                    counted(folds, "fold"), exact(rows));
    if (offered && rows >= 2) notice.fix = use_folds(std::min(rows, 10));
    co_return figure;
  }
  figure.subtitle = fmt::format("{} of {}", counted(folds, "fold"), counted(rows, "training row"));
  const std::vector<FoldScore> scores =
      co_await cross_validate(results.fits[model]->spec, results.data, folds, results.seed)
          .worth(1);
  co_return describe_folds(results, std::move(figure), scores);
}

}  // namespace

Parameter folds_parameter() {
  return {.key = view_key::kFolds,
          .label = "Cross-validation folds",
          .help =
              "Cuts the training rows into so many parts. Each part is scored by a model that "
              "has learnt from the other parts.",
          .type = Parameter::Type::integer,
          .min = 2,
          .max = 10'000,
          .stops = {2, 3, 5, 10, 20},
          .if_null = "off"};
}

FigureKind folds_figure() {
  return {"folds",
          "One model's accuracy and log loss on each of the view's `folds` of the training rows.",
          scores_by_fold,
          FigureKind::Follows::model_settings,
          {view_key::kFolds}};
}

Element folds_section(const Results& results) {
  using namespace element;
  element::Setting setting = view_setting(view_key::kFolds);
  setting.widest = 320;
  Abreast row;
  const std::size_t models = results.view[view_key::kFolds] ? results.fits.size() : 0;
  for (std::size_t i = 0; i < std::min(models, kMostModelsShown); ++i)
    row.items.push_back(Card{"folds", i, 340});
  return row.items.empty() ? Group{{setting, Gap{}}} : Group{{setting, Gap{}, row}};
}

}  // namespace posterior
