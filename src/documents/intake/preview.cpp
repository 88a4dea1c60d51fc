#include "documents/intake/preview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/dates.hpp"
#include "io/workbook.hpp"
#include "io/zip.hpp"
#include "rooms/digits/galleries.hpp"
#include "sources/file_slots.hpp"
#include "sources/tables/preparation.hpp"
#include "sources/tables/table_data.hpp"
#include "sources/tables/version_1.hpp"

namespace posterior {
namespace {

/// It decides which rows are held out, but not how many.
constexpr std::uint32_t kAnySeed = 1;

ColumnPreview column_preview(const TableColumn& column) {
  constexpr std::ptrdiff_t kShownLevels = 10;
  ColumnPreview preview{.name = column.name,
                        .is_text = column.is_text(),
                        .missing = column.missing,
                        .level_count = static_cast<int>(column.levels.size())};
  preview.levels.assign(column.levels.begin(),
                        column.levels.begin() + std::min(std::ssize(column.levels), kShownLevels));
  if (column.is_text()) return preview;
  preview.notation = column.notation;
  preview.unit = column.unit;
  for (const double x : column.values) {
    if (std::isnan(x)) continue;
    preview.lowest = std::min(preview.lowest.value_or(x), x);
    preview.highest = std::max(preview.highest.value_or(x), x);
  }
  return preview;
}

/// While the label is in question, each column shows the use that it has if it is not the label.
void show_roles(const TypedTable& table, const Spec& spec, TablePreview& preview) {
  try {
    const ColumnChoice choice = choose_columns(table, spec);
    for (std::size_t c = 0; c < choice.roles.size(); ++c) preview.columns[c].role = choice.roles[c];
  } catch (const OpenQuestion&) {
    for (int c = 0; c < std::ssize(preview.columns) && spec.has(data_key::kColumns); ++c)
      preview.columns[c].role = default_role(table, c);
    throw;
  }
}

/// While a rule is wrong, each column shows the use that it would have by default.
void finish_with_roles(Job<>& ruling, const TypedTable& table, const Spec& spec,
                       TablePreview& preview) {
  try {
    ruling.finish();
  } catch (const InputError&) {
    for (int c = 0; c < std::ssize(preview.columns); ++c)
      preview.columns[c].role = default_role(table, c);
    throw;
  }
  show_roles(table, spec, preview);
}

/// If the table has got one since it was previewed.
void show_added_column(const TypedTable& table, ColumnPreview::Origin origin,
                       TablePreview& preview) {
  if (table.columns.size() == preview.columns.size()) return;
  ColumnPreview& column = preview.columns.emplace_back(column_preview(table.columns.back()));
  column.origin = origin;
  preview.first_rows = table.first_rows;
}

bool is_quick_to_count(const TypedTable& table) {
  constexpr int kMostRows = 250'000;
  constexpr double kMostCells = 5e6;
  return table.rows() <= kMostRows &&
         table.rows() * static_cast<double>(table.columns.size()) <= kMostCells;
}

/// Before any is read, so that another can be chosen if that fails.
void list_sheets(const Spec& spec, const Assets& assets, Preview& preview) {
  for (const FileSlot& slot : filled_slots(spec)) {
    if (slot.of_labels || !assets.keeps(spec[slot.key].text())) continue;
    const std::shared_ptr<const OwnFile> file = assets.open(spec[slot.key].text());
    if (!is_zip(file->bytes)) continue;
    try {
      preview.sheets.at(static_cast<std::size_t>(slot.use)) = sheet_names(file->bytes);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): reading it says what is wrong
    }
  }
}

/// Fills `preview` as far as it gets.
Job<std::shared_ptr<const Data>> preview_table(Spec spec, const Assets& assets, Preview& preview) {
  TableFiles files = co_await read_and_migrate(spec, assets).worth(0.8);
  TablePreview& table = preview.table.emplace();
  static_cast<TableForm&>(table) = files.table;
  table.rows = files.table.rows();
  table.first_rows = files.table.first_rows;
  for (const TableColumn& column : files.table.columns) {
    table.columns.push_back(column_preview(column));
    co_yield 0.8;
  }
  co_await add_file_labels(files, spec, assets);
  show_added_column(files.table, ColumnPreview::Origin::file_of_labels, table);
  if (is_quick_to_count(files.table)) table.cells = std::make_shared<TypedTable>(files.table);
  Job<> ruling = apply_rules(files, spec);
  while (ruling.step()) co_yield 0.8;
  show_added_column(files.table, ColumnPreview::Origin::rule, table);
  finish_with_roles(ruling, files.table, spec, table);
  std::shared_ptr<const Data> data =
      co_await data_from_files(std::move(files), spec, kAnySeed).worth(0.2);
  co_return data;
}

Figure first_images(const Data& data) {
  constexpr int kShownImages = 12;
  Gallery gallery{.value_name = "pixel", .columns = kShownImages};
  for (int n = 0; n < std::min(data.train.size(), kShownImages); ++n)
    gallery.images.push_back(example_image(data, data.train, n));
  return {"The first images", "as ink and paper", "",
          "The first training images as the models will see them, each with its label.",
          std::move(gallery)};
}

void add_data(const Data& data, Preview& preview) {
  preview.label = data.label;
  for (const std::string& name : data.train.classes) preview.classes.push_back({name});
  for (const int y : data.train.y) ++preview.classes[y].train;
  for (const int y : data.test.y) ++preview.classes[y].test;
  preview.features = data.train.x.columns();
  preview.to_predict = static_cast<int>(data.to_predict.names.size());
  preview.image_width = data.image_width;
  preview.image_height = data.image_height;
  preview.warnings = data.warnings;
  if (data.image_width > 0 && data.train.size() > 0)
    preview.first_images = std::make_shared<Figure>(first_images(data));
}

}  // namespace

std::string ColumnPreview::values() const {
  if (lowest && notation == Notation::date)
    return date_text(*lowest) + " to " + date_text(*highest);
  if (lowest)
    return rounded(*lowest, 6) + " to " + rounded(*highest, 6) +
           (unit.empty() ? "" : ", in " + unit);
  std::vector<std::string> shown;
  std::size_t length = 0;
  for (const std::string& level : levels) {
    length += level.size() + 4;
    if (shown.empty() || length <= 44) shown.push_back(in_quotes(level));
  }
  const auto more = static_cast<double>(level_count - std::ssize(shown));
  return joined(shown, ", ") + (more > 0 ? " and " + exact(more) + " more" : "");
}

const char* ColumnPreview::use() const {
  constexpr std::array kWords = {
      "label", "feature", "left out", "left out: id", "left out: free text", "left out: empty"};
  return kWords[static_cast<std::size_t>(role)];
}

Value TablePreview::column_value(std::size_t column) const {
  if (columns.size() > kMostNamedColumns) return static_cast<int>(column);
  return posterior::column_value(names_of(columns), static_cast<int>(column));
}

std::string Preview::sentence() const {
  double train = 0;
  double test = 0;
  for (const ClassCount& count : classes) {
    train += count.train;
    test += count.test;
  }
  const std::string noun = image_width > 0 ? "image" : "row";
  return fmt::format("{} and {} of {}, in {} classes{}.", counted(train, "training " + noun),
                     counted(test, "test " + noun),
                     image_width > 0 ? fmt::format("{} × {} pixels", image_width, image_height)
                                     : counted(features, "feature"),
                     classes.size(),
                     to_predict > 0 ? "; " + counted(to_predict, noun) + " to predict" : "");
}

Job<Preview> preview_of(Spec spec, Assets& assets) {
  Preview preview;
  list_sheets(spec, assets, preview);
  auto reading = spec.has(data_key::kPath) ? preview_table(spec, assets, preview)
                                           : source_kind(spec.kind).load(spec, kAnySeed, assets);
  while (reading.step()) co_yield reading.progress();
  try {
    add_data(*reading.finish(), preview);
  } catch (const EncodingError& error) {
    preview.problem = error.message();
    preview.encoding_question = question_about(error, spec);
  } catch (const OpenQuestion& error) {
    preview.problem = error.message();
    preview.question = error.question;
  } catch (const InputError& error) {
    preview.problem = error.message();
  } catch (const std::bad_alloc&) {
    preview.problem = kOutOfMemory;
  }
  co_return preview;
}

}  // namespace posterior
