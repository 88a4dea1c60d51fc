#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "sources/named_file.hpp"
#include "sources/open_question.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/preparation.hpp"
#include "sources/tables/table_columns.hpp"

namespace posterior {
namespace {

struct LabelFile {
  std::string name;
  TypedTable table;
};

/// A single column has no shape that tells a header, so its first cell and its length do.
bool heads_labels(const Grid& grid, const TypedTable& read, const TypedTable& rows) {
  const TableColumn& column = read.columns[0];
  return column.is_text() && !is_numeral(kind_of(grid.rows[0][0])) &&
         std::ranges::count(column.values, column.values[0]) == 1 && read.rows() > rows.rows();
}

Job<TypedTable> read_labels(std::string_view bytes, const Spec& spec, const std::string& prefix,
                            const TypedTable& rows) {
  CsvOptions form{.encoding = given_encoding(spec, prefix), .may_be_one_column = true};
  // The table's own byte order mark says nothing about this file.
  if (form.encoding.name.starts_with("utf")) form.encoding.name.clear();
  Grid grid = co_await read_csv(bytes, form).worth(0.1);
  // The spaces are those of a class such as "red dwarf".
  if (grid.separator == ' ' && rows.separator != ' ') {
    form.separator = '\t';
    grid = co_await read_csv(bytes, form);
  }
  ColumnOptions options;
  options.missing = marks_in(spec[data_key::kMissing]);
  options.not_missing = marks_in(spec[data_key::kNotMissing]);
  TypedTable read = co_await type_columns(grid, std::nullopt, options).worth(0.6);
  if (read.columns.size() == 1 && !read.has_header && heads_labels(grid, read, rows))
    read = co_await type_columns(grid, true, options).worth(0.3);
  co_return read;
}

/// The table's column of the same name, or -1.
int twin_in_table(const LabelFile& file, int column, const TypedTable& rows) {
  if (!file.table.has_header || !rows.has_header || file.table.columns.size() == 1) return -1;
  const std::string& name = file.table.columns[column].name;
  if (name.empty()) return column == 0 && rows.columns[0].name.empty() ? 0 : -1;
  return column_named(names_of(rows.columns), name).value_or(-1);
}

int column_of_labels(const LabelFile& file, const TypedTable& rows, const Spec& spec) {
  const std::vector<std::string> names = names_of(file.table.columns);
  if (names.size() == 1) return 0;
  if (!spec[data_key::kLabel].is_null()) {
    return find_column(names, spec[data_key::kLabel],
                       {"In ", file.name, ", ", mention("data.label")});
  }
  std::vector<int> candidates;
  for (int c = 0; c < std::ssize(names); ++c) {
    if (twin_in_table(file, c, rows) < 0 && !file.table.is_id(c)) candidates.push_back(c);
  }
  if (candidates.size() == 1) return candidates[0];
  constexpr int kMostReplies = 8;
  Question question{"Which column of " + file.name + " holds the classes?"};
  for (int c = 0; c < std::min(kMostReplies, static_cast<int>(names.size())); ++c)
    question.replies.push_back({in_quotes(names[c]), "label", column_value(names, c)});
  throw OpenQuestion(Message{"Set ", mention("data.label"), " to the column of classes in ",
                             file.name, ", which has ", some_of(names), "."},
                     std::move(question));
}

/// For each row of the table, the row of the file that has its id.
Job<std::vector<int>> rows_by_id(const LabelFile& file, const TableColumn& ids,
                                 const TypedTable& rows, const TableColumn& wanted) {
  constexpr int kIdsInSlice = 4096;
  std::map<std::string, int> places;
  for (int n = 0; n < file.table.rows(); ++n) {
    if (!places.emplace(cell_as_text(ids, n), n).second) {
      throw InputError(fmt::format("In {}, line {} repeats the {} {}. Give each row one label.",
                                   file.name, file.table.lines[n], in_quotes(ids.name),
                                   in_quotes(cell_as_text(ids, n))));
    }
    if (n % kIdsInSlice == 0) co_yield 0.0;
  }
  std::vector<int> found;
  for (int n = 0; n < rows.rows(); ++n) {
    const auto place = places.find(cell_as_text(wanted, n));
    found.push_back(place == places.end() ? -1 : place->second);
    if (n % kIdsInSlice == 0) co_yield 0.5;
  }
  if (std::ranges::max(found) >= 0) co_return found;
  throw InputError(fmt::format("No {} of the table is in {}, so no row has a label.",
                               in_quotes(ids.name), file.name));
}

Job<TableColumn> labels_for(const TypedTable& rows, const Spec& spec, std::string prefix,
                            const Assets& assets) {
  LabelFile file{spec[prefix + "labels"].text()};
  const std::shared_ptr<const OwnFile> opened = assets.open(file.name);
  Job<TypedTable> reading = reading_file(file.name, read_labels(opened->bytes, spec, prefix, rows));
  file.table = co_await std::move(reading).worth(0.8);
  const int label = column_of_labels(file, rows, spec);
  TableColumn labels = file.table.columns[label];
  if (!file.table.has_header) labels.name = "label";
  // So that no guess about its type is stored among those of the table's columns.
  labels.declared = true;

  for (int c = 0; c < std::ssize(file.table.columns); ++c) {
    const int twin = c == label ? -1 : twin_in_table(file, c, rows);
    if (twin < 0) continue;
    const std::vector<int> places =
        co_await rows_by_id(file, file.table.columns[c], rows, rows.columns[twin]).worth(0.2);
    const std::vector<double> values = std::exchange(labels.values, {});
    labels.missing = 0;
    for (const int n : places) {
      labels.values.push_back(n < 0 ? std::nan("") : values[n]);
      labels.missing += std::isnan(labels.values.back()) ? 1 : 0;
    }
    co_return labels;
  }
  if (file.table.rows() == rows.rows()) co_return labels;
  throw InputError(fmt::format(
      "{} has {}, but the {} has {}. Give one label for each row, in the same order, or give both "
      "files a column of ids with the same name.",
      file.name, counted(file.table.rows(), "label"), prefix.empty() ? "table" : "test file",
      counted(rows.rows(), "row")));
}

void require_labels_for_both(const TableFiles& files, const Spec& spec) {
  const bool given = !spec[data_key::kLabels].is_null();
  const bool given_for_test = !spec[data_key::kTestLabels].is_null();
  const Message test_labels = on_screen_as(mention("data.test_labels"), "a file of test labels");
  if (given_for_test && !(given && files.test)) {
    throw InputError(Message{"There is ", test_labels, ", which needs both ",
                             on_screen_as(mention("data.labels"), "a file of training labels"),
                             " and a test file."});
  }
  if (given && files.test && !given_for_test) {
    throw InputError(
        Message{"The labels are in a file of their own, so the test file needs ", test_labels,
                " too. Rows without labels can be predicted: use ",
                on_screen_as(mention("data.predict_path"), "the file as rows to predict"), "."});
  }
}

}  // namespace

Job<> add_file_labels(TableFiles& files, const Spec& spec, const Assets& assets) {
  require_labels_for_both(files, spec);
  if (spec[data_key::kLabels].is_null()) co_return {};
  std::string prefix;
  TableColumn labels = co_await labels_for(files.table, spec, prefix, assets).worth(0.8);
  add_last_column(files.table, std::move(labels));
  if (files.to_predict) files.to_predict->columns.emplace_back();
  if (!files.test) co_return {};
  prefix = "test_";
  labels = co_await labels_for(*files.test, spec, prefix, assets).worth(0.2);
  labels.name = files.table.columns.back().name;
  files.test->columns.push_back(std::move(labels));
  co_return {};
}

}  // namespace posterior
