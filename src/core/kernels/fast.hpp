#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/job.hpp"
#include "core/math/bit_matrix.hpp"
#include "core/math/matrix.hpp"
#include "core/math/rows.hpp"

/// SIMD twins of plain.hpp. Counts are exact. The products add in floats, so callers pass a block
/// of rows at a time and add the blocks in doubles. Every processor adds in the same order, and so
/// gets the same result.
namespace posterior::fast {

RowVector count(const BitMatrix& X, Rows rows);
/// Row k counts the rows whose label is k. `y` has a label for every row of X.
Matrix count_by_class(const BitMatrix& X, Rows rows, std::span<const int> y, int classes);
/// add_pairs with every weight 1.
Job<> count_pairs(const BitMatrix& X, Rows rows, Matrix& C);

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

  /// With more columns the table outgrows the cache, and fewer rows do not repay filling it.
  static constexpr int kMostColumns = 2048;
  static constexpr std::size_t kFewestRows = 48;

  /// Takes up to kMostColumns columns.
  InkPatterns(const BitMatrix& X, Rows rows);
};

Matrix times(const InkList& X, const MatrixView& W);
Matrix times(const InkPatterns& X, const MatrixView& W);
Matrix transposed_times(const InkList& X, const MatrixView& R);
Matrix transposed_times(const InkPatterns& X, const MatrixView& R);

// These are in doubles, and touch only the lower triangle.
void add_pairs(const InkList& X, std::span<const double> weights, Matrix& C);
Vector sum_pairs(const InkList& X, const Matrix& Q);
/// Q holds nothing but that triangle, row after row.
Vector sum_packed_pairs(const InkList& X, std::span<const double> Q);

// These are in doubles, and right to the last digit or two.
Vector softmax(Matrix& H, std::span<const int> y);
std::pair<double, double> judge(const Matrix& H, std::span<const int> y, std::span<int> said);

inline constexpr Index kMostSoftmaxClasses = 16;
/// W's last row holds the intercepts, and G is laid out as W is.
double add_softmax_gradient(const InkPatterns& X, const MatrixView& W, std::span<const int> y,
                            double share, std::span<double> G);

/// The kernels use AVX2 where the processor has it, unless this forbids it.
void allow_avx2(bool allowed);
bool uses_avx2();

}  // namespace posterior::fast
