#include "core/models/classifier.hpp"
#include "engine/data.hpp"
#include "engine/figure_kinds.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

constexpr const char* kBothModels = R"({"kind": "bernoulli_nb"}, {"kind": "softmax", "l2": 0.01})";

Plot plot_named(const std::string& name, const std::shared_ptr<const Results>& results,
                std::size_t model) {
  return std::get<Plot>(make_figure(name, results, model).finish().body);
}

/// The model's own log-odds of 9 against 4, for the test images of one digit.
Vector nine_against_four(const Results& results, std::size_t model, int digit) {
  const Matrix scores = results.fits[model]->model->scores(
      results.data->test.x, results.data->test.rows_by_class()[digit]);
  return scores.col(9) - scores.col(4);
}

/// What the shader paints at a place.
RowVector field_at(const Plot& plot, Point at) {
  const Field& field = plot.field.value();
  const auto count = std::ssize(field.colours);
  const double s = (at.x - plot.x.min) / (plot.x.max - plot.x.min);
  const double t = (at.y - plot.y.min) / (plot.y.max - plot.y.min);
  const Matrix corners =
      Eigen::Map<const Eigen::MatrixXf>(field.scores.data(), count, 4).transpose().cast<double>();
  return RowVector{{(1 - s) * (1 - t), s * (1 - t), (1 - s) * t, s * t}} * corners;
}

}  // namespace

TEST_CASE("in the views of two digits, every image lies on its true side") {
  const auto results = results_of(experiment(mnist(1000, 1000), kBothModels));
  const Plot pair = plot_named("pair", results, 0);
  const std::array distance = {plot_named("distance", results, 0),
                               plot_named("distance", results, 1)};
  for (const std::size_t side : {0, 1}) {
    const std::array odds = {nine_against_four(*results, 0, side == 0 ? 4 : 9),
                             nine_against_four(*results, 1, side == 0 ? 4 : 9)};
    REQUIRE(std::ssize(pair.series[side].points) == odds[0].size());
    for (Index n = 0; n < odds[0].size(); ++n) {
      const Point at = pair.series[side].points[n];
      CHECK(at.x == odds[0](n));
      CHECK(at.y == odds[1](n));
      CHECK(label_of(field_at(pair, at)) == (at.x > 0 ? 1 : 0) + (at.y > 0 ? 2 : 0));
      for (const std::size_t model : {0, 1}) {
        const RowVector painted = field_at(distance[model], distance[model].series[side].points[n]);
        CHECK_THAT(painted(1) - painted(0), WithinAbs(odds[model](n), 1e-3));
      }
    }
  }
  // Test image 4 is the first 4.
  CHECK(pair.read_point(0, 0).image.value().id == 4);
}

TEST_CASE("the plane is painted with the full model's scores of the image at each place") {
  const auto results =
      results_of(experiment(mnist(1000, 100), kBothModels, R"("view": {"corners": [1, 2, 3]})"));
  const std::size_t model = GENERATE(0, 1);
  const Plot plot = plot_named("plane", results, model);
  std::vector<Point> places = plot.series[0].points;
  places.insert(places.end(), {plot.first_probe.value(), {plot.x.min, plot.y.max}});
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Reading reading = plot.read_at(places[i]);
    const Matrix pixels =
        Eigen::Map<const Eigen::RowVectorXf>(reading.image.value().values.data(), 784)
            .cast<double>();
    if (i < 3)
      CHECK(largest_difference(
                pixels, results->data->test.x.dense(std::vector{static_cast<int>(i) + 1})) < 1e-6);
    const Matrix scores = results->fits[model]->model->scores(Features(pixels), std::vector{0});
    CHECK(largest_difference(field_at(plot, places[i]), scores) < 1e-3);
    CHECK_THAT(reading.bars[2].probability,
               WithinAbs(posterior_of(scores.row(0)).value()(2), 1e-4));
  }
}

TEST_CASE("the view gives way when the data lacks its digits or images") {
  const auto results =
      results_of(experiment(mnist(200, 100, R"("classes": [0, 1, 9])"), kBothModels));
  CHECK(shown_pair(*results) == std::array{0, 2});
  // Of images 4, 7 and 0, only 7 (a 9) is left; 2 is the first 1, and 3 the first 0.
  CHECK(shown_corners(*results) == std::vector{2, 7, 3});
}

TEST_CASE("every figure has a title and a table free of NaN, even of a fit that failed") {
  const std::string of_naive_bayes =
      " pixel:0 counts:0 underflow:0 smoothing:0 samples:0 novelty:0";
  const std::string of_test_images = " candidates binarized cell typical confident";
  const std::string of_weights = " shares ledger confused" + of_test_images;
  const auto [plan, drawn] = GENERATE_COPY(
      std::pair(experiment(mnist(300, 100), kBothModels),
                "loss:1 pair plane distance product:0 masked:0" + of_naive_bayes + of_weights),
      std::pair(experiment(mnist(3, 2), kBothModels), "loss:1" + of_naive_bayes + of_weights),
      std::pair(experiment(mnist(300, 0), R"({"kind": "bernoulli_nb"})"), of_naive_bayes),
      std::pair(experiment(mnist(300, 100),
                           R"({"kind": "bernoulli_nb", "alpha": 0}, {"kind": "softmax"})",
                           R"("view": {"pause_at": 0, "page": 999})"),
                "plane:1 shares:1" + of_naive_bayes + of_test_images),
      std::pair(
          experiment(
              mnist(300, 100),
              R"({"kind": "softmax", "optimizer": "gd", "rate": 1000, "l2": 100}, {"kind": "softmax"})"),
          "loss pair plane distance" + of_weights));
  const auto results = results_of(plan);
  CAPTURE(to_json(plan));
  check_figures(results, "parameters images scores confusion reliability " + drawn);
  CHECK_THROWS_WITH(make_figure("piar", results, 0).finish(),
                    ContainsSubstring(R"(Did you mean "pair"?)"));
  CHECK_THROWS_WITH(make_figure("loss", results, 2).finish(), ContainsSubstring("no model 2"));
}

TEST_CASE("the fix that is offered for a failure mends it") {
  const char* model =
      GENERATE(R"({"kind": "bernoulli_nb", "alpha": 0})", R"({"kind": "softmax"})",
               R"({"kind": "softmax", "optimizer": "sgd", "rate": 100, "l2": 1})",
               R"({"kind": "softmax", "optimizer": "gd", "rate": 50, "l2": 0.01, "epochs": 3})");
  CAPTURE(model);
  Experiment plan = experiment(mnist(200, 100), model);
  const std::vector<Notice> advice = advice_on(*results_of(plan));
  REQUIRE(advice.size() == 1);
  advice[0].fix.value().apply(plan);
  CHECK(advice_on(*results_of(plan)).empty());
}

}  // namespace posterior::testing
