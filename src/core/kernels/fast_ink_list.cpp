// Lists ink with no branch on any one pixel, which no processor could predict: each byte copies
// a full row of entries from a table, and the next byte overwrites the unused ones.
#include <array>
#include <bit>
#include <cassert>

#include "core/kernels/pattern_shuffles.hpp"
#include "core/kernels/registers.hpp"

namespace posterior::fast {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr int kMostListedColumns = 1 << 16;

using EightEntries = std::uint16_t __attribute__((vector_size(16)));

/// The entries of every byte that starts a row. `Entries` is a register with room for them all.
template <unsigned Group, class Entries>
struct ByteCoding {
  static constexpr unsigned kGroups = 8 / Group;
  static constexpr unsigned kPatterns = (1U << Group) - 1;

  struct Table {
    alignas(16) std::array<std::array<std::uint16_t, kGroups>, 256> entries{};
    std::array<std::uint8_t, 256> bytes{};
  };
  static constexpr Table kTable = [] {
    Table table;
    for (unsigned byte = 0; byte < 256; ++byte) {
      unsigned count = 0;
      for (unsigned g = 0; g < kGroups; ++g) {
        if (const unsigned pattern = byte >> g * Group & kPatterns; pattern != 0)
          table.entries[byte][count++] = g * kPatterns + pattern - 1;
      }
      table.bytes[byte] = 2 * count;
    }
    return table;
  }();

  /// Gives the end of the list.
  static std::uint16_t* list(const std::uint8_t* row, std::size_t bytes, std::uint16_t* list) {
    // Counted in bytes, which saves a shift for each. NOLINTNEXTLINE(*-reinterpret-cast)
    auto* out = reinterpret_cast<std::byte*>(list);
    std::array<std::uint16_t, kGroups> steps;
    steps.fill(kGroups * kPatterns);
    const auto step = std::bit_cast<Entries>(steps);
    // Most of a message's row is blank, so first find the stretches of eight bytes that are not.
    std::array<std::uint16_t, kMostListedColumns / 64> inked;
    std::size_t count = 0;
    for (std::size_t start = 0; start < bytes; start += 8) {
      std::uint64_t word = 0;
      load(word, row + start);
      inked[count] = start;
      count += word != 0 ? 1 : 0;
    }
    for (const std::uint16_t start : std::span(inked).first(count)) {
      Entries first = step * start;
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) {
        const unsigned byte = row[start + i];
        Entries entries;
        load(entries, kTable.entries[byte].data());
        store(Entries(entries + first), out);
        out += kTable.bytes[byte];
        first += step;
      }
    }
    return reinterpret_cast<std::uint16_t*>(out);  // NOLINT(*-reinterpret-cast)
  }
};

struct PatternCoding : ByteCoding<InkPatterns::kGroup, std::uint32_t> {
  static std::uint16_t* list(const std::uint8_t* row, std::size_t bytes, std::uint16_t* list) {
#ifdef POSTERIOR_HAS_SHUFFLES
    if (can_shuffle()) return list_patterns_by_shuffles(row, bytes, list);
#endif
    return ByteCoding::list(row, bytes, list);
  }
};

/// A shuffled batch is scattered in memory. Copying a little of every row to `room` at a time lets
/// the cache misses overlap.
const std::uint8_t* side_by_side(const BitMatrix& X, Rows rows, std::uint8_t* room) {
  if (are_consecutive(rows)) return X.row(rows[0]).data();
  const std::uint8_t* const from = X.row(0).data();
  const std::size_t stride = X.row(0).size();
  for (std::size_t j = 0; j < stride; j += 16) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < rows.size(); ++i) {
      Narrow::Words bits;
      load(bits, from + rows[i] * stride + j);
      store(bits, room + i * stride + j);
    }
  }
  return room;
}

}  // namespace

template <class Coding>
RowLists::RowLists(const BitMatrix& X, Rows rows, Coding /*coding*/)
    : columns_(X.columns()), starts_(rows.size() + 1) {
  const std::size_t bytes = (X.columns() + std::size_t{127}) / 128 * 16;
  const std::size_t used_bytes = (X.columns() + std::size_t{63}) / 64 * 8;
  const std::size_t at_once = std::min<std::size_t>(rows.size(), 32);
  std::vector<std::uint8_t> copy(at_once * bytes);
  std::vector<std::uint16_t> listed(copy.size() * Coding::kGroups);
  for (std::size_t first = 0; first < rows.size(); first += at_once) {
    const Rows few = rows.subspan(first, std::min(at_once, rows.size() - first));
    const std::uint8_t* const bits = side_by_side(X, few, copy.data());
    std::uint16_t* end = listed.data();
    for (std::size_t i = 0; i < few.size(); ++i) {
      end = Coding::list(bits + i * bytes, used_bytes, end);
      starts_[first + i + 1] = entries_.size() + (end - listed.data());
    }
    if (first == 0) entries_.reserve((end - listed.data()) * (rows.size() / at_once + 1) * 5 / 4);
    entries_.insert(entries_.end(), listed.data(), end);
  }
}

InkList::InkList(const BitMatrix& X, Rows rows)
    : RowLists(X, rows, ByteCoding<kGroup, EightEntries>{}) {
  assert(X.columns() <= kMostListedColumns);
}

InkPatterns::InkPatterns(const BitMatrix& X, Rows rows) : RowLists(X, rows, PatternCoding{}) {
  assert(X.columns() <= kMostColumns);
}

}  // namespace posterior::fast
