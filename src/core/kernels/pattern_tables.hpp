#pragma once

#include <memory>

#include "core/kernels/lanes.hpp"

/// Products with packed bits. A table has a row of lanes for each pattern of ink in each group of
/// pixels. So a listed group costs one addition for every four classes, and a blank one nothing.
namespace posterior::fast {

template <class List>
constexpr int kPatternsOf = (1 << List::kGroup) - 1;

/// Kept from call to call, so that it stays in the cache.
inline std::vector<float>& table_memory() {
  thread_local std::vector<float> memory;
  return memory;
}

template <class Row, class List>
std::span<float> table_for(const List& X) {
  std::vector<float>& table = table_memory();
  const Index groups = (X.columns() + List::kGroup - 1) / List::kGroup;
  const std::size_t size = groups * kPatternsOf<List> * Row::kCount;
  if (table.size() < size + kMostLanes) table.resize(size + kMostLanes);
  void* start = table.data();
  std::size_t room = table.size() * sizeof(float);
  return {static_cast<float*>(std::align(64, size * sizeof(float), start, room)), size};
}

/// H = X W
struct Scores {
  template <class Row, class List>
  static void run(const List& X, Strip W, Strip H) {
    constexpr int kRow = Row::kCount;
    float* const table = table_for<Row>(X).data();
    // A pattern's weight is that of its highest pixel, added to that of the rest.
    float* group = table;
    for (Index d = 0; d < X.columns(); d += List::kGroup, group += kPatternsOf<List> * kRow) {
#pragma GCC unroll 4
      for (int pixel = 0; pixel < List::kGroup; ++pixel) {
        Row weight;
        if (d + pixel < X.columns()) weight.read(W.row(d + pixel));
        float* const alone = group + ((1 << pixel) - 1) * kRow;
        weight.write(alone);
#pragma GCC unroll 7
        for (int rest = 1; rest < 1 << pixel; ++rest) {
          Row sum = weight;
          sum.add(group + (rest - 1) * kRow);
          sum.write(alone + rest * kRow);
        }
      }
    }

    for (Index i = 0; i < X.rows(); ++i) {
      const auto ink = X.row(i);
      // Two sums, so that each addition need not wait for the one before.
      Row even;
      Row odd;
      for (std::size_t j = 1; j < ink.size(); j += 2) {
        even.add(table + ink[j - 1] * kRow);
        odd.add(table + ink[j] * kRow);
      }
      if (ink.size() % 2 == 1) even.add(table + ink.back() * kRow);
      even += odd;
      even.write(H.row(i));
    }
  }
};

/// G = Xᵀ R
struct Gradient {
  template <class Row, class List>
  static void run(const List& X, Strip R, Strip G) {
    constexpr int kRow = Row::kCount;
    const std::span<float> all = table_for<Row>(X);
    float* const table = all.data();
    std::memset(table, 0, all.size_bytes());
    for (Index i = 0; i < X.rows(); ++i) {
      Row error;
      error.read(R.row(i));
#pragma GCC unroll 2
      for (const std::uint16_t entry : X.row(i)) error.add_to(table + entry * kRow);
    }

    // A pixel's sum is that of the patterns which have it.
    const float* group = table;
    for (Index d = 0; d < X.columns(); d += List::kGroup, group += kPatternsOf<List> * kRow) {
#pragma GCC unroll 4
      for (int pixel = 0; pixel < List::kGroup; ++pixel) {
        Row sum;
#pragma GCC unroll 15
        for (int pattern = 1; pattern <= kPatternsOf<List>; ++pattern) {
          if ((pattern >> pixel & 1) != 0) sum.add(group + (pattern - 1) * kRow);
        }
        if (d + pixel < X.columns()) sum.write(G.row(d + pixel));
      }
    }
  }
};

}  // namespace posterior::fast
