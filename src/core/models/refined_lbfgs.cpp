#include "core/models/refined_lbfgs.hpp"

#include <cmath>

namespace posterior {
namespace {

// These are shares of the objective's fall since the anchor.
/// After a smaller step, the estimate's error would soon matter.
constexpr double kSmallestStepShare = 1e-4;
/// An estimate that proves further off than this is given up.
constexpr double kLargestErrorShare = 0.01;

}  // namespace

Job<Status> RefinedLbfgs::step() {
  if (!value_at_anchor_) {
    co_await estimate_.round_table();
    co_await move_anchor();
  }
  const double before = lbfgs_.value();
  Status status = co_await lbfgs_.step();
  w_ = lbfgs_.weights();
  if (!estimates()) co_return status;

  const double estimated = lbfgs_.value();
  const double fall = *value_at_anchor_ - estimated;
  const bool stalled = status != Status::running;
  if (stalled || before - estimated < kSmallestStepShare * fall) {
    co_await move_anchor();
    // A stall at the anchor itself, with no fall at all, ends the estimates too.
    const bool trusted = std::abs(lbfgs_.value() - estimated) < kLargestErrorShare * fall;
    if (!trusted) estimate_.stop_estimating();
  }
  if (stalled) status = co_await step();
  co_return status;
}

Job<> RefinedLbfgs::move_anchor() {
  Evaluation exact = co_await estimate_.anchor_at(w_);
  value_at_anchor_ = exact.value;
  lbfgs_.correct(std::move(exact));
  co_return {};
}

}  // namespace posterior
