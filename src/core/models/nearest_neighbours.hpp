#pragma once

#include "core/data/dataset.hpp"
#include "core/models/classifier.hpp"

namespace posterior {

/// No parameters and no likelihood: the k training examples nearest to x vote, and a class's
/// posterior is its share of the votes. Of examples equally far away, the earlier ones vote.
class NearestNeighbours final : public Classifier {
 public:
  /// Each column is multiplied by its `scale` before distances are taken. Needs k ≤ N.
  NearestNeighbours(const Dataset& train, int k, RowVector scale);

  Matrix scores(const Features& x, Rows rows) const override;
  std::vector<FittedParameter> parameters(const Scaling& scaling) const override;
  std::size_t rows_per_slice() const override;

 private:
  class Nearest;
  void search(const RowView& x, Nearest& nearest) const;

  std::size_t k_;
  int class_count_;
  RowVector scale_;
  std::vector<int> labels_;
  /// The examples as bits if they came so and need no scaling; else scaled, in the order `order_`.
  BitMatrix bits_;
  Matrix sorted_;
  std::vector<int> order_;
};

}  // namespace posterior
