// Naive Bayes by hand: one pixel's counts, the product of them all, and the choice of α.
#include "rooms/digits/counts/figures.hpp"
#include "engine/baseline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "core/studies/underflow.hpp"
#include "engine/kinds.hpp"
#include "engine/study.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/bernoulli_nb.hpp"
#include "models/entries.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/selection.hpp"

namespace posterior {
namespace {

/// With EM the counts are guesses, and not the ones shown here.
std::optional<Figure> without_counts(const Results& results, std::size_t model, const char* title) {
  if (counts_pixels(*results.fits[model])) return std::nullopt;
  return Figure{.title = title,
                .body = needs_model("This figure shows the counts of naive Bayes, so it needs a "
                                    "naive Bayes model without EM or basis functions.",
                                    bernoulli_nb_model())};
}

std::string worked_estimate(const Smoothing& smoothing, double s, double n) {
  if (!smoothing.normalised) return fmt::format("({} + 1) / ({} + 1)", s, n);
  return fmt::format("({} + {:g}) / ({} + {:g})", s, smoothing.ones, n,
                     smoothing.ones + smoothing.zeros);
}

}  // namespace

bool counts_pixels(const Fit& fit) { return naive_bayes_of(fit) != nullptr && !uses_em(fit.spec); }

Figure counted_pixel(const Results& results, std::size_t model) {
  if (auto notice = without_counts(results, model, "Pick a pixel")) return std::move(*notice);
  const int k = shown_class(results);
  Gallery gallery = pixel_picking_gallery("chance of ink θ", 1, 280);
  gallery.images = {ink_image(*results.data, naive_bayes_of(*results.fits[model])->theta().row(k),
                              "θ for " + results.classes()[k])};
  gallery.images[0].ringed = shown_pixel(results);
  return {"Pick a pixel", "", "",
          "The pixel at " + pixel_name(*results.data, shown_pixel(results)) +
              " is picked. Enter picks another.",
          std::move(gallery)};
}

Figure pixel_counts(const Results& results, std::size_t model) {
  if (auto notice = without_counts(results, model, "Counts")) return std::move(*notice);
  const Fit& fit = *results.fits[model];
  const BernoulliNaiveBayes& bayes = *naive_bayes_of(fit);
  const int d = shown_pixel(results);
  const Smoothing smoothing = smoothing_of(fit.spec);
  Table table{
      {with_nouns(results, "{Digit}"), "Inked, s", "Images, n", "θ = p(ink)", "p(paper)", "Both"},
      {}};
  Figure figure{"The pixel at " + pixel_name(*results.data, d)};
  const auto by_class = results.data->train.rows_by_class();
  for (int k = 0; k < std::ssize(by_class); ++k) {
    const double s = results.data->train.x.sum(by_class[k])(d);
    const auto n = static_cast<double>(by_class[k].size());
    const double ink = bayes.factor(k, d, true);
    const double paper = bayes.factor(k, d, false);
    table.rows.push_back({{results.classes()[k]},
                          number_cell(s, 7),
                          number_cell(n, 7),
                          number_cell(ink, 3),
                          number_cell(paper),
                          number_cell(ink + paper, 5)});
    if (k == shown_class(results)) {
      figure.summary = fmt::format("{} of the {} of {} ink this pixel, so θ = {} = {}.", exact(s),
                                   counted(n, "image"), results.classes()[k],
                                   worked_estimate(smoothing, s, n), rounded(ink));
    }
  }
  figure.note = Notice{figure.summary};
  if (bayes.theta().col(d).minCoeff() == 0)
    figure.note->text += with_nouns(results,
                                    " If θ is 0 for a {digit}, ink at this pixel rules that "
                                    "{digit} out, whatever the other pixels say.");
  figure.body = std::move(table);
  return figure;
}

Figure product_table(const Results& results, std::size_t model) {
  if (auto notice = without_counts(results, model, "The product")) return std::move(*notice);
  Figure figure{"p(y) times every pixel's p(x | y)"};
  const std::optional<ChosenImage> subject = chosen_image(results);
  if (!subject) return figure.with(no_chosen_image(results));
  const BernoulliNaiveBayes& bayes = *naive_bayes_of(*results.fits[model]);
  const RowVector logs = bayes.scores(subject->features(), all_rows(1)).row(0);
  Table table{
      {with_nouns(results, "{Digit}"), "Product in 32 bits", "Product in 64 bits", "Sum of logs"},
      {}};
  int vanished = 0;
  for (int k = 0; k < logs.size(); ++k) {
    const auto narrow = plain_product<float>(bayes, k, subject->x);
    vanished += narrow == 0 ? 1 : 0;
    table.rows.push_back({{results.classes()[k]},
                          number_cell(narrow, 2),
                          number_cell(plain_product<double>(bayes, k, subject->x), 2),
                          number_cell(logs(k))});
  }
  figure.summary = fmt::format(
      "{}: {} of the {} products are 0 in 32 bits. {}.", subject->name, vanished, logs.size(),
      posterior_of(logs) ? "The sums of logs say " + results.classes()[label_of(logs)]
                         : with_nouns(results, "A count of 0 rules every {digit} out"));
  figure.note = Notice{figure.summary};
  figure.body = std::move(table);
  return figure;
}

Figure running_product(const Results& results, std::size_t model) {
  Figure figure{"The product, pixel by pixel"};
  const std::optional<ChosenImage> subject = chosen_image(results);
  if (!subject || !counts_pixels(*results.fits[model]))
    return figure.with(Notice{
        "There is nothing to multiply. This figure needs an image and a naive Bayes model."});
  const BernoulliNaiveBayes& bayes = *naive_bayes_of(*results.fits[model]);
  const int winner = label_of(bayes.scores(subject->features(), all_rows(1)).row(0));
  const auto D = static_cast<double>(subject->x.size());
  Plot plot{.x = {"Pixels multiplied", 0, D},
            .y = {"Power of ten of the product", -60, 0},
            .legend = true};
  for (int k = 0; k < bayes.prior().size(); ++k) {
    Series curve{with_nouns(results, "{Digit} ") + results.classes()[k],
                 k == winner ? Series::Style::line : Series::Style::thin_line,
                 k == winner ? 0 : kNeutral,
                 {},
                 k == winner};
    double power = std::log10(bayes.prior()(k));
    for (int d = 0; d < subject->x.size() && std::isfinite(power); ++d) {
      if (d % 8 == 0) curve.points.push_back({static_cast<double>(d), power});
      power += std::log10(bayes.factor(k, d, subject->x(d) != 0));
    }
    if (std::isfinite(power)) curve.points.push_back({D, power});
    if (!curve.points.empty()) plot.y.min = std::min(plot.y.min, 1.05 * curve.points.back().y);
    plot.series.push_back(std::move(curve));
  }
  plot.series.push_back(level_line("32 bits end", 1, plot.x,
                                   std::log10(double{std::numeric_limits<float>::denorm_min()})));
  if (plot.y.min < -323)
    plot.series.push_back(level_line("64 bits end", 2, plot.x,
                                     std::log10(std::numeric_limits<double>::denorm_min())));
  plot.read_point = read_series(plot, "After pixel", "10 to the power of");
  plot.labels = {{{0.15 * D, 0.8 * plot.y.min}, "x", ink_image(*results.data, subject->x)}};
  figure.summary = with_nouns(results,
                              "Each {digit}'s product falls with every pixel. Below the dashed "
                              "line, a 32-bit number rounds to 0.");
  figure.body = std::move(plot);
  return figure;
}

Job<Figure> underflow_table(const Results& results, std::size_t model) {
  if (auto notice = without_counts(results, model, "Underflow")) co_return std::move(*notice);
  const Part& test = results.data->test;
  const Underflow count =
      co_await count_underflow(*naive_bayes_of(*results.fits[model]), test.x).worth(1);
  Table table{{"What vanishes", "Images", "Share"}, {}};
  table.rows.push_back(count_row("All, in 32 bits", count.all_in_32_bits, test.size()));
  table.rows.push_back(count_row("The winner, in 64", count.winner_in_64_bits, test.size()));
  Figure figure{.title = "Over all " + counted(test.size(), "test image"),
                .summary = fmt::format("In 32 bits, every product rounds to 0 for {} of the test "
                                       "images. In 64 bits, that happens "
                                       "for {}.",
                                       table.rows[0][2].text, table.rows[1][2].text)};
  figure.body = std::move(table);
  co_return figure;
}

Job<Figure> smoothing_curve(const Results& results, std::size_t model) {
  if (auto notice = without_counts(results, model, "Choosing α")) co_return std::move(*notice);
  StudyInputs inputs;
  inputs.analysis = analysis_kind("sweep").defaults();
  inputs.analysis.set(study_key::kParameter, model_key::kAlpha);
  inputs.analysis.set(study_key::kReplicates, 1);
  inputs.data = results.data;
  inputs.models.push_back(results.fits[model]->spec);
  inputs.models[0].set(model_key::kEstimate, model_key::Estimator::smoothed);
  inputs.seed = results.seed;
  const Findings found = co_await carry_out(inputs).worth(1);

  Figure figure{"Accuracy against α"};
  if (const auto baseline = telling_baseline(results.data->train, results.data->train))
    figure.headline = "baseline " + percent(*baseline);
  figure.subtitle = results.data->validation.size() > 0
                        ? "on the validation images"
                        : "with a fifth of the training images held out";
  const Findings::Model& scores = found.models[0];
  if (!scores.best) {
    co_return figure.with(Notice{
        "There are too few training images to set some aside for validation. Raise their number in "
        "the settings."});
  }
  const ValueAxis alphas(found.parameter_label, found.values);
  Plot plot{.x = alphas.axis(),
            .series = {series_of("train", Series::Style::dashed_line, kNeutral),
                       series_of("validation", Series::Style::line, 0)},
            .legend = true};
  for (std::size_t i = 0; i < found.values.size(); ++i) {
    const auto& [train, judged] = scores.scores_by_value[i];
    plot.series[0].points.push_back({alphas.place(i), 100 * (1 - train.mean)});
    plot.series[1].points.push_back({alphas.place(i), 100 * (1 - judged.mean)});
  }
  plot.y = axis_over("Accuracy, %", plot.series);
  plot.read_point = alphas.reader(plot, "accuracy");
  const Value& best = found.values[*scores.best];
  figure.summary = fmt::format(
      "α = {} does best on the validation images, with {} correct. The test images were not used "
      "to choose it.",
      best.quoted(), percent(1 - scores.scores_by_value[*scores.best].judged.mean));
  figure.note = Notice{figure.summary};
  if (const Spec& spec = results.fits[model]->spec;
      spec[model_key::kAlpha] != best.number() ||
      spec[model_key::kEstimate] != model_key::Estimator::smoothed)
    figure.note->fix = Fix{"Use α = " + best.quoted(), smooth(model, best.number()).apply};
  figure.body = std::move(plot);
  co_return figure;
}

Figure binarized_images(const Results& results, std::size_t /*model*/) {
  const Part& test = results.data->test;
  Figure figure{"Test images", "as the models get them"};
  figure.body = no_test_images(results);
  if (test.size() == 0) return figure;
  const double ink = test.x.sum(all_rows(test.size())).mean() / test.size();
  figure.headline = percent(ink) + " ink";
  figure.summary = "Of all the pixels of the test images, " + percent(ink) + " count as ink.";
  figure.body = gallery_page(results, test, all_rows(test.size()), 0, kImagesInRow);
  return figure;
}

}  // namespace posterior
