#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace posterior {

/// A choice of examples by row number: a mini-batch, a class, or a slice of a job.
using Rows = std::span<const int>;

inline std::vector<int> all_rows(int count) {
  std::vector<int> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

/// Whether each row directly follows the one before. False if there are none.
bool are_consecutive(Rows rows);

/// About a millisecond of work on images, so that input stays live between two blocks.
inline constexpr std::size_t kBlockRows = 2048;

/// At most `most` of the rows 0, ..., count − 1: one from each of `most` equal intervals.
/// Its place in the interval varies, as a file's classes may alternate with a fixed period.
inline std::vector<int> spread_rows(int count, int most) {
  std::vector<int> rows = all_rows(std::min(count, most));
  for (std::int64_t i = 0; i < most && count > most; ++i) {
    const std::int64_t first = i * count / most;
    const std::int64_t length = (i + 1) * count / most - first;
    rows[i] = static_cast<int>(first + (i * 40'503 % 65'536) * length / 65'536);
  }
  return rows;
}

struct Block {
  Rows rows;
  double fraction_done;  // once this block is through
};

inline std::vector<Block> blocks_of(Rows rows, std::size_t size = kBlockRows) {
  std::vector<Block> blocks;
  if (!rows.empty()) blocks.reserve((rows.size() - 1) / size + 1);
  for (std::size_t first = 0; first < rows.size(); first += size) {
    const std::size_t end = std::min(first + size, rows.size());
    blocks.push_back({rows.subspan(first, end - first),
                      static_cast<double>(end) / static_cast<double>(rows.size())});
  }
  return blocks;
}

}  // namespace posterior
