// Three views of a model's mistakes.

#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/mistakes/figures.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

TabContent mistakes_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  const auto [model, picker] = choose_model(results);
  const Group tools{{view_setting(digit_key::kMistakes), picker}};
  const digit_key::Mistakes by = experiment.view[digit_key::kMistakes];
  if (by == digit_key::Mistakes::pairs) {
    return digits_content(
        results, {Row{{tools}}, Card{"confused", model}, Card{"typical", model, 250}},
        {"What tells two {digits} apart",
         {"A linear model tells two {digits} apart with one weight for each pixel, shown here as "
          "an image. If the two have ink in nearly the same places, only a few pixels can help.",
          "The most typical image of a {digit} is the one to which the model gives the highest "
          "score for that {digit}. The least typical images are often slanted, thick or off "
          "centre."},
         "Switch to another model. Does it confuse the same pairs?"});
  }
  if (by == digit_key::Mistakes::confidence) {
    return digits_content(
        results, {Row{{tools}}, Card{"reliability", 0, 330}, Card{"confident", model}},
        {"Sure, and wrong",
         {"Take all the answers that a model gives with probability 0.8. If 80% of them are right, "
          "and likewise for other probabilities, the model is calibrated. Its curve then follows "
          "the diagonal.",
          "Neighbouring pixels mostly repeat each other, yet naive Bayes counts each one as new "
          "evidence. So it is nearly always certain, even when it is wrong. Softmax regression is "
          "trained on the log loss, which punishes confident mistakes."},
         "Set the L2 penalty to 0.1, which keeps the weights small. Is softmax regression now too "
         "sure, or not sure enough?"});
  }
  return digits_content(
      results,
      {Row{{tools, view_setting(digit_key::kPercentages)}},
       Beside{{Card{"confusion", model}},
              {Card{"cell", model}, Row{{Pager{"cell", model, digit_key::kPage}}}}}},
      {"Which mistakes does it make?",
       {"This table is a confusion matrix. Each row is a true {digit}, and each column is an "
        "answer of the model. The diagonal counts the right answers, and every other cell counts "
        "one kind of mistake.",
        "Pick a cell to see its images. Then pick an image to see which pixels led to the answer."},
       "Find the commonest mistake. Is the opposite mistake, with the two {digits} swapped, just "
       "as common?"});
}

}  // namespace

Tab mistakes_tab() {
  Parameter cell = declare::coordinates(
      digit_key::kCell, "Cell",
      "A row and a column of the confusion matrix, from 0; null is the commonest mistake.", 2, 2);
  cell.min = 0;
  return {
      .name = "mistakes",
      .title = "Mistakes",
      .group = "In detail",
      .section = "judging/confusion",
      .parameters = {declare::choice(digit_key::kMistakes, "Mistakes by",
                                     "Which part of the Mistakes tab is shown.",
                                     {{"confusion", "Confusion"},
                                      {"pairs", "Pairs and types"},
                                      {"confidence", "Confidence"}}),
                     cell,
                     declare::flag(digit_key::kPercentages, "Row percentages",
                                   "Shows each cell as a percentage of its row, which holds all "
                                   "the test images of one true class.",
                                   false)},
      .figures = {{"confusion",
                   "One model's test predictions by true class, as counts or `percentages`.",
                   at_once<openable_confusion>},
                  {"cell", "The test images in one `cell` of a model's confusion matrix.",
                   cell_images},
                  {"confused", "Log-odds maps of one model's most confused pairs.",
                   at_once<confused_pairs>},
                  {"typical", "Each class's most and least typical test image.", typical_images},
                  {"confident", "One model's surest mistakes.", confident_mistakes},
                  {"reliability", "Every model's share of right answers against its confidence.",
                   reliability_plot, FigureKind::Follows::every_model}},
      .controls = digits_settings,
      .content = mistakes_content};
}

}  // namespace posterior
