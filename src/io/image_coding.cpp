#include "io/image_coding.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace posterior {
namespace {

constexpr int kNumberBits = 5;
constexpr int kNumbers = 1 << kNumberBits;
constexpr unsigned kAdaptationShift = 5;
constexpr int kContextBits = 12;
/// A row and the two blank pixels before it fit in 32 bits.
constexpr int kLongestSide = 30;
constexpr int kMostImages = 1'000'000;
constexpr int kSliceImages = 500;

/// The chance of a 0, in 65,536ths. It never reaches either end.
struct Chance {
  std::uint16_t of_zero = 0x8000;
};

/// A chance for each bit of a number, given the bits before it.
using NumberChances = std::array<Chance, kNumbers>;

struct Model {
  NumberChances height;
  NumberChances width;
  std::array<NumberChances, kNumbers> top_given_height;
  std::array<NumberChances, kNumbers> left_given_width;
  std::array<Chance, 1U << kContextBits> pixel;
};

class RangeDecoder {
 public:
  explicit RangeDecoder(std::string_view bytes) : bytes_(bytes) {
    for (int i = 0; i < 4; ++i) shift_in();
  }

  bool bit(Chance& chance) {
    const std::uint32_t split = (range_ >> 16U) * chance.of_zero;
    const bool one = code_ >= split;
    if (one) {
      code_ -= split;
      range_ -= split;
      chance.of_zero -= chance.of_zero >> kAdaptationShift;
    } else {
      range_ = split;
      chance.of_zero += (0xFFFFU - chance.of_zero) >> kAdaptationShift;
    }
    for (; range_ < 1U << 24U; range_ <<= 8U) shift_in();
    return one;
  }

  int number(NumberChances& chances) {
    int so_far = 1;
    while (so_far < kNumbers) so_far = 2 * so_far + (bit(chances[so_far]) ? 1 : 0);
    return so_far - kNumbers;
  }

  /// More than there are, if they ran out.
  std::size_t bytes_read() const { return position_; }

 private:
  void shift_in() {
    code_ <<= 8U;
    if (position_ < bytes_.size()) code_ |= static_cast<std::uint8_t>(bytes_[position_]);
    ++position_;
  }

  std::string_view bytes_;
  std::size_t position_ = 0;
  std::uint32_t range_ = 0xFFFFFFFF;
  std::uint32_t code_ = 0;
};

/// Rows are bits, the leftmost lowest, after two blank pixels.
std::uint32_t decode_row(RangeDecoder& decoder, Model& model, int width, std::uint32_t above,
                         std::uint32_t two_above) {
  std::uint32_t row = 0;
  for (int x = 0; x < width; ++x) {
    const std::uint32_t context =
        (row >> x & 3U) | (above >> x & 31U) << 2U | (two_above >> x & 31U) << 7U;
    if (decoder.bit(model.pixel[context])) row |= 4U << x;
  }
  return row;
}

void add_ink(std::span<std::uint8_t> image, int first_pixel, std::uint64_t ink) {
  ink <<= first_pixel % 8;
  for (int byte = first_pixel / 8; ink != 0; ++byte, ink >>= 8U) image[byte] |= ink & 0xFFU;
}

/// Takes the decoder by value and hands it back, so that its state stays in registers.
RangeDecoder decode_image(RangeDecoder decoder, Model& model, const ImageFile& file,
                          std::span<std::uint8_t> image) {
  const int height = decoder.number(model.height);
  const int width = decoder.number(model.width);
  const int top = decoder.number(model.top_given_height[height]);
  const int left = decoder.number(model.left_given_width[width]);
  if (decoder.bytes_read() > file.body.size()) throw wrong_length_for(file.labels.size());
  if (top + height > file.height || left + width > file.width) {
    throw InputError("its images are damaged");
  }

  std::uint32_t above = 0;
  std::uint32_t two_above = 0;
  for (int y = top; y < top + height; ++y) {
    const std::uint32_t row = decode_row(decoder, model, width, above, two_above);
    add_ink(image, y * file.width + left, row >> 2U);
    two_above = std::exchange(above, row);
  }
  return decoder;
}

}  // namespace

Job<BitMatrix> decode_images(const ImageFile& file) {
  if (std::max(file.width, file.height) > kLongestSide) {
    throw InputError("its images have an impossible size");
  }
  // Blank images take next to no bytes, so a short file could ask for any amount of memory.
  if (file.labels.size() > kMostImages) throw InputError("it has more than a million images");

  BitMatrix images(static_cast<int>(file.labels.size()), file.width * file.height);
  RangeDecoder decoder(file.body);
  Model model;
  for (int n = 0; n < images.rows(); ++n) {
    if (n % kSliceImages == 0) co_yield static_cast<double>(n) / images.rows();
    decoder = decode_image(decoder, model, file, images.row(n));
  }
  if (decoder.bytes_read() != file.body.size()) throw wrong_length_for(file.labels.size());
  co_return images;
}

}  // namespace posterior
