// The same bytes as images and as labels, plain or gzipped.
#include "io/idx.hpp"

#include "fuzz.hpp"
#include "io/gzip.hpp"

namespace posterior::fuzzing {

void try_input(std::string_view bytes) {
  const std::string unpacked = is_gzip(bytes) ? gunzip(bytes, 1U << 22U).finish() : "";
  if (is_gzip(bytes)) bytes = unpacked;
  try {
    require(read_idx_labels(bytes).size() == idx_count(bytes));
  } catch (const InputError&) {
    const BinaryImages upright = read_idx_images(bytes, 128, false).finish();
    const BinaryImages turned = read_idx_images(bytes, 128, true).finish();
    require(upright.pixels.rows() == static_cast<int>(idx_count(bytes)));
    require(upright.width == turned.height && upright.height == turned.width);
    for (int d = 0; d < upright.pixels.columns(); ++d)
      require(upright.pixels(0, d) ==
              turned.pixels(0, d % upright.width * upright.height + d / upright.width));
  }
}

}  // namespace posterior::fuzzing
