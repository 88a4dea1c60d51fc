// Rows that come without a label, and labels that are no classes.
#include <fmt/format.h>

#include <algorithm>

#include "documents/saved_model.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

/// The labelled rows lie at 0 and 10 on average, and all rows at 1 and 11.
const char* const kPartlyLabelled =
    "x,c\n-0.5,a\n1.5,\n0.5,a\n2.5,\n9.5,b\n11.5,\n10.5,b\n12.5,?\n";

std::ptrdiff_t warnings_with(const Json& result, const std::string& words) {
  return std::ranges::count_if(result["warnings"], [&](const Json& warning) {
    return warning.get<std::string>().find(words) != std::string::npos;
  });
}

}  // namespace

TEST_CASE("EM learns from a file's own rows that have no label, and other models do not") {
  const std::string kind = GENERATE("lda", "qda", "naive_bayes");
  const std::string model = R"({"kind": ")" + kind + '"';
  const Json plain = report(experiment(table(kPartlyLabelled), model + "}"));
  CHECK(plain["data"]["train"] == 4);
  CHECK_THAT(plain["models"][0]["parameters"]["means"][1][0].get<double>(), WithinAbs(10, 1e-9));

  const Experiment plan = experiment(table(kPartlyLabelled), model + R"(, "em": true})");
  const Json both = report(plan);
  CHECK(both["data"]["train"] == 8);
  CHECK(both["data"]["labelled"] == 4);
  CHECK(both["models"][0]["train"]["rows"] == 4);
  CHECK_THAT(both["models"][0]["parameters"]["means"][0][0].get<double>(), WithinAbs(1, 1e-4));
  CHECK_THAT(both["models"][0]["parameters"]["means"][1][0].get<double>(), WithinAbs(11, 1e-4));
  check_figures(results_of(plan), "em loss map probe fitted measures outcomes histogram rows");
}

TEST_CASE("rows with no label join hidden labels, and are never for testing") {
  Experiment plan = experiment(table(kPartlyLabelled), R"({"kind": "lda", "em": true})");
  plan.data.set("labelled", GENERATE(0, 2));
  CHECK(report(plan)["data"]["train"] == 8);
  CHECK(report(plan)["data"]["labelled"] == plan.data["labelled"].integer());
  plan.data.set("test_fraction", 0.5);
  CHECK(report(plan)["data"]["train"] == 6);
  CHECK(report(plan)["data"]["test"] == 2);
}

TEST_CASE("a saved model has the basis that EM made from all rows") {
  const Experiment plan =
      experiment(table(kPartlyLabelled), R"({"kind": "lda", "em": true, "ridge": 0.1})",
                 R"("features": {"bumps": 3})");
  const auto results = results_of(plan);
  const SavedModel saved =
      read_model_file(write_model_file(saved_model(*results, 0, plan.data), *results));
  const Features& x = results->data->train.x;
  const std::vector<int> rows = all_rows(x.rows());
  CHECK(largest_difference(scores_of(*saved.fit, x, rows), scores_of(*results->fits[0], x, rows)) <
        1e-6);
}

TEST_CASE("EM learns from messages that have no label") {
  const Json result = report(experiment(
      R"({"source": "messages", "test_fraction": 0, "label": "c", "message": "m",
          "text": "c,m\nspam,win cash\nham,see mum\n,win cash\n,cash win\n"})",
      R"({"kind": "bernoulli_nb", "em": true})"));
  CHECK(result["data"]["train"] == 4);
  CHECK(result["models"][0]["parameters"]["prior"][1].get<double>() > 0.6);
}

TEST_CASE("what goes wrong for many classes, columns or queries is said once") {
  std::string csv = "x,hue,size,c\n";
  for (int n = 0; n < 60; ++n)
    csv += fmt::format("{},h{},s{},{}\n", n * 7 % 61, n % 30, n % 30, n % 30);
  Experiment plan = experiment(table(csv), R"({"kind": "qda"}, {"kind": "naive_bayes"})");
  plan.data.set("columns", Value::List{"x"});
  plan.data.set("test_fraction", 0.5);
  plan.queries = Value::List(30, Value::List{Value()});
  Json result = report(plan);
  CHECK(warnings_with(result, "singular") == 1);
  CHECK(warnings_with(result, "variance of 0") == 1);
  CHECK(warnings_with(result, "queries[") == 1);
  CHECK(warnings_with(result, "29 more") == 3);

  plan = experiment(table("hue,size,c\nred,big,a\nblue,small,b\n"), R"({"kind": "naive_bayes"})");
  plan.data.set("header", true);
  plan.data.set("test_text", "hue,size,c\npink,tiny,a\nblue,small,b\n");
  plan.queries = Value::List(30, Value::List{"green", "big"});
  result = report(plan);
  CHECK(warnings_with(result, "no training row has") == 1);
  CHECK(warnings_with(result, "never was in training") == 1);
}

}  // namespace posterior::testing
