#include "core/optim/lbfgs.hpp"

#include "core/kernels/dense.hpp"
#include "core/optim/line_search.hpp"

namespace posterior {
namespace {

constexpr std::size_t kMemory = 12;

double inner_product(const Vector& a, const Vector& b) {
  return fast::dot(a.data(), b.data(), a.size());
}

void add_scaled(Vector& sum, double factor, const Vector& v) {
  fast::add_multiple(sum.data(), factor, v.data(), v.size());
}

}  // namespace

Lbfgs::Lbfgs(const Objective& objective, Vector start)
    : Optimizer(objective, std::move(start)), rows_(all_rows(objective.row_count())) {}

Job<Status> Lbfgs::step() {
  if (!at_w_) at_w_ = co_await objective_.evaluate(w_, rows_);

  const Orthant orthant(w_, at_w_->gradient, objective_.l1());
  const Vector direction = orthant.allowed_part(-inverse_hessian_times(orthant.slope));
  std::optional<AcceptedStep> accepted =
      co_await line_search(objective_, rows_, at_w_->value, orthant, direction);
  if (!accepted) co_return Status::converged;

  // Weights that an L1 penalty holds at 0 take no part.
  const Vector y = (accepted->w.array() == 0 && w_.array() == 0)
                       .select(0, accepted->at_w.gradient - at_w_->gradient);
  remember(accepted->w - w_, y);
  w_ = std::move(accepted->w);
  at_w_ = std::move(accepted->at_w);
  co_return Status::running;
}

// Nocedal's two-loop recursion.
Vector Lbfgs::inverse_hessian_times(Vector q) const {
  // Take out of q what the remembered steps account for, newest first.
  std::vector<double> a(memory_.size());
  for (std::size_t i = memory_.size(); i-- > 0;) {
    const auto& [s, y, s_dot_y] = memory_[i];
    a[i] = inner_product(s, q) / s_dot_y;
    add_scaled(q, -a[i], y);
  }

  // Apply the objective's preconditioner to the rest, scaled to the curvature last seen.
  Vector r = objective_.precondition(q);
  if (!memory_.empty()) {
    const Secant& last = memory_.back();
    r *= last.s_dot_y / last.y.dot(objective_.precondition(last.y));
  }

  // Put the remembered steps back, oldest first.
  for (std::size_t i = 0; i < memory_.size(); ++i) {
    const auto& [s, y, s_dot_y] = memory_[i];
    add_scaled(r, a[i] - inner_product(y, r) / s_dot_y, s);
  }
  return r;
}

void Lbfgs::remember(Vector s, Vector y) {
  const double s_dot_y = s.dot(y);
  // A convex objective has s·y > 0, unless rounding spoilt it.
  if (!(s_dot_y > 0)) return;
  if (memory_.size() == kMemory) memory_.pop_front();
  memory_.push_back({std::move(s), std::move(y), s_dot_y});
}

}  // namespace posterior
