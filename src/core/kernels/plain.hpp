#pragma once

#include "core/data/bit_matrix.hpp"
#include "core/data/rows.hpp"
#include "core/math/matrix.hpp"

/// The three sums over binary features, written to be read. The lab runs their twins in fast.hpp,
/// and a test holds the two together.
namespace posterior::plain {

/// s_d = Σₙ x_nd: how many of the images have ink at pixel d.
inline RowVector count(const BitMatrix& X, Rows rows) {
  RowVector s = RowVector::Zero(X.columns());
  for (const int n : rows) {
    for (int d = 0; d < X.columns(); ++d) {
      if (X(n, d)) s(d) += 1;
    }
  }
  return s;
}

/// h_nk = Σ_d x_nd W_dk: an image's score adds up the weights of its inked pixels.
inline Matrix times(const BitMatrix& X, Rows rows, const MatrixView& W) {
  Matrix H = Matrix::Zero(std::ssize(rows), W.cols());
  for (Index i = 0; i < H.rows(); ++i) {
    for (int d = 0; d < X.columns(); ++d) {
      if (X(rows[i], d)) H.row(i) += W.row(d);
    }
  }
  return H;
}

/// G_dk = Σₙ x_nd R_nk: a pixel's gradient adds up the errors of the images that ink it.
inline Matrix transposed_times(const BitMatrix& X, Rows rows, const MatrixView& R) {
  Matrix G = Matrix::Zero(X.columns(), R.cols());
  for (Index i = 0; i < R.rows(); ++i) {
    for (int d = 0; d < X.columns(); ++d) {
      if (X(rows[i], d)) G.row(d) += R.row(i);
    }
  }
  return G;
}

}  // namespace posterior::plain
