#include "documents/python_script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/data/feature_formulas.hpp"
#include "core/data/filling.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "engine/model_methods.hpp"
#include "experiment/words.hpp"
#include "models/python_formulas.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

std::string python_filling(const SavedModel& model, const RowVector& fills, bool indicators) {
  std::string lines = "    fills = np.nan_to_num(np.nanmedian(X[train], axis=0))\n";
  for (std::size_t d = 0; d < model.columns.size(); ++d) {
    if (!model.columns[d].is_text()) continue;
    const double fill = fills(static_cast<Index>(d));
    lines += fmt::format("    fills[{}] = {}\n", d,
                         fill != kNoLevel ? python_number(fill) + "  # a level of its own"
                         : indicators     ? "-1.0  # none of the levels"
                                          : "np.nan");
  }
  return lines + "    X = np.where(np.isnan(X), fills, X)\n";
}

/// Makes the list `bumps` from the columns `numbers`. Empty if there are no bumps.
std::string python_bumps(const BasisOptions& options, const std::string& numbers) {
  if (options.bumps > 0) {
    return fmt::format(R"(    Z = {0}
    low = np.nanmin(Z[train], axis=0)
    spacing = (np.nanmax(Z[train], axis=0) - low) / {1}
    width = np.where(spacing > 0, {2} * spacing, 1)
    centres = [low + (np.array(cell[::-1]) + 0.5) * spacing for cell in np.ndindex(*[{1}] * len(low))]
    bumps = [np.exp(-(((Z - centre) / width) ** 2).sum(axis=1) / 2) for centre in centres]
)",
                       numbers, options.bumps, python_number(options.bump_width));
  }
  if (options.point_width > 0) {
    return fmt::format(R"(    Z = {}
    centres = Z[train & ~np.isnan(Z).any(axis=1)]
    width = {}{}
    bumps = [np.exp(-(((Z - centre) / width) ** 2).sum(axis=1) / 2) for centre in centres]
)",
                       numbers, python_number(options.point_width),
                       options.width_in_deviations
                           ? " * np.where(np.ptp(centres, axis=0) > 0, centres.std(axis=0), 1)"
                           : "");
  }
  return "";
}

/// Turns X into the basis functions, in the lab's order.
PythonPart python_features(const SavedModel& model) {
  PythonPart part;
  if (!model.fit->design->basis) return part;
  const BasisOptions options = basis_options(model.fit->spec);
  const RowVector& fills = model.fit->design->basis->fills();
  if (fills.size() > 0) part.body = python_filling(model, fills, options.indicators);
  std::vector<std::string> copies;
  std::vector<std::string> numeric;
  for (int d = 0; d < model.width(); ++d) {
    std::size_t levels = model.columns.empty() ? 0 : model.columns[d].levels.size();
    if (levels > 0 && fills.size() > 0 && fills(d) != kNoLevel) ++levels;
    if (levels == 0) numeric.push_back(std::to_string(d));
    if (levels > 0 && options.indicators) {
      copies.push_back(fmt::format("indicators(X[:, [{}]], {})", d, levels));
      part.helpers = R"(def indicators(codes, levels):
    """A column for each level after the first."""
    return np.where(np.isnan(codes), np.nan, codes == np.arange(1, levels))


)";
    } else if (levels > 0 || options.keeps_numbers()) {
      copies.push_back(fmt::format("X[:, {}]", d));
    }
  }
  const bool all_numeric = std::ssize(numeric) == model.width();
  const std::string numbers = all_numeric ? "X" : "X[:, [" + joined(numeric, ", ") + "]]";
  if (all_numeric && options.keeps_numbers()) copies = {"X"};

  std::string factors = numbers;
  if (!options.expressions.empty()) {
    const PythonFormulas formulas =
        python_formulas(parse_feature_formulas(options.expressions, model.columns, model.width()));
    part.helpers += formulas.helpers;
    part.body +=
        "    formulas = np.column_stack(np.broadcast_arrays(X[:, 0], " + formulas.list + ")[1:])\n";
    copies.push_back(factors = "formulas");
  }
  if (options.degree > 1) {
    part.imports += "from itertools import combinations_with_replacement\n";
    part.body += fmt::format(R"(    products = [np.prod(factors, axis=0) for degree in range(2, {})
                for factors in combinations_with_replacement({}.T, degree)]
)",
                             options.degree + 1, factors);
    copies.emplace_back("*products");
  }
  if (const std::string bumps = numeric.empty() ? "" : python_bumps(options, numbers);
      !bumps.empty()) {
    part.body += bumps;
    copies.emplace_back("*bumps");
  }
  if (copies.size() > 1 || copies[0] != "X") {
    part.body += "    X = np.column_stack([" + joined(copies, ", ") + "])\n";
    if (!options.expressions.empty()) part.body += "    X[~(np.abs(X) < 1e150)] = np.nan\n";
  }
  if (const std::vector<int>& kept = model.fit->design->basis->kept(); !kept.empty())
    part.body +=
        fmt::format("    X = X[:, [{}]]  # without the dropped terms\n", fmt::join(kept, ", "));
  if (model.fit->design->needs_complete_rows) {
    part.body += R"(    complete = ~np.isnan(X).any(axis=1)
    X, y, train = X[complete], y[complete], train[complete]
)";
  }
  if (options.standardize) {
    part.imports += "from sklearn.preprocessing import StandardScaler\n";
    part.body += "    X = StandardScaler().fit(X[train]).transform(X)\n";
  }
  return part;
}

/// Whether the model sees how often each word occurs, which bits cannot say.
bool counts_words(const SavedModel& model) {
  return model.of_messages && !model.fit->design->basis &&
         model_kind(model.fit->spec.kind).takes == ModelKind::Takes::counts;
}

std::string python_reader(const SavedModel& model, const Data& data) {
  if (counts_words(model)) {
    return R"(    # A message is a position in COLUMNS for each of its words.
    rows = [np.array(row.split(","), int) for row in DATA.split()]
    X = np.array([np.bincount(row[2:], minlength=len(COLUMNS)) for row in rows])
    y, train = np.array([row[1] for row in rows]), np.array([row[0] == 1 for row in rows])
)";
  }
  if (data.train.x.bits() == nullptr) {
    return R"(    rows = np.loadtxt(DATA.split(), delimiter=",")
    X, y, train = rows[:, 2:], rows[:, 1].astype(int), rows[:, 0] == 1
)";
  }
  return fmt::format(R"(    part, y, bits = zip(*(row.split(",") for row in DATA.split()))
    packed = np.array([list(bytes.fromhex(row)) for row in bits], np.uint8)
    X = np.unpackbits(packed, axis=1, count={}, bitorder="little").astype(float)
    y, train = np.array(y, int), np.array(part) == "1"
)",
                     model.width());
}

/// The standard library first, and each line once.
std::string python_imports(const std::string& lines) {
  std::set<std::string> sorted;
  for (std::size_t at = 0, end = 0; (end = lines.find('\n', at)) != std::string::npos; at = end + 1)
    sorted.insert(lines.substr(at, end + 1 - at));
  std::string standard;
  std::string installed = "import numpy as np\n";
  for (const std::string& line : sorted)
    (line.starts_with("from sklearn") || line.starts_with("from scipy") ? installed : standard) +=
        line;
  return standard + (standard.empty() ? "" : "\n") + installed;
}

std::string python_names(const SavedModel& model) {
  std::string text = "CLASSES = " + python_strings(model.classes) + '\n';
  if (model.columns.empty()) return text;
  std::vector<std::string> names;
  std::vector<std::string> levels;
  for (const Column& column : model.columns) {
    names.push_back(column.name);
    if (column.is_text())
      levels.push_back(python_string(column.name) + ": " + python_strings(column.levels));
  }
  text += "COLUMNS = " + python_strings(names) + '\n';
  if (levels.empty()) return text;
  return text + "# A text column holds positions in its levels.\nLEVELS = {" +
         joined(levels, ", ") + "}\n";
}

std::string python_row(const Features& x, int n, bool as_words) {
  std::string row;
  if (as_words) {
    for (const Count& word : x.counts(n)) {
      for (int time = 0; time < word.times; ++time) row += fmt::format(",{}", word.column);
    }
  } else if (x.bits() != nullptr) {
    row = ',' + hex_of_bits(*x.bits(), n);
  } else {
    for (int d = 0; d < x.columns(); ++d) row += fmt::format(",{}", x(n, d));
  }
  return row;
}

Job<> add_python_rows(std::string& script, const Dataset& rows, int flag, bool as_words) {
  for (int n = 0; n < rows.size(); ++n) {
    script += fmt::format("{},{}{}\n", flag, rows.y[n], python_row(rows.x, n, as_words));
    if (n % 64 == 63) co_yield static_cast<double>(n) / rows.size();
  }
  co_return {};
}

PythonPart python_estimator(const Fit& fit, std::uint32_t seed) {
  if (uses_em(fit.spec)) lacks_in_python("classifier that learns by EM");
  for (const std::vector<int>& rows : fit.design->train->rows_by_class()) {
    if (rows.empty()) lacks_in_python("place for a class without training examples");
  }
  return fit.design->methods().script(fit, seed);
}

}  // namespace

Job<std::string> python_script(const SavedModel& model, const Data& data, std::uint32_t seed) {
  const Fit& fit = *model.fit;
  const PythonPart estimator = python_estimator(fit, seed);
  const PythonPart features = python_features(model);
  const bool tested = fit.test.rows > 0;
  std::string script = fmt::format(
      R"py("""{0}, as fitted in Posterior Lab. Needs scikit-learn 1.6 or later.{1}"""

{2}
{3}

{4}def load():
{5}    return X[train], y[train], X[~train], y[~train]


def fit(X, y):
{6}    return model


def main():
    X, y, X_test, y_test = load()
    model = fit(X, y)
    accuracy = model.score({7})
    print(f"{8} accuracy: {{accuracy:.4f}} here, {9:.4f} in the lab")


# Each row: 1 for training or 0 for testing, a position in CLASSES, and the features.
DATA = """
)py",
      model_kind(fit.spec.kind).title,
      estimator.caveat.empty() ? "" : "\n\n" + estimator.caveat + '\n',
      python_imports(features.imports + estimator.imports), python_names(model),
      features.helpers + estimator.helpers, python_reader(model, data) + features.body,
      estimator.body, tested ? "X_test, y_test" : "X, y", tested ? "Test" : "Training",
      (tested ? fit.test : fit.train).accuracy.value_or(0));
  co_await add_python_rows(script, data.train, 1, counts_words(model)).worth(0.5);
  co_await add_python_rows(script, data.test, 0, counts_words(model)).worth(0.5);
  co_return script + "\"\"\"\n\nif __name__ == \"__main__\":\n    main()\n";
}

}  // namespace posterior
