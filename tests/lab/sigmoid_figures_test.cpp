#include <algorithm>
#include <cmath>
#include <map>

#include "engine/data.hpp"
#include "engine/figure_kinds.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

constexpr const char* kStudentsData = R"({"source": "students"})";

std::map<std::string, double> curve_facts(const std::string& figure, const Experiment& plan) {
  const Figure made = make_figure(figure, results_of(plan), 0).finish();
  return {made.facts.begin(), made.facts.end()};
}

}  // namespace

TEST_CASE("the sigmoid that is set by hand has the textbook's numbers on every scale") {
  const Experiment plan = experiment(
      R"({"source": "students", "points": [[2, 0], [3, 1], [6, 1]]})", R"({"kind": "knn", "k": 1})",
      R"("view": {"w": 1.2, "b": -4.8, "probe": [5], "losses": true})");
  const auto facts = curve_facts(GENERATE("hand_curve", "log_odds"), plan);
  CHECK_THAT(facts.at("score"), WithinAbs(1.2, 1e-12));
  CHECK_THAT(facts.at("p"), WithinAbs(0.768525, 1e-6));
  CHECK_THAT(facts.at("odds"), WithinAbs(3.320117, 1e-6));
  CHECK_THAT(facts.at("boundary"), WithinAbs(4, 1e-12));
  // −ln(1 − σ(−2.4)) − ln σ(−1.2) − ln σ(2.4)
  CHECK_THAT(facts.at("summed_loss"), WithinAbs(0.086836 + 1.463282 + 0.086836, 1e-5));
  CHECK(facts.at("mistakes") == 1);
}

TEST_CASE("a fitted curve is the sigmoid of its weight and intercept") {
  Experiment plan =
      experiment(kStudentsData,
                 GENERATE(R"({"kind": "logistic", "l2": 0.01})", R"({"kind": "lda"})",
                          R"({"kind": "softmax", "l2": 0.01, "features": {"standardize": true}})"));
  const auto fitted = curve_facts("curve", plan);
  plan.view.set("w", fitted.at("weight"));
  plan.view.set("b", fitted.at("intercept"));
  for (const auto& [name, value] : curve_facts("hand_curve", plan)) {
    CAPTURE(name);
    CHECK_THAT(fitted.at(name), WithinAbs(value, 1e-9));
  }
}

TEST_CASE("logistic regression finds the sigmoid that the students were drawn from") {
  const auto facts = curve_facts("curve", experiment(R"({"source": "students", "train": 5000})",
                                                     R"({"kind": "logistic", "l2": 0})"));
  CHECK_THAT(facts.at("weight"), WithinAbs(1.2, 0.1));
  CHECK_THAT(facts.at("boundary"), WithinAbs(4, 0.15));
}

TEST_CASE("keen students drag a straight line off, and leave the sigmoid where it was") {
  const auto shift_of = [](const char* model) {
    return curve_facts("curve", experiment(R"({"source": "students", "keen": 5})", model))
               .at("boundary") -
           curve_facts("curve", experiment(kStudentsData, model)).at("boundary");
  };
  CHECK(std::abs(shift_of(R"({"kind": "least_squares"})")) > 0.5);
  CHECK(std::abs(shift_of(R"({"kind": "logistic", "l2": 0})")) < 0.01);
  CHECK(curve_facts("curve", experiment(kStudentsData, R"({"kind": "least_squares"})",
                                        R"("view": {"probe": [12]})"))
            .at("p") > 1);
}

TEST_CASE("dragging a curve moves its ring") {
  Experiment plan = experiment(kStudentsData, R"({"kind": "qda"})");
  std::get<Plot>(make_figure("curve", results_of(plan), 0).finish().body)
      .drag(plan, {}, {6.5001, 0});
  CHECK(curve_facts("curve", plan).at("x") == 6.5);
}

TEST_CASE("every model has its curves, or says why not") {
  const char* view =
      GENERATE(R"("view": {"curve": "fitted", "losses": true, "scale": "odds"})",
               R"("view": {"curve": "fitted", "w": 1e9, "losses": true, "probe": [1e15]})",
               R"("view": {"w": 0, "b": 0})");
  check_figures(results_of(experiment(
                    R"({"source": "students", "test": 20})",
                    R"({"kind": "least_squares"}, {"kind": "knn", "k": 1}, {"kind": "naive_bayes"},
         {"kind": "hinge", "epochs": 2}, {"kind": "least_squares", "features": {"expressions": "1/x1"}})",
                    view)),
                "curve:0,1,2,4 hand_curve map probe measures outcomes");
}

TEST_CASE("on data with two columns, a curve offers the students") {
  Experiment plan = experiment(R"({"source": "moons"})", R"({"kind": "lda"})");
  std::get<Notice>(make_figure("curve", results_of(plan), 0).finish().body).fix.value().apply(plan);
  CHECK(curve_facts("curve", plan).at("examples") == 30);
}

}  // namespace posterior::testing
