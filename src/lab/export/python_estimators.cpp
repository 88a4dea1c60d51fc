// Each kind of model, in scikit-learn's terms.
#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/models/linear_trainer.hpp"
#include "lab/catalog/model_entries.hpp"
#include "lab/design.hpp"
#include "lab/export/python_script.hpp"
#include "lab/export/python_text.hpp"
#include "lab/words.hpp"

namespace posterior {
namespace {

[[noreturn]] void lacks_in_python(const std::string& what, const std::string& way_out = "") {
  throw InputError("There is no script for this fit: scikit-learn has no " + what + "." +
                   (way_out.empty() ? "" : " " + way_out));
}

std::string python_list(const std::vector<double>& numbers) {
  std::vector<std::string> items;
  for (const double number : numbers) items.push_back(python_number(number));
  return '[' + joined(items, ", ") + ']';
}

std::string python_prior(const Fit& fit) {
  if (fit.spec["prior"] == "empirical") return "None";
  const RowVector& prior = dynamic_cast<const Generative&>(*fit.model).prior();
  return python_list({prior.data(), prior.data() + prior.size()});
}

/// scikit-learn takes the logarithm of every count.
std::string python_alpha(double alpha, PythonPart& part) {
  if (alpha == 0) part.caveat = "scikit-learn cannot take probabilities of 0, so alpha is 1e-10.";
  return python_number(alpha == 0 ? 1e-10 : alpha);
}

PythonPart python_bernoulli(const Fit& fit) {
  const Smoothing smoothing = smoothing_of(fit.spec);
  if (!smoothing.normalised || smoothing.ones != smoothing.zeros)
    lacks_in_python("naive Bayes with this estimate", "Choose smoothing by α.");
  PythonPart part{"from sklearn.naive_bayes import BernoulliNB\n"};
  part.body = fmt::format("    model = BernoulliNB(alpha={}, class_prior={}).fit(X, y)\n",
                          python_alpha(smoothing.ones, part), python_prior(fit));
  return part;
}

PythonPart python_naive_bayes(const Fit& fit) {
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
    if (fit.spec["divisor"] == "unbiased") {
      lines += fmt::format(
          "{0}{1}.var_ *= ({1}.class_count_ / np.maximum({1}.class_count_ - 1, 1))[:, None]\n",
          indent, model);
    }
    if (const double ridge = fit.spec["ridge"].number(); ridge > 0)
      lines += fmt::format("{}{}.var_ += {}\n", indent, model, python_number(ridge));
    return lines;
  };

  PythonPart part;
  const std::string prior = python_prior(fit);
  if (!irregular && text.empty()) {
    part.imports = "from sklearn.naive_bayes import GaussianNB\n";
    part.body = "    model = GaussianNB(var_smoothing=0, priors=" + prior + ").fit(X, y)\n" +
                adjusted("    ", "model");
    return part;
  }
  const std::string alpha = text.empty() ? "1.0" : python_alpha(fit.spec["alpha"].number(), part);
  part.imports =
      "from sklearn.base import ClassifierMixin\n"
      "from sklearn.naive_bayes import CategoricalNB, GaussianNB\n";
  part.helpers =
      fmt::format(R"py(class MixedNB(ClassifierMixin):
    """A naive Bayes model for each column, of the rows that have it."""

    def fit(self, X, y):
        levels = {{{}}}
        self.log_prior, self.parts = np.log({}), {{}}
        for d, x in enumerate(X.T):
            seen = ~np.isnan(x)
            if d in levels:
                self.parts[d] = CategoricalNB(alpha={}, min_categories=levels[d]).fit(x[seen, None], y[seen])
            elif np.ptp(x[seen]) > 0:
                part = self.parts[d] = GaussianNB(var_smoothing=0).fit(x[seen, None], y[seen])
{}        return self

    def predict_proba(self, X):
        scores = np.tile(self.log_prior, (len(X), 1))
        for d, part in self.parts.items():
            if (seen := ~np.isnan(X[:, d])).any():
                share = part.class_count_ / part.class_count_.sum()
                scores[seen] += part.predict_joint_log_proba(X[seen, d, None]) - np.log(share)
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

PythonPart python_gaussians(const Fit& fit) {
  const bool shared = fit.spec.kind == "lda";
  const std::string name = shared ? "LinearDiscriminantAnalysis" : "QuadraticDiscriminantAnalysis";
  const Dataset& train = *fit.design->train;
  const double ridge = fit.spec["ridge"].number();
  const bool unbiased = fit.spec["divisor"] == "unbiased";
  const std::string prior = python_prior(fit);
  PythonPart part{"from sklearn.discriminant_analysis import " + name + '\n'};

  std::string arguments = shared ? "solver=\"lsqr\"" : "solver=\"eigen\", tol=0, priors=" + prior;
  if (unbiased || ridge > 0) {
    const std::string factor = !unbiased ? ""
                               : shared
                                   ? fmt::format(" * {} / {}", train.size(),
                                                 std::max(1, train.size() - train.class_count()))
                                   : " * len(X) / (len(X) - 1)";
    part.imports += "from sklearn.covariance import EmpiricalCovariance\n";
    part.helpers = fmt::format(R"py(class Covariance(EmpiricalCovariance):
    """With the lab's divisor and ridge."""

    def fit(self, X, y=None):
        self.covariance_ = super().fit(X).covariance_{} + {} * np.eye(X.shape[1])
        return self


)py",
                               factor, python_number(ridge));
    arguments += ", covariance_estimator=Covariance(store_precision=False)";
  }
  part.body = "    model = " + name + '(' + arguments + ")\n";
  const std::string gaussians =
      std::ssize(moments_of(train.x, all_rows(train.size())).varying()) < train.x.columns()
          ? "model[-1]"
          : "model";
  if (gaussians != "model") {
    part.imports +=
        "from sklearn.feature_selection import VarianceThreshold\n"
        "from sklearn.pipeline import make_pipeline\n";
    part.body +=
        "    model = make_pipeline(VarianceThreshold(), model)  # without constant columns\n";
  }
  part.body += "    model.fit(X, y)\n";
  if (shared && prior != "None") {
    part.body += fmt::format(
        R"py(    # Given as priors, these would also weigh the classes in the shared covariance.
    shift = np.log({0}) - np.log({1}.priors_)
    {1}.intercept_ += {2}
)py",
        prior, gaussians, train.class_count() == 2 ? "shift[1] - shift[0]" : "shift");
  }
  return part;
}

/// The lab's very steps, taken by a network with no hidden layer.
PythonPart python_descent(const Fit& fit, const LinearOptions& options, double rate, double l2) {
  const int N = fit.design->train->size();
  const bool shuffled = options.method == Method::stochastic_gradient_descent && options.batch < N;
  PythonPart part{
      "from itertools import islice, repeat\nfrom sklearn.neural_network import MLPClassifier\n"};
  if (shuffled) {
    part.imports =
        "from itertools import count, islice\nfrom sklearn.neural_network import MLPClassifier\n";
    part.helpers = fmt::format(R"py(def batches(rows, size):
    """In the lab's order: a Fisher-Yates shuffle each epoch, drawn from the 64-bit Mersenne Twister."""
    state, order, draws = [{}], list(range(rows)), count()
    for i in range(1, 312):
        state.append((6364136223846793005 * (state[-1] ^ state[-1] >> 62) + i) % 2**64)
    while True:
        for left in range(rows, 1, -1):
            i = next(draws) % 312
            x = state[i] >> 31 << 31 | state[(i + 1) % 312] & 0x7FFFFFFF
            x = state[i] = state[(i + 156) % 312] ^ x >> 1 ^ (x & 1) * 0xB5026F5AA96619E9
            x ^= x >> 29 & 0x5555555555555555
            x ^= x << 17 & 0x71D67FFFEDA60000
            x ^= x << 37 & 0xFFF7EEE000000000
            j = int(((x ^ x >> 43) >> 11) / 2**53 * left)
            order[left - 1], order[j] = order[j], order[left - 1]
        yield from (order[first : first + size] for first in range(0, rows, size))


)py",
                               options.seed);
  }
  part.body = fmt::format(
      R"py(    # With no hidden layer this network is the same regression, and it takes plain gradient steps.
    model = MLPClassifier((), solver="sgd", momentum=0, learning_rate_init={}, shuffle=False)
    model.partial_fit(X[:1], y[:1], classes=range(len(CLASSES)))
    model.coefs_[0][:] = model.intercepts_[0][:] = 0
    for rows in islice({}, {}):
        model.set_params(batch_size=len(rows), alpha={} * len(rows)).partial_fit(X[rows], y[rows])
)py",
      python_number(rate),
      shuffled ? fmt::format("batches(len(X), {})", options.batch) : "repeat(np.arange(len(X)))",
      fit.steps, python_number(l2));
  if (options.l1 > 0) {
    const bool doubled = options.loss == Loss::softmax && fit.design->train->class_count() == 2;
    part.body += fmt::format(
        "        model.coefs_[0] -= np.clip(model.coefs_[0], -{0}, {0})  # the L1 penalty\n",
        python_number(options.rate * options.l1 * (doubled ? 2 : 1)));
  }
  return part;
}

PythonPart python_linear(const Fit& fit, std::uint32_t seed) {
  const LinearOptions options = linear_options(fit.spec, seed);
  const double N = fit.design->train->size();
  const int K = fit.design->train->class_count();
  // The lab's loss is a mean unless it says otherwise, and scikit-learn's a sum. Softmax on two
  // classes is logistic regression on the difference of its two rows of weights.
  const double weight = options.summed ? N : 1;
  const double rows = options.loss == Loss::softmax && K == 2 ? 2 : 1;
  const double l2 = options.l2 / weight / rows;
  const double l1 = options.l1 / weight;
  const bool descends = options.method == Method::gradient_descent ||
                        options.method == Method::stochastic_gradient_descent;
  if (is_likelihood(options.loss) && descends && options.start.empty())
    return python_descent(fit, options, options.rate * weight * rows, l2);

  PythonPart part;
  if (options.loss == Loss::perceptron) {
    if (options.method != Method::automatic || l1 + l2 > 0 || !options.start.empty())
      lacks_in_python("perceptron like this one", "Choose the optimizer Auto, and no penalty.");
    const std::int64_t epoch = fit.design->train->size();
    part.imports = "from sklearn.linear_model import Perceptron\n";
    part.body = fmt::format(
        "    model = Perceptron(eta0={}, max_iter={}, tol=None, shuffle=False).fit(X, y)\n",
        python_number(options.rate * weight),
        std::max<std::int64_t>(1, (fit.steps + epoch - 1) / epoch));
    if (fit.steps % epoch != 0 || fit.steps == 0)
      part.caveat = "The lab was paused within an epoch, and scikit-learn finishes it.";
    return part;
  }

  if (fit.separated) {
    part.caveat =
        "The classes can be separated, so there is no optimum, and each solver stops at\n"
        "weights of its own. With an L2 penalty they agree.";
  } else if (fit.status != Status::converged) {
    part.caveat = "scikit-learn solves for the optimum. The lab stopped after " +
                  counted(static_cast<double>(fit.steps), "step") +
                  ", so the two\nagree as far as it had converged.";
  }
  if (options.loss == Loss::hinge) {
    if (l1 > 0 || l2 == 0)
      lacks_in_python("hinge loss with this penalty", "Set an L2 penalty above 0, and no L1.");
    part.imports =
        "from sklearn.multiclass import OneVsRestClassifier\nfrom sklearn.svm import SVC\n";
    part.body = fmt::format(
        "    model = OneVsRestClassifier(SVC(kernel=\"linear\", C=1 / (len(X) * {}), "
        "tol=1e-7)).fit(X, y)\n",
        python_number(l2));
    return part;
  }
  const bool small = fit.design->train->x.columns() * K <= 1000;
  part.imports = "from sklearn.linear_model import LogisticRegression\n";
  part.body =
      fmt::format("    model = LogisticRegression(C={}, {}, tol={}, max_iter=100_000).fit(X, y)\n",
                  l1 + l2 > 0 ? "1 / (len(X) * " + python_number(l1 + l2) + ')' : "np.inf",
                  l1 > 0  ? "l1_ratio=" + python_number(l1 / (l1 + l2)) + ", solver=\"saga\""
                  : small ? "solver=\"newton-cholesky\""
                          : "solver=\"lbfgs\"",
                  small ? "1e-9" : "1e-6");
  return part;
}

PythonPart python_neighbours(const Fit& fit) {
  PythonPart part{"from sklearn.neighbors import KNeighborsClassifier\n"};
  part.caveat = "Where neighbours are equally far away, scikit-learn may let another one vote.";
  const std::string weights = fit.spec["scale"].is_null()
                                  ? ""
                                  : R"py(, algorithm="brute", metric_params={"w": np.square()py" +
                                        python_list(fit.spec["scale"].numbers()) + ")}";
  part.body = fmt::format("    model = KNeighborsClassifier({}{}).fit(X, y)\n",
                          fit.spec["k"].integer(), weights);
  return part;
}

}  // namespace

PythonPart python_estimator(const Fit& fit, std::uint32_t seed) {
  const std::string& kind = fit.spec.kind;
  if (uses_em(fit.spec)) lacks_in_python("classifier that learns by EM");
  for (const std::vector<int>& pile : fit.design->train->rows_by_class()) {
    if (pile.empty()) lacks_in_python("place for a class without training examples");
  }
  const bool repaired = std::ranges::any_of(fit.warnings, [](const std::string& warning) {
    return warning.find("A millionth") != std::string::npos;
  });
  if (repaired)
    lacks_in_python("repair for a singular covariance or a variance of 0", "Set a ridge above 0.");
  if (kind == "bernoulli_nb") return python_bernoulli(fit);
  if (kind == "naive_bayes") return python_naive_bayes(fit);
  if (kind == "lda" || kind == "qda") return python_gaussians(fit);
  if (kind == "knn") return python_neighbours(fit);
  if (!model_kind(kind).loss) lacks_in_python("such model");
  return python_linear(fit, seed);
}

}  // namespace posterior
