#include "own_files.hpp"

#include <fmt/format.h>

namespace posterior::testing {

std::string idx_file(const std::vector<int>& sizes, const std::string& values) {
  std::string file = {0, 0, 8, static_cast<char>(sizes.size())};
  for (const int size : sizes) {
    for (const int shift : {24, 16, 8, 0}) file += static_cast<char>(size >> shift);
  }
  return file + values;
}

std::string gzipped(std::string_view bytes) {
  std::string file("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10);
  const auto append = [&](std::size_t value, int length) {
    for (int i = 0; i < length; ++i) file += static_cast<char>(value >> (8 * i));
  };
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : bytes) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ ((crc & 1U) != 0 ? 0xEDB88320 : 0);
  }
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::string_view block = rest.substr(0, 60'000);
    rest.remove_prefix(block.size());
    append(rest.empty() ? 1 : 0, 1);
    append(block.size(), 2);
    append(~block.size(), 2);
    file += block;
  }
  append(~crc, 4);
  append(bytes.size(), 4);
  return file;
}

MadeImages::MadeImages(int count, int width, int height, int classes, int first_label) {
  Random random(count);
  for (int n = 0; n < count; ++n) {
    labels += static_cast<char>(first_label + n % classes);
    csv += std::to_string(first_label + n % classes);
    for (int d = 0; d < width * height; ++d) {
      const bool ink =
          d < classes ? d == n % classes : d + 1 < width * height && random.below(5) == 0;
      const int level = ink ? 128 + random.below(128) : 0;
      grey += static_cast<char>(level);
      csv += "," + std::to_string(level);
    }
    csv += '\n';
  }
  images = idx_file({count, height, width}, grey);
  labels = idx_file({count}, labels);
}

std::string made_table() {
  std::string csv = "id,mass,heat,size,hue,kind\n";
  for (int n = 0; n < 40; ++n) {
    csv += fmt::format("{},{},{},{},{},{}\n", 100 + n, n * 7 % 40, n * n % 13, n % 5,
                       n % 3 == 0 ? "blue" : "red", n * 7 % 40 < 20 ? "dwarf" : "giant");
  }
  return csv;
}

std::string kept(const std::string& name, std::string bytes) {
  return '"' + assets().keep(name, std::move(bytes)) + '"';
}

}  // namespace posterior::testing
