// Results that depend on two features meeting: a rule and a table, or two models and their rows.
#include <fmt/format.h>

#include "documents/model_tables.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "io/files.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Figure judging_figure(const std::string& name, const Experiment& plan) {
  return make_figure(name, results_of(plan), 0).finish();
}

std::string comma_repeated(const std::string& item, int count) {
  std::string list = item;
  for (int i = 1; i < count; ++i) list += "," + item;
  return list;
}

}  // namespace

TEST_CASE("tied neighbours share the vote, in any order and whatever the rounding") {
  const char* csv =
      GENERATE("x,c\n0.1,a\n0.3,b\n0.3,b\n0.9,a\n", "x,c\n0.9,a\n0.3,b\n0.3,b\n0.1,a\n");
  const Json made =
      report(experiment(table(csv), R"({"kind": "knn", "k": 1})",
                        fmt::format(R"("queries": [[0.2]], "features": {{"standardize": {}}})",
                                    GENERATE(false, true))));
  CHECK_THAT(made["models"][0]["queries"][0]["posterior"][0].get<double>(),
             WithinAbs(1.0 / 3, 1e-12));
}

TEST_CASE("naive Bayes takes a message's words for coins: fitted, by EM, refitted and saved") {
  const bool em = GENERATE(false, true);
  const Experiment plan = experiment(
      em ? R"({"source": "spam", "labelled": 10})" : R"({"source": "spam"})",
      fmt::format(R"({{"kind": "naive_bayes", {0}}}, {{"kind": "bernoulli_nb", {0}}})",
                  fmt::format(R"("alpha": 0.5, "prior": "uniform", "em": {})", em)),
      R"("analyses": [{"kind": "learning_curve", "values": [20], "replicates": 2, "measure": "log_loss"}])");
  const Json made = report(plan);
  CHECK(made["models"][0]["test"] == made["models"][1]["test"]);
  CHECK(made["analyses"][0]["models"][0] == made["analyses"][0]["models"][1]);

  const auto results = results_of(plan);
  const SavedModel saved = saved_model(*results, 0, plan.data);
  const std::string file = write_model_file(saved, *results);
  const Features& x = results->data->test.x;
  CHECK(scores_of(*read_model_file(file).fit, x, all_rows(x.rows())) ==
        scores_of(*saved.fit, x, all_rows(x.rows())));
}

TEST_CASE("a saved naive Bayes of words answers as it did, whether with Gaussians or with coins") {
  const auto [file, spam] =
      GENERATE(std::pair{"version-1/gaussian-words-model.json", 0.9981201671219019},
               std::pair{"version-2/words-model.json", 8.0 / 9});
  const std::string text = read_file(std::string(POSTERIOR_SOURCE_DIR "/tests/fixtures/") + file);
  const SavedModel model = read_model_file(text);
  const Features win_now(bits_from({"0000100010"}));
  CHECK_THAT(posterior_of(scores_of(*model.fit, win_now, all_rows(1)).row(0)).value()(1),
             WithinAbs(spam, 1e-6));
}

TEST_CASE("collinear columns are named, unless a penalty or a ridge settles the matter") {
  const auto warnings = [](const char* model) {
    const char* csv =
        "c,wind,f,rain\n10,3,50,a\n15,1,59,b\n20,4,68,a\n25,1,77,a\n30,5,86,b\n12.5,2,54.5,b\n";
    return report(experiment(table(csv), model))["warnings"].dump();
  };
  CHECK_THAT(
      warnings(GENERATE(R"({"kind": "logistic"})", R"({"kind": "softmax", "optimizer": "gd"})",
                        R"({"kind": "lda"})", R"({"kind": "naive_bayes"})")),
      ContainsSubstring(R"(\"f\" can be computed from \"c\".)"));
  CHECK_THAT(warnings(R"({"kind": "logistic", "l2": 0.1}, {"kind": "lda", "ridge": 0.1})"),
             !ContainsSubstring("collinear"));
}

TEST_CASE("the threshold is on the positive class, on screen and in saved predictions") {
  // Wherever it is asked, the model gives class a a probability of 1/4.
  const auto plan_for = [](const char* view) {
    return experiment(table("x,c\n0,a\n1,b\n2,b\n3,b\n"), R"({"kind": "knn", "k": 4})",
                      fmt::format(R"("view": {{"rule": "threshold", {}}})", view));
  };
  const auto [view, said] = GENERATE(std::pair{R"("positive": 0, "threshold": 0.2)", "a"},
                                     std::pair{R"("positive": 0, "threshold": 0.25)", "b"},
                                     std::pair{R"("positive": 0, "threshold": 0.8)", "b"},
                                     std::pair{R"("positive": 1, "threshold": 0.2)", "b"},
                                     std::pair{R"("positive": 1, "threshold": 0.75)", "a"},
                                     std::pair{R"("reject": 0.8)", ""});
  const std::string answer = said;
  CAPTURE(view);
  const Experiment plan = plan_for(view);
  const Confusion confusion = std::get<Confusion>(judging_figure("outcomes", plan).body);
  CHECK(confusion.counts[1] == std::vector{answer == "a" ? 3 : 0, answer == "b" ? 3 : 0});
  CHECK_THAT(judging_figure("probe", plan).summary,
             ContainsSubstring(answer.empty() ? "no answer" : "says " + answer));

  auto results = std::make_shared<Results>(*results_of(plan));
  const SavedModel model = saved_model(*results, 0, plan.data);
  CHECK_THAT(predictions_csv(model, *results->data, {}).finish(),
             ContainsSubstring(",3,b," + answer + ",0.2"));
  auto data = std::make_shared<Data>(*results->data);
  data->to_predict = {data->train.x, {"1", "2", "3", "4"}, "Line"};
  results->data = data;
  CHECK(table_of(make_figure("new_rows", results, 0).finish()).rows[0][1].text == answer);
}

TEST_CASE("models are set side by side on the rows that all of them can take") {
  const Experiment plan =
      experiment(table("x,c\n0,a\n1,a\n2,a\n8,b\n9,b\nNA,b\n"),
                 R"({"kind": "naive_bayes", "prior": "uniform"}, {"kind": "lda"})");
  CHECK(report(plan)["models"][0]["train"]["accuracy"].get<double>() < 0.9);
  const Figure figure = judging_figure("measures", plan);
  CHECK(table_of(figure).rows[0][1].number == 1);
  CHECK(table_of(figure).rows[3][1].number == 1);
  CHECK_THAT(figure.note.value().text, ContainsSubstring("same 5 of the 6 training rows"));
}

TEST_CASE("a density and a probability are never in the same row") {
  const Table shown = table_of(judging_figure(
      "measures", experiment(R"({"source": "spam", "words": 5})",
                             R"({"kind": "bernoulli_nb"}, {"kind": "lda"}, {"kind": "qda"})")));
  REQUIRE(shown.rows.size() == 10);
  CHECK_THAT(shown.rows[9][0].text, ContainsSubstring("Baseline"));
  CHECK(shown.rows[7][0].text == "Joint NLL (probability of 5 features)");
  CHECK((shown.rows[7][1].number && !shown.rows[7][2].number && !shown.rows[7][3].number));
  CHECK(shown.rows[8][0].text == "Joint NLL (density of 5 features)");
  CHECK((!shown.rows[8][1].number && shown.rows[8][2].number && shown.rows[8][3].number));
}

TEST_CASE("the probability of word counts is no density, and has a row of its own") {
  const Table shown = table_of(judging_figure(
      "measures", experiment(R"({"source": "spam", "words": 5})",
                             R"({"kind": "bernoulli_nb"}, {"kind": "multinomial_nb"})")));
  CHECK(shown.rows.at(7)[0].text == "Joint NLL (probability of 5 features)");
  CHECK(shown.rows.at(8)[0].text == "Joint NLL (probability of the counts of 5 features)");
}

TEST_CASE("tuning finds no best value for a model that does not use the key") {
  const Json made = report(experiment(
      R"({"source": "moons", "train": 40, "test": 50})",
      R"({"kind": "naive_bayes"}, {"kind": "logistic"})",
      R"("analyses": [{"kind": "sweep", "parameter": "l2", "values": [0.1, 1], "replicates": 1}])"));
  const Json& models = made["analyses"][0]["models"];
  CHECK(models[0]["best"].is_null());
  CHECK(models[1]["best"].is_number());
  CHECK_THAT(models[0]["test"].get<double>(),
             WithinAbs(1 - made["models"][0]["test"]["accuracy"].get<double>(), 1e-12));
}

TEST_CASE("tuning finds no best smoothing where naive Bayes counts nothing") {
  const auto best_on = [](const char* data) {
    return report(experiment(
        data, R"({"kind": "naive_bayes"})",
        R"("analyses": [{"kind": "sweep", "parameter": "alpha", "replicates": 1}])"))["analyses"][0]
                                                                                     ["models"][0]
                                                                                     ["best"];
  };
  CHECK(best_on(R"({"source": "moons", "test": 10})").is_null());
  CHECK(best_on(R"({"source": "spam"})").is_number());
}

TEST_CASE("the U-curve on a wide table tries only the degrees that can be fitted") {
  const std::string zeros = comma_repeated("0", 30);
  const Json made = report(experiment(
      fmt::format(R"({{"source": "gaussians", "train": 20, "test": 5, "means": [[{0}], [{0}]]}})",
                  zeros),
      R"({"kind": "knn"})", R"("analyses": [{"kind": "u_curve", "replicates": 1}])"));
  CHECK(made["analyses"][0]["models"][0]["curve"].size() == 2);
  CHECK_THAT(made["warnings"].dump(),
             ContainsSubstring("stops at 2") && !ContainsSubstring("left out"));
}

TEST_CASE("an experiment that is too large as a whole is refused") {
  const std::string wide = R"({"kind": "naive_bayes", "features": {"bumps": 40}})";
  const auto [train, test, models] = GENERATE(std::tuple{100, 130'000, 1}, std::tuple{5000, 0, 32});
  const std::string data =
      fmt::format(R"({{"source": "moons", "train": {}, "test": {}}})", train, test);
  CHECK_THROWS_WITH(report(experiment(data, comma_repeated(wide, models))),
                    ContainsSubstring("the limit is 200 million"));
}

TEST_CASE("a study that would gather too much is refused") {
  CHECK_THROWS_WITH(
      report(experiment(R"({"source": "moons", "test": 25000})",
                        comma_repeated(R"({"kind": "knn"})", 32),
                        R"("analyses": [{"kind": "u_curve", "parameter": "k", "values": [)" +
                            comma_repeated("1", 100) + "]}]")),
      ContainsSubstring("values to try"));
}

}  // namespace posterior::testing
