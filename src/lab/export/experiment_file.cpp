#include "lab/export/experiment_file.hpp"

#include <array>
#include <map>

#include "core/error.hpp"
#include "io/files.hpp"
#include "io/unicode.hpp"
#include "lab/export/saved_model.hpp"
#include "lab/export/stored_json.hpp"
#include "lab/intake/file_slots.hpp"
#include "lab/json_in_slices.hpp"
#include "lab/words.hpp"

namespace posterior {
namespace {

constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void append_base64(std::string& text, std::string_view bytes) {
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::size_t count = std::min<std::size_t>(3, bytes.size() - i);
    unsigned group = 0;
    for (std::size_t j = 0; j < 3; ++j)
      group = group << 8U | (j < count ? static_cast<unsigned char>(bytes[i + j]) : 0U);
    for (std::size_t j = 0; j < 4; ++j)
      text += j <= count ? kBase64Digits[group >> (18 - 6 * j) & 63U] : '=';
  }
}

/// Writes over the digits, as a large file should not be held twice.
Job<std::string> from_base64(std::string bytes, std::string key) {
  constexpr std::size_t kSliceDigits = 1U << 16U;
  std::array<signed char, 256> values{};
  values.fill(-1);
  for (std::size_t i = 0; i < kBase64Digits.size(); ++i)
    values[static_cast<unsigned char>(kBase64Digits[i])] = static_cast<signed char>(i);
  std::string_view text = bytes;
  if (text.size() % 4 != 0) refuse_stored(key, "base64");
  for (int i = 0; i < 2 && text.ends_with('='); ++i) text.remove_suffix(1);

  for (std::size_t first = 0; first < text.size(); first += kSliceDigits) {
    char* next = bytes.data() + first / 4 * 3;
    unsigned group = 0;
    unsigned bits = 0;
    for (const char digit : text.substr(first, kSliceDigits)) {
      const signed char value = values[static_cast<unsigned char>(digit)];
      if (value < 0) refuse_stored(key, "base64");
      group = group << 6U | static_cast<unsigned char>(value);
      bits += 6;
      if (bits >= 8) *next++ = static_cast<char>(group >> (bits -= 8));
    }
    co_yield static_cast<double>(first) / static_cast<double>(text.size());
  }
  bytes.resize(text.size() / 4 * 3 + text.size() % 4 * 3 / 4);
  co_return bytes;
}

/// A small text file stays readable inside the experiment.
bool stays_text(std::string_view bytes) {
  if (bytes.size() > 1'000'000) return false;
  while (!bytes.empty() && bytes[0] != 0 && utf8_length(bytes) > 0)
    bytes.remove_prefix(utf8_length(bytes));
  return bytes.empty();
}

}  // namespace

Job<std::string> write_experiment_file(Experiment experiment, const Assets& assets) {
  constexpr std::size_t kSliceBytes = 3U << 16U;
  // The folders that the files lie in are nobody else's business.
  std::map<std::string, std::shared_ptr<const OwnFile>> files;
  for (const FileSlot& slot : filled_slots(experiment.data)) {
    const std::string path = experiment.data[slot.key].text();
    std::shared_ptr<const OwnFile> file = assets.open(path);
    std::string name = path.substr(path.rfind('/') + 1);
    if (files.contains(name) && files[name]->bytes != file->bytes) name = slot.key + "-" + name;
    experiment.data.set(slot.key, name);
    files[name] = std::move(file);
  }

  std::string text = to_json(experiment);
  if (files.empty()) co_return text + '\n';
  text.back() = ',';
  text += "\n\"files\":{";
  for (const auto& entry : files) {
    const std::string_view bytes = entry.second->bytes;
    text += (text.ends_with('{') ? "\n" : ",\n") + dump_json(entry.first);
    if (stays_text(bytes)) {
      text += ":{\"text\":" + dump_json(entry.second->bytes) + '}';
      continue;
    }
    text.reserve(text.size() + bytes.size() / 3 * 4 + 64);
    text += R"(:{"base64":")";
    for (std::size_t first = 0; first < bytes.size(); first += kSliceBytes) {
      append_base64(text, bytes.substr(first, kSliceBytes));
      co_yield static_cast<double>(first) / static_cast<double>(bytes.size());
    }
    text += "\"}";
  }
  text += "}}\n";
  co_return text;
}

bool is_model_file(std::string_view text) { return declares_format(text, kModelFileFormat); }

Experiment read_experiment_file(std::string_view text, Assets& assets) {
  return read_experiment_file_in_slices(text, assets).finish();
}

Job<Experiment> read_experiment_file_in_slices(std::string_view text, Assets& assets) {
  if (co_await declares_in_slices(text, is_model_file))
    throw InputError("This is a model file, not an experiment. `posterior predict` takes it.");
  Json json = co_await parse_json_in_slices(text, "The experiment").worth(0.5);
  co_return co_await experiment_with_files(std::move(json), assets).worth(0.5);
}

Job<Experiment> experiment_with_files(Json json, Assets& assets) {
  if (!json.contains("files")) co_return experiment_of(json);
  Json files = std::move(json["files"]);
  json.erase("files");
  Experiment experiment = experiment_of(json);

  if (!files.is_object()) refuse_stored("files", "an object with a key for each file");
  std::map<std::string, std::string> contents;
  for (auto& [name, file] : files.get_ref<Json::object_t&>()) {
    const std::string key = "the file " + in_quotes(name);
    std::string& content = contents[name];
    if (stored(file, "base64").is_string()) {
      content = co_await from_base64(std::move(file["base64"].get_ref<std::string&>()), key)
                    .worth(1.0 / static_cast<double>(files.size()));
    } else {
      content = stored_text(stored(file, "text"), key);
    }
  }
  adopt_files(experiment, assets, [&](const std::string& name) {
    std::optional<std::string> bytes;
    if (contents.contains(name)) bytes.emplace().swap(contents[name]);
    return bytes;
  });
  co_return experiment;
}

void adopt_files(Experiment& experiment, Assets& assets,
                 const std::function<std::optional<std::string>(const std::string& name)>& find) {
  std::map<std::string, std::string> kept;
  for (const FileSlot& slot : filled_slots(experiment.data)) {
    const std::string name = experiment.data[slot.key].text();
    if (!kept.contains(name)) {
      std::optional<std::string> bytes = find(name);
      kept[name] = name;
      if (bytes) kept[name] = assets.keep(name, std::move(*bytes));
    }
    experiment.data.set(slot.key, kept[name]);
  }
}

void adopt_files_on_disk(Experiment& experiment, Assets& assets, const std::string& folder) {
  adopt_files(experiment, assets, [&](const std::string& name) -> std::optional<std::string> {
    try {
      if (!assets.keeps(name)) return read_file(name.starts_with('/') ? name : folder + name);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the room asks for the file
    }
    return std::nullopt;
  });
}

}  // namespace posterior
