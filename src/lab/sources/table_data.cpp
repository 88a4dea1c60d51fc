#include "lab/sources/table_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>

#include "core/error.hpp"
#include "core/math/random.hpp"
#include "lab/words.hpp"

namespace posterior {
namespace {

constexpr std::size_t kMostClasses = 1000;

/// At most ten, so that a message stays readable.
std::string some_of(std::vector<std::string> names) {
  if (const std::size_t count = names.size(); count > 10) {
    names.resize(9);
    names.push_back(fmt::format("{} more", count - 9));
  }
  return listed(names);
}

int find_column(const TypedTable& table, const Value& wanted, std::string_view key) {
  const auto count = static_cast<int>(table.columns.size());
  std::vector<std::string> names;
  for (const TableColumn& column : table.columns) names.push_back(column.name);
  if (wanted.is_number()) {
    if (wanted.integer() >= -count && wanted.integer() < count)
      return (wanted.integer() + count) % count;
    throw InputError(fmt::format("{} is {}, but the table's columns are 0 to {}.", key,
                                 wanted.quoted(), count - 1));
  }
  const auto matches = std::ranges::count(names, wanted.text());
  if (matches == 1)
    return static_cast<int>(std::ranges::find(names, wanted.text()) - names.begin());
  if (matches > 1)
    throw InputError(fmt::format("{} is {}, but {} columns have that name. Give its position.", key,
                                 wanted.quoted(), matches));
  throw InputError(fmt::format("{} is {}, but the table has no such column.{} It has {}.", key,
                               wanted.quoted(), suggestion(wanted.text(), names), some_of(names)));
}

std::vector<int> feature_columns(const TypedTable& table, const Value& wanted, int label,
                                 std::vector<std::string>& warnings) {
  std::vector<int> chosen;
  std::vector<std::string> left_out;
  if (wanted.is_null()) {
    for (int c = 0; c < std::ssize(table.columns); ++c) {
      if (c == label) continue;
      const bool useless = table.is_id(c) || table.is_free_text(c);
      if (useless) left_out.push_back(in_quotes(table.columns[c].name));
      if (!useless) chosen.push_back(c);
    }
  } else {
    for (const Value& column : wanted.list())
      chosen.push_back(find_column(table, column, "An entry of data.columns"));
  }
  if (!left_out.empty())
    warnings.push_back("Left out as row names, ids or free text: " + some_of(left_out) + ".");
  if (chosen.empty())
    throw InputError(
        "The table has no column to learn from besides its label. Check its separator, or name "
        "data.columns.");
  if (std::ranges::count(chosen, label) > 0)
    throw InputError("data.columns includes the label, " + in_quotes(table.columns[label].name) +
                     ".");

  for (const int c : chosen) {
    if (table.columns[c].stray_text_line == 0) continue;
    warnings.push_back(fmt::format(
        "The column {} is mostly numbers, but line {} has text, so all of it is read as text.",
        in_quotes(table.columns[c].name), table.columns[c].stray_text_line));
  }
  return chosen;
}

/// For each class, in sorted order, its name and its rows.
std::vector<std::pair<std::string, std::vector<int>>> classes_of(
    const TableColumn& label, std::vector<std::string>& warnings) {
  std::map<double, std::vector<int>> piles;
  int unlabelled = 0;
  for (int n = 0; n < std::ssize(label.values); ++n) {
    if (std::isnan(label.values[n])) ++unlabelled;
    if (!std::isnan(label.values[n])) piles[label.values[n] + 0.0].push_back(n);
  }
  if (unlabelled > 0)
    warnings.push_back("Left out: " + counted(unlabelled, "row") + " with no label.");
  if (piles.size() < 2 || piles.size() > kMostClasses) {
    throw InputError(fmt::format(
        "The label column {} has {}, but there must be from 2 to 1,000 classes. Check data.label.",
        in_quotes(label.name), counted(static_cast<double>(piles.size()), "different value")));
  }
  std::vector<std::pair<std::string, std::vector<int>>> classes;
  for (auto& [value, rows] : piles) {
    classes.emplace_back(label.levels.empty() ? Value(value).quoted()
                                              : label.levels[static_cast<std::size_t>(value)],
                         std::move(rows));
  }
  return classes;
}

/// A text column keeps the levels that training rows have. Elsewhere, the others become missing.
std::vector<double> recoded(const TableColumn& source, const std::vector<int>& train_rows,
                            Column& column, std::vector<std::string>& warnings) {
  std::vector<double> codes(source.levels.size(), std::numeric_limits<double>::quiet_NaN());
  for (const int n : train_rows) {
    if (source.values[n] >= 0) codes[static_cast<std::size_t>(source.values[n])] = 0;
  }
  std::vector<std::string> unseen;
  for (std::size_t level = 0; level < codes.size(); ++level) {
    if (std::isnan(codes[level])) {
      unseen.push_back(in_quotes(source.levels[level]));
      continue;
    }
    codes[level] = static_cast<double>(column.levels.size());
    column.levels.push_back(source.levels[level]);
  }
  if (!unseen.empty()) {
    warnings.push_back(fmt::format("In {}, no training row has {}, so that counts as missing.",
                                   in_quotes(source.name), some_of(unseen)));
  }
  std::vector<double> values = source.values;
  for (double& value : values) {
    if (value >= 0) value = codes[static_cast<std::size_t>(value)];
  }
  return values;
}

}  // namespace

Data data_from_table(const TypedTable& table, const TableChoices& choices) {
  Data data;
  const int label = choices.label.is_null() ? table.likely_label()
                                            : find_column(table, choices.label, "data.label");
  data.label = table.columns[label].name.empty() ? "(unnamed)" : table.columns[label].name;
  if (choices.label.is_null())
    data.warnings.push_back("The column " + in_quotes(data.label) + " is taken as the label.");
  const std::vector<int> chosen = feature_columns(table, choices.columns, label, data.warnings);
  for (const TableColumn& column : table.columns) {
    if (&column != &table.columns[label]) data.other_columns.push_back(column.name);
  }

  // Each class gives its share to the test data, and keeps a row to learn from.
  std::array<std::vector<int>, 2> rows;
  std::vector<int> y(table.lines.size());
  Random random(choices.seed, 1);
  for (auto& [name, pile] : classes_of(table.columns[label], data.warnings)) {
    random.shuffle(pile);
    const auto held_out = std::min<std::ptrdiff_t>(
        std::lround(choices.test_fraction * static_cast<double>(pile.size())),
        std::ssize(pile) - 1);
    for (int i = 0; i < std::ssize(pile); ++i) {
      rows[i < held_out ? 1 : 0].push_back(pile[i]);
      y[pile[i]] = data.train.class_count();
    }
    data.train.classes.push_back(name);
  }

  Matrix X(std::ssize(y), std::ssize(chosen));
  for (Index d = 0; d < X.cols(); ++d) {
    const TableColumn& source = table.columns[chosen[d]];
    Column& column = data.train.columns.emplace_back(Column{source.name});
    std::ranges::copy(
        source.levels.empty() ? source.values : recoded(source, rows[0], column, data.warnings),
        X.col(d).begin());
    for (double& x : X.col(d)) {
      if (choices.threshold && !column.is_text() && !std::isnan(x))
        x = x >= *choices.threshold ? 1 : 0;
    }
  }

  const Features all(std::move(X));
  data.test = data.train;
  for (const auto& [part, own] :
       {std::pair{&data.train, &rows.front()}, std::pair{&data.test, &rows.back()}}) {
    std::ranges::sort(*own);
    part->x = Features(all.dense(*own));
    for (const int n : *own) part->y.push_back(y[n]);
  }
  return data;
}

}  // namespace posterior
