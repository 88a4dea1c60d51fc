#include <fmt/format.h>

#include <memory>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/models/indicator_regression.hpp"
#include "core/models/linear_classifier.hpp"
#include "engine/design.hpp"
#include "engine/model_methods.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/limits.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

constexpr const char* kPythonLeastSquares = R"py(class LeastSquares(ClassifierMixin):
    """A line for each class, fitted to its 0/1 indicator. The largest wins."""

    def __init__(self, regression):
        self.regression = regression

    def fit(self, X, y):
        self.regression.fit(X, np.eye(len(CLASSES))[y])
        return self

    def decision_function(self, X):
        return self.regression.predict(X)

    def predict(self, X):
        return self.decision_function(X).argmax(axis=1)


)py";

std::shared_ptr<const Classifier> largest_line(LinearScores h) {
  return std::make_shared<LinearClassifier>(std::move(h), /*gives_probabilities=*/false);
}

Job<Trained> fit_least_squares(const Dataset& train, double l2) {
  if (train.x.columns() > kMostCorrelatedFeatures) {
    throw InputError(
        fmt::format(
            "Least squares takes up to {}, but there are {}. Use fewer features, or naive Bayes.",
            counted(kMostCorrelatedFeatures, "feature"), exact(train.x.columns())),
        "kind");
  }
  LinearScores h = co_await fit_indicator_regression(train, l2).worth(1);
  co_return Trained{.model = largest_line(std::move(h))};
}

class LeastSquaresMethods final : public ModelMethods {
 public:
  Fitting start_fit(const Design& design, std::uint32_t /*seed*/) const override {
    return fit_least_squares(*design.train, design.recipe[model_key::kL2]);
  }

  void save(const Fit& /*fit*/, FittedWriter& /*file*/) const override {}

  std::shared_ptr<const Classifier> load(const StoredFit& fit,
                                         const FittedReader& file) const override {
    return largest_line(load_linear_scores(fit.class_count(), fit.feature_count(), file));
  }

  std::vector<ParameterAxes> table_axes() const override { return linear_axes(); }

  PythonPart script(const Fit& fit, std::uint32_t /*seed*/) const override {
    PythonPart part{"from sklearn.base import ClassifierMixin\n", kPythonLeastSquares};
    if (const double l2 = fit.spec[model_key::kL2]; l2 > 0) {
      part.imports += "from sklearn.linear_model import Ridge\n";
      part.body = fmt::format("    model = LeastSquares(Ridge(alpha=len(X) * {})).fit(X, y)\n",
                              python_number(l2));
      return part;
    }
    part.imports +=
        "from sklearn.linear_model import LinearRegression\n"
        "from sklearn.pipeline import make_pipeline\n"
        "from sklearn.preprocessing import StandardScaler\n";
    part.body =
        R"py(    # Where the data leave the weights open, the lab takes the smallest in standardized units.
    model = LeastSquares(make_pipeline(StandardScaler(), LinearRegression())).fit(X, y)
)py";
    return part;
  }
};

}  // namespace

const ModelKind& least_squares_model() {
  static const ModelKind entry(
      {"least_squares",
       "Least squares",
       "A line for each class, fitted to 1 on that class's examples and to 0 on the rest. The loss "
       "is half the mean squared error, and the largest line wins. It gives no probabilities.",
       {l2_parameter()}},
      ModelKind::Takes::numbers, std::make_shared<LeastSquaresMethods>());
  return entry;
}

}  // namespace posterior
