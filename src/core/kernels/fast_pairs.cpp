// Sums over pairs of pixels. A digit inks an eighth of its pixels, so a sixty-fourth of the pairs.
#include <array>
#include "core/kernels/fast.hpp"

namespace posterior::fast {
namespace {

template <class RowOf>
Vector sum_pairs_in(const InkList& X, RowOf row_of) {
  Vector q(X.rows());
  for (Index i = 0; i < X.rows(); ++i) {
    const auto ink = X.row(i);
    // Four sums, so that each addition need not wait for the one before.
    std::array<double, 4> sums{};
    for (std::size_t j = 0; j < ink.size(); ++j) {
      const double* const row = row_of(ink[j]);
      std::size_t e = 0;
      for (; e + 3 <= j; e += 4) {
        for (std::size_t lane = 0; lane < 4; ++lane) sums[lane] += row[ink[e + lane]];
      }
      for (; e <= j; ++e) sums[0] += row[ink[e]];
    }
    q(i) = sums[0] + sums[1] + sums[2] + sums[3];
  }
  return q;
}

}  // namespace

void add_pairs(const InkList& X, std::span<const double> weights, Matrix& C) {
  for (Index i = 0; i < X.rows(); ++i) {
    const auto ink = X.row(i);
    const double weight = weights[i];
    for (std::size_t j = 0; j < ink.size(); ++j) {
      double* const row = C.row(ink[j]).data();
      for (const std::uint16_t e : ink.first(j + 1)) row[e] += weight;
    }
  }
}

Vector sum_pairs(const InkList& X, const Matrix& Q) {
  return sum_pairs_in(X, [&](Index d) { return Q.row(d).data(); });
}

Vector sum_packed_pairs(const InkList& X, std::span<const double> Q) {
  return sum_pairs_in(X, [&](std::size_t d) { return &Q[d * (d + 1) / 2]; });
}

}  // namespace posterior::fast
