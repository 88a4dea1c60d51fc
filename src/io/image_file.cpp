#include "io/image_file.hpp"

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

ImageFile parse(std::string bytes, std::string_view mark, int newest_version) {
  if (bytes.size() < kHeaderBytes || !bytes.starts_with(mark)) {
    throw InputError("it is not a file of packed images");
  }
  const std::uint64_t version = header_field(bytes, 1);
  if (version == 0 || std::cmp_greater(version, newest_version)) {
    throw InputError("it is for another version of the lab");
  }
  const std::uint64_t count = header_field(bytes, 2);
  const std::uint64_t width = header_field(bytes, 3);
  const std::uint64_t height = header_field(bytes, 4);
  if (width == 0 || height == 0 || width > kLongestSide || height > kLongestSide) {
    throw InputError("its images have an impossible size");
  }
  if (bytes.size() < kHeaderBytes + count) throw wrong_length_for(count);

  const std::string_view labels = std::string_view(bytes).substr(kHeaderBytes, count);
  ImageFile file{static_cast<int>(version),
                 static_cast<int>(width),
                 static_cast<int>(height),
                 {labels.begin(), labels.end()},
                 {}};
  bytes.erase(0, kHeaderBytes + count);
  file.body = std::move(bytes);
  return file;
}

}  // namespace

Job<ImageFile> read_image_file(std::string_view bytes, std::string_view mark, int newest_version) {
  if (!is_gzip(bytes)) co_return parse(std::string(bytes), mark, newest_version);
  std::string unpacked = co_await gunzip(bytes, kMostBytes).worth(1);
  co_return parse(std::move(unpacked), mark, newest_version);
}

InputError wrong_length_for(std::uint64_t image_count) {
  return InputError{"its length does not fit its " + std::to_string(image_count) + " images"};
}

}  // namespace posterior
