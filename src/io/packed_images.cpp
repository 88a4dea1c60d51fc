#include "io/packed_images.hpp"

#include <cstring>
#include <string>

#include "core/error.hpp"
#include "io/gzip.hpp"

namespace posterior {
namespace {

constexpr std::size_t kHeaderBytes = 20;
constexpr std::size_t kMostBytes = 1U << 28U;
constexpr std::uint64_t kLongestSide = 256;

std::uint64_t header_field(std::string_view bytes, int index) {
  std::uint64_t value = 0;
  for (int i = 3; i >= 0; --i)
    value = value << 8U | static_cast<std::uint8_t>(bytes[4 * index + i]);
  return value;
}

PackedImages parse(std::string_view bytes) {
  if (bytes.size() < kHeaderBytes || !bytes.starts_with("PLBI")) {
    throw InputError("it is not a file of packed images");
  }
  if (header_field(bytes, 1) != 1) throw InputError("it is for another version of the lab");
  const std::uint64_t count = header_field(bytes, 2);
  const std::uint64_t width = header_field(bytes, 3);
  const std::uint64_t height = header_field(bytes, 4);
  if (width == 0 || height == 0 || width > kLongestSide || height > kLongestSide) {
    throw InputError("its images have an impossible size");
  }
  const auto pixels = static_cast<int>(width * height);
  const std::size_t image_bytes = (pixels + 7) / 8;
  if (bytes.size() != kHeaderBytes + count * (1 + image_bytes)) {
    throw InputError("its length does not fit its " + std::to_string(count) + " images");
  }

  const std::string_view labels = bytes.substr(kHeaderBytes, count);
  const std::string_view bits = bytes.substr(kHeaderBytes + count);
  PackedImages images{static_cast<int>(width),
                      static_cast<int>(height),
                      BitMatrix(static_cast<int>(count), pixels),
                      {labels.begin(), labels.end()}};
  for (int n = 0; n < images.pixels.rows(); ++n) {
    const auto row = images.pixels.row(n);
    std::memcpy(row.data(), &bits[n * image_bytes], image_bytes);
    // The kernels rely on the padding being 0.
    if (pixels % 8 != 0) row[image_bytes - 1] &= (1U << (pixels % 8U)) - 1;
  }
  return images;
}

}  // namespace

Job<PackedImages> read_packed_images(std::string_view bytes) {
  if (!is_gzip(bytes)) co_return parse(bytes);
  const std::string unpacked = co_await gunzip(bytes, kMostBytes).worth(1);
  co_return parse(unpacked);
}

}  // namespace posterior
