#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>
#include <span>

#include "core/kernels/registers.hpp"

/// eˣ = 2ⁿ eʳ, with n the whole number nearest x / ln 2, and Taylor's series for eʳ.
namespace posterior::fast {

template <class Real>
struct ExpConstants {
  static constexpr int kFractionBits = std::numeric_limits<Real>::digits - 1;
  static constexpr int kBias = std::numeric_limits<Real>::max_exponent - 1;
  static constexpr int kTerms = sizeof(Real) == 4 ? 8 : 14;

  /// Adding it rounds to a whole number, and leaves that with the exponent's bias in the low bits.
  Real rounder = static_cast<Real>((3ULL << (kFractionBits - 1)) + kBias);
  Real log2_e = std::numbers::log2e_v<Real>;
  /// In two parts, the first so short that n times it is exact.
  Real ln2_high = 0.693359375;
  Real ln2_low = -2.121944400546905827679e-4;
  /// Below it, eˣ is no normal number.
  Real lowest = (1 - kBias) * 0.693;
  std::array<Real, kTerms> series = [] {
    std::array<Real, kTerms> terms{1};
    for (int i = 1; i < kTerms; ++i) terms[i] = terms[i - 1] / static_cast<Real>(i);
    return terms;
  }();
};

/// Not const: a wasm engine builds a vector constant anew at each use, which is slower than a load.
template <class Real>
constinit inline ExpConstants<Real> exp_constants{};  // NOLINT(*-throwing-static-initialization)

/// x becomes r, and `powers` gets 2ⁿ. Both are 0 where eˣ is too small.
template <class Reals, class Bits, class Real>
[[gnu::always_inline]] inline void split_exponent(const ExpConstants<Real>& c, Real* values,
                                                  Real* powers) {
  Reals x;
  load(x, values);
  const Reals rounded = x * c.log2_e + c.rounder;
  const Reals n = rounded - c.rounder;
  const Reals r = x - n * c.ln2_high - n * c.ln2_low;
  Bits bits;
  load(bits, &rounded);
  bits <<= c.kFractionBits;
  Reals two_to_n;
  load(two_to_n, &bits);
  store(Reals(x < c.lowest ? Reals{} : r), values);
  store(Reals(x < c.lowest ? Reals{} : two_to_n), powers);
}

/// r becomes 2ⁿ eʳ.
template <class Reals, class Real>
[[gnu::always_inline]] inline void sum_series(const ExpConstants<Real>& c, Real* values,
                                              const Real* powers) {
  Reals r;
  load(r, values);
  // Even and odd terms apart, so that their products need not wait for each other.
  const Reals r2 = r * r;
  Reals even = Reals{} + c.series[c.kTerms - 2];
  Reals odd = Reals{} + c.series[c.kTerms - 1];
#pragma GCC unroll 8
  for (int i = c.kTerms - 4; i > 0; i -= 2) {
    even = even * r2 + c.series[i];
    odd = odd * r2 + c.series[i + 1];
  }
  Reals two_to_n;
  load(two_to_n, powers);
  store(Reals((c.series[0] + (r + r2 * (even + r * odd))) * two_to_n), values);
}

/// Takes x ≤ 0, and gives 0 where eˣ is too small. `Bits` are whole numbers as wide as the reals.
template <class Reals, class Bits, class Real>
void exponentiate(std::span<Real> values) {
  constexpr std::size_t kLanes = sizeof(Reals) / sizeof(Real);
  const ExpConstants<Real> c = exp_constants<Real>;
  std::array<Real, 512> powers;
  // In two loops, as a processor overlaps more turns of a short one.
  const auto in_place = [&](Real* some, std::size_t count) __attribute__((always_inline)) {
    for (std::size_t i = 0; i < count; i += kLanes)
      split_exponent<Reals, Bits>(c, some + i, &powers[i]);
    for (std::size_t i = 0; i < count; i += kLanes) sum_series<Reals>(c, some + i, &powers[i]);
  };

  const std::size_t whole = values.size() / kLanes * kLanes;
  for (std::size_t i = 0; i < whole; i += powers.size())
    in_place(&values[i], std::min(powers.size(), whole - i));
  if (whole == values.size()) return;
  std::array<Real, kLanes> rest{};
  std::ranges::copy(values.subspan(whole), rest.begin());
  in_place(rest.data(), kLanes);
  std::ranges::copy(std::span(rest).first(values.size() - whole), values.data() + whole);
}

}  // namespace posterior::fast
