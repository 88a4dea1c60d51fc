#pragma once

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/kernels/registers.hpp"

/// Rows of a matrix as floats in SIMD lanes, a lane for each class.
namespace posterior::fast {

inline constexpr Index kMostLanes = 16;

/// A matrix in floats, with room after its end for whole registers to be read and written.
class FloatMatrix {
 public:
  FloatMatrix(Index rows, Index columns) : values_(rows * columns + kMostLanes) {
    values_.tail(kMostLanes).setZero();
  }

  // Neither Eigen nor the compiler finds wasm's instructions for these conversions.
  explicit FloatMatrix(const MatrixView& M) : FloatMatrix(M.rows(), M.cols()) {
    const Matrix compact = M.outerStride() == M.cols() ? Matrix() : Matrix(M);
    const double* const from = compact.size() > 0 ? compact.data() : M.data();
    float* const to = values_.data();
    const Index size = M.size();
    Index i = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (; i + 4 <= size; i += 4) {
      _mm_storeu_ps(to + i, _mm_movelh_ps(_mm_cvtpd_ps(_mm_loadu_pd(from + i)),
                                          _mm_cvtpd_ps(_mm_loadu_pd(from + i + 2))));
    }
#endif
    for (; i < size; ++i) to[i] = static_cast<float>(from[i]);
  }

  /// Calls `combine(double, float)` for each of the first so many entries, two at a time.
  template <class Combine>
  void pass_to(std::span<double> doubles, Combine combine) const {
    const float* const from = values_.data();
    const std::size_t size = doubles.size();
    std::size_t i = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (; i + 2 <= size; i += 2) {
      Narrow::Doubles pair;
      load(pair, &doubles[i]);
      combine(pair, Narrow::Doubles(_mm_cvtps_pd(_mm_loadu_ps(from + i))));
      store(pair, &doubles[i]);
    }
#endif
    for (; i < size; ++i) combine(doubles[i], static_cast<double>(from[i]));
  }

  float* data() { return values_.data(); }

 private:
  Eigen::VectorXf values_;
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

/// Calls `kernel` with the narrowest Lanes that hold so many floats, or else the widest.
template <class Kernel>
void with_lanes_for(Index count, Kernel kernel) {
  with_widest([&]<class Width>(Width) {
    switch ((count + 3) / 4) {
      case 1: kernel(Lanes<Width, 4>{}, Width{}); break;
      case 2: kernel(Lanes<Width, 8>{}, Width{}); break;
      case 3: kernel(Lanes<Width, 12>{}, Width{}); break;
      default: kernel(Lanes<Width, kMostLanes>{}, Width{});
    }
  });
}

}  // namespace posterior::fast
