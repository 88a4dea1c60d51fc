// Softmax of a block of scores, with all of its exponentials taken in one vectorised pass.
#include <array>
#include <cmath>
#include <numbers>

#include "core/kernels/registers.hpp"

namespace posterior::fast {
namespace {

/// eˣ = 2ⁿ eʳ with n the whole number nearest x / ln 2, and Taylor's series for eʳ. Takes x ≤ 0,
/// and gives 0 where eˣ is too small for a normal double.
template <class Width>
[[gnu::always_inline]] inline void exponentiate(double* values) {
  using Doubles = Width::Doubles;
  using Longs = Width::Longs;
  constexpr double kRounder = 0x1.8p52;  // adding it leaves n in the lowest bits
  constexpr double kLn2High = 0x1.62e42feep-1;
  constexpr double kLn2Low = 0x1.a39ef35793c76p-33;
  constexpr auto c = [] {
    std::array<double, 14> terms{1};
    for (int i = 1; i < std::ssize(terms); ++i) terms[i] = terms[i - 1] / i;
    return terms;
  }();

  Doubles x;
  load(x, values);
  const Doubles rounded = x * std::numbers::log2e + kRounder;
  const Doubles n = rounded - kRounder;
  const Doubles r = x - n * kLn2High - n * kLn2Low;
  // Estrin's scheme, whose products need not wait for each other as Horner's do.
  const Doubles r2 = r * r;
  const Doubles r4 = r2 * r2;
  const Doubles low = (c[2] + c[3] * r) + r2 * (c[4] + c[5] * r);
  const Doubles middle = (c[6] + c[7] * r) + r2 * (c[8] + c[9] * r);
  const Doubles high = (c[10] + c[11] * r) + r2 * (c[12] + c[13] * r);
  const Doubles series = 1 + (r + r2 * (low + r4 * (middle + r4 * high)));

  Longs bits;
  load(bits, &rounded);
  bits = (bits + 1023) << 52U;
  Doubles power;
  load(power, &bits);
  const Doubles result = x < -708 ? Doubles{} : series * power;
  store(result, values);
}

void exponentiate(std::span<double> values) {
  with_widest([&]<class Width>(Width) {
    constexpr std::size_t kLanes = sizeof(typename Width::Doubles) / sizeof(double);
    const std::size_t whole = values.size() / kLanes * kLanes;
    for (std::size_t i = 0; i < whole; i += kLanes) exponentiate<Width>(&values[i]);
    std::array<double, kLanes> rest{};
    std::ranges::copy(values.subspan(whole), rest.begin());
    exponentiate<Width>(rest.data());
    std::ranges::copy(std::span(rest).first(values.size() - whole), values.data() + whole);
  });
}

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
  exponentiate({H.data(), static_cast<std::size_t>(H.size())});
  for (Index n = 0; n < H.rows(); ++n) {
    const std::span<double> odds(H.data() + n * K, K);
    const double sum = sum_of(odds);
    for_pairs(odds, [share = 1 / sum](auto& value) { value *= share; });
    losses(n) += std::log(sum);
  }
  return losses;
}

}  // namespace posterior::fast
