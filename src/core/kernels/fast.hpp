#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/data/bit_matrix.hpp"
#include "core/data/rows.hpp"
#include "core/math/matrix.hpp"

/// SIMD twins of plain.hpp. They use the compiler's 128-bit vector types, which become wasm SIMD,
/// SSE or NEON. Counts are exact. The products add in floats, so callers pass a block of rows at a
/// time and add the blocks in doubles.
namespace posterior::fast {

RowVector count(const BitMatrix& X, Rows rows);

/// The set columns of some rows. Finding them costs as much as a product, so it is done once.
class InkList {
 public:
  /// Takes up to 65,536 columns.
  InkList(const BitMatrix& X, Rows rows);

  Index rows() const { return std::ssize(starts_) - 1; }
  Index columns() const { return columns_; }
  std::span<const std::uint16_t> row(Index i) const {
    return {ink_.data() + starts_[i], ink_.data() + starts_[i + 1]};
  }

 private:
  Index columns_;
  std::vector<std::size_t> starts_;
  std::vector<std::uint16_t> ink_;
};

Matrix times(const InkList& X, const MatrixView& W);
Matrix transposed_times(const InkList& X, const MatrixView& R);

// These two are in doubles, and touch only the lower triangle.
void add_pairs(const InkList& X, std::span<const double> weights, Matrix& C);
Vector sum_pairs(const InkList& X, const Matrix& Q);

}  // namespace posterior::fast
