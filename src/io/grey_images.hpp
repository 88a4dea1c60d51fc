#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/job.hpp"
#include "io/packed_images.hpp"

namespace posterior {

struct GreyImages {
  int width = 0;
  int height = 0;
  /// A byte for each pixel, from 0 (paper) to 255, image by image and row by row.
  std::string levels;
  std::vector<std::uint8_t> labels;
};

/// Reads the lab's own format for grey images: an ImageFile marked "PLGI", of version 1, whose body
/// is the levels. Throws InputError for anything else.
Job<GreyImages> read_grey_images(std::string_view bytes);

/// The first `count` images, or all if there are fewer, with ink from level `threshold` up.
PackedImages binarize(const GreyImages& grey, int threshold, int count);

}  // namespace posterior
