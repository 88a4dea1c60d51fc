// Naive Bayes, a step at a time.
#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "rooms/digits/counts/figures.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {

namespace digit_key {
enum class CountsStep : std::uint8_t { pixel, product, alpha, threshold };
constexpr Key<CountsStep> kCounts{"counts", {"pixel", "product", "alpha", "threshold"}};
}  // namespace digit_key

namespace {

/// Buttons that set the model's estimate of θ.
Element estimate_buttons(const Spec& spec, std::size_t model) {
  using namespace model_key;
  const auto button = [&](const std::string& text, Estimator estimator,
                          const std::vector<Key<double>>& keys, double value,
                          const std::string& formula) {
    const auto choose = [=](Experiment& draft) {
      set_at(draft, {SettingPath::Owner::model, kEstimate, model}, kEstimate.written(estimator));
      for (const Key<double>& key : keys)
        set_at(draft, {SettingPath::Owner::model, key, model}, value);
    };
    const bool on =
        spec[kEstimate] == estimator &&
        std::ranges::all_of(keys, [&](const Key<double>& key) { return spec[key] == value; });
    return element::Button{.id = "estimate/" + text,
                           .text = text,
                           .edit = choose,
                           .on = on,
                           .help = "θ = " + formula + ", where s of the n images have ink."};
  };
  element::Button slip = button("(s + 1) / (n + 1)", Estimator::notes, {}, 0, "(s + 1) / (n + 1)");
  slip.help += " Paper is estimated in the same way, so the two chances add up to more than 1.";
  // Stored exercises hide the button by this id.
  slip.id = "estimate/The notes' formula";
  return element::Row{{element::Text{"Estimate with"},
                       button("No smoothing", Estimator::smoothed, {kAlpha}, 0, "s / n"),
                       button("α = 1", Estimator::smoothed, {kAlpha}, 1, "(s + 1) / (n + 2)"),
                       button("Beta(2, 2) MAP", Estimator::beta, {kA, kB}, 2, "(s + 1) / (n + 2)"),
                       button("Beta(3, 3) MAP", Estimator::beta, {kA, kB}, 3, "(s + 2) / (n + 4)"),
                       slip}};
}

TabContent counts_step(const Experiment& experiment, const Results& results) {
  using namespace element;
  const auto [model, picker] = choose_model(results, counts_pixels);
  const Group tools{{view_setting(digit_key::kCounts), picker}};
  switch (experiment.view[digit_key::kCounts]) {
    case digit_key::CountsStep::pixel: break;
    case digit_key::CountsStep::product:
      return digits_content(
          results,
          {Row{{tools, subject_picker(experiment, results)}},
           Beside{{Card{"product", model}}, {Card{"running", model, 376}}},
           Card{"underflow", model, 124}},
          {"Too small for the computer",
           {"To score a {digit}, naive Bayes multiplies {pixels} probabilities, one for each "
            "pixel. All are below 1, so the product is tiny.",
            "A 32-bit number cannot hold anything below about 1e−45, and becomes 0. This is called "
            "underflow. If every {digit} scores 0, there is no answer. A 64-bit number reaches "
            "5e−324, which is enough only for small images.",
            "The cure is to add the logarithms of the probabilities. The sums put the {digits} in "
            "the same order as the products would, and stay of a manageable size."},
           "Step through the images until a 32-bit product is not 0. Which {digit} does the image "
           "show, and why might that one survive?"});
    case digit_key::CountsStep::alpha:
      return digits_content(
          results, {Row{{tools}}, Card{"smoothing", model, 420}},
          {"Choose α without peeking",
           {"Smoothing adds α imagined images to each count. If α is too small, one stray pixel "
            "can rule a {digit} out. If α is too large, all the {digits} start to look alike.",
            "The training images cannot choose α, because they favour the model that copies them "
            "most closely. The test images must stay unseen until the end. So we set some training "
            "images aside and choose on those. They are called validation images."},
           "Lower the training images to 200. Which α does best now?"});
    case digit_key::CountsStep::threshold:
      return digits_content(
          results,
          {Row{{tools}}, Setting{{SettingPath::Owner::data, data_key::kThreshold}, "tab", {}, 360},
           Gap{4}, Card{"binarized"}, Card{"scores"}},
          {"Where grey becomes ink",
           {"Each pixel of a scanned image is a grey level from 0 to 255, but these models take "
            "only ink or paper. The threshold is the level from which a pixel counts as ink.",
            "A low threshold makes the strokes fatter, and a high one breaks them into pieces. The "
            "first time that you move it, the grey images may take a moment to load."},
           "Move the threshold to each end. Which model loses more accuracy?"});
  }
  Elements figures = {Row{{tools, digit_picker(results)}},
                      Beside{{Card{"pixel", model}}, {Card{"counts", model}}, 0.36F}};
  if (const Spec& spec = results.fits[model]->spec; spec.has(model_key::kEstimate))
    figures.push_back(Group{{estimate_buttons(spec, model), Card{"scores"}}});
  return digits_content(
      results, std::move(figures),
      {"Training is only counting",
       {"Suppose that 30 of the 100 images of a {digit} have ink at some pixel. Naive Bayes "
        "estimates the chance of ink there as θ\u00a0=\u00a030/100. In general, θ\u00a0=\u00a0s/n.",
        "If s is 0, one speck of ink there rules the {digit} out. Smoothing prevents this by "
        "adding α imagined images with ink and α without: "
        "θ\u00a0=\u00a0(s\u00a0+\u00a0α)/(n\u00a0+\u00a02α).",
        "With α\u00a0=\u00a01, this is also the most probable θ under a Beta(2,\u00a02) prior, "
        "called the MAP estimate.",
        "Dividing by n\u00a0+\u00a01 is a common slip. The chances of ink and paper then add up to "
        "more than 1."},
       "Pick a pixel near the edge, and choose “No smoothing”. What happens to the log loss, and "
       "why?"});
}

TabContent counts_content(const Experiment& experiment, const Results& results) {
  TabContent content = counts_step(experiment, results);
  // The advice goes last, so that a failed estimate does not move the buttons that mend it.
  std::ranges::rotate(content.figures, content.figures.begin() + 1);
  return content;
}

}  // namespace

Tab counts_tab() {
  return {
      .name = "counts",
      .title = "Counts",
      .group = "In detail",
      .section = "naive-bayes/count",
      .parameters = {declare::choice(digit_key::kCounts, "Step",
                                     "Which step of naive Bayes the Counts tab shows.",
                                     {{"pixel", "One pixel"},
                                      {"product", "The product"},
                                      {"alpha", "Choosing α"},
                                      {"threshold", "Ink or paper"}})},
      .figures =
          {{"pixel", "Naive Bayes's θ for the `digit`, with the `pixel` ringed.",
            at_once<counted_pixel>},
           {"counts", "Every class's counts and estimate for the `pixel`.", at_once<pixel_counts>},
           {"product",
            "Naive Bayes's products for the `subject` in 32 and 64 bits, and the sums of logs.",
            at_once<product_table>},
           {"running", "Naive Bayes's products for the `subject` after every eighth pixel.",
            at_once<running_product>},
           {"underflow", "How many test images lose their products to underflow.", underflow_table,
            FigureKind::Follows::model},
           {"smoothing", "Naive Bayes's accuracy against α on validation images.", smoothing_curve,
            FigureKind::Follows::model},
           {.name = "binarized",
            .help = "The first test images at `data.threshold`.",
            .make = at_once<binarized_images>,
            .follows = FigureKind::Follows::every_model,
            .of_models = false}},
      .controls = digits_settings,
      .content = counts_content};
}

}  // namespace posterior
