#pragma once

#include "core/data/features.hpp"
#include "core/job.hpp"

namespace posterior {

/// Each column's mean and variance (divisor n) over some rows, leaving out missing cells.
struct Moments {
  RowVector count;
  RowVector mean;
  RowVector variance;

  /// The columns that are not constant.
  std::vector<int> varying() const;
};

/// Takes examples one at a time. A column that is constant gets a variance of exactly 0.
class RunningMoments {
 public:
  explicit RunningMoments(Index columns);

  void add(const RowView& x);
  Moments moments() const;

 private:
  RowVector count_;
  RowVector mean_;
  RowVector squares_;
};

Job<Moments> find_moments(const Features& x, Rows rows);
Moments moments_of(const Features& x, Rows rows);
/// A row of each column's lowest value, and a row of its highest. Missing values are passed over.
Job<Matrix> find_extremes(const Features& x);

/// z = (x − centre) / unit
struct Scaling {
  RowVector centre;
  RowVector unit;

  static Scaling none(Index columns) {
    return {RowVector::Zero(columns), RowVector::Ones(columns)};
  }
};

}  // namespace posterior
