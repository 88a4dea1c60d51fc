// Bias and variance of polynomials fitted to a noisy curve.
#include <cmath>
#include "core/error.hpp"
#include "core/math/expression.hpp"
#include "core/models/least_squares.hpp"
#include "core/studies/decomposition.hpp"
#include "engine/kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "studies/entries.hpp"
#include "studies/replicates.hpp"

namespace posterior {
namespace {

constexpr int kPoints = 121;
constexpr std::size_t kMostCurvesKept = 2000;

Expression formula_of(const Spec& analysis) {
  std::vector<Expression> formulas;
  try {
    formulas = Expression::parse_list(analysis[study_key::kFormula], 1);
  } catch (const InputError& error) {
    throw InputError(Message{mention("formula"), " is wrong ", error.what()});
  }
  if (formulas.size() != 1)
    throw InputError(Message{mention("formula"), " must be one formula in x, with no comma."});
  return formulas[0];
}

Predictor predictor_of(std::function<double(double)> f) {
  return [f = std::move(f)](const Features& x) {
    Vector y(x.rows());
    for (int n = 0; n < x.rows(); ++n) y(n) = f(x(n, 0));
    return y;
  };
}

Vector evenly_spaced(int count) {
  Vector x(count);
  for (int n = 0; n < count; ++n)
    x(n) = std::lerp(-kRegressionReach, kRegressionReach, n / (count - 1.0));
  return x;
}

class RegressionStudy final : public Study {
 public:
  explicit RegressionStudy(const StudyInputs& inputs)
      : seed_(inputs.seed),
        f_(formula_of(inputs.analysis)),
        points_(Matrix(evenly_spaced(kPoints))) {
    const Spec& analysis = inputs.analysis;
    const Parameter& varied =
        analysis_kind(analysis.kind).parameter(analysis[study_key::kParameter]);
    findings_.analysis = analysis;
    findings_.resample = "fresh";
    findings_.parameter = varied.key;
    findings_.parameter_label = varied.full_label();
    findings_.values = values_for(varied, analysis[study_key::kValues]);
    findings_.models.emplace_back().name = "Degree " + exact(analysis[study_key::kDegree]);
    findings_.truth = predictor_of([f = f_](double x) { return f({&x, 1}); });
    findings_.noise_variance = std::pow(analysis[study_key::kNoise], 2);
    findings_.replicates_wanted = analysis[study_key::kReplicates];
    truth_ = findings_.truth(points_);
    if (!(truth_.cwiseAbs().sum() < 1e30))
      throw InputError(
          Message{mention("formula"), " is undefined or too large somewhere from x = −3 to 3."});
    findings_.first_training_set = training_set(analysis, 0);
    if (analysis[study_key::kTrain] <= analysis[study_key::kDegree] &&
        analysis[study_key::kRidge] == 0) {
      findings_.warnings.emplace_back(
          "With no more points than the degree, many polynomials pass through them all. The one "
          "with the smallest weights is taken.");
    }

    settings_.assign(findings_.values.size() + 1, analysis);
    for (std::size_t i = 0; i < findings_.values.size(); ++i)
      settings_[i + 1].set(varied.key, findings_.values[i]);
    gathered_.assign(settings_.size(), Decomposition(kPoints));
  }

  int task_count() const override { return findings_.replicates_wanted; }

  /// An outcome for each setting, all judged on the same fresh labels.
  Job<std::vector<Outcome>> run(int task) const override {
    Random random = label_stream(seed_, task);
    Vector labels = truth_;
    for (double& y : labels) y += settings_[0][study_key::kNoise] * random.normal();
    std::vector<Outcome> outcomes(settings_.size());
    for (std::size_t i = 0; i < settings_.size(); ++i) {
      const Matrix D = training_set(settings_[i], task);
      outcomes[i].predictor =
          predictor_of(fit_polynomial(D.col(0), D.col(1), settings_[i][study_key::kDegree],
                                      settings_[i][study_key::kRidge], kRegressionReach));
      outcomes[i].predictions = outcomes[i].predictor(points_);
      outcomes[i].labels = labels;
      if (D.rows() > 1000) co_yield 0;
    }
    co_return outcomes;
  }

  void absorb(int /*task*/, std::vector<Outcome> outcomes) override {
    ++findings_.replicates;
    if (!outcomes[0].predictions.allFinite()) ++undefined_;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (outcomes[i].predictions.allFinite())
        gathered_[i].add(outcomes[i].predictions, outcomes[i].labels);
    }
    std::vector<Predictor>& fits = findings_.models[0].fits;
    if (fits.size() < kMostCurvesKept && outcomes[0].predictions.allFinite())
      fits.push_back(std::move(outcomes[0].predictor));
  }

  Findings findings() const override {
    Findings found = findings_;
    const Vector noise = Vector::Constant(kPoints, *found.noise_variance);
    found.models[0].terms = terms_of(gathered_[0], truth_, noise);
    for (std::size_t i = 1; i < gathered_.size(); ++i)
      found.models[0].terms_by_value.push_back(terms_of(gathered_[i], truth_, noise));
    if (undefined_ > 0)
      found.warnings.push_back("The formula was undefined at a point of " +
                               counted(undefined_, "training set") + ", which are left out.");
    return found;
  }

 private:
  /// A column of x and a column of y.
  Matrix training_set(const Spec& setting, int replicate) const {
    Random random = training_stream(seed_, replicate);
    const bool fixed = setting[study_key::kDesign] == study_key::Inputs::fixed;
    const double sigma = setting[study_key::kNoise];
    const Vector even = evenly_spaced(setting[study_key::kTrain]);
    Matrix D(even.size(), 2);
    for (Index n = 0; n < D.rows(); ++n) {
      const double anywhere = kRegressionReach * (2 * random.uniform() - 1);
      const double x = D(n, 0) = fixed ? even(n) : anywhere;
      D(n, 1) = f_({&x, 1}) + sigma * random.normal();
    }
    return D;
  }

  std::uint32_t seed_;
  Expression f_;
  Features points_;
  Vector truth_;
  /// The analysis as it stands, and then with each of its values.
  std::vector<Spec> settings_;
  std::vector<Decomposition> gathered_;
  int undefined_ = 0;
  Findings findings_;
};

std::vector<Parameter> regression_parameters() {
  std::vector<Parameter> all = {
      {.key = "formula",
       .label = "True curve f(x)",
       .help = "A formula in x, for x from −3 to 3.",
       .type = Parameter::Type::text,
       .initial = "sin(1.2*x)"},
      declare::number("noise", "Noise σ", "The standard deviation of a label about the true curve.",
                      0.4, 0, 1e6, declare::even_stops(0, 2, 20)),
      declare::integer("train", "Points in a set N", "The size of each training set.", 25, 2, 1e4,
                       {5, 7, 10, 15, 20, 25, 30, 50, 70, 100, 200, 500}),
      declare::integer("degree", "Polynomial degree", "The highest power of x.", 3, 0, 20,
                       declare::even_stops(0, 12, 12)),
      declare::number("ridge", "Ridge λ",
                      "Adds λ × the sum of the squared weights of x/3 and its powers to the mean "
                      "squared error.",
                      0, 0, 1e6, log_stops(0.00001, 10, true)),
      replicates_parameter(200),
      declare::choice("design", "Places of the points",
                      "Whether each set draws its own x, or all share evenly spaced ones.",
                      {{"random", "Random x"}, {"fixed", "Evenly spaced x"}}),
      declare::choice("parameter", "U-curve over", "The key that the U-curve varies.",
                      {{"degree", "Degree"}, {"ridge", "Ridge λ"}, {"train", "N"}}),
      values_parameter()};
  for (Parameter& p : all) {
    p.advanced |= p.key == "design" || p.key == "replicates";
    p.hidden = p.key == "parameter";
  }
  return all;
}

}  // namespace

AnalysisKind regression_analysis() {
  AnalysisKind kind{
      {"regression", "Regression",
       "Fits a polynomial to many noisy samples of a curve, and takes its squared error apart. It "
       "needs no data or models.",
       regression_parameters()},
      start_study<RegressionStudy>};
  kind.needs_data = false;
  kind.decomposes = true;
  return kind;
}

}  // namespace posterior
