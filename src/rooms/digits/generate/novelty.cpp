// How probable a generative model finds an image: p(x) = Σ p(x, y).
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/data/drawing.hpp"
#include "core/math/log_space.hpp"
#include "core/math/random.hpp"
#include "core/studies/verdicts.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/generate/figures.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/selection.hpp"

namespace posterior {
namespace {

/// An image with its ln p(x), and the share of the test images that are less probable.
struct ScoredImage {
  std::string name;
  RowVector x;
  bool is_test_image = false;
  double log_p = 0;
  double share_less_probable = 0;
};

struct Novelty {
  /// ln p(x) of every test image, sorted.
  std::vector<double> test_log_p;
  /// A blank, a scribble, the drawing if there is one, and a few test images.
  std::vector<ScoredImage> images;
};

std::vector<ScoredImage> images_to_score(const Results& results) {
  const Data& data = *results.data;
  Random random(results.seed, 8);
  std::vector<ScoredImage> images = {
      {"Blank", RowVector::Zero(data.test.x.columns())},
      {"Scribble", as_drawn({scribble(random)}, data.image_width, data.image_height)}};
  if (const RowVector x = drawn_pixels(results); x.sum() > 0) images.push_back({"Your drawing", x});
  for (int n = 0; n < std::min(3, data.test.size()); ++n)
    images.push_back(
        {"A real " + data.test.classes[data.test.y[n]], data.test.x.dense(Rows(&n, 1)), true});
  return images;
}

Job<Novelty> novelty_of(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  const std::vector<Verdict> verdicts = co_await test_verdicts(results, model).worth(1);
  Novelty novelty;
  for (const Verdict& verdict : verdicts) novelty.test_log_p.push_back(verdict.log_total);
  std::ranges::sort(novelty.test_log_p);
  novelty.images = images_to_score(results);
  for (ScoredImage& image : novelty.images) {
    image.log_p = log_sum_exp(fit.model->scores(Features(Matrix(image.x)), all_rows(1)).row(0));
    const auto beaten =
        std::ranges::lower_bound(novelty.test_log_p, image.log_p) - novelty.test_log_p.begin();
    image.share_less_probable =
        static_cast<double>(beaten) / std::max(1.0, static_cast<double>(verdicts.size()));
  }
  co_return novelty;
}

Plot novelty_histogram(Novelty novelty) {
  constexpr int kBins = 60;
  std::erase(novelty.test_log_p, kImpossible);
  std::erase_if(novelty.images,
                [](const ScoredImage& s) { return s.is_test_image || s.log_p == kImpossible; });
  std::vector<double> reach = novelty.test_log_p;
  for (const ScoredImage& image : novelty.images) reach.push_back(image.log_p);
  Plot plot{.x = axis_around("ln p(x): further right is more probable", reach), .legend = true};
  const double width = (plot.x.max - plot.x.min) / kBins;
  std::vector<double> counts(kBins);
  for (const double value : novelty.test_log_p)
    ++counts[static_cast<std::size_t>((value - plot.x.min) / width)];
  plot.series = {series_of("Test images", Series::Style::boxes, 0)};
  for (int i = 0; i < kBins; ++i)
    add_box(plot.series[0], {plot.x.min + i * width, 0}, {plot.x.min + (i + 1) * width, counts[i]});
  plot.y = axis_from_zero("Test images", plot.series);
  for (const ScoredImage& image : novelty.images)
    plot.series.push_back(
        upright_line(image.name, static_cast<Colour>(plot.series.size()), image.log_p, plot.y));
  plot.read_at = [sorted = novelty.test_log_p](Point at) {
    const auto below = static_cast<double>(std::ranges::lower_bound(sorted, at.x) - sorted.begin());
    return Reading{"ln p(x) = " + rounded(at.x), {counted(below, "test image") + " less probable"}};
  };
  plot.probed = true;
  return plot;
}

}  // namespace

std::optional<Figure> without_density(const Results& results, std::size_t model,
                                      const char* title) {
  if (is_generative_in_pixels(*results.fits[model])) return std::nullopt;
  return Figure{
      .title = title,
      .body = needs_model(results.model_name(model) +
                              " does not describe how the pixels come about, so it cannot make an "
                              "image or say how probable one is. A generative model can.",
                          bernoulli_nb_model())};
}

Job<Figure> novelty_plot(const Results& results, std::size_t model) {
  if (auto notice = without_density(results, model, "p(x)")) co_return std::move(*notice);
  Novelty novelty = co_await novelty_of(results, model).worth(1);
  Figure figure{.title = "How probable is an image?",
                .subtitle = "p(x) = Σ p(x, y), by " + results.model_name(model),
                .summary = fmt::format("A blank image is more probable than {} of the test images. "
                                       "The scribble is more probable "
                                       "than {} of them.",
                                       percent(novelty.images[0].share_less_probable),
                                       percent(novelty.images[1].share_less_probable))};
  figure.body = novelty_histogram(std::move(novelty));
  co_return figure;
}

Job<Figure> novelty_images(const Results& results, std::size_t model) {
  if (auto notice = without_density(results, model, "Images")) co_return std::move(*notice);
  const Novelty novelty = co_await novelty_of(results, model).worth(1);
  Gallery gallery{.columns = 6, .largest = 124};
  std::vector<Reading> readings;
  for (const ScoredImage& image : novelty.images) {
    gallery.images.push_back(
        ink_image(*results.data, image.x, image.name + ": " + rounded(image.log_p)));
    readings.push_back({image.name,
                        {"ln p(x) = " + rounded(image.log_p, 5),
                         "Outscores " + percent(image.share_less_probable) + " of real images"}});
  }
  gallery.read_image = [readings](std::size_t i) { return readings[i]; };
  Figure figure{
      .title = "ln p(x) of a few images",
      .headline = "the blank outscores " + percent(novelty.images[0].share_less_probable, 0),
      .summary = readings[0].sentence() + ". " + readings[1].sentence() + "."};
  figure.body = std::move(gallery);
  co_return figure;
}

}  // namespace posterior
