#include "core/models/classifier.hpp"
#include "io/bundled.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

Experiment two_models() {
  return experiment(
      mnist(500, 100),
      R"({"kind": "bernoulli_nb"}, {"kind": "softmax", "optimizer": "sgd", "epochs": 5, "batch": 64})");
}

void change(Workspace& workspace, const std::function<void(Experiment&)>& edit) {
  Experiment edited = workspace.experiment();
  edit(edited);
  workspace.set_experiment(edited);
}

void deliver_awaited(Assets& store) {
  for (const std::string& name : store.awaited())
    store.deliver(name, std::string(bundled_data(name)));
}

}  // namespace

TEST_CASE("a change restarts only what depends on it, and the old results stay until then") {
  Workspace workspace(assets(), Watch::history, two_models());
  settle(workspace);
  const auto before = workspace.results();

  change(workspace, [](Experiment& e) { e.view.set("tab", "plane"); });
  CHECK(workspace.settled());
  CHECK(workspace.results()->fits == before->fits);

  change(workspace, [](Experiment& e) { e.models[0].set("alpha", 5); });
  CHECK(workspace.stale());
  CHECK(workspace.results()->fits == before->fits);
  settle(workspace);
  CHECK_FALSE(workspace.stale());
  CHECK(workspace.results()->fits[0]->spec["alpha"] == 5);
  CHECK(workspace.results()->fits[1] == before->fits[1]);

  change(workspace, [](Experiment& e) { e.data.set("train", 200); });
  CHECK(workspace.results()->data == before->data);
  settle(workspace);
  CHECK(workspace.results()->fits[1]->train.rows == 200);
}

TEST_CASE("pausing anywhere, going back and interleaving leave no trace on the result") {
  const auto straight = results_of(two_models())->fits[1];
  Workspace workspace(assets(), Watch::history, two_models());
  Random random(9);
  for (const int pause : {0, 3, 8, 21, 5, 39}) {
    change(workspace, [&](Experiment& e) { e.view.set("pause_at", pause); });
    for (int slices = random.below(6); slices > 0; --slices) workspace.step();
    change(workspace, [&](Experiment& e) { e.models[0].set("alpha", pause + 1); });
    settle(workspace);
    CHECK(workspace.results()->fits[1]->steps == pause);
    CHECK(workspace.next_epoch() == (pause / 8 + 1) * 8);
  }
  change(workspace, [](Experiment& e) { e.view.set("pause_at", {}); });
  settle(workspace);

  const Fit& sliced = *workspace.results()->fits[1];
  CHECK(sliced.model->linear_scores().value().W == straight->model->linear_scores().value().W);
  CHECK(sliced.history == straight->history);
  CHECK(sliced.history.size() == 5);
  CHECK(sliced.test == straight->test);
  CHECK_FALSE(workspace.next_epoch());
}

TEST_CASE("downloads show progress, can fail, be retried and be called off") {
  Assets store;
  Workspace workspace(store, Watch::history, two_models());
  CHECK(store.awaited() == std::vector<std::string>{"mnist-test.bin", "mnist-train-first.bin"});
  CHECK_FALSE(workspace.step());
  deliver_awaited(store);
  settle(workspace);
  const auto before = workspace.results();

  const std::string rest = "mnist-train-rest.bin";
  change(workspace, [](Experiment& e) { e.data.set("train", 10'001); });
  store.set_progress(rest, 0.25);
  CHECK(workspace.activity().value().progress == 0.25);

  SECTION("called off") {
    workspace.set_experiment(workspace.last_good().value());
    CHECK(store.awaited().empty());
  }
  SECTION("failed or damaged, then retried") {
    const bool damaged = GENERATE(false, true);
    if (damaged) store.deliver(rest, "<html>");
    if (!damaged) store.fail(rest, "the server answered 503.");
    settle(workspace);
    CHECK_THAT(workspace.problem().value().message, ContainsSubstring(damaged ? rest : "503"));
    CHECK(workspace.problem().value().can_retry);
    CHECK(workspace.results()->fits == before->fits);

    workspace.retry();
    CHECK(store.awaited() == std::vector{rest});
    deliver_awaited(store);
    settle(workspace);
    CHECK(workspace.results()->fits[0]->train.rows == 10'001);
  }
}

}  // namespace posterior::testing
