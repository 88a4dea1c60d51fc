
#include "engine/data.hpp"
#include "engine/wording.hpp"
#include "experiment/keys.hpp"
#include "rooms/variance/figures.hpp"
#include "rooms/variance/study_tab.hpp"

namespace posterior {

namespace {

const Findings* findings_on_show(const Results& results) {
  for (const auto& findings : results.findings) {
    if (findings && results.view[view_key::kTab] == findings->analysis.kind) return findings.get();
  }
  return nullptr;
}

using Needs = bool (*)(const Findings&);
bool has_u_curve(const Findings& findings) { return !findings.models[0].terms_by_value.empty(); }
bool has_scores(const Findings& findings) { return !findings.models[0].scores_by_value.empty(); }
bool has_choice(const Findings& findings) { return findings.analysis.has(study_key::kJudge); }
/// An analysis that tries values has terms only for each value, unless it is of a known curve.
bool has_terms(const Findings& findings) {
  return !findings.analysis.has(study_key::kValues) || findings.analysis.has(study_key::kFormula);
}

std::optional<std::string> study_obstacle(const Findings* findings, std::size_t model,
                                          Needs needs) {
  if (findings == nullptr) return "Nothing has been found yet by the analysis of the tab on show.";
  if (!findings->failure.empty()) return on_screen(findings->failure);
  if (!needs(*findings)) return "This figure does not belong to the analysis on show.";
  if (model >= findings->models.size()) return "This model has not been refitted yet.";
  return std::nullopt;
}

template <auto kMake, Needs kNeeds>
Job<Figure> of_study(const Results& results, std::size_t model) {
  const Findings* findings = findings_on_show(results);
  Figure figure;
  if (const auto obstacle = study_obstacle(findings, model, kNeeds)) {
    figure.title = "No findings";
    std::get<Notice>(figure.body).text = *obstacle;
  } else if constexpr (const Studied study{results, *findings, model};
                       std::is_same_v<decltype(kMake(study)), Figure>) {
    figure = kMake(study);
  } else {
    figure = co_await kMake(study).worth(1);
  }
  co_return figure;
}

}  // namespace

std::vector<FigureKind> variance_figures() {
  return {
      {"fits", "One model's fits to many training sets, with their mean and the truth.",
       of_study<fan_of_fits, has_terms>},
      {"terms", "Its bias², variance and noise along x, under the measured error.",
       of_study<terms_along_x, has_terms>},
      {"bias_map", "Its bias² over two columns.", of_study<bias_map, has_terms>},
      {"variance_map", "Its variance over two columns.", of_study<variance_map, has_terms>},
      {"decomposition", "The three stacked beside the measured error, at the `probe` and overall.",
       of_study<decomposition_bars, has_terms>},
      {"decompositions", "The same as numbers, for every model.",
       of_study<decomposition_table, has_terms>, FigureKind::Follows::every_model},
      {"intervals", "How one model's answers for the first test examples vary over the refits.",
       of_study<example_intervals, has_terms>},
      {"u_curve", "One model's bias², variance and error at each value of a key.",
       of_study<u_curve, has_u_curve>},
      {"curves", "Every model's learning curve, or its validation score at each value of a key.",
       of_study<score_curves, has_scores>, FigureKind::Follows::every_model},
      {"choice", "Every model's best value in a sweep, and with `reveal` its test score.",
       of_study<sweep_choice, has_choice>, FigureKind::Follows::every_model}};
}

StudyFacts study_facts(const Results& results) {
  const Findings* findings = findings_on_show(results);
  if (findings == nullptr || !findings->failure.empty()) return {.failed = findings != nullptr};
  return {true, findings->data ? findings->data->train.x.columns() : 1, findings->truth != nullptr,
          replicates_text(*findings), findings->warnings};
}

}  // namespace posterior
