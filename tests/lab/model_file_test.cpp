#include <catch2/generators/catch_generators_range.hpp>

#include "core/error.hpp"
#include "documents/intake/model_rows.hpp"
#include "documents/model_tables.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "figure/spreadsheet.hpp"
#include "io/files.hpp"
#include "random_tables.hpp"

namespace posterior::testing {
namespace {

std::string model_file_of(const Experiment& plan, const Results& results) {
  INFO(results.fits[0]->failure);
  return write_model_file(saved_model(results, 0, plan.data), results);
}

SavedModel reopened(const Experiment& plan) {
  return read_model_file(model_file_of(plan, *results_of(plan)));
}

void check_round_trip(const Experiment& plan) {
  CAPTURE(to_json(plan));
  const auto results = results_of(plan);
  const SavedModel saved = read_model_file(model_file_of(plan, *results));
  const Features& x = results->data->test.x;
  REQUIRE(x.rows() > 0);
  CHECK(scores_of(*saved.fit, x, all_rows(x.rows())) ==
        scores_of(*results->fits[0], x, all_rows(x.rows())));
  CHECK(saved.classes == results->classes());
  CHECK(saved.fit->spec == results->fits[0]->spec);
  CHECK(spreadsheet_of(parameter_table(saved)) ==
        spreadsheet_of(parameter_table(saved_model(*results, 0, plan.data))));
}

Experiment awkward_experiment(const std::string& kind, int classes, Random& random) {
  Experiment plan =
      experiment(table(awkward_table(random, classes)), R"({"kind": ")" + kind + R"("})");
  plan.data.set("test_fraction", 0.3);
  if (plan.models[0].has("l2")) plan.models[0].set("l2", 0.05);
  if (plan.models[0].has("epochs")) plan.models[0].set("epochs", 3);
  return plan;
}

/// The awkward table has negative numbers.
bool needs_threshold(const ModelKind& kind) {
  return kind.takes == ModelKind::Takes::bits || kind.takes == ModelKind::Takes::counts;
}

ModelAnswers answers_to(const SavedModel& model, const std::string& csv) {
  const ModelRows rows = read_model_rows(model, "rows.csv", csv).finish();
  return answers_for(model, rows).finish();
}

}  // namespace

TEST_CASE("every model gives the very same scores after it is saved and opened") {
  const ModelKind& kind = model_kinds()[GENERATE(range<std::size_t>(0, model_kinds().size()))];
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Random random(seed);
    Experiment plan =
        awkward_experiment(kind.name, kind.two_classes_only ? 2 : 2 + random.below(2), random);
    plan.seed = seed;
    if (needs_threshold(kind)) {
      plan.data.set("threshold", 1);
      if (plan.models[0].has("estimate"))
        plan.models[0].set("estimate", seed % 2 == 0 ? "notes" : "smoothed");
    } else {
      plan.features.set("degree", 1 + random.below(2));
      plan.features.set("bumps", 2 * random.below(2));
      if (seed == 4 && kind.covariances == ModelKind::Covariances::none)
        plan.features.set("bump_centres", "points");
      plan.features.set("standardize", random.below(2) == 1);
      plan.features.set("expressions", random.below(2) == 1 ? "ln(x1+1), x2/100" : "");
    }
    if (kind.generative && seed % 2 == 1 && seed > 4) {
      plan.models[0].set("em", true);
      plan.models[0].set("passes", 3);
      plan.data.set("labelled", seed == 5 ? 12 : 0);
    }
    check_round_trip(plan);
  }

  Experiment digits =
      experiment(mnist(40, 60, R"("classes": [0, 1])"), R"({"kind": ")" + kind.name + R"("})");
  if (digits.models[0].has("ridge")) digits.models[0].set("ridge", 0.05);
  check_round_trip(digits);
  digits.data = experiment(R"({"source": "spam", "words": 30})", R"({"kind": "lda"})").data;
  check_round_trip(digits);
}

TEST_CASE("a model file reads new rows as its training rows were read") {
  const std::string csv = "size,sky,y\n1,sun,a\n2,sun,a\n3,rain,a\n6,rain,b\n7,rain,b\n9,sun,b\n";
  const Experiment plan = experiment(table(csv), R"({"kind": "naive_bayes"})",
                                     R"("queries": [[4.5, "rain"], [4.5, null]])");
  const SavedModel model = reopened(plan);
  const Json expected = report(plan)["models"][0]["queries"];

  for (const char* rows : {"size,sky\n4.5,rain\n4.5,\n", "4.5,rain\n4.5,NA\n",
                           "id;SKY;other;Size\n7;Rain;x;4,5\n8;snow;y;4,5\n"}) {
    CAPTURE(rows);
    const Table answers = answers_to(model, rows).table;
    REQUIRE(answers.rows.size() == 2);
    for (int n = 0; n < 2; ++n) {
      CHECK(answers.rows[n][1].text == expected[n]["label"].get<std::string>());
      CHECK(answers.rows[n][3].number.value() == expected[n]["posterior"][1].get<double>());
    }
  }
  CHECK_THAT(answers_to(model, "size,sky\n1,snow\n").warnings.at(0),
             ContainsSubstring(R"(no training row had "snow")"));
  CHECK(answers_to(model, "y,size,sky\na,1,sun\na,9,rain\n").verdict == "2 rows, 50.0% correct");
  CHECK_THROWS_WITH(answers_to(model, "size,wind\n1,calm\n"),
                    ContainsSubstring(R"(needs the column "sky")"));
  CHECK_THROWS_WITH(answers_to(model, "size,sky\n1,sun\nbig,sun\n2,sun\n"),
                    ContainsSubstring(R"(line 3 has "big")"));

  const SavedModel cut =
      reopened(experiment(table(csv, R"("threshold": 5)"), R"({"kind": "bernoulli_nb"})"));
  CHECK(answers_to(cut, "size,sky\n4.9,sun\n5,sun\n").table.rows[0][1].text == "a");
  CHECK(answers_to(cut, "size,sky\n4.9,sun\n5,sun\n").table.rows[1][1].text == "b");

  const SavedModel filter =
      reopened(experiment(R"({"source": "spam"})", R"({"kind": "bernoulli_nb"})"));
  CHECK(answers_to(
            filter,
            "label,text\nspam,Claim your FREE prize now\nham,\"Thanks, see you at the lecture\"\n")
            .verdict == "2 rows, 100.0% correct");
}

TEST_CASE("a damaged model file is refused, or still gives answers") {
  const ModelKind& kind = model_kinds()[GENERATE(range<std::size_t>(0, model_kinds().size()))];
  Random random(3);
  Experiment plan = awkward_experiment(kind.name, 2, random);
  if (needs_threshold(kind)) plan.data.set("threshold", 1);
  const Json whole = Json::parse(model_file_of(plan, *results_of(plan)));
  const Json leaves = whole.flatten();
  const std::string rows = awkward_table(random, 2, 4);
  const std::vector<Json> wrong = {nullptr, -1, 0, 1e9, "x", Json::array(), Json::object()};
  int refused = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Json::json_pointer place(
        std::next(leaves.begin(), random.below(static_cast<int>(leaves.size()))).key());
    if (random.below(3) == 0) place = place.parent_pointer();
    Json damaged = whole;
    damaged[place] = wrong[random.below(static_cast<int>(wrong.size()))];
    try {
      const SavedModel model = read_model_file(damaged.dump());
      const Table answers = answers_to(model, rows).table;
      CHECK(answers.rows.size() == 4);
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK(refused > 20);

  Json newer = whole;
  newer["version"] = kModelFileVersion + 1;
  CHECK_THROWS_WITH(read_model_file(newer.dump()), ContainsSubstring("newer lab"));
  CHECK_THROWS_WITH(read_model_file(to_json(plan)), ContainsSubstring("another kind"));
}

TEST_CASE("parameters and predictions as CSV, for a fit that is known") {
  const Experiment plan =
      experiment(table("x,y\n0,a\n2,a\n4,=b\n6,=b\n"), R"({"kind": "lda"})", R"("queries": [[3]])");
  const auto results = results_of(plan);
  const SavedModel model = saved_model(*results, 0, plan.data);
  CHECK(spreadsheet_of(parameter_table(model)) ==
        "Parameter,Class,Feature,Second feature,Value\nprior,'=b,,,0.5\nprior,a,,,0.5\n"
        "means,'=b,x,,5\nmeans,a,x,,1\ncovariance,,x,x,1\n");
  const std::string csv = predictions_csv(model, *results->data, plan.queries).finish();
  CHECK(csv.starts_with("Part,Row,x,True class,Predicted,p(=b),p(a)\ntrain,0,0,a,a,6.14417"));
  CHECK(csv.ends_with("\nquery,0,3,,'=b,0.5,0.5\n"));
}

TEST_CASE("a model file of version 1 still opens") {
  const SavedModel model =
      read_model_file(read_file(POSTERIOR_SOURCE_DIR "/tests/fixtures/version-1/model.json"));
  // Its weight is 2 on (x − 3) / 2, and 1 on sun: σ(3) here.
  const Table answers = answers_to(model, "size,sky\n5,sun\n").table;
  CHECK_THAT(answers.rows[0][3].number.value(), WithinAbs(1 / (1 + std::exp(-3.0)), 1e-12));
}

}  // namespace posterior::testing
