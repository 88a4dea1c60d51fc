#include "documents/experiment_file.hpp"

#include <map>

#include "core/error.hpp"
#include "documents/saved_model.hpp"
#include "documents/stored_json.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "io/base64.hpp"
#include "io/files.hpp"
#include "io/unicode.hpp"
#include "sources/file_slots.hpp"
#include "sources/guesses.hpp"

namespace posterior {
namespace {

constexpr std::size_t kLongestReadable = 1'000'000;

/// A small text file stays readable inside the experiment.
bool stays_text(std::string_view bytes) {
  if (bytes.size() > kLongestReadable) return false;
  while (!bytes.empty() && bytes[0] != 0 && utf8_length(bytes) > 0)
    bytes.remove_prefix(utf8_length(bytes));
  return bytes.empty();
}

/// A table's text may be too long to copy, so it goes past the checks, which take any text.
Experiment experiment_with_texts_moved(Json& json) {
  std::map<std::string, std::string> texts;
  for (const FileUse use : kFileUses) {
    const std::string key = text_key(use);
    if (json.contains("data") && json["data"].contains(key) && json["data"][key].is_string())
      texts[key].swap(json["data"][key].get_ref<std::string&>());
  }
  Experiment experiment = experiment_of(json);
  for (auto& [key, text] : texts) experiment.data.set(key, std::move(text));
  return experiment;
}

}  // namespace

std::size_t carried_size(const Experiment& experiment, const Assets& assets) {
  std::size_t size = 0;
  for (const FileSlot& slot : filled_slots(experiment.data)) {
    const std::string& name = experiment.data[slot.key].text();
    if (assets.keeps(name)) size += base64_length(assets.open(name)->bytes.size());
  }
  for (const FileUse use : uses_with_text(experiment.data))
    size += experiment.data[text_key(use)].text().size();
  return size;
}

void make_room_for_files(std::string& text, std::size_t size) {
  if (size > kLongestReadable) text.reserve(text.size() + size + 4 * kLongestReadable);
}

Job<std::string> write_experiment_file(Experiment experiment, const Assets& assets) {
  std::string text;
  make_room_for_files(text, carried_size(experiment, assets));
  co_await append_experiment_file(text, std::move(experiment), assets).worth(1);
  text += '\n';
  co_return text;
}

Job<> append_experiment_file(std::string& text, Experiment experiment, const Assets& assets) {
  experiment.data = co_await with_guesses(std::move(experiment.data), assets);
  // The folders that the files lie in are nobody else's business.
  std::map<std::string, std::shared_ptr<const OwnFile>> files;
  for (const FileSlot& slot : filled_slots(experiment.data)) {
    const std::string path = experiment.data[slot.key].text();
    std::shared_ptr<const OwnFile> file = assets.open(path);
    std::string name = name_in_folder(path);
    if (files.contains(name) && files[name]->bytes != file->bytes) name = slot.key + "-" + name;
    experiment.data.set(slot.key, name);
    files[name] = std::move(file);
  }

  text += to_json(experiment);
  if (files.empty()) co_return {};
  text.back() = ',';
  text += "\n\"files\":{";
  for (const auto& entry : files) {
    const std::string_view bytes = entry.second->bytes;
    text += (text.ends_with('{') ? "\n" : ",\n") + dump_json(entry.first);
    if (stays_text(bytes)) {
      text += ":{\"text\":" + dump_json(entry.second->bytes) + '}';
      continue;
    }
    text += R"(:{"base64":")";
    append_base64(text, bytes);
    text += "\"}";
  }
  text += "}}";
  co_return {};
}

bool is_model_file(std::string_view text) { return declares_format(text, kModelFileFormat); }

Experiment read_experiment_file(std::string_view text, Assets& assets) {
  if (is_model_file(text))
    throw InputError("This is a model file, not an experiment. `posterior predict` takes it.");
  return experiment_with_files(parse_json(text, "The experiment"), assets);
}

Experiment experiment_with_files(Json json, Assets& assets) {
  if (!json.contains("files")) return experiment_with_texts_moved(json);
  Json files = std::move(json["files"]);
  json.erase("files");
  Experiment experiment = experiment_with_texts_moved(json);

  if (!files.is_object()) refuse_stored("files", "an object with a key for each file");
  std::map<std::string, std::string> contents;
  for (auto& [name, file] : files.get_ref<Json::object_t&>()) {
    const std::string key = "the file " + in_quotes(name);
    std::string& content = contents[name];
    if (stored(file, "base64").is_string()) {
      std::optional<std::string> bytes =
          from_base64(std::move(file["base64"].get_ref<std::string&>()));
      if (!bytes) refuse_stored(key, "base64");
      content = std::move(*bytes);
    } else {
      if (!stored(file, "text").is_string()) refuse_stored(key, "text");
      content.swap(file["text"].get_ref<std::string&>());
    }
  }
  adopt_files(experiment, assets, [&](const std::string& name) {
    std::optional<std::string> bytes;
    if (contents.contains(name)) bytes.emplace().swap(contents[name]);
    return bytes;
  });
  return experiment;
}

void adopt_files(Experiment& experiment, Assets& assets,
                 const std::function<std::optional<std::string>(const std::string& name)>& find) {
  FileNames kept;
  for (const FileSlot& slot : filled_slots(experiment.data)) {
    const std::string name = experiment.data[slot.key].text();
    if (kept.contains(name)) continue;
    if (std::optional<std::string> bytes = find(name))
      kept[name] = assets.keep(name, std::move(*bytes));
  }
  rename_files(experiment, kept);
}

void rename_files(Experiment& experiment, const FileNames& names) {
  for (const FileSlot& slot : filled_slots(experiment.data)) {
    if (const auto name = names.find(experiment.data[slot.key].text()); name != names.end())
      experiment.data.set(slot.key, name->second);
  }
}

void adopt_files_on_disk(Experiment& experiment, Assets& assets, const std::string& folder) {
  adopt_files(experiment, assets, [&](const std::string& name) -> std::optional<std::string> {
    try {
      if (!assets.keeps(name)) return read_file(path_from(folder, name));
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the room asks for the file
    }
    return std::nullopt;
  });
}

}  // namespace posterior
