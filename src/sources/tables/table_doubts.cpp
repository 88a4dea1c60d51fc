#include "sources/tables/table_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/label_guess.hpp"
#include "sources/distinct_names.hpp"
#include "sources/open_question.hpp"
#include "sources/table_keys.hpp"

namespace posterior {
namespace {

/// Enough to tell a rule from chance, and few enough for one slice.
constexpr int kRowsThatTell = 5000;

/// Among numbers such a text can only mark a missing cell, so it does that in the whole file.
std::set<std::string> certain_marks(const TypedTable& table) {
  std::set<std::string> marks = {"?"};
  for (const TableColumn& column : table.columns) {
    for (const auto& [mark, count] : column.marks) {
      if (!column.is_text()) marks.insert(mark);
    }
  }
  return marks;
}

[[noreturn]] void ask_if_class(const TableColumn& label, const std::string& mark, int count,
                               const Spec& spec) {
  const std::string finding = fmt::format("The label {} is {} in {}.", in_quotes(label.name),
                                          in_quotes(mark), counted(count, "row"));
  throw OpenQuestion(
      Message{finding, " If that is a class, list it in ", mention("data.not_missing"),
              ". If those rows have no label, list it in ", mention("data.missing"), "."},
      {finding + " Is that a class, or do those rows have no label?",
       {{"It is a class", "not_missing", with_marks(spec[data_key::kNotMissing], {mark})},
        {"They have no label", "missing", with_marks(spec[data_key::kMissing], {mark})}}});
}

[[noreturn]] void ask_for_date_order(const TableColumn& column) {
  const std::string finding =
      fmt::format("The column {} has dates such as {}, and none tells the day from the month.",
                  in_quotes(column.name), in_quotes(column.doubtful_date));
  throw OpenQuestion(
      Message{finding, " Set ", mention("data.dates"), " to ", mention("data.dates", "month_first"),
              " or ", mention("data.dates", "day_first"), "."},
      {finding + " Which comes first?",
       {{"The month", "dates", "month_first"}, {"The day", "dates", "day_first"}}});
}

/// Each of its few values occurs with one class only.
bool repeats_label(const TableColumn& feature, const TableColumn& label) {
  constexpr std::size_t kLeastRows = 20;
  constexpr std::size_t kRowsToAValue = 8;
  const std::size_t stride = 1 + label.values.size() / kRowsThatTell;
  std::map<double, double> class_of;
  std::size_t rows = 0;
  for (std::size_t n = 0; n < label.values.size(); n += stride) {
    const double x = feature.values[n];
    const double y = label.values[n];
    if (std::isnan(x + y)) continue;
    ++rows;
    if (class_of.emplace(x, y).first->second != y ||
        kRowsToAValue * class_of.size() > label.values.size() / stride)
      return false;
  }
  const auto differs = [&](const auto& entry) { return entry.second != class_of.begin()->second; };
  return rows >= std::max(kLeastRows, kRowsToAValue * class_of.size()) &&
         std::ranges::any_of(class_of, differs);
}

/// Two classes meet at one value and never cross it, as when the label was made by a threshold.
/// Classes that are merely far apart leave a gap.
bool was_cut_into_label(const TableColumn& feature, const TableColumn& label) {
  constexpr double kFar = std::numeric_limits<double>::infinity();
  if (feature.is_text() || label.values.size() < 100) return false;
  std::map<double, std::array<double, 2>> ends;
  double gap = -1;
  for (std::size_t n = 0; n < label.values.size(); ++n) {
    const double x = feature.values[n];
    if (std::isnan(x + label.values[n])) continue;
    auto& own = ends.try_emplace(label.values[n], std::array{kFar, -kFar}).first->second;
    own = {std::min(own[0], x), std::max(own[1], x)};
    if (ends.size() == 1) continue;
    const auto& a = ends.begin()->second;
    const auto& b = ends.rbegin()->second;
    const double range = std::max(a[1], b[1]) - std::min(a[0], b[0]);
    gap = std::max(a[0], b[0]) - std::min(a[1], b[1]);
    if (ends.size() > 2 || gap <= 0) return false;
    gap /= range;
  }
  return gap > 0 && gap < 0.02;
}

}  // namespace

int label_or_question(const TypedTable& table, const std::vector<int>& taken) {
  constexpr std::size_t kMostOffered = 8;
  const LabelGuess guess = guess_label(table, taken);
  if (guess.is_sure) return guess.candidates.front();

  const std::vector<std::string> names = names_of(table.columns);
  Question question{
      guess.candidates.empty()
          ? "No column has just a few values, as classes do. If one holds the classes "
            "all the same, set its use to Label below."
          : "Which column holds the classes to predict? The likeliest is first. For "
            "any other column, set its use to Label below. A rule can also make the label."};
  std::vector<std::string> candidates;
  for (const int c : guess.candidates) {
    if (std::ssize(candidates) > 10) {
      candidates.emplace_back();
      continue;
    }
    const Value name = column_value(names, c);
    candidates.push_back(in_quotes(names[c]) +
                         (name.is_text() ? "" : fmt::format(" (column {})", c)));
    if (question.replies.size() < kMostOffered)
      question.replies.push_back({candidates.back(), "label", name});
  }
  const Message message =
      candidates.empty()
          ? Message{"No column has just a few values, as classes do. Set ", mention("data.label"),
                    " to the column of classes. The table has ", some_of(names), "."}
          : Message{"The file does not tell which column holds the classes. Set ",
                    mention("data.label"), ". The candidates, likeliest first, are ",
                    some_of(candidates), "."};
  throw OpenQuestion(message, std::move(question));
}

void ask_about_cells(const TypedTable& table, const ColumnChoice& choice, const Spec& spec) {
  const TableColumn& label = table.columns[choice.label];
  for (const auto& [mark, count] : label.marks) {
    // A mark in a few rows is a gap. One in many rows is as large as a class.
    const bool common = 20 * count >= table.rows() && (count > 1 || label.levels.size() == 1);
    if (label.is_text() && common && !certain_marks(table).contains(mark))
      ask_if_class(label, mark, count, spec);
  }
  for (const int c : choice.features) {
    if (!table.columns[c].doubtful_date.empty()) ask_for_date_order(table.columns[c]);
  }
}

void warn_of_missing_marks(const TypedTable& table, const ColumnChoice& choice,
                           std::vector<Message>& warnings) {
  const std::set<std::string> certain = certain_marks(table);
  std::vector<std::string> findings;
  for (std::size_t c = 0; c < choice.roles.size(); ++c) {
    for (const auto& [mark, count] : table.columns[c].marks) {
      if (choice.roles[c] > ColumnRole::feature || certain.contains(mark)) continue;
      findings.push_back(fmt::format("{} in {} of {}", in_quotes(mark), counted(count, "cell"),
                                     in_quotes(table.columns[c].name)));
    }
  }
  if (findings.empty()) return;
  warnings.push_back({"Counted as missing: ", some_of(findings),
                      ". If that is a real value, list it in ", mention("data.not_missing"), "."});
}

void warn_of_leaks(const TypedTable& table, const ColumnChoice& choice,
                   std::vector<Message>& warnings) {
  const TableColumn& label = table.columns[choice.label];
  const std::vector<std::string> names = distinct_names(names_of(table.columns));
  std::vector<std::string> ids;
  std::vector<std::string> copies;
  for (const int c : choice.features) {
    const TableColumn& feature = table.columns[c];
    if (table.may_be_id(c)) {
      ids.push_back(in_quotes(names[c]));
    } else if (repeats_label(feature, label) || was_cut_into_label(feature, label)) {
      copies.push_back(in_quotes(names[c]));
    }
  }
  if (!ids.empty()) {
    warnings.push_back(
        {ids.size() == 1 ? "The column " : "Each of the columns ", some_of(ids),
         " may be an id, as its numbers hardly repeat. An id can give the class away here and ",
         "still say nothing about new rows. If it is one, leave it out of ", mention_of_features(),
         "."});
  }
  if (!copies.empty()) {
    warnings.push_back(
        {copies.size() == 1 ? "The column " : "Each of the columns ", some_of(copies),
         " tells the class of every row by itself, so it may be a copy of the label ",
         "or its source. ", "The scores are then too good to be true. If so, leave it out of ",
         mention_of_features(), "."});
  }
}

}  // namespace posterior
