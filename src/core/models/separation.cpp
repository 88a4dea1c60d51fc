#include "core/models/separation.hpp"

#include <algorithm>

namespace posterior {

Job<bool> separates(const Classifier& model, const Dataset& train) {
  const std::vector<int> rows = all_rows(train.size());
  for (const Block& block : blocks_of(rows, train.x.rows_per_slice())) {
    const Matrix scores = model.scores(train.x, block.rows);
    for (Index n = 0; n < scores.rows(); ++n) {
      const double own = scores(n, train.y[block.rows[n]]);
      if ((scores.row(n).array() >= own).count() != 1) co_return false;
    }
    co_yield block.fraction_done;
  }
  co_return true;
}

bool helps_without_harm(const Classifier& direction, const Dataset& train) {
  Matrix gains = direction.scores(train.x, all_rows(train.size()));
  for (int n = 0; n < train.size(); ++n)
    gains.row(n) = double{gains(n, train.y[n])} - gains.row(n).array();
  return gains.maxCoeff() > 1 && gains.minCoeff() > -1e-6;
}

bool has_telltale_feature(const Dataset& train) {
  if (train.x.bits() == nullptr) return false;
  const RowVector overall = train.x.sum(all_rows(train.size()));
  return std::ranges::any_of(train.rows_by_class(), [&](const std::vector<int>& pile) {
    return (overall.array() > 0 && train.x.sum(pile).array() == 0).any();
  });
}

}  // namespace posterior
