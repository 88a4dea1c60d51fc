#include <fmt/format.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/models/naive_bayes.hpp"
#include "engine/design.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/bernoulli_nb.hpp"
#include "models/entries.hpp"
#include "models/generative.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

PythonPart python_naive_bayes(const Fit& fit, const std::string& prior) {
  const Dataset& train = *fit.design->train;
  const Moments moments = moments_of(train.x, all_rows(train.size()));
  const Moments of_test = moments_of(fit.design->test->x, all_rows(fit.design->test->size()));
  std::vector<std::string> text;
  bool irregular = false;
  for (int d = 0; d < train.x.columns(); ++d) {
    if (train.column(d).is_text())
      text.push_back(fmt::format("{}: {}", d, train.columns[d].levels.size()));
    irregular |= moments.count(d) < train.size() || moments.variance(d) == 0 ||
                 (fit.test.rows > 0 && of_test.count(d) < fit.test.rows);
  }
  const auto adjusted = [&](const std::string& indent, const char* model) {
    std::string lines;
    if (fit.spec[model_key::kDivisor] == model_key::Divisor::unbiased) {
      lines += fmt::format(
          "{0}{1}.var_ *= ({1}.class_count_ / np.maximum({1}.class_count_ - 1, 1))[:, None]\n",
          indent, model);
    }
    if (const double ridge = fit.spec[model_key::kRidge]; ridge > 0)
      lines += fmt::format("{}{}.var_ += {}\n", indent, model, python_number(ridge));
    return lines;
  };

  PythonPart part;
  if (!irregular && text.empty()) {
    part.imports = "from sklearn.naive_bayes import GaussianNB\n";
    part.body = "    model = GaussianNB(var_smoothing=0, priors=" + prior + ").fit(X, y)\n" +
                adjusted("    ", "model");
    return part;
  }
  const std::string alpha = text.empty() ? "1.0" : python_alpha(fit.spec[model_key::kAlpha], part);
  part.imports =
      "from sklearn.base import ClassifierMixin\n"
      "from sklearn.naive_bayes import CategoricalNB, GaussianNB\n";
  part.helpers =
      fmt::format(R"py(class MixedNB(ClassifierMixin):
    """A naive Bayes model for each column, of the rows that have it."""

    def fit(self, X, y):
        levels, K = {{{}}}, len(CLASSES)
        self.log_prior, self.parts = np.log({}), {{}}
        for d, x in enumerate(X.T):
            seen = ~np.isnan(x)
            if d in levels:
                part = CategoricalNB(alpha={}, min_categories=levels[d], fit_prior=False)
                self.parts[d] = part.partial_fit(x[seen, None], y[seen], classes=range(K))
            elif seen.any() and np.ptp(x[seen]) > 0:
                # A class with no value in the column is taken to look like the data as a whole.
                piles = [x[seen & (y == k)] if seen[y == k].any() else x[seen] for k in range(K)]
                part = self.parts[d] = GaussianNB(var_smoothing=0, priors=np.full(K, 1 / K))
                part.fit(np.concatenate(piles)[:, None], np.repeat(range(K), [len(pile) for pile in piles]))
{}        return self

    def predict_proba(self, X):
        scores = np.tile(self.log_prior, (len(X), 1))
        for d, part in self.parts.items():
            if (seen := ~np.isnan(X[:, d])).any():
                scores[seen] += part.predict_joint_log_proba(X[seen, d, None])
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def predict(self, X):
        return self.predict_proba(X).argmax(axis=1)


)py",
                  joined(text, ", "), prior == "None" ? "np.bincount(y) / len(y)" : prior, alpha,
                  adjusted(std::string(16, ' '), "part"));
  part.body = "    model = MixedNB().fit(X, y)\n";
  return part;
}

class NaiveBayesMethods final : public GenerativeMethods {
 protected:
  Job<Trained> fit_classes(const Dataset& train, const Spec& spec) const override {
    auto fitted = co_await fit_naive_bayes(train, spec[model_key::kAlpha], prior_of(train, spec),
                                           gaussian_options(spec))
                      .worth(1);
    co_return trained_from(std::move(fitted));
  }

  MStep m_step(const Dataset& rows, const Spec& spec) const override {
    return [&rows, alpha = spec[model_key::kAlpha],
            ridge = ridge_for_em(spec)](const Memberships& members) {
      return estimate_naive_bayes(rows, members, alpha, ridge);
    };
  }

  void save_classes(const Generative& /*model*/, FittedWriter& /*file*/) const override {}

  std::shared_ptr<const Generative> load_classes(RowVector prior, const StoredFit& fit,
                                                 const FittedReader& file) const override {
    // On the words of messages, Bernoulli naive Bayes was fitted and saved in its place.
    if (file.has("theta")) return load_bernoulli_nb(prior, fit.feature_count(), file);
    const std::vector<Column>& columns = fit.features;
    Index numeric = 0;
    Index levels = 0;
    for (const Column& column : columns) {
      numeric += column.is_text() ? 0 : 1;
      levels += std::ssize(column.levels);
    }
    const Matrix means = file.matrix("means", prior.size(), numeric);
    const Matrix variances = file.nonnegative("variances", prior.size(), numeric);
    const Matrix pi = file.probabilities("levels", prior.size(), levels);
    std::vector<NaiveBayes::Factor> factors(columns.size());
    for (std::size_t d = columns.size(); d-- > 0;) {
      if (const Index J = std::ssize(columns[d].levels); J > 0) {
        factors[d].pi = pi.middleCols(levels -= J, J);
      } else {
        factors[d].mean = means.col(--numeric);
        factors[d].variance = variances.col(numeric);
      }
    }
    return std::make_shared<NaiveBayes>(std::move(prior), std::move(factors));
  }

  std::vector<ParameterAxes> class_axes() const override {
    using enum ParameterAxes::Layout;
    return {{"means", class_by_feature},
            {"variances", class_by_feature},
            {"levels", class_by_level},
            {"theta", class_by_feature}};
  }

  PythonPart class_script(const Fit& fit, const std::string& prior) const override {
    return python_naive_bayes(fit, prior);
  }
};

}  // namespace

const ModelKind& naive_bayes_model() {
  static const ModelKind entry = [] {
    ModelKind kind = generative_kind(
        {"naive_bayes",
         "Naive Bayes for tables",
         "Generative. Given the class, the columns are independent: a Gaussian for a numeric one, "
         "which makes a diagonal covariance, and (s + α) / (n + αJ) for each of a text column's "
         "J levels. Each word of a message is a coin, which is the same with J = 2.",
         {alpha_parameter(), prior_parameter(), priors_parameter(), ridge_parameter(),
          divisor_parameter()}},
        ModelKind::Takes::any_column, std::make_shared<NaiveBayesMethods>());
    kind.keeps_units = true;
    kind.kind_on_words = bernoulli_nb_model().name;
    return kind;
  }();
  return entry;
}

}  // namespace posterior
