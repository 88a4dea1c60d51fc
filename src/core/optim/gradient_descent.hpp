#pragma once

#include <optional>
#include <vector>

#include "core/math/random.hpp"
#include "core/optim/optimizer.hpp"

namespace posterior {

/// w ← w − η ∇L(w), with L the mean over a batch. A batch of all the examples is plain gradient
/// descent. Smaller ones make it stochastic: given `random`, each epoch deals them out in a new
/// order.
class GradientDescent final : public Optimizer {
 public:
  GradientDescent(const Objective& objective, Vector start, double rate, int batch_size,
                  std::optional<Random> random);

  Job<Status> step() override;
  std::int64_t steps_per_epoch() const override;
  Rows last_batch() const override { return batch_.size() < order_.size() ? batch_ : Rows(); }

 private:
  void deal_batch();

  double rate_;
  std::size_t batch_size_;
  std::optional<Random> random_;
  std::vector<int> order_;
  std::size_t dealt_ = 0;
  Rows batch_;
};

}  // namespace posterior
