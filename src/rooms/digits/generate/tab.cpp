// What only a model of the images themselves can do: sample, fill in, and give p(x).
#include <algorithm>
#include <utility>

#include "core/math/random.hpp"
#include "core/models/mixture.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/generate/figures.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

Figure sampled_images(const Results& results, std::size_t model) {
  if (auto notice = without_density(results, model, "Samples")) return std::move(*notice);
  const Classifier& fitted = *results.fits[model]->model;
  const Generative& generative = *components_of(fitted);
  const auto K = static_cast<int>(generative.prior().size());
  Random random(results.seed + results.view[digit_key::kSample], 9);
  Gallery gallery{.value_name = "pixel", .columns = std::min(K, 10)};
  for (int i = 0; i < std::max(K, 3 * gallery.columns); ++i) {
    gallery.images.push_back(ink_image(*results.data, generative.sample(i % K, random),
                                       results.classes()[class_of_component(fitted, i % K)]));
  }
  return {results.data->own_images ? "Images that nobody made" : "Digits that nobody wrote",
          "drawn from p(x | y) by " + results.model_name(model), "",
          counted(gallery.images.size(), "image") +
              with_nouns(results,
                         " sampled from the model, each with the {digit} that it was drawn for."),
          std::move(gallery)};
}

TabContent fill_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  const auto [model, picker] =
      choose_model(results, [](const Fit& fit) { return naive_bayes_of(fit) != nullptr; });
  Row masks{{Text{"Hide"}, view_setting(digit_key::kMask)}};
  if (experiment.view[digit_key::kMask] == digit_key::Mask::painted)
    masks.items.push_back(
        link("view/painted", "Clear the mask", set_view(digit_key::kPainted, {})));
  Setting share = view_setting(digit_key::kHiddenShare);
  share.widest = 360;
  return digits_content(results,
                        {Row{{view_setting(digit_key::kGenerate), picker}}, masks, share,
                         Beside{{Card{"mask", model}}, {Card{"masked", model, 150}}, 0.3F},
                         Card{"completions", model}},
                        {"Reading half an image",
                         {"A hidden pixel is either ink, with chance θ, or paper, with chance "
                          "1\u00a0−\u00a0θ. The two cases add up to 1, so naive Bayes can leave "
                          "the pixel out of its product. This is called summing out.",
                          "To fill the pixel in, it averages the chance of ink over the {digits}, "
                          "giving more weight to those that fit the visible pixels.",
                          "A discriminative model cannot leave a pixel out. Here it is told that "
                          "the hidden pixels are paper, and it believes that."},
                         "Choose “Random”, hide 80% of the pixels, and compare the accuracies. "
                         "Then paint over only the part that tells 4 from 9."});
}

TabContent generate_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  const digit_key::Generate use = experiment.view[digit_key::kGenerate];
  if (use == digit_key::Generate::fill) return fill_content(experiment, results);
  const auto [model, picker] = choose_model(results, is_generative_in_pixels);
  Row tools{{view_setting(digit_key::kGenerate), picker}};
  if (use == digit_key::Generate::novelty) {
    return digits_content(
        results, {tools, Card{"strangers", model, 190}, Card{"novelty", model, 380}},
        {"Probable is not the same as typical",
         {"A generative model gives every image x a probability p(x). A strange image should get a "
          "low one, and the scribble does.",
          "Yet naive Bayes finds a blank image more probable than most real {examples}. Most "
          "pixels are paper more often than ink, and the model judges each pixel alone. It does "
          "not know that an image needs some ink.",
          "Coins do the same. If each lands tails 90% of the time, the most probable result of 100 "
          "tosses is all tails, but you will hardly ever see it."},
         "In the Draw tab, draw a thin 1, and then come back to see how probable it is. Do the "
         "same with a letter."});
  }
  const int next = (experiment.view[digit_key::kSample] + 1) % 1'000'000;
  tools.items.push_back(
      Button{"view/sample", "Sample again", set_view(digit_key::kSample, next), Look::primary});
  return digits_content(
      results, {tools, Card{"samples", model}, Card{"parameters", model}},
      {"Making new images",
       {"A generative model describes how images come about. In naive Bayes, we choose a {digit} "
        "and then toss a biased coin for each pixel to decide between ink and paper. Following "
        "that recipe makes a new image, called a sample.",
        "The samples of naive Bayes are speckled, because each coin ignores its neighbours. Real "
        "ink comes in strokes."},
       "In the Pixels tab, choose “LDA and QDA” and add QDA, which lets pixels vary together. Then "
       "come back and compare its samples."});
}

}  // namespace

Tab generate_tab() {
  Parameter share = declare::number(digit_key::kHiddenShare, "Share hidden",
                                    "The share of the pixels that a random mask hides.", 0.5, 0, 1,
                                    declare::even_stops(0, 1, 20));
  share.only_with = {digit_key::kMask, {"random"}};
  return {.name = "generate",
          .title = "Generate",
          .group = "Generative models",
          .section = "generate/samples",
          .parameters =
              {declare::choice(digit_key::kGenerate, "Generate",
                               "Which part of the Generate tab is shown.",
                               {{"samples", "Samples"}, {"fill", "Fill in"}, {"novelty", "p(x)"}}),
               declare::position(
                   digit_key::kSample, "Sample",
                   "Which set of random samples is shown. Each number gives a different set."),
               declare::choice(digit_key::kMask, "Hide", "The pixels that are hidden.",
                               {{"bottom", "Bottom half"},
                                {"top", "Top half"},
                                {"random", "Random"},
                                {"painted", "Painted"}}),
               share,
               index_list(digit_key::kPainted, "Painted mask",
                          "The pixels that a painted mask hides.")},
          .figures = {{"samples",
                       "Images drawn from a generative model.",
                       at_once<sampled_images>,
                       FigureKind::Follows::model,
                       {digit_key::kSample}},
                      {"mask", "The pixels that the `mask` hides.", at_once<mask_image>},
                      {"completions",
                       "Twenty test images, with the hidden pixels filled in by naive Bayes.",
                       at_once<completed_images>},
                      {"masked", "Accuracy with the hidden pixels summed out, and taken for paper.",
                       masked_scores},
                      {"novelty",
                       "A histogram of ln p(x) over the test images, with a blank, a scribble and "
                       "the drawing.",
                       novelty_plot,
                       FigureKind::Follows::model,
                       {digit_key::kStrokes, digit_key::kFramed}},
                      {"strangers",
                       "A blank, a scribble, the drawing and three test images, each with its ln "
                       "p(x) and the share of test images that are less probable.",
                       novelty_images,
                       FigureKind::Follows::model,
                       {digit_key::kStrokes, digit_key::kFramed}}},
          .controls = digits_settings,
          .content = generate_content};
}

}  // namespace posterior
