#include <fmt/format.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/models/multinomial_nb.hpp"
#include "engine/design.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/bernoulli_nb.hpp"
#include "models/entries.hpp"
#include "models/generative.hpp"

namespace posterior {
namespace {

Job<> require_counts(const Dataset& train) {
  if (train.x.bits() != nullptr) co_return {};
  const Matrix extremes = co_await find_extremes(train.x);
  for (int d = 0; d < extremes.cols(); ++d) {
    if (!(extremes(0, d) < 0)) continue;
    throw InputError(
        Message{on_screen_as(R"(kind "multinomial_nb")", "Multinomial naive Bayes"),
                fmt::format(" takes its features as counts, which cannot be negative, but {} has "
                            "{}. Leave that column out, or use ",
                            in_quotes(train.column(d).name), rounded(extremes(0, d))),
                mention("kind", "naive_bayes"), "."},
        "kind");
  }
  co_return {};
}

Job<Estimate> checked_multinomial_step(const Dataset& rows, const Memberships& members,
                                       double alpha) {
  if (members.start) co_await require_counts(rows);
  co_return co_await estimate_multinomial(rows, members, alpha).worth(1);
}

class MultinomialMethods final : public GenerativeMethods {
 protected:
  Job<Trained> fit_classes(const Dataset& train, const Spec& spec) const override {
    co_await require_counts(train);
    MultinomialNaiveBayes model =
        co_await fit_multinomial_nb(train, spec[model_key::kAlpha], prior_of(train, spec)).worth(1);
    co_return Trained{.model = std::make_shared<MultinomialNaiveBayes>(std::move(model))};
  }

  MStep m_step(const Dataset& rows, const Spec& spec) const override {
    return [&rows, alpha = spec[model_key::kAlpha]](const Memberships& members) {
      return checked_multinomial_step(rows, members, alpha);
    };
  }

  void save_classes(const Generative& /*model*/, FittedWriter& /*file*/) const override {}

  std::shared_ptr<const Generative> load_classes(RowVector prior, const StoredFit& fit,
                                                 const FittedReader& file) const override {
    Matrix theta = file.probabilities("theta", prior.size(), fit.feature_count());
    RowVector lengths = file.nonnegative("length", 1, prior.size());
    return std::make_shared<MultinomialNaiveBayes>(std::move(prior), std::move(theta),
                                                   std::move(lengths));
  }

  std::vector<ParameterAxes> class_axes() const override {
    using enum ParameterAxes::Layout;
    return {{"length", classes}, {"theta", class_by_feature}};
  }

  PythonPart class_script(const Fit& fit, const std::string& prior) const override {
    PythonPart part{"from sklearn.naive_bayes import MultinomialNB\n"};
    part.body = fmt::format("    model = MultinomialNB(alpha={}, class_prior={}).fit(X, y)\n",
                            python_alpha(fit.spec[model_key::kAlpha], part), prior);
    return part;
  }
};

}  // namespace

const ModelKind& multinomial_nb_model() {
  static const ModelKind entry = [] {
    ModelKind kind = generative_kind(
        {"multinomial_nb",
         "Multinomial naive Bayes",
         "Generative, for counts. Each word of a message is one roll of its class's die. A word's "
         "chance is θ = (s + α) / (n + αD), where it makes up s of the class's n words and D words "
         "are known. A table's columns are taken as counts.",
         {alpha_parameter(), prior_parameter(), priors_parameter()}},
        ModelKind::Takes::counts, std::make_shared<MultinomialMethods>());
    kind.short_title = "Multinomial";
    kind.keeps_units = true;
    return kind;
  }();
  return entry;
}

}  // namespace posterior
