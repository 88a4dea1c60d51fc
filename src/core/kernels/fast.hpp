#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/data/bit_matrix.hpp"
#include "core/data/rows.hpp"
#include "core/math/matrix.hpp"

/// SIMD twins of plain.hpp. Counts are exact. The products add in floats, so callers pass a block
/// of rows at a time and add the blocks in doubles. Every processor adds in the same order, and so
/// gets the same result.
namespace posterior::fast {

RowVector count(const BitMatrix& X, Rows rows);
/// add_pairs with every weight 1.
void count_pairs(const BitMatrix& X, Rows rows, Matrix& C);

/// A list of 16-bit numbers for each of some rows.
class RowLists {
 public:
  Index rows() const { return std::ssize(starts_) - 1; }
  Index columns() const { return columns_; }
  std::span<const std::uint16_t> row(Index i) const {
    return {entries_.data() + starts_[i], entries_.data() + starts_[i + 1]};
  }

 protected:
  template <class Coding>
  RowLists(const BitMatrix& X, Rows rows, Coding coding);

 private:
  Index columns_;
  std::vector<std::size_t> starts_;
  std::vector<std::uint16_t> entries_;
};

/// The set columns of some rows. Finding them costs as much as a product, so it is done once.
class InkList : public RowLists {
 public:
  static constexpr int kGroup = 1;

  /// Takes up to 65,536 columns.
  InkList(const BitMatrix& X, Rows rows);
};

/// The same, four columns at a time: group g with the pattern p > 0 is listed as 15 g + p − 1.
/// Ink comes in strokes, so the lists are half as long, but each product first fills a table.
class InkPatterns : public RowLists {
 public:
  static constexpr int kGroup = 4;

  /// Whether the rows are many enough to pay for that table, and the table small enough to cache.
  static bool suit(const BitMatrix& X, Rows rows) {
    return rows.size() >= 96 && X.columns() <= 2048;
  }

  /// Takes up to 16,384 columns.
  InkPatterns(const BitMatrix& X, Rows rows);
};

Matrix times(const InkList& X, const MatrixView& W);
Matrix times(const InkPatterns& X, const MatrixView& W);
Matrix transposed_times(const InkList& X, const MatrixView& R);
Matrix transposed_times(const InkPatterns& X, const MatrixView& R);

// These two are in doubles, and touch only the lower triangle.
void add_pairs(const InkList& X, std::span<const double> weights, Matrix& C);
Vector sum_pairs(const InkList& X, const Matrix& Q);

/// In doubles, and right to the last digit or two.
Vector softmax(Matrix& H, std::span<const int> y);

/// The kernels use AVX2 where the processor has it, unless this forbids it.
void allow_avx2(bool allowed);
bool uses_avx2();

}  // namespace posterior::fast
