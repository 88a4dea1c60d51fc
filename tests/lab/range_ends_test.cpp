// Every parameter of every source and study, at both ends of its range. The models' are in their
// contract, and those of the rooms without data in every_figure_test.cpp.
#include <algorithm>
#include <numeric>

#include "engine/kinds.hpp"
#include "experiment/words.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Value::List ends_of(const Parameter& p) {
  using enum Parameter::Type;
  if (p.type == number || p.type == integer) return {p.min, p.max};
  if (p.type == flag) return {false, true};
  Value::List ends;
  for (const Parameter::Choice& option : p.choices) ends.emplace_back(option.name);
  for (const double end : {p.min, p.max}) {
    const std::size_t size = p.initial.is_list() ? std::max<std::size_t>(p.initial.list().size(), 1)
                                                 : std::max(p.fewest, 1);
    if (p.type != integers && (p.type != numbers || p.depth != 1)) continue;
    std::vector<double> list(size, end);
    if (p.type == integers && !p.repeats)
      std::iota(list.begin(), list.end(), end == p.min ? end : end + 1 - static_cast<double>(size));
    ends.emplace_back(list);
  }
  return ends;
}

/// An end that is within its range, but that the small experiment cannot take.
struct Refusal {
  std::string kind;
  std::string key;
  Value end;
  std::string words;
};

/// Null if that end must work.
const Refusal* refusal_of(const std::string& kind, const std::string& key, const Value& end) {
  static const std::vector<Refusal> refusals = {
      {"gaussians", "priors", std::vector{0, 0}, "data.priors are all 0"},
      {"sweep", "folds", 1000, "folds is more than the number of training rows"},
      // One image is of one class, whichever setting has left only that one.
      {"mnist", "train", 1, "The training data has only the class"},
      {"table", "skip_lines", 10'000, "data.skip_lines"},
      {"messages", "skip_lines", 10'000, "data.skip_lines"}};
  const auto found = std::ranges::find_if(refusals, [&](const Refusal& refusal) {
    return refusal.kind == kind && refusal.key == key && refusal.end == end;
  });
  return found == refusals.end() ? nullptr : &*found;
}

/// It may leave the small experiment too few labelled rows of a class, or too many features.
bool may_leave_no_model(const std::string& key, const Value& end) {
  return ((key == "train" || key == "labelled") && end == 0) || key == "imbalance" ||
         (key == "validation_fraction" && end == 0.9) || (key == "bumps" && end == 100);
}

/// The figures that are rightly notices there, each between spaces.
std::string figures_lost_at(const std::string& key, const Value& end) {
  if (key == "test" && end == 0) {
    return " binarized candidates cell completions confident confused distance ledger masked plane "
           "product running shares typical ";
  }
  // The columns' names then make each a column of text.
  if (key == "header" && end == false) return " box_plot column_correlations column_summaries ";
  // Nothing is drawn yet.
  if (key == "subject" && end == "drawing") return " ledger product running shares ";
  // Only fresh samples tell the bias from the noise.
  if (key == "resample" || key == "parts" || key == "in_order") return " decomposition ";
  return "";
}

/// `usual` are the figures of the experiment before `key` was set to `end`.
void check_end(const Experiment& plan, const std::string& key, const Value& end,
               const Refusal* refusal, const DrawnFigures& usual) {
  Workspace workspace(assets(), Watch::history, parse_experiment(to_json(plan)));
  for (int slice = 0; slice < 300 && !workspace.settled(); ++slice) workspace.step();
  const std::optional<Problem> problem = workspace.problem();
  const std::string error = problem ? std::string(problem->message) : "";
  if (refusal != nullptr) {
    CHECK_THAT(error, ContainsSubstring(refusal->words));
    return;
  }
  REQUIRE_THAT(error, Catch::Matchers::Equals(""));
  if (!workspace.settled()) {
    // Long work says how far it is.
    CHECK(workspace.activity().has_value());
    return;
  }
  const DrawnFigures drawn = drawn_figures(workspace.results());
  if (const auto& fits = workspace.results()->fits; !fits.empty() && !fits[0]->model) {
    CHECK(may_leave_no_model(key, end));
    return;
  }
  for (const auto& [name, models] : usual) {
    if (drawn.at(name).size() < models.size())
      CHECK_THAT(figures_lost_at(key, end), ContainsSubstring(' ' + name + ' '));
  }
}

template <class Choose>
void try_ends(const Experiment& plan, const std::vector<Parameter>& parameters, Choose spec_of) {
  const DrawnFigures usual = drawn_figures(results_of(plan));
  for (const Parameter& p : parameters) {
    for (const Value& end : p.key == "tab" ? Value::List() : ends_of(p)) {
      CAPTURE(p.key, end.quoted());
      Experiment extreme = plan;
      Spec& spec = spec_of(extreme);
      if (!p.applies_to(spec)) spec.set(p.only_with.key, p.only_with.choices.back());
      spec.set(p.key, end);
      check_end(extreme, p.key, end, refusal_of(spec.kind, p.key, end), usual);
    }
  }
}

Experiment small_experiment(const std::string& source) {
  if (source == "mnist") return experiment(mnist(60, 20), R"({"kind": "bernoulli_nb"})");
  std::string data = R"({"source": ")" + source + R"("})";
  if (source == "table") data = table("a,b,y\n1,2,p\n2,1,p\n3,5,p\n4,4,q\n6,3,q\n5,7,q\n");
  if (source == "points") {
    data = R"({"source": "points", "points":
      [[1, 2, 0], [2, 1, 0], [3, 5, 0], [4, 4, 1], [6, 3, 1], [5, 7, 1]]})";
  }
  if (source == "messages") {
    data = R"({"source": "messages", "label": 0, "message": 1, "test_fraction": 0, "text":
      "y,words\np,see you at noon\np,see you at home\nq,win a prize now\nq,win some cash now\n"})";
  }
  Experiment plan = experiment(data, R"({"kind": "lda"})");
  for (const char* part : {"train", "test"}) {
    if (plan.data.has(part)) plan.data.set(part, 20);
  }
  return plan;
}

}  // namespace

TEST_CASE("every source is sound at both ends of every range", "[ends]") {
  for (const SourceKind& source : source_kinds()) {
    if (source.room.empty() || source.parameters.empty() || source.name == "idx") continue;
    CAPTURE(source.name);
    try_ends(small_experiment(source.name), source.parameters,
             [](Experiment& plan) -> Spec& { return plan.data; });
  }
}

TEST_CASE("basis functions and the rooms with data are sound at both ends of every range",
          "[ends]") {
  try_ends(small_experiment("moons"), features_kind().parameters,
           [](Experiment& plan) -> Spec& { return plan.features; });
  Experiment in_study = opening_experiment("variance");
  in_study.analyses[0].set("replicates", 3);
  for (const Experiment& plan : {small_experiment("moons"), small_experiment("mnist"), in_study}) {
    CAPTURE(plan.view.kind);
    try_ends(plan, room_kind(plan.view.kind).parameters,
             [](Experiment& edited) -> Spec& { return edited.view; });
  }
}

TEST_CASE("every study is sound at both ends of every range", "[ends]") {
  for (const AnalysisKind& kind : analysis_kinds()) {
    CAPTURE(kind.name);
    const Experiment plan = experiment(
        R"({"source": "curve", "train": 20, "test": 20})", R"({"kind": "logistic", "l2": 0.1})",
        R"("analyses": [{"replicates": 2, "kind": ")" + kind.name + "\"}]");
    try_ends(plan, kind.parameters, [](Experiment& edited) -> Spec& { return edited.analyses[0]; });
  }
}

}  // namespace posterior::testing
