#include "documents/intake/intake.hpp"

#include <algorithm>

#include "documents/intake/second_file.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "io/files.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/common/edits.hpp"
#include "rooms/variance/editing.hpp"
#include "sources/file_slots.hpp"
#include "sources/table_keys.hpp"

namespace posterior {
namespace {

Spec spec_for_file(const std::string& name, const SniffedFile& sniffed) {
  Spec data = source_kind(sniffed.source()).defaults();
  data.set(slot_for(data, FileUse::train, sniffed.kind == SniffedFile::Kind::idx_labels).key, name);
  if (is_own_images(data)) data.set(data_key::kTestFraction, 0.2);
  if (sniffed.short_strings) data.set(data_key::kLetters, data_key::kUsualLetters);
  return data;
}

/// Files of one name are kept as "stars.csv", "stars.csv (2)" and so on.
bool is_version_of(const std::string& name, const Value& kept) {
  if (!kept.is_text()) return false;
  const std::string base = name_in_folder(kept.text());
  return base == name || base.starts_with(name + " (");
}

/// The settings that decide which rows are for training, and what their numbers mean.
Spec training_settings(Spec data) {
  for (const char* key :
       {"points", "predict_path", "predict_text", "predict_encoding", "predict_sheet"}) {
    if (data.has(key)) data.set(key, {});
  }
  return data;
}

/// The usual message to judge is a sentence, which would make no sense as a name.
void offer_first_string(const TablePreview& table, Spec& view) {
  if (!view.has(view_key::kMessage) ||
      view[view_key::kMessage] != message_parameter().initial.text())
    return;
  const auto strings = std::ranges::find(table.columns, ColumnRole::feature, &ColumnPreview::role);
  view.set(view_key::kMessage, table.first_rows.front()[strings - table.columns.begin()]);
}

}  // namespace

SniffedFile Intake::sniff_slot(const Spec& data, const std::string& key) const {
  if (!data.has(key) || !data[key].is_text() || !assets_.keeps(data[key].text())) return {};
  return sniff_file(assets_.open(data[key].text())->bytes);
}

// Of two files of one kind, the larger is for training.
bool Intake::place_idx(Spec& data, const std::string& name, const SniffedFile& sniffed) const {
  if (!sniff_slot(data, "images").is_idx() && !sniff_slot(data, "labels").is_idx()) return false;
  const bool of_labels = sniffed.kind == SniffedFile::Kind::idx_labels;
  const FileSlot train = slot_for(data, FileUse::train, of_labels);
  const FileSlot test = slot_for(data, FileUse::test, of_labels);
  if (data[train.key].is_null()) {
    data.set(train.key, name);
    return true;
  }
  const std::string first = data[train.key].text();
  const std::uint32_t count = sniff_slot(data, train.key).count;
  const bool named_test = is_named_test(name, first);
  if (!is_open() && !named_test) return false;
  if (sniffed.count < count || (sniffed.count == count && named_test)) {
    data.set(test.key, name);
    return true;
  }
  // NOLINTNEXTLINE(readability-suspicious-call-argument): the earlier file may be the test set
  if (sniffed.count > count || is_named_test(first, name)) data.set(test.key, first);
  data.set(train.key, name);
  return true;
}

std::optional<std::size_t> Intake::label_in(const Spec& data, const SniffedFile& table) const {
  if (preview_ && preview_->table) {
    const std::vector<ColumnPreview>& columns = preview_->table->columns;
    const auto label = std::ranges::find(columns, ColumnRole::label, &ColumnPreview::role);
    if (label != columns.end()) return label - columns.begin();
  }
  if (!data[data_key::kLabel].is_text()) return std::nullopt;
  return column_named(table.top, data[data_key::kLabel].text());
}

bool Intake::place_labels(Spec& data, const std::string& name, const SniffedFile& sniffed) const {
  if (!is_open() || is_own_images(data)) return false;
  const auto labels_fit = [&](const Value& rows, const Value& labels) {
    return rows.is_text() && rows != labels && assets_.keeps(rows.text()) &&
           assets_.keeps(labels.text()) &&
           holds_labels_of(assets_.open(rows.text())->bytes, assets_.open(labels.text())->bytes);
  };
  const Value first = data[data_key::kPath];
  const bool for_test = data[data_key::kTestLabels].is_null() &&
                        labels_fit(data[slot_for(data, FileUse::test).key], name);
  const bool for_training = labels_fit(first, name);
  if (for_test &&
      (!for_training || !data[data_key::kLabels].is_null() || is_named_test(name, ""))) {
    data.set(data_key::kTestLabels, name);
  } else if (for_training) {
    data.set(data_key::kLabels, name);
    forget_columns(data);
  } else if (filled_slots(data).size() == 1 && labels_fit(name, first)) {
    data = spec_for_file(name, sniffed);
    data.set(data_key::kLabels, first);
  } else {
    return false;
  }
  return true;
}

bool Intake::place_second_table(Spec& data, const std::string& name,
                                const SniffedFile& sniffed) const {
  const std::string key = slot_for(data, FileUse::train).key;
  const std::string first = data[key].is_text() ? data[key].text() : "";
  const SniffedFile table = sniff_slot(data, key);
  if (!expects_second_ && !table.top.empty() &&
      assets_.open(first)->bytes == assets_.open(name)->bytes)
    return false;

  // The file with the labels may well be the second to arrive.
  // NOLINTBEGIN(readability-suspicious-call-argument): here the new file is the table
  const bool came_late = is_open() && goes_with(sniffed, table) &&
                         lacks_labels(sniffed, table, {}) && !lacks_labels(table, sniffed, {});
  // NOLINTEND(readability-suspicious-call-argument)
  const bool alike = goes_with(table, sniffed) &&
                     (is_open() || is_surely_alike(table, sniffed) || is_named_test(name, first));
  if (!alike && !came_late && !expects_second_) return false;

  const bool plain_list =
      data.has(data_key::kMessage) && !alike && sniffed.kind != SniffedFile::Kind::messages;
  const bool unlabelled =
      came_late || plain_list || lacks_labels(table, sniffed, label_in(data, table));
  if (came_late) data = read_as(data, sniffed.source());
  if (came_late && sniffed.short_strings) data.set(data_key::kLetters, data_key::kUsualLetters);
  const FileSlot slot = slot_for(data, unlabelled ? FileUse::predict : FileUse::test);
  data.set(slot.key, name);
  // If it is not, it gets a question of its own.
  data.set(encoding_key(slot.use), "utf-8");
  // NOLINTNEXTLINE(readability-suspicious-call-argument): the earlier file may be the test set
  if (came_late || (!unlabelled && !first.empty() && is_named_test(first, name)))
    change_use(data, slot, FileUse::train);
  return true;
}

void Intake::add(const std::string& name, std::string bytes, const SniffedFile& sniffed,
                 const Spec& in_use) {
  const std::size_t before = assets_.kept_count();
  const std::string kept = assets_.keep(name, std::move(bytes));
  if (assets_.kept_count() > before) new_files_.push_back(kept);

  Spec data = data_.value_or(in_use);
  const bool corrects = is_own_data(data) && !expects_second_ && !sniffed.is_idx() &&
                        is_version_of(name, data[slot_for(data, FileUse::train).key]);
  const bool joins = is_own_data(data) && !corrects &&
                     (sniffed.is_idx() ? place_idx(data, kept, sniffed)
                                       : place_labels(data, kept, sniffed) ||
                                             place_second_table(data, kept, sniffed));
  if (!joins) {
    data = spec_for_file(kept, sniffed);
    preview_.reset();
    painted_.reset();
  } else if (!is_open()) {
    remember_painting(in_use);
  }
  if (data.has(data_key::kImages) && data[data_key::kImages] == Value(kept))
    data.set(data_key::kThreshold, sniffed.threshold);
  expects_second_ = false;
  set_data(std::move(data));
}

void Intake::remember_painting(const Spec& data) {
  if (!painted_ && data.has(data_key::kPoints) && !data[data_key::kPoints].is_null())
    painted_ = data;
}

bool Intake::drops_painting() const {
  return painted_ && (!data_->has(data_key::kPoints) || (*data_)[data_key::kPoints].is_null());
}

bool Intake::supply(const Spec& data, const std::string& name, std::string& bytes) {
  for (const FileSlot& slot : filled_slots(data)) {
    const std::string& path = data[slot.key].text();
    if (assets_.keeps(path) || (path != name && !path.ends_with("/" + name))) continue;
    assets_.keep(path, std::move(bytes));
    return true;
  }
  return false;
}

void Intake::set_data(Spec data) {
  // Painted points began as a copy of the training rows. With another split they would hold rows
  // that are now for testing, or lack rows that are now for training.
  remember_painting(data);
  if (painted_ && data.has(data_key::kPoints)) {
    const bool same_rows = training_settings(data) == training_settings(*painted_);
    data.set(data_key::kPoints, same_rows ? (*painted_)[data_key::kPoints] : Value());
  }
  if (data_ == data && (preview_ || reading_)) return;
  if (data_ && data_->kind != data.kind) {
    preview_.reset();
    if (is_own_images(data) && data_->has(data_key::kPath) &&
        data[data_key::kImages] == (*data_)[data_key::kPath])
      data.set(data_key::kThreshold, sniff_slot(*data_, "path").threshold);
  }
  data_ = std::move(data);
  reading_ = preview_of(*data_, assets_);
}

bool Intake::step() {
  if (!reading_) return false;
  if (reading_->step()) return true;
  preview_ = reading_->finish();
  reading_.reset();
  return true;
}

std::optional<double> Intake::progress() const {
  return reading_ ? std::optional(reading_->progress()) : std::nullopt;
}

void Intake::accept(Experiment& experiment) {
  Spec data = *data_;
  // What was shown and accepted is no longer a guess.
  if (const std::optional<TablePreview>& table = preview_->table; table && !has_added_label(data)) {
    const auto label = std::ranges::find(table->columns, ColumnRole::label, &ColumnPreview::role);
    data.set(data_key::kLabel,
             table->column_value(static_cast<std::size_t>(label - table->columns.begin())));
  }
  if (!preview_->table && !preview_->label.empty() && data[data_key::kLabel].is_null())
    data.set(data_key::kLabel, preview_->label);
  use_source(experiment, data, preview_->classes.size());
  if (has_letters(data)) offer_first_string(*preview_->table, experiment.view);
  close(data);
}

void Intake::close(const Spec& used) {
  reading_.reset();
  for (const FileSlot& slot : filled_slots(used)) std::erase(new_files_, used[slot.key].text());
  for (const std::string& name : std::exchange(new_files_, {})) assets_.forget(name);
  arrival.reset();
  data_.reset();
  preview_.reset();
  painted_.reset();
  expects_second_ = false;
}

void use_source(Experiment& experiment, const Spec& data, std::size_t classes) {
  const bool in_study = experiment.view.kind == "variance" &&
                        analysis_kind(experiment.view[view_key::kTab]).needs_data;
  Experiment changed = with_source(experiment, data, classes, in_study);
  if (in_study) {
    study_instead(experiment, changed);
  } else {
    experiment = std::move(changed);
  }
}

}  // namespace posterior
