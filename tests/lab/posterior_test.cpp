// Bayesian logistic regression, its figures, and bumps on the training points.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/data/fewer_columns.hpp"
#include "core/math/log_space.hpp"
#include "core/models/bayes_logistic.hpp"
#include "core/studies/exact_posterior.hpp"
#include "documents/saved_model.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "figure/figure.hpp"
#include "io/files.hpp"
#include "models/bayes_logistic.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

constexpr const char* kFewGaussians = R"({"source": "gaussians", "train": 12, "test": 20})";

double posterior_fact(const Figure& figure, std::string_view name) {
  const auto found =
      std::ranges::find_if(figure.facts, [name](const auto& fact) { return fact.first == name; });
  REQUIRE(found != figure.facts.end());
  return found->second;
}

Figure posterior_figure(const char* name, const Experiment& plan) {
  return make_figure(name, results_of(plan), 0).finish();
}

/// Four points on a line, which the sign of x separates.
Dataset four_apart() {
  return dataset(Features(Matrix{{-2.0}, {-1.0}, {0.5}, {2.0}}), {0, 0, 1, 1}, 2);
}

}  // namespace

TEST_CASE("draws from Laplace's Gaussian have its mean and covariance") {
  const Dataset data = random_dataset(30, 1, 2, false);
  const LaplaceFit fit = fit_laplace(data, 4).finish();
  const Matrix sigma = BayesianLogistic(fit.posterior, true).covariance(Scaling::none(1));
  Random random(1);
  Matrix offsets(4000, 2);
  for (auto row : offsets.rowwise()) row = fit.posterior->sample(random) - fit.posterior->w;
  CHECK(offsets.colwise().mean().norm() < 0.05 * std::sqrt(sigma.trace()));
  CHECK(largest_difference(offsets.transpose() * offsets / 4000, sigma) < 0.05 * sigma.trace());
}

TEST_CASE("the exact posterior agrees with a plain sum, and leans away from Laplace's") {
  constexpr double v = 9;
  constexpr double kStep = 0.25;
  const Dataset data = four_apart();
  double evidence = 0;
  double moment = 0;
  for (int i = -72; i <= 72; ++i) {
    for (int j = -72; j <= 72; ++j) {
      const double w = i * kStep;
      const double b = j * kStep;
      const double joint = sigmoid(2 * w - b) * sigmoid(w - b) * sigmoid(w / 2 + b) *
                           sigmoid(2 * w + b) * std::exp(-(w * w + b * b) / (2 * v)) /
                           (2 * std::numbers::pi * v);
      evidence += joint * kStep * kStep;
      moment += w * joint * kStep * kStep;
    }
  }
  const LaplaceFit fit = fit_laplace(data, v).finish();
  const ExactPosterior exact = ExactPosterior::over(data, *fit.posterior, v, {0, 1}).finish();
  CHECK_THAT(exact.log_integral(), WithinAbs(std::log(evidence), 1e-5));
  CHECK_THAT(exact.mean()(0), WithinAbs(moment / evidence, 1e-4));
  CHECK(exact.mean()(0) > exact.peak()(0) + 0.3);
  CHECK_THAT(exact.depth_at(exact.contours(2).at(0).at(0)), WithinAbs(2, 1e-6));
}

TEST_CASE("with many points, Laplace's evidence is nearly exact") {
  const Figure figure =
      posterior_figure("laplace", experiment(R"({"source": "curve", "train": 200, "test": 0})",
                                             R"({"kind": "bayes_logistic"})"));
  CHECK_THAT(posterior_fact(figure, "log_evidence"),
             WithinAbs(posterior_fact(figure, "exact_log_evidence"), 0.01));
}

TEST_CASE("far from the data the MAP weights are sure, and the average is not") {
  const std::string far = R"("queries": [[60, 40]], "view": {"probe": [60, 40]})";
  const Experiment plan = experiment(
      kFewGaussians,
      R"({"kind": "bayes_logistic"}, {"kind": "bayes_logistic", "prediction": "map"})", far);
  const Json models = report(plan)["models"];
  const double averaged = models[0]["queries"][0]["posterior"][1];
  const double plug_in = models[1]["queries"][0]["posterior"][1];
  CHECK(plug_in > 0.999999);
  CHECK(averaged > 0.5);
  CHECK(averaged < 0.99);

  const Figure doubt = posterior_figure("doubt", plan);
  CHECK_THAT(posterior_fact(doubt, "p_average"), WithinAbs(averaged, 1e-12));
  CHECK_THAT(posterior_fact(doubt, "p_map"), WithinAbs(plug_in, 1e-12));
  CHECK_THAT(posterior_fact(posterior_figure("plug_in", plan), "test_loss"),
             WithinAbs(models[1]["test"]["log_loss"].get<double>(), 1e-12));
}

TEST_CASE("a drawn boundary is where a drawn score is 0") {
  const auto results = results_of(
      experiment(kFewGaussians, R"({"kind": "bayes_logistic"})", R"("view": {"draws": 1})"));
  Random random(results->seed, 8);
  const Vector w = bayesian_model(*results->fits[0])->posterior()->sample(random);
  const Figure figure = make_figure("predictive", results, 0).finish();
  const Series& line = std::get<Plot>(figure.body).series.at(0);
  REQUIRE(line.name == "a drawn boundary");
  REQUIRE(line.points.size() > 10);
  for (const Point& at : line.points)
    CHECK_THAT(w(0) * at.x + w(1) * at.y + w(2), WithinAbs(0, 1e-9));
}

TEST_CASE("the evidence chooses a curved basis for circles, and its button takes that choice") {
  const std::string of = GENERATE(R"("degree", "bases": [1, 2])", R"("width", "bases": [0.01, 2])");
  Experiment plan = experiment(R"({"source": "circles", "train": 30, "test": 0})",
                               R"({"kind": "bayes_logistic"})",
                               R"("view": {"variances": [10, 0.01], "evidence_of": )" + of + "}");
  const Figure figure = posterior_figure("evidence", plan);
  CHECK(posterior_fact(figure, "best_basis") == 2);
  CHECK(posterior_fact(figure, "best_variance") == 10);
  CHECK_THAT(figure.note.value().text, ContainsSubstring("at an end of the values"));
  figure.note->fix.value().apply(plan);
  CHECK_THAT(report(plan)["models"][0]["log_evidence"].get<double>(),
             WithinAbs(posterior_fact(figure, "best_log_evidence"), 1e-6));
  CHECK_FALSE(posterior_figure("evidence", plan).note.value().fix.has_value());
}

TEST_CASE("the search for the evidence loses nothing by using fewer columns") {
  const Experiment plan = experiment(
      R"({"source": "moons", "train": 70, "test": 0})",
      R"({"kind": "bayes_logistic", "prior_variance": 50, "features": {"bump_centres": "points", "point_width": 2}})",
      R"("view": {"variances": [50]})");
  const auto results = results_of(plan);
  const Fit& fit = *results->fits[0];
  CHECK(with_fewer_columns(fit.design->train->x.dense(all_rows(70)), 1e-3 / 50).finish().cols() <
        35);
  CHECK_THAT(posterior_fact(make_figure("evidence", results, 0).finish(), "best_log_evidence"),
             WithinAbs(fit.log_evidence.value(), 1e-3));
}

TEST_CASE("the evidence says why it cannot try a value") {
  const Figure figure = posterior_figure(
      "evidence", experiment(kFewGaussians, R"({"kind": "bayes_logistic"})",
                             R"("view": {"evidence_of": "degree", "bases": [1.5]})"));
  CHECK_THAT(std::get<Notice>(figure.body).text, ContainsSubstring("A degree to try is 1.5"));
}

TEST_CASE("bumps on the training points take the place of the columns") {
  const Dataset data = dataset(Features(Matrix{{0.0}, {std::nan("")}, {4.0}}), {0, 0, 1}, 2);
  const Features at(Matrix{{1.0}});
  const Matrix own_units = Basis(data, {.point_width = 2})(at, all_rows(1));
  CHECK(largest_difference(own_units, Matrix{{std::exp(-1.0 / 8), std::exp(-9.0 / 8)}}) < 1e-15);
  // The standard deviation of 0 and 4 is 2.
  CHECK(Basis(data, {.point_width = 1, .width_in_deviations = true})(at, all_rows(1)) == own_units);
  CHECK(Basis(data, {.degree = 2, .point_width = 2}).columns().size() == 4);
  CHECK_THROWS_WITH(Basis(random_dataset(2001, 1, 2, false), {.point_width = 1}),
                    ContainsSubstring("more than 2,000 features"));
}

TEST_CASE("a stored Bayesian model with bumps on its points still opens") {
  const SavedModel model =
      read_model_file(read_file(POSTERIOR_SOURCE_DIR "/tests/fixtures/version-2/bayes-model.json"));
  const auto fresh = results_of(experiment(
      table("x,y\n-2,a\n-1,a\n0.5,b\n2,b\n"),
      R"({"kind": "bayes_logistic", "prior_variance": 9, "features": {"bump_centres": "points"}})"));
  const Features x(Matrix{{-1.5}, {0.0}, {7.0}});
  CHECK(largest_difference(scores_of(*model.fit, x, all_rows(3)),
                           scores_of(*fresh->fits[0], x, all_rows(3))) < 1e-8);
}

}  // namespace posterior::testing
