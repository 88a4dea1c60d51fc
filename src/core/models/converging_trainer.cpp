#include "core/models/converging_trainer.hpp"

#include <algorithm>
#include <limits>

#include "core/models/hinge_dual.hpp"
#include "core/models/linear_problem.hpp"
#include "core/models/refined_lbfgs.hpp"
#include "core/models/separation.hpp"
#include "core/models/solver_choice.hpp"
#include "core/optim/lbfgs.hpp"
#include "core/optim/newton.hpp"

namespace posterior {
namespace {

constexpr std::int64_t kMostSolverSteps = 3000;

class ConvergingTrainer final : public Trainer {
 public:
  ConvergingTrainer(const Dataset& train, const LinearOptions& options)
      : solver_(first_solver(train, options)),
        problem_(
            train, options,
            train.x.bits() == nullptr && (solver_ != Solver::lbfgs || has_far_column(train.x))),
        next_update_(first_preconditioned_step(train, options.loss)) {
    problem_.objective().keep_batches();
    start_with(solver_, problem_.start());
  }

  Job<Status> step() override {
    if (problem_.steps() == 0 && by_newton()) co_await hand_over();
    if (solver_ == Solver::lbfgs && problem_.steps() == next_update_) co_await precondition();
    status_ = co_await optimizer_->step();
    problem_.record(optimizer_->weights());
    if (smoothing_ > 0) co_await sharpen_hinge();
    if (needs_another_solver()) co_await hand_over();
    if (status_ == Status::running && problem_.steps() >= last_step_) status_ = Status::step_limit;
    if (problem_.unpenalised()) co_await look_for_separation();
    co_return status_;
  }

  Job<Trained> snapshot() const override {
    Trained trained = co_await problem_.snapshot(optimizer_->weights(), status_, Rows());
    trained.separated = status_ == Status::separable;
    if (trained.separated) trained.warnings.emplace_back(FitWarning::Id::separable, kSeparable);
    if (status_ == Status::step_limit) {
      trained.warnings.emplace_back(
          FitWarning::Id::not_converged,
          "The solver reached its step limit before it converged. A larger L2 penalty helps.");
    }
    co_return trained;
  }

  Schedule schedule() const override { return {}; }

 private:
  bool by_newton() const { return solver_ == Solver::newton; }

  void start_with(Solver solver, Vector from) {
    solver_ = solver;
    smoothing_ = problem_.options().loss == Loss::hinge && solver != Solver::hinge_dual ? 1 : 0;
    last_step_ = problem_.steps() + kMostSolverSteps;
    status_ = Status::running;
    restart(std::move(from));
  }

  void restart(Vector from) {
    LinearObjective& objective = problem_.objective();
    objective.set_hinge_smoothing(smoothing_);
    if (by_newton()) {
      optimizer_ = std::make_unique<Newton>(objective, std::move(from), true);
    } else if (solver_ == Solver::lbfgs && repays_rounding(problem_.train(), problem_.options())) {
      optimizer_ = std::make_unique<RefinedLbfgs>(objective, problem_.centred_train(), from);
    } else if (solver_ == Solver::lbfgs) {
      optimizer_ = std::make_unique<Lbfgs>(objective, std::move(from));
    } else {
      const LinearOptions& options = problem_.options();
      const double C = 1 / (options.l2 * (options.summed ? 1 : objective.row_count()));
      optimizer_ = std::make_unique<HingeDual>(objective, problem_.centred_train(), C);
    }
  }

  bool needs_another_solver() const {
    const Dataset& train = problem_.train();
    const LinearOptions& options = problem_.options();
    if (by_newton() || (solver_ == Solver::lbfgs && !allows_newton(train, options.loss)))
      return false;
    if (status_ == Status::running)
      return problem_.steps() >= steps_of_patience(solver_, train, options.loss);
    return solver_ == Solver::lbfgs && !is_well_conditioned(train, options);
  }

  /// Goes on from the present weights with the most robust solver that there is room for.
  Job<> hand_over() {
    Vector w = optimizer_->weights();
    const bool newton = allows_newton(problem_.train(), problem_.options().loss);
    if (newton) w = co_await problem_.condition_columns(w);
    start_with(newton ? Solver::newton : Solver::lbfgs, std::move(w));
    co_return {};
  }

  /// The curvature changes most in the first steps, so it is estimated less and less often.
  Job<> precondition() {
    if (!problem_.objective().can_update_preconditioner()) co_return {};
    const int rows =
        rows_for_preconditioner(problem_.train(), problem_.options().loss, problem_.steps());
    co_await problem_.objective().update_preconditioner(optimizer_->weights(), rows);
    next_update_ = std::max<std::int64_t>(4, 5 * next_update_);
    co_return {};
  }

  /// Solvers need a smooth loss, so the hinge starts out smoothed and is sharpened after each
  /// solve.
  Job<> sharpen_hinge() {
    double loss = 1;
    if (problem_.options().l2 == 0) loss = co_await problem_.value_at(optimizer_->weights());
    if (loss == 0) {
      status_ = Status::converged;
    } else if (status_ == Status::converged && smoothing_ > (by_newton() ? 1e-7 : 2e-3)) {
      smoothing_ /= 5;
      restart(optimizer_->weights());
      status_ = Status::running;
    }
    co_return {};
  }

  /// A solver must not chase a minimum that does not exist.
  Job<> look_for_separation() {
    const bool stopped = status_ != Status::running;
    if (!stopped && !by_newton() && problem_.steps() % 10 != 0) co_return {};
    const Dataset& train = problem_.train();
    const LinearClassifier model = problem_.classifier(optimizer_->weights());
    bool separated = co_await separates(model, train, problem_.options().loss);
    if (stopped && !separated) {
      // On separable data, Newton's method stops only after some odds have passed e¹⁰.
      double margin = std::numeric_limits<double>::infinity();
      if (by_newton()) margin = co_await widest_margin(model, train);
      if (margin > 10) separated = co_await can_be_separated(train, problem_.options().loss);
    }
    if (separated) status_ = Status::separable;
    co_return {};
  }

  Solver solver_;
  LinearProblem problem_;
  double smoothing_ = 0;
  std::int64_t last_step_ = 0;
  /// The step at which L-BFGS next gets a preconditioner.
  std::int64_t next_update_;
  std::unique_ptr<Optimizer> optimizer_;
  Status status_ = Status::running;
};

}  // namespace

std::unique_ptr<Trainer> train_to_convergence(const Dataset& train, const LinearOptions& options) {
  return std::make_unique<ConvergingTrainer>(train, options);
}

}  // namespace posterior
