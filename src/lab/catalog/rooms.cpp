#include "lab/catalog/catalog.hpp"

namespace posterior {
namespace {

using Type = Parameter::Type;

Parameter pause_at() {
  return {.key = "pause_at",
          .label = "Pause at",
          .help =
              "Training on screen waits after so many steps; null lets it play. A report "
              "ignores this.",
          .type = Type::integer,
          .max = 1e15};
}

Parameter position(std::string key, std::string label, std::string help) {
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .type = Type::integer,
          .initial = 0,
          .max = 1e6};
}

Kind digits_room() {
  return {
      "digits",
      "Digits",
      "Models of images. A class, model or image that the experiment lacks gives way to one that "
      "it has.",
      {
          {.key = "tab",
           .label = "Digits views",
           .help = "The view on show.",
           .type = Type::choice,
           .initial = "overview",
           .choices = {{"overview", "Overview"},
                       {"images", "Images"},
                       {"compare", "Compare"},
                       {"plane", "Plane"},
                       {"distance", "Distance"}}},
          pause_at(),
          {.key = "pair",
           .label = "Two digits",
           .help = "The two classes whose boundary is shown.",
           .type = Type::integers,
           .initial = std::vector{4, 9},
           .max = 1e6,
           .fewest = 2,
           .most = 2},
          position("model", "Model", "The model in the plane and distance views, counting from 0."),
          {.key = "corners",
           .label = "Three images",
           .help = "The test images that span the plane, by their position in the test file.",
           .type = Type::integers,
           .initial = std::vector{4, 7, 0},
           .max = 1e7,
           .fewest = 3,
           .most = 3},
          position("candidates", "Candidates", "The page of images on offer as corners."),
          {.key = "part",
           .label = "Images from",
           .help = "Models learn from the training images, and are judged on the test images.",
           .type = Type::choice,
           .initial = "train",
           .choices = {{"train", "Training"}, {"test", "Test"}}},
          {.key = "class",
           .label = "Digit to show",
           .help = "The class to browse; null shows all.",
           .type = Type::integer,
           .max = 1e6},
          position("page", "Page", "The page of images being browsed, counting from 0."),
      }};
}

Parameter layer(std::string key, std::string label, std::string help, bool initial) {
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .type = Type::flag,
          .initial = initial};
}

Parameter choice(std::string key, std::string label, std::string help,
                 std::vector<Parameter::Choice> choices) {
  Value initial = choices[0].name;
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .type = Type::choice,
          .initial = std::move(initial),
          .choices = std::move(choices)};
}

Parameter coordinates(std::string key, std::string label, std::string help, int fewest, int most) {
  return {.key = std::move(key),
          .label = std::move(label),
          .help = std::move(help),
          .type = Type::numbers,
          .min = -1e15,
          .max = 1e15,
          .fewest = fewest,
          .most = most};
}

Kind boundaries_room() {
  return {
      "boundaries",
      "Boundaries",
      "Models of points in one or two columns. It shows the first four models.",
      {choice("tab", "Boundaries views", "The view on show.",
              {{"map", "Map"},
               {"parameters", "Parameters"},
               {"training", "Training"},
               {"evaluate", "Evaluate"}}),
       pause_at(),
       position("model", "Model",
                "The model whose settings and details are shown, counting from 0."),
       coordinates("window", "Window",
                   "The plots' left, right, bottom and top; null fits the data.", 4, 4),
       coordinates("probe", "Probe",
                   "The point that the models are asked about; null is the window's middle.", 1, 2),
       layer("contours", "Contours", "Lines where the answer's probability is 0.75, 0.9 and 0.99.",
             false),
       layer("truth", "True boundary",
             "Dashed: the boundary of the distribution that the points were drawn from, which no "
             "model can beat.",
             true),
       layer("ellipses", "Ellipses",
             "Each Gaussian class at one and two standard deviations, with its eigenvectors.",
             true),
       layer("density", "p(x)",
             "Shades a generative model's density of the points, in place of its posterior.",
             false),
       layer("samples", "Samples",
             "Shows points drawn from a generative model, in place of the data.", false),
       layer("test_points", "Test points", "Shows the test points in place of the training points.",
             false),
       choice("detail", "Training view", "What is shown of the training.",
              {{"curve", "Curve"},
               {"margins", "Margins"},
               {"surface", "Surface"},
               {"rates", "Rates"}}),
       {.key = "weights",
        .label = "Two weights",
        .help = "The axes of the loss surface, by position in a model's `start`.",
        .type = Type::integers,
        .initial = std::vector{0, 1},
        .max = 1e6,
        .fewest = 2,
        .most = 2},
       choice("part", "Judge on", "The points that the models are evaluated on.",
              {{"test", "Test"}, {"train", "Training"}}),
       {.key = "positive",
        .label = "Positive class",
        .help = "The class of the ROC and calibration curves, counting from 0.",
        .type = Type::integer,
        .initial = 1,
        .max = 1e6},
       choice("rule", "Decision rule",
              "How probabilities become answers on screen. A report always takes the most probable "
              "class.",
              {{"most_probable", "Most probable class"},
               {"threshold", "Threshold"},
               {"costs", "Lowest expected cost"}}),
       {.key = "threshold",
        .label = "Threshold",
        .help = "With two classes, the second is the answer once its probability is above this.",
        .initial = 0.5,
        .min = 1e-6,
        .max = 0.999999,
        .stops = {0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99},
        .only_with = {"rule", {"threshold"}}},
       {.key = "costs",
        .label = "Cost of missing each class",
        .help = "What it costs to get an example of each class wrong; 1 where none is given.",
        .type = Type::numbers,
        .min = 1e-9,
        .max = 1e9,
        .fewest = 1,
        .most = 1000,
        .only_with = {"rule", {"costs"}}},
       {.key = "reject",
        .label = "Reject below",
        .help = "No answer is given while its probability is below this.",
        .initial = 0,
        .max = 1,
        .stops = {0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99}}}};
}

}  // namespace

const std::vector<Kind>& room_kinds() {
  static const std::vector<Kind> kinds = {digits_room(), boundaries_room()};
  return kinds;
}

}  // namespace posterior
