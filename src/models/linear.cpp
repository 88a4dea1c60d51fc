#include "models/linear.hpp"

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/models/against_the_rest.hpp"
#include "engine/design.hpp"
#include "engine/model_methods.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "models/entries.hpp"

namespace posterior {
namespace {

std::vector<Parameter> linear_parameters() {
  const Parameter::Condition textbook{model_key::kOptimizer, {"gd", "sgd", "newton"}};
  return {
      {.key = model_key::kOptimizer,
       .label = "Optimizer",
       .help = "Gradient descent steps once for all the data, SGD once for each batch. Newton's "
               "method uses "
               "the curvature too. Auto picks its own steps and runs until it converges.",
       .type = Parameter::Type::choice,
       .initial = "auto",
       .choices = {{"gd", "Gradient descent"},
                   {"sgd", "Mini-batch SGD"},
                   {"newton", "Newton's method"},
                   {"auto", "Auto, to convergence"}}},
      {.key = model_key::kRate,
       .label = "Learning rate",
       .symbol = "η",
       .help = "Each step moves the weights by this much of the gradient. Too small crawls, too "
               "large overshoots.",
       .initial = 0.1,
       .min = 1e-12,
       .max = 1e6,
       .stops = log_stops(0.0001, 100),
       .only_with = {model_key::kOptimizer, {"gd", "sgd"}}},
      l2_parameter(),
      {.key = model_key::kL1,
       .label = "L1 penalty",
       .help = "Adds this much × the sum of absolute weights. It is a Laplace prior, and makes "
               "some weights exactly 0.",
       .initial = 0,
       .max = 1e6,
       .stops = log_stops(0.00001, 10, true),
       .advanced = true},
      {.key = model_key::kBatch,
       .label = "Batch size",
       .help = "Examples in each step. Small batches give many noisy steps.",
       .type = Parameter::Type::integer,
       .initial = 128,
       .min = 1,
       .max = 1e7,
       .stops = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096},
       .only_with = {model_key::kOptimizer, {"sgd"}},
       .advanced = true},
      {.key = model_key::kEpochs,
       .label = "Epochs",
       .help = "Passes over the training data.",
       .type = Parameter::Type::integer,
       .initial = 30,
       .min = 1,
       .max = 1e7,
       .stops = {1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000, 1e4, 5e4, 2e5},
       .only_with = textbook,
       .advanced = true},
      declare::advanced(declare::choice(
          model_key::kLoss, "Loss convention",
          "The mean makes a learning rate mean the same at every size of data. The sum is the "
          "textbook's NLL.",
          {{"mean", "Mean loss"}, {"sum", "Summed loss"}})),
      {.key = model_key::kTolerance,
       .label = "Tolerance",
       .help = "Stop once no weight changes by more than this in an epoch. By default every epoch "
               "is run.",
       .max = 1e6,
       .only_with = textbook,
       .hidden = true},
      {.key = model_key::kStart,
       .label = "Starting weights",
       .help = "For each feature its weight on every score, and then the intercepts. By default "
               "all are 0.",
       .type = Parameter::Type::numbers,
       .min = -1e12,
       .max = 1e12,
       .fewest = 1,
       .most = 100'000,
       .hidden = true},
  };
}

Method method_of(model_key::Optimizer optimizer) {
  switch (optimizer) {
    case model_key::Optimizer::gd: return Method::gradient_descent;
    case model_key::Optimizer::sgd: return Method::stochastic_gradient_descent;
    case model_key::Optimizer::newton: return Method::newton;
    case model_key::Optimizer::automatic: break;
  }
  return Method::automatic;
}

class LinearMethods final : public ModelMethods {
 public:
  explicit LinearMethods(Loss loss) : loss_(loss) {}

  Fitting start_fit(const Design& design, std::uint32_t seed) const override {
    return train_linear(*design.train, linear_options(design.recipe, seed));
  }

  void save(const Fit& /*fit*/, FittedWriter& /*file*/) const override {}

  std::shared_ptr<const Classifier> load(const StoredFit& fit,
                                         const FittedReader& file) const override {
    const int scores = score_count(loss_, static_cast<int>(fit.class_count()));
    return model_with_scores(load_linear_scores(scores, fit.feature_count(), file), loss_);
  }

  std::vector<ParameterAxes> table_axes() const override { return linear_axes(); }

  PythonPart script(const Fit& fit, std::uint32_t seed) const override {
    return python_linear(fit, linear_options(fit.spec, seed));
  }

 private:
  Loss loss_;
};

ModelKind linear_kind(Kind words, std::string short_title, Loss loss) {
  words.parameters = linear_parameters();
  ModelKind model(std::move(words), ModelKind::Takes::numbers,
                  std::make_shared<LinearMethods>(loss));
  model.short_title = std::move(short_title);
  model.loss = loss;
  model.iterative = true;
  if (loss == Loss::perceptron) {
    // Its `auto` is the plain rule, which has a rate and a limit on epochs.
    model.parameter(model_key::kRate).initial = 1;
    model.parameter(model_key::kRate).only_with =
        model.parameter(model_key::kEpochs).only_with = {};
    model.parameter(model_key::kEpochs).initial = 1000;
  }
  return model;
}

}  // namespace

const ModelKind& logistic_model() {
  static const ModelKind entry =
      linear_kind({"logistic", "Logistic regression",
                   "Discriminative. The second of two classes has probability σ(w·x + b). Beyond "
                   "two classes, each "
                   "goes against the rest, and the sigmoids are divided by their sum."},
                  "Logistic", Loss::logistic);
  return entry;
}

const ModelKind& softmax_model() {
  static const ModelKind entry = linear_kind(
      {"softmax", "Softmax regression",
       "Discriminative. Each class has a score w·x + b of its own, and its probability is in "
       "proportion to exp(score)."},
      "Softmax", Loss::softmax);
  return entry;
}

const ModelKind& hinge_model() {
  static const ModelKind entry = linear_kind(
      {"hinge", "Hinge loss",
       "A line with the loss max(0, 1 − yh), which ignores examples beyond the margin. It "
       "gives no probabilities. "
       "Beyond two classes, each goes against the rest."},
      "Hinge loss", Loss::hinge);
  return entry;
}

const ModelKind& perceptron_model() {
  static const ModelKind entry =
      linear_kind({"perceptron", "Perceptron",
                   "A line with the loss max(0, −yh), which moves only on a mistake. It gives no "
                   "probabilities. "
                   "Its auto takes the examples in order until none is wrong."},
                  "Perceptron", Loss::perceptron);
  return entry;
}

LinearOptions linear_options(const Spec& spec, std::uint32_t seed) {
  return {.loss = model_kind(spec.kind).loss.value(),
          .l2 = spec[model_key::kL2],
          .l1 = spec[model_key::kL1],
          .summed = spec[model_key::kLoss] == model_key::Reduction::sum,
          .method = method_of(spec[model_key::kOptimizer]),
          .rate = spec[model_key::kRate],
          .epochs = spec[model_key::kEpochs],
          .batch = spec[model_key::kBatch],
          .tolerance = spec[model_key::kTolerance],
          .start = spec[model_key::kStart].value_or(std::vector<double>()),
          .seed = seed};
}

bool goes_against_the_rest(const Fit& fit) {
  return dynamic_cast<const AgainstTheRest*>(fit.model.get()) != nullptr;
}

Parameter l2_parameter() {
  return {.key = model_key::kL2,
          .label = "L2 penalty",
          .symbol = "λ",
          .help =
              "Adds λ/2 × the sum of squared weights to the loss. It is a Gaussian prior, and "
              "keeps the weights small.",
          .initial = 0,
          .max = 1e6,
          .stops = log_stops(0.00001, 10, true)};
}

LinearScores load_linear_scores(Index scores, Index features, const FittedReader& file) {
  return {file.matrix("weights", scores, features).transpose(),
          file.matrix("intercept", 1, scores)};
}

std::vector<ParameterAxes> linear_axes() {
  using enum ParameterAxes::Layout;
  return {{"intercept", classes}, {"weights", class_by_feature}};
}

}  // namespace posterior
