#pragma once

#include <cstdint>

#include "core/models/linear_trainer.hpp"

// How `auto` chooses its solver. Costs are counted in multiplications and never timed, so the same
// data always takes the same steps.
namespace posterior {

inline constexpr int kMostNewtonWeights = 1000;

enum class Solver : std::uint8_t { newton, lbfgs, hinge_dual };

int weight_count(const Dataset& train, Loss loss);

/// Whether Newton's method is at hand, to begin with or to finish with.
bool allows_newton(const Dataset& train, Loss loss);

/// Newton's method where its steps are cheap, as nothing is as robust.
Solver first_solver(const Dataset& train, const LinearOptions& options);

/// After so many steps, a first solver that has not converged makes way for a more robust one.
std::int64_t steps_of_patience(Solver first, const Dataset& train, Loss loss);

/// Whether the penalty is strong enough, beside the columns' spread, that L-BFGS stops only at the
/// optimum. If not, Newton's method checks the last digits.
bool is_well_conditioned(const Dataset& train, const LinearOptions& options);

/// Whether some column lies so far from 0, beside its spread, that scores would lose digits.
bool has_far_column(const Features& x);

/// The step at which L-BFGS first gets a preconditioner: once the steps so far have cost about as
/// much as that will.
std::int64_t first_preconditioned_step(const Dataset& train, Loss loss);

/// Whether L-BFGS has so many passes over so large a table ahead that RefinedLbfgs is quicker.
bool repays_rounding(const Dataset& train, const LinearOptions& options);

/// How many rows a preconditioner is estimated from, after so many steps.
int rows_for_preconditioner(const Dataset& train, Loss loss, std::int64_t steps);

}  // namespace posterior
