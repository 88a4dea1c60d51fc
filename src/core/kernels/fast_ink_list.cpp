// Lists set bits with no branch on any one of them, which no processor could predict: every byte
// writes eight positions from a table, and the next byte overwrites those that were not needed.
#include <array>
#include <bit>
#include <cassert>
#include <cstring>

#include "core/kernels/fast.hpp"

namespace posterior::fast {
namespace {

static_assert(std::endian::native == std::endian::little);

using Shorts = std::uint16_t __attribute__((vector_size(16)));

/// For every byte, which of its bits are set.
alignas(16) constexpr auto kPositions = [] {
  std::array<std::array<std::uint16_t, 8>, 256> table{};
  for (unsigned byte = 0; byte < 256; ++byte) {
    std::size_t found = 0;
    for (std::uint16_t bit = 0; bit < 8; ++bit) {
      if ((byte >> bit & 1U) != 0) table[byte][found++] = bit;
    }
  }
  return table;
}();

/// Byte j of the result counts the set bits in bytes 0 to j of `word`.
std::uint64_t running_counts(std::uint64_t word) {
  word -= word >> 1U & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
  return ((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U;
}

/// Writes at most 64 entries, and returns how many of them count.
std::size_t list_bits(std::uint64_t word, Shorts first_column, std::uint16_t* out) {
  const std::uint64_t counts = running_counts(word);
#pragma GCC unroll 8
  for (unsigned shift = 0; shift < 64; shift += 8) {
    Shorts positions;
    std::memcpy(&positions, kPositions[word >> shift & 0xFFU].data(), sizeof positions);
    positions += first_column;
    std::memcpy(out + (counts << 8U >> shift & 0xFFU), &positions, sizeof positions);
    first_column += 8;
  }
  return counts >> 56U;
}

}  // namespace

InkList::InkList(const BitMatrix& X, Rows rows) : columns_(X.columns()), starts_(rows.size() + 1) {
  assert(X.columns() <= 1 << 16);

  // A shuffled batch is scattered in memory. Copying it first lets the cache misses overlap.
  const std::size_t words = std::size_t{2} * ((X.columns() + 127) / 128);
  std::vector<std::uint64_t> copy(rows.size() * words);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::memcpy(&copy[i * words], X.row(rows[i]).data(), 8 * words);
  }

  // Digits are about an eighth ink.
  ink_.resize(copy.size() * 8);
  std::size_t end = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (end + 64 * words > ink_.size()) ink_.resize(end + end / 4 + 64 * words);
    std::uint16_t* const ink = ink_.data();
    Shorts first_column{};
    for (const std::uint64_t word : std::span(copy).subspan(i * words, words)) {
      if (word != 0) end += list_bits(word, first_column, ink + end);
      first_column += 64;
    }
    starts_[i + 1] = end;
  }
}

}  // namespace posterior::fast
