#include "sources/tables/table_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/error.hpp"
#include "core/like_cases.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/limits.hpp"
#include "sources/distinct_names.hpp"
#include "sources/guesses.hpp"
#include "sources/rows.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/preparation.hpp"
#include "sources/tables/spellings.hpp"
#include "sources/tables/table_doubts.hpp"
#include "sources/tables/table_rows.hpp"
#include "sources/tables/version_1.hpp"

namespace posterior {
namespace {

constexpr std::string_view kOfSecondFile = " of the second file";

void settle_spellings(TypedTable& table, int c, bool is_label, int first_test_row,
                      std::optional<data_key::Spellings> policy, LikeCases& misspelled) {
  TableColumn& column = table.columns[c];
  const std::optional<TwinLevels> twins = find_twin_levels(column);
  if (!twins || policy == data_key::Spellings::keep) return;
  const auto row = std::ranges::find(column.values, twins->rare) - column.values.begin();
  const std::string finding = fmt::format(
      "In {}, {} on line {}{} differs from {} only in case, spacing, punctuation or Unicode form.",
      in_quotes(column.name), in_quotes(column.levels[twins->rare]), table.lines[row],
      row < first_test_row ? "" : kOfSecondFile, in_quotes(column.levels[twins->common]));
  if (policy == data_key::Spellings::merge) {
    merge_twin_levels(column);
    misspelled.add(finding + " Such spellings are merged.");
    return;
  }
  const Message message{finding,
                        " Correct it, or set ",
                        mention("data.spellings"),
                        " to ",
                        mention("data.spellings", "merge"),
                        " or ",
                        mention("data.spellings", "keep"),
                        "."};
  if (is_label) throw InputError(message);
  misspelled.add(message);
}

/// A text column keeps the levels that training rows have. Elsewhere, the others become missing.
void keep_training_levels(TableColumn& column, const std::vector<int>& train_rows,
                          LikeCases& with_new_levels) {
  std::vector<double> codes(column.levels.size(), std::numeric_limits<double>::quiet_NaN());
  for (const int n : train_rows) {
    if (column.values[n] >= 0) codes[static_cast<std::size_t>(column.values[n])] = 0;
  }
  std::vector<std::string> seen;
  std::vector<std::string> unseen;
  for (std::size_t level = 0; level < codes.size(); ++level) {
    if (std::isnan(codes[level])) {
      unseen.push_back(in_quotes(column.levels[level]));
      continue;
    }
    codes[level] = static_cast<double>(seen.size());
    seen.push_back(column.levels[level]);
  }
  if (!unseen.empty()) {
    with_new_levels.add(fmt::format("In {}, no training row has {}, so that counts as missing.",
                                    in_quotes(column.name), some_of(unseen)));
  }
  column.levels = std::move(seen);
  for (double& value : column.values) {
    if (value >= 0) value = codes[static_cast<std::size_t>(value)];
  }
}

Job<Features> features_of(const TypedTable& table, const std::vector<int>& columns,
                          const std::vector<int>& rows, std::optional<double> threshold) {
  Matrix X(std::ssize(rows), std::ssize(columns));
  // A block at a time, as the table is held by columns and the matrix by rows.
  const Index block = std::max<Index>(Index{kReadSliceBytes} / X.cols(), 8);
  for (Index first = 0; first < X.rows(); first += block) {
    for (Index d = 0; d < X.cols(); ++d) {
      const TableColumn& column = table.columns[columns[d]];
      const bool as_bit = threshold && !column.is_text();
      for (Index n = first; n < std::min(first + block, X.rows()); ++n) {
        const double x = column.values[rows[n]];
        X(n, d) = !as_bit || std::isnan(x) ? x : x >= *threshold ? 1 : 0;
      }
    }
    co_yield static_cast<double>(first) / static_cast<double>(X.rows());
  }
  co_return Features(std::move(X));
}

Job<> settle_features(TypedTable& table, const ColumnChoice& choice, const RowSplit& split,
                      int first_test_row, std::optional<data_key::Spellings> spellings,
                      Data& data) {
  const std::vector<std::string> names = distinct_names(names_of(table.columns));
  LikeCases misspelled("column", "columns");
  LikeCases with_new_levels("column", "columns");
  for (const int c : choice.features) {
    if (table.columns[c].is_text()) {
      settle_spellings(table, c, false, first_test_row, spellings, misspelled);
      keep_training_levels(table.columns[c], split.train, with_new_levels);
      co_yield 0.0;
    }
    data.train.columns.push_back({names[c], table.columns[c].levels});
  }
  misspelled.warn(data.warnings);
  with_new_levels.warn(data.warnings);
  co_return {};
}

ColumnChoice settle_columns(const TableFiles& files, const Spec& spec, Data& data) {
  const TypedTable& table = files.table;
  ColumnChoice choice = choose_columns(table, spec);
  data.other_columns = distinct_names(names_of(table.columns));
  const std::string& label = data.other_columns[choice.label];
  data.label = label.empty() ? "(unnamed)" : label;
  data.other_columns.erase(data.other_columns.begin() + choice.label);

  warn_of_skipped_lines(table, "", data.warnings);
  data.warnings.insert(data.warnings.end(), files.warnings.begin(), files.warnings.end());
  check_columns(table, choice, spec, data.warnings);
  if (spec.has(data_key::kPath)) warn_of_leaks(table, choice, data.leaks);
  data.warnings.insert(data.warnings.end(), data.leaks.begin(), data.leaks.end());
  double rows = table.rows();
  for (const std::optional<TypedTable>* second : {&files.test, &files.to_predict}) {
    if (!*second) continue;
    rows += (*second)->rows();
    warn_of_skipped_lines(**second, kOfSecondFile, data.warnings);
    warn_of_guesses(**second, choice, kOfSecondFile, data.warnings);
  }
  if (rows * static_cast<double>(choice.features.size()) > kMostTableCells)
    throw InputError(Message{"The chosen columns have more than 100 million cells. Use fewer",
                             on_screen_as({" in ", mention("data.columns")}, ""), "."});
  return choice;
}

/// By the first column of ids that they have, else by their lines.
void name_new_rows(const TypedTable& table, const TypedTable& rows, NewRows& named) {
  for (int c = 0; c < std::ssize(table.columns); ++c) {
    const TableColumn& ids = rows.columns[c];
    if (!table.is_id(c) || ids.values.empty() || ids.missing > 0) continue;
    named.named_by = ids.name.empty() ? "Row" : ids.name;
    for (const double id : ids.values)
      named.names.push_back(ids.is_text() ? ids.levels[static_cast<std::size_t>(id)]
                                          : Value(id).quoted());
    return;
  }
  named.named_by = "Line";
  for (const int line : rows.lines) named.names.push_back(std::to_string(line));
}

}  // namespace

Job<std::shared_ptr<const Data>> data_from_files(TableFiles files, const Spec& spec,
                                                 std::uint32_t seed) {
  Data data;
  TypedTable& table = files.table;
  // A built-in table lacks the keys of the user's own.
  const auto spellings = spec.has(data_key::kSpellings) ? spec[data_key::kSpellings] : std::nullopt;
  const ColumnChoice choice = settle_columns(files, spec, data);
  co_yield 0.0;
  if (files.to_predict) name_new_rows(table, *files.to_predict, data.to_predict);
  // Only now, as a column that counts the rows is known for an id only while it has them all.
  co_await drop_unkept_rows(files);
  data.label_rule = files.label_rule;
  const int first_test_row = table.rows();
  if (files.test) append_rows(table, *std::exchange(files.test, {}), choice, true);
  LikeCases misspelled_label("column", "columns");
  settle_spellings(table, choice.label, true, first_test_row, spellings, misspelled_label);
  misspelled_label.warn(data.warnings);
  RowSplit split = split_rows(table, choice.label, first_test_row, files.tested, data.warnings);
  if (table.rows() == first_test_row && files.tested.empty())
    hold_out(split, spec[data_key::kTestFraction], seed);
  co_yield 0.0;
  if (!spec.has(data_key::kMessage))
    data.table = copy_to_look_at(table, first_test_row, choice, split);
  std::vector<int> new_rows(data.to_predict.names.size());
  std::iota(new_rows.begin(), new_rows.end(), table.rows());
  if (files.to_predict) append_rows(table, *std::exchange(files.to_predict, {}), choice, false);

  data.train.classes = data.test.classes = split.classes;
  for (const int n : split.train) data.train.y.push_back(split.y[n]);
  for (const int n : split.test) data.test.y.push_back(split.y[n]);
  if (spec.has(data_key::kMessage)) {
    const TableColumn& messages = table.columns[choice.features.front()];
    if (spec.has(data_key::kLetters)) data.letters = spec[data_key::kLetters].value_or(0);
    co_await add_word_bits(data, messages, split, new_rows, spec[data_key::kWords]).worth(1);
    co_return std::make_shared<Data>(std::move(data));
  }

  co_await settle_features(table, choice, split, first_test_row, spellings, data);
  data.test.columns = data.train.columns;
  const std::optional<double> threshold =
      spec.has(data_key::kThreshold) ? spec[data_key::kThreshold] : std::nullopt;
  data.train.x = co_await features_of(table, choice.features, split.train, threshold).worth(0.8);
  data.test.x = co_await features_of(table, choice.features, split.test, threshold).worth(0.2);
  data.never_labelled = co_await features_of(table, choice.features, split.unlabelled, threshold);
  data.to_predict.x = co_await features_of(table, choice.features, new_rows, threshold);
  co_yield 1.0;
  co_return finish_data(std::move(data), spec, threshold);
}

std::shared_ptr<const Data> built_in_table(std::string_view csv, const CsvOptions& options,
                                           const Spec& spec, std::uint32_t seed) {
  const Grid grid = read_csv(csv, options).finish();
  TableFiles files;
  files.table = type_columns(grid, true).finish();
  return data_from_files(std::move(files), spec, seed).finish();
}

Job<std::shared_ptr<const Data>> load_table_files(Spec spec, std::uint32_t seed, Assets& assets) {
  const Spec asked = spec;
  TableFiles files = co_await read_and_migrate(spec, assets).worth(0.8);
  co_await prepare_table(files, spec, assets).worth(0.05);
  Spec stated = spec;
  write_guesses(stated, files, choose_columns(files.table, spec));
  std::shared_ptr<const Data> data =
      co_await data_from_files(std::move(files), spec, seed).worth(0.15);
  remember_guesses(asked, stated, assets);
  co_return data;
}

}  // namespace posterior
