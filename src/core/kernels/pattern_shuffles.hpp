#pragma once

// Lists patterns of ink eight groups at a time, where bytes can be shuffled: every group gets its
// entry in a lane, and one shuffle moves those that are not blank to the front.
#if defined(__x86_64__) || defined(__wasm_simd128__)
#define POSTERIOR_HAS_SHUFFLES

#include <smmintrin.h>
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include <array>
#include <bit>

#include "core/kernels/registers.hpp"

// NOLINTBEGIN(portability-simd-intrinsics): other processors list a byte at a time
namespace posterior::fast {

#ifdef __wasm_simd128__
#define POSTERIOR_SHUFFLING
inline bool can_shuffle() { return true; }
// Emscripten's versions of the x86 instructions take several of wasm's each.
inline __m128i shuffled(__m128i bytes, __m128i order) { return wasm_i8x16_swizzle(bytes, order); }
inline __m128i widened(__m128i bytes, int half) {
  return half == 0 ? wasm_u16x8_extend_low_u8x16(bytes) : wasm_u16x8_extend_high_u8x16(bytes);
}
#else
#define POSTERIOR_SHUFFLING [[gnu::target("avx2")]]
inline bool can_shuffle() { return uses_avx2(); }
POSTERIOR_SHUFFLING inline __m128i shuffled(__m128i bytes, __m128i order) {
  return _mm_shuffle_epi8(bytes, order);
}
inline __m128i widened(__m128i bytes, int half) {
  return half == 0 ? _mm_unpacklo_epi8(bytes, __m128i{}) : _mm_unpackhi_epi8(bytes, __m128i{});
}
#endif

/// For each choice among eight 16-bit lanes, the bytes of the chosen ones.
alignas(16) inline constexpr auto kChosenBytes = [] {
  std::array<std::array<std::uint8_t, 16>, 256> table{};
  for (unsigned choice = 0; choice < 256; ++choice) {
    for (unsigned byte = 0, count = 0; byte < 16; ++byte) {
      if ((choice >> byte / 2 & 1U) != 0) table[choice][count++] = byte;
    }
  }
  return table;
}();

/// 15 g − 1 for each group g: adding the group's pattern gives its entry.
alignas(16) inline constexpr auto kGroupOffsets = [] {
  std::array<std::int16_t, InkPatterns::kMostColumns / InkPatterns::kGroup> offsets{};
  for (std::size_t g = 0; g < offsets.size(); ++g)
    offsets[g] = static_cast<std::int16_t>(15 * g - 1);
  return offsets;
}();

/// Takes a multiple of eight bytes, from a row that is padded to 16. Gives the end of the list.
POSTERIOR_SHUFFLING inline std::uint16_t* list_patterns_by_shuffles(const std::uint8_t* row,
                                                                    std::size_t bytes,
                                                                    std::uint16_t* out) {
  const __m128i four_bits = _mm_set1_epi8(15);
  for (std::size_t i = 0; i < bytes; i += 16) {
    __m128i pixels;
    load(pixels, row + i);
    const __m128i even = _mm_and_si128(pixels, four_bits);
    const __m128i odd = _mm_and_si128(_mm_srli_epi16(pixels, 4), four_bits);
#pragma GCC unroll 2
    for (int half = 0; half < 2; ++half) {
      if (half == 1 && i + 8 == bytes) break;
      const __m128i patterns =
          half == 0 ? _mm_unpacklo_epi8(even, odd) : _mm_unpackhi_epi8(even, odd);
      const auto inked =
          static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpgt_epi8(patterns, __m128i{})));
#pragma GCC unroll 2
      for (int eight = 0; eight < 2; ++eight) {
        const unsigned choice = inked >> 8 * eight & 255U;
        __m128i first;
        load(first, kGroupOffsets.data() + 2 * i + 16 * half + 8 * eight);
        __m128i order;
        load(order, kChosenBytes[choice].data());
        store(shuffled(_mm_add_epi16(widened(patterns, eight), first), order), out);
        out += std::popcount(choice);
      }
    }
  }
  return out;
}

}  // namespace posterior::fast
// NOLINTEND(portability-simd-intrinsics)
#endif
