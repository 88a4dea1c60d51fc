// Counts 128 columns at a time. Bits are added into 4-bit counters, which spill into 8-bit
// counters before they can overflow, and those into the totals.
#include <array>
#include <cstring>

#include "core/kernels/fast.hpp"

namespace posterior::fast {
namespace {

using Words = std::uint32_t __attribute__((vector_size(16)));
constexpr std::size_t kBytes = BitMatrix::kRegisterBytes;
constexpr std::size_t kNibbleRows = 15;
constexpr std::size_t kByteRows = 255;

/// Byte i of element b counts bit b of byte i.
using ByteCounters = std::array<Words, 8>;

void add_rows(const BitMatrix& X, Rows rows, std::size_t offset, ByteCounters& counters) {
  std::array<Words, 4> nibbles{};
  for (const int n : rows) {
    Words bits;
    std::memcpy(&bits, &X.row(n)[offset], kBytes);
    for (unsigned b = 0; b < 4; ++b) nibbles[b] += bits >> b & 0x11111111U;
  }
  for (unsigned b = 0; b < 4; ++b) {
    counters[b] += nibbles[b] & 0x0F0F0F0FU;
    counters[b + 4] += nibbles[b] >> 4U & 0x0F0F0F0FU;
  }
}

}  // namespace

RowVector count(const BitMatrix& X, Rows rows) {
  const std::size_t registers = (X.columns() + 127) / 128;
  std::vector<std::uint32_t> totals(registers * 8 * kBytes);  // in the counters' own order
  std::vector<ByteCounters> counters;
  for (const Block& block : blocks_of(rows, kByteRows)) {
    counters.assign(registers, {});
    for (std::size_t first = 0; first < block.rows.size(); first += kNibbleRows) {
      const Rows few = block.rows.subspan(first, std::min(kNibbleRows, block.rows.size() - first));
      for (std::size_t r = 0; r < registers; ++r) add_rows(X, few, r * kBytes, counters[r]);
    }
    const auto bytes = std::as_bytes(std::span(counters));
    for (std::size_t i = 0; i < totals.size(); ++i)
      totals[i] += std::to_integer<unsigned>(bytes[i]);
  }

  RowVector s(X.columns());
  for (int d = 0; d < X.columns(); ++d) s(d) = totals[d / 128 * 128 + d % 8 * 16 + d % 128 / 8];
  return s;
}

}  // namespace posterior::fast
