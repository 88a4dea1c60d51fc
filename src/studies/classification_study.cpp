// Bias and variance of a classifier's predicted probability.
#include <algorithm>
#include <cmath>
#include <utility>
#include "core/data/population.hpp"
#include "core/data/splits.hpp"
#include "core/error.hpp"
#include "core/math/log_space.hpp"
#include "core/studies/decomposition.hpp"
#include "engine/design.hpp"
#include "engine/footprint.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "studies/entries.hpp"
#include "studies/replicates.hpp"

namespace posterior {
namespace {

constexpr Index kExamplesKept = 30;

/// The posterior of class k, or NaN if every class is ruled out.
double chance_of(const RowView& scores, int k) {
  return scores.size() == 2 ? sigmoid(scores(k) - scores(1 - k))
                            : std::exp(scores(k) - log_sum_exp(scores));
}

Predictor second_class(std::function<Matrix(const Features&)> scorer) {
  return [scorer = std::move(scorer)](const Features& x) {
    const Matrix scores = scorer(x);
    Vector p(scores.rows());
    for (Index n = 0; n < p.size(); ++n) p(n) = chance_of(scores.row(n), 1);
    return p;
  };
}

Predictor truth_of(const Data& data) {
  if (!data.truth) return {};
  return second_class([truth = data.truth](const Features& x) {
    return truth->scores(x.dense(all_rows(x.rows())));
  });
}

const Dataset& judged_on(const Data& data) {
  return data.test.size() > 0 ? data.test : data.training_rows();
}

using study_key::Resample;

/// Automatic draws afresh if it can.
Resample resample_of(const StudyInputs& inputs) {
  const Resample asked = inputs.analysis[study_key::kResample];
  if (asked != Resample::automatic) return asked;
  const bool painted =
      inputs.source.has(data_key::kPoints) && !inputs.source[data_key::kPoints].is_null();
  return inputs.data->truth && !painted ? Resample::fresh : Resample::bootstrap;
}

class ClassificationStudy final : public Study {
 public:
  explicit ClassificationStudy(const StudyInputs& inputs)
      : seed_(inputs.seed), findings_(empty_findings(inputs)), resample_(resample_of(inputs)) {
    const Data& data = *inputs.data;
    findings_.resample = study_key::kResample.written(resample_).text();
    if (resample_ == Resample::fresh && !data.truth)
      throw InputError(Message{on_screen_as("resample ", ""), mention("resample", "fresh"),
                               " needs a generator. With other data, use ",
                               mention("resample", "bootstrap"), " or ",
                               mention("resample", "parts"), "."});
    if (resample_ == Resample::parts) {
      findings_.replicates_wanted = inputs.analysis[study_key::kParts];
      // Parts that were balanced by class would vary less than real samples do.
      order_ = all_rows(data.training_rows().size());
      if (!inputs.analysis[study_key::kInOrder]) training_stream(seed_, 0).shuffle(order_);
    }
    if (resample_ == Resample::fresh) {
      findings_.truth = truth_of(data);
    } else {
      findings_.warnings.emplace_back(
          "Bias and noise are measured from the true p(y | x), and refits to one dataset do not "
          "reveal it. They give the variance only.");
    }
    if (data.test.size() == 0)
      findings_.warnings.emplace_back(
          "There is no test data, so the predictions are those for the training rows.");

    settings_ = inputs.analysis.has(study_key::kParameter)
                    ? vary(inputs, inputs.analysis[study_key::kParameter], findings_)
                    : std::vector{plain_setting(inputs)};
    if (resample_ == Resample::parts && findings_.parameter == "train")
      throw InputError(Message{on_screen_as("resample ", ""), mention("resample", "parts"),
                               " fixes the training size. Use ", mention("resample", "bootstrap"),
                               " to vary it."});
    for (const Setting& setting : settings_) {
      const Dataset& points = judged_on(*setting.data);
      const bool same = !truths_.empty() && setting.data == settings_[0].data;
      truths_.push_back(same              ? truths_[0]
                        : findings_.truth ? truth_of(*setting.data)(points.x)
                                          : Vector());
      gathered_.insert(gathered_.end(), inputs.models.size(), Decomposition(points.size()));
    }
    for (const ModelSpec& model : inputs.models)
      firsts_.push_back({findings_.parameter.empty() ? fits_to_keep(model, data) : 0, {}, {}});
    if (data.train.x.columns() == 1) {
      const Dataset first = training_set(settings_[0], 0);
      findings_.first_training_set.resize(first.size(), 2);
      for (int n = 0; n < first.size(); ++n)
        findings_.first_training_set.row(n) << first.x(n, 0), first.y[n] == 1 ? 1 : 0;
    }
  }

  int task_count() const override { return findings_.replicates_wanted * setting_count(); }

  Job<std::vector<Outcome>> run(int task) const override {
    const int replicate = task / setting_count();
    const Setting& setting = settings_[task % setting_count()];
    const auto data =
        with_training_set(setting, training_set(setting, replicate), seed_ + replicate);
    const Dataset& points = judged_on(*setting.data);
    const Vector labels = labels_for(points, truths_[task % setting_count()], replicate);
    std::vector<Outcome> outcomes;
    for (const ModelSpec& model : setting.models) {
      const std::shared_ptr<const Fit> fit = co_await refit(model, data, seed_ + replicate);
      Outcome outcome = co_await predict(fit, points);
      outcome.labels = labels;
      if (std::cmp_greater_equal(replicate, 2 * firsts_[outcomes.size()].fits_wanted))
        outcome.predictor = nullptr;
      outcomes.push_back(std::move(outcome));
    }
    co_return outcomes;
  }

  void absorb(int task, std::vector<Outcome> outcomes) override {
    findings_.replicates = (task + 1) / setting_count();
    for (std::size_t j = 0; j < outcomes.size(); ++j) {
      Outcome& outcome = outcomes[j];
      mishaps_.note(j, outcome);
      if (!outcome.failure.empty()) continue;
      gathered_[task % setting_count() * outcomes.size() + j].add(outcome.predictions,
                                                                  outcome.labels);
      if (!findings_.parameter.empty()) continue;
      Firsts& firsts = firsts_[j];
      firsts.accuracies.push_back(outcome.judged_score);
      firsts.predictions.resize(std::min(kExamplesKept, outcome.predictions.size()));
      for (Index n = 0; n < std::ssize(firsts.predictions); ++n)
        firsts.predictions[n].push_back(outcome.predictions(n));
      std::vector<Predictor>& fits = findings_.models[j].fits;
      if (fits.size() < firsts.fits_wanted && outcome.predictor)
        fits.push_back(std::move(outcome.predictor));
    }
  }

  Findings findings() const override {
    Findings found = findings_;
    for (std::size_t j = 0; j < found.models.size(); ++j) {
      Findings::Model& model = found.models[j];
      for (std::size_t s = 0; s < settings_.size(); ++s) {
        const Vector& p = truths_[s];
        model.terms_by_value.push_back(
            terms_of(gathered_[s * found.models.size() + j], p, p - p.cwiseAbs2()));
      }
      if (!found.parameter.empty()) continue;
      model.terms = std::exchange(model.terms_by_value, {})[0];
      model.accuracy = summarise(firsts_[j].accuracies);
      for (const std::vector<double>& predictions : firsts_[j].predictions)
        model.examples.push_back(summarise(predictions));
    }
    mishaps_.add_warnings(found);
    return found;
  }

 private:
  struct Firsts {
    std::size_t fits_wanted = 0;
    std::vector<double> accuracies;
    std::vector<std::vector<double>> predictions;
  };

  int setting_count() const { return static_cast<int>(settings_.size()); }

  /// Of many classes and no truth, no one class stands out, so each example's own is followed.
  int followed_class(const Dataset& points, int n) const {
    return findings_.truth || points.class_count() == 2 ? 1 : points.y[n];
  }

  Dataset training_set(const Setting& setting, int replicate) const {
    const Dataset& pool = setting.data->training_rows();
    const Random random = training_stream(seed_, replicate);
    if (resample_ == Resample::fresh) return setting.data->truth->sample(setting.size, random);
    if (resample_ == Resample::bootstrap)
      return pool.subset(bootstrap(pool.size(), setting.size, random));
    const double parts = findings_.replicates_wanted;
    return pool.subset(hold_out(order_, replicate / parts, (replicate + 1) / parts).held_out);
  }

  /// Drawn afresh if the truth is known.
  Vector labels_for(const Dataset& points, const Vector& truth, int replicate) const {
    Random random = label_stream(seed_, replicate);
    Vector labels(points.size());
    for (int n = 0; n < points.size(); ++n) {
      const bool happened =
          truth.size() > 0 ? random.uniform() < truth(n) : points.y[n] == followed_class(points, n);
      labels(n) = happened ? 1 : 0;
    }
    return labels;
  }

  Job<Outcome> predict(std::shared_ptr<const Fit> fit, const Dataset& points) const {
    Outcome outcome = outcome_of(*fit);
    if (fit->model && !fit->model->gives_probabilities())
      outcome.failure = "It gives no probabilities.";
    if (!outcome.failure.empty()) co_return outcome;
    outcome.predictions.resize(points.size());
    const std::vector<int> rows = all_rows(points.size());
    for (const Block& block : blocks_of(rows, fit->model->rows_per_slice())) {
      const Matrix scores = scores_of(*fit, points.x, block.rows);
      for (Index i = 0; i < scores.rows(); ++i) {
        const int n = block.rows[i];
        const double p = chance_of(scores.row(i), followed_class(points, n));
        // Where a model has no answer, it is taken to be evenly unsure.
        outcome.predictions(n) = std::isnan(p) ? 1.0 / points.class_count() : p;
        outcome.unsettled |= std::isnan(p);
        if (label_of(scores.row(i)) == points.y[n]) outcome.judged_score += 1.0 / points.size();
      }
      co_yield 0;
    }
    outcome.predictor =
        second_class([fit](const Features& x) { return scores_of(*fit, x, all_rows(x.rows())); });
    co_return outcome;
  }

  std::uint32_t seed_;
  Findings findings_;
  Resample resample_;
  std::vector<Setting> settings_;
  /// For each setting, the true probability at each test point, if it is known.
  std::vector<Vector> truths_;
  std::vector<int> order_;
  /// By setting, and then by model.
  std::vector<Decomposition> gathered_;
  std::vector<Firsts> firsts_;
  Mishaps mishaps_;
};

std::vector<Parameter> resampling(std::vector<Parameter> own) {
  own.push_back(
      declare::choice("resample", "Training sets from",
                      "Fresh draws need a generator. A bootstrap draws rows with replacement, and "
                      "parts cut the data into disjoint sets. Auto draws afresh where it can.",
                      {{"auto", "Fresh sets if possible"},
                       {"fresh", "Fresh sets"},
                       {"bootstrap", "Bootstrap refits"},
                       {"parts", "Disjoint parts"}}));
  own.back().captioned = true;
  own.push_back(replicates_parameter(200));
  own.back().only_with = {"resample", {"auto", "fresh", "bootstrap"}};
  own.push_back(declare::integer("parts", "Parts", "How many sets the training data is cut into.",
                                 10, 2, 1000, log_stops(2, 50)));
  own.back().only_with = {"resample", {"parts"}};
  own.push_back(declare::flag(
      "in_order", "Cut in row order",
      "The first part has the first training rows, and so on. Otherwise they are shuffled.",
      false));
  own.back().only_with = {"resample", {"parts"}};
  return own;
}

}  // namespace

AnalysisKind bias_variance_analysis() {
  AnalysisKind kind{
      {"bias_variance", "Classification",
       "Refits each model on many training sets, and takes the squared error of its probability "
       "of the second class apart.",
       resampling({})},
      start_study<ClassificationStudy>};
  kind.decomposes = true;
  return kind;
}

AnalysisKind u_curve_analysis() {
  return {{"u_curve", "U-curve", "The same, at each value of one key.",
           resampling({varied_parameter("degree"), values_parameter()})},
          start_study<ClassificationStudy>};
}

}  // namespace posterior
