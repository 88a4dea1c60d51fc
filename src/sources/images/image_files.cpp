#include "sources/images/image_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/files.hpp"
#include "io/formats.hpp"
#include "io/gzip.hpp"
#include "io/limits.hpp"
#include "io/unicode.hpp"
#include "sources/named_file.hpp"
#include "sources/table_keys.hpp"

namespace posterior {
namespace {

/// `bytes`, or what they unpack to, which `room` then holds.
Job<std::string_view> plain_bytes(std::string_view bytes, std::string& room) {
  if (!is_gzip(bytes)) co_return bytes;
  room = co_await gunzip(bytes, kMostFileBytes).worth(1);
  co_return std::string_view(room);
}

/// The format does not say how images are stored, so EMNIST is told by its name, which gzip keeps
/// inside the file too, or by the size of one of its parts.
bool is_named_emnist(const std::string& path, std::string_view bytes) {
  const std::string file = name_in_folder(path);
  const std::string names = folded(file) + " " + folded(is_gzip(bytes) ? bytes.substr(0, 100) : "");
  const std::size_t at = names.find("emnist");
  // As a word of its own, and not the end of "TissueMNIST".
  return at != std::string::npos && (at == 0 || names[at - 1] < 'a' || names[at - 1] > 'z');
}

bool has_emnist_size(std::uint32_t count) {
  constexpr std::array kSizes = {697'932U, 116'323U, 112'800U, 18'800U,
                                 124'800U, 20'800U,  240'000U};
  return std::ranges::count(kSizes, count) > 0;
}

Job<LabelledImages> decode_own_images(std::string_view bytes, const Spec& spec, std::string prefix,
                                      std::optional<bool> transposed, const LabelledImages* train) {
  std::string unpacked;
  const double unpacking = is_gzip(bytes) ? 0.3 : 0;
  bytes = co_await plain_bytes(bytes, unpacked).worth(unpacking);
  LabelledImages images;
  if (!is_idx(bytes)) {
    images = co_await read_image_rows(bytes, spec, prefix, transposed.value_or(false), train)
                 .worth(1 - unpacking);
    co_return images;
  }
  images.transposed = transposed.value_or(has_emnist_size(idx_count(bytes)));
  const double threshold = spec[data_key::kInkThreshold];
  BinaryImages& pixels = images;
  pixels = co_await read_idx_images(bytes, threshold, images.transposed).worth(1 - unpacking);
  co_return images;
}

Job<std::vector<std::string>> decode_labels(std::string_view bytes) {
  std::string unpacked;
  bytes = co_await plain_bytes(bytes, unpacked);
  std::vector<std::string> labels;
  for (const int label : read_idx_labels(bytes)) labels.push_back(std::to_string(label));
  co_return labels;
}

/// All that decides what a file gives.
Value reading_settings(const Spec& spec, const std::string& key, const Value& label) {
  Value::List settings = {key, label};
  for (const char* name : {"images", "threshold", "transposed", "width"})
    settings.push_back(spec[name]);
  for (const Parameter& p : layout_keys()) settings.push_back(spec[p.key]);
  return settings;
}

}  // namespace

Job<std::shared_ptr<const LabelledImages>> read_own_images(const Spec& spec, std::string key,
                                                           const Assets& assets,
                                                           const LabelledImages* train) {
  if (spec[key].is_null())
    throw InputError(Message{"The file of images is missing. Add it ",
                             on_screen_as({"as ", mention("data." + key)}, "too"), "."});
  const std::string path = spec[key].text();
  const std::shared_ptr<const OwnFile> file = assets.open(path);
  const Value settings = reading_settings(spec, key, spec[data_key::kLabel]);
  // To name the column that was guessed changes nothing.
  const bool as_guessed = file->images &&
                          spec[data_key::kLabel] == Value(file->images->label_name) &&
                          file->read_with == reading_settings(spec, key, Value());
  if (file->read_with == settings || as_guessed) co_return file->images;

  std::optional<bool> transposed;
  if (is_named_emnist(path, file->bytes)) transposed = true;
  if (const auto given = spec[data_key::kTransposed]) transposed = given;
  if (train != nullptr) transposed = train->transposed;
  const std::string prefix = key.substr(0, key.find("images"));
  Job<LabelledImages> reading = decode_own_images(file->bytes, spec, prefix, transposed, train);
  LabelledImages images = co_await reading_file(path, std::move(reading)).worth(1);
  if (images.transposed && train == nullptr && !spec[data_key::kTransposed]) {
    images.warnings.push_back(
        {"These seem to be EMNIST's images, which are stored transposed, so they are turned ",
         "upright. If they are not, set ", mention("data.transposed"), " to ",
         on_screen_as("false", "No"), "."});
  }
  file->images = std::make_shared<LabelledImages>(std::move(images));
  file->read_with = settings;
  co_return file->images;
}

Job<std::vector<std::string>> read_image_labels(const Spec& spec, std::string prefix,
                                                const Assets& assets,
                                                const LabelledImages& images) {
  const std::string& path = spec[prefix + "images"].text();
  if (spec[prefix + "labels"].is_null()) {
    if (!images.labels.empty()) co_return images.labels;
    throw InputError(
        Message{path, " holds images, but not their labels. ",
                on_screen_as({"Add those as ", mention("data." + prefix + "labels")},
                             prefix.empty() ? "Add their file too"
                                            : "Add their file too, or use it as rows to predict"),
                "."});
  }
  const std::string& label_path = spec[prefix + "labels"].text();
  const std::shared_ptr<const OwnFile> file = assets.open(label_path);
  std::vector<std::string> labels = co_await reading_file(label_path, decode_labels(file->bytes));
  if (std::ssize(labels) != images.pixels.rows()) {
    throw InputError(fmt::format(
        "{} has {}, but {} has {}. Use two files of the same part: both for training, or both for "
        "testing.",
        path, counted(images.pixels.rows(), "image"), label_path, counted(labels.size(), "label")));
  }
  co_return labels;
}

}  // namespace posterior
