#include "core/data/basis.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

#include "core/data/feature_formulas.hpp"
#include "core/data/filling.hpp"
#include "core/error.hpp"

namespace posterior {
namespace {

constexpr double kMostFunctions = 2000;
constexpr double kMostCells = 5e7;
constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

void require_room(double functions, const char* key) {
  if (functions <= kMostFunctions) return;
  throw InputError(Message{mention(key),
                           " would give more than 2,000 features. Lower it, or use fewer columns."},
                   "features");
}

void require_terms(const std::vector<std::string>& asked, const std::vector<std::string>& terms) {
  constexpr std::size_t kMostNamed = 20;
  for (const std::string& name : asked) {
    if (std::ranges::count(terms, name) > 0) continue;
    std::string known;
    for (std::size_t j = 0; j < std::min(terms.size(), kMostNamed); ++j)
      known += (j > 0 ? ", " : "") + terms[j];
    throw InputError(
        Message{mention("features.drop"), " has \"", name, "\", but the model's terms are ", known,
                terms.size() > kMostNamed ? " and more." : "."},
        "drop");
  }
}

/// "x1²·x2" from the factors {0, 0, 1}.
std::string name_of_product(const std::vector<int>& factors, const std::vector<Column>& columns) {
  static const std::vector<std::string> powers = {"", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string name;
  for (auto at = factors.begin(); at != factors.end();) {
    const auto power = static_cast<std::size_t>(std::count(at, factors.end(), *at));
    const std::string& base = columns[*at].name;
    name += name.empty() ? "" : "·";
    name += base.find_first_of("+-*/^") == std::string::npos ? base : "(" + base + ")";
    name += power < powers.size() ? powers[power] : "^" + std::to_string(power);
    at += static_cast<std::ptrdiff_t>(power);
  }
  return name;
}

}  // namespace

Basis::Basis(const Dataset& train, const BasisOptions& options)
    : keeps_numbers_(options.keeps_numbers()),
      fills_(options.fills),
      indicators_(options.indicators) {
  double indicators = 0;
  for (const Column& column : train.columns) {
    if (column.is_text() && options.indicators)
      indicators += static_cast<double>(column.levels.size()) - 1;
  }
  require_room(indicators, "The levels of the text columns");

  std::vector<int> numeric;  // among the functions so far
  for (int d = 0; d < train.x.columns(); ++d) {
    Column column = train.column(d);
    is_text_.push_back(column.is_text());
    if (column.is_text() && fills_.size() > 0 && fills_(d) != kNoLevel) {
      fills_(d) = static_cast<double>(column.levels.size());
      column.levels.emplace_back(kMissingLevel);
    }
    if (!column.is_text()) bump_inputs_.push_back(d);
    if (column.is_text() && options.indicators) {
      for (int level = 1; level < std::ssize(column.levels); ++level) {
        copies_.push_back({d, level});
        columns_.push_back({column.name + " = " + column.levels[level]});
      }
    } else if (column.is_text() || keeps_numbers_) {
      if (!column.is_text()) numeric.push_back(static_cast<int>(columns_.size()));
      copies_.push_back({d});
      columns_.push_back(column);
    }
  }

  try {
    if (!options.expressions.empty())
      expressions_ = parse_feature_formulas(options.expressions, train.columns, train.x.columns());
  } catch (const InputError& error) {
    throw InputError(Message{on_screen_as(mention("features.expressions"), "The formula"),
                             " is wrong ", error.what()},
                     "features");
  }
  for (const Expression& expression : expressions_) {
    numeric.push_back(static_cast<int>(columns_.size()));
    columns_.push_back({expression.text()});
  }
  add_products(numeric, options.degree);
  if (options.has_bumps() && !bump_inputs_.empty()) add_bumps(train, options);
  if (static_cast<double>(columns_.size()) * train.size() > kMostCells) {
    throw InputError(
        Message{on_screen_as("features", "The basis functions"),
                " would give more than 50 million numbers. Use fewer rows or functions."},
        "features");
  }

  drop_terms(train, options.dropped);
  scaling_ = Scaling::none(std::ssize(columns_));
  if (options.standardize) standardize(train.x).finish();
}

Job<> Basis::standardize(const Features& x) {
  RunningMoments running(std::ssize(columns_));
  const std::vector<int> rows = all_rows(x.rows());
  for (const Block& block : blocks_of(rows, rows_per_slice(x))) {
    const Matrix Phi = unscaled(filled(x.dense(block.rows)));
    for (const int n : complete_rows(Phi)) running.add(Phi.row(n));
    if (block.fraction_done < 1) co_yield block.fraction_done;
  }
  const Moments moments = running.moments();
  scaling_ = {moments.mean, (moments.variance.array() > 0).select(moments.variance.cwiseSqrt(), 1)};
  co_return {};
}

std::size_t Basis::rows_per_slice(const Features& x) const {
  const std::size_t work = columns_.size() + x.columns() + bumps_.centres.size() / 8;
  return std::clamp<std::size_t>(200'000 / (work + 1), 1, kBlockRows);
}

// Each product is one of the degree below, times a column that is not before its last factor.
void Basis::add_products(const std::vector<int>& numeric, int degree) {
  struct Term {
    int function;
    std::vector<int> factors;
  };
  std::vector<Term> below;
  for (const int function : numeric) below.push_back({function, {function}});
  for (int level = 2; level <= degree; ++level) {
    std::vector<Term> terms;
    for (const Term& term : below) {
      for (auto factor = std::ranges::find(numeric, term.factors.back()); factor != numeric.end();
           ++factor) {
        require_room(static_cast<double>(columns_.size() + 1), "features.degree");
        terms.push_back({static_cast<int>(columns_.size()), term.factors});
        terms.back().factors.push_back(*factor);
        products_.push_back({term.function, *factor});
        columns_.push_back({name_of_product(terms.back().factors, columns_)});
      }
    }
    below = std::move(terms);
  }
}

void Basis::add_bumps(const Dataset& train, const BasisOptions& options) {
  const auto so_far = static_cast<double>(columns_.size());
  if (options.saved_bumps != nullptr) {
    bumps_ = *options.saved_bumps;
  } else if (options.point_width == 0) {
    require_room(so_far + std::pow(options.bumps, bump_inputs_.size()), "features.bumps");
    bumps_ = bumps_on_grid(train.x, bump_inputs_, options.bumps, options.bump_width);
  } else if (so_far + train.size() <= kMostFunctions) {
    const Features x =
        fills_.size() > 0 ? Features(filled(train.x.dense(all_rows(train.size())))) : train.x;
    bumps_ = bumps_on_rows(x, bump_inputs_, options.point_width, options.width_in_deviations);
  } else {
    throw InputError(
        "A bump on each training point would give more than 2,000 features. Use "
        "fewer training rows, or put the bumps on a grid.",
        "features");
  }
  for (Index j = 1; j <= bumps_.count(); ++j) columns_.push_back({"bump " + std::to_string(j)});
}

void Basis::drop_terms(const Dataset& train, const std::vector<std::string>& dropped) {
  function_count_ = std::ssize(columns_);
  for (std::size_t j = 0; j < columns_.size(); ++j) {
    const bool is_indicator = j < copies_.size() && copies_[j].level >= 0;
    terms_.push_back(is_indicator ? train.columns[copies_[j].column].name : columns_[j].name);
  }
  std::ranges::unique_copy(terms_, std::back_inserter(all_terms_));
  if (dropped.empty()) return;
  require_terms(dropped, all_terms_);
  const std::vector<Column> all = std::exchange(columns_, {});
  const std::vector<std::string> term_of = std::exchange(terms_, {});
  for (int j = 0; j < function_count_; ++j) {
    if (std::ranges::count(dropped, term_of[j]) > 0) continue;
    kept_.push_back(j);
    columns_.push_back(all[j]);
    terms_.push_back(term_of[j]);
  }
  if (kept_.empty())
    throw InputError(Message{mention("features.drop"), " leaves the model no term."}, "drop");
}

Matrix Basis::filled(Matrix X) const {
  for (Index d = 0; d < fills_.size(); ++d) {
    // A model that takes text as it is has no probability for a level that it never saw.
    if (is_text_[d] && fills_(d) == kNoLevel && !indicators_) continue;
    for (double& x : X.col(d)) x = std::isnan(x) ? fills_(d) : x;
  }
  return X;
}

Matrix Basis::unscaled(const Matrix& X) const {
  Matrix Phi(X.rows(), function_count_);
  for (Index n = 0; n < X.rows(); ++n) {
    const std::span<const double> x(X.row(n).data(), X.cols());
    Index j = 0;
    for (const auto [column, level] : copies_) {
      Phi(n, j++) =
          level < 0 || std::isnan(x[column]) ? x[column] : static_cast<double>(x[column] == level);
    }
    for (const Expression& expression : expressions_) Phi(n, j++) = expression(x);
    for (const auto [left, right] : products_) Phi(n, j++) = Phi(n, left) * Phi(n, right);
    for (Index bump = 0; bump < bumps_.count(); ++bump)
      Phi(n, j++) = bumps_.height(bump, x, bump_inputs_);
  }
  if (!kept_.empty()) {
    const Matrix all = std::exchange(Phi, Matrix(X.rows(), std::ssize(kept_)));
    for (Index j = 0; j < Phi.cols(); ++j) Phi.col(j) = all.col(kept_[j]);
  }
  // A value whose square overflows is as good as infinite.
  return (Phi.array().abs() < 1e150).select(Phi, kMissing);
}

Matrix Basis::operator()(const Features& x, Rows rows) const {
  // A block at a time, so that a large table is not held several times over.
  Matrix Phi(std::ssize(rows), std::ssize(columns_));
  for (std::size_t first = 0; first < rows.size(); first += kBlockRows) {
    const Rows block = rows.subspan(first, std::min(kBlockRows, rows.size() - first));
    const Matrix part = unscaled(filled(x.dense(block)));
    std::copy_n(part.data(), part.size(), Phi.row(static_cast<Index>(first)).data());
  }
  Phi.rowwise() -= scaling_.centre;
  Phi.array().rowwise() /= scaling_.unit.array();
  return Phi;
}

std::vector<int> complete_rows(const Matrix& X) {
  std::vector<int> rows;
  for (int n = 0; n < X.rows(); ++n) {
    if (!X.row(n).hasNaN()) rows.push_back(n);
  }
  return rows;
}

}  // namespace posterior
