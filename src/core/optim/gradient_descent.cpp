#include "core/optim/gradient_descent.hpp"

#include <cmath>

namespace posterior {

GradientDescent::GradientDescent(const Objective& objective, Vector start, double rate,
                                 int batch_size, std::optional<Random> random)
    : Optimizer(objective, std::move(start)),
      rate_(rate),
      batch_size_(batch_size),
      random_(random),
      order_(all_rows(objective.row_count())) {}

Job<Status> GradientDescent::step() {
  deal_batch();
  Evaluation at_w = co_await objective_.evaluate(w_, batch_);
  Vector next = std::move(at_w.gradient);
  next = w_ - rate_ * next;

  // An L1 penalty pulls each weight towards 0 by ηλ, and never past it: hence exact zeros.
  if (const auto [l1, count] = objective_.l1(); l1 > 0) {
    for (double& w : next.head(count)) w -= std::clamp(w, -rate_ * l1, rate_ * l1);
  }
  co_return move_to(std::move(next));
}

std::int64_t GradientDescent::steps_per_epoch() const {
  return static_cast<std::int64_t>((order_.size() + batch_size_ - 1) / batch_size_);
}

void GradientDescent::deal_batch() {
  if (dealt_ == 0 && batch_size_ < order_.size() && random_) random_->shuffle(order_);
  batch_ = Rows(order_).subspan(dealt_, std::min(batch_size_, order_.size() - dealt_));
  dealt_ = (dealt_ + batch_.size()) % order_.size();
}

}  // namespace posterior
