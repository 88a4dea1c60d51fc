#include "models/bernoulli_nb.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "core/error.hpp"
#include "engine/design.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "models/generative.hpp"
#include "models/python_text.hpp"

namespace posterior {
namespace {

std::vector<Parameter> bernoulli_parameters() {
  Parameter alpha = alpha_parameter();
  alpha.only_with = {model_key::kEstimate, {"smoothed"}};
  Parameter estimate = declare::choice(
      model_key::kEstimate, "Estimate",
      "How the chance of ink θ is estimated when s of n examples have ink. Smoothed: (s + α) / (n "
      "+ 2α). MAP under a Beta(a, b) prior: (s + a − 1) / (n + a + b − 2). The third choice, (s + "
      "1) / (n + 1), is a common slip: the chances of ink and paper then add up to more than 1.",
      {{"smoothed", "Smoothed by α"}, {"beta", "Beta(a, b) MAP"}, {"notes", "(s + 1) / (n + 1)"}});
  estimate.advanced = true;
  std::vector<Parameter> all = {alpha, prior_parameter(), priors_parameter(), estimate};
  for (const auto& [key, value] :
       {std::pair{model_key::kA, "ink"}, std::pair{model_key::kB, "paper"}}) {
    all.push_back(declare::number(key, fmt::format("Beta prior's {}", key.name),
                                  fmt::format("One more than the imagined examples of {}.", value),
                                  2, 1, 1e6, log_stops(1, 100)));
    all.back().only_with = {model_key::kEstimate, {"beta"}};
  }
  return all;
}

void require_bits(const Dataset& train) {
  for (int n = 0; train.x.bits() == nullptr && n < train.size(); ++n) {
    for (int d = 0; d < train.x.columns(); ++d) {
      if (train.x(n, d) == 0 || train.x(n, d) == 1) continue;
      throw InputError(
          Message{on_screen_as(R"(kind "bernoulli_nb")", "Naive Bayes"),
                  fmt::format(" needs features that are 0 or 1, but {} has {}. ",
                              in_quotes(train.column(d).name), exact(train.x(n, d))),
                  on_screen_as({"Set ", mention("data.threshold"), ", or use "}, "Use "),
                  mention("kind", "naive_bayes"), "."},
          "kind");
    }
  }
}

class BernoulliMethods final : public GenerativeMethods {
 protected:
  Job<Trained> fit_classes(const Dataset& train, const Spec& spec) const override {
    require_bits(train);
    const Smoothing smoothing = smoothing_of(spec);
    BernoulliNaiveBayes model = co_await fit_bernoulli_nb(train, smoothing, prior_of(train, spec));
    Fitted<BernoulliNaiveBayes> fitted{std::move(model), {}};
    if (!smoothing.normalised) {
      fitted.warnings.emplace_back(
          FitWarning::Id::unnormalised_estimate,
          "With (s + 1) / (n + 1), a feature's two values have probabilities that add up to "
          "(n + 2) / (n + 1), so p(x, y) is a little too large. The smoothed estimate divides by n "
          "+ 2.");
    }
    co_return trained_from(std::move(fitted));
  }

  MStep m_step(const Dataset& rows, const Spec& spec) const override {
    using model_key::kEstimate;
    require_bits(rows);
    const Smoothing smoothing = smoothing_of(spec);
    if (!smoothing.normalised) {
      throw InputError(Message{mention(kEstimate), " ", mention(kEstimate, "notes"),
                               " does not go with ", on_screen_as(mention(model_key::kEm), "EM"),
                               ", as its probabilities add up to more than 1."},
                       kEstimate.name);
    }
    return [&rows, smoothing](const Memberships& members) {
      return estimate_bernoulli(rows, members, smoothing);
    };
  }

  // p(x = 0 | y) is not 1 − θ under every estimate.
  void save_classes(const Generative& model, FittedWriter& file) const override {
    const auto& coins = static_cast<const BernoulliNaiveBayes&>(model);
    Matrix if_zero = coins.theta();
    for (Index k = 0; k < if_zero.rows(); ++k) {
      for (Index d = 0; d < if_zero.cols(); ++d) if_zero(k, d) = coins.factor(k, d, false);
    }
    file.matrix("theta_of_zero", if_zero);
  }

  std::shared_ptr<const Generative> load_classes(RowVector prior, const StoredFit& fit,
                                                 const FittedReader& file) const override {
    return load_bernoulli_nb(prior, fit.feature_count(), file);
  }

  std::vector<ParameterAxes> class_axes() const override {
    return {{"theta", ParameterAxes::Layout::class_by_feature}};
  }

  PythonPart class_script(const Fit& fit, const std::string& prior) const override {
    const Smoothing smoothing = smoothing_of(fit.design->recipe);
    if (!smoothing.normalised || smoothing.ones != smoothing.zeros)
      lacks_in_python("naive Bayes with this estimate", "Choose smoothing by α.");
    PythonPart part{"from sklearn.naive_bayes import BernoulliNB\n"};
    part.body = fmt::format("    model = BernoulliNB(alpha={}, class_prior={}).fit(X, y)\n",
                            python_alpha(smoothing.ones, part), prior);
    return part;
  }
};

}  // namespace

const ModelKind& bernoulli_nb_model() {
  static const ModelKind entry = [] {
    ModelKind kind = generative_kind(
        {"bernoulli_nb", "Naive Bayes",
         "Generative. Given the class, each 0/1 feature is an independent coin with chance "
         "θ = (s + α) / (n + 2α), where s of the class's n examples have it.",
         bernoulli_parameters()},
        ModelKind::Takes::bits, std::make_shared<BernoulliMethods>());
    kind.keeps_units = true;
    return kind;
  }();
  return entry;
}

Smoothing smoothing_of(const Spec& spec) {
  const model_key::Estimator estimator = spec[model_key::kEstimate];
  if (estimator == model_key::Estimator::beta)
    return {spec[model_key::kA] - 1, spec[model_key::kB] - 1};
  const double alpha = spec[model_key::kAlpha];
  return {alpha, alpha, estimator != model_key::Estimator::notes};
}

std::shared_ptr<const Generative> load_bernoulli_nb(const RowVector& prior, Index features,
                                                    const FittedReader& file) {
  Matrix theta = file.probabilities("theta", prior.size(), features);
  return std::make_shared<BernoulliNaiveBayes>(
      prior, std::move(theta), file.probabilities("theta_of_zero", prior.size(), features));
}

std::string python_alpha(double alpha, PythonPart& part) {
  if (alpha == 0) part.caveat = "scikit-learn cannot take probabilities of 0, so alpha is 1e-10.";
  return python_number(alpha == 0 ? 1e-10 : alpha);
}

}  // namespace posterior
