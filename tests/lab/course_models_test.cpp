// Word counts, each class against the rest, and Bayes' rule for a generator's own parameters.
#include <cmath>
#include <numbers>

#include "core/math/log_space.hpp"
#include "core/models/classifier.hpp"
#include "documents/intake/model_rows.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/holding_out.hpp"
#include "figure/figure.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

// Ham has the words lunch, lunch, win. Spam has win, win, win, cash.
constexpr const char* kThreeMessages =
    R"({"source": "messages", "test_fraction": 0, "label": "label", "message": "text",
        "text": "label,text\nham,lunch lunch win\nspam,win win\nspam,win cash\n"})";

Table course_table(const char* name, const Experiment& plan) {
  return std::get<Table>(make_figure(name, results_of(plan), 0).finish().body);
}

}  // namespace

TEST_CASE("multinomial naive Bayes counts a word each time that it occurs") {
  const Experiment plan =
      experiment(kThreeMessages, R"({"kind": "multinomial_nb"})",
                 R"("queries": [["win win lunch"]], "view": {"message": "win win lunch"})");
  const double ham = 1.0 / 3 * std::pow(2.0 / 6, 2) * 3 / 6;
  const double spam = 2.0 / 3 * std::pow(4.0 / 7, 2) * 1 / 7;
  CHECK_THAT(report(plan)["models"][0]["queries"][0]["posterior"][1].get<double>(),
             WithinAbs(spam / (ham + spam), 1e-12));

  const Table verdict = course_table("verdict", plan);
  CHECK(verdict.rows.at(1)[0].text == R"("win" × 2)");
  CHECK_THAT(verdict.rows.back()[1].number.value(), WithinAbs(std::log(spam / ham), 1e-12));
  CHECK(course_table("word_counts", plan).rows.at(1)[2].text == "3 of 4 → 0.57");
  CHECK(course_table("words", plan).rows.back()[3].number == 2);

  const auto results = results_of(plan);
  const SavedModel saved =
      read_model_file(write_model_file(saved_model(*results, 0, plan.data), *results));
  const ModelRows rows =
      read_model_rows(saved, "new.csv", "label,text\nspam,win win lunch\n").finish();
  CHECK_THAT(answers_for(saved, rows).finish().table.rows.at(0).back().number.value(),
             WithinAbs(spam / (ham + spam), 1e-12));
}

TEST_CASE("counts of words follow their messages into folds and into EM") {
  Data data = *results_of(experiment(kThreeMessages, R"({"kind": "multinomial_nb"})"))->data;
  data.never_labelled = data.train.x.subset(std::vector{1});
  const std::vector<Count> counts = rows_for_em(data).x.counts(3);
  REQUIRE(counts.size() == 1);
  CHECK(counts[0].times == 2);
  CHECK(data.never_labelled(0, counts[0].column) == 1);
}

TEST_CASE("multinomial naive Bayes refuses a negative count") {
  CHECK_THROWS_WITH(
      report(experiment(table("gain,y\n1,a\n-3,b\n2,b\n"), R"({"kind": "multinomial_nb"})")),
      ContainsSubstring(R"(cannot be negative, but "gain" has)"));
}

TEST_CASE("logistic regression on three classes is three regressions on two") {
  const Dataset data = random_dataset(60, 2, 3, false);
  const LinearOptions options{.loss = Loss::logistic, .l2 = 0.02};
  const RowVector p =
      posterior_of(train_fully(data, options).model->scores(data.x, all_rows(1)).row(0)).value();
  RowVector sigmoids(3);
  for (int k = 0; k < 3; ++k) {
    Dataset two = dataset(data.x, data.y, 2);
    for (int& y : two.y) y = y == k ? 1 : 0;
    sigmoids(k) = sigmoid(train_fully(two, options).model->scores(data.x, all_rows(1))(0, 1));
  }
  CHECK(largest_difference(p, sigmoids / sigmoids.sum()) < 1e-6);
}

TEST_CASE("each against the rest has an optimum unless a line parts one class from all others") {
  // Three wedges meet at the middle. Softmax parts them, but no single line cuts one off.
  Matrix X(12, 2);
  std::vector<int> y;
  for (int n = 0; n < 12; ++n) {
    y.push_back(n / 4);
    const double angle = (120 * y.back() + (n % 2 == 0 ? -50 : 50)) * std::numbers::pi / 180;
    const double radius = n % 4 < 2 ? 0.1 : 3;
    X.row(n) << radius * std::cos(angle), radius * std::sin(angle);
  }
  const Dataset wedges = dataset(Features(X), y, 3);
  CHECK(train_fully(wedges, {.loss = Loss::softmax}).status == Status::separable);
  CHECK(train_fully(wedges, {.loss = Loss::logistic}).status == Status::converged);
  CHECK(report(experiment(R"({"source": "iris"})",
                          R"({"kind": "logistic"})"))["models"][0]["status"] == "separable");
}

TEST_CASE("the probe works out Bayes' rule for typed Gaussians, with no sample") {
  Experiment plan = experiment(
      R"({"source": "gaussians", "train": 0, "test": 50, "means": [[0], [2]],
          "covariances": [[[4]], [[4]]], "priors": [1, 3]})",
      R"({"kind": "lda"})", R"("queries": [[0]], "view": {"probe": [0]})");
  const double at_mean = 1 / std::sqrt(8 * std::numbers::pi);
  const double odds = 3 * std::exp(-0.5);
  const Figure figure = make_figure("true_probe", results_of(plan), 0).finish();
  const auto& rows = std::get<Table>(figure.body).rows;
  CHECK(rows[1][1].number == 0.75);
  CHECK_THAT(rows[0][2].number.value(), WithinAbs(at_mean, 1e-12));
  CHECK_THAT(rows[1][4].number.value(), WithinAbs(odds / (1 + odds), 1e-12));
  // The log-odds are ln 3 + (x − 1)/2.
  CHECK_THAT(figure.facts.back().second, WithinAbs(1 - 2 * std::log(3), 1e-6));

  plan.data.set("train", 20);
  const Json answer = report(plan)["data"]["queries"][0];
  CHECK_THAT(answer["likelihood"][0].get<double>(), WithinAbs(at_mean, 1e-12));
  CHECK_THAT(answer["posterior"][1].get<double>(), WithinAbs(odds / (1 + odds), 1e-12));
}

}  // namespace posterior::testing
