#pragma once

#include <cstddef>

// How large a user's data may be. docs/data.md states the same figures.
namespace posterior {

/// Of a file, and again of what it unpacks or decodes to.
inline constexpr std::size_t kMostFileBytes = 1'000'000'000;
inline constexpr std::size_t kMostRowBytes = 10'000'000;
inline constexpr int kMostTableRows = 10'000'000;
inline constexpr int kMostTableColumns = 100'000;
inline constexpr int kMostTableCells = 100'000'000;
inline constexpr int kMostDataClasses = 1000;
/// The kernels number an image's pixels in 16 bits.
inline constexpr int kMostImagePixels = 65'536;
/// Messages times words.
inline constexpr double kMostWordBits = 4e9;
/// Of a model with a full covariance, whose memory grows with their square.
inline constexpr int kMostCorrelatedFeatures = 4096;

/// The text that a reading job gets through between two pauses.
inline constexpr std::size_t kReadSliceBytes = 1U << 16U;

}  // namespace posterior
