#include "sources/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/like_cases.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/csv.hpp"
#include "io/dates.hpp"
#include "io/units.hpp"

namespace posterior {
namespace {

constexpr int kMostPaintedClasses = 10;
constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

bool is_position(double value, std::size_t count) {
  return value >= 0 && value < static_cast<double>(count) && value == std::floor(value);
}

void use_points(Data& data, const Value::List& points) {
  Part& train = data.train;
  const int D = train.x.columns();
  // A table's classes have names; a generator's are numbers, and more can be painted.
  const std::size_t classes = data.label.empty()
                                  ? std::max<std::size_t>(kMostPaintedClasses, train.classes.size())
                                  : train.classes.size();
  Matrix X(std::ssize(points), D);
  train.y.clear();
  for (Index n = 0; n < X.rows(); ++n) {
    const std::vector<double> point = points[n].numbers();
    bool good = std::ssize(point) == D + 1 && is_position(point.back(), classes);
    for (int d = 0; good && d < D; ++d) {
      X(n, d) = point[d];
      good = !train.column(d).is_text() || is_position(point[d], train.column(d).levels.size());
    }
    if (!good) {
      throw InputError(
          Message{on_screen_as(fmt::format("data.points[{}]", n), fmt::format("Point {}", n + 1)),
                  fmt::format(" is {}, but must be {} and then a class from 0 to {}.",
                              points[n].quoted(), counted(D, "coordinate"), classes - 1)});
    }
    train.y.push_back(static_cast<int>(point.back()));
    while (train.class_count() <= train.y.back())
      train.classes.push_back(std::to_string(train.class_count()));
  }
  train.x = Features(std::move(X));
  data.test.classes = train.classes;
}

/// Of a long table, over evenly spaced rows.
double typical_value(const Dataset& train, int d) {
  constexpr int kEnoughRows = 2000;
  std::vector<double> values;
  for (int n = 0; n < train.size(); n += 1 + train.size() / kEnoughRows) {
    if (!std::isnan(train.x(n, d))) values.push_back(train.x(n, d));
  }
  if (values.empty()) return 0;
  if (train.column(d).is_text()) {
    std::vector<int> counts(train.columns[d].levels.size());
    for (const double level : values) ++counts[static_cast<std::size_t>(level)];
    return static_cast<double>(std::ranges::max_element(counts) - counts.begin());
  }
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

double read_cell(const Value& cell, const Column& column, const std::string& name,
                 LikeCases& new_levels) {
  const bool is_mark = cell.is_text() && is_missing(cell.text()) &&
                       std::ranges::count(column.levels, cell.text()) == 0;
  if (cell.is_null() || is_mark) return kMissing;
  if (column.is_text() && (cell.is_text() || cell.is_number())) {
    const std::string text = cell.is_text() ? cell.text() : cell.quoted();
    const auto level = std::ranges::find(column.levels, text);
    if (level != column.levels.end()) return static_cast<double>(level - column.levels.begin());
    new_levels.add(fmt::format("{} is {}, which {} never was in training, so it counts as missing.",
                               name, in_quotes(text), in_quotes(column.name)));
    return kMissing;
  }
  if (cell.is_number()) return cell.number();
  if (cell.is_text()) {
    const std::optional<double> date = date_in(cell.text(), true);
    if (date && date == date_in(cell.text(), false)) return *date;
    const std::optional<Amount> amount = amount_in(cell.text());
    if (const auto number = amount ? number_in(amount->numeral, false) : std::nullopt)
      return *number;
  }
  throw InputError(fmt::format("{} is {}, but the column {} holds {}.", name, cell.quoted(),
                               in_quotes(column.name), column.is_text() ? "text" : "numbers"));
}

}  // namespace

Parameter points_parameter() {
  return {.key = "points",
          .label = "Painted points",
          .help =
              "Training rows in place of the source's own, each its coordinates and then its "
              "class, counting from 0.",
          .type = Parameter::Type::numbers,
          .min = -1e15,
          .max = 1e15,
          .most = 100'000,
          .depth = 2,
          .hidden = true};
}

std::shared_ptr<const Data> finish_data(Data data, const Spec& spec,
                                        std::optional<double> threshold) {
  if (!spec[data_key::kPoints].is_null()) use_points(data, spec[data_key::kPoints].list());
  warn_of_absent_classes(data);

  std::vector<Column> columns;
  for (int d = 0; d < data.train.x.columns(); ++d) columns.push_back(data.train.column(d));
  for (int d = 0; columns.size() > 2 && d < std::ssize(columns); ++d)
    data.typical.push_back(typical_value(data.train, d));
  data.read_queries = [columns, threshold](const Value::List& rows,
                                           std::vector<std::string>& warnings) {
    Matrix X(std::ssize(rows), std::ssize(columns));
    LikeCases new_levels("cell", "cells");
    for (Index n = 0; n < X.rows(); ++n) {
      const Value::List& row = rows[n].list();
      if (row.size() != columns.size()) {
        throw InputError(fmt::format("queries[{}] has {}, but the data has {}.", n,
                                     counted(row.size(), "value"),
                                     counted(columns.size(), "feature column")));
      }
      for (Index d = 0; d < X.cols(); ++d) {
        double& x = X(n, d) =
            read_cell(row[d], columns[d], fmt::format("queries[{}][{}]", n, d), new_levels);
        if (threshold && !columns[d].is_text() && !std::isnan(x)) x = x >= *threshold ? 1 : 0;
      }
    }
    new_levels.warn(warnings);
    return Features(std::move(X));
  };
  return std::make_shared<Data>(std::move(data));
}

}  // namespace posterior
