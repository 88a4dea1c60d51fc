#include "core/models/linear_objective.hpp"
#include "core/models/linear_trainer.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

LinearScores weights_of(const Trained& trained) { return trained.model->linear_scores().value(); }

/// The second class has 1 of 4 examples with x = 0, and 3 of 4 with x = 1.
Dataset one_bit() {
  return dataset(Features(bits_from({"0", "0", "0", "0", "1", "1", "1", "1"})),
                 {0, 0, 0, 1, 0, 1, 1, 1}, 2);
}

}  // namespace

TEST_CASE("gradients match finite differences") {
  const bool packed = GENERATE(false, true);
  const Loss loss = GENERATE(Loss::logistic, Loss::softmax);
  const Dataset data = random_dataset(40, 6, loss == Loss::logistic ? 2 : 5, packed);
  const LinearObjective objective(data, {loss, 0.3});
  Random random(4);
  const Vector w = random_matrix(objective.weight_count(), 1, random);
  // Packed data is scored in floats, so its differences need a longer step.
  CHECK(gradient_error(objective, w, packed ? 1e-2 : 1e-5) < (packed ? 1e-5 : 1e-9));
}

TEST_CASE("the objective over several blocks is the mean of its halves") {
  const Dataset data = random_dataset(2 * static_cast<int>(kBlockRows) + 10, 5, 3, false);
  const LinearObjective objective(data, {Loss::softmax, 0.1});
  Random random(4);
  const Vector w = random_matrix(objective.weight_count(), 1, random);
  const std::vector<int> rows = all_rows(data.size());
  const Evaluation whole = objective.evaluate(w, rows).finish();
  const Evaluation first = objective.evaluate(w, Rows(rows).first(rows.size() / 2)).finish();
  const Evaluation last = objective.evaluate(w, Rows(rows).last(rows.size() / 2)).finish();
  CHECK_THAT(whole.value, WithinAbs((first.value + last.value) / 2, 1e-12));
  CHECK(largest_difference(whole.gradient, (first.gradient + last.gradient) / 2) < 1e-12);
}

TEST_CASE("logistic regression on one bit recovers the observed log-odds") {
  const Trained trained = train_fully(one_bit(), {.loss = Loss::logistic});
  CHECK(trained.status == Status::converged);
  CHECK_THAT(weights_of(trained).b(1), WithinAbs(-std::log(3), 1e-3));
  CHECK_THAT(weights_of(trained).W(0, 1), WithinAbs(2 * std::log(3), 1e-3));
  CHECK_THAT(trained.objective.value(),
             WithinAbs(-0.25 * std::log(0.25) - 0.75 * std::log(0.75), 1e-7));
}

TEST_CASE("the intercept is not penalised") {
  const Dataset data = dataset(Features(bits_from({"0", "1", "0", "1"})), {0, 1, 1, 1}, 2);
  const LinearScores fit = weights_of(train_fully(data, {.loss = Loss::logistic, .l2 = 1000}));
  CHECK_THAT(fit.b(1), WithinAbs(std::log(3), 2e-3));
  CHECK_THAT(fit.W(0, 1), WithinAbs(0, 1e-3));
}

TEST_CASE("one step of gradient descent is the textbook's") {
  // From 0, σ(h) = 1/2, so ∂L/∂w = (1/8) Σ x (1/2 − y) = −1/8, and ∂L/∂b = 0.
  const Trained trained = train_fully(
      one_bit(),
      {.loss = Loss::logistic, .method = Method::gradient_descent, .rate = 2, .epochs = 1});
  CHECK(trained.status == Status::step_limit);
  CHECK(weights_of(trained).W(0, 1) == 0.25);
  CHECK(weights_of(trained).b(1) == 0);
}

TEST_CASE("all three optimizers head for the same minimum") {
  const Dataset data = random_dataset(100, 4, 3, true);
  const double best = train_fully(data, {.l2 = 0.1}).objective.value();
  const LinearOptions gd{.l2 = 0.1, .method = Method::gradient_descent, .rate = 1, .epochs = 400};
  const LinearOptions sgd{.l2 = 0.1,
                          .method = Method::stochastic_gradient_descent,
                          .rate = 0.02,
                          .epochs = 150,
                          .batch = 16};
  CHECK_THAT(train_fully(data, gd).objective.value(), WithinAbs(best, 1e-6));
  CHECK_THAT(train_fully(data, sgd).objective.value(), WithinAbs(best, 1e-3));
}

TEST_CASE("an epoch of SGD sees every example once, in an order that the seed fixes") {
  // With a feature of its own, an example leaves its mark on one weight only.
  const Dataset data =
      dataset(Features(bits_from({"1000", "0100", "0010", "0001"})), {0, 1, 1, 0}, 2);
  LinearOptions options{.loss = Loss::logistic,
                        .method = Method::stochastic_gradient_descent,
                        .rate = 1e-6,
                        .epochs = 1,
                        .batch = 1};
  const Matrix first = weights_of(train_fully(data, options)).W;
  CHECK(largest_difference(first.col(1) * 2e6, Matrix{{-1}, {1}, {1}, {-1}}) < 1e-5);
  CHECK(weights_of(train_fully(data, options)).W == first);
  options.seed = 2;
  CHECK(weights_of(train_fully(data, options)).W != first);
}

TEST_CASE("separation is an outcome, and a penalty ends it") {
  const bool wholly = GENERATE(true, false);
  const Dataset data =
      dataset(Features(bits_from({"0", "0", "0", "1", "1"})), {0, 0, wholly ? 0 : 1, 1, 1}, 2);
  const Trained trained = train_fully(data, {.loss = Loss::logistic});
  CHECK(trained.status == Status::separable);
  CHECK_THAT(trained.warnings.at(0), ContainsSubstring("L2"));
  CHECK(train_fully(data, {.loss = Loss::logistic, .l2 = 0.01}).status == Status::converged);
}

TEST_CASE("divergence is an outcome that keeps finite weights") {
  const Trained trained = train_fully(one_bit(), {.loss = Loss::logistic,
                                                  .l2 = 10,
                                                  .method = Method::gradient_descent,
                                                  .rate = 1,
                                                  .epochs = 1000});
  CHECK(trained.status == Status::diverged);
  CHECK(weights_of(trained).W.allFinite());
  CHECK(std::isfinite(trained.objective.value()));
}

}  // namespace posterior::testing
