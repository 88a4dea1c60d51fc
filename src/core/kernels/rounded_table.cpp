#include "core/kernels/rounded_table.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/kernels/dense.hpp"
#include "core/kernels/registers.hpp"
#include "core/kernels/short_products.hpp"

namespace posterior::fast {
namespace {

/// A kernel takes so many rows at once, and so many cells of each, in registers of any width.
constexpr Index kRowsTogether = 4;
constexpr Index kCellsTogether = 16;
/// So many cells are still in the cache when they are read the second time.
constexpr Index kCellsReadTwice = 1 << 15;
constexpr double kLargestShort = 32'767;

Index rounded_up(Index count, Index multiple) {
  return (count + multiple - 1) / multiple * multiple;
}

/// Adding 1.5 · 2⁵² rounds to a whole number, and leaves that in the low bits.
std::int16_t nearest_short(double value) {
  return static_cast<std::int16_t>(std::bit_cast<std::uint64_t>(value + 0x1.8p52));
}

/// Writes whole numbers of at most `largest`, and gives the unit that makes them the values again.
template <class Values>
double to_shorts(const Values& values, double largest, std::int16_t* shorts) {
  const double unit = std::max(values.cwiseAbs().maxCoeff() / largest, 1e-300);
  const double per_unit = 1 / unit;
  for (Index i = 0; i < values.size(); ++i) shorts[i] = nearest_short(values(i) * per_unit);
  return unit;
}

/// hᵢ = qᵢ·w for four rows qᵢ.
template <class Width>
void score_rounded_rows(const std::int16_t* q, Index width, const std::int16_t* w, double* h) {
  using Floats = Width::Floats;
  constexpr Index kLanes = sizeof(Floats) / sizeof(std::int16_t);
  std::array<std::array<Floats, kCellsTogether / kLanes>, kRowsTogether> sums{};
  for (Index first = 0; first < width; first += kCellsTogether) {
#pragma GCC unroll 2
    for (Index r = 0; r < kCellsTogether / kLanes; ++r) {
      typename Width::Shorts weights;
      load(weights, w + first + r * kLanes);
#pragma GCC unroll 4
      for (Index i = 0; i < kRowsTogether; ++i) {
        typename Width::Shorts cells;
        load(cells, q + i * width + first + r * kLanes);
        typename Width::Integers products;
        multiply_pairs(cells, weights, products);
        sums[i][r] += __builtin_convertvector(products, Floats);
      }
    }
  }
#pragma GCC unroll 4
  for (Index i = 0; i < kRowsTogether; ++i) {
    std::array<Narrow::Floats, 2> halves;
    store(sums[i], halves.data());
    const Narrow::Floats four = halves[0] + halves[1];
    h[i] = (four[0] + four[2]) + (four[1] + four[3]);
  }
}

/// Where add_rounded_rows leaves the sum of column d, as interleave() parts every eight in two.
Index place_of_sum(Index d, Index width) { return d / 4 % 2 * (width / 2) + d / 8 * 4 + d % 4; }

/// g += Σᵢ rᵢ qᵢ for four rows qᵢ. Meanwhile it has the four at `next` fetched from memory.
template <class Width>
void add_rounded_rows(const std::int16_t* q, Index width, const Eigen::Vector4d& r, float* g,
                      const std::int16_t* next) {
  using Shorts = Width::Shorts;
  using Integers = Width::Integers;
  constexpr Index kLanes = sizeof(Shorts) / sizeof(std::int16_t);
  // With half the range, four products fit in 32 bits.
  std::array<std::int16_t, kRowsTogether> factors;
  const auto unit = static_cast<float>(to_shorts(r, kLargestShort / 2 - 1, factors.data()));
  const auto pairs = std::bit_cast<std::array<std::int32_t, 2>>(factors);
  const auto for_upper = Shorts(Integers{} + pairs[0]);
  const auto for_lower = Shorts(Integers{} + pairs[1]);
  for (Index j = 0; j < width; j += kLanes) {
    __builtin_prefetch(next + kRowsTogether * j);
    __builtin_prefetch(next + kRowsTogether * (j + kLanes / 2));
    std::array<Shorts, kRowsTogether> rows;
#pragma GCC unroll 4
    for (Index i = 0; i < kRowsTogether; ++i) load(rows[i], q + i * width + j);
    std::array<Shorts, 2> upper;
    std::array<Shorts, 2> lower;
    interleave(rows[0], rows[1], upper[0], upper[1]);
    interleave(rows[2], rows[3], lower[0], lower[1]);
#pragma GCC unroll 2
    for (Index half = 0; half < 2; ++half) {
      Integers from_upper;
      Integers from_lower;
      multiply_pairs(upper[half], for_upper, from_upper);
      multiply_pairs(lower[half], for_lower, from_lower);
      float* const to = g + half * (width / 2) + (j >> 1);
      typename Width::Floats sum;
      load(sum, to);
      sum += __builtin_convertvector(from_upper + from_lower, typename Width::Floats) * unit;
      store(sum, to);
    }
  }
}

}  // namespace

RoundedTable::RoundedTable(Index rows, const RowView& lowest, const RowView& highest)
    : centre_((lowest + highest).transpose() / 2),
      step_((highest - lowest).transpose() / (2 * kLargestShort)),
      width_(rounded_up(lowest.size(), kCellsTogether)) {
  q_.reserve((rows + kRowsTogether) * width_);
  // Rows of zeros follow the last, so that a kernel may start at any row.
  q_.resize(kRowsTogether * width_);
}

void RoundedTable::append(const MatrixView& X) {
  const Vector per_step = (step_.array() > 1e-300).select(step_.cwiseInverse(), 0);
  for (Index n = 0; n < X.rows(); ++n) {
    q_.resize(q_.size() + width_);
    std::int16_t* const q = &q_[q_.size() - (kRowsTogether + 1) * width_];
    for (Index d = 0; d < X.cols(); ++d) q[d] = nearest_short((X(n, d) - centre_(d)) * per_step(d));
  }
}

// Rounding a cell and its weight moves each of the D terms by at most the largest step · |w|. The
// errors have random signs, so their sum grows as √D.
double RoundedTable::score_error(const Vector& w) const {
  const double largest = step_.cwiseProduct(w).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
  return largest * std::sqrt(static_cast<double>(w.size()));
}

Vector RoundedTable::pass(const Vector& w, Index first_row, Index rows,
                          const Respond& respond) const {
  std::vector<std::int16_t> weights(width_);
  const double unit = to_shorts(Vector(w.cwiseProduct(step_)), kLargestShort, weights.data());
  const double at_centre = dot(centre_.data(), w.data(), w.size());

  const Index at_once = rounded_up(kCellsReadTwice / width_ + 1, kRowsTogether);
  Vector h = Vector::Zero(at_once);
  std::vector<float> sums(width_);
  double total = 0;
  for (Index first = first_row; first < first_row + rows; first += at_once) {
    const Index count = std::min(at_once, first_row + rows - first);
    const std::int16_t* const q = &q_[first * width_];
    with_widest([&]<class Width>(Width) {
      for (Index i = 0; i < count; i += kRowsTogether)
        score_rounded_rows<Width>(q + i * width_, width_, weights.data(), &h(i));
    });
    h = h.array() * unit + at_centre;
    respond(first, std::span(h.data(), count));
    h.tail(at_once - count).setZero();
    total += h.sum();
    const Index ahead = std::ssize(q_) >= (first + 2 * at_once) * width_ ? at_once : 0;
    with_widest([&]<class Width>(Width) {
      for (Index i = 0; i < count; i += kRowsTogether) {
        add_rounded_rows<Width>(q + i * width_, width_, h.segment<kRowsTogether>(i), sums.data(),
                                q + (i + ahead) * width_);
      }
    });
  }
  Vector g = total * centre_;
  for (Index d = 0; d < g.size(); ++d) g(d) += sums[place_of_sum(d, width_)] * step_(d);
  return g;
}

}  // namespace posterior::fast
