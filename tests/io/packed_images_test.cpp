#include "io/packed_images.hpp"

#include <algorithm>
#include <cstring>

#include "io/bundled.hpp"
#include "io/files.hpp"
#include "io/grey_images.hpp"
#include "io/gzip.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

/// Of version 1, with two images of 3 × 3 pixels that are labelled 4 and 9.
std::string two_tiny_images(const std::string& mark, const std::vector<int>& body) {
  std::string bytes = mark;
  for (const char field : {'\1', '\2', '\3', '\3'}) bytes += field + std::string(3, '\0');
  bytes += "\4\11";
  for (const int byte : body) bytes += static_cast<char>(byte);
  return bytes;
}

/// Padding included.
bool same_bits(const BitMatrix& a, const BitMatrix& b) {
  return a.rows() == b.rows() && a.columns() == b.columns() &&
         std::ranges::all_of(all_rows(a.rows()), [&](int n) {
           return std::memcmp(a.row(n).data(), b.row(n).data(), a.row(n).size()) == 0;
         });
}

}  // namespace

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

TEST_CASE("grey images are ink from the threshold up") {
  const std::string file = two_tiny_images(
      "PLGI", {0, 1, 99, 100, 101, 127, 128, 254, 255, 255, 0, 0, 0, 0, 0, 0, 200, 100});
  const GreyImages grey = read_grey_images(file).finish();
  const auto at = [&](int threshold, int count) { return binarize(grey, threshold, count); };
  CHECK(same_bits(at(1, 2).pixels, bits_from({"011111111", "100000011"})));
  CHECK(same_bits(at(100, 2).pixels, bits_from({"000111111", "100000011"})));
  CHECK(same_bits(at(255, 5).pixels, bits_from({"000000001", "100000000"})));
  CHECK(same_bits(at(128, 1).pixels, bits_from({"000000111"})));
  CHECK(at(128, 1).labels == std::vector<std::uint8_t>{4});

  CHECK_THROWS_WITH(read_grey_images(file + '\0').finish(), ContainsSubstring("length"));
  CHECK_THROWS_WITH(read_grey_images(bundled_data("mnist-test.bin")).finish(),
                    ContainsSubstring("not a file"));
}

TEST_CASE("all of the coded MNIST equals the grey MNIST at 128") {
  const std::string part = GENERATE("test", "train-first", "train-rest");
  const PackedImages images = read_packed_images(bundled_data("mnist-" + part + ".bin")).finish();
  const GreyImages grey = read_grey_images(bundled_data("mnist-grey-" + part + ".bin")).finish();
  const PackedImages binarized = binarize(grey, 128, 60'000);
  CHECK(images.pixels.rows() == (part == "train-rest" ? 50'000 : 10'000));
  CHECK(same_bits(images.pixels, binarized.pixels));
  CHECK((images.labels == binarized.labels));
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
  for (const char version : {'\1', '\3'})
    CHECK_THROWS_WITH(reading(with_byte(plain, 4, version)), ContainsSubstring("version"));
  CHECK_THROWS_WITH(reading(with_byte(plain, 15, 0x7F)), ContainsSubstring("size"));
  CHECK_THROWS_WITH(reading(plain.substr(0, 50'000)), ContainsSubstring("length"));
  CHECK_THROWS_WITH(reading(plain.substr(0, plain.size() - 1)), ContainsSubstring("length"));
  CHECK_THROWS_WITH(reading(plain + '\0'), ContainsSubstring("length"));
  CHECK_THROWS_WITH(reading(with_byte(plain, 12, 31)), ContainsSubstring("size"));
  CHECK_THROWS_WITH(reading(with_byte(plain, 12, 20)), ContainsSubstring("damaged"));
  CHECK_THROWS_WITH(reading(with_byte(plain, 16, 20)), ContainsSubstring("damaged"));
  CHECK_THROWS_WITH(reading(with_byte(plain, 10, 0x10) + std::string(1U << 20U, '\0')),
                    ContainsSubstring("million"));
  CHECK_THROWS_WITH(gunzip(good, 1000).finish(), ContainsSubstring("more than 1,000 bytes"));
}

TEST_CASE("a file that cannot be read is named") {
  CHECK_THROWS_WITH(read_file("no-such-file.json"),
                    ContainsSubstring("no-such-file.json: No such file"));
  CHECK_THROWS_WITH(read_file(POSTERIOR_SOURCE_DIR), ContainsSubstring("directory"));
}

}  // namespace posterior::testing
