// Products with packed bits. Classes lie in SIMD lanes, and a table has a row for each pattern of
// ink in each group of pixels. So a listed group costs one addition for every four classes, and a
// blank one costs nothing.
#include <memory>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/kernels/registers.hpp"

namespace posterior::fast {
namespace {

constexpr Index kMostLanes = 16;

/// A matrix in floats, with room after its end for whole registers to be read and written.
class FloatMatrix {
 public:
  FloatMatrix(Index rows, Index columns) : values_(rows * columns + kMostLanes), columns_(columns) {
    values_.tail(kMostLanes).setZero();
  }

  // Neither Eigen nor the compiler finds wasm's instructions for these conversions.
  explicit FloatMatrix(const MatrixView& M)
      : FloatMatrix(M.rows(), M.cols()) {
    const Matrix compact = M.outerStride() == M.cols() ? Matrix() : Matrix(M);
    const double* const from = compact.size() > 0 ? compact.data() : M.data();
    float* const to = values_.data();
    const Index size = M.size();
    Index i = 0;
#ifdef __SSE2__
    for (; i + 4 <= size; i += 4) {
      _mm_storeu_ps(to + i, _mm_movelh_ps(_mm_cvtpd_ps(_mm_loadu_pd(from + i)),
                                          _mm_cvtpd_ps(_mm_loadu_pd(from + i + 2))));
    }
#endif
    for (; i < size; ++i) to[i] = static_cast<float>(from[i]);
  }

  Matrix in_doubles(Index rows) const {
    Matrix M(rows, columns_);
    const float* const from = values_.data();
    double* const to = M.data();
    const Index size = M.size();
    Index i = 0;
#ifdef __SSE2__
    for (; i + 2 <= size; i += 2) _mm_storeu_pd(to + i, _mm_cvtps_pd(_mm_loadu_ps(from + i)));
#endif
    for (; i < size; ++i) to[i] = from[i];
    return M;
  }

  float* data() { return values_.data(); }

 private:
  Eigen::VectorXf values_;
  Index columns_;
};

/// Up to 16 neighbouring columns of a FloatMatrix.
struct Strip {
  float* first;
  Index stride;

  float* row(Index i) const { return first + i * stride; }
};

/// So many floats, in the widest registers that they fill.
template <class Width, int Count>
struct Lanes {
  using Floats = std::conditional_t<(Count >= 8), typename Width::Floats, Narrow::Floats>;
  static constexpr int kCount = Count;
  static constexpr int kHead = sizeof(Floats) / sizeof(float);

  Floats head{};
  Lanes<Width, Count - kHead> tail;

  [[gnu::always_inline]] void read(const float* from) {
    load(head, from);
    tail.read(from + kHead);
  }
  [[gnu::always_inline]] void write(float* to) const {
    store(head, to);
    tail.write(to + kHead);
  }
  [[gnu::always_inline]] void add(const float* from) {
    Floats more;
    load(more, from);
    head += more;
    tail.add(from + kHead);
  }
  [[gnu::always_inline]] void add_to(float* to) const {
    Floats sum;
    load(sum, to);
    sum += head;
    store(sum, to);
    tail.add_to(to + kHead);
  }
  [[gnu::always_inline]] void operator+=(const Lanes& other) {
    head += other.head;
    tail += other.tail;
  }
};

template <class Width>
struct Lanes<Width, 0> {
  static void read(const float* /*from*/) {}
  static void write(float* /*to*/) {}
  static void add(const float* /*from*/) {}
  static void add_to(float* /*to*/) {}
  void operator+=(const Lanes& /*other*/) const {}
};

template <class List>
constexpr int kPatternsOf = (1 << List::kGroup) - 1;

/// Kept from call to call, so that it stays in the cache.
template <class Row, class List>
std::span<float> table_for(const List& X) {
  thread_local std::vector<float> table;
  const Index groups = (X.columns() + List::kGroup - 1) / List::kGroup;
  const std::size_t size = groups * kPatternsOf<List> * Row::kCount;
  if (table.size() < size + kMostLanes) table.resize(size + kMostLanes);
  void* start = table.data();
  std::size_t room = table.size() * sizeof(float);
  return {static_cast<float*>(std::align(64, size * sizeof(float), start, room)), size};
}

struct Scores {
  template <class Row, class List>
  static void run(const List& X, Strip W, Strip H) {
    constexpr int kRow = Row::kCount;
    float* const table = table_for<Row>(X).data();
    // A pattern's weight is that of its highest pixel, added to that of the rest.
    float* group = table;
    for (Index d = 0; d < X.columns(); d += List::kGroup, group += kPatternsOf<List> * kRow) {
#pragma GCC unroll 4
      for (int pixel = 0; pixel < List::kGroup; ++pixel) {
        Row weight;
        if (d + pixel < X.columns()) weight.read(W.row(d + pixel));
        float* const alone = group + ((1 << pixel) - 1) * kRow;
        weight.write(alone);
#pragma GCC unroll 7
        for (int rest = 1; rest < 1 << pixel; ++rest) {
          Row sum = weight;
          sum.add(group + (rest - 1) * kRow);
          sum.write(alone + rest * kRow);
        }
      }
    }

    for (Index i = 0; i < X.rows(); ++i) {
      const auto ink = X.row(i);
      // Two sums, so that each addition need not wait for the one before.
      Row even;
      Row odd;
      for (std::size_t j = 1; j < ink.size(); j += 2) {
        even.add(table + ink[j - 1] * kRow);
        odd.add(table + ink[j] * kRow);
      }
      if (ink.size() % 2 == 1) even.add(table + ink.back() * kRow);
      even += odd;
      even.write(H.row(i));
    }
  }
};

struct Gradient {
  template <class Row, class List>
  static void run(const List& X, Strip R, Strip G) {
    constexpr int kRow = Row::kCount;
    const std::span<float> all = table_for<Row>(X);
    float* const table = all.data();
    std::memset(table, 0, all.size_bytes());
    for (Index i = 0; i < X.rows(); ++i) {
      Row error;
      error.read(R.row(i));
#pragma GCC unroll 2
      for (const std::uint16_t entry : X.row(i)) error.add_to(table + entry * kRow);
    }

    // A pixel's sum is that of the patterns which have it.
    const float* group = table;
    for (Index d = 0; d < X.columns(); d += List::kGroup, group += kPatternsOf<List> * kRow) {
#pragma GCC unroll 4
      for (int pixel = 0; pixel < List::kGroup; ++pixel) {
        Row sum;
#pragma GCC unroll 15
        for (int pattern = 1; pattern <= kPatternsOf<List>; ++pattern) {
          if ((pattern >> pixel & 1) != 0) sum.add(group + (pattern - 1) * kRow);
        }
        if (d + pixel < X.columns()) sum.write(G.row(d + pixel));
      }
    }
  }
};

/// Takes a strip of M at a time, with the narrowest kernel that holds it. The spare lanes of the
/// last strip spill into the next row, so that strip goes first and is written over.
template <class Product, class List>
Matrix in_lanes(const List& X, const MatrixView& M, Index result_rows) {
  const Index K = M.cols();
  FloatMatrix factor(M);
  FloatMatrix result(result_rows, K);
  for (Index first = (K - 1) / kMostLanes * kMostLanes; first >= 0 && K > 0; first -= kMostLanes) {
    const Strip from{factor.data() + first, K};
    const Strip to{result.data() + first, K};
    with_widest([&]<class Width>(Width) {
      switch ((K - first + 3) / 4) {
        case 1: Product::template run<Lanes<Width, 4>>(X, from, to); break;
        case 2: Product::template run<Lanes<Width, 8>>(X, from, to); break;
        case 3: Product::template run<Lanes<Width, 12>>(X, from, to); break;
        default: Product::template run<Lanes<Width, 16>>(X, from, to);
      }
    });
  }
  return result.in_doubles(result_rows);
}

}  // namespace

Matrix times(const InkList& X, const MatrixView& W) { return in_lanes<Scores>(X, W, X.rows()); }
Matrix times(const InkPatterns& X, const MatrixView& W) { return in_lanes<Scores>(X, W, X.rows()); }

Matrix transposed_times(const InkList& X, const MatrixView& R) {
  return in_lanes<Gradient>(X, R, X.columns());
}

Matrix transposed_times(const InkPatterns& X, const MatrixView& R) {
  return in_lanes<Gradient>(X, R, X.columns());
}

}  // namespace posterior::fast
