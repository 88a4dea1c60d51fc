#pragma once

#include "core/data/features.hpp"
#include "core/job.hpp"

namespace posterior {

// How features vary together, which naive Bayes assumes that they do not.

/// The correlation of 0/1 feature `d` with every feature, over `rows`. It is 0 with one that never
/// varies.
RowVector correlations_with(const Features& x, Rows rows, int d);

struct Eigenvectors {
  /// One in each row, of unit length.
  Matrix vectors;
  /// The variance along each.
  Vector values;
};

/// The `count` directions along which a covariance is widest, widest first.
Job<Eigenvectors> leading_eigenvectors(const Matrix& sigma, int count);

}  // namespace posterior
