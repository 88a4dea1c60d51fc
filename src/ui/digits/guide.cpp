#include "ui/digits/digits_room.hpp"

namespace posterior::ui {

Guide digits_guide(const Room& room) {
  const Results& results = *room.workspace.results();
  const std::string& tab = results.view["tab"].text();
  if (tab == "images") {
    return {
        "What the models see",
        {"Each image is 28 × 28 pixels, and each pixel is ink or paper. To a model it is a list of "
         "784 "
         "ones and zeros, with no notion of which pixels are neighbours.",
         "Models learn from the training images. The test images are kept back, to judge them on "
         "handwriting that they have not seen."},
        "Point at an image to see what each model says. Find one that they get wrong. Would you "
        "have?"};
  }
  if (tab == "compare") {
    return {"Right, and how sure",
            {"Accuracy counts only the top answer. Log loss also asks how much probability went to "
             "the truth, "
             "so a confident mistake costs a lot.",
             "Naive Bayes treats neighbouring pixels as separate evidence, and so is far too sure "
             "of itself.",
             "Only a generative model has a p(x,\u00a0y): it says how likely the image itself is.",
             room.summary_of("confusion")},
            "Lower the training images to 100. Which model does perfectly on them, and how does it "
            "do on the "
            "test images?"};
  }
  if (tab == "plane") {
    return {"A slice of 784 dimensions",
            {"Three images fix a flat plane in pixel space. Every point on it is an image too, "
             "painted here "
             "with the answer of the full model. The dark lines are its exact boundaries.",
             "Points between the images are grey, and the models were trained on ink and paper "
             "only. Their "
             "score is linear in the pixels, and that linear score is extended to grey values.",
             room.summary_of("plane", results.shown_model())},
            "Move from A to B and watch the bars. Then switch models: whose answer changes more "
            "abruptly?"};
  }
  if (tab == "distance") {
    return {"The boundary, edge-on",
            {"Between two digits, a linear model's boundary is the flat surface "
             "w·x\u00a0+\u00a0b\u00a0=\u00a00. An "
             "image's signed "
             "distance to it is (w·x\u00a0+\u00a0b)\u00a0/\u00a0|w|, so a point's side here is "
             "exactly the answer that the model gives.",
             "Upwards is the direction at right angles to w in which these images vary most. It "
             "spreads them "
             "out, and has no effect on the answer.",
             room.summary_of("distance", results.shown_model())},
            "Point at images near the top and near the bottom. What changes between them that the "
            "model ignores?"};
  }
  return {"Two ways to read a digit",
          {"Naive Bayes is generative: it counts how often each digit inks each pixel, and applies "
           "Bayes' rule.",
           "Logistic and softmax regression are discriminative: step by step, they adjust a weight "
           "for each "
           "pixel to make the true labels likelier.",
           "In the scatter plot, each model's boundary is the line where its log-odds are 0.",
           room.summary_of("pair")},
          "Point at an image in a grey quadrant, where the models disagree. Which of them is right "
          "more often?"};
}

}  // namespace posterior::ui
