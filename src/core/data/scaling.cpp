#include "core/data/scaling.hpp"

#include <cmath>

namespace posterior {

std::vector<int> Moments::varying() const {
  std::vector<int> columns;
  for (int d = 0; d < variance.size(); ++d) {
    if (variance(d) > 0) columns.push_back(d);
  }
  return columns;
}

Moments moments_of(const Features& x, Rows rows) {
  const RowVector zeros = RowVector::Zero(x.columns());
  Moments moments{zeros, zeros, zeros};
  if (x.bits() != nullptr && !rows.empty()) {
    moments.count.setConstant(static_cast<double>(rows.size()));
    moments.mean = x.sum(rows).cwiseQuotient(moments.count);
    moments.variance = moments.mean.array() * (1 - moments.mean.array());
    return moments;
  }

  // Welford's updates. E[x²] − E[x]² would cancel to nothing for values near 1e9.
  const Matrix X = x.dense(rows);
  for (Index n = 0; n < X.rows(); ++n) {
    for (Index d = 0; d < X.cols(); ++d) {
      if (std::isnan(X(n, d))) continue;
      const double surprise = X(n, d) - moments.mean(d);
      moments.mean(d) += surprise / ++moments.count(d);
      moments.variance(d) += surprise * (X(n, d) - moments.mean(d));
    }
  }
  moments.variance.array() /= moments.count.array().max(1);
  return moments;
}

}  // namespace posterior
