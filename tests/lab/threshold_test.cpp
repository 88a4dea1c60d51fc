#include "io/bundled.hpp"
#include "io/grey_images.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Experiment naive_bayes_at(int threshold, int train = 200, int test = 100) {
  return experiment(mnist(train, test, "\"threshold\": " + std::to_string(threshold)),
                    R"({"kind": "bernoulli_nb"})");
}

}  // namespace

TEST_CASE("naive Bayes at other thresholds agrees with a count made in Python") {
  struct Known {
    int threshold, train, test;
    double accuracy, log_loss;
  };
  const Known known = GENERATE(
      Known{240, 10'000, 10'000, 0.8047, 2.6669933}, Known{1, 12'000, 1000, 0.808, 5.2933105},
      Known{127, 2000, 1000, 0.781, 4.3898735}, Known{255, 2000, 1000, 0.225, 3.5182240});
  CAPTURE(known.threshold);
  const Json made = report(naive_bayes_at(known.threshold, known.train, known.test));
  const Json& test = made["models"][0]["test"];
  CHECK(test["accuracy"] == known.accuracy);
  CHECK_THAT(test["log_loss"].get<double>(), WithinAbs(known.log_loss, 1e-5));
}

TEST_CASE("a threshold outside 1 to 255 is refused") {
  CHECK_THROWS_WITH(naive_bayes_at(GENERATE(0, 256)), ContainsSubstring("from 1 to 255"));
}

TEST_CASE("grey queries are binarized at the data's threshold") {
  const auto stroke = [](int ink, int paper) {
    Value::List pixels(784, paper);
    for (int row = 4; row < 24; ++row) pixels[row * 28 + 14] = ink;
    return Value(pixels);
  };
  Experiment plan = naive_bayes_at(50);
  plan.queries = {stroke(1, 0), stroke(50, 49), stroke(49, 0)};
  const Json made = report(plan);
  const Json& answers = made["models"][0]["queries"];
  CHECK(answers[0] == answers[1]);
  CHECK(answers[0] != answers[2]);
  CHECK_THAT(made["warnings"].dump(), ContainsSubstring("ink from 50 up"));
}

TEST_CASE("grey images are fetched once, however the threshold moves") {
  Assets store;
  Workspace workspace(store, Watch::history, naive_bayes_at(64));
  REQUIRE(store.awaited() ==
          std::vector<std::string>{"mnist-grey-test.bin", "mnist-grey-train-first.bin"});
  for (const std::string& name : store.awaited())
    store.deliver(name, std::string(bundled_data(name)));

  // Each move cancels the loading, which must still get somewhere.
  for (int threshold = 1; threshold < 128; ++threshold) {
    workspace.set_experiment(naive_bayes_at(threshold));
    workspace.step();
    REQUIRE(store.awaited().empty());
  }
  CHECK_FALSE(store.grey_images("mnist-grey-test.bin").step());
  settle(workspace);
  CHECK(workspace.results()->fits[0]->test == results_of(naive_bayes_at(127))->fits[0]->test);
}

TEST_CASE("jobs that unpack one file by turns get the same images, or the same error") {
  const std::string name = "mnist-grey-test.bin";
  const bool cut_off = GENERATE(false, true);
  Assets store;
  store.deliver(name, std::string(bundled_data(name).substr(0, cut_off ? 500'000 : 5'000'000)));
  auto first = store.grey_images(name);
  auto second = store.grey_images(name);
  REQUIRE(first.step());
  REQUIRE(second.step());
  if (cut_off) {
    CHECK_THROWS_WITH(first.finish(), ContainsSubstring("cut off"));
    CHECK_THROWS_WITH(second.finish(), ContainsSubstring("cut off"));
    CHECK_FALSE(store.request(name)->arrived);
  } else {
    const auto images = first.finish();
    CHECK(images->labels.size() == 10'000);
    CHECK(second.finish() == images);
  }
}

}  // namespace posterior::testing
