// Carry-save counting. A counter is kept as eight planes, one for each of its bits, so that five
// logical operations add a row to a whole register of counters.
#include <array>

#include "core/kernels/registers.hpp"

namespace posterior::fast {
namespace {

using RowBytes = const std::uint8_t*;

constexpr std::size_t kTreeRows = 16;
/// The most whole trees that eight planes can count.
constexpr std::size_t kPlaneRows = 15 * kTreeRows;

template <class Words>
using Planes = std::array<Words, 8>;

/// Adds 2^Level rows to the planes below Level, and gives what they carry into that one.
template <int Level, class Words>
[[gnu::always_inline]] inline void add_tree(const RowBytes* rows, std::size_t offset,
                                            Planes<Words>& planes, Words& carry) {
  if constexpr (Level == 0) {
    load(carry, *rows + offset);
  } else {
    Words a;
    Words b;
    add_tree<Level - 1>(rows, offset, planes, a);
    add_tree<Level - 1>(rows + (1 << (Level - 1)), offset, planes, b);
    const Words odd = a ^ b;
    carry = (a & b) | (odd & planes[Level - 1]);
    planes[Level - 1] ^= odd;
  }
}

/// Transposes each byte's 8 × 8 bits, so that byte i of element b counts bit b of byte i.
template <class Words>
[[gnu::always_inline]] inline void planes_to_bytes(Planes<Words>& planes) {
  constexpr std::array<std::uint32_t, 3> kLowHalves = {0x55555555, 0x33333333, 0x0F0F0F0F};
#pragma GCC unroll 3
  for (unsigned level = 0; level < 3; ++level) {
    const unsigned gap = 1U << level;
#pragma GCC unroll 8
    for (unsigned p = 0; p < 8; ++p) {
      if ((p & gap) != 0) continue;
      const Words swapped = (planes[p] >> gap ^ planes[p + gap]) & kLowHalves[level];
      planes[p + gap] ^= swapped;
      planes[p] ^= swapped << gap;
    }
  }
}

/// Counts the ink in the first so many columns.
class Tally {
 public:
  explicit Tally(const BitMatrix& X)
      : X_(X), stride_(bytes_for(X.columns())), blank_(stride_), totals_(8 * stride_) {}

  void count(Rows rows, int columns) {
    std::ranges::fill(totals_, 0);
    const std::size_t bytes = bytes_for(columns);
    with_widest([&]<class Width>(Width) {
      using Words = Width::Words;
      for (std::size_t first = 0; first < rows.size(); first += kPlaneRows) {
        const auto trees = point_at(rows.subspan(first, std::min(kPlaneRows, rows.size() - first)));
        std::size_t offset = 0;
        for (; offset + sizeof(Words) <= bytes; offset += sizeof(Words)) add<Words>(trees, offset);
        if (offset < bytes) add<Narrow::Words>(trees, offset);
      }
    });
  }

  std::int32_t operator[](std::size_t d) const { return totals_[d % 8 * stride_ + d / 8]; }

 private:
  static std::size_t bytes_for(std::size_t columns) { return (columns + 127) / 128 * 16; }

  /// Blank rows fill up the last tree.
  std::span<const RowBytes> point_at(Rows rows) {
    std::size_t count = 0;
    for (const int n : rows) pointers_[count++] = X_.row(n).data();
    while (count % kTreeRows != 0) pointers_[count++] = blank_.data();
    return {pointers_.data(), count};
  }

  template <class Words>
  void add(std::span<const RowBytes> rows, std::size_t offset) {
    Planes<Words> planes{};
    for (std::size_t first = 0; first < rows.size(); first += kTreeRows) {
      Words carry;
      add_tree<4>(&rows[first], offset, planes, carry);
#pragma GCC unroll 4
      for (std::size_t p = 4; p < 8; ++p) {
        planes[p] ^= carry;
        carry &= ~planes[p];
      }
    }
    planes_to_bytes(planes);
    for (std::size_t b = 0; b < 8; ++b) {
      std::array<std::uint8_t, sizeof(Words)> counts;
      store(planes[b], counts.data());
      std::int32_t* const totals = &totals_[b * stride_ + offset];
      for (std::size_t i = 0; i < counts.size(); ++i) totals[i] += counts[i];
    }
  }

  const BitMatrix& X_;
  std::size_t stride_;
  std::vector<std::uint8_t> blank_;
  std::vector<std::int32_t> totals_;
  std::array<RowBytes, kPlaneRows> pointers_{};
};

}  // namespace

RowVector count(const BitMatrix& X, Rows rows) {
  Tally tally(X);
  tally.count(rows, X.columns());
  RowVector s(X.columns());
  for (int d = 0; d < X.columns(); ++d) s(d) = tally[d];
  return s;
}

// Row d of XᵀX counts the ink of the images that ink pixel d, which are an eighth of all.
void count_pairs(const BitMatrix& X, Rows rows, Matrix& C) {
  Tally tally(X);
  tally.count(rows, X.columns());
  std::vector<int> ends(X.columns() + 1);
  for (int d = 0; d < X.columns(); ++d) ends[d + 1] = ends[d] + tally[d];
  std::vector<int> inking(ends.back());
  const InkList ink(X, rows);
  for (Index i = 0; i < ink.rows(); ++i) {
    const int n = rows[i];
    for (const std::uint16_t d : ink.row(i)) inking[ends[d]++] = n;
  }

  for (int d = 0, start = 0; d < X.columns(); start = ends[d++]) {
    if (start == ends[d]) continue;
    tally.count(Rows(inking).subspan(start, ends[d] - start), d + 1);
    double* const row = C.row(d).data();
    for (int e = 0; e <= d; ++e) row[e] += tally[e];
  }
}

}  // namespace posterior::fast
