// Classifying images with some pixels hidden, and filling those in.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/math/random.hpp"
#include "core/studies/completion.hpp"
#include "core/studies/verdicts.hpp"
#include "engine/design.hpp"
#include "experiment/experiment.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/generate/figures.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/selection.hpp"

namespace posterior {
namespace {

constexpr int kCompletions = 20;

std::optional<Figure> without_marginals(const Results& results, std::size_t model,
                                        const char* title) {
  if (naive_bayes_of(*results.fits[model]) == nullptr) {
    return Figure{.title = title,
                  .body = needs_model("This figure needs a naive Bayes model that was fitted with "
                                      "labels, because that model can leave hidden pixels out.",
                                      bernoulli_nb_model())};
  }
  if (results.data->test.size() == 0)
    return Figure{.title = title, .body = no_test_images(results)};
  return std::nullopt;
}

std::vector<int> hidden_pixels(const Results& results) {
  const Data& data = *results.data;
  using enum digit_key::Mask;
  const digit_key::Mask mask = results.view[digit_key::kMask];
  if (mask == painted) return pixels_within(data, results.view[digit_key::kPainted]);
  std::vector<int> pixels = all_rows(data.image_width * data.image_height);
  if (mask == random) Random(results.seed, 7).shuffle(pixels);
  if (mask == bottom) std::ranges::reverse(pixels);
  pixels.resize(mask == random ? std::lround(results.view[digit_key::kHiddenShare] *
                                             static_cast<double>(pixels.size()))
                               : data.image_width * (data.image_height / 2));
  return pixels;
}

/// Hides the pixels around one. A mask of another kind makes way.
void paint_mask(Spec& view, int pixel, int width, int height) {
  constexpr int kBrush = 2;
  if (view[digit_key::kMask] != digit_key::Mask::painted) view.set(digit_key::kPainted, {});
  view.set(digit_key::kMask, digit_key::Mask::painted);
  const std::vector<int> hidden = view[digit_key::kPainted];
  std::vector<int> added;
  for (int d = 0; d < width * height; ++d) {
    const bool near =
        std::abs(d / width - pixel / width) + std::abs(d % width - pixel % width) <= kBrush;
    if (near && !std::ranges::binary_search(hidden, d)) added.push_back(d);
  }
  toggle_pixels(view, digit_key::kPainted, added);
}

RowVector blanked(RowVector x, const std::vector<int>& pixels) {
  for (const int d : pixels) x(d) = 0;
  return x;
}

/// The test images with the hidden pixels taken for paper.
Features blanked(const Features& x, const std::vector<int>& hidden) {
  BitMatrix mask(1, x.columns());
  for (const int d : hidden) mask.set(0, d);
  BitMatrix bits = *x.bits();
  for (int n = 0; n < bits.rows(); ++n) {
    for (std::size_t i = 0; i < mask.row(0).size(); ++i) bits.row(n)[i] &= ~mask.row(0)[i];
  }
  return Features(std::move(bits));
}

Job<int> count_right(const Dataset& data, Scorer scorer, std::size_t slice) {
  const std::vector<Verdict> verdicts = co_await verdicts_on(data, std::move(scorer), slice);
  int right = 0;
  for (int n = 0; n < data.size(); ++n) right += verdicts[n].said == data.y[n] ? 1 : 0;
  co_return right;
}

}  // namespace

Figure mask_image(const Results& results, std::size_t /*model*/) {
  const Data& data = *results.data;
  const std::vector<int> hidden = hidden_pixels(results);
  const RowVector x = data.test.size() > 0 ? RowVector(data.test.x.dense(all_rows(1)))
                                           : RowVector::Zero(data.test.x.columns());
  Gallery gallery{.value_name = "ink", .columns = 1, .largest = 168, .picks_while_held = true};
  gallery.images = {ink_image(data, x, "Paint to hide")};
  gallery.images[0].marked = hidden;
  // Painting starts from the mask on show only if that is a painted one.
  gallery.pick_pixel = [width = data.image_width, height = data.image_height](
                           Experiment& experiment, std::size_t /*image*/, int pixel) {
    paint_mask(experiment.view, pixel, width, height);
  };
  return {"Mask", "", "",
          counted(hidden.size(), "pixel") +
              " hidden. Move with the arrow keys, and press Enter to hide more.",
          std::move(gallery)};
}

Figure completed_images(const Results& results, std::size_t model) {
  if (auto notice = without_marginals(results, model, "Filled in")) return std::move(*notice);
  const Data& data = *results.data;
  const std::vector<int> hidden = hidden_pixels(results);
  const std::vector<int> rows = all_rows(std::min(kCompletions, data.test.size()));
  const auto completions =
      complete(*naive_bayes_of(*results.fits[model]), data.test.x, rows, hidden);
  Gallery gallery{.value_name = "chance of ink", .columns = 10};
  int right = 0;
  for (const int n : rows) {
    const std::optional<Completion>& completion = completions[n];
    const int said = completion ? label_of(completion->posterior) : -1;
    const std::string& truth = data.test.classes[data.test.y[n]];
    right += said == data.test.y[n] ? 1 : 0;
    gallery.images.push_back(ink_image(
        data,
        completion ? completion->filled
                   : blanked(RowVector(data.test.x.dense(Rows(&n, 1))), hidden),
        said == data.test.y[n] ? truth
                               : truth + " as " + (completion ? data.test.classes[said] : "none")));
    gallery.images.back().marked = hidden;
  }
  return {"Filled in", "the tinted pixels are the model's guesses",
          fmt::format("{} of {} right", right, rows.size()),
          fmt::format("With {} hidden, the model gets {} of these {} images right.",
                      counted(hidden.size(), "pixel"), right, rows.size()),
          std::move(gallery)};
}

Job<Figure> masked_scores(const Results& results, std::size_t model) {
  if (auto notice = without_marginals(results, model, "Accuracy")) co_return std::move(*notice);
  const std::vector<int> hidden = hidden_pixels(results);
  const BernoulliNaiveBayes marginal = naive_bayes_of(*results.fits[model])->marginal(hidden);
  Dataset test = results.data->test;
  test.x = blanked(test.x, hidden);
  const Scorer summing_out = [&marginal](const Features& x, Rows rows) {
    return marginal.scores(x, rows);
  };
  const int right = co_await count_right(test, summing_out, kBlockRows);
  Table table{{"Hidden pixels are", "Right", "Accuracy"}, {}};
  table.rows.push_back(count_row("Summed out", right, test.size()));
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    const Fit& fit = *results.fits[i];
    if (!fit.model) continue;
    const int fooled = co_await count_right(test, scorer_of(fit), fit.model->rows_per_slice())
                           .worth(1.0 / static_cast<double>(results.fits.size()));
    table.rows.push_back(count_row("Paper to " + results.model_name(i), fooled, test.size()));
  }
  Figure figure{.title = "All test images, with these pixels hidden",
                .summary = fmt::format(
                    "With the hidden pixels summed out, {} is right on {} of the test images.",
                    results.model_name(model), table.rows[0][2].text)};
  figure.body = std::move(table);
  co_return figure;
}

}  // namespace posterior
