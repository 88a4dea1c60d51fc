#include "documents/experiment_file.hpp"
#include "random_tables.hpp"
#include "sources/guesses.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

OutFile saved_by(Screen& screen, const std::string& button) {
  screen.click(button);
  INFO(screen.text());
  return screen.app.ui().outbox().take().value();
}

}  // namespace

TEST_CASE("one panel is open at a time, and none above the preview of a file") {
  Screen screen(opening_experiment("probability"), 1366, 768);
  for (const char* panel : {"Documents", "Share", "Save"}) screen.click(panel);
  CHECK_THAT(screen.text(), ContainsSubstring("Reset room") && !ContainsSubstring("For students") &&
                                !ContainsSubstring("Hide or lock"));
  screen.app.open_file("r.csv", ",x,kind\n1,1.5,a\n2,2.5,a\n3,4.5,b\n4,6.5,b\n");
  screen.settle();
  CHECK_THAT(screen.text(), !ContainsSubstring("Reset room") &&
                                ContainsSubstring("free text: the unnamed column 1."));
}

TEST_CASE("the panel saves the experiment and a model, which open again") {
  Random random(1);
  const Experiment plan =
      experiment(table(awkward_table(random, 3), R"("columns": [0, 1])"), R"({"kind": "qda"})");
  const float width = GENERATE(320.0F, 1440.0F);
  Screen screen(plan, width, 3000);
  screen.app.restore({});
  screen.click_in_header("Save");
  screen.check_layout();

  const OutFile model = saved_by(screen, "Save: Model file");
  CHECK(model.name == "own-covariances-qda-model.json");
  const OutFile whole = saved_by(screen, "Save: Experiment");
  screen.click(width < 760 ? "Close" : "Save");
  screen.app.open_file("other.json", to_json(opening_experiment("boundaries")));
  screen.app.open_file(whole.name, whole.bytes);
  screen.settle();
  const Experiment stated = with_known_guesses(plan, assets());
  CHECK(screen.experiment() == stated);

  screen.app.open_file(model.name, model.bytes);
  screen.settle();
  // Neither printf nor Dear ImGui reads anything into a name.
  CHECK_THAT(screen.text(), ContainsSubstring(kAwkwardNames[3]));
  screen.app.open_file("new.csv", awkward_table(random, 3, 7));
  screen.settle();
  screen.check_layout();
  CHECK_THAT(screen.text(), ContainsSubstring("7 rows, ") &&
                                ContainsSubstring(fmt::format("p({})", kAwkwardNames[1])));
  screen.app.open_file("wrong.csv", "a,b,c\n1,2,3\n");
  screen.settle();
  CHECK_THAT(screen.text(),
             ContainsSubstring("The model needs the columns") && ContainsSubstring("7 rows, "));
  screen.click("Close the model");
  CHECK(screen.experiment() == stated);
}

TEST_CASE("presses that come faster than frames all count") {
  Screen screen(opening_experiment("probability"));
  const int presses = GENERATE(1, 2, 3, 4);
  const std::string id = screen.node("Share").id;
  for (int i = 0; i < presses; ++i) screen.app.ui().queue({id});
  screen.settle();
  const bool open = screen.text().find("Exercise file") != std::string::npos;
  CHECK(open == (presses % 2 == 1));
}

TEST_CASE("a long experiment file opens, unless it is cut short") {
  std::string rows = "x,y,class\n";
  for (int n = 0; n < 120'000; ++n) rows += fmt::format("{},{},{}\n", n % 97, n % 89, "ab"[n % 2]);
  Assets others(nullptr);
  Experiment plan = experiment(R"({"source": "table", "path": "long.csv"})", R"({"kind": "lda"})");
  others.keep("long.csv", rows);
  const std::string file = write_experiment_file(plan, others).finish();

  const Experiment start = opening_experiment("probability");
  Screen screen(start);
  screen.app.open_file("cut.json", file.substr(0, 100'000));
  screen.settle();
  CHECK_THAT(screen.text(),
             ContainsSubstring("cut.json cannot be opened. The experiment is not valid JSON"));
  CHECK(screen.experiment() == start);
  CHECK_FALSE(assets().keeps("long.csv"));

  screen.app.open_file("long.json", file);
  plan.data = with_guesses(plan.data, others).finish();
  CHECK(screen.experiment() == plan);
  CHECK(assets().open("long.csv")->bytes == rows);
  assets().forget("long.csv");
}

TEST_CASE("a fit that scikit-learn lacks says so, and Reset can be undone") {
  const Experiment start = experiment(R"({"source": "iris"})", R"({"kind": "hinge"})");
  Experiment later = start;
  later.seed = 9;
  Screen screen(start, 1440, 2000);
  screen.app.restore({later, opening_experiment()});
  screen.settle();
  CHECK(screen.app.rooms() == std::vector{later, opening_experiment()});
  const int revision = screen.app.work_revision();

  screen.click("Save");
  screen.click("Save: Python script");
  CHECK_THAT(screen.text(), ContainsSubstring("Set an L2 penalty above 0"));
  CHECK(screen.app.work_revision() == revision);
  screen.click("Reset room");
  CHECK(screen.experiment() == start);
  CHECK(screen.app.work_revision() > revision);
  screen.click("Undo reset");
  CHECK(screen.experiment() == later);

  screen.click("Reset room");
  screen.app.workspace().set_experiment(opening_experiment("probability"));
  screen.settle();
  CHECK(std::ranges::count(screen.app.rooms(), start) == 1);
}

}  // namespace posterior::testing
