// Rules, files of labels and filled cells.
#include <fmt/format.h>

#include "documents/experiment_file.hpp"
#include "documents/intake/model_rows.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "io/files.hpp"
#include "own_files.hpp"
#include "rooms/common/advice.hpp"
#include "studies/replicates.hpp"

namespace posterior::testing {
namespace {

using Texts = std::vector<std::string>;

/// `n` counts 24 rows. The year is 2001 in the first twelve, and mpg runs 10, 11, ... 21 twice.
std::string made_cars() {
  std::string csv = "n,year,mpg,weight,sold,origin\n";
  for (int n = 0; n < 24; ++n) {
    csv += fmt::format("{},{},{},{},2024-01-{:02},{}\n", n + 1, 2001 + n / 12, 10 + n % 12,
                       n * 7 % 11, n + 1, Texts{"eu", "jp", "us"}[n % 3]);
  }
  return csv;
}

Experiment plan_of(const std::string& csv, const std::string& keys,
                   const std::string& model = R"({"kind": "naive_bayes"})") {
  return experiment(R"({"source": "table", "test_fraction": 0, "path": )" + kept("cars.csv", csv) +
                        ", " + keys + "}",
                    model);
}

Texts feature_names(const Dataset& rows) {
  Texts names;
  for (const Column& column : rows.columns) names.push_back(column.name);
  return names;
}

SavedModel saved_and_opened(const Experiment& plan) {
  const auto results = results_of(plan);
  const SavedModel saved = saved_model(*results, 0, plan.data);
  const std::string file = write_model_file(saved, *results);
  return read_model_file(file);
}

constexpr const char* kGappy =
    "size,hue,kind\n1,red,a\n2,,a\n,blue,a\n3,red,a\n4,blue,b\n10,,b\n,red,b\n7,blue,b\n"
    "100,red,a\n,,b\n";

}  // namespace

TEST_CASE("a rule keeps rows, and what only the others had is gone") {
  const auto data =
      results_of(
          plan_of(made_cars(),
                  R"("label": "year", "keep_where": "origin != \"jp\" and sold >= 2024-01-04")"))
          ->data;
  CHECK(data->train.size() == 14);
  // The id is still known, although its kept numbers have gaps.
  CHECK(feature_names(data->train) == Texts{"mpg", "weight", "sold", "origin"});
  CHECK(data->train.columns[3].levels == Texts{"eu", "us"});
}

TEST_CASE("a rule holds out the test rows, among those that are kept") {
  const auto data = results_of(plan_of(made_cars(), R"x("label": "origin", "columns": ["mpg"],
      "keep_where": "mpg > 11", "test_where": "year = 2002 and mpg >= mean(mpg)")x"))
                        ->data;
  CHECK(data->train.size() == 15);
  REQUIRE(data->test.size() == 5);
  CHECK(data->test.x(0, 0) == 17);
}

TEST_CASE("a rule makes the label, and its median is that of the kept training file") {
  const Experiment plan =
      plan_of(made_cars(),
              R"x("label_where": "mpg > median(mpg)", "keep_where": "mpg < 16", "test_path": )x" +
                  kept("later-cars.csv",
                       "origin,n,year,mpg,weight,sold\nus,1,2001,13,3,2024-02-01\n"
                       "us,2,2001,14,3,2024-02-01\nus,3,2001,15,3,2024-02-01\n"
                       "us,4,2001,16,3,2024-02-01\n"));
  const auto data = results_of(plan)->data;
  CHECK(data->train.classes == Texts{"no", "yes"});
  CHECK(data->train.class_sizes() == RowVector{{6, 6}});
  CHECK(data->test.y == std::vector{1, 1, 1});
  CHECK(feature_names(data->train) == Texts{"year", "weight", "sold", "origin"});

  const SavedModel model = saved_and_opened(plan);
  CHECK(model.label_rule == "mpg > 12.5");
  const std::string rows =
      "year,weight,sold,origin,mpg\n2001,3,2024-01-02,us,12\n2001,3,2024-01-02,us,13\n";
  CHECK(read_model_rows(model, "rows", rows).finish().truth == Texts{"no", "yes"});

  const std::string stored = write_experiment_file(plan, assets()).finish();
  CHECK(results_of(read_experiment_file(stored, assets()))->data->train.y == data->train.y);
}

TEST_CASE("a rule that cannot be followed is refused by its key") {
  const auto [keys, words] = GENERATE(Catch::Generators::table<std::string, std::string>(
      {{R"("test_where": "yaer = 2")", R"(data.test_where is wrong at character 1)"},
       {R"("test_where": "yaer = 2")", R"(Did you mean "year"?)"},
       {R"("keep_where": "mpg > 99")", "none of the 24 rows"},
       {R"("test_where": "mpg > 0")", "nothing to train on"},
       {R"("label_where": "mpg > 0")", "only one class"},
       {R"x("keep_where": "mean(origin) > 0")x", "a column of numbers"}}));
  CHECK_THROWS_WITH(report(plan_of(made_cars(), R"("label": "origin", )" + keys)),
                    ContainsSubstring(words));
}

TEST_CASE("labels come from a second file, by order or by id") {
  const std::string rows = "id,x\n7,1\n8,2\n9,5\n10,7\n";
  const std::string labels =
      GENERATE("big cat\nbig cat\ndog\ndog\n", "animal\nbig cat\nbig cat\ndog\ndog\n",
               "animal,id\ndog,10\nbig cat,7\ndog,9\nbig cat,8\ndog,99\n");
  const Experiment plan = plan_of(rows, R"("labels": )" + kept("animals.csv", labels));
  const std::string stored = write_experiment_file(plan, assets()).finish();
  const auto data = results_of(read_experiment_file(stored, assets()))->data;
  CHECK(data->train.classes == Texts{"big cat", "dog"});
  CHECK(data->train.y == std::vector{0, 0, 1, 1});
  CHECK(feature_names(data->train) == Texts{"x"});
}

TEST_CASE("a file of labels of another length is refused") {
  CHECK_THROWS_WITH(
      report(plan_of("1 2\n3 4\n5 6\n", R"("labels": )" + kept("two-labels.txt", "0\n1\n"))),
      ContainsSubstring("2 labels") && ContainsSubstring("3 rows"));
}

TEST_CASE("missing cells are filled from the training rows alone, and the model keeps the fills") {
  const Experiment plan = plan_of(
      kGappy, R"x("label": "kind", "test_where": "size = 100 or missing(size) and missing(hue)")x",
      R"({"kind": "logistic", "l2": 0.1, "features": {"impute": true}})");
  const auto fit = results_of(plan)->fits[0];
  const Design& design = *fit->design;
  CHECK(feature_names(*design.train) == Texts{"size", "hue = red", "hue = (missing)"});
  CHECK(design.train->size() == 8);
  CHECK(design.test->x.dense(all_rows(2)) == Matrix{{100, 1, 0}, {3.5, 0, 1}});

  const Features gaps(Matrix{{std::nan(""), std::nan("")}});
  CHECK(scores_of(*saved_and_opened(plan).fit, gaps, all_rows(1)) ==
        scores_of(*fit, gaps, all_rows(1)));
}

TEST_CASE("a stored model with fills, formulas and a rule answers as it did") {
  const std::string file =
      read_file(POSTERIOR_SOURCE_DIR "/tests/fixtures/version-2/prepared-model.json");
  const SavedModel model = read_model_file(file);
  const ModelRows rows = read_model_rows(model, "rows", "size,hue,mass\n,,9\n").finish();
  CHECK(rows.truth == Texts{"yes"});
  // σ(−3.4173 − 0.15637 for the missing hue + 0.8473 × the median 3.5)
  CHECK_THAT(posterior_of(scores_of(*model.fit, rows.x, all_rows(1)).row(0)).value()(1),
             WithinAbs(0.35249, 1e-5));
}

TEST_CASE("each fold finds its own fills") {
  const Experiment plan = plan_of(kGappy, R"("label": "kind")",
                                  R"({"kind": "naive_bayes", "features": {"impute": true}})");
  const Setting setting{results_of(plan)->data};
  const auto fold =
      with_training_set(setting, setting.data->train.subset(std::vector{0, 2, 3, 4}), 1);
  const auto fit = refit(plan.resolved_model(0), fold, 1).finish();
  REQUIRE(fit->model);
  // No cell of this fold lacks a hue, so there is no level for that.
  CHECK(fit->design->basis->fills() == RowVector{{3, -1}});
}

TEST_CASE("a model that leaves out rows is offered the filling") {
  const std::string csv = GENERATE(kGappy, "size,hue,kind\n1,red,a\n2,blue,a\n,red,b\n3,,b\n");
  Experiment plan = plan_of(csv, R"("label": "kind")", R"({"kind": "logistic", "l2": 0.1})");
  const std::optional<Notice> advice = advice_on(*results_of(plan), 0);
  REQUIRE((advice && advice->fix));
  CHECK(advice->fix->label == "Fill the missing cells");
  advice->fix->apply(plan);
  const auto results = results_of(plan);
  CHECK(results->fits[0]->train.rows == results->data->train.size());
}

TEST_CASE("short strings are known by their first and last letters, in a saved model too") {
  const Experiment plan = experiment(
      R"({"source": "messages", "letters": 2, "label": "kind", "test_where": "name = \"Ida\"",
      "text": "name,kind\nÉva,f\nA,f\nJon,m\nIda,f\n"})",
      R"({"kind": "bernoulli_nb"})");
  const auto data = results_of(plan)->data;
  CHECK(feature_names(data->train) ==
        Texts{"a…", "jo…", "j…", "év…", "é…", "…a", "…n", "…on", "…va"});
  const Matrix ends_in_a{{0, 0, 0, 0, 0, 1, 0, 0, 0}};
  CHECK(data->test.x.dense(all_rows(1)) == ends_in_a);
  const SavedModel model = saved_and_opened(plan);
  CHECK(read_model_rows(model, "names", "Ida\n").finish().x.dense(all_rows(1)) == ends_in_a);
}

TEST_CASE("a fold knows only the words of its own training rows") {
  const auto data = results_of(experiment(R"({"source": "messages", "label": "kind",
      "test_fraction": 0, "text": "kind,note\na,win win cash\nb,see you\na,win win big\n"})",
                                          R"({"kind": "multinomial_nb"})"))
                        ->data;
  Dataset train = data->train.subset(std::vector{0, 1});
  Dataset held_out = data->train.subset(std::vector{2});
  keep_training_words(*data, {}, train, held_out).finish();
  CHECK(feature_names(train) == Texts{"cash", "see", "win", "you"});
  REQUIRE(held_out.x.counts(0).size() == 1);
  const auto [word, times] = held_out.x.counts(0)[0];
  CHECK((word == 2 && times == 2));
}

TEST_CASE("formulas for features take the names of columns") {
  const auto design =
      results_of(
          plan_of(
              kGappy, R"("label": "kind")",
              R"x({"kind": "naive_bayes", "features": {"expressions": "size^2, size * (hue = \"red\")"}})x"))
          ->fits[0]
          ->design;
  CHECK(design->train->x.dense(std::vector{3, 4}) == Matrix{{1, 9, 3}, {0, 16, 0}});
}

}  // namespace posterior::testing
