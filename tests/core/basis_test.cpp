#include "core/data/basis.hpp"

#include "core/data/population.hpp"
#include "core/models/classifier.hpp"
#include "core/studies/decisions.hpp"
#include "support.hpp"

namespace posterior::testing {

TEST_CASE("formulas follow the usual precedence") {
  const std::vector<double> x = {2, 3};
  const auto value = [&](const char* text) { return Expression::parse_list(text, 2).at(0)(x); };
  CHECK(value("1 + x1 * x2 ^ 2") == 19);
  CHECK(value("-x^2") == -4);
  CHECK(value("2^x2^2") == 512);
  CHECK(value("12 / x1 / x2 − 1 - 1") == 0);
  CHECK(value("x₁·x₂ + 2^-1") == 6.5);
  CHECK_THAT(value("ln(exp(abs(-x2))) + sin(pi)"), WithinAbs(3, 1e-12));
  CHECK(Expression::parse_list(" ln(x1+10) , x2^2", 2).at(0).text() == "ln(x1+10)");
}

TEST_CASE("a wrong formula is pointed at") {
  const auto reading = [](const std::string& text) { return Expression::parse_list(text, 2); };
  CHECK_THROWS_WITH(reading("ln(x1+), x2"), ContainsSubstring("character 7 of \"ln(x1+→), x2\""));
  CHECK_THROWS_WITH(reading("x1·x3"),
                    ContainsSubstring("character 4") && ContainsSubstring("x1 to x2"));
  CHECK_THROWS_WITH(reading("2x1"),
                    ContainsSubstring("character 2") && ContainsSubstring("operator"));
  CHECK_THROWS_WITH(reading("(x1"), ContainsSubstring("expected )"));
  CHECK_THROWS_WITH(reading("x1,"), ContainsSubstring("character 4"));
  CHECK_THROWS_WITH(reading(std::string(10'000, '(')), ContainsSubstring("nested"));
}

TEST_CASE("a basis has indicators in place, then products, then bumps") {
  Dataset data = dataset(Features(Matrix{{2, 2, 3}, {0, 0, 7}}), {0, 1}, 2);
  data.columns = {{"a"}, {"hue", {"blue", "green", "red"}}, {"b"}};
  const Basis basis(data, {.degree = 2, .bumps = 1});
  std::vector<std::string> names;
  for (const Column& column : basis.columns()) names.push_back(column.name);
  CHECK(names == std::vector<std::string>{"a", "hue = green", "hue = red", "b", "a²", "a·b", "b²",
                                          "bump 1"});
  // The one bump is at (1, 5), and as wide as the data: 2 and 4.
  CHECK(largest_difference(basis(data.x, std::vector{0}),
                           RowVector{{2, 0, 1, 3, 4, 6, 9, std::exp(-0.25)}}) < 1e-15);

  CHECK(Basis(data, {.expressions = "x1+x3", .standardize = true})(data.x, all_rows(2)) ==
        Matrix{{0, 1, -1}, {0, -1, 1}});
  CHECK(complete_rows(Basis(data, {.expressions = "ln(x1)"})(data.x, all_rows(2))) ==
        std::vector{0});
  CHECK_THROWS_WITH(Basis(data, {.bumps = 100}), ContainsSubstring("features.bumps"));
}

TEST_CASE("two Gaussians two standard deviations apart have a Bayes error of Φ(−1)") {
  const Covariance unit = Covariance::factor(Matrix::Identity(2, 2)).value();
  const auto population =
      cloud_population({{Matrix{{0, 0}}, unit}, {Matrix{{2, 0}}, unit}}, RowVector{{0.5, 0.5}}, 0);
  CHECK_THAT(population->bayes_error(20'000), WithinAbs(0.158655, 0.004));
}

TEST_CASE("costs move the threshold, and rejection leaves the unsure open") {
  const RowVector scores = RowVector{{0.7, 0.3}}.array().log();
  const auto with_costs = [](double first, double second) {
    return RowVector{{std::log(first), std::log(second)}};
  };
  CHECK(DecisionRule{with_costs(1, 2)}.decide(scores) == 0);
  CHECK(DecisionRule{with_costs(1, 3)}.decide(scores) == 1);
  CHECK(DecisionRule{with_costs(1, 1), 0.69}.decide(scores) == 0);
  CHECK_FALSE(DecisionRule{with_costs(1, 1), 0.71}.decide(scores));
}

TEST_CASE("ROC and calibration curves match a calculation by hand") {
  const std::vector<bool> positive = {true, true, false, false};
  const auto as_rows = [](const std::vector<CurvePoint>& curve) {
    Matrix rows(std::ssize(curve), 2);
    for (Index i = 0; i < rows.rows(); ++i) rows.row(i) << curve[i].x, curve[i].y;
    return rows;
  };
  CHECK(as_rows(roc_curve({3, 2, 2, 1}, positive)) == Matrix{{0, 0}, {0, 0.5}, {0.5, 1}, {1, 1}});
  CHECK(largest_difference(as_rows(calibration_curve({1, 0.52, 0.58, 0}, positive)),
                           Matrix{{0, 0}, {0.55, 0.5}, {1, 1}}) < 1e-15);
}

}  // namespace posterior::testing
