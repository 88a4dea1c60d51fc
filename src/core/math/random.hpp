#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace posterior {

/// Seeded random numbers that are the same on every platform. The standard fixes the output of its
/// engines but not of its distributions or of std::shuffle, so those are written out here.
class Random {
 public:
  /// Each `stream` of one seed is a sequence of its own.
  explicit Random(std::uint32_t seed, std::uint32_t stream = 0);

  /// In [0, 1).
  double uniform();
  /// One of 0, ..., count − 1.
  int below(int count);
  /// From N(0, 1).
  double normal();
  /// An index, with these probabilities.
  int choice(std::span<const double> probabilities);
  void shuffle(std::span<int> items);

 private:
  std::mt19937_64 engine_;
};

}  // namespace posterior
