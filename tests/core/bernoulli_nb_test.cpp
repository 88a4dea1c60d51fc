#include "core/models/bernoulli_nb.hpp"

#include "core/math/log_space.hpp"
#include "core/models/prior.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Dataset four_images() {
  return dataset(Features(bits_from({"10", "11", "10", "01"})), {0, 0, 0, 1}, 2);
}

BernoulliNaiveBayes bayes_on(const Dataset& data, double alpha,
                             PriorRule rule = PriorRule::empirical) {
  return fit_bernoulli_nb(data, alpha, class_prior(data, rule)).finish();
}

}  // namespace

TEST_CASE("Bernoulli naive Bayes matches a calculation by hand") {
  const Dataset data = four_images();
  const BernoulliNaiveBayes model = bayes_on(data, 1);
  CHECK(largest_difference(model.theta(), Matrix{{4.0 / 5, 2.0 / 5}, {1.0 / 3, 2.0 / 3}}) < 1e-15);
  CHECK(model.prior() == RowVector{{0.75, 0.25}});
  CHECK(bayes_on(data, 1, PriorRule::uniform).prior() == RowVector{{0.5, 0.5}});

  // For x = (1, 0): 3/4 · 4/5 · 3/5 and 1/4 · 1/3 · 1/3.
  const Matrix joint = model.scores(data.x, std::vector{0}).array().exp();
  CHECK(largest_difference(joint, Matrix{{9.0 / 25, 1.0 / 36}}) < 1e-7);
}

TEST_CASE("the joint probabilities of all images and classes add up to 1") {
  const double alpha = GENERATE(0.0, 0.5, 20.0);
  const Features every_image(bits_from({"00", "01", "10", "11"}));
  double total = 0;
  const Matrix scores = bayes_on(four_images(), alpha).scores(every_image, all_rows(4));
  for (const double score : scores.reshaped()) total += std::exp(score);
  CHECK_THAT(total, WithinAbs(1, 1e-6));
}

TEST_CASE("without smoothing, what was never seen is impossible, and nothing is NaN") {
  const BernoulliNaiveBayes model = bayes_on(four_images(), 0);
  const Matrix scores = model.scores(Features(bits_from({"10", "00"})), all_rows(2));
  CHECK_THAT(scores(0, 0), WithinAbs(std::log(0.75 * 2 / 3), 1e-6));
  CHECK(scores(0, 1) == kImpossible);
  CHECK((scores.row(1).array() == kImpossible).all());
  CHECK_FALSE(model.linear_scores());
}

TEST_CASE("a class with no examples has θ = 1/2 and a prior of 0") {
  const BernoulliNaiveBayes model =
      bayes_on(dataset(four_images().x, {0, 0, 0, 2}, 3), GENERATE(0.0, 1.0));
  CHECK(model.theta().row(1) == RowVector{{0.5, 0.5}});
  CHECK(model.prior()(1) == 0);
}

TEST_CASE("samples are inked as often as θ says") {
  const BernoulliNaiveBayes model = bayes_on(four_images(), 1);
  Random random(2);
  RowVector mean = RowVector::Zero(2);
  for (int i = 0; i < 4000; ++i) mean += model.sample(0, random) / 4000;
  CHECK(largest_difference(mean, model.theta().row(0)) < 0.03);
}

}  // namespace posterior::testing
