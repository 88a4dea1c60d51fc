#include "core/models/solver_choice.hpp"

#include <algorithm>

#include "core/data/scaling.hpp"

namespace posterior {
namespace {

/// Enough for the order of magnitude of a column's spread.
constexpr int kRowsForSpread = 64;
constexpr double kFewestPreconditionerRows = 4096;

/// Of one value and gradient. With few scores, reading the table takes longer than multiplying.
double cost_of_pass(const Dataset& train, Loss loss) {
  return static_cast<double>(train.size()) * train.x.columns() *
         std::max(2 * score_count(loss, train.class_count()), 10);
}

}  // namespace

int weight_count(const Dataset& train, Loss loss) {
  return (train.x.columns() + 1) * score_count(loss, train.class_count());
}

bool allows_newton(const Dataset& train, Loss loss) {
  return train.x.bits() == nullptr && weight_count(train, loss) <= kMostNewtonWeights;
}

Solver first_solver(const Dataset& train, const LinearOptions& options) {
  const Solver general = allows_newton(train, options.loss) ? Solver::newton : Solver::lbfgs;
  const double M = weight_count(train, options.loss);
  const bool small = (train.size() + M / 3) * M * M <= 4e6;
  if (small || options.l1 > 0) return general;
  // With a few weights, a Hessian costs little more than a gradient.
  if (is_likelihood(options.loss)) return M <= 16 ? general : Solver::lbfgs;
  const bool has_dual = options.l2 > 0 && options.start.empty() && train.x.numbers() != nullptr;
  return has_dual ? Solver::hinge_dual : general;
}

// About what the whole fit would have cost by the other solver.
std::int64_t steps_of_patience(Solver first, const Dataset& train, Loss loss) {
  const int M = weight_count(train, loss);
  return first == Solver::hinge_dual ? 400 + 25 * std::min(M, 100) : 30 + M / 4;
}

bool is_well_conditioned(const Dataset& train, const LinearOptions& options) {
  const Moments moments = moments_of(train.x, spread_rows(train.size(), kRowsForSpread));
  return options.l2 / (options.summed ? train.size() : 1) >
         1e-8 * std::max(1.0, moments.variance.maxCoeff());
}

bool has_far_column(const Features& x) {
  const Moments moments = moments_of(x, spread_rows(x.rows(), kRowsForSpread));
  const auto variance = moments.variance.array();
  return (moments.mean.array().square() > 1e4 * (variance > 0).select(variance, 1)).any();
}

std::int64_t first_preconditioned_step(const Dataset& train, Loss loss) {
  if (train.x.bits() != nullptr) return std::max(7, 200'000 / train.size());
  const double D = train.x.columns();
  const double rows = rows_for_preconditioner(train, loss, 0);
  const double passes = (rows / 2 + D) * D * D / cost_of_pass(train, loss);
  // A costly one waits longer, as plain steps mostly end within 200 if they ever do.
  return static_cast<std::int64_t>(passes < 10 ? passes : 2 * passes);
}

bool repays_rounding(const Dataset& train, const LinearOptions& options) {
  const bool penalised = options.l2 > 0 || options.l1 > 0;
  return options.loss == Loss::logistic && train.class_count() == 2 && penalised &&
         train.x.leading_bits() == nullptr &&
         first_preconditioned_step(train, options.loss) >= 20 &&
         static_cast<double>(train.size()) * train.x.columns() >= 1e5;
}

// On a table, it may cost an eighth as much as the steps so far.
int rows_for_preconditioner(const Dataset& train, Loss loss, std::int64_t steps) {
  if (train.x.bits() != nullptr) return 100'000;
  const double D = train.x.columns();
  const double affordable = static_cast<double>(steps) * cost_of_pass(train, loss) / (4 * D * D);
  return static_cast<int>(
      std::min<double>(train.size(), std::max(kFewestPreconditionerRows, affordable)));
}

}  // namespace posterior
