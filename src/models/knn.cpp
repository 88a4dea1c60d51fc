#include <fmt/format.h>

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/models/nearest_neighbours.hpp"
#include "engine/design.hpp"
#include "engine/model_methods.hpp"
#include "experiment/keys.hpp"
#include "models/entries.hpp"
#include "models/list_settings.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

Job<Trained> fit_neighbours(const Dataset& train, const Spec& spec) {
  const int k = spec[model_key::kK];
  if (k > train.size()) {
    throw InputError(
        fmt::format("k is {}, but there are only {} training examples to vote.", k, train.size()),
        model_key::kK.name);
  }
  const RowVector scale = one_for_each(spec, model_key::kScale, train.x.columns(), "features");
  NearestNeighbours model = co_await NearestNeighbours::fit(train, k, scale).worth(1);
  co_return Trained{.model = std::make_shared<NearestNeighbours>(std::move(model))};
}

class NeighboursMethods final : public ModelMethods {
 public:
  Fitting start_fit(const Design& design, std::uint32_t /*seed*/) const override {
    return fit_neighbours(*design.train, design.recipe);
  }

  void save(const Fit& fit, FittedWriter& file) const override {
    file.examples("examples", *fit.design->train);
  }

  std::shared_ptr<const Classifier> load(const StoredFit& fit,
                                         const FittedReader& file) const override {
    const Dataset train = file.examples("examples", fit);
    const int k = fit.spec[model_key::kK];
    if (k > train.size()) refuse_stored("fitted.examples", "no fewer than k");
    const RowVector scale = file.nonnegative("scale", 1, fit.feature_count());
    return std::make_shared<NearestNeighbours>(NearestNeighbours::fit(train, k, scale).finish());
  }

  std::vector<ParameterAxes> table_axes() const override {
    return {{"scale", ParameterAxes::Layout::features}};
  }

  PythonPart script(const Fit& fit, std::uint32_t /*seed*/) const override {
    PythonPart part{
        "from sklearn.base import ClassifierMixin\nfrom sklearn.metrics import "
        "pairwise_distances_chunked\n"};
    const std::optional<std::vector<double>> scale = fit.spec[model_key::kScale];
    // "euclidean" is quicker, but exact only for whole numbers.
    const bool whole = !scale && !fit.design->basis;
    part.helpers = fmt::format(R"py(class Neighbours(ClassifierMixin):
    """KNeighborsClassifier, except that rows exactly as far as the k-th share the remaining votes."""

    def __init__(self, k, scale=1):
        self.k, self.scale = k, np.array(scale)

    def fit(self, X, y):
        self.X, self.Y = X * self.scale, np.eye(len(CLASSES))[y]
        return self

    def vote(self, distances, start):
        kth = np.partition(distances, self.k - 1)[:, [self.k - 1]]
        nearer = distances < kth * (1 - 1e-12)
        tied = ~nearer & (distances <= kth * (1 + 1e-12))
        sharing, remaining = tied.sum(axis=1, keepdims=True), self.k - nearer.sum(axis=1, keepdims=True)
        return (nearer @ self.Y * sharing + tied @ self.Y * remaining) / (self.k * sharing)

    def predict_proba(self, X):
        shares = pairwise_distances_chunked(X * self.scale, self.X, reduce_func=self.vote, metric="{}", working_memory=64)
        return np.vstack(list(shares))

    def predict(self, X):
        return self.predict_proba(X).argmax(axis=1)


)py",
                               whole ? "euclidean" : "sqeuclidean");
    part.body = fmt::format("    model = Neighbours({}{}).fit(X, y)\n", fit.spec[model_key::kK],
                            scale ? ", " + python_numbers(*scale) : "");
    return part;
  }
};

}  // namespace

const ModelKind& knn_model() {
  static const ModelKind entry = [] {
    ModelKind kind(
        {"knn",
         "Nearest neighbours",
         "A baseline with nothing to fit. The k nearest training examples vote, and the "
         "posterior is the share of votes. Examples as far away as the k-th share the last votes.",
         {{.key = model_key::kK,
           .label = "Neighbours",
           .symbol = "k",
           .help = "How many examples vote. Few follow the noise, many blur the classes.",
           .type = Parameter::Type::integer,
           .initial = 5,
           .min = 1,
           .max = 1e6,
           .stops = {1, 2, 3, 5, 7, 9, 15, 21, 31, 51, 101}},
          {.key = model_key::kScale,
           .label = "Scale of each axis",
           .help = "Each feature is multiplied by its scale before distances are taken. "
                   "By default all are 1.",
           .type = Parameter::Type::numbers,
           .max = 1e12,
           .fewest = 1,
           .most = 10'000}}},
        ModelKind::Takes::numbers, std::make_shared<NeighboursMethods>());
    kind.votes = true;
    return kind;
  }();
  return entry;
}

}  // namespace posterior
