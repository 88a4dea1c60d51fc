// Where a model goes wrong, and how sure it is when it does.
#include "rooms/digits/mistakes/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/studies/boundary_view.hpp"
#include "core/studies/decisions.hpp"
#include "core/studies/verdicts.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/selection.hpp"

namespace posterior {
namespace {

constexpr std::size_t kMostImages = 30;

/// Test images that open their explanation when picked.
Gallery gallery_of(const Results& results, const std::vector<int>& rows, int columns,
                   const std::function<std::string(int n)>& caption) {
  const Part& test = results.data->test;
  Gallery gallery{.columns = columns};
  for (const int n : rows) {
    gallery.images.push_back(example_image(*results.data, test, n));
    gallery.images.back().caption = caption(n);
  }
  gallery.read_image = [results, rows](std::size_t i) {
    Reading reading = read_example(results, results.data->test, rows[i]);
    reading.lines.emplace_back("Pick it to see why");
    return reading;
  };
  gallery.pick_image = explain_image;
  return gallery;
}

/// The rows that are `wanted`, surest answer first.
std::vector<int> surest(const std::vector<Verdict>& verdicts,
                        const std::function<bool(int n)>& wanted) {
  std::vector<int> rows = all_rows(static_cast<int>(verdicts.size()));
  std::erase_if(rows, std::not_fn(wanted));
  std::ranges::sort(rows, {}, [&](int n) { return std::pair(-verdicts[n].log_odds, n); });
  return rows;
}

/// The cell that was picked, or else the commonest mistake.
std::array<int, 2> shown_cell(const Results& results, std::size_t model) {
  const std::vector<double> cell = results.view[digit_key::kCell].value_or(std::vector<double>());
  if (!cell.empty() && std::ranges::max(cell) < static_cast<double>(results.classes().size()))
    return {static_cast<int>(cell[0]), static_cast<int>(cell[1])};
  const std::vector<ConfusedPair> pairs = most_confused(results.fits[model]->test.confusion);
  return pairs.empty() ? std::array{0, 0} : std::array{pairs[0].truth, pairs[0].said};
}

}  // namespace

Figure openable_confusion(const Results& results, std::size_t model) {
  Figure figure = confusion_matrix(results, model);
  auto& confusion = std::get<Confusion>(figure.body);
  confusion.as_shares = results.view[digit_key::kPercentages];
  if (confusion.as_shares) figure.subtitle = with_nouns(results, "percent of each true {digit}");
  if (results.view[view_key::kTab] == "mistakes") confusion.chosen = shown_cell(results, model);
  confusion.pick = [model](Experiment& experiment, int truth, int said) {
    experiment.view.set(digit_key::kCell, std::vector{1.0 * truth, 1.0 * said});
    experiment.view.set(view_key::kModel, static_cast<int>(model));
    experiment.view.set(view_key::kTab, "mistakes");
    experiment.view.set(digit_key::kMistakes, digit_key::Mistakes::confusion);
    experiment.view.set(digit_key::kPage, 0);
  };
  return figure;
}

Job<Figure> cell_images(const Results& results, std::size_t model) {
  constexpr int kPerPage = 20;
  const std::vector<Verdict> verdicts = co_await test_verdicts(results, model).worth(1);
  const std::array<int, 2> cell = shown_cell(results, model);
  const Part& test = results.data->test;
  std::vector<int> rows =
      surest(verdicts, [&](int n) { return test.y[n] == cell[0] && verdicts[n].said == cell[1]; });
  const auto count = static_cast<int>(rows.size());
  Figure figure{
      .title = fmt::format("{} taken for {}", test.classes[cell[0]], test.classes[cell[1]]),
      .subtitle = "surest first",
      .headline = counted(count, "image"),
      .summary =
          fmt::format("{} with the label {} that {} calls {}.", counted(count, "test image"),
                      test.classes[cell[0]], results.model_name(model), test.classes[cell[1]])};
  figure.body.emplace<Notice>().text =
      "No test image is in this cell. Pick another cell of the matrix.";
  if (count == 0) co_return figure;
  const int pages = (count + kPerPage - 1) / kPerPage;
  const int page = std::min(results.view[digit_key::kPage], pages - 1);
  rows.resize(std::min((page + 1) * kPerPage, count));
  rows.erase(rows.begin(), rows.begin() + page * kPerPage);
  const bool probabilistic = results.fits[model]->model->gives_probabilities();
  Gallery gallery = gallery_of(results, rows, 5, [&](int n) {
    return probabilistic ? probability(verdicts[n].confidence) : "";
  });
  gallery.page = page;
  gallery.pages = pages;
  figure.body = std::move(gallery);
  co_return figure;
}

Figure confused_pairs(const Results& results, std::size_t model) {
  Figure figure{"The most confused pairs",
                "ink in orange leads to the mistake, and in blue to the truth"};
  const Fit& fit = *results.fits[model];
  const std::optional<LinearScores> linear = linear_in_data(fit);
  std::vector<ConfusedPair> pairs = most_confused(fit.test.confusion);
  if (!linear || pairs.empty()) {
    return figure.with(linear ? Notice{"This model makes no mistakes on the test images, so there "
                                       "are no confused pairs."}
                              : not_linear(results, model));
  }
  pairs.resize(std::min<std::size_t>(pairs.size(), 5));
  double limit = 0;
  for (const ConfusedPair& pair : pairs)
    limit = std::max(
        limit,
        kFullColourAt * boundary_between(*linear, pair.truth, pair.said).w.cwiseAbs().maxCoeff());
  Gallery gallery{.value_name = "log-odds that its ink adds", .columns = 5, .largest = 170};
  std::vector<std::string> names;
  for (const auto& [truth, said, count] : pairs) {
    names.push_back(fmt::format("{} as {}: {}", results.classes()[truth], results.classes()[said],
                                exact(count)));
    gallery.images.push_back(signed_image(
        *results.data, boundary_between(*linear, truth, said).w.transpose(), names.back(), limit));
  }
  figure.summary = fmt::format("The commonest mistakes of {}, with their counts: {}.",
                               results.model_name(model), joined(names, "; "));
  figure.body = std::move(gallery);
  return figure;
}

Job<Figure> typical_images(const Results& results, std::size_t model) {
  const std::vector<Verdict> verdicts = co_await test_verdicts(results, model).worth(1);
  const bool generative = model_kind(results.fits[model]->spec.kind).generative;
  const auto typicality = [&](int n) {
    const double value = verdicts[n].true_score - (generative ? 0 : verdicts[n].log_total);
    return std::isnan(value) ? -std::numeric_limits<double>::infinity() : value;
  };
  std::vector<int> rows;
  std::vector<int> least;
  for (const std::vector<int>& of_class : results.data->test.rows_by_class()) {
    if (of_class.empty()) continue;
    rows.push_back(std::ranges::max(of_class, {}, typicality));
    least.push_back(std::ranges::min(of_class, {}, typicality));
  }
  Figure figure{
      .title = "Most typical, and under them least typical",
      .subtitle = generative ? "by ln p(x, y)" : "by ln p(y | x), as this model has no p(x, y)",
      .summary = with_nouns(results, "For each {digit}, the test images that ") +
                 results.model_name(model) + " scores highest and lowest."};
  figure.body.emplace<Notice>().text = "There are no test images.";
  const auto columns = static_cast<int>(rows.size());
  rows.insert(rows.end(), least.begin(), least.end());
  if (columns > 0)
    figure.body = gallery_of(results, rows, std::min(columns, 10),
                             [&](int n) { return rounded(typicality(n), generative ? 3 : 2); });
  co_return figure;
}

Job<Figure> confident_mistakes(const Results& results, std::size_t model) {
  const std::vector<Verdict> verdicts = co_await test_verdicts(results, model).worth(1);
  const Part& test = results.data->test;
  std::vector<int> rows = surest(verdicts, [&](int n) { return verdicts[n].said != test.y[n]; });
  const auto sure =
      std::ranges::count_if(rows, [&](int n) { return verdicts[n].confidence > 0.99; });
  Figure figure{.title = "Confidently wrong",
                .subtitle = "surest first",
                .summary = fmt::format("{} makes {}", results.model_name(model),
                                       counted(rows.size(), "mistake"))};
  if (results.fits[model]->model->gives_probabilities()) {
    figure.headline = exact(sure) + " above 0.99";
    figure.summary += fmt::format(", and is more than 99% sure of {} of them", exact(sure));
  }
  figure.summary += ".";
  figure.body.emplace<Notice>().text = figure.summary;
  rows.resize(std::min(rows.size(), kMostImages));
  if (!rows.empty())
    figure.body = gallery_of(results, rows, 10, [&](int n) {
      return test.classes[test.y[n]] + " as " + test.classes[verdicts[n].said];
    });
  co_return figure;
}

Job<Figure> reliability_plot(const Results& results, std::size_t /*model*/) {
  const Part& test = results.data->test;
  Figure figure{"Calibration", "below the diagonal is overconfident"};
  Plot plot{.x = {"Probability given to the answer"},
            .y = {"Share of answers that are right"},
            .legend = true};
  std::vector<std::vector<CurvePoint>> curves;
  for (std::size_t i = 0; i < results.fits.size() && test.size() > 0; ++i) {
    const Fit& fit = *results.fits[i];
    if (!fit.model || !fit.model->gives_probabilities()) continue;
    const std::vector<Verdict> verdicts =
        co_await test_verdicts(results, i).worth(1.0 / static_cast<double>(results.fits.size()));
    std::vector<double> confidence;
    std::vector<bool> right;
    double mean = 0;
    for (int n = 0; n < test.size(); ++n) {
      mean += confidence.emplace_back(verdicts[n].confidence) / test.size();
      right.push_back(verdicts[n].said == test.y[n]);
    }
    plot.series.push_back(series_of(results.model_name(i),
                                    i % 2 == 0 ? Series::Style::line : Series::Style::dashed_line,
                                    static_cast<Colour>(i)));
    for (const CurvePoint& bin : curves.emplace_back(calibration_curve(confidence, right)))
      plot.series.back().points.push_back({bin.x, bin.y});
    figure.summary +=
        fmt::format("{} is {} sure on average, and right {} of the time. ", results.model_name(i),
                    percent(mean), percent(fit.test.accuracy.value_or(0)));
  }
  if (curves.empty())
    figure.summary = "Calibration needs test images, and a model that gives probabilities.";
  plot.series.push_back(series_of("calibrated", Series::Style::thin_line, kNeutral));
  add_box(plot.series.back(), {0, 0}, {1, 1});
  plot.read_point = [curves, read = read_series(plot, "Sure", "right")](std::size_t s,
                                                                        std::size_t i) {
    Reading reading = read(s, i);
    if (s < curves.size()) reading.lines.push_back(counted(curves[s][i].detail, "image"));
    return reading;
  };
  figure.note = Notice{figure.summary};
  figure.body = std::move(plot);
  co_return figure;
}

}  // namespace posterior
