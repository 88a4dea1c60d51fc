// Products with packed bits. Classes lie in SIMD lanes, so one inked pixel costs one addition for
// every four classes, and a blank pixel costs nothing.
#include <array>

#include "core/kernels/fast.hpp"

namespace posterior::fast {
namespace {

using Floats = float __attribute__((vector_size(16)));
constexpr Index kLanes = 4;
constexpr Index kMostLanes = 4 * kLanes;

float narrow(double value) { return static_cast<float>(value); }

/// One row of a matrix in floats, padded with zeros to whole registers.
template <int Registers>
struct Lanes {
  std::array<Floats, Registers> values{};

  void operator+=(const Lanes& other) {
    for (int r = 0; r < Registers; ++r) values[r] += other.values[r];
  }
};

// Eigen's own casts between float and double are several times slower than these loops.

template <int Registers>
std::vector<Lanes<Registers>> to_lanes(const MatrixView& M) {
  std::vector<Lanes<Registers>> rows(M.rows());
  const Index last = M.cols() - kLanes * (Registers - 1);
  for (Index i = 0; i < M.rows(); ++i) {
    const double* from = M.row(i).data();
    for (int r = 0; r + 1 < Registers; ++r, from += kLanes) {
      rows[i].values[r] =
          Floats{narrow(from[0]), narrow(from[1]), narrow(from[2]), narrow(from[3])};
    }
    rows[i].values.back() = Floats{narrow(from[0]), last > 1 ? narrow(from[1]) : 0,
                                   last > 2 ? narrow(from[2]) : 0, last > 3 ? narrow(from[3]) : 0};
  }
  return rows;
}

template <int Registers>
void from_lanes(const std::vector<Lanes<Registers>>& rows, Eigen::Ref<Matrix>& M) {
  const Index last = M.cols() - kLanes * (Registers - 1);
  for (Index i = 0; i < M.rows(); ++i) {
    double* to = M.row(i).data();
    for (int r = 0; r < Registers; ++r) {
      for (int lane = 0; lane < kLanes; ++lane) {
        if (r + 1 < Registers || lane < last) *to++ = rows[i].values[r][lane];
      }
    }
  }
}

template <int Registers>
void times_lanes(const InkList& X, const MatrixView& W, Eigen::Ref<Matrix> H) {
  const auto weights = to_lanes<Registers>(W);
  std::vector<Lanes<Registers>> scores(X.rows());
  for (Index i = 0; i < X.rows(); ++i) {
    const auto ink = X.row(i);
    // Two sums, so that each addition need not wait for the one before.
    Lanes<Registers> even;
    Lanes<Registers> odd;
    for (std::size_t j = 1; j < ink.size(); j += 2) {
      even += weights[ink[j - 1]];
      odd += weights[ink[j]];
    }
    if (ink.size() % 2 == 1) even += weights[ink.back()];
    even += odd;
    scores[i] = even;
  }
  from_lanes(scores, H);
}

template <int Registers>
void transposed_times_lanes(const InkList& X, const MatrixView& R, Eigen::Ref<Matrix> G) {
  const auto errors = to_lanes<Registers>(R);
  std::vector<Lanes<Registers>> sums(X.columns());
  for (Index i = 0; i < X.rows(); ++i) {
    const Lanes<Registers> error = errors[i];
#pragma GCC unroll 2
    for (const std::uint16_t d : X.row(i)) sums[d] += error;
  }
  from_lanes(sums, G);
}

using Kernel = void (*)(const InkList&, const MatrixView&, Eigen::Ref<Matrix>);

/// Takes up to 16 columns of M at a time, with the narrowest kernel that holds them.
Matrix in_lanes(const std::array<Kernel, 4>& kernels, const InkList& X, const MatrixView& M,
                Index result_rows) {
  Matrix result(result_rows, M.cols());
  for (Index first = 0; first < M.cols(); first += kMostLanes) {
    const Index lanes = std::min(kMostLanes, M.cols() - first);
    kernels[(lanes - 1) / kLanes](X, M.middleCols(first, lanes), result.middleCols(first, lanes));
  }
  return result;
}

}  // namespace

Matrix times(const InkList& X, const MatrixView& W) {
  return in_lanes({times_lanes<1>, times_lanes<2>, times_lanes<3>, times_lanes<4>}, X, W, X.rows());
}

Matrix transposed_times(const InkList& X, const MatrixView& R) {
  return in_lanes({transposed_times_lanes<1>, transposed_times_lanes<2>, transposed_times_lanes<3>,
                   transposed_times_lanes<4>},
                  X, R, X.columns());
}

}  // namespace posterior::fast
