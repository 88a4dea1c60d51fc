#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/models/gaussian_classes.hpp"
#include "engine/design.hpp"
#include "experiment/keys.hpp"
#include "models/entries.hpp"
#include "models/generative.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

/// Standardizes X into Z, as scikit-learn loses a column that is far smaller than another. The
/// classifier stays the same, since the ridge is rescaled too.
PythonPart python_gaussian_units(const Fit& fit) {
  PythonPart part{
      "from sklearn.feature_selection import VarianceThreshold\n"
      "from sklearn.pipeline import make_pipeline\n"
      "from sklearn.preprocessing import StandardScaler\n"};
  part.body =
      R"py(    # Columns of like size, without the constant ones, give the same classifier with less rounding.
    prepare = make_pipeline(VarianceThreshold(), units := StandardScaler()).fit(X)
)py";
  if (const double ridge = fit.spec[model_key::kRidge]; ridge > 0) {
    part.body += fmt::format(
        "    units.scale_ = np.sqrt(units.var_ + {0})\n    ridge = {0} / units.scale_**2\n",
        python_number(ridge));
  }
  part.body += "    Z = prepare.transform(X)\n";
  return part;
}

PythonPart python_lda(const Fit& fit, const std::string& prior) {
  const Dataset& train = *fit.design->train;
  const bool ridged = fit.spec[model_key::kRidge] > 0;
  const bool unbiased = fit.spec[model_key::kDivisor] == model_key::Divisor::unbiased;
  PythonPart part = python_gaussian_units(fit);
  part.imports += "from sklearn.discriminant_analysis import LinearDiscriminantAnalysis\n";
  std::string arguments = "solver=\"lsqr\"";
  if (unbiased || ridged) {
    part.imports += "from sklearn.covariance import EmpiricalCovariance\n";
    part.helpers = R"py(class Covariance(EmpiricalCovariance):
    """With the lab's divisor and ridge."""

    def __init__(self, factor, ridge):
        super().__init__(store_precision=False)
        self.factor, self.ridge = factor, ridge

    def fit(self, X, y=None):
        self.covariance_ = super().fit(X).covariance_ * self.factor + self.ridge * np.eye(X.shape[1])
        return self


)py";
    const int divisor = std::max(1, train.size() - train.class_count());
    arguments +=
        fmt::format(", covariance_estimator=Covariance({}, {})",
                    unbiased ? fmt::format("len(X) / {}", divisor) : "1", ridged ? "ridge" : "0");
  }
  part.body += "    lda = LinearDiscriminantAnalysis(" + arguments + ").fit(Z, y)\n";
  if (prior != "None") {
    part.body += fmt::format(
        R"py(    # Given as priors, these would also weigh the classes in the shared covariance.
    shift = np.log({}) - np.log(lda.priors_)
    lda.intercept_ += {}
)py",
        prior, train.class_count() == 2 ? "shift[1] - shift[0]" : "shift");
  }
  part.body += "    model = make_pipeline(prepare, lda)\n";
  return part;
}

PythonPart python_qda(const Fit& fit, const std::string& prior) {
  PythonPart part = python_gaussian_units(fit);
  part.imports += "from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis\n";
  const bool unbiased = fit.spec[model_key::kDivisor] == model_key::Divisor::unbiased;
  if (fit.spec[model_key::kRidge] == 0) {
    part.body +=
        fmt::format(R"py(    qda = QuadraticDiscriminantAnalysis(tol=0, priors={}).fit(Z, y)
    # The variances along each class's axes, with the lab's divisor in every version of scikit-learn.
    qda.scalings_ = [(Z[y == k] @ axes).var(axis=0, ddof={}) for k, axes in enumerate(qda.rotations_)]
)py",
                    prior, unbiased ? 1 : 0);
  } else {
    part.body += fmt::format(
        R"py(    # fit() knows no such ridge, so each class's mean, axes and variances are set here.
    qda = QuadraticDiscriminantAnalysis()
    qda.classes_, qda.priors_ = np.arange(len(CLASSES)), np.array({})
    qda.means_, qda.rotations_, qda.scalings_ = np.array([Z[y == k].mean(axis=0) for k in qda.classes_]), [], []
    for k, mean in enumerate(qda.means_):
        offsets = (Z[y == k] - mean) / np.sqrt({})
        _, spread, axes = np.linalg.svd(np.vstack([offsets, np.diag(np.sqrt(ridge))]), full_matrices=False)
        qda.rotations_.append(axes.T)
        qda.scalings_.append(spread**2)
)py",
        prior == "None" ? "np.bincount(y) / len(y)" : prior,
        unbiased ? "max(1, np.sum(y == k) - 1)" : "np.sum(y == k)");
  }
  part.body += "    model = make_pipeline(prepare, qda)\n";
  return part;
}

class GaussianMethods final : public GenerativeMethods {
 public:
  explicit GaussianMethods(bool shared) : shared_(shared) {}

 protected:
  Job<Trained> fit_classes(const Dataset& train, const Spec& spec) const override {
    auto fitted =
        co_await fit_gaussian_classes(train, prior_of(train, spec), shared_, gaussian_options(spec))
            .worth(1);
    co_return trained_from(std::move(fitted));
  }

  MStep m_step(const Dataset& rows, const Spec& spec) const override {
    return [&rows, shared = shared_, ridge = ridge_for_em(spec)](const Memberships& members) {
      return estimate_gaussians(rows, members, shared, ridge);
    };
  }

  void save_classes(const Generative& model, FittedWriter& file) const override {
    const auto sigma = [&model](int k) { return model.shape(k).value().covariance; };
    const Index D = model.shape(0).value().mean.size();
    file.symmetric("covariances", sigma_count(model.prior()), D, sigma);
  }

  std::shared_ptr<const Generative> load_classes(RowVector prior, const StoredFit& fit,
                                                 const FittedReader& file) const override {
    const Index D = fit.feature_count();
    Matrix means = file.matrix("means", prior.size(), D);
    const int count = sigma_count(prior);
    std::vector<int> varying;
    std::vector<Covariance> covariances;
    for (int k = 0; k < count; ++k) {
      const Matrix stored = file.symmetric("covariances", k, count, D);
      // A column that was constant in training has a variance of 0, and is left out.
      for (int d = 0; k == 0 && d < D; ++d) {
        if (stored(d, d) != 0) varying.push_back(d);
      }
      std::optional<Covariance> factored = Covariance::factor(stored(varying, varying));
      if (varying.empty() || !factored) refuse_stored("fitted.covariances", "positive definite");
      covariances.push_back(std::move(*factored));
    }
    auto model = std::make_shared<GaussianClasses>(std::move(prior), std::move(means),
                                                   std::move(varying), std::move(covariances));
    if (fit.of_bits) model->prepare_for_bits().finish();
    return model;
  }

  std::vector<ParameterAxes> class_axes() const override {
    using enum ParameterAxes::Layout;
    return {{"means", class_by_feature},
            {"covariance", feature_by_feature},
            {"covariances", feature_by_feature}};
  }

  PythonPart class_script(const Fit& fit, const std::string& prior) const override {
    return shared_ ? python_lda(fit, prior) : python_qda(fit, prior);
  }

 private:
  int sigma_count(const RowVector& prior) const {
    return shared_ ? 1 : static_cast<int>(prior.size());
  }

  bool shared_;
};

ModelKind gaussian_kind(Kind words, ModelKind::Covariances covariances) {
  words.parameters = {prior_parameter(), priors_parameter(), ridge_parameter(),
                      divisor_parameter()};
  ModelKind kind = generative_kind(
      std::move(words), ModelKind::Takes::numbers,
      std::make_shared<GaussianMethods>(covariances == ModelKind::Covariances::shared));
  kind.covariances = covariances;
  return kind;
}

}  // namespace

const ModelKind& lda_model() {
  static const ModelKind entry =
      gaussian_kind({"lda", "Shared covariance (LDA)",
                     "Generative. Each class is a Gaussian and all have one covariance, so the "
                     "boundaries are straight."},
                    ModelKind::Covariances::shared);
  return entry;
}

const ModelKind& qda_model() {
  static const ModelKind entry =
      gaussian_kind({"qda", "Own covariances (QDA)",
                     "Generative. Each class is a Gaussian with a covariance of its own, so the "
                     "boundaries bend."},
                    ModelKind::Covariances::per_class);
  return entry;
}

}  // namespace posterior
