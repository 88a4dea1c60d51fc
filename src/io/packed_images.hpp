#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/data/bit_matrix.hpp"
#include "core/job.hpp"

namespace posterior {

struct PackedImages {
  int width = 0;
  int height = 0;
  BitMatrix pixels;
  std::vector<std::uint8_t> labels;
};

/// Reads the lab's own format for binarized images: an ImageFile marked "PLBI". In version 1 each
/// image follows row by row, lowest bit first, padded to a whole byte. In version 2 they are coded
/// as image_coding.hpp describes.
///
/// Throws InputError for anything else.
Job<PackedImages> read_packed_images(std::string_view bytes);

}  // namespace posterior
