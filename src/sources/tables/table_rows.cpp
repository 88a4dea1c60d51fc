#include "sources/tables/table_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/math/random.hpp"
#include "experiment/words.hpp"
#include "io/limits.hpp"
#include "sources/table_keys.hpp"

namespace posterior {
namespace {

/// Each value with its number of rows. It stops at more than `most` values.
std::map<double, int> count_values(const TableColumn& column, std::size_t most) {
  std::map<double, int> counts;
  for (const double value : column.values) {
    if (!std::isnan(value)) ++counts[value + 0.0];
    if (counts.size() > most) break;
  }
  return counts;
}

[[noreturn]] void refuse_label(const TypedTable& table, int label, std::size_t values) {
  constexpr std::size_t kLikelyClasses = 100;
  std::string hint;
  for (const int c : {0, static_cast<int>(table.columns.size()) - 1}) {
    const std::size_t count = count_values(table.columns[c], kLikelyClasses).size();
    if (c != label && count >= 2 && count <= kLikelyClasses)
      hint = fmt::format(": column {}, {}, has {}", c, in_quotes(table.columns[c].name), count);
  }
  throw InputError(fmt::format(
      "The label column {} has {}, but there must be from 2 to 1,000 classes. Check data.label{}.",
      in_quotes(table.columns[label].name),
      values > kMostDataClasses ? "more than 1,000 different values"
                                : counted(values, "different value"),
      hint));
}

void warn_of_odd_classes(const TypedTable& table, const TableColumn& label,
                         const std::map<double, int>& counts, std::vector<Message>& warnings) {
  constexpr int kEnoughToJudge = 20;
  int lone = 0;
  for (const auto& [value, rows] : counts) lone += rows == 1 ? 1 : 0;
  if (lone >= kEnoughToJudge && 2 * lone > std::ssize(counts)) {
    warnings.push_back({"Most values of the label ", in_quotes(label.name),
                        " occur once, so they may not be classes. Check ", mention("data.label"),
                        "."});
  }
  if (lone != 1) return;
  const auto is_lone = [&](double value) { return !std::isnan(value) && counts.at(value) == 1; };
  const auto row = std::ranges::find_if(label.values, is_lone) - label.values.begin();
  const bool may_be_header = row == 0 && !table.has_header;
  if (!may_be_header && table.rows() < kEnoughToJudge) return;
  warnings.push_back({fmt::format("Line {} is the only row of its class. ", table.lines[row]),
                      may_be_header
                          ? Message{"If it names the columns, set ", mention("data.header"), " to ",
                                    on_screen_as("true", "Yes"), "."}
                          : "Check how its label is spelled."});
}

Message advice_to_predict() {
  return {"cannot test a model, but they can be predicted: use ",
          on_screen_as(mention("data.predict_path"), "the file as rows to predict"), "."};
}

void append_cells(TableColumn& column, const TableColumn& test) {
  const auto first_level = static_cast<double>(column.levels.size());
  for (const double value : test.values) column.values.push_back(value + first_level);
  std::vector<std::string> names = column.levels;
  names.insert(names.end(), test.levels.begin(), test.levels.end());
  if (column.is_text()) column.rename_levels(names);
}

}  // namespace

void append_rows(TypedTable& table, const TypedTable& test, const ColumnChoice& choice,
                 bool labelled) {
  for (std::size_t c = 0; c < table.columns.size(); ++c) {
    if (choice.roles[c] > ColumnRole::feature ||
        (choice.roles[c] == ColumnRole::label && !labelled))
      continue;
    TableColumn& column = table.columns[c];
    if (test.columns[c].values.empty()) {
      throw InputError(
          Message{labelled ? "The test file" : "The file to predict", " has no column ",
                  in_quotes(column.name), ". ",
                  choice.roles[c] == ColumnRole::label
                      ? Message{"Rows without labels ", advice_to_predict()}
                      : Message{"Add it, or leave it out of ", mention_of_features(), "."}});
    }
    if (choice.roles[c] == ColumnRole::label && test.columns[c].missing == test.rows()) {
      throw InputError(Message{"In the test file, the label ", in_quotes(column.name),
                               " is empty in every row. Such rows ", advice_to_predict()});
    }
    if (test.columns[c].is_text() && !column.is_text()) {
      throw InputError(Message{"The column ", in_quotes(column.name),
                               " holds numbers, but in the second file ",
                               first_word_in(test, test.columns[c]), ". Correct that cell, or ",
                               advice_to_read_as_numbers(), "."});
    }
    append_cells(column, test.columns[c]);
  }
  table.lines.insert(table.lines.end(), test.lines.begin(), test.lines.end());
}

RowSplit split_rows(const TypedTable& table, int label, int first_test_row,
                    const std::vector<bool>& tested, std::vector<Message>& warnings) {
  const TableColumn& column = table.columns[label];
  std::map<double, int> classes = count_values(column, kMostDataClasses);
  if (classes.size() < 2 || classes.size() > kMostDataClasses)
    refuse_label(table, label, classes.size());
  warn_of_odd_classes(table, column, classes, warnings);

  RowSplit split;
  for (auto& [value, position] : classes) {
    position = static_cast<int>(split.classes.size());
    split.classes.push_back(column.is_text() ? column.levels[static_cast<std::size_t>(value)]
                                             : Value(value).quoted());
  }
  split.y.resize(column.values.size());
  split.train.reserve(first_test_row);
  int untestable = 0;
  for (int n = 0; n < std::ssize(split.y); ++n) {
    const bool trains = n < first_test_row && (tested.empty() || !tested[n]);
    if (std::isnan(column.values[n])) {
      if (trains) split.unlabelled.push_back(n);
      untestable += trains ? 0 : 1;
      continue;
    }
    split.y[n] = classes[column.values[n]];
    (trains ? split.train : split.test).push_back(n);
  }
  if (!split.unlabelled.empty()) {
    warnings.push_back("Left out, except by a model that learns by EM: " +
                       counted(split.unlabelled.size(), "row") + " with no label.");
  }
  if (untestable > 0)
    warnings.push_back("Left out: " + counted(untestable, "test row") + " with no label.");
  return split;
}

void hold_out(RowSplit& split, double test_fraction, std::uint32_t seed) {
  std::vector<std::vector<int>> piles(split.classes.size());
  for (const int n : split.train) piles[split.y[n]].push_back(n);
  std::vector<bool> held(split.y.size());
  Random random(seed, 1);
  for (std::vector<int>& pile : piles) {
    random.shuffle(pile);
    const auto count = std::min<std::ptrdiff_t>(
        std::lround(test_fraction * static_cast<double>(pile.size())), std::ssize(pile) - 1);
    for (int i = 0; i < count; ++i) held[pile[i]] = true;
  }
  for (const int n : std::exchange(split.train, {}))
    (held[n] ? split.test : split.train).push_back(n);
}

}  // namespace posterior
