#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "engine/assets.hpp"
#include "engine/data.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "io/grey_images.hpp"
#include "io/packed_images.hpp"
#include "sources/entries.hpp"
#include "sources/images/image_queries.hpp"

namespace posterior {
namespace {

constexpr int kSide = 28;
constexpr int kPixels = kSide * kSide;
/// The one threshold at which the images come ready binarized, in much smaller files.
constexpr int kUsualThreshold = 128;
constexpr int kFirstFileImages = 10'000;
constexpr int kTestImages = 10'000;

using ImageFiles = std::vector<std::shared_ptr<const PackedImages>>;

bool needs_grey(const Spec& spec) { return spec[data_key::kInkThreshold] != kUsualThreshold; }

/// The test file, and then the training files.
std::vector<std::string> files_for(const Spec& spec) {
  const std::string set = needs_grey(spec) ? "mnist-grey" : "mnist";
  std::vector<std::string> names = {set + "-test.bin", set + "-train-first.bin"};
  if (spec[data_key::kTrainCount] > kFirstFileImages) names.push_back(set + "-train-rest.bin");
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

/// The first `count` images of a file of grey levels, or all if it has fewer.
Job<std::shared_ptr<const PackedImages>> binarized_file(Assets& assets, std::string name,
                                                        int threshold, int count) {
  const auto grey = co_await assets.grey_images(std::move(name)).worth(1);
  co_return std::make_shared<PackedImages>(binarize(*grey, threshold, count));
}

Job<std::shared_ptr<const Data>> load(Spec spec, std::uint32_t /*seed*/, Assets& assets) {
  const auto threshold = static_cast<int>(spec[data_key::kInkThreshold]);
  const int train = spec[data_key::kTrainCount];
  const std::array wanted = {spec[data_key::kTestCount], train, train - kFirstFileImages};
  const std::vector<std::string> names = files_for(spec);
  ImageFiles files;
  for (std::size_t i = 0; i < names.size(); ++i) {
    auto reading = needs_grey(spec) ? binarized_file(assets, names[i], threshold, wanted[i])
                                    : assets.images(names[i]);
    auto file = co_await std::move(reading).worth(1.0 / static_cast<double>(names.size()));
    files.push_back(std::move(file));
  }

  auto data = std::make_shared<Data>();
  const std::vector<int> digits = spec[data_key::kClasses].integers();
  data->test = take({files.front()}, spec[data_key::kTestCount], digits);
  data->train = take({files.begin() + 1, files.end()}, train, digits);
  data->image_width = data->image_height = kSide;
  data->read_queries = image_query_reader(kPixels, threshold);
  warn_of_absent_classes(*data);
  co_return data;
}

}  // namespace

SourceKind mnist_source() {
  return {
      {"mnist",
       "MNIST, binarized",
       "Handwritten digits of 28 × 28 pixels. A pixel is 1 (ink) from a grey level up, else 0.",
       {declare::integer(
            "train", "Training images",
            "The first so many of MNIST's 60,000 training images, before any digits are left out.",
            kFirstFileImages, 1, kMnistTrainImages, log_stops(20, kMnistTrainImages)),
        {.key = "test",
         .label = "Test images",
         .help = "The first so many of MNIST's 10,000 test images, which no model learns from.",
         .type = Parameter::Type::integer,
         .initial = kTestImages,
         .max = kTestImages,
         .stops = log_stops(100, kTestImages),
         .advanced = true},
        {.key = "threshold",
         .label = "Ink from grey level",
         .help =
             "Grey levels run from 0 (paper) to 255, so a lower threshold gives thicker strokes. "
             "At any but 128 the page fetches the grey images: 3.3 MB, or 11.5 MB for all 60,000.",
         .type = Parameter::Type::integer,
         .initial = kUsualThreshold,
         .min = 1,
         .max = 255,
         .stops = {1, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 250,
                   255},
         .advanced = true},
        {.key = "classes",
         .label = "Digits",
         .help = "Of those images, only these digits are kept.",
         .type = Parameter::Type::integers,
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
