#pragma once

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

/// Takes x ≤ 0, and gives 0 where eˣ is too small. `Bits` are whole numbers as wide as the reals.
template <class Reals, class Bits, class Real>
void exponentiate(std::span<Real> values) {
  const ExpConstants<Real> c = exp_constants<Real>;
  const auto in_place = [&c](Real* some) __attribute__((always_inline)) {
    Reals x;
    load(x, some);
    const Reals rounded = x * c.log2_e + c.rounder;
    const Reals n = rounded - c.rounder;
    const Reals r = x - n * c.ln2_high - n * c.ln2_low;
    // Even and odd terms apart, so that their products need not wait for each other.
    const Reals r2 = r * r;
    Reals even = Reals{} + c.series[c.kTerms - 2];
    Reals odd = Reals{} + c.series[c.kTerms - 1];
#pragma GCC unroll 8
    for (int i = c.kTerms - 4; i > 0; i -= 2) {
      even = even * r2 + c.series[i];
      odd = odd * r2 + c.series[i + 1];
    }
    const Reals e_to_r = c.series[0] + (r + r2 * (even + r * odd));

    Bits bits;
    load(bits, &rounded);
    bits <<= c.kFractionBits;
    Reals two_to_n;
    load(two_to_n, &bits);
    const Reals result = x < c.lowest ? Reals{} : e_to_r * two_to_n;
    store(result, some);
  };

  constexpr std::size_t kLanes = sizeof(Reals) / sizeof(Real);
  const std::size_t whole = values.size() / kLanes * kLanes;
  for (std::size_t i = 0; i < whole; i += kLanes) in_place(&values[i]);
  std::array<Real, kLanes> rest{};
  std::ranges::copy(values.subspan(whole), rest.begin());
  in_place(rest.data());
  std::ranges::copy(std::span(rest).first(values.size() - whole), values.data() + whole);
}

}  // namespace posterior::fast
