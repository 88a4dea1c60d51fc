#include "models/bayes_logistic.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/models/bayes_logistic.hpp"
#include "engine/design.hpp"
#include "engine/model_methods.hpp"
#include "experiment/declare.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

/// The covariance of the weights is factored in one go.
constexpr int kMostBayesianFeatures = 2000;

enum class Prediction : std::uint8_t { average, map };
constexpr Key<Prediction> kPrediction{"prediction", {"average", "map"}};

constexpr const char* kPythonLaplace = R"py(class Laplace(ClassifierMixin):
    """Logistic regression with the prior N(0, v) on every weight, the intercept among them."""

    def __init__(self, v, average):
        self.v, self.average = v, average

    def fit(self, X, y):
        X = np.column_stack([X, np.ones(len(X))])
        peak = LogisticRegression(C=self.v, fit_intercept=False, solver="newton-cholesky", tol=1e-12, max_iter=1000)
        self.w, p = peak.fit(X, y).coef_[0], peak.predict_proba(X)
        precision = np.eye(len(self.w)) / self.v + X.T * p.prod(axis=1) @ X
        self.covariance = np.linalg.inv(precision)
        log_likelihood = log_expit((2 * y - 1) * (X @ self.w)).sum()
        self.log_evidence = log_likelihood - self.w @ self.w / (2 * self.v) - np.linalg.slogdet(self.v * precision)[1] / 2
        return self

    def predict_proba(self, X):
        X = np.column_stack([X, np.ones(len(X))])
        variance = (X @ self.covariance * X).sum(axis=1) if self.average else 0
        h = X @ self.w / np.sqrt(1 + np.pi * variance / 8)
        return expit(np.column_stack([-h, h]))

    def predict(self, X):
        return self.predict_proba(X).argmax(axis=1)


)py";

std::shared_ptr<const Classifier> predicting_with(std::shared_ptr<const WeightPosterior> posterior,
                                                  const Spec& spec) {
  return std::make_shared<BayesianLogistic>(std::move(posterior),
                                            spec[kPrediction] == Prediction::average);
}

Job<Trained> fit_bayes_logistic(const Dataset& train, const Spec& spec) {
  const Message name = on_screen_as(R"(kind "bayes_logistic")", "Bayesian logistic regression");
  if (train.class_count() != 2) {
    throw InputError(
        Message{name,
                fmt::format(" needs two classes, but the data has {}. Use ", train.class_count()),
                mention("kind", "softmax"), ", or keep two classes."},
        "kind");
  }
  if (train.x.columns() > kMostBayesianFeatures) {
    throw InputError(
        Message{name,
                fmt::format(" takes up to {}, but there are {}. Use fewer features, or ",
                            counted(kMostBayesianFeatures, "feature"), exact(train.x.columns())),
                mention("kind", "softmax"), "."},
        "kind");
  }
  const Vector from_zero;
  const LaplaceFit fit =
      co_await fit_laplace(train, spec[model_key::kPriorVariance], from_zero).worth(1);
  Trained trained;
  trained.model = predicting_with(fit.posterior, spec);
  trained.log_evidence = fit.log_evidence;
  co_return trained;
}

class BayesLogisticMethods final : public ModelMethods {
 public:
  Fitting start_fit(const Design& design, std::uint32_t /*seed*/) const override {
    return fit_bayes_logistic(*design.train, design.recipe);
  }

  void save(const Fit& fit, FittedWriter& file) const override {
    const WeightPosterior& posterior = *bayesian_model(fit)->posterior();
    const auto precision = [&](int) { return posterior.precision.matrix(); };
    file.symmetric("precision", 1, posterior.w.size(), precision);
  }

  std::shared_ptr<const Classifier> load(const StoredFit& fit,
                                         const FittedReader& file) const override {
    if (fit.class_count() != 2) refuse_stored("classes", "two for this kind of model");
    const Index D = fit.feature_count();
    const LinearScores peak = load_linear_scores(1, D, file);
    std::optional<Covariance> precision =
        Covariance::factor(file.symmetric("precision", 0, 1, D + 1));
    if (!precision) refuse_stored("fitted.precision", "positive definite");
    Vector w = Vector::Constant(D + 1, peak.b(0));
    w.head(D) = peak.W;
    WeightPosterior posterior{std::move(w), std::move(*precision)};
    return predicting_with(std::make_shared<WeightPosterior>(std::move(posterior)), fit.spec);
  }

  std::vector<ParameterAxes> table_axes() const override {
    using enum ParameterAxes::Layout;
    std::vector<ParameterAxes> axes = linear_axes();
    axes.insert(axes.end(), {{"intercept_sd", classes},
                             {"weights_sd", class_by_feature},
                             {"covariance", feature_by_feature},
                             {"covariance_with_intercept", features}});
    return axes;
  }

  PythonPart script(const Fit& fit, std::uint32_t /*seed*/) const override {
    return {
        "from scipy.special import expit, log_expit\n"
        "from sklearn.base import ClassifierMixin\n"
        "from sklearn.linear_model import LogisticRegression\n",
        kPythonLaplace,
        fmt::format("    model = Laplace(v={}, average={}).fit(X, y)\n",
                    python_number(fit.spec[model_key::kPriorVariance]),
                    bayesian_model(fit)->averaged() ? "True" : "False")};
  }
};

std::vector<Parameter> bayes_logistic_parameters() {
  Parameter variance = declare::number(
      model_key::kPriorVariance, "Prior variance",
      "Before any data, each weight and the intercept is Gaussian around 0 with this variance. A "
      "small variance keeps the weights small, as a large L2 penalty does.",
      1, 1e-12, 1e9, log_stops(0.001, 10'000));
  variance.symbol = "v";
  Parameter prediction = declare::choice(
      kPrediction, "Prediction",
      "Averaging over all plausible weights gives less sure answers where there is little data. "
      "The MAP weights alone ignore that doubt. Both draw the same boundary.",
      {{"average", "Average over the posterior"}, {"map", "MAP weights alone"}});
  prediction.advanced = true;
  return {variance, prediction};
}

}  // namespace

const ModelKind& bayes_logistic_model() {
  static const ModelKind entry = [] {
    ModelKind kind({"bayes_logistic", "Bayesian logistic regression",
                    "Discriminative, for two classes. It keeps a posterior over the weights: a "
                    "Gaussian around the most probable ones, which is Laplace's approximation. A "
                    "prediction averages over that posterior.",
                    bayes_logistic_parameters()},
                   ModelKind::Takes::numbers, std::make_shared<BayesLogisticMethods>());
    kind.short_title = "Bayesian";
    kind.two_classes_only = true;
    return kind;
  }();
  return entry;
}

const BayesianLogistic* bayesian_model(const Fit& fit) {
  return dynamic_cast<const BayesianLogistic*>(fit.model.get());
}

std::optional<LinearScores> boundary_scores(const Fit& fit) {
  const BayesianLogistic* bayesian = bayesian_model(fit);
  return bayesian != nullptr ? bayesian->peak_scores() : fit.model->linear_scores();
}

}  // namespace posterior
