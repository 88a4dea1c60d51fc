#include "sources/tables/table_files.hpp"

#include <algorithm>
#include <utility>

#include "core/math/rows.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/message_list.hpp"
#include "sources/distinct_names.hpp"
#include "sources/named_file.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/table_columns.hpp"

namespace posterior {
namespace {

ColumnOptions column_options(const Spec& spec) {
  ColumnOptions options;
  if (const auto mark = spec[data_key::kDecimal])
    options.decimal_comma = mark == data_key::Decimal::comma;
  if (const auto order = spec[data_key::kDates])
    options.day_first = order == data_key::DateOrder::day_first;
  options.missing = marks_in(spec[data_key::kMissing]);
  options.not_missing = marks_in(spec[data_key::kNotMissing]);
  return options;
}

std::vector<ColumnType> given_types(const Spec& spec, const std::vector<std::string>& names) {
  std::vector<ColumnType> types(names.size());
  for (const ColumnType type : {ColumnType::number, ColumnType::text}) {
    const std::string key = type == ColumnType::text ? "text_columns" : "number_columns";
    if (spec[key].is_null()) continue;
    for (const Value& column : spec[key].list()) {
      const int c = find_column(
          names, column,
          on_screen_as({"An entry of ", mention("data." + key)}, "A column with a chosen type"));
      if (types[c] != ColumnType::guess && types[c] != type) {
        throw InputError(Message{"The column ", in_quotes(names[c]),
                                 on_screen_as({" is in both ", mention("data.number_columns"),
                                               " and ", mention("data.text_columns")},
                                              " has both the types Number and Text"),
                                 "."});
      }
      types[c] = type;
    }
  }
  return types;
}

/// For each column of `table`, its position in a second file or -1: by name if that has the
/// table's names, else by position. It may lack the label, which is -1 if the table has none.
std::vector<int> match_columns(const TypedTable& table, int label, const Grid& test,
                               std::optional<bool>& header) {
  const std::vector<std::string> own = distinct_names(names_of(table.columns));
  const std::vector<std::string> top = distinct_names(column_names(test, true));
  std::vector<int> positions;
  for (std::size_t c = 0; c < own.size(); ++c) {
    const bool in_place = c < top.size() && top[c] == own[c];
    // Searching for each name of a very wide table would take too long.
    const bool searched = !in_place && table.has_header && own.size() <= 2000;
    positions.push_back(in_place   ? static_cast<int>(c)
                        : searched ? column_named(top, own[c]).value_or(-1)
                                   : -1);
  }
  const bool named = table.has_header && 2 * std::ranges::count(positions, -1) <= std::ssize(own);
  const bool headed =
      test.has_header && (label < 0 || !starts_with_class(test, table.columns[label].levels));
  if (!header) header = named || test.arff || (headed && table.has_header);
  if (*header && table.has_header) return positions;
  if (label >= 0 && top.size() + 1 == own.size()) {
    positions = all_rows(static_cast<int>(top.size()));
    positions.insert(positions.begin() + label, -1);
    return positions;
  }
  if (top.size() != own.size()) {
    throw InputError("The second file has " + counted(top.size(), "column") +
                     ", but the table has " + exact(own.size()) +
                     ". Give both the same columns, or a header each.");
  }
  return all_rows(static_cast<int>(own.size()));
}

Message file_or_text(const std::string& prefix) {
  return on_screen_as(
      {mention("data." + prefix + "path"), " or ", mention("data." + prefix + "text")},
      "a file or pasted text");
}

bool names_table(const Spec& spec, const std::string& prefix) {
  const bool path = !spec[prefix + "path"].is_null();
  const bool text = !spec[prefix + "text"].is_null();
  if (path && text)
    throw InputError(Message{"A table takes either ", file_or_text(prefix), ", and not both."});
  return path || text;
}

/// -1 if the label is still to be added.
int label_in_file(const TypedTable& table, const Spec& spec) {
  return has_added_label(spec) ? -1 : choose_columns(table, spec).label;
}

/// If the file is a plain list, its messages in their column of `like`.
Job<std::optional<TypedTable>> read_list_like(const TypedTable& like, const Spec& spec,
                                              std::string_view bytes) {
  const int label = label_in_file(like, spec);
  MessageTableSigns signs{names_of(like.columns), {}};
  if (label >= 0) signs.classes = like.columns[label].levels;
  std::optional<TypedTable> list =
      co_await read_message_list(bytes, csv_options(spec, "predict_"), signs).worth(1);
  if (list) {
    list->columns.resize(like.columns.size());
    if (const int message = message_column(like, spec, label); message > 0)
      std::swap(list->columns[0], list->columns[message]);
  }
  co_return list;
}

/// With `like`, the columns are put in its order and read as text where it has text.
Job<TypedTable> read_table(const Spec& spec, const Assets& assets, std::string prefix,
                           const TypedTable* like) {
  const Value& text = spec[prefix + "text"];
  const Message name = text.is_null() ? Message(spec[prefix + "path"].text())
                                      : on_screen_as("data." + prefix + "text", "The table");
  std::shared_ptr<const OwnFile> file;
  if (text.is_null()) file = assets.open(name);
  const std::string_view bytes = file ? file->bytes : text.text();
  CsvOptions form = csv_options(spec, prefix);
  if (prefix == "predict_" && spec.has(data_key::kMessage)) {
    std::optional<TypedTable> list =
        co_await reading_file(name, read_list_like(*like, spec, bytes));
    if (list) co_return std::move(*list);
  } else if (prefix == "predict_" && like->columns.size() == (has_added_label(spec) ? 1U : 2U)) {
    form.separator = like->separator;
    form.may_be_one_column = true;
  } else if (!spec[data_key::kLabels].is_null()) {
    form.may_be_one_column = true;
  }
  const Grid grid = co_await reading_file(name, read_csv(bytes, form)).worth(0.1);

  std::optional<bool> header = spec[data_key::kHeader];
  ColumnOptions options = column_options(spec);
  std::vector<int> positions;
  if (like == nullptr) {
    options.types = given_types(spec, column_names(grid, header));
  } else {
    positions = match_columns(*like, label_in_file(*like, spec), grid, header);
    options.types.resize(grid.width);
    options.not_missing = like->not_missing;
    options.day_first = like->day_first;
    for (std::size_t c = 0; c < positions.size(); ++c) {
      const TableColumn& column = like->columns[c];
      if (positions[c] >= 0 && (column.is_text() || column.declared))
        options.types[positions[c]] = column.is_text() ? ColumnType::text : ColumnType::number;
    }
  }
  Job<TypedTable> typing = type_columns(grid, header, std::move(options));
  TypedTable table = co_await reading_file(name, std::move(typing)).worth(0.9);
  if (like == nullptr) co_return table;

  std::vector<TableColumn> columns(positions.size());
  for (std::size_t c = 0; c < positions.size(); ++c) {
    if (positions[c] >= 0) columns[c] = std::exchange(table.columns[positions[c]], {});
  }
  table.columns = std::move(columns);
  co_return table;
}

}  // namespace

Job<TableFiles> read_table_files(const Spec& spec, const Assets& assets) {
  const bool with_test = names_table(spec, "test_");
  const bool with_new_rows = names_table(spec, "predict_");
  if (!names_table(spec, ""))
    throw InputError(Message{"A table needs either ", file_or_text(""), "."});
  const double other = 0.2;
  const double share = 1 - (with_test ? other : 0) - (with_new_rows ? other : 0);
  TableFiles files;
  files.table = co_await read_table(spec, assets, "", nullptr).worth(share);
  if (with_test) files.test = co_await read_table(spec, assets, "test_", &files.table).worth(other);
  if (with_new_rows)
    files.to_predict = co_await read_table(spec, assets, "predict_", &files.table).worth(other);
  co_return files;
}

}  // namespace posterior
