#include <catch2/matchers/catch_matchers_container_properties.hpp>
#include <iterator>
#include <sstream>

#include "engine/kinds.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

std::set<std::string> figures_that_are_notices(const Experiment& plan) {
  std::set<std::string> names;
  for (const auto& [name, models] : drawn_figures(results_of(plan))) {
    if (models.empty()) names.insert(name);
  }
  return names;
}

}  // namespace
TEST_CASE("the rooms without data have sound figures at both ends of every range") {
  const RoomKind& room = room_kind(GENERATE("probability", "likelihood"));
  for (const Parameter& p : room.parameters) {
    Value::List ends;
    if (p.type <= Parameter::Type::integer) ends = {p.min, p.key == "people" ? 40 : p.max};
    if (p.type == Parameter::Type::flag) ends = {true};
    if (p.type == Parameter::Type::integers)
      ends = {std::vector(p.fewest, p.min), std::vector(std::max(p.fewest, 1), p.max)};
    for (const Parameter::Choice& choice :
         p.key == "tab" ? std::vector<Parameter::Choice>() : p.choices)
      ends.emplace_back(choice.name);
    for (const Value& end : ends) {
      CAPTURE(p.key, end.quoted());
      Experiment plan = opening_experiment(room.name);
      if (plan.view.has("people")) plan.view.set("people", 5);
      plan.view.set(p.key, end);
      CHECK_THAT(figures_that_are_notices(plan), Catch::Matchers::IsEmpty());
    }
  }
}

TEST_CASE("the Digits room has sound figures for any model, even with few images") {
  // Models 0 and 4 have no scores that are linear in the pixels, and only model 1 uses EM.
  const std::string always =
      " loss:1,2 em:1 parameters:0,1,2,3 images scores pad answer pixel:0 counts:0 underflow:0 "
      "smoothing:0 confusion reliability samples:0,1,3 mask novelty:0,1,3 strangers:0,1,3 "
      "correlations covariance:3 sigma:3 eigenvectors:3";
  const std::string of_test_images =
      " em_accuracy:1 candidates distance:1,2,3 shares:1,2,3 ledger:1,2,3 product:0 running:0 "
      "binarized cell typical completions:0,1 masked:0,1";
  const auto [data, drawn] = GENERATE_COPY(
      std::pair(mnist(300, 40), "plane:1,2,3 confused:1,2,3 confident" + of_test_images),
      std::pair(mnist(12, 0), std::string()),
      std::pair(mnist(200, 20, R"("classes": [3, 8], "labelled": 4)"), of_test_images));
  CAPTURE(data);
  check_figures(
      results_of(experiment(
          data,
          R"({"kind": "bernoulli_nb", "alpha": 0}, {"kind": "bernoulli_nb", "em": true, "passes": 2}, {"kind": "softmax", "l2": 0.1}, {"kind": "lda", "ridge": 0.1}, {"kind": "knn", "k": 1})",
          R"("view": {"strokes": [[10, 10, 20, 60]], "flips": [3, 400, 9999]})")),
      drawn + always);
}

TEST_CASE("the Bayesian, multinomial and one-against-the-rest models have sound figures") {
  const std::string bayes = R"({"kind": "bayes_logistic"})";
  const std::string counts = R"({"kind": "multinomial_nb", "alpha": 0})";
  const std::string judged = " measures outcomes roc calibration";
  const std::string on_map = " map weights fitted step" + judged;
  const std::string of_posterior = " plug_in predictive laplace evidence" + on_map;
  const std::vector<std::pair<Experiment, std::string>> cases = {
      {experiment(R"({"source": "curve", "train": 6, "test": 5})",
                  R"({"kind": "bayes_logistic", "prior_variance": 1e9})"),
       "probe doubt curve hand_curve log_odds" + of_posterior},
      {experiment(R"({"source": "moons", "train": 20, "test": 0})", bayes,
                  R"x("features": {"expressions": "ln(x1+1), x2"}, "view": {"probe": [-5, 0]})x"),
       "truth true_probe" + of_posterior},
      {experiment(R"({"source": "picnics"})", bayes, R"("view": {"evidence_of": "width"})"),
       "probe doubt text_summaries histogram pairs rows" + of_posterior},
      {experiment(R"({"source": "spam", "words": 20})", bayes + ", " + counts),
       "words:0 verdict:0 votes:0 word_counts:1" + judged},
      {experiment(table("n,m,y\n1,0,a\n2,0,a\n0,3,b\n1,2,b\n4,4,c\n"),
                  counts + R"(, {"kind": "logistic", "epochs": 3})"),
       "probe loss:1 penalty_path:1 margins:1 surface:1 rates:1" + on_map},
      {experiment(mnist(40, 12, R"("classes": [0, 1, 7])"),
                  R"({"kind": "multinomial_nb"}, {"kind": "logistic", "l2": 0.1})"),
       "loss:1 parameters pair scores plane distance shares ledger confusion typical reliability "
       "samples:0 novelty:0 strangers:0"}};
  for (const auto& [plan, drawn] : cases) {
    CAPTURE(plan.data.kind);
    check_figures(results_of(plan), drawn);
  }
}

TEST_CASE("every study has sound figures, even where refits fail") {
  const std::string data = GENERATE(R"("curve", "train": 4, "test": 20)",
                                    R"("circles", "classes": 3, "train": 20, "test": 0)",
                                    R"("iris")", R"("picnics", "test_fraction": 0.2)");
  const std::map<std::string, std::string> drawn = {
      {"regression", "fits:0 terms:0 decomposition:0 decompositions:0 u_curve:0"},
      {"bias_variance", "decompositions intervals:0"},
      {"u_curve", "u_curve:0"},
      {"learning_curve", "curves"},
      {"sweep", "curves choice"}};
  for (const AnalysisKind& kind : analysis_kinds()) {
    if (kind.name == "learning_curve" && data.ends_with(" 0")) continue;
    CAPTURE(data, kind.name);
    Experiment plan =
        experiment(R"({"source": )" + data + "}",
                   R"({"kind": "naive_bayes"}, {"kind": "hinge", "epochs": 3, "optimizer": "gd"})",
                   R"("analyses": [{"replicates": 3, "kind": ")" + kind.name + "\"}]");
    plan.models.resize(data == R"("curve", "train": 4, "test": 20)" ? 2 : 1);
    if (plan.analyses[0].has("parameter")) plan.analyses[0].set("parameter", "train");
    if (plan.analyses[0].has("values")) plan.analyses[0].set("values", std::vector{6, 2});
    check_figures(results_of(plan), drawn.at(kind.name));
  }
}

TEST_CASE("a figure is a notice only where it does not apply to the data, the model or the study") {
  const std::string gaussians = R"({"source": "gaussians", "train": 40, "test": 30})";
  const auto study = [&](const std::string& analysis) {
    return experiment(gaussians, R"({"kind": "knn", "k": 3})",
                      R"("analyses": [{"replicates": 3, )" + analysis + "}]");
  };
  const std::string drawn = R"("view": {"strokes": [[10, 10, 20, 60]]})";
  const std::string of_other_data =
      " box_plot column_correlations column_summaries histogram pairs rows text_summaries verdict "
      "votes word_counts words";
  const std::string of_other_models =
      " doubt drop_terms evidence inference laplace plug_in predictive weight_intervals";
  const std::vector<std::pair<Experiment, std::string>> cases = {
      {experiment(mnist(200, 60), R"({"kind": "bernoulli_nb"})", drawn),
       "covariance eigenvectors em em_accuracy loss new_rows pair sigma"},
      {experiment(mnist(200, 60), R"({"kind": "lda", "ridge": 0.1})", drawn),
       "completions counts em em_accuracy loss masked new_rows pair pixel product running "
       "smoothing underflow"},
      {experiment(gaussians, R"({"kind": "logistic", "optimizer": "gd", "epochs": 5})"),
       "curve em em_accuracy hand_curve log_odds new_rows" + of_other_data + of_other_models},
      {experiment(R"({"source": "gaussians", "train": 40, "labelled": 6})",
                  R"({"kind": "lda", "em": true, "passes": 3})"),
       "bootstrap curve hand_curve log_odds margins new_rows penalty_path rates surface" +
           of_other_data + of_other_models},
      {experiment(R"({"source": "curve", "train": 40})", R"({"kind": "logistic", "l2": 0.1})"),
       "em em_accuracy new_rows true_probe truth" + of_other_data + of_other_models},
      {study(R"("kind": "bias_variance")"),
       "choice curves em em_accuracy loss new_rows terms u_curve"},
      {study(R"("kind": "regression")"),
       "bias_map choice curves em em_accuracy intervals loss new_rows variance_map"},
      {study(R"("kind": "sweep", "parameter": "k", "values": [1, 3])"),
       "bias_map decomposition decompositions em em_accuracy fits intervals loss new_rows terms "
       "u_curve variance_map"}};
  for (const auto& [plan, notices] : cases) {
    CAPTURE(plan.data.kind, plan.models[0].kind, plan.view.kind);
    // None of them asks for folds.
    std::istringstream names(notices + " folds");
    CHECK(figures_that_are_notices(plan) ==
          std::set<std::string>(std::istream_iterator<std::string>(names), {}));
  }
}

}  // namespace posterior::testing
