// Softmax of a block of scores, with all of its exponentials taken in one vectorised pass.
#include <cmath>

#include "core/kernels/exponential.hpp"

namespace posterior::fast {
namespace {

// A row is too short for the loops that the compiler or Eigen would make of these.

using Pair = Narrow::Doubles;

template <class Change>
[[gnu::always_inline]] inline void for_pairs(std::span<double> row, Change change) {
  for (std::size_t k = 1; k < row.size(); k += 2) {
    Pair pair;
    load(pair, &row[k - 1]);
    change(pair);
    store(pair, &row[k - 1]);
  }
  if (row.size() % 2 == 1) change(row.back());
}

double largest_of(std::span<const double> row) {
  Pair largest = {row.back(), row.back()};
  for (std::size_t k = 1; k < row.size(); k += 2) {
    Pair pair;
    load(pair, &row[k - 1]);
    largest = largest < pair ? pair : largest;
  }
  const Pair swapped = {largest[1], largest[0]};
  return (largest < swapped ? swapped : largest)[0];
}

double sum_of(std::span<const double> row) {
  Pair sum = {row.size() % 2 == 1 ? row.back() : 0, 0};
  for (std::size_t k = 1; k < row.size(); k += 2) {
    Pair pair;
    load(pair, &row[k - 1]);
    sum += pair;
  }
  return sum[0] + sum[1];
}

}  // namespace

Vector softmax(Matrix& H, std::span<const int> y) {
  const Index K = H.cols();
  Vector losses(H.rows());
  for (Index n = 0; n < H.rows(); ++n) {
    const std::span<double> h(H.data() + n * K, K);
    const double largest = largest_of(h);
    losses(n) = largest - h[y[n]];
    for_pairs(h, [&](auto& value) { value -= largest; });
  }
  with_widest([&]<class Width>(Width) {
    exponentiate<typename Width::Doubles, typename Width::Longs>(std::span(H.data(), H.size()));
  });
  for (Index n = 0; n < H.rows(); ++n) {
    const std::span<double> odds(H.data() + n * K, K);
    const double sum = sum_of(odds);
    for_pairs(odds, [share = 1 / sum](auto& value) { value *= share; });
    losses(n) += std::log(sum);
  }
  return losses;
}

}  // namespace posterior::fast
