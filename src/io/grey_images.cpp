#include "io/grey_images.hpp"

#include <algorithm>
#include <span>

#include "io/image_file.hpp"

namespace posterior {
namespace {

/// Up to eight pixels, the first in the lowest bit.
std::uint8_t ink_bits(const char* levels, std::size_t count, int threshold) {
  unsigned bits = 0;
  for (std::size_t i = 0; i < count; ++i) {
    bits |= static_cast<unsigned>(static_cast<std::uint8_t>(levels[i]) >= threshold) << i;
  }
  return bits;
}

void binarize_image(std::string_view levels, int threshold, std::span<std::uint8_t> image) {
  const std::size_t whole = levels.size() / 8;
  const std::size_t rest = levels.size() % 8;
  for (std::size_t byte = 0; byte < whole; ++byte) {
    image[byte] = ink_bits(&levels[8 * byte], 8, threshold);
  }
  if (rest > 0) image[whole] = ink_bits(&levels[8 * whole], rest, threshold);
}

}  // namespace

Job<GreyImages> read_grey_images(std::string_view bytes) {
  ImageFile file = co_await read_image_file(bytes, "PLGI", 1).worth(1);
  const std::uint64_t count = file.labels.size();
  if (file.body.size() != count * file.width * file.height) throw wrong_length_for(count);
  co_return GreyImages{file.width, file.height, std::move(file.body), std::move(file.labels)};
}

PackedImages binarize(const GreyImages& grey, int threshold, int count) {
  count = std::min(count, static_cast<int>(grey.labels.size()));
  const int pixels = grey.width * grey.height;
  PackedImages images{grey.width, grey.height, BitMatrix(count, pixels), grey.labels};
  images.labels.resize(count);
  for (int n = 0; n < count; ++n) {
    const std::size_t start = static_cast<std::size_t>(n) * pixels;
    binarize_image(std::string_view(grey.levels).substr(start, pixels), threshold,
                   images.pixels.row(n));
  }
  return images;
}

}  // namespace posterior
