#include "lab/sources/mnist.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "io/packed_images.hpp"
#include "lab/assets.hpp"
#include "lab/data.hpp"

namespace posterior {
namespace {

constexpr int kSide = 28;
constexpr int kPixels = kSide * kSide;
constexpr int kInkFrom = 128;
constexpr int kFirstFileImages = 10'000;
constexpr int kTestImages = 10'000;

using ImageFiles = std::vector<std::shared_ptr<const PackedImages>>;

/// The test file, and then the training files.
std::vector<std::string> files_for(const Spec& spec) {
  std::vector<std::string> names = {"mnist-test.bin", "mnist-train-first.bin"};
  if (spec["train"].integer() > kFirstFileImages) names.emplace_back("mnist-train-rest.bin");
  return names;
}

/// Of the first `count` images in `files`, those that show one of `digits`.
Part take(const ImageFiles& files, int count, const std::vector<int>& digits) {
  Part part;
  for (const int digit : digits) part.classes.push_back(std::to_string(digit));

  std::vector<std::span<const std::uint8_t>> kept;
  int id = 0;
  for (const auto& file : files) {
    if (file->pixels.columns() != kPixels) throw InputError("A data file does not hold MNIST.");
    for (int n = 0; n < file->pixels.rows() && id < count; ++n, ++id) {
      const auto digit = std::ranges::find(digits, file->labels[n]);
      if (digit == digits.end()) continue;
      part.y.push_back(static_cast<int>(digit - digits.begin()));
      part.ids.push_back(id);
      kept.push_back(file->pixels.row(n));
    }
  }

  BitMatrix pixels(part.size(), kPixels);
  for (int n = 0; n < part.size(); ++n) std::ranges::copy(kept[n], pixels.row(n).begin());
  part.x = Features(std::move(pixels));
  return part;
}

/// Images as 0s and 1s, or as grey levels if any value of the row is above 1.
Features read_queries(const Value::List& rows, std::vector<std::string>& warnings) {
  BitMatrix pixels(static_cast<int>(rows.size()), kPixels);
  for (int n = 0; n < pixels.rows(); ++n) {
    const Value::List& row = rows[n].list();
    if (row.size() != kPixels) {
      throw InputError(fmt::format("queries[{}] has {} values, but an image has {} pixels.", n,
                                   row.size(), kPixels));
    }
    const Parameter pixel{.type = Parameter::Type::integer, .initial = 0, .max = 255};
    for (int d = 0; d < kPixels; ++d) pixel.checked(row[d], fmt::format("queries[{}][{}]", n, d));

    const bool grey = std::ranges::any_of(row, [](const Value& v) { return v.number() > 1; });
    if (grey)
      warnings.push_back(
          fmt::format("queries[{}] has grey levels; a pixel is ink from {} up.", n, kInkFrom));
    for (int d = 0; d < kPixels; ++d) {
      if (row[d].number() >= (grey ? kInkFrom : 1)) pixels.set(n, d);
    }
  }
  return Features(std::move(pixels));
}

Job<std::shared_ptr<const Data>> load(Spec spec, std::uint32_t /*seed*/, Assets& assets) {
  const std::vector<std::string> names = files_for(spec);
  ImageFiles files;
  for (const std::string& name : names) {
    auto file = co_await assets.images(name).worth(1.0 / static_cast<double>(names.size()));
    files.push_back(std::move(file));
  }

  auto data = std::make_shared<Data>();
  const std::vector<int> digits = spec["classes"].integers();
  data->test = take({files.front()}, spec["test"].integer(), digits);
  data->train = take({files.begin() + 1, files.end()}, spec["train"].integer(), digits);
  data->image_width = data->image_height = kSide;
  data->read_queries = read_queries;
  warn_of_absent_classes(*data);
  co_return data;
}

}  // namespace

SourceKind mnist_source() {
  using Type = Parameter::Type;
  return {
      {"mnist",
       "MNIST, binarized",
       "Handwritten digits of 28 × 28 pixels. A pixel is 1 (ink) from grey level 128 up, else 0.",
       {{.key = "train",
         .label = "Training images",
         .help =
             "The first so many of MNIST's 60,000 training images, before any digits are left out.",
         .type = Type::integer,
         .initial = kFirstFileImages,
         .min = 1,
         .max = kMnistTrainImages,
         .stops = log_stops(20, kMnistTrainImages)},
        {.key = "test",
         .label = "Test images",
         .help = "The first so many of MNIST's 10,000 test images, which no model learns from.",
         .type = Type::integer,
         .initial = kTestImages,
         .max = kTestImages,
         .stops = log_stops(100, kTestImages),
         .advanced = true},
        {.key = "classes",
         .label = "Digits",
         .help = "Of those images, only these digits are kept.",
         .type = Type::integers,
         .initial = all_rows(10),
         .max = 9,
         .fewest = 2,
         .most = 10,
         .sorted = true,
         .hidden = true}}},
      "digits",
      files_for,
      load};
}

}  // namespace posterior
