// The images themselves, a page at a time.
#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

constexpr int kImagesPerPage = 60;

Figure image_page(const Results& results, std::size_t /*model*/) {
  const bool test = results.view[digit_key::kPart] == digit_key::ImageSet::test;
  const Part& part = test ? results.data->test : results.data->training_rows();
  const int only = class_named(results, results.view[digit_key::kClass]);
  // The labelled rows come first, and only they have a class to be picked by.
  const Part& labelled = test ? part : results.data->train;
  const std::vector<int> rows = only < 0 ? all_rows(part.size()) : labelled.rows_by_class()[only];

  Figure figure{test ? "Test images" : "Training images", "each pixel is 1 (ink) or 0",
                counted(rows.size(), "image")};
  if (rows.empty()) {
    return figure.with(Notice{with_nouns(
        results, &labelled != &part ? "Every training image of this {digit} has had its label "
                                      "hidden. Choose “All {digits}” to see the unlabelled images."
                                    : "There are no images of this kind. Use more images in the "
                                      "settings, or show another {digit}.")});
  }
  Gallery gallery =
      gallery_page(results, part, rows, results.view[digit_key::kPage], kImagesPerPage);
  figure.summary = fmt::format("Page {} of {}, with {}.", exact(gallery.page + 1),
                               exact(gallery.pages), counted(gallery.images.size(), "image"));
  if (test) gallery.pick_image = explain_image;
  figure.body = std::move(gallery);
  return figure;
}

TabContent images_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  Picker only{.id = "view/class",
              .name = with_nouns(results, "{Digit} to show"),
              .options = {with_nouns(results, "All {digits}")},
              .chosen = 1 + class_named(results, experiment.view[digit_key::kClass]),
              .width = 112};
  for (const std::string& name : results.classes()) only.options.push_back("Only " + name);
  only.edit = [numbers = class_numbers(results)](Experiment& draft, int choice) {
    draft.view.set(digit_key::kClass,
                   choice == 0 ? std::nullopt : std::optional(numbers[choice - 1]));
  };
  return digits_content(
      results,
      {Row{{view_setting(digit_key::kPart), only, Pager{"images", 0, digit_key::kPage}}},
       Card{"images"}},
      {"What the models see",
       {"Each image has {size} pixels, and each pixel is ink (1) or paper (0). A model gets only "
        "this list of {pixels} numbers. It does not know which pixels are neighbours.",
        "The models learn from the training images. The test images are kept back, so that we can "
        "judge the models on images that they have never seen."},
       "Point at an image to see what each model says. Find an image that a model gets wrong. "
       "Would you have read it correctly?"});
}

}  // namespace

Tab images_tab() {
  return {.name = "images",
          .title = "Images",
          .group = "First look",
          .section = "classes/mnist",
          .parameters =
              {declare::choice(
                   digit_key::kPart, "Images from",
                   "Models learn from the training images, and are judged on the test images.",
                   {{"train", "Training"}, {"test", "Test"}}),
               declare::position(digit_key::kClass, "Digit to show",
                                 "The class to browse; null shows all.", {})},
          .figures = {{"images",
                       "A page of images (`part`, `class`, `page`) with every model's answer.",
                       at_once<image_page>, FigureKind::Follows::every_model}},
          .controls = digits_settings,
          .content = images_content};
}

}  // namespace posterior
