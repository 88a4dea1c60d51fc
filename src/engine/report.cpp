#include "engine/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <variant>

#include "core/data/population.hpp"
#include "core/error.hpp"
#include "core/like_cases.hpp"
#include "core/models/classifier.hpp"
#include "engine/baseline.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/findings.hpp"
#include "engine/findings_json.hpp"
#include "engine/inference.hpp"
#include "engine/kinds.hpp"
#include "engine/workspace.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

const char* name_of(Status status) {
  switch (status) {
    case Status::running: return "running";
    case Status::fitted: return "fitted";
    case Status::converged: return "converged";
    case Status::step_limit: return "step_limit";
    case Status::diverged: return "diverged";
    case Status::separable: return "separable";
  }
  return "";
}

Json list_of(const RowView& row) { return std::vector<double>(row.begin(), row.end()); }

Json describe(const FittedParameter& parameter) {
  const Matrix& values = parameter.values;
  if (parameter.shape == FittedParameter::Shape::number) return values(0, 0);
  if (parameter.shape == FittedParameter::Shape::list) return list_of(values.row(0));
  Json rows = Json::array();
  for (Index k = 0; k < values.rows(); ++k) rows.push_back(list_of(values.row(k)));
  if (parameter.shape == FittedParameter::Shape::table) return rows;
  Json squares = Json::array();
  for (Index k = 0; k < values.rows(); ++k)
    squares[k / values.cols()].push_back(std::move(rows[k]));
  return squares;
}

Json describe(const Metrics& metrics, const Fit& fit) {
  Json json = {{"rows", metrics.rows},
               {"accuracy", or_null(metrics.accuracy)},
               {"baseline", or_null(baseline_of(fit, metrics))},
               {"log_loss", or_null(metrics.log_loss)},
               {"brier", or_null(metrics.brier)},
               {"confusion", metrics.confusion}};
  if (metrics.confusion.size() == 2) json["auc"] = or_null(metrics.auc);
  if (model_kind(fit.spec.kind).generative) json["joint_nll"] = or_null(metrics.joint_nll);
  return json;
}

Json describe(const Inference& inference) {
  Json json = {{"terms", inference.terms}};
  for (const WaldEstimate& weight : inference.weights) {
    json["estimate"].push_back(weight.estimate);
    json["std_error"].push_back(weight.std_error);
    json["z"].push_back(weight.z());
    json["p"].push_back(weight.p());
    json["low"].push_back(weight.low());
    json["high"].push_back(weight.high());
    const double ratio = std::exp(weight.estimate);
    json["odds_ratio"].push_back(std::isfinite(ratio) ? Json(ratio) : Json());
  }
  json["deviance"] = inference.deviance;
  json["null_deviance"] = inference.null_deviance;
  json["aic"] = inference.aic();
  return json;
}

Json describe(const Fit& fit) {
  Json json = {{"kind", fit.spec.kind}, {"status", name_of(fit.status)}};
  if (fit.objective) json["objective"] = *fit.objective;
  if (fit.schedule) json["steps"] = fit.steps;
  json["train"] = describe(fit.train, fit);
  json["test"] = describe(fit.test, fit);
  if (fit.validation) json["validation"] = describe(*fit.validation, fit);
  if (fit.log_likelihood) json["log_likelihood"] = *fit.log_likelihood;
  if (fit.log_evidence) json["log_evidence"] = *fit.log_evidence;
  json["seconds"] = {{"fit", fit.fit_seconds}, {"test", fit.test_seconds}};
  if (fit.design->basis) json["features"] = names_of(fit.design->basis->columns());
  json["parameters"] = Json::object();
  for (const FittedParameter& parameter : fit.model->parameters(fit.design->scaling())) {
    json["parameters"][parameter.name] = describe(parameter);
  }
  return json;
}

Json describe(const Data& data, bool with_em) {
  const int train = data.training_rows().size() + (with_em ? data.never_labelled.rows() : 0);
  Json json = {{"classes", data.train.classes},
               {"features", data.train.x.columns()},
               {"train", train},
               {"test", data.test.size()}};
  if (train > data.train.size()) json["labelled"] = data.train.size();
  if (data.validation.size() > 0) json["validation"] = data.validation.size();
  if (!data.label.empty()) json["label"] = data.label;
  if (!data.train.columns.empty()) json["columns"] = names_of(data.train.columns);
  if (!data.to_predict.names.empty()) json["to_predict"] = data.to_predict.names;
  if (data.truth) json["bayes_error"] = data.truth->bayes_error(Population::kBayesErrorDraws);
  return json;
}

/// Bayes' rule at each query, with a generator's own parameters.
Json true_answers(const Population& truth, const Features& queries) {
  Json answers = Json::array();
  for (int j = 0; j < queries.rows(); ++j) {
    const Matrix x = queries.dense(Rows(&j, 1));
    const std::optional<RowVector> p = x.hasNaN() ? std::nullopt : posterior_of(truth.scores(x));
    Json answer = {{"posterior", p ? list_of(*p) : Json()}};
    if (const std::optional<ClassFactors> factors = truth.factors(x); factors && p) {
      answer["prior"] = list_of(factors->prior);
      for (const double log_density : factors->log_likelihood.row(0))
        answer["likelihood"].push_back(std::exp(log_density));
    }
    answers.push_back(std::move(answer));
  }
  return answers;
}

Json answer_from(const RowView& scores, const Fit& fit, const Results& results) {
  const std::optional<RowVector> p = posterior_of(scores);
  if (!p) return {{"posterior", nullptr}, {"label", nullptr}};
  return {{"posterior", fit.model->gives_probabilities() ? list_of(*p) : Json()},
          {"label", results.classes()[label_of(scores)]}};
}

/// `list` is what a warning calls the rows.
Job<Json> answer(const Features& queries, const char* list, const Results& results,
                 std::size_t model, std::vector<std::string>& warnings) {
  constexpr std::size_t kSliceRows = 256;
  LikeCases ruled_out("row", "rows");
  LikeCases incomplete("row", "rows");
  const Fit& fit = *results.fits[model];
  Json answers = Json::array();
  const std::vector<int> rows = all_rows(queries.rows());
  for (const Block& block : blocks_of(rows, std::min(fit.model->rows_per_slice(), kSliceRows))) {
    const Matrix scores = scores_of(fit, queries, block.rows);
    for (Index i = 0; i < scores.rows(); ++i) {
      answers.push_back(answer_from(scores.row(i), fit, results));
      if (!answers.back()["label"].is_null()) continue;
      const int j = block.rows[i];
      const bool complete = fit.design->can_score(queries, j);
      (complete ? ruled_out : incomplete)
          .add(fmt::format(
              "{}: {}[{}] has {}, so its posterior is undefined.", results.model_name(model), list,
              j,
              complete ? "probability zero under every class" : "a missing or undefined feature"));
    }
    co_yield block.fraction_done;
  }
  ruled_out.warn(warnings);
  incomplete.warn(warnings);
  co_return answers;
}

/// The models can be long, and are put in last: an object that grows copies all that it holds.
Json outline_of_report(const Results& results, const std::vector<std::string>& warnings) {
  const bool with_em =
      std::ranges::any_of(results.fits, [](const auto& fit) { return uses_em(fit->spec); });
  Json report = {{"version", 1},
                 {"data", describe(*results.data, with_em)},
                 {"warnings", warnings},
                 {"models", nullptr}};
  for (std::size_t i = 0; i < results.findings.size(); ++i) {
    if (!results.findings[i]) continue;
    report["analyses"].push_back(json_of(*results.findings[i]));
    for (const std::string& warning : results.findings[i]->warnings)
      report["warnings"].push_back(fmt::format("analyses[{}]: {}", i, warning));
  }
  return report;
}

Job<std::string> write_report(const Experiment& experiment, const Results& results,
                              bool only_models = false) {
  const Data& data = *results.data;

  std::vector<std::string> warnings(data.warnings.begin(), data.warnings.end());
  if (data.test.size() == 0 && !results.fits.empty())
    warnings.emplace_back("There is no test data, so the test metrics are undefined.");
  if (data.has_unlabelled() && data.train.size() == 0) {
    warnings.emplace_back(
        "With no labels there are no training metrics. The hidden labels are used only to name the "
        "mixture's components, after the fit.");
  }
  const Features queries =
      data.read_queries ? data.read_queries(experiment.queries, warnings) : Features();

  Json models = Json::array();
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    // On screen, a model may fail while the others go on.
    if (!results.fits[i]->model)
      throw InputError(Message{on_screen_as(fmt::format("models[{}]", i), results.model_name(i)),
                               ": ", results.fits[i]->failure});
    for (const std::string& warning : results.model_warnings(i)) {
      warnings.push_back(results.model_name(i) + ": " + warning);
    }
    if (!results.fits[i]->model->gives_probabilities()) {
      warnings.push_back(
          results.model_name(i) +
          " gives scores and no probabilities, so it has no log loss, Brier score or posterior.");
    }
    Json model = describe(*results.fits[i]);
    const std::variant<Inference, NoInference> inferred = co_await inference_of(*results.fits[i]);
    const auto* inference = std::get_if<Inference>(&inferred);
    model["inference"] = inference != nullptr ? describe(*inference) : Json();
    Json answers = co_await answer(queries, "queries", results, i, warnings);
    model["queries"] = std::move(answers);
    if (!data.to_predict.names.empty()) {
      answers = co_await answer(data.to_predict.x, "predictions", results, i, warnings)
                    .worth(1.0 / static_cast<double>(results.fits.size()));
      model["predictions"] = std::move(answers);
    }
    models.push_back(std::move(model));
    co_yield static_cast<double>(i + 1) / static_cast<double>(results.fits.size());
  }
  Json report = only_models ? Json() : outline_of_report(results, warnings);
  if (!only_models && data.truth && queries.rows() > 0)
    report["data"]["queries"] = true_answers(*data.truth, queries);
  report["models"] = std::move(models);
  co_return dump_json(report);
}

}  // namespace

std::string report_of(const Workspace& workspace) { return report_in_slices(workspace).finish(); }

Job<std::string> report_in_slices(const Workspace& workspace) {
  if (workspace.problem()) throw InputError(workspace.problem()->message);
  if (!workspace.results()) throw InputError("There are no results yet.");
  // NOLINTBEGIN(performance-unnecessary-copy-initialization): both may change between slices
  const Experiment experiment = workspace.experiment();
  const std::shared_ptr<const Results> results = workspace.results();
  // NOLINTEND(performance-unnecessary-copy-initialization)
  co_return co_await write_report(experiment, *results).worth(1);
}

std::string report_of(const Experiment& experiment, const Results& results) {
  return write_report(experiment, results).finish();
}

std::string report_of_models(const Experiment& experiment, const Results& results) {
  return write_report(experiment, results, true).finish();
}

std::string run_experiment(const Experiment& experiment, Assets& assets) {
  Workspace workspace(assets, Watch::result, experiment);
  while (workspace.step()) {
  }
  return report_of(workspace);
}

}  // namespace posterior
