#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <vector>

#include "core/kernels/registers.hpp"

/// What one thread gets through in a second with 128-bit registers, when nothing else holds it up.
namespace posterior::bench {

/// The best of many passes over `bytes` of memory, in registers a second.
template <class Register, class Step>
double registers_a_second(std::size_t bytes, int repeats, Step step) {
  const std::vector<Register> values(bytes / sizeof(Register), Register{} + 1);
  const Register* volatile start = values.data();
  // Called from afar, as a wasm engine optimises a function only between its calls.
  const std::function<void()> pass = [&] {
    std::array<Register, 8> sums{};
    for (int repeat = 0; repeat < repeats; ++repeat) {
      const Register* const from = start;
      for (std::size_t i = 0; i + sums.size() <= values.size(); i += sums.size()) {
        for (std::size_t j = 0; j < sums.size(); ++j) sums[j] += step(from[i + j], from[0]);
      }
    }
    for (const Register& sum : sums) sums[0] += sum;
    [[maybe_unused]] const volatile auto kept = sums[0][0];
  };
  const std::function<void()>* volatile afar = &pass;
  double fewest = 1;
  for (int attempt = 0; attempt < 500; ++attempt) {
    const auto before = std::chrono::steady_clock::now();
    (*afar)();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - before;
    fewest = std::min(fewest, taken.count());
  }
  return static_cast<double>(values.size()) * repeats / fewest;
}

/// From an array as large as packed MNIST.
inline double bytes_read() {
  return 16 *
         registers_a_second<fast::Narrow::Words>(60'000 * 112, 1, [](auto x, auto) { return x; });
}

inline double float_additions() {
  return 4 * registers_a_second<fast::Narrow::Floats>(16'384, 500, [](auto x, auto) { return x; });
}

/// Each with its addition.
inline double double_multiplications() {
  return 2 * registers_a_second<fast::Narrow::Doubles>(16'384, 500,
                                                       [](auto x, auto y) { return x * y; });
}

}  // namespace posterior::bench
