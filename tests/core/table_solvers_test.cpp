// The quick ways to train on a table end where the plain ones do.
#include <cmath>

#include "core/models/hinge_dual.hpp"
#include "core/models/linear_objective.hpp"
#include "core/models/refined_lbfgs.hpp"
#include "core/models/solver_choice.hpp"
#include "core/optim/gradient_descent.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

/// Correlated columns, and classes that overlap.
Matrix overlapping_rows(const std::vector<int>& y, int columns) {
  Random random(8);
  Matrix X = random_matrix(std::ssize(y), columns, random);
  for (Index d = 1; d < columns; ++d) X.col(d) += X.col(d - 1) / 2;
  for (Index n = 0; n < X.rows(); ++n) X(n, y[n]) += 0.5;
  return X;
}

std::vector<int> labels_in_turn(int rows, int classes) {
  std::vector<int> y = all_rows(rows);
  for (int& label : y) label %= classes;
  return y;
}

std::int64_t steps_to_finish(Trainer& trainer) {
  std::int64_t steps = 1;
  while (trainer.step().finish() == Status::running) ++steps;
  return steps;
}

}  // namespace

TEST_CASE("auto reaches Newton's optimum on a larger table, whatever its units and its penalty") {
  const std::vector<int> y = labels_in_turn(900, 4);
  Matrix X = overlapping_rows(y, 18);
  X.col(3) *= GENERATE(1, 1e6);
  X.col(4).array() += GENERATE(0, 1e7);
  const Dataset data = dataset(Features(X), y, 4);
  const LinearOptions options{.l2 = GENERATE(0.0, 0.001)};
  REQUIRE(first_solver(data, options) == Solver::lbfgs);
  const auto trainer = train_linear(data, options);
  CHECK(steps_to_finish(*trainer) < 25);
  const Trained quick = trainer->snapshot().finish();
  const Trained plain =
      train_fully(data, {.l2 = options.l2, .method = Method::newton, .epochs = 7});
  CHECK(quick.status == Status::converged);
  const auto log_odds = [&](const Trained& trained) -> Matrix {
    const Matrix scores = trained.model->scores(data.x, all_rows(900));
    return scores.colwise() - scores.col(0);
  };
  CHECK(largest_difference(log_odds(quick), log_odds(plain)) < 1e-6);
}

TEST_CASE(
    "on a larger table, auto still sees a class that stands apart, and columns that coincide") {
  const std::vector<int> y = labels_in_turn(900, 4);
  const Matrix X = overlapping_rows(y, 18);
  Matrix apart = X;
  for (Index n = 0; n < 900; n += 4) apart(n, 9) += 10;
  CHECK(train_fully(dataset(Features(apart), y, 4), {}).status == Status::separable);

  Matrix close = X;
  close.col(0) = X.col(17) + 1e-8 * X.col(0);
  CHECK_THAT(*train_fully(dataset(Features(close), y, 4), {}).objective,
             WithinAbs(*train_fully(dataset(Features(X), y, 4), {}).objective, 1e-7));
}

TEST_CASE("L-BFGS on a rounded table ends where it does on the table itself") {
  const auto [rows, columns] = GENERATE(std::pair(90, 41), std::pair(30, 70));
  const LinearCost cost = GENERATE(LinearCost{.loss = Loss::logistic, .l2 = 0.01},
                                   LinearCost{.loss = Loss::logistic, .l2 = 1, .summed = true},
                                   LinearCost{.loss = Loss::logistic, .l2 = 0.01, .l1 = 0.02});
  // Beside a far outlier, the rest of its column is rounded to a few values.
  const double outlier = GENERATE(0, 1e5);
  CAPTURE(rows, cost.l2, cost.l1, outlier);
  const std::vector<int> y = labels_in_turn(rows, 2);
  Matrix X = overlapping_rows(y, columns);
  X(1, 1) = outlier;
  const Dataset data = dataset(Features(X), y, 2);
  const LinearObjective objective(data, cost);

  Lbfgs plain(objective, Vector::Zero(columns + 1));
  int plain_steps = 0;
  while (plain.step().finish() == Status::running) ++plain_steps;
  RefinedLbfgs refined(objective, data, Vector::Zero(columns + 1));
  int estimated_steps = 0;
  for (int steps = 0; refined.step().finish() == Status::running; ++steps) {
    REQUIRE(steps < 2 * plain_steps);
    estimated_steps += refined.estimates() ? 1 : 0;
  }
  CHECK_FALSE(refined.estimates());
  const double value = objective.value(refined.weights()).finish();
  if (outlier != 0) {
    // The condition number is then 10¹⁰, and plain L-BFGS too stalls in the ninth digit.
    CHECK_THAT(value, WithinRel(plain.value(), 1e-8));
    return;
  }
  CHECK(estimated_steps > plain_steps * 3 / 4);
  CHECK_THAT(value, WithinRel(plain.value(), 1e-12));
  CHECK(largest_difference(refined.weights(), plain.weights()) < 1e-5);
}

TEST_CASE("auto rounds a wide table, even a scaled one, and leaves no gradient") {
  const std::vector<int> y = labels_in_turn(100, 2);
  Features x(overlapping_rows(y, 1100));
  if (GENERATE(false, true)) x = x.scaled(RowVector::Ones(1100), RowVector::Constant(1100, 3));
  const Dataset data = dataset(x, y, 2);
  const LinearOptions options{.loss = Loss::logistic, .l2 = 0.1};
  REQUIRE(repays_rounding(data, options));
  const Trained trained = train_fully(data, options);
  CHECK(trained.status == Status::converged);

  const LinearScores scores = *trained.model->linear_scores();
  Vector w(1101);
  w << scores.W.col(1), scores.b(1);
  const LinearObjective objective(data, {.loss = Loss::logistic, .l2 = options.l2});
  const Evaluation at_w = objective.evaluate(w, all_rows(100)).finish();
  CHECK(at_w.gradient.lpNorm<Eigen::Infinity>() < 1e-8);
  CHECK_THAT(*trained.objective, WithinRel(at_w.value, 1e-14));
}

TEST_CASE("the perceptron on lists of words makes the plain updates, however long a message is") {
  Random random(9);
  BitMatrix words(60, 700);
  for (int n = 0; n < 60; ++n) {
    for (int i = 0; i < n / 2; ++i) words.set(n, random.below(i % 2 == 0 ? 20 : 700));
  }
  const Dataset data = dataset(Features(words), labels_in_turn(60, 2), 2);
  const Dataset numbers = dataset(Features(data.x.dense(all_rows(60))), data.y, 2);
  const LinearObjective objective(numbers, {.loss = Loss::perceptron});
  GradientDescent plain(objective, Vector::Zero(701), 1, 1, std::nullopt);
  for (int step = 0; step < 2 * 60; ++step) plain.step().finish();

  const Trained quick = train_fully(data, {.loss = Loss::perceptron, .rate = 1, .epochs = 2});
  CHECK(Vector(quick.model->linear_scores()->W.col(1)) == plain.weights().head(700));
}

TEST_CASE("the hinge's dual ends at the optimum that smoothing finds") {
  const int classes = GENERATE(2, 3);
  std::vector<int> y = labels_in_turn(150, 3);
  for (int& label : y) label %= classes;
  const Dataset data = dataset(Features(overlapping_rows(y, 4)), y, classes);
  const LinearOptions options{.loss = Loss::hinge, .l2 = GENERATE(0.01, 1.0)};
  REQUIRE(first_solver(data, options) == Solver::newton);
  const LinearObjective objective(data, {.loss = Loss::hinge, .l2 = options.l2});
  HingeDual dual(objective, data, 1 / (options.l2 * 150));
  int steps = 0;
  while (dual.step().finish() == Status::running) REQUIRE(++steps < 5000);
  CHECK_THAT(objective.evaluate(dual.weights(), all_rows(150)).finish().value,
             WithinAbs(*train_fully(data, options).objective, 1e-7));
}

TEST_CASE("where units are too far apart for the hinge's dual, auto finishes by smoothing") {
  const std::vector<int> y = labels_in_turn(1200, 2);
  Matrix X = overlapping_rows(y, 60);
  X.col(3) *= 1e5;
  const Dataset data = dataset(Features(X), y, 2);
  const LinearOptions options{.loss = Loss::hinge, .l2 = 0.01};
  // The dual cannot be given a start.
  const LinearOptions smoothed{.loss = Loss::hinge, .l2 = 0.01, .start = std::vector<double>(61)};
  REQUIRE(first_solver(data, options) == Solver::hinge_dual);
  REQUIRE(first_solver(data, smoothed) == Solver::newton);
  const Trained trained = train_fully(data, options);
  CHECK(trained.status == Status::converged);
  CHECK_THAT(*trained.objective, WithinAbs(*train_fully(data, smoothed).objective, 1e-8));
}

TEST_CASE("updates of one row at a time are those of gradient descent, singly or many at once") {
  const Loss loss = GENERATE(Loss::logistic, Loss::softmax, Loss::hinge, Loss::perceptron);
  const double penalty = GENERATE(0.0, 0.01);
  const int classes = loss == Loss::logistic ? 2 : 3;
  const Dataset data = random_dataset(350, 11, classes, GENERATE(false, true));
  const LinearOptions options{.loss = loss,
                              .l2 = penalty,
                              .l1 = penalty / 7,
                              .summed = penalty > 0,
                              .method = Method::stochastic_gradient_descent,
                              .rate = 1.0 / 1024,
                              .epochs = 4,
                              .batch = 1};
  const Trained singly = train_fully(data, options);

  const auto trainer = train_linear(data, options);
  std::int64_t ahead = 0;
  do {
    ahead += trainer->run_ahead(70);
  } while (trainer->step().finish() == Status::running);
  const Trail trail = trainer->snapshot().finish().trail;
  CHECK(ahead > 350);
  CHECK(trail.path == singly.trail.path);
  CHECK(trail.before == singly.trail.before);
  CHECK(trail.batch == singly.trail.batch);

  // Doubles, as the plain steps would score bits in floats.
  const Dataset numbers = random_dataset(350, 11, classes, false);
  const LinearObjective objective(numbers, {loss, options.l2, options.l1, options.summed});
  GradientDescent plain(objective, Vector::Zero(objective.weight_count()), options.rate, 1,
                        Random(options.seed));
  for (int step = 0; step < 4 * 350; ++step) plain.step().finish();
  CHECK(largest_difference(
            Eigen::Map<const Vector>(trail.path.back().data(), objective.weight_count()),
            plain.weights()) < 1e-9);
  CHECK(trail.batch.at(0) == plain.last_batch()[0]);
}

}  // namespace posterior::testing
