#include "rooms/digits/image_models.hpp"

#include "core/models/mixture.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "experiment/experiment.hpp"
#include "experiment/keys.hpp"
#include "rooms/common/advice.hpp"

namespace posterior {

const BernoulliNaiveBayes* naive_bayes_of(const Fit& fit) {
  return fit.model && !fit.design->basis ? dynamic_cast<const BernoulliNaiveBayes*>(fit.model.get())
                                         : nullptr;
}

bool is_generative_in_pixels(const Fit& fit) {
  return fit.model && !fit.design->basis && components_of(*fit.model) != nullptr;
}

Job<std::vector<Verdict>> test_verdicts(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  return verdicts_on(results.data->test, scorer_of(fit), fit.model->rows_per_slice());
}

void add_image_model(Experiment& experiment, const ModelKind& kind) {
  if (experiment.models.size() >= kMostModels) return;
  Spec& added =
      experiment.models.emplace_back(ModelSpec{kind.defaults(), features_kind().defaults()});
  if (added.has(model_key::kL2)) added.set(model_key::kL2, 0.001);
  // Pixels near the rim hardly vary, which leaves a covariance singular.
  if (added.has(model_key::kRidge)) added.set(model_key::kRidge, 0.05);
  experiment.view.set(view_key::kModel, static_cast<int>(experiment.models.size()) - 1);
}

Notice needs_model(const std::string& why, const ModelKind& kind) {
  return {why, Fix{"Add " + kind.title,
                   [&kind](Experiment& experiment) { add_image_model(experiment, kind); }}};
}

Notice not_linear(const Results& results, std::size_t model) {
  const std::string name = results.model_name(model);
  if (dynamic_cast<const BernoulliNaiveBayes*>(results.fits[model]->model.get()) == nullptr) {
    return {name +
            " does not score an image by a weighted sum of its pixels, so it has no weights or "
            "flat boundary to draw. Naive Bayes and softmax regression do."};
  }
  return {"Without smoothing, " + name +
              " gives some pixels probability 0. The logarithm of 0 is −∞, which cannot be drawn. "
              "Smoothing keeps every probability above 0.",
          smooth(model)};
}

}  // namespace posterior
