#pragma once

#include <algorithm>
#include <vector>

#include "core/job.hpp"

namespace posterior {

/// Sorts runs of the values and then merges them, pausing in between.
template <class Value>
Job<> sort_in_slices(std::vector<Value>& values) {
  constexpr std::ptrdiff_t kRun = 1 << 15;
  const std::ptrdiff_t size = std::ssize(values);
  const auto at = [&](std::ptrdiff_t i) { return values.begin() + std::min(i, size); };
  for (std::ptrdiff_t first = 0; first < size; first += kRun) {
    std::sort(at(first), at(first + kRun));
    if (size > kRun) co_yield 0;
  }
  for (std::ptrdiff_t run = kRun; run < size; run *= 2) {
    for (std::ptrdiff_t first = 0; first + run < size; first += 2 * run) {
      const std::vector<Value> left(at(first), at(first + run));
      auto to = at(first);
      auto right = at(first + run);
      const auto end = at(first + 2 * run);
      for (const Value& value : left) {
        while (right != end && *right < value) *to++ = *right++;
        *to++ = value;
      }
      co_yield 0.5;
    }
  }
  co_return {};
}

}  // namespace posterior
