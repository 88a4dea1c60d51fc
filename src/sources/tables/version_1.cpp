#include "sources/tables/version_1.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/formats.hpp"
#include "io/gzip.hpp"
#include "io/limits.hpp"
#include "io/unicode.hpp"
#include "sources/file_slots.hpp"
#include "sources/named_file.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/table_columns.hpp"

namespace posterior {
namespace {

// The rules below repeat some of today's on purpose: those may change, and these must not.
namespace version_1 {

constexpr const char* kWestern = "windows-1252";
constexpr std::size_t kLongColumn = 20;

// Encodings. Any byte that was no part of a UTF-8 letter was taken for Windows-1252.

struct ByteCensus {
  bool utf8_letters = false;
  bool other_bytes = false;
  /// Those that Windows-1252 lacks, which passed as control codes.
  bool unassigned = false;
};

Job<ByteCensus> census_of(std::string_view bytes, bool keeps_utf8) {
  ByteCensus census;
  for (std::size_t at = 0; at < bytes.size();) {
    for (const std::size_t end = std::min(at + 8 * kReadSliceBytes, bytes.size()); at < end; ++at) {
      if (static_cast<unsigned char>(bytes[at]) < 0x80) continue;
      const std::size_t length = keeps_utf8 ? utf8_length(bytes.substr(at)) : 0;
      (length > 0 ? census.utf8_letters : census.other_bytes) = true;
      census.unassigned |=
          length == 0 &&
          std::string_view("\x81\x8D\x8F\x90\x9D").find(bytes[at]) != std::string_view::npos;
      at += length > 0 ? length - 1 : 0;
    }
    co_yield 0.0;
  }
  co_return census;
}

Job<std::string> mixed_text(std::string_view bytes, bool keeps_utf8) {
  std::array<std::string, 256> western;
  for (char32_t byte = 0; byte < western.size(); ++byte) {
    western[byte] =
        sample_in(*find_encoding(kWestern), std::string(1, static_cast<char>(byte))).value_or("");
    if (western[byte].empty()) append_letter(western[byte], byte);
  }
  std::string text;
  for (std::size_t letters = 1; !bytes.empty(); ++letters) {
    const std::size_t length = keeps_utf8 ? utf8_length(bytes) : 0;
    text += length > 0 ? bytes.substr(0, length) : western[static_cast<unsigned char>(bytes[0])];
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
    if (letters % kReadSliceBytes == 0) co_yield 0.0;
  }
  co_return text;
}

/// A file that no one encoding describes goes into the experiment as the text that it was read as.
Job<> write_encoding(Spec& data, FileUse use, bool keeps_utf8, const Assets& assets) {
  const std::string slot = slot_for(data, use).key;
  const std::string key = slot.substr(0, slot.find('_') + 1) + "encoding";
  const std::shared_ptr<const OwnFile> file = assets.open(data[slot].text());
  std::string_view bytes = file->bytes;
  if (is_idx(is_gzip(bytes) ? gunzip_start(bytes, 4) : std::string(bytes.substr(0, 4))))
    co_return {};
  std::string unpacked;
  if (is_gzip(bytes)) {
    unpacked = co_await reading_file(data[slot].text(), gunzip(bytes, kMostFileBytes));
    bytes = unpacked;
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) co_return {};

  const ByteCensus census = co_await census_of(bytes, keeps_utf8);
  if (census.other_bytes && (census.utf8_letters || census.unassigned) &&
      data.has(data_key::kText)) {
    std::string text = co_await mixed_text(bytes, keeps_utf8);
    data.set(text_key(use), std::move(text));
    data.set(slot, {});
  } else if (keeps_utf8 && data[key].is_null()) {
    const Value name = census.other_bytes ? kWestern : "utf-8";
    if (name != data["encoding"]) data.set(key, name);
  }
  co_return {};
}

Job<> write_encodings(Spec& data, const Assets& assets) {
  const bool guessed = !data[data_key::kEncoding];
  if (!guessed && data[data_key::kEncoding] != kWestern) co_return {};
  for (const FileUse use : kFileUses) {
    if (data[slot_for(data, use).key].is_text())
      co_await write_encoding(data, use, guessed, assets);
  }
  co_return {};
}

// Cells. A result of true means that the table has to be read again.

/// A title above two columns was the first row.
bool write_title_as_row(Spec& data, const TypedTable& table) {
  const auto title =
      std::ranges::find(table.skipped, SkippedLine::Reason::padded_title, &SkippedLine::reason);
  if (title != table.skipped.end()) data.set(data_key::kSkipLines, title->line - 1);
  return title != table.skipped.end();
}

/// Percentages, money and dates were text, and NA was always missing.
bool write_cell_meanings(Spec& data, const TypedTable& table) {
  std::vector<int> texts;
  std::vector<std::string> marks;
  bool has_such_level = false;
  const auto add = [&](const std::string& mark) {
    if (std::ranges::count(marks, mark) == 0) marks.push_back(mark);
  };
  for (int c = 0; c < std::ssize(table.columns); ++c) {
    const TableColumn& column = table.columns[c];
    if (column.notation != Notation::plain && !column.declared) texts.push_back(c);
    for (const auto& [mark, count] : column.marks) add(mark);
    for (const std::string& level : column.levels) {
      if (!is_missing(level)) continue;
      add(level);
      has_such_level = true;
    }
  }
  data.set(data_key::kTextColumns,
           with_columns(data[data_key::kTextColumns], names_of(table.columns), texts));
  data.set(data_key::kMissing, with_marks(data[data_key::kMissing], marks));
  return has_such_level || !texts.empty();
}

/// An ARFF row's weight was passed over wherever it was not refused.
void write_weights_as_ignored(Spec& data) { data.set(data_key::kIgnoreWeights, true); }

// Columns.

bool is_named(const TableColumn& column, std::initializer_list<std::string_view> bare_names) {
  return std::ranges::find(bare_names, bare_name(column.name)) != bare_names.end();
}

bool has_label_name(const TableColumn& column) {
  return is_named(column,
                  {"label", "class", "target", "y", "outcome", "species", "survived", "diagnosis"});
}

bool is_id(const TableColumn& c) {
  const std::string small = folded(c.name);
  const bool sign_only = bare_name(c.name).empty() && !c.name.empty() && c.name != "#";
  const bool named = is_named(c, {"", "id", "index", "row", "rowid", "rowname", "rownames",
                                  "rownumber", "unnamed0"}) ||
                     c.name.ends_with("Id") || small.ends_with("_id") || small.ends_with(" id") ||
                     small.ends_with(".id");
  if (named && !sign_only) return true;
  return !c.is_text() && c.values.size() >= kLongColumn && (c.values[0] == 0 || c.values[0] == 1) &&
         std::ranges::adjacent_find(c.values, [](double a, double b) { return b != a + 1; }) ==
             c.values.end();
}

bool is_free_text(const TableColumn& c) {
  if (c.levels.size() < kLongColumn) return false;
  std::vector<int> counts(c.levels.size());
  for (const double level : c.values) {
    if (level >= 0) ++counts[static_cast<std::size_t>(level)];
  }
  return 2 * std::ranges::count(counts, 1) > std::ssize(counts);
}

bool is_spoilt_numbers(const TableColumn& c) {
  const auto is_word = [](const std::string& level) { return kind_of(level) == CellKind::word; };
  return c.stray_text_line > 0 && c.levels.size() >= kLongColumn &&
         std::ranges::count_if(c.levels, is_word) <= 5;
}

ColumnRole role_of(const TableColumn& c) {
  if (is_id(c)) return ColumnRole::id;
  // Where amounts or dates were declared to be numbers, every cell was missing.
  if (c.missing == std::ssize(c.values) || c.notation != Notation::plain) return ColumnRole::empty;
  return is_free_text(c) && !is_spoilt_numbers(c) ? ColumnRole::free_text : ColumnRole::feature;
}

/// ARFF's last attribute, else the column with a telling name, else the only text, else the last.
int label_of_table(const TypedTable& table) {
  const int last = static_cast<int>(table.columns.size()) - 1;
  std::vector<int> text;
  for (int c = 0; c <= last && !table.arff; ++c) {
    const TableColumn& column = table.columns[c];
    if (has_label_name(column)) return c;
    if (column.levels.size() > 1 && !is_id(column) && !is_free_text(column) &&
        !is_spoilt_numbers(column))
      text.push_back(c);
  }
  return text.size() == 1 ? text[0] : last;
}

int column_with_most_text(const TypedTable& table, int label) {
  int longest = label == 0 ? 1 : 0;
  std::size_t most = 0;
  for (int c = 0; c < std::ssize(table.columns); ++c) {
    std::size_t length = 0;
    for (const std::string& level : table.columns[c].levels) length += level.size();
    if (c == label || length <= most) continue;
    most = length;
    longest = c;
  }
  return longest;
}

/// The column with a telling name, else the first that is of any use.
int label_of_messages(const TypedTable& table, int message) {
  std::optional<int> label;
  for (int c = 0; c < std::ssize(table.columns); ++c) {
    if (c != message && has_label_name(table.columns[c])) return c;
    if (c != message && !label && role_of(table.columns[c]) == ColumnRole::feature) label = c;
  }
  return label.value_or(message == 0 ? 1 : 0);
}

ColumnChoice choice_of(const TypedTable& table, const Spec& data) {
  const std::vector<std::string> names = names_of(table.columns);
  ColumnChoice choice{data[data_key::kLabel].is_null()
                          ? -1
                          : find_column(names, data[data_key::kLabel], mention("data.label"))};
  choice.roles.assign(names.size(), ColumnRole::not_chosen);
  if (data.has(data_key::kMessage)) {
    choice.features = {data[data_key::kMessage].is_null()
                           ? column_with_most_text(table, choice.label)
                           : find_column(names, data[data_key::kMessage], mention("data.message"))};
    if (choice.label < 0) choice.label = label_of_messages(table, choice.features[0]);
    return choice;
  }
  if (choice.label < 0) choice.label = label_of_table(table);
  for (int c = 0; c < std::ssize(names) && data[data_key::kColumns].is_null(); ++c) {
    if (c != choice.label) choice.roles[c] = role_of(table.columns[c]);
    if (choice.roles[c] == ColumnRole::feature) choice.features.push_back(c);
  }
  return choice;
}

/// A second file is matched with the first by the label, which is not known yet.
Job<TableFiles> read_first_file(Spec data, const Assets& assets) {
  for (const char* key : {"test_path", "test_text", "predict_path", "predict_text"})
    data.set(key, {});
  co_return co_await read_table_files(data, assets).worth(1);
}

}  // namespace version_1
}  // namespace

bool is_from_version_1(const Spec& data) {
  return data.has(data_key::kGuessAsVersion) && data[data_key::kGuessAsVersion].has_value();
}

Job<TableFiles> read_and_migrate(Spec& data, const Assets& assets) {
  using namespace version_1;
  if (!is_from_version_1(data)) co_return co_await read_table_files(data, assets).worth(1);
  co_await write_encodings(data, assets);
  write_weights_as_ignored(data);
  // Most tables come out as they did, and are read only once.
  TableFiles files = co_await read_first_file(data, assets).worth(0.9);
  if (write_title_as_row(data, files.table)) files = co_await read_first_file(data, assets);
  if (write_cell_meanings(data, files.table)) files = co_await read_first_file(data, assets);
  if (!files.table.arff) data.set(data_key::kIgnoreWeights, false);
  data.set(data_key::kGuessAsVersion, {});
  if (files.table.columns.size() < 2) co_return files;

  const ColumnChoice choice = choice_of(files.table, data);
  std::vector<Message> warnings;
  warn_of_choice(files.table, choice, data, warnings);
  write_choice(data, files.table, choice);
  if (filled_slots(data).size() + uses_with_text(data).size() > 1) {
    files = {};
    files = co_await read_table_files(data, assets).worth(0.1);
  }
  files.warnings = std::move(warnings);
  co_return files;
}

Job<> migrate_images(Spec& data, const Assets& assets) {
  if (!is_from_version_1(data)) co_return {};
  co_await version_1::write_encodings(data, assets);
  version_1::write_weights_as_ignored(data);
  data.set(data_key::kGuessAsVersion, {});
  co_return {};
}

}  // namespace posterior
