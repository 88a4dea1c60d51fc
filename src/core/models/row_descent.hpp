#pragma once

#include <optional>
#include <vector>

#include "core/kernels/fast.hpp"
#include "core/math/random.hpp"
#include "core/models/linear_trainer.hpp"
#include "core/optim/optimizer.hpp"

namespace posterior {

/// The fast twin of GradientDescent with a batch of one, which is also the perceptron's rule. It
/// changes the weights in place, and reads only the entries of a row of bits that are set.
class RowDescent final : public Optimizer {
 public:
  /// Whether it can read these rows, and no number of these updates can make the weights blow up.
  /// It does not look for that as it goes.
  static bool suits(const Dataset& train, const LinearOptions& options, const Vector& start);

  /// Given `random`, each epoch takes the rows in a new order.
  RowDescent(const Objective& objective, Vector start, const Dataset& train,
             const LinearOptions& options, std::optional<Random> random);

  Job<Status> step() override;
  std::int64_t steps_per_epoch() const override { return train_.size(); }
  Rows last_batch() const override;

  /// Makes so many updates.
  void run(std::int64_t count);

 private:
  double score(int n, Index k) const;
  void update(int n);

  const Dataset& train_;
  const LinearOptions& options_;
  std::optional<Random> random_;
  const Matrix* numbers_;
  std::optional<fast::InkList> ink_;
  std::vector<int> order_;
  /// How many rows of this epoch have been taken.
  std::size_t dealt_ = 0;
  /// A row for each score, with its intercept last.
  Matrix weights_;
  std::vector<double> scores_;
  std::vector<double> slopes_;
};

}  // namespace posterior
