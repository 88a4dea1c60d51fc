#include "core/error.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "sources/entries.hpp"
#include "sources/generators/populations.hpp"
#include "sources/rows.hpp"

namespace posterior {
namespace {

template <auto population_of>
Job<std::shared_ptr<const Data>> generate(Spec spec, std::uint32_t seed, Assets& /*assets*/) {
  Data data;
  data.truth = population_of(spec);
  const int train = spec[data_key::kTrainCount];
  const int test = spec[data_key::kTestCount];
  if (static_cast<double>(train + test) * data.truth->dimensions() > 2e7) {
    throw InputError(
        Message{on_screen_as("data.train and data.test", "The training and test points"),
                " ask for more than 20 million numbers."});
  }
  static_cast<Dataset&>(data.train) = data.truth->sample(train, Random(seed, 1));
  static_cast<Dataset&>(data.test) = data.truth->sample(test, Random(seed, 2));
  co_return finish_data(std::move(data), spec);
}

Job<std::shared_ptr<const Data>> empty_plane(Spec spec, std::uint32_t /*seed*/,
                                             Assets& /*assets*/) {
  Data data;
  data.train.x = Features(Matrix(0, 2));
  data.train.classes = {"0", "1"};
  data.test = data.train;
  co_return finish_data(std::move(data), spec);
}

Parameter noise(double initial) {
  return declare::number("noise", "Noise",
                         "The standard deviation of the points around their shape.", initial, 0.02,
                         100, {0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.5});
}

Parameter imbalance() {
  return {.key = "imbalance",
          .label = "Imbalance",
          .help = "Multiplies the odds of the first class against the last.",
          .initial = 1,
          .min = 0.001,
          .max = 1000,
          .stops = log_stops(1, 50),
          .advanced = true};
}

Parameter outliers() {
  return {.key = "outliers",
          .label = "Outliers",
          .help = "The share of points that land anywhere at all, whatever their class.",
          .initial = 0,
          .max = 0.9,
          .stops = {0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5},
          .advanced = true};
}

Parameter classes() {
  return declare::integer("classes", "Classes", "How many classes there are.", 2, 2, 10,
                          {2, 3, 4, 5, 6, 7, 8, 9, 10});
}

template <auto population_of>
SourceKind generator(std::string name, std::string title, std::string help,
                     const std::vector<Parameter>& own) {
  std::vector<Parameter> parameters = {
      declare::integer("train", "Training points",
                       "Each draws its class from the priors, so the counts vary.", 150, 0, 1e6,
                       log_stops(5, 2000)),
      {.key = "test",
       .label = "Test points",
       .help = "Fresh points, which no model learns from.",
       .type = Parameter::Type::integer,
       .initial = 1000,
       .max = 1e6,
       .stops = log_stops(50, 5000),
       .advanced = true}};
  parameters.insert(parameters.end(), own.begin(), own.end());
  parameters.push_back(points_parameter());
  return {{std::move(name), std::move(title), std::move(help), std::move(parameters)},
          "boundaries",
          nullptr,
          generate<population_of>};
}

SourceKind gaussians() {
  return generator<gaussian_population>(
      "gaussians", "Gaussians", "Each class is a Gaussian, in any number of dimensions.",
      {{.key = "means",
        .label = "Means",
        .help = "A point for each class.",
        .type = Parameter::Type::numbers,
        .initial = Value::List{std::vector{-1, 0}, std::vector{1, 0}},
        .min = -1e15,
        .max = 1e15,
        .fewest = 2,
        .most = 100,
        .depth = 2,
        .advanced = true},
       {.key = "covariances",
        .label = "Covariances",
        .help = "A table for each class; by default the identity. Typed, they read 2, 1; 1, 2 | 1, "
                "0; 0, 1.",
        .type = Parameter::Type::numbers,
        .min = -1e30,
        .max = 1e30,
        .fewest = 2,
        .most = 100,
        .depth = 3,
        .advanced = true,
        .if_null = "such as 2, 1; 1, 2 | 1, 0; 0, 1"},
       {.key = "priors",
        .label = "True priors",
        .help = "A weight for each class, scaled to add up to 1. By default they are equal.",
        .type = Parameter::Type::numbers,
        .max = 1e9,
        .fewest = 2,
        .most = 100,
        .advanced = true},
       outliers()});
}

SourceKind curve() {
  return generator<formula_population>(
      "curve", "1-D curve",
      "x is uniform from −3 to 3, and y is 1 with a chance that depends on x.",
      {{.key = "formula",
        .label = "True p(y = 1 | x)",
        .help = "A formula in x. It is held between 0 and 1.",
        .type = Parameter::Type::text,
        .initial = "0.4*sin(1.2*x)+0.5"},
       {.key = "noise",
        .label = "Label noise",
        .help = "The share of labels that are left to a fair coin.",
        .initial = 0,
        .max = 1,
        .stops = {0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1},
        .advanced = true},
       imbalance()});
}

}  // namespace

std::vector<SourceKind> generator_sources() {
  return {
      gaussians(),
      generator<moons_population>("moons", "Moons", "Two half circles that interlock.",
                                  {noise(0.3), imbalance(), outliers()}),
      generator<circles_population>("circles", "Circles", "Rings around one centre.",
                                    {classes(), noise(0.25), imbalance(), outliers()}),
      generator<xor_population>("xor", "XOR",
                                "Four clusters, with like classes across the diagonal.",
                                {noise(0.6), imbalance(), outliers()}),
      generator<spirals_population>("spirals", "Spirals", "Arms that wind around each other.",
                                    {classes(), noise(0.15), imbalance(), outliers()}),
      curve(),
      {{"points",
        "Empty, to paint on",
        "Two columns, and no data but the points that you add.",
        {points_parameter()}},
       "boundaries",
       nullptr,
       empty_plane},
  };
}

}  // namespace posterior
