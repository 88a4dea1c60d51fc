#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/data/population.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "rooms/boundaries/painter.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/gaussian_handles.hpp"
#include "rooms/common/window.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

constexpr const char* kTwoGaussians = R"({"source": "gaussians", "train": 60, "test": 50})";

Figure figure_named(const std::string& name, const std::shared_ptr<const Results>& results,
                    std::size_t model = 0) {
  return make_figure(name, results, model).finish();
}

double cell_of(const Figure& figure, std::size_t row, std::size_t column) {
  return table_of(figure).rows.at(row).at(column).number.value();
}

}  // namespace

TEST_CASE("every generator's true posterior is calibrated on its own draws") {
  const char* data =
      GENERATE(R"("gaussians", "priors": [3, 1], "outliers": 0.3)",
               R"("moons", "noise": 0.6, "imbalance": 4)",
               R"("circles", "classes": 3, "noise": 0.4)", R"("xor", "noise": 1, "outliers": 0.2)",
               R"("spirals", "noise": 0.5)", R"("curve", "imbalance": 2, "noise": 0.2)");
  CAPTURE(data);
  const auto results = results_of(
      experiment(fmt::format(R"({{"source": {}, "test": 6000}})", data), R"({"kind": "lda"})"));
  const Dataset& test = results->data->test;
  const Matrix scores = results->data->truth->scores(test.x.dense(all_rows(test.size())));
  double expected = 0;
  double right = 0;
  for (int n = 0; n < test.size(); ++n) {
    expected += posterior_of(scores.row(n)).value().maxCoeff();
    right += label_of(scores.row(n)) == test.y[n] ? 1 : 0;
  }
  CHECK_THAT(right / test.size(), WithinAbs(expected / test.size(), 0.018));
}

TEST_CASE("the printed equation gives the model's own log-odds") {
  const char* model =
      GENERATE(R"({"kind": "lda"})", R"({"kind": "qda", "features": {"standardize": true}})",
               R"({"kind": "naive_bayes"})",
               R"({"kind": "logistic", "features": {"degree": 2, "standardize": true}})");
  const auto results = results_of(experiment(kTwoGaussians, model));
  const std::map<std::string, double> terms = {{"x1", 2},     {"x2", -3}, {"x1²", 4},
                                               {"x1·x2", -6}, {"x2²", 9}, {"Intercept", 1}};
  double sum = 0;
  const Table weights = table_of(figure_named("weights", results));
  for (const auto& row : weights.rows) sum += terms.at(row[0].text) * row[1].number.value();
  const Matrix scores = scores_of(*results->fits[0], Features(Matrix{{2, -3}}), all_rows(1));
  CHECK_THAT(sum, WithinAbs(scores(0, 1) - scores(0, 0), 1e-9));
}

TEST_CASE("discrete naive Bayes is linear in the same indicators as logistic regression") {
  const auto results = results_of(experiment(
      R"({"source": "picnics"})", R"({"kind": "naive_bayes"}, {"kind": "logistic", "l2": 0.1})"));
  const Table weights = table_of(figure_named("weights", results));
  REQUIRE(weights.rows.size() == 5);
  CHECK(weights.rows[0][0].text == "sky = rain");
  // Against cloud: yes has 0 rainy and 3 cloudy days, no has 3 and 5.
  CHECK_THAT(weights.rows[0][1].number.value(), WithinAbs(std::log((1.0 / 4) / (4.0 / 6)), 1e-12));
  CHECK(weights.rows[0][2].number.value() < 0);
  CHECK(table_of(figure_named("fitted", results)).rows[2][2].text == "0 of 10 → 0.077");
}

TEST_CASE("the probe works Bayes' rule out, and warns far from the data") {
  const auto near = results_of(
      experiment(kTwoGaussians, R"({"kind": "qda"})", R"("view": {"probe": [0.3, 0.1]})"));
  const Figure probe = figure_named("probe", near);
  CHECK_THAT(cell_of(probe, 1, 1) * cell_of(probe, 1, 2), WithinRel(cell_of(probe, 1, 3), 1e-12));
  CHECK_THAT(cell_of(probe, 1, 3) / (cell_of(probe, 0, 3) + cell_of(probe, 1, 3)),
             WithinRel(cell_of(probe, 1, 4), 1e-12));
  CHECK_FALSE(probe.alarming);
  const auto far = results_of(
      experiment(kTwoGaussians, R"({"kind": "logistic"})", R"("view": {"probe": [40, 0]})"));
  CHECK_THAT(figure_named("probe", far).note.value().text,
             ContainsSubstring("σ(h)") && ContainsSubstring("far from all the data"));
}

TEST_CASE("hinge loss ignores a point that logistic loss still pushes on") {
  const auto step_of = [](const char* kind) {
    const std::string model = fmt::format(
        R"({{"kind": "{}", "optimizer": "sgd", "batch": 1, "start": [1, 0, 0]}})", kind);
    return figure_named(
        "step", results_of(experiment(R"({"source": "points", "points": [[-2, 0, 0], [2, 0, 1]]})",
                                      model, R"("view": {"pause_at": 1})")));
  };
  CHECK_THAT(step_of("hinge").note.value().text,
             ContainsSubstring("margin 2") && ContainsSubstring("gradient is 0"));
  CHECK_THAT(step_of("logistic").note.value().text, ContainsSubstring("(−0.238, 0)"));
}

TEST_CASE("a click on the loss surface sets the start of the path") {
  Experiment plan =
      experiment(R"({"source": "curve"})", R"({"kind": "logistic", "optimizer": "gd", "rate": 1})");
  std::get<Plot>(figure_named("surface", results_of(plan)).body).pick(plan, {-1.5, 2});
  const auto results = results_of(plan);
  const Plot plot = std::get<Plot>(figure_named("surface", results).body);
  const std::vector<Point>& path = plot.series.back().points;
  CHECK((path.size() == 31 && path[0].x == -1.5 && path[0].y == 2));
  CHECK_THAT(plot.read_at(path.back()).lines[0],
             ContainsSubstring(fmt::format("{:.4}", results->fits[0]->objective.value())));
}

TEST_CASE("the loss surface keeps the best weights in view of a path that crawls") {
  const auto results = results_of(experiment(
      R"({"source": "students"})",
      R"({"kind": "logistic", "optimizer": "gd", "rate": 0.001}, {"kind": "logistic"})"));
  const Plot plot = std::get<Plot>(figure_named("surface", results).body);
  const auto marked = std::ranges::find(plot.series, "best", &Series::name);
  REQUIRE(marked != plot.series.end());
  const Point best = marked->points.at(0);
  const std::vector<double>& solved = results->fits[1]->trail.path.back();
  CHECK_THAT(best.x, WithinAbs(solved[0], 1e-6));
  CHECK_THAT(best.y, WithinAbs(solved[1], 1e-6));
  CHECK((best.x < plot.x.max && best.y > plot.y.min));
}

TEST_CASE("a legend says how two models of one kind differ") {
  const auto results = results_of(
      experiment(R"({"source": "gaussians"})",
                 R"({"kind": "logistic"}, {"kind": "logistic", "features": {"expressions": "x2"}},
         {"kind": "lda"}, {"kind": "lda", "prior": "uniform"})"));
  const Plot plot = std::get<Plot>(figure_named("roc", results).body);
  for (const char* name : {"Logistic regression 1: on all columns", "Logistic regression 2: on x2",
                           "Shared covariance (LDA) 4: Uniform prior"})
    CHECK(std::ranges::count(plot.series, name, &Series::name) == 1);
}

TEST_CASE("each word's bar is as long as its vote, in the colour of the class that it favours") {
  const auto results =
      results_of(experiment(R"({"source": "spam"})", R"({"kind": "multinomial_nb"})",
                            R"("view": {"message": "free lunch"})"));
  const Figure verdict = figure_named("verdict", results);
  const Plot plot = std::get<Plot>(figure_named("votes", results).body);
  CHECK((plot.y.levels.at(0).starts_with("Sum: ") && plot.y.levels.at(2).starts_with("\"free\"")));
  for (std::size_t row = 0; row < 4; ++row)
    CHECK(plot.series[row].points.at(1).x == cell_of(verdict, row, 1));
  CHECK((plot.series[1].colour == 1 && plot.series[2].colour == 0));
  CHECK(plot.read_at({0, 2}).title == "\"free\"");
}

TEST_CASE("a stage marks the probe only if it is placed or read") {
  const auto shows = [](const std::string& keys) {
    return shows_probe(experiment(R"({"source": "gaussians"})", R"({"kind": "lda"})",
                                  R"("view": {"room": "boundaries")" + keys + "}")
                           .view);
  };
  CHECK(shows(""));
  CHECK_FALSE(shows(R"(, "show": ["map"])"));
  CHECK(shows(R"(, "show": ["map"], "probe": [0, 1])"));
  CHECK(shows(R"(, "show": ["map", "probe"])"));
}

TEST_CASE("a threshold trades precision for recall, and rejecting raises accuracy") {
  const auto measures = [](const std::string& view) {
    return figure_named("measures",
                        results_of(experiment(R"({"source": "gaussians"})", R"({"kind": "lda"})",
                                              R"("view": )" + view)));
  };
  const Figure plain = measures("{}");
  const Figure eager = measures(R"({"rule": "threshold", "threshold": 0.1})");
  const Figure shy = measures(R"({"reject": 0.9})");
  CHECK(cell_of(eager, 2, 1) < cell_of(plain, 2, 1) - 0.05);
  CHECK(cell_of(eager, 3, 1) > cell_of(plain, 3, 1) + 0.05);
  Table costed = table_of(measures(R"({"rule": "costs", "costs": [1, 9]})"));
  CHECK(costed.rows.back()[0].text == "Mean cost of an answer");
  costed.rows.pop_back();
  CHECK(csv_of(table_of(eager)) == csv_of(costed));
  CHECK((cell_of(plain, 1, 1) == 0 && cell_of(shy, 1, 1) > 0.2));
  CHECK(cell_of(shy, 0, 1) > cell_of(plain, 0, 1) + 0.05);
}

TEST_CASE("each failure on a map is named, shows no NaN, and is mended by its fix") {
  const auto points = [](const char* rows) {
    return fmt::format(R"({{"source": "points", "points": {}}})", rows);
  };
  const std::string flat = points("[[0, 0, 0], [1, 1, 0], [3, 0, 1], [4, 2, 1], [5, 0, 1]]");
  const auto [data, model, named] =
      GENERATE_COPY(Catch::Generators::table<std::string, const char*, const char*>({
          {points("[]"), R"({"kind": "lda"})", "no points"},
          {points("[[0, 0, 1]]"), R"({"kind": "knn"})", "only the class"},
          {flat, R"({"kind": "qda"})", "singular"},
          {points("[[0, 0, 0], [3, 0, 1], [4, 2, 1]]"), R"({"kind": "naive_bayes"})",
           "one example"},
          {flat, R"({"kind": "logistic"})", "separated"},
          {flat, R"({"kind": "knn", "k": 9})", "k is 9"},
          {kTwoGaussians, R"({"kind": "softmax", "optimizer": "gd", "rate": 90, "l2": 1})",
           "diverged"},
          {kTwoGaussians, R"({"kind": "hinge", "optimizer": "newton"})", "smooth"},
          {kTwoGaussians, R"({"kind": "perceptron", "epochs": 5})", "mistakes"},
          {kTwoGaussians, R"({"kind": "lda", "features": {"expressions": "x1 +"}})", "character 5"},
          {kTwoGaussians, R"({"kind": "lda", "priors": [1, 2, 3]})", "2 classes"},
          {R"({"source": "iris"})", R"({"kind": "bayes_logistic"})", "two classes"},
          {R"({"source": "picnics"})", R"({"kind": "naive_bayes", "alpha": 0})", "count of 0"},
      }));
  CAPTURE(data, model);
  Experiment plan = experiment(data, model);
  const auto results = results_of(plan);
  // Without a model, the map still shows the points.
  check_figures(results, results->fits[0]->model ? "map probe fitted measures outcomes" : "map");
  const Notice advice = figure_named("map", results).note.value();
  CHECK_THAT(advice.text, ContainsSubstring(named));
  advice.fix.value().apply(plan);
  CHECK_FALSE(advice_on(*results_of(plan), 0));
}

TEST_CASE("dragging the end of an axis turns and stretches a Gaussian") {
  Experiment plan = experiment(kTwoGaussians, R"({"kind": "qda"})");
  drag_handle(plan.data, handles_of(plan.data).at(1), {-1 + 2 * std::sqrt(2), 2 * std::sqrt(2)});
  CHECK(plan.data["covariances"].list()[0].quoted() == "[[2.5, 1.5], [1.5, 2.5]]");
  set_gaussian_classes(plan.data, 10);
  CHECK(results_of(plan)->classes().size() == 10);
}

}  // namespace posterior::testing
