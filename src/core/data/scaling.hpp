#pragma once

#include "core/data/features.hpp"

namespace posterior {

/// Each column's mean and variance (divisor n) over some rows, leaving out missing cells.
struct Moments {
  RowVector count;
  RowVector mean;
  RowVector variance;

  /// The columns that are not constant.
  std::vector<int> varying() const;
};

/// A column that is constant gets a variance of exactly 0.
Moments moments_of(const Features& x, Rows rows);

/// z = (x − centre) / unit
struct Scaling {
  RowVector centre;
  RowVector unit;

  static Scaling none(Index columns) {
    return {RowVector::Zero(columns), RowVector::Ones(columns)};
  }
};

}  // namespace posterior
