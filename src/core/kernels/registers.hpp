#pragma once

#include <cstdint>
#include <cstring>

#include "core/kernels/fast.hpp"

/// A kernel is written once, over the compiler's vector types, and compiled for each width of
/// register: 16 bytes become wasm SIMD, SSE2 or NEON, and 32 become AVX2.
namespace posterior::fast {

struct Narrow {
  using Shorts = std::int16_t __attribute__((vector_size(16)));
  using Words = std::uint32_t __attribute__((vector_size(16)));
  using Integers = std::int32_t __attribute__((vector_size(16)));
  using Longs = std::uint64_t __attribute__((vector_size(16)));
  using Floats = float __attribute__((vector_size(16)));
  using Doubles = double __attribute__((vector_size(16)));
};

struct Wide {
  using Shorts = std::int16_t __attribute__((vector_size(32)));
  using Words = std::uint32_t __attribute__((vector_size(32)));
  using Integers = std::int32_t __attribute__((vector_size(32)));
  using Longs = std::uint64_t __attribute__((vector_size(32)));
  using Floats = float __attribute__((vector_size(32)));
  using Doubles = double __attribute__((vector_size(32)));
};

// Registers go by reference, as by value their ABI would depend on the instruction set.
template <class Register>
[[gnu::always_inline]] inline void load(Register& value, const void* from) {
  std::memcpy(&value, from, sizeof value);
}

template <class Register>
[[gnu::always_inline]] inline void store(const Register& value, void* to) {
  std::memcpy(to, &value, sizeof value);
}

#ifdef __x86_64__
/// All that the kernel calls is inlined here, so AVX2 appears nowhere else in the program.
template <class Kernel>
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(Kernel& kernel) {
  kernel(Wide{});
}
#endif

/// Calls `kernel(Wide{})` or `kernel(Narrow{})`.
template <class Kernel>
void with_widest(Kernel kernel) {
#ifdef __x86_64__
  if (uses_avx2()) {
    with_avx2(kernel);
    return;
  }
#endif
  kernel(Narrow{});
}

}  // namespace posterior::fast
