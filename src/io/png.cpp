#include "io/png.hpp"

#include <zlib.h>

#include <cmath>
#include <new>

namespace posterior {
namespace {

std::string four_bytes(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

// NOLINTBEGIN(*-reinterpret-cast): zlib takes its bytes as unsigned
std::string png_chunk(const std::string& type, const std::string& content) {
  const std::string checked = type + content;
  const auto* bytes = reinterpret_cast<const Bytef*>(checked.data());
  return four_bytes(content.size()) + checked + four_bytes(crc32_z(0, bytes, checked.size()));
}

std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, 0);
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
               reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  return packed;
}
// NOLINTEND(*-reinterpret-cast)

}  // namespace

std::string encode_png(const RgbPicture& picture, int per_inch) {
  using namespace std::string_literals;
  std::string rows;
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
    if (i % picture.width == 0) rows += '\0';  // not filtered
    for (const unsigned shift : {16U, 8U, 0U})
      rows += static_cast<char>(picture.pixels[i] >> shift);
  }
  const std::string per_metre = four_bytes(std::lround(per_inch / 0.0254));
  return "\x89PNG\r\n\x1a\n" +
         png_chunk("IHDR",
                   four_bytes(picture.width) + four_bytes(picture.height) + "\x08\x02\0\0\0"s) +
         png_chunk("pHYs", per_metre + per_metre + '\x01') + png_chunk("IDAT", deflated(rows)) +
         png_chunk("IEND", "");
}

}  // namespace posterior
