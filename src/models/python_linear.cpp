#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/models/solver_choice.hpp"
#include "engine/design.hpp"
#include "experiment/words.hpp"
#include "models/linear.hpp"
#include "models/python_solvers.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

constexpr const char* kPythonBatches = R"py(def batches(rows, size):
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


)py";

constexpr const char* kPythonCentring =
    "from sklearn.pipeline import make_pipeline\n"
    "from sklearn.preprocessing import StandardScaler\n";

struct LinearScript {
  const Fit& fit;
  LinearOptions options;
  PythonObjective objective;
  /// Of the columns that vary.
  RowVector variances;

  const Dataset& train() const { return *fit.design->train; }
  int scores() const { return objective.classes == 2 ? 1 : objective.classes; }
  bool against_the_rest() const { return objective.loss == Loss::logistic && scores() > 1; }
  bool is_small() const {
    return train().x.bits() == nullptr && (train().x.columns() + 1) * scores() <= 1000;
  }
  double widest() const { return variances.size() > 0 ? variances.maxCoeff() : 1; }
  double narrowest() const { return variances.size() > 0 ? variances.minCoeff() : 1; }
};

// The lab's loss is a mean unless it says otherwise. Softmax on two classes is logistic regression
// on the difference of its two rows of weights.
PythonObjective python_objective(const LinearOptions& options, const Dataset& train) {
  const double weight = options.summed ? train.size() : 1;
  const double rows = options.loss == Loss::softmax && train.class_count() == 2 ? 2 : 1;
  return {options.loss, train.class_count(), options.l2 / weight / rows, options.l1 / weight,
          options.rate * weight * rows};
}

/// Hands W and b to an estimator, which then predicts as if it had fitted them.
PythonPart with_python_estimator(PythonPart part, const LinearScript& script,
                                 const std::string& why) {
  const char* import_line = "from sklearn.linear_model import LogisticRegression\n";
  const char* estimator = "LogisticRegression()";
  if (script.objective.loss == Loss::hinge) {
    import_line = "from sklearn.svm import LinearSVC\n";
    estimator = "LinearSVC()";
  } else if (script.against_the_rest()) {
    // This one divides the sigmoids by their sum.
    import_line = "from sklearn.linear_model import SGDClassifier\n";
    estimator = R"(SGDClassifier(loss="log_loss"))";
  }
  part.imports += import_line;
  part.body = fmt::format(R"py(    # {}
{}    model = {}
    model.classes_, model.coef_, model.intercept_ = np.arange(len(CLASSES)), W.T, b
)py",
                          why, part.body, estimator);
  return part;
}

std::string python_start(const LinearScript& script) {
  if (script.options.start.empty())
    return fmt::format("    W, b = np.zeros((X.shape[1], {0})), np.zeros({0})\n", script.scores());
  const bool doubled = script.objective.loss == Loss::softmax && script.objective.classes == 2;
  return fmt::format(
      "    start = np.reshape({}, (X.shape[1] + 1, -1))\n{}    W, b = start[:-1], start[-1]\n",
      python_numbers(script.options.start), doubled ? "    start = np.diff(start)\n" : "");
}

/// The lab's very steps, taken by a network with no hidden layer.
PythonPart python_network_steps(const PythonObjective& objective, const std::string& batches) {
  PythonPart part{"from sklearn.neural_network import MLPClassifier\n"};
  part.body = fmt::format(
      R"py(    # With no hidden layer this network is the same regression, and it takes plain gradient steps.
    model = MLPClassifier((), solver="sgd", momentum=0, learning_rate_init={}, shuffle=False)
    model.partial_fit(X[:1], y[:1], classes=range(len(CLASSES)))
    model.coefs_[0][:], model.intercepts_[0][:] = W, b
    for rows in {}:
        model.set_params(batch_size=len(rows), alpha={} * len(rows)).partial_fit(X[rows], y[rows])
)py",
      python_number(objective.rate), batches, python_number(objective.l2));
  if (objective.l1 > 0) {
    part.body += fmt::format(
        "        model.coefs_[0] -= np.clip(model.coefs_[0], -{0}, {0})  # the L1 penalty\n",
        python_number(objective.rate * objective.l1));
  }
  return part;
}

PythonPart python_descent(const LinearScript& script) {
  const LinearOptions& options = script.options;
  const bool shuffled = options.method == Method::stochastic_gradient_descent &&
                        options.batch < script.train().size();
  const std::string batches = fmt::format(
      "islice({}, {})",
      shuffled ? fmt::format("batches(len(X), {})", options.batch) : "repeat(np.arange(len(X)))",
      script.fit.steps);
  PythonPart part =
      options.loss == Loss::hinge || script.against_the_rest()
          ? with_python_estimator(
                python_margin_steps(script.objective, batches), script,
                "SGDClassifier takes no batches, so these are the lab's steps in NumPy.")
          : python_network_steps(script.objective, batches);
  part.body = python_start(script) + part.body;
  part.imports +=
      shuffled ? "from itertools import count, islice\n" : "from itertools import islice, repeat\n";
  if (shuffled) part.helpers = fmt::format(fmt::runtime(kPythonBatches), options.seed);
  return part;
}

PythonPart python_perceptron(const LinearScript& script) {
  const LinearOptions& options = script.options;
  if (options.method != Method::automatic || options.l1 + options.l2 > 0 || !options.start.empty())
    lacks_in_python("perceptron like this one", "Choose the optimizer Auto, and no penalty.");
  const std::int64_t epoch = script.train().size();
  const std::int64_t steps = script.fit.steps;
  PythonPart part{"from sklearn.linear_model import Perceptron\n"};
  part.body = fmt::format(
      "    model = Perceptron(eta0={}, max_iter={}, tol=None, shuffle=False).fit(X, y)\n",
      python_number(script.objective.rate), std::max<std::int64_t>(1, (steps + epoch - 1) / epoch));
  if (steps % epoch != 0 || steps == 0)
    part.caveat = "The lab was paused within an epoch, and scikit-learn finishes it.";
  return part;
}

/// The hinge loss often gives several classes the very same score. Only the rounding of the loss
/// then decides between them.
bool has_tied_scores(const Fit& fit) {
  constexpr int kRowsToTry = 2000;
  const Dataset& rows = fit.test.rows > 0 ? *fit.design->test : *fit.design->train;
  Matrix scores = fit.model->scores(rows.x, all_rows(std::min(rows.size(), kRowsToTry)));
  for (auto row : scores.rowwise()) {
    Index best = 0;
    const double highest = row.maxCoeff(&best);
    row(best) = row.minCoeff() - 1;
    if (highest - row.maxCoeff() < 1e-3) return true;
  }
  return false;
}

/// With weights near 0, a range of intercepts may be equally good.
bool has_flat_score(const LinearScript& script, const Moments& moments) {
  const Matrix W = script.fit.model->linear_scores().value().W;
  const RowVector spread = moments.variance.cwiseSqrt().lazyProduct(W.cwiseAbs());
  return spread.tail(script.scores()).minCoeff() < 0.1;
}

PythonPart python_hinge(const LinearScript& script, const Moments& moments) {
  const PythonObjective& objective = script.objective;
  if (objective.l1 > 0 || objective.l2 == 0)
    lacks_in_python("hinge loss with this penalty", "Set an L2 penalty above 0, and no L1.");
  if (script.is_small() && (script.widest() > 1e3 * objective.l2 ||
                            has_flat_score(script, moments) || has_tied_scores(script.fit))) {
    return with_python_estimator(
        python_newton(objective, 200, true), script,
        "SVC is slow or inexact on these columns, so the hinge loss is minimised as in the lab.");
  }
  PythonPart part{
      std::string(kPythonCentring) +
      "from sklearn.multiclass import OneVsRestClassifier\nfrom sklearn.svm import SVC\n"};
  part.body = fmt::format(
      R"py(    svm = SVC(kernel="linear", C=1 / (len(X) * {}), tol=1e-5, max_iter=10_000_000)
    model = make_pipeline(StandardScaler(with_std=False), OneVsRestClassifier(svm)).fit(X, y)
)py",
      python_number(objective.l2));
  return part;
}

PythonPart python_logistic_regression(const LinearScript& script) {
  const auto [loss, classes, l2, l1, rate] = script.objective;
  PythonPart part{std::string(kPythonCentring) +
                  "from sklearn.linear_model import LogisticRegression\n"};
  part.body = fmt::format(
      "    regression = LogisticRegression(C={}, {}, tol={}, max_iter=100_000)\n",
      l1 + l2 > 0 ? "1 / (len(X) * " + python_number(l1 + l2) + ')' : "np.inf",
      l1 > 0 ? "l1_ratio=" + python_number(l1 / (l1 + l2)) + ", solver=\"saga\", random_state=0"
      : script.is_small() ? "solver=\"newton-cholesky\""
                          : "solver=\"lbfgs\"",
      script.is_small() ? "1e-9" : "1e-6");
  if (l1 > 0) {
    part.body +=
        R"py(    if regression.get_params().get("penalty") == "l2":  # before scikit-learn 1.8, this ignores l1_ratio
        regression.set_params(penalty="elasticnet")
)py";
  }
  if (script.against_the_rest()) {
    part.imports += "from sklearn.multiclass import OneVsRestClassifier\n";
    part.body += "    regression = OneVsRestClassifier(regression)\n";
  }
  part.body +=
      l1 + l2 > 0
          ? R"py(    # Centring the columns helps the solver, and changes no prediction.
    model = make_pipeline(StandardScaler(with_std=False), regression).fit(X, y)
)py"
          : R"py(    # Standardizing helps the solver, and without a penalty it changes no prediction.
    model = make_pipeline(StandardScaler(), regression).fit(X, y)
)py";
  return part;
}

/// Powers of a column far from 0, such as a year, are nearly the same column.
bool has_far_columns(const Moments& moments) {
  return std::ranges::any_of(moments.varying(), [&](int d) {
    return std::abs(moments.mean(d)) > 20 * std::sqrt(moments.variance(d));
  });
}

PythonPart python_optimum(const LinearScript& script, const Moments& moments) {
  const PythonObjective& objective = script.objective;
  if (objective.loss == Loss::hinge) return python_hinge(script, moments);
  if (script.train().x.leading_bits() != nullptr) return python_logistic_regression(script);

  const char* why =
      "scikit-learn's solvers are slow or inexact here, so the same objective is minimised "
      "directly.";
  if (objective.l1 > 0 || !script.is_small()) {
    const bool alike =
        script.widest() < 10 && script.narrowest() > 0.01 && objective.l1 + objective.l2 >= 0.01;
    return alike ? python_logistic_regression(script)
                 : with_python_estimator(python_lbfgs(objective), script, why);
  }
  const bool stalls = objective.l2 > 0
                          ? script.widest() > 1e8 * objective.l2
                          : has_far_columns(moments) && basis_options(script.fit.spec).degree > 1;
  return stalls ? with_python_estimator(python_newton(objective, 200, true), script, why)
                : python_logistic_regression(script);
}

}  // namespace

PythonPart python_linear(const Fit& fit, const LinearOptions& options) {
  const Dataset& train = *fit.design->train;
  const Moments moments = moments_of(train.x, all_rows(train.size()));
  const LinearScript script{fit, options, python_objective(options, train),
                            moments.variance(moments.varying())};
  if (options.loss == Loss::perceptron) return python_perceptron(script);
  const bool automatic = options.method == Method::automatic;
  if (!automatic && options.method != Method::newton) return python_descent(script);

  const bool short_of_optimum = fit.separated || fit.status != Status::converged;
  const bool by_newton = !automatic || (first_solver(train, options) == Solver::newton &&
                                        is_likelihood(options.loss) && options.l1 == 0);
  if (by_newton && options.start.empty() && (short_of_optimum || !automatic)) {
    PythonPart part =
        with_python_estimator(python_newton(script.objective, fit.steps, automatic), script,
                              "scikit-learn would go on to an optimum, so these are the lab's own "
                              "steps of Newton's method.");
    if (fit.separated)
      part.caveat =
          "The classes can be separated, so there is no optimum. This stops where the lab did.";
    return part;
  }

  PythonPart part = python_optimum(script, moments);
  if (fit.separated) {
    part.caveat =
        "The classes can be separated, so there is no optimum, and each solver stops at\n"
        "weights of its own. With an L2 penalty they agree.";
  } else if (short_of_optimum) {
    part.caveat = "This solves for the optimum. The lab stopped after " +
                  counted(fit.steps, "step") + ", so the two\nagree as far as it had converged.";
  }
  return part;
}

}  // namespace posterior
