#include "io/packed_images.hpp"

#include <cstring>

#include "io/image_coding.hpp"
#include "io/image_file.hpp"

namespace posterior {
namespace {

BitMatrix plain_bits(const ImageFile& file) {
  const std::uint64_t count = file.labels.size();
  const int pixels = file.width * file.height;
  const std::size_t image_bytes = (pixels + 7) / 8;
  if (file.body.size() != count * image_bytes) throw wrong_length_for(count);

  BitMatrix images(static_cast<int>(count), pixels);
  for (int n = 0; n < images.rows(); ++n) {
    const auto row = images.row(n);
    std::memcpy(row.data(), &file.body[n * image_bytes], image_bytes);
    // The kernels rely on the padding being 0.
    if (pixels % 8 != 0) row[image_bytes - 1] &= (1U << (pixels % 8U)) - 1;
  }
  return images;
}

}  // namespace

Job<PackedImages> read_packed_images(std::string_view bytes) {
  const ImageFile file = co_await read_image_file(bytes, "PLBI", 2).worth(0.1);
  PackedImages images{file.width, file.height, {}, file.labels};
  if (file.version == 1) {
    images.pixels = plain_bits(file);
  } else {
    images.pixels = co_await decode_images(file).worth(0.9);
  }
  co_return images;
}

}  // namespace posterior
