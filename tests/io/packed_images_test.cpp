#include "io/packed_images.hpp"

#include "io/bundled.hpp"
#include "io/files.hpp"
#include "io/gzip.hpp"
#include "support.hpp"

namespace posterior::testing {

TEST_CASE("packed images are read the same, gzipped or not") {
  const std::string_view gzipped = bundled_data("mnist-test.bin");
  const std::string plain = gunzip(gzipped, 1U << 20U).finish();
  for (const std::string_view bytes : {gzipped, std::string_view(plain)}) {
    const PackedImages images = read_packed_images(bytes).finish();
    REQUIRE(images.pixels.rows() == 10'000);
    CHECK(std::vector<int>(images.labels.begin(), images.labels.begin() + 5) ==
          std::vector{7, 2, 1, 0, 4});
    // The bar of the first 7: grey levels 84, 185, 159, 151, 60 from column 6 of row 7.
    std::string bar;
    for (int column = 6; column <= 10; ++column)
      bar += images.pixels(0, 7 * 28 + column) ? '1' : '0';
    CHECK(bar == "01110");
  }
}

TEST_CASE("damaged image files are refused with the cause") {
  const std::string good(bundled_data("mnist-test.bin"));
  const std::string plain = gunzip(good, 1U << 20U).finish();
  const auto with_byte = [](std::string bytes, std::size_t at, char value) {
    return bytes.replace(at, 1, 1, value);
  };
  const auto reading = [](const std::string& bytes) { return read_packed_images(bytes).finish(); };
  CHECK_THROWS_WITH(reading(good.substr(0, 5000)), ContainsSubstring("cut off"));
  CHECK_THROWS_WITH(reading(with_byte(good, 5000, static_cast<char>(~good[5000]))),
                    ContainsSubstring("damaged"));
  CHECK_THROWS_WITH(reading("<!doctype html><title>Sign in</title>"),
                    ContainsSubstring("not a file of packed images"));
  CHECK_THROWS_WITH(reading(""), ContainsSubstring("not a file"));
  CHECK_THROWS_WITH(reading(plain.substr(0, 5000)), ContainsSubstring("length"));
  CHECK_THROWS_WITH(reading(with_byte(plain, 4, 2)), ContainsSubstring("version"));
  CHECK_THROWS_WITH(reading(with_byte(plain, 15, 0x7F)), ContainsSubstring("size"));
  CHECK_THROWS_WITH(gunzip(good, 1000).finish(), ContainsSubstring("more than 1000 bytes"));
}

TEST_CASE("a file that cannot be read is named") {
  CHECK_THROWS_WITH(read_file("no-such-file.json"),
                    ContainsSubstring("no-such-file.json: No such file"));
  CHECK_THROWS_WITH(read_file(POSTERIOR_SOURCE_DIR), ContainsSubstring("directory"));
}

}  // namespace posterior::testing
