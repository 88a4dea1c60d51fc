#pragma once

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "core/kernels/registers.hpp"

/// Products of 16-bit whole numbers, of which a register holds twice as many as it does of floats.
// NOLINTBEGIN(portability-simd-intrinsics): other processors take the plain loop
namespace posterior::fast {

/// Lane i of `sums` becomes a₂ᵢ b₂ᵢ + a₂ᵢ₊₁ b₂ᵢ₊₁.
inline void multiply_pairs(const Narrow::Shorts& a, const Narrow::Shorts& b,
                           Narrow::Integers& sums) {
#ifdef __SSE2__
  sums = Narrow::Integers(_mm_madd_epi16(__m128i(a), __m128i(b)));
#else
  for (int i = 0; i < 4; ++i) sums[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
#endif
}

/// Of every eight lanes, `front` gets a₀ b₀ a₁ b₁ a₂ b₂ a₃ b₃, and `back` the others likewise.
inline void interleave(const Narrow::Shorts& a, const Narrow::Shorts& b, Narrow::Shorts& front,
                       Narrow::Shorts& back) {
  front = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  back = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] inline void multiply_pairs(const Wide::Shorts& a, const Wide::Shorts& b,
                                                   Wide::Integers& sums) {
  sums = Wide::Integers(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}

[[gnu::target("avx2")]] inline void interleave(const Wide::Shorts& a, const Wide::Shorts& b,
                                               Wide::Shorts& front, Wide::Shorts& back) {
  front = Wide::Shorts(_mm256_unpacklo_epi16(__m256i(a), __m256i(b)));
  back = Wide::Shorts(_mm256_unpackhi_epi16(__m256i(a), __m256i(b)));
}
#endif

}  // namespace posterior::fast
// NOLINTEND(portability-simd-intrinsics)
