#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace posterior {

struct RgbPicture {
  int width = 0;
  int height = 0;
  /// 0xRRGGBB, from the top left.
  std::vector<std::uint32_t> pixels;
};

/// `per_inch` tells a word processor how large to show it.
std::string encode_png(const RgbPicture& picture, int per_inch);

}  // namespace posterior
