// Error against the training size, or against any other key.
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/data/population.hpp"
#include "core/data/splits.hpp"
#include "core/error.hpp"
#include "core/studies/verdicts.hpp"
#include "engine/design.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "studies/entries.hpp"
#include "studies/replicates.hpp"

namespace posterior {
namespace {

constexpr double kUsualValidationFraction = 0.2;

/// A model's error rate or log loss. A row that it cannot score counts as wrong.
Job<double> score_on(const Fit& fit, const Dataset& data, bool log_loss) {
  const std::vector<Verdict> verdicts =
      co_await verdicts_on(data, scorer_of(fit), fit.model->rows_per_slice());
  double sum = 0;
  for (int n = 0; n < data.size(); ++n) {
    const Verdict& verdict = verdicts[n];
    const bool right = verdict.said == data.y[n] && verdict.confidence > 0;
    sum += log_loss ? verdict.log_total - verdict.true_score : right ? 0 : 1;
  }
  co_return sum / data.size();
}

class CurveStudy final : public Study {
 public:
  explicit CurveStudy(const StudyInputs& inputs)
      : seed_(inputs.seed),
        findings_(empty_findings(inputs)),
        is_sweep_(analysis_kind(inputs.analysis.kind).picks_best),
        log_loss_(inputs.analysis[study_key::kMeasure] == study_key::Measure::log_loss) {
    const Data& data = *inputs.data;
    settings_ =
        vary(inputs, is_sweep_ ? inputs.analysis[study_key::kParameter] : "train", findings_);
    if (is_sweep_ && inputs.analysis[study_key::kJudge] == study_key::Judge::folds)
      folds_ = inputs.analysis[study_key::kFolds];
    if (folds_ > data.training_rows().size())
      throw InputError(Message{mention("folds"), " is more than the number of training rows."});
    if (!is_sweep_ && data.test.size() == 0)
      throw InputError("A learning curve needs test data, and there is none.");
    if (!is_sweep_ && data.truth && !log_loss_)
      findings_.bayes_error = data.truth->bayes_error(Population::kBayesErrorDraws);
    scores_.resize(settings_.size() * inputs.models.size());
  }

  int task_count() const override { return findings_.replicates_wanted * folds_ * setting_count(); }

  Job<std::vector<Outcome>> run(int task) const override {
    const Setting& setting = settings_[task % setting_count()];
    const int replicate = task / setting_count() / folds_;
    Dataset train = rows_for(setting, replicate);
    Dataset held_out;
    const Dataset* judged = is_sweep_ ? &setting.data->validation : &setting.data->test;
    // The data's own validation rows judge the first replicate, and new splits judge the others.
    if (is_sweep_ && (folds_ > 1 || replicate > 0 || judged->size() == 0)) {
      const int fold = task / setting_count() % folds_;
      const double share = folds_ > 1 ? 1.0 / folds_ : validation_share(*setting.data);
      const Split split = hold_out(stratified_order(train, label_stream(seed_, replicate)),
                                   fold * share, (fold + 1) * share);
      held_out = train.subset(split.held_out);
      train = train.subset(split.kept);
      judged = &held_out;
      co_await keep_training_words(*setting.data, setting.models, train, held_out);
    }
    const auto data = with_training_set(setting, std::move(train), seed_ + replicate);
    std::vector<Outcome> outcomes;
    for (const ModelSpec& model : setting.models) {
      const std::shared_ptr<const Fit> fit = co_await refit(model, data, seed_ + replicate);
      Outcome outcome = co_await judge(*fit, data->training_rows(), *judged);
      outcomes.push_back(std::move(outcome));
    }
    co_return outcomes;
  }

  void absorb(int task, std::vector<Outcome> outcomes) override {
    findings_.replicates = (task + 1) / setting_count() / folds_;
    for (std::size_t j = 0; j < outcomes.size(); ++j) {
      mishaps_.note(j, outcomes[j]);
      if (!outcomes[j].failure.empty()) continue;
      Gathered& gathered = scores_[task % setting_count() * outcomes.size() + j];
      gathered.train.push_back(outcomes[j].train_score);
      gathered.judged.push_back(outcomes[j].judged_score);
    }
  }

  /// Only now, with the choice made, is the test data looked at.
  Job<> conclude() override {
    const Findings found = findings();
    for (std::size_t j = 0; is_sweep_ && j < found.models.size(); ++j) {
      if (!found.models[j].best && found.models[j].affected) continue;
      const Setting& setting = settings_[found.models[j].best.value_or(0)];
      const auto data = with_training_set(setting, rows_for(setting, 0), seed_);
      const std::shared_ptr<const Fit> fit = co_await refit(setting.models[j], data, seed_);
      const Outcome outcome = co_await judge(*fit, setting.data->test, setting.data->test);
      if (outcome.failure.empty()) findings_.models[j].test = outcome.judged_score;
    }
    co_return {};
  }

  Findings findings() const override {
    Findings found = findings_;
    for (std::size_t j = 0; j < found.models.size(); ++j) {
      Findings::Model& model = found.models[j];
      for (std::size_t s = 0; s < settings_.size(); ++s) {
        const Gathered& gathered = scores_[s * found.models.size() + j];
        const Summary judged = summarise(gathered.judged);
        model.scores_by_value.push_back({summarise(gathered.train), judged});
        const bool usable =
            is_sweep_ && model.affected && judged.count > 0 && std::isfinite(judged.mean);
        if (usable && (!model.best || judged.mean < model.scores_by_value[*model.best].judged.mean))
          model.best = s;
      }
      if (is_sweep_ && !model.affected) {
        found.warnings.push_back(
            fmt::format("{} does nothing to {} here, so that model has no best value.",
                        found.parameter_label, model.name));
      }
      const auto infinite = [](const Scores& scores) {
        return !std::isfinite(scores.judged.mean + scores.train.mean);
      };
      if (std::ranges::any_of(model.scores_by_value, infinite)) {
        found.warnings.push_back(
            model.name +
            " gave a true class probability zero at some values, where its log loss is infinite.");
      }
    }
    mishaps_.add_warnings(found);
    return found;
  }

 private:
  struct Gathered {
    std::vector<double> train;
    std::vector<double> judged;
  };

  int setting_count() const { return static_cast<int>(settings_.size()); }

  static double validation_share(const Data& data) {
    const double held = data.validation.size();
    return held > 0 ? held / (held + data.training_rows().size()) : kUsualValidationFraction;
  }

  /// The training rows, or at another size a sample of the population or else of them.
  Dataset rows_for(const Setting& setting, int replicate) const {
    const Dataset& pool = setting.data->training_rows();
    if (findings_.parameter != "train") return pool;
    if (setting.data->truth)
      return setting.data->truth->sample(setting.size, training_stream(seed_, replicate));
    const std::vector<int> order = stratified_order(pool, training_stream(seed_, replicate));
    return pool.subset(Rows(order).first(setting.size));
  }

  Job<Outcome> judge(const Fit& fit, const Dataset& train, const Dataset& judged) const {
    Outcome outcome = outcome_of(fit);
    if (fit.model && log_loss_ && !fit.model->gives_probabilities())
      outcome.failure = "It gives no probabilities, and so has no log loss.";
    if (judged.size() == 0) outcome.failure = "No rows were left to judge it on.";
    if (!outcome.failure.empty()) co_return outcome;
    outcome.train_score = co_await score_on(fit, train, log_loss_);
    outcome.judged_score = co_await score_on(fit, judged, log_loss_);
    co_return outcome;
  }

  std::uint32_t seed_;
  Findings findings_;
  bool is_sweep_;
  bool log_loss_;
  int folds_ = 1;
  std::vector<Setting> settings_;
  /// By setting, and then by model.
  std::vector<Gathered> scores_;
  Mishaps mishaps_;
};

Parameter captioned(Parameter choice) {
  choice.captioned = true;
  return choice;
}

Parameter measure_parameter() {
  return captioned(declare::choice("measure", "Measure",
                                   "The share of wrong answers, or the mean of −ln p(y | x).",
                                   {{"error", "Error rate"}, {"log_loss", "Log loss"}}));
}

std::vector<Parameter> sweep_parameters() {
  Parameter folds = declare::integer("folds", "Folds", "Each part is held out in turn.", 5, 2, 1000,
                                     {2, 3, 4, 5, 10, 20});
  folds.only_with = {"judge", {"folds"}};
  return {varied_parameter("l2"),
          values_parameter(),
          captioned(declare::choice(
              "judge", "Judged by",
              "A validation split holds out the validation fraction of the training "
              "rows, or a fifth if that is 0.",
              {{"validation", "Validation split"}, {"folds", "k-fold cross-validation"}})),
          folds,
          measure_parameter(),
          replicates_parameter(10, "Repeats")};
}

}  // namespace

AnalysisKind learning_curve_analysis() {
  return {{"learning_curve",
           "Learning curves",
           "Each model's error on the test data against the training size.",
           {values_parameter("The training sizes, if not the usual ones."), measure_parameter(),
            replicates_parameter(30, "Repeats")}},
          start_study<CurveStudy>};
}

AnalysisKind sweep_analysis() {
  AnalysisKind kind{
      {"sweep", "Tuning",
       "Picks each model's best value of one key on held-out training rows, and only then looks "
       "at the test data.",
       sweep_parameters()},
      start_study<CurveStudy>};
  kind.picks_best = true;
  return kind;
}

}  // namespace posterior
