#include "sources/guesses.hpp"

#include <algorithm>
#include <optional>

#include "core/error.hpp"
#include "engine/kinds.hpp"
#include "sources/file_slots.hpp"

namespace posterior {
namespace {

/// The spec without what has no bearing on a guess. Empty if a file is not at hand.
std::optional<FileReading> reading_of(Spec data, const Assets& assets) {
  FileReading reading;
  for (const FileSlot& slot : filled_slots(data)) {
    if (!assets.keeps(data[slot.key].text())) return std::nullopt;
    const std::shared_ptr<const OwnFile> file = assets.open(data[slot.key].text());
    reading.files.emplace_back(Value::SharedText(file, &file->bytes));
  }
  for (const FileUse use : uses_with_text(data)) {
    reading.files.emplace_back(data[text_key(use)].shared_text());
    data.set(text_key(use), true);
  }
  for (const char* key : {"points", "test_fraction", "validation_fraction", "labelled", "words",
                          "threshold", "train", "test", "classes"}) {
    if (data.has(key)) data.set(key, {});
  }
  reading.asked = std::move(data);
  return reading;
}

bool is_same_reading(const FileReading& a, const FileReading& b) {
  const auto same_bytes = [](const auto& one, const auto& other) {
    const Value::SharedText x = one.lock();
    const Value::SharedText y = other.lock();
    return x && y && (x == y || *x == *y);
  };
  return a.asked == b.asked && std::ranges::equal(a.files, b.files, same_bytes);
}

/// False if none are known.
bool write_known_guesses(Spec& data, const Assets& assets) {
  const std::optional<FileReading> wanted = reading_of(data, assets);
  for (const FileReading& known : assets.readings) {
    if (!wanted || !is_same_reading(known, *wanted)) continue;
    for (const auto& [key, value] : known.guesses) data.set(key, value);
    return true;
  }
  return false;
}

}  // namespace

void remember_guesses(const Spec& asked, const Spec& stated, Assets& assets) {
  constexpr std::size_t kMostRemembered = 32;
  std::optional<FileReading> reading = reading_of(asked, assets);
  if (!reading) return;
  for (const auto& [key, value] : stated.values) {
    if (value != asked[key]) reading->guesses.emplace_back(key, value);
  }
  const auto same = [&](const FileReading& old) { return is_same_reading(old, *reading); };
  if (std::erase_if(assets.readings, same) == 0 && !reading->guesses.empty())
    ++assets.readings_revision;
  if (assets.readings.size() == kMostRemembered) assets.readings.erase(assets.readings.begin());
  assets.readings.push_back(std::move(*reading));
}

Experiment with_known_guesses(Experiment experiment, const Assets& assets) {
  if (is_own_data(experiment.data)) write_known_guesses(experiment.data, assets);
  return experiment;
}

Job<Spec> with_guesses(Spec data, const Assets& assets) {
  if (!is_own_data(data) || write_known_guesses(data, assets)) co_return data;
  try {
    co_return co_await source_kind(data.kind).write_in_guesses(data, assets).worth(1);
  } catch (const InputError&) {
    co_return data;
  }
}

}  // namespace posterior
