#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/math/matrix.hpp"

namespace posterior::fast {

/// A table at 16 bits a cell, for products that need only four digits. They read a quarter as many
/// bytes as with doubles, and a register holds four times as many cells. The plain twins are
/// Eigen's.
class RoundedTable {
 public:
  /// Starts with no rows, and room for so many. Their cells must lie within these bounds.
  RoundedTable(Index rows, const RowView& lowest, const RowView& highest);
  void append(const MatrixView& X);

  /// About the largest error that rounding leaves in x·w.
  double score_error(const Vector& w) const;

  /// Goes through some rows of X once. For a few at a time, starting with row `first`, it hands
  /// h = X w to `respond`, which turns h into r. The result is Xᵀr.
  using Respond = std::function<void(Index first, std::span<double> h)>;
  Vector pass(const Vector& w, Index first_row, Index rows, const Respond& respond) const;

 private:
  /// A cell is centre + step · q, for a whole number q.
  Vector centre_;
  Vector step_;
  /// Of a row, which is padded with zeros.
  Index width_;
  std::vector<std::int16_t> q_;
};

}  // namespace posterior::fast
