// How pixels vary together, and the Gaussian models that allow for it.
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/models/mixture.hpp"
#include "core/studies/dependence.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {

namespace digit_key {
enum class PixelsView : std::uint8_t { correlation, gaussians };
constexpr Key<PixelsView> kPixels{"pixels", {"correlation", "gaussians"}};
}  // namespace digit_key

namespace {

constexpr int kEigenvectors = 8;

bool has_covariance(const Fit& fit) {
  return is_generative_in_pixels(fit) &&
         model_kind(fit.spec.kind).covariances != ModelKind::Covariances::none;
}

/// Of the class on show, or of a mixture's component in that place.
std::optional<ClassShape> shown_shape(const Results& results, std::size_t model) {
  if (!has_covariance(*results.fits[model])) return std::nullopt;
  const Generative& generative = *components_of(*results.fits[model]->model);
  return generative.shape(
      std::min(shown_class(results), static_cast<int>(generative.prior().size()) - 1));
}

Figure needs_gaussians(const char* title) {
  return {.title = title,
          .body = needs_model("This figure needs LDA or QDA. They describe each class by a "
                              "Gaussian with a covariance matrix, which lets pixels vary together.",
                              lda_model())};
}

std::string whose_covariance(const Results& results, std::size_t model) {
  return model_kind(results.fits[model]->spec.kind).covariances == ModelKind::Covariances::shared
             ? with_nouns(results, "shared by all {digits}")
             : with_nouns(results, "of {digit} ") + results.classes()[shown_class(results)];
}

Figure pixel_correlations(const Results& results, std::size_t /*model*/) {
  const Data& data = *results.data;
  const int k = shown_class(results);
  const int d = shown_pixel(results);
  const std::vector<int> rows = data.training_rows().rows_by_class()[k];
  const Features& x = data.training_rows().x;
  Figure figure{"Correlation with the pixel at " + pixel_name(data, d),
                "among the images of " + results.classes()[k]};
  if (rows.empty()) {
    return figure.with(Notice{with_nouns(
        results,
        "No training image shows this {digit}. Choose another, or use more training images.")});
  }
  const RowVector found = correlations_with(x, rows, d);
  Gallery gallery = pixel_picking_gallery("correlation", 3, 280);
  gallery.images = {ink_image(data, moments_of(x, rows).mean, "Pick a pixel"),
                    signed_image(data, found, "In the data", 0.6),
                    signed_image(data, RowVector::Unit(found.size(), d), "If independent", 0.6)};
  gallery.images[0].value_name = "share inked";
  for (Image& image : gallery.images) image.ringed = d;
  RowVector others = found;
  others(d) = 0;
  figure.summary = found(d) == 0
                       ? "This pixel is the same in all these images, so it has no correlations. "
                         "Pick a pixel nearer the middle."
                       : fmt::format(
                             "This pixel's correlations with the others run from {} to {}, and {} "
                             "of them are beyond ±0.2. Naive Bayes assumes that all are 0.",
                             rounded(others.minCoeff(), 2), rounded(others.maxCoeff(), 2),
                             (others.array().abs() > 0.2).count());
  figure.note = Notice{figure.summary};
  figure.body = std::move(gallery);
  return figure;
}

Figure covariance_images(const Results& results, std::size_t model) {
  const std::optional<ClassShape> shape = shown_shape(results, model);
  if (!shape) return needs_gaussians("Covariance");
  const Data& data = *results.data;
  const Matrix& sigma = shape->covariance;
  const int d = shown_pixel(results);
  RowVector row = sigma.row(d);
  row(d) = 0;
  const double limit = std::max(row.cwiseAbs().maxCoeff(), 0.05);
  Gallery gallery = pixel_picking_gallery("covariance", 3, 200);
  gallery.images = {ink_image(data, shape->mean, "Mean; pick a pixel"),
                    ink_image(data, sigma.diagonal().transpose(), "Variance"),
                    signed_image(data, sigma.row(d), "Covariance with it", limit)};
  gallery.images[0].value_name = "mean";
  gallery.images[1].value_name = "variance";
  for (Image& image : gallery.images) image.ringed = d;
  return {results.model_name(model), "", accuracy_headline(*results.fits[model]),
          fmt::format(
              "The covariance {}, ridge included: its diagonal, and its row for the pixel at {}.",
              whose_covariance(results, model), pixel_name(data, d)),
          std::move(gallery)};
}

Figure covariance_heatmap(const Results& results, std::size_t model) {
  const std::optional<ClassShape> shape = shown_shape(results, model);
  if (!shape) return needs_gaussians("Σ");
  // All 784 × 784 entries would be finer than the screen.
  const Data& data = *results.data;
  const int stride = (std::max(data.image_width, data.image_height) + 13) / 14;
  std::vector<int> pixels;
  for (int d = 0; d < shape->mean.size(); ++d) {
    if (d / data.image_width % stride == 0 && d % data.image_width % stride == 0)
      pixels.push_back(d);
  }
  const auto side = static_cast<int>(pixels.size());
  Image image{.width = side,
              .height = side,
              .scale = Image::Scale::weights,
              .limit = 0.08F,
              .caption = fmt::format("{} pixels on a grid", side)};
  for (const int d : pixels) {
    for (const int e : pixels) image.values.push_back(static_cast<float>(shape->covariance(d, e)));
  }
  return {
      "Σ", "", "",
      fmt::format("The covariance matrix {}, for {} evenly spaced pixels in reading order.",
                  whose_covariance(results, model), side),
      Gallery{
          .images = {std::move(image)}, .value_name = "covariance", .columns = 1, .largest = 200}};
}

Job<Figure> eigenvector_images(const Results& results, std::size_t model) {
  const std::optional<ClassShape> shape = shown_shape(results, model);
  if (!shape) co_return needs_gaussians("Eigenvectors");
  const Eigenvectors found =
      co_await leading_eigenvectors(shape->covariance,
                                    std::min(kEigenvectors, static_cast<int>(shape->mean.size())))
          .worth(1);
  Gallery gallery{.value_name = "entry", .columns = kEigenvectors};
  for (Index i = 0; i < found.values.size(); ++i) {
    gallery.images.push_back(signed_image(*results.data, found.vectors.row(i),
                                          "λ = " + rounded(found.values(i)),
                                          0.8 * found.vectors.cwiseAbs().maxCoeff()));
  }
  Figure figure{
      .title = "Leading eigenvectors",
      .subtitle = "of the covariance " + whose_covariance(results, model),
      .summary = fmt::format(
          "The {} directions in which the images vary most. The variance along the first is {}.",
          found.values.size(), rounded(found.values(0)))};
  figure.body = std::move(gallery);
  co_return figure;
}

Elements gaussian_model_figures(const Experiment& experiment, const Results& results,
                                element::Row tools) {
  using namespace element;
  const auto [model, picker] = choose_model(results, has_covariance);
  tools.items.push_back(picker);
  for (const auto& [entry, text] :
       {std::pair{&lda_model(), "Add LDA"}, {&qda_model(), "Add QDA"}}) {
    const ModelKind* kind = entry;
    const auto is_alike = [kind](const Spec& spec) {
      return model_kind(spec.kind).covariances == kind->covariances;
    };
    if (std::ranges::any_of(experiment.models, is_alike)) continue;
    tools.items.push_back(link("model/add/" + kind->name, text,
                               [kind](Experiment& draft) { add_image_model(draft, *kind); }));
  }
  if (!has_covariance(*results.fits[model])) return {tools, Card{"covariance", model}};
  return {tools, Beside{{Card{"covariance", model}}, {Card{"sigma", model}}, 0.72F},
          Card{"eigenvectors", model, 160}, Card{"scores"}};
}

TabContent pixels_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  const Row tools{{view_setting(digit_key::kPixels), digit_picker(results)}};
  const bool of_data = experiment.view[digit_key::kPixels] == digit_key::PixelsView::correlation;
  return digits_content(
      results,
      of_data ? Elements{tools, Card{"correlations"}}
              : gaussian_model_figures(experiment, results, tools),
      {"The naive assumption",
       {"Naive Bayes assumes that, within one {digit}, a pixel says nothing about any other. That "
        "is false: ink at one pixel makes ink beside it more likely. Correlation measures this, "
        "from −1 to 1, and independent pixels have 0.",
        "LDA and QDA describe each {digit} by a Gaussian whose covariance matrix Σ records how the "
        "pixels vary together. LDA shares one Σ among all {digits}, and QDA fits one for each. The "
        "leading eigenvectors of Σ are the main ways in which the images vary, such as slant and "
        "width."},
       "Drag along a stroke, and watch which pixels go with it. Then add LDA and QDA. Which is "
       "more accurate, and does that depend on the ridge?"});
}

}  // namespace

Tab pixels_tab() {
  return {
      .name = "pixels",
      .title = "Pixels",
      .group = "Generative models",
      .section = "naive-bayes/summary",
      .parameters = {declare::choice(
          digit_key::kPixels, "Pixels", "Which part of the Pixels tab is shown.",
          {{"correlation", "Correlation"}, {"gaussians", "LDA and QDA"}})},
      .figures =
          {{"correlations", "The `pixel`'s correlation with all others, within the `digit`.",
            at_once<pixel_correlations>, FigureKind::Follows::every_model},
           {"covariance",
            "A Gaussian model's mean, variances and covariances with the `pixel`, for the `digit`.",
            at_once<covariance_images>,
            FigureKind::Follows::model,
            {digit_key::kDigit, digit_key::kPixel}},
           {"sigma",
            "A Gaussian model's covariance matrix, for a grid of pixels.",
            at_once<covariance_heatmap>,
            FigureKind::Follows::model,
            {digit_key::kDigit}},
           {"eigenvectors",
            "The leading eigenvectors of a Gaussian model's covariance matrix.",
            eigenvector_images,
            FigureKind::Follows::model,
            {digit_key::kDigit}}},
      .controls = digits_settings,
      .content = pixels_content};
}

}  // namespace posterior
