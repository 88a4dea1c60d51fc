#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "engine/data.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/limits.hpp"
#include "io/unicode.hpp"
#include "sources/entries.hpp"
#include "sources/guesses.hpp"
#include "sources/images/image_files.hpp"
#include "sources/images/image_queries.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/table_rows.hpp"
#include "sources/tables/version_1.hpp"

namespace posterior {
namespace {

using ImageLabels = std::vector<std::string>;

void require_ink(const LabelledImages& train, double threshold) {
  if (train.brightest >= threshold) return;
  throw InputError(Message{"No pixel reaches ", mention("data.threshold"), ", ", exact(threshold),
                           ": the highest grey level is ", exact(train.brightest),
                           ". Lower it to about half of that."});
}

Job<std::shared_ptr<const LabelledImages>> read_second_images(const Spec& spec, const char* key,
                                                              const Assets& assets,
                                                              const LabelledImages& train,
                                                              Data& data) {
  std::shared_ptr<const LabelledImages> images =
      co_await read_own_images(spec, key, assets, &train).worth(1);
  if (images->width != train.width || images->height != train.height) {
    throw InputError(
        fmt::format("The images of {} have {} × {} pixels, but the training images {} × {}. Use "
                    "files of one data set.",
                    spec[key].text(), images->width, images->height, train.width, train.height));
  }
  std::ranges::copy(images->warnings, std::back_inserter(data.warnings));
  co_return images;
}

void require_one_spelling(const std::vector<std::string>& classes) {
  std::map<std::string, std::string> spellings;
  for (const std::string& name : classes) {
    const std::string& first = spellings.emplace(folded(name), name).first->second;
    if (first == name) continue;
    throw InputError(
        fmt::format("The labels {} and {} differ only in case, spacing or punctuation. Spell them "
                    "alike, or make them differ more.",
                    in_quotes(first), in_quotes(name)));
  }
}

/// The classes that were asked for, else all that either part has.
std::vector<std::string> classes_of(const ImageLabels& train, const ImageLabels& test,
                                    const Value& wanted) {
  std::set<std::string> found;
  for (const ImageLabels* part : {&train, &test}) {
    for (std::size_t n = 0; n < part->size() && found.size() <= kMostDataClasses; ++n) {
      found.insert((*part)[n]);
    }
  }
  if (found.size() < 2 || found.size() > kMostDataClasses) {
    throw InputError(
        fmt::format("The images have {}, but there must be from 2 to 1,000. Check the labels.",
                    found.size() < 2 ? "one class" : "more than 1,000 classes"));
  }
  std::vector<std::string> all(found.begin(), found.end());
  sort_levels(all);
  require_one_spelling(all);
  if (wanted.is_null()) return all;
  std::vector<std::string> chosen;
  for (const int label : wanted.integers()) {
    chosen.push_back(std::to_string(label));
    if (!found.contains(chosen.back()))
      throw InputError(
          Message{on_screen_as(mention("data.classes"), "“Classes”"),
                  fmt::format(" has {}, but the labels are {}.", label, some_of(all))});
  }
  return chosen;
}

/// Of the first `count` images, or of all if there is no count, those of these classes.
RowSplit wanted_images(const ImageLabels& labels, std::optional<int> count,
                       const std::vector<std::string>& classes) {
  std::map<std::string, int, std::less<>> positions;
  for (const std::string& name : classes)
    positions.emplace(name, static_cast<int>(positions.size()));
  RowSplit rows{classes};
  rows.y.resize(std::min<std::size_t>(labels.size(), count.value_or(kMostTableRows)));
  for (int n = 0; n < std::ssize(rows.y); ++n) {
    const auto position = positions.find(labels[n]);
    if (position == positions.end()) continue;
    rows.y[n] = position->second;
    rows.train.push_back(n);
  }
  return rows;
}

Part images_at(const BitMatrix& file, const RowSplit& split, const std::vector<int>& rows) {
  Part part;
  part.classes = split.classes;
  part.ids = rows;
  BitMatrix pixels(static_cast<int>(rows.size()), file.columns());
  for (int n = 0; n < pixels.rows(); ++n) {
    std::ranges::copy(file.row(rows[n]), pixels.row(n).begin());
    part.y.push_back(split.y[rows[n]]);
  }
  part.x = Features(std::move(pixels));
  return part;
}

void write_image_guesses(Spec& data, const LabelledImages& images) {
  if (!data[data_key::kEncoding]) data.set(data_key::kEncoding, "utf-8");
  if (images.label_column && data[data_key::kLabel].is_null())
    data.set(data_key::kLabel, *images.label_column);
  if (!data[data_key::kTransposed]) data.set(data_key::kTransposed, images.transposed);
}

Job<Spec> with_image_guesses(Spec data, const Assets& assets) {
  co_await migrate_images(data, assets);
  if (data[data_key::kImages].is_null()) co_return data;
  const auto images = co_await read_own_images(data, "images", assets, nullptr).worth(1);
  write_image_guesses(data, *images);
  co_return data;
}

Job<std::shared_ptr<const Data>> load_own_images(Spec spec, std::uint32_t seed, Assets& assets) {
  const Spec asked = spec;
  co_await migrate_images(spec, assets);
  auto data = std::make_shared<Data>();
  const bool with_test =
      !spec[data_key::kTestImages].is_null() || !spec[data_key::kTestLabels].is_null();
  const double share = with_test ? 0.85 : 1;
  const auto train = co_await read_own_images(spec, "images", assets, nullptr).worth(share);
  Spec stated = spec;
  write_image_guesses(stated, *train);
  remember_guesses(asked, stated, assets);
  const ImageLabels labels = co_await read_image_labels(spec, "", assets, *train);
  const double threshold = spec[data_key::kInkThreshold];
  require_ink(*train, threshold);
  data->warnings = train->warnings;
  data->label = train->label_name;
  if (train->label_column && spec[data_key::kLabel].is_null())
    data->warnings.push_back("The column " + in_quotes(data->label) + " is taken as the label.");

  RowSplit split;
  if (with_test) {
    const auto test =
        co_await read_second_images(spec, "test_images", assets, *train, *data).worth(1 - share);
    const ImageLabels test_labels = co_await read_image_labels(spec, "test_", assets, *test);
    const auto classes = classes_of(labels, test_labels, spec[data_key::kClasses]);
    split = wanted_images(labels, spec[data_key::kTrain], classes);
    const RowSplit own = wanted_images(test_labels, spec[data_key::kTest], split.classes);
    data->test = images_at(test->pixels, own, own.train);
  } else {
    const auto classes = classes_of(labels, labels, spec[data_key::kClasses]);
    split = wanted_images(labels, spec[data_key::kTrain], classes);
    hold_out(split, spec[data_key::kTestFraction], seed);
    data->test = images_at(train->pixels, split, split.test);
  }
  data->train = images_at(train->pixels, split, split.train);
  if (!spec[data_key::kPredictImages].is_null()) {
    const auto unseen = co_await read_second_images(spec, "predict_images", assets, *train, *data);
    data->to_predict.x = Features(unseen->pixels);
    data->to_predict.named_by = "Image";
    for (int n = 1; n <= unseen->pixels.rows(); ++n)
      data->to_predict.names.push_back(std::to_string(n));
  }
  data->own_images = true;
  data->numbered_classes = std::ranges::all_of(split.classes, [](const std::string& name) {
    return name.size() <= 6 && name.find_first_not_of("0123456789") == std::string::npos;
  });
  data->image_width = train->width;
  data->image_height = train->height;
  data->read_queries = image_query_reader(train->pixels.columns(), threshold);
  warn_of_absent_classes(*data);
  co_return data;
}

std::vector<Parameter> image_file_keys() {
  using enum Parameter::Type;
  return {
      file_key("images", "", "The file of training images, relative to the experiment's.", text),
      file_key("labels", "", "The file of their labels. A table needs none.", text),
      file_key("test_images", "", "The file of test images, in place of a test fraction.", text),
      file_key("test_labels", "", "The file of their labels. A table needs none.", text),
      file_key("predict_images", "", "A file of images to predict, which need no labels.", text),
      file_key(
          "transposed", "Transposed",
          "Whether images are stored column by column. By default only EMNIST's are taken to be.",
          flag),
      file_key("label", "Label",
               "A table's column of classes. By default the lab picks one, and says which.",
               column)};
}

std::vector<Parameter> image_choice_keys() {
  using enum Parameter::Type;
  return {{.key = "width",
           .label = "Image width",
           .help = "Of a table's images. By default they are taken to be square.",
           .type = integer,
           .min = 1,
           .max = kMostImagePixels,
           .hidden = true,
           .if_null = "square"},
          {.key = "train",
           .label = "Training images",
           .help = "The first so many images of the training file. By default all are used.",
           .type = integer,
           .min = 1,
           .max = kMostTableRows,
           .stops = log_stops(20, 100'000),
           .if_null = "all"},
          {.key = "test",
           .label = "Test images",
           .help = "The first so many images of the test file. By default all are used.",
           .type = integer,
           .max = kMostTableRows,
           .stops = log_stops(100, 100'000),
           .advanced = true,
           .if_null = "all"},
          {.key = "threshold",
           .label = "Ink level",
           .help = "A pixel is 1 (ink) from this grey level up, else 0.",
           .initial = 128,
           .min = 1e-6,
           .max = 65'535,
           .stops = {0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64, 96, 128, 160, 192, 224},
           .advanced = true},
          {.key = "classes",
           .label = "Classes",
           .help = "Only images with these labels are kept. By default all are.",
           .type = integers,
           .max = 1e6,
           .fewest = 2,
           .most = kMostDataClasses,
           .sorted = true,
           .if_null = "all, or such as 0, 6"},
          test_fraction_key(0, "test_images")};
}

}  // namespace

SourceKind idx_source() {
  SourceKind source{{"idx",
                     "Your images",
                     "Grey images of your own, as IDX files like MNIST's or as a table with an "
                     "image in each row.",
                     {}},
                    "digits",
                    nullptr,
                    load_own_images,
                    SourceKind::OwnFiles::images,
                    with_image_guesses};
  for (const auto keys : {image_file_keys, image_choice_keys, layout_keys})
    std::ranges::move(keys(), std::back_inserter(source.parameters));
  source.parameters.push_back(old_version_key());
  return source;
}

}  // namespace posterior
