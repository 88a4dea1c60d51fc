// Small tables on which a careless implementation goes wrong.
#include <fmt/format.h>

#include "support.hpp"

namespace posterior::testing {
namespace {

Json ask(const std::string& csv, const std::string& model, const std::string& queries = "[]",
         const std::string& more = "") {
  return report(experiment(table(csv, more), model, R"("queries": )" + queries));
}

double first_posterior(const Json& made, int k = 0) {
  return made["models"][0]["queries"][0]["posterior"][k];
}

constexpr const char* kMixed = R"({"kind": "naive_bayes"})";
constexpr const char* kLine = "x,c\n-3,0\n-1,0\n1,1\n3,1\n";

}  // namespace

TEST_CASE("Gaussian models do not care about units, offsets, or columns that say nothing") {
  // Means 1 and 7 with variance 1: at 3, the log-odds of the first class are 8 − 2.
  const double expected = 1 / (1 + std::exp(-6));
  const std::string model =
      fmt::format(R"({{"kind": "{}"}})", GENERATE("naive_bayes", "lda", "qda"));
  const auto [unit, offset] =
      GENERATE(std::pair{1.0, 0.0}, std::pair{1e-10, 0.0}, std::pair{1.0, 3e9});
  const auto at = [slope = unit, shift = offset](double x) { return x * slope + shift; };
  std::string csv = "x,constant,wide,c\n";
  for (const double x : {0, 2, 6, 8}) {
    for (const double wide : {-1e7, 1e7})
      csv += fmt::format("{},0.1,{},{}\n", at(x), wide, x < 4 ? "A" : "B");
  }
  const Json made = ask(csv, model, fmt::format("[[{}, 999, 0]]", at(3)));
  CHECK_THAT(first_posterior(made), WithinAbs(expected, 1e-7));
  CHECK_THAT(made["warnings"].dump(), !ContainsSubstring("millionth"));
}

TEST_CASE("a singular covariance is repaired in any units, and its class is named") {
  const auto with_unit = [](double unit) {
    return ask(
        fmt::format("u,v,c\n0,0,line\n1,{0},line\n4,0,blob\n5,{0},blob\n7,0,blob\n", 3 * unit),
        R"({"kind": "qda"})", fmt::format("[[0.5, {}]]", 1.51 * unit));
  };
  const Json made = with_unit(1);
  CHECK(made["models"][0]["queries"][0]["label"] == "line");
  CHECK_THAT(made["warnings"].dump(),
             ContainsSubstring(R"(\"line\" is singular)") && !ContainsSubstring("blob"));
  CHECK_THAT(first_posterior(with_unit(1e-8)), WithinRel(first_posterior(made), 1e-6));
}

TEST_CASE("a class of one row is named, and still wins at its own point") {
  const Json made = ask("x,c\n0,crowd\n3,crowd\n9,solo\n",
                        GENERATE(kMixed, R"({"kind": "qda", "divisor": "unbiased"})"), "[[9]]");
  CHECK(made["models"][0]["queries"][0]["label"] == "solo");
  CHECK_THAT(made["warnings"].dump(), ContainsSubstring(R"(solo\", which has one example)"));
}

TEST_CASE("smoothing adds up to 1, and without it a zero count is explained") {
  const char* csv = "a,b,c\n1,0,A\n1,0,A\n0,1,B\n";
  CHECK(ask(csv, R"({"kind": "bernoulli_nb"})")["models"][0]["parameters"]["theta"][0] ==
        Json::parse("[0.75, 0.25]"));
  const Json made = ask(csv, R"({"kind": "bernoulli_nb", "alpha": 0})", "[[1, 0], [0, 0]]");
  CHECK(first_posterior(made) == 1);
  CHECK(made["models"][0]["queries"][1]["posterior"].is_null());
  CHECK_THAT(made["warnings"].dump(), ContainsSubstring("queries[1] has probability zero"));
  CHECK_THAT(
      ask("hue,c\nred,A\nred,A\nblue,B\n", R"({"kind": "naive_bayes", "alpha": 0})")["warnings"]
          .dump(),
      ContainsSubstring("count of 0"));
  CHECK_THROWS_WITH(ask(kLine, R"({"kind": "bernoulli_nb"})"), ContainsSubstring("data.threshold"));
}

TEST_CASE("an unseen level leaves the prior, and is named") {
  const Json made = ask("hue,c\nred,A\nred,A\nred,A\nblue,B\n", kMixed, R"([["teal"]])");
  CHECK_THAT(first_posterior(made), WithinAbs(0.75, 1e-12));
  CHECK_THAT(made["warnings"].dump(), ContainsSubstring("teal"));
}

TEST_CASE("a threshold applies to queries too") {
  const Json made =
      ask("p,c\n9,A\n1,B\n", R"({"kind": "bernoulli_nb"})", "[[5]]", R"("threshold": 5)");
  CHECK_THAT(first_posterior(made), WithinAbs(2.0 / 3, 1e-12));
}

TEST_CASE("numeric labels sort by value, and one class or no point is bad input") {
  CHECK(ask("x,c\n0,10\n1,9.0\n2,-1\n3,9\n", R"({"kind": "knn", "k": 1})")["data"]["classes"] ==
        Json::parse(R"(["-1", "9", "10"])"));
  CHECK_THROWS_WITH(ask("x,c\n1,A\n2,A\n", kMixed), ContainsSubstring("classes"));
  CHECK_THROWS_WITH(report(experiment(R"({"source": "points"})", kMixed)),
                    ContainsSubstring("no points"));
}

TEST_CASE("separation and divergence are reported, and a far query stays finite") {
  CHECK(ask(kLine, R"({"kind": "logistic"})")["models"][0]["status"] == "separable");
  const Json textbook =
      ask(kLine, R"({"kind": "logistic", "optimizer": "newton", "epochs": 2000})");
  CHECK(textbook["models"][0]["status"] == "step_limit");
  CHECK_THAT(textbook["warnings"].dump(), ContainsSubstring("separated"));

  const Json diverged = ask(
      kLine,
      R"({"kind": "logistic", "optimizer": "gd", "rate": 2, "l2": 4, "epochs": 900})")["models"][0];
  CHECK(diverged["status"] == "diverged");
  CHECK(diverged["parameters"]["weights"][0].is_number());
  CHECK(ask(kLine, R"({"kind": "logistic", "l2": 1})",
            "[[-1e7]]")["models"][0]["queries"][0]["posterior"] == Json::parse("[1.0, 0.0]"));
}

TEST_CASE("tied scores count half in the AUC") {
  CHECK(ask("s,c\na,0\nb,0\nb,1\nb,1\n", kMixed)["models"][0]["train"]["auc"] == 0.75);
}

TEST_CASE("rows with a missing cell are left out and counted, except by naive Bayes") {
  const Json made = ask("x,c\n0,A\n1,A\nNA,A\n?,B\n0.5,B\n2,B\n",
                        R"({"kind": "lda"}, {"kind": "naive_bayes"})", "[[null]]");
  CHECK(made["data"]["train"] == 6);
  CHECK(made["models"][0]["train"]["rows"] == 4);
  CHECK(made["models"][1]["train"]["rows"] == 6);
  CHECK(made["models"][0]["queries"][0]["posterior"].is_null());
  CHECK_THAT(made["warnings"].dump(), ContainsSubstring("leaves out 2 training rows"));
}

TEST_CASE(
    "standardizing changes no result that has no penalty, as reports are in the data's units") {
  const std::string models = R"({"kind": "softmax"}, {"kind": "qda"})";
  const std::string data = R"({"source": "penguins", "columns": ["body_mass_g", "bill_depth_mm"]})";
  const Json plain = report(experiment(data, models))["models"];
  const Json scaled =
      report(experiment(data, models, R"("features": {"standardize": true})"))["models"];
  for (const char* path : {"/0/test/log_loss", "/1/test/joint_nll",
                           "/1/parameters/covariances/2/0/1", "/1/parameters/means/1/0"}) {
    CHECK_THAT(scaled.at(Json::json_pointer(path)).get<double>(),
               WithinRel(plain.at(Json::json_pointer(path)).get<double>(), 1e-4));
  }
  const auto weight = [](const std::string& more) {
    return report(experiment(table("x,c\n100,0\n300,1\n500,0\n900,1\n"), R"({"kind": "logistic"})",
                             more))["models"][0]["parameters"];
  };
  CHECK_THAT(weight(R"("features": {"standardize": true})")["weights"][0].get<double>(),
             WithinRel(weight("")["weights"][0].get<double>(), 1e-6));
}

TEST_CASE("a table says which columns it took, and splits each class alike") {
  std::string csv = ",size,kind,note\n";
  for (int n = 0; n < 40; ++n)
    csv += fmt::format("{},{},{},remark {}\n", n + 1, n * n % 7, n < 8 ? "rare" : "common", n);
  const Json made = report(experiment(Json{{"source", "table"}, {"text", csv}}.dump(), kMixed));
  CHECK(made["data"]["label"] == "kind");
  CHECK(made["data"]["columns"] == Json::parse(R"(["size"])"));
  CHECK_THAT(made["warnings"].dump(), ContainsSubstring("note"));
  const Json rare = made["models"][0]["test"]["confusion"][1];
  CHECK(made["data"]["test"] == 10);
  CHECK(rare[0].get<int>() + rare[1].get<int>() == 2);
  CHECK_THROWS_WITH(ask(csv, kMixed, "[]", R"("columns": ["sise"])"),
                    ContainsSubstring(R"(Did you mean "size"?)"));
}

}  // namespace posterior::testing
