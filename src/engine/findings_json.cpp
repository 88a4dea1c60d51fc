#include "engine/findings_json.hpp"

#include "engine/findings.hpp"
#include "engine/kinds.hpp"

namespace posterior {
namespace {

Json number_if(bool known, double value) { return known ? Json(value) : Json(); }

void add_terms(Json& json, const Terms& terms) {
  json["replicates"] = terms.replicates;
  json["bias_squared"] = or_null(terms.bias_squared);
  json["variance"] = number_if(terms.replicates > 0, terms.variance);
  json["noise"] = or_null(terms.noise);
  json["error"] = number_if(terms.replicates > 0, terms.error);
}

Json summary_json(const Summary& summary) {
  Json json;
  json["count"] = summary.count;
  for (const auto& [key, value] :
       {std::pair{"mean", summary.mean}, std::pair{"sd", summary.spread},
        std::pair{"low", summary.low}, std::pair{"high", summary.high}}) {
    json[key] = number_if(summary.count > 0, value);
  }
  return json;
}

Json model_json(const Findings& findings, const Findings::Model& model) {
  const AnalysisKind& kind = analysis_kind(findings.analysis.kind);
  Json json = Json::object();
  if (kind.decomposes) add_terms(json, model.terms);
  if (kind.decomposes && kind.needs_data) json["accuracy"] = summary_json(model.accuracy);
  for (std::size_t i = 0; i < findings.values.size(); ++i) {
    Json& point = json["curve"][i];
    point["value"] = json_of(findings.values[i]);
    if (!model.terms_by_value.empty()) {
      add_terms(point, model.terms_by_value[i]);
    } else {
      point["train"] = summary_json(model.scores_by_value[i].train);
      point[kind.picks_best ? "validation" : "test"] =
          summary_json(model.scores_by_value[i].judged);
    }
  }
  if (kind.picks_best) {
    json["best"] = model.best ? json_of(findings.values[*model.best]) : Json();
    json["test"] = or_null(model.test);
  }
  return json;
}

}  // namespace

Json json_of(const Findings& findings) {
  Json json;
  json["kind"] = findings.analysis.kind;
  json["replicates"] = findings.replicates;
  if (!findings.resample.empty()) json["resample"] = findings.resample;
  if (!findings.parameter.empty()) json["parameter"] = findings.parameter;
  if (findings.analysis.has("measure")) json["measure"] = findings.analysis["measure"].text();
  for (const Findings::Model& model : findings.models)
    json["models"].push_back(model_json(findings, model));
  return json;
}

}  // namespace posterior
