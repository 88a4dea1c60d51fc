// Products of matrices of doubles: along the rows if the result is a vector, and else in tiles.
#include <algorithm>
#include <array>
#include <cstring>

#include "core/kernels/dense.hpp"
#include "core/kernels/tile.hpp"

namespace posterior::fast {
namespace {

template <class Doubles>
constexpr Index kDoublesIn = sizeof(Doubles) / sizeof(double);

/// aⱼ·b for `Count` rows aⱼ that lie `stride` apart. Each is taken in eight sums, however many
/// registers those need.
template <class Doubles, int Count>
[[gnu::always_inline]] inline void dot_rows(const double* a, Index stride, const double* b,
                                            Index size, double* results) {
  constexpr Index kLanes = kDoublesIn<Doubles>;
  constexpr Index kRegisters = 8 / kLanes;
  std::array<std::array<Doubles, kRegisters>, Count> sums{};
  const Index whole = size / 8 * 8;
  for (Index i = 0; i < whole; i += 8) {
#pragma GCC unroll 4
    for (Index r = 0; r < kRegisters; ++r) {
      Doubles right;
      load(right, b + i + r * kLanes);
#pragma GCC unroll 4
      for (int j = 0; j < Count; ++j) {
        Doubles left;
        load(left, a + j * stride + i + r * kLanes);
        sums[j][r] += left * right;
      }
    }
  }
  std::array<double, Count> totals{};
#pragma GCC unroll 4
  for (int j = 0; j < Count; ++j) {
    if constexpr (kRegisters == 2) {
      const Doubles four = sums[j][0] + sums[j][1];
      totals[j] = (four[0] + four[2]) + (four[1] + four[3]);
    } else {
      const Doubles two = (sums[j][0] + sums[j][2]) + (sums[j][1] + sums[j][3]);
      totals[j] = two[0] + two[1];
    }
  }
  for (Index i = whole; i < size; ++i) {
#pragma GCC unroll 4
    for (int j = 0; j < Count; ++j) totals[j] += a[j * stride + i] * b[i];
  }
  store(totals, results);
}

/// y += Σⱼ factorⱼ xⱼ, for `Count` rows xⱼ that lie `stride` apart.
template <class Doubles, int Count>
[[gnu::always_inline]] inline void add_rows(double* y, const std::array<double, Count> factors,
                                            const double* x, Index stride, Index size) {
  const auto add_at = [&]<class Some>(Some& sum, Index i) __attribute__((always_inline)) {
    load(sum, y + i);
#pragma GCC unroll 4
    for (int j = 0; j < Count; ++j) {
      Some more;
      load(more, x + j * stride + i);
      sum += more * factors[j];
    }
    store(sum, y + i);
  };
  Index i = 0;
  for (Doubles sum; i + kDoublesIn<Doubles> <= size; i += kDoublesIn<Doubles>) add_at(sum, i);
  for (double sum = 0; i < size; ++i) add_at(sum, i);
}

/// The left factor of a product, which may be a matrix or its transpose.
struct LeftFactor {
  const double* data;
  Index row_step;
  Index column_step;
};

/// So many rows of a panel stay in the fastest cache.
constexpr Index kPanelDepth = 128;

/// A few columns of a few rows of the right factor, copied side by side and padded with zeros.
struct Panel {
  const double* values;
  Index depth;
  Index first_column;
  Index columns;
};

template <class Doubles, int Registers>
void add_panel(const LeftFactor A, const Panel B, Index first_row, Matrix& C) {
  constexpr Index kLanes = kDoublesIn<Doubles>;
  const Index rows = C.rows();
  const Index stride = C.cols();
  double* const corner = C.data() + B.first_column;
  for (Index top = first_row; top < rows; top += kTileRows) {
    // Past the last row, that row is worked out again and not stored.
    std::array<const double*, kTileRows> a{};
    for (int i = 0; i < kTileRows; ++i) a[i] = A.data + std::min(top + i, rows - 1) * A.row_step;
    Tile<Doubles, Registers> tile;
    tile.add(a, A.column_step, B.values, kTileRegisters * kLanes, B.depth);
#pragma GCC unroll 3
    for (int i = 0; i < kTileRows; ++i) {
      if (top + i == rows) break;
#pragma GCC unroll 3
      for (int j = 0; j < Registers; ++j) {
        double* const to = corner + (top + i) * stride + j * kLanes;
        const Doubles sum = tile.sums[i][j];
        if (const Index left = B.columns - j * kLanes; j + 1 < Registers || left == kLanes) {
          Doubles before;
          load(before, to);
          store(Doubles(before + sum), to);
        } else {
#pragma GCC unroll 3
          for (Index lane = 0; lane < kLanes - 1; ++lane) {
            if (lane < left) to[lane] += sum[lane];
          }
        }
      }
    }
  }
}

/// Copies `count` numbers, and then zeros up to `Size`.
template <Index Size>
void copy_padded(const double* from, Index count, double* to) {
  if (count == Size) {
    std::memcpy(to, from, Size * sizeof(double));
    return;
  }
#pragma GCC unroll 12
  for (Index j = 0; j < Size; ++j) to[j] = j < count ? from[j] : 0;
}

/// C += A B. With `lower`, most entries above the diagonal are left out.
void add_tiles(LeftFactor A, const MatrixView& B, bool lower, Matrix& C) {
  with_widest([&]<class Width>(Width) {
    using Doubles = Width::Doubles;
    constexpr Index kLanes = kDoublesIn<Doubles>;
    constexpr Index kColumns = kTileRegisters * kLanes;
    alignas(Doubles) std::array<double, kPanelDepth * kColumns> values;
    for (Index top = 0; top < B.rows(); top += kPanelDepth) {
      const LeftFactor part{A.data + top * A.column_step, A.row_step, A.column_step};
      for (Index left = 0; left < B.cols(); left += kColumns) {
        const Panel panel{values.data(), std::min(kPanelDepth, B.rows() - top), left,
                          std::min(kColumns, B.cols() - left)};
        for (Index k = 0; k < panel.depth; ++k) {
          const double* const from = B.data() + (top + k) * B.outerStride() + left;
          copy_padded<kColumns>(from, panel.columns, &values[k * kColumns]);
        }
        const Index first_row = lower ? left : 0;
        switch ((panel.columns + kLanes - 1) / kLanes) {
          case 1: add_panel<Doubles, 1>(part, panel, first_row, C); break;
          case 2: add_panel<Doubles, 2>(part, panel, first_row, C); break;
          default: add_panel<Doubles, kTileRegisters>(part, panel, first_row, C);
        }
      }
    }
  });
}

}  // namespace

double dot(const double* a, const double* b, Index size) {
  double sum = 0;
  with_widest(
      [&]<class Width>(Width) { dot_rows<typename Width::Doubles, 1>(a, 0, b, size, &sum); });
  return sum;
}

void add_multiple(double* y, double factor, const double* x, Index size) {
  with_widest(
      [&]<class Width>(Width) { add_rows<typename Width::Doubles, 1>(y, {factor}, x, 0, size); });
}

Matrix product(const MatrixView& X, const MatrixView& W) {
  Matrix H = Matrix::Zero(X.rows(), W.cols());
  if (W.cols() != 1 || W.outerStride() != 1) {
    add_tiles({X.data(), X.outerStride(), 1}, W, false, H);
    return H;
  }
  with_widest([&]<class Width>(Width) {
    using Doubles = Width::Doubles;
    // Several rows at once keep more reads from memory under way.
    constexpr Index kAtOnce = kDoublesIn<Doubles>;
    const Index stride = X.outerStride();
    Index n = 0;
    for (; n + kAtOnce <= X.rows(); n += kAtOnce)
      dot_rows<Doubles, kAtOnce>(X.data() + n * stride, stride, W.data(), X.cols(), &H(n));
    for (; n < X.rows(); ++n)
      dot_rows<Doubles, 1>(X.data() + n * stride, stride, W.data(), X.cols(), &H(n));
  });
  return H;
}

Matrix transposed_product(const MatrixView& X, const MatrixView& R) {
  Matrix G = Matrix::Zero(X.cols(), R.cols());
  const Index stride = X.outerStride();
  if (R.cols() != 1) {
    add_tiles({X.data(), 1, stride}, R, false, G);
    return G;
  }
  with_widest([&]<class Width>(Width) {
    using Doubles = Width::Doubles;
    Index n = 0;
    for (; n + 4 <= X.rows(); n += 4) {
      add_rows<Doubles, 4>(G.data(), {R(n, 0), R(n + 1, 0), R(n + 2, 0), R(n + 3, 0)},
                           X.data() + n * stride, stride, X.cols());
    }
    for (; n < X.rows(); ++n)
      add_rows<Doubles, 1>(G.data(), {R(n, 0)}, X.data() + n * stride, stride, X.cols());
  });
  return G;
}

void add_lower_product(const MatrixView& X, const MatrixView& R, Matrix& S) {
  add_tiles({X.data(), 1, X.outerStride()}, R, true, S);
}

}  // namespace posterior::fast
