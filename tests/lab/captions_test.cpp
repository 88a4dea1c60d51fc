#include "documents/experiment_file.hpp"
#include "documents/lessons/exercise.hpp"
#include "documents/report/caption.hpp"
#include "documents/report/exhibit.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/stage.hpp"
#include "experiment/json.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

FigureSource source_of(const std::string& figure, const Experiment& plan, std::size_t model = 0) {
  return {figure, model, plan, results_of(plan)};
}

Experiment two_models_on_moons(const std::string& more = R"("seed": 7)") {
  return experiment(R"({"source": "moons", "train": 40, "test": 20, "noise": 0.25})",
                    R"({"kind": "knn", "k": 3},
                       {"kind": "logistic", "l2": 0.5, "optimizer": "gd", "features": {"degree": 2}})",
                    more);
}

Json block_of(const FigureSource& source) {
  std::vector<Job<Exhibit>> one;
  one.push_back(linked_exhibit_of(source, nullptr, assets()));
  return parse_json(figures_for_report(std::move(one)).finish().bytes, "The blocks")[0];
}

}  // namespace

TEST_CASE("a caption names the data, the figure's own models, their settings and the seed") {
  const Experiment plan = two_models_on_moons();
  const std::string of_map = caption_of(source_of("map", plan, 1));
  CHECK_THAT(of_map,
             ContainsSubstring("Data: Moons; 40 examples for training and 20 for testing") &&
                 ContainsSubstring("= 0.25") && ContainsSubstring("λ = 0.5") &&
                 ContainsSubstring("degree = 2; trained for 30 steps") &&
                 ContainsSubstring("Seed: 7."));
  CHECK_THAT(of_map, !ContainsSubstring("neighbours"));
  CHECK_THAT(caption_of(source_of("roc", plan)),
             ContainsSubstring("k = 3") && ContainsSubstring("λ = 0.5"));

  const auto coin =
      parse_experiment(R"({"version": 2, "view": {"room": "likelihood", "heads": 9}})");
  CHECK_THAT(caption_of(source_of("coin", coin)),
             ContainsSubstring("Heads h = 9") && !ContainsSubstring("Data:"));
}

TEST_CASE("each figure that compares models is declared so, or its caption would name only one") {
  for (const FigureKind& kind : figure_kinds()) {
    CAPTURE(kind.name);
    if (kind.help.find("very model") != std::string::npos)
      CHECK(kind.follows == FigureKind::Follows::every_model);
  }
}

TEST_CASE("a saved picture has its caption, and its numbers do not") {
  const FigureSource source =
      source_of("map", experiment(R"({"source": "moons", "test": 9})", R"({"kind": "lda"})"));
  CHECK_THAT(exhibit_file(exhibit_of(source), "svg", nullptr).finish().bytes,
             ContainsSubstring("Data: Moons") && ContainsSubstring("true boundary"));
  CHECK_THAT(exhibit_file(exhibit_of(source), "csv", nullptr).finish().bytes,
             !ContainsSubstring("Moons"));
}

TEST_CASE("a caption gives away nothing that an exercise or a lesson hides") {
  FigureSource source = source_of("map", two_models_on_moons());
  source.restrictions.hidden = {"boundaries:data/noise", "boundaries:experiment/seed"};
  CHECK_THAT(caption_of(source), ContainsSubstring("k = 3") && !ContainsSubstring("0.25") &&
                                     !ContainsSubstring("Seed"));
  const std::string linked = block_of(source)["experiment"];
  CHECK(read_exercise(linked, assets()).restrictions == source.restrictions);
  source.concealed = {{"k"}};
  CHECK(caption_of(source) == "Data: Moons. Model: Nearest neighbours.");

  FigureSource die = source_of(
      "faces",
      parse_experiment(
          R"({"version": 2, "view": {"room": "probability", "weights": [1, 1, 77, 1, 1, 1]}})"));
  CHECK_THAT(caption_of(die), ContainsSubstring("77"));
  die.restrictions.hidden = {"probability:die/weight/3"};
  CHECK_THAT(caption_of(die), !ContainsSubstring("77"));
}

TEST_CASE("a figure's experiment gives that figure again, from a stage and in mid-training") {
  const Experiment paused =
      two_models_on_moons(R"("view": {"room": "boundaries", "show": ["loss:1"], "pause_at": 4})");
  FigureSource source = source_of("loss", paused, 1);
  // As while it plays.
  source.experiment.view.set("pause_at", Value());
  const Json block = block_of(source);
  CHECK_THAT(block["caption"].get<std::string>(), ContainsSubstring("stopped after 4 steps"));
  const Experiment linked = read_experiment_file(block["experiment"].get<std::string>(), assets());
  CHECK_FALSE(is_staged(linked.view));
  CHECK(block_of(source_of("loss", linked, 1))["svg"] == block["svg"]);
}

TEST_CASE("a table goes into a report as text, and its caption names the user's columns") {
  std::string csv = "x,y,kind\n";
  for (int n = 0; n < 40; ++n)
    csv += std::to_string(n) + ".5,1." + std::to_string(n % 7) + (n % 2 == 0 ? ",a\n" : ",b\n");
  const Json block = block_of(source_of("measures", experiment(table(csv), R"({"kind": "lda"})")));
  CHECK_FALSE(block.contains("svg"));
  CHECK_FALSE(block["table"]["rows"].empty());
  CHECK_THAT(block["caption"].get<std::string>(),
             ContainsSubstring(R"(column "kind"; features "x" and "y")") &&
                 !ContainsSubstring("x,y,kind"));
  CHECK_THAT(block["experiment"].get<std::string>(), ContainsSubstring("39.5"));
  // What the lab guessed about the file is written into that experiment, and changes no caption.
  const Experiment stated = read_experiment_file(block["experiment"].get<std::string>(), assets());
  CHECK(caption_of(source_of("measures", stated)) == block["caption"].get<std::string>());
}

TEST_CASE("a link only names a file that is too large to carry") {
  FigureSource source =
      source_of("fitted", experiment(table("x,y\n1,a\n2,a\n4,b\n6,b\n"), R"({"kind": "lda"})"));
  source.experiment.data.set("text", Value());
  source.experiment.data.set("path", assets().keep("large.csv", std::string(300'000, '7')));
  const Json block = block_of(source);
  CHECK_THAT(block["caption"].get<std::string>(), ContainsSubstring("Data: large.csv;"));
  CHECK_THAT(block["experiment"].get<std::string>(),
             ContainsSubstring("large.csv") && !ContainsSubstring("777"));
}

TEST_CASE("a caption names no model for a figure of the data, and states what a figure varies") {
  const auto on_irises = [](const std::string& tab) {
    return experiment(R"({"source": "iris"})", R"({"kind": "softmax", "l2": 0.1})",
                      R"("view": {"room": "boundaries", "tab": ")" + tab + "\"}");
  };
  for (const FigureKind& kind : shown_tab(on_irises("data").view).figures) {
    CHECK_THAT(caption_of(source_of(kind.name, on_irises("data"))),
               ContainsSubstring("Data: Irises") && !ContainsSubstring("Model"));
  }
  CHECK_THAT(caption_of(source_of("penalty_path", on_irises("penalty"))),
             ContainsSubstring("Model: Softmax") && ContainsSubstring("to vary = L1 (lasso)"));
}

TEST_CASE("a caption gives lists as they are typed, and training in epochs too") {
  const auto caption = [](const std::string& shape) {
    return caption_of(source_of(
        "map",
        experiment(R"({"source": "gaussians", "train": 40, "test": 9, )" + shape + "}",
                   R"({"kind": "logistic", "optimizer": "sgd", "batch": 10, "epochs": 3})")));
  };
  CHECK_THAT(caption(R"("means": [[0], [2]], "covariances": [[[4]], [[4]]])"),
             ContainsSubstring("Means = (0; 2); Covariances = (4 | 4)") &&
                 ContainsSubstring("trained for 12 steps (3 epochs)"));
  CHECK_THAT(caption(R"("covariances": [[[1, 0], [0, 1]], [[2, 1], [1, 2]]])"),
             ContainsSubstring("Covariances = (1, 0; 0, 1 | 2, 1; 1, 2)"));
}

TEST_CASE("a figure in a report does not tell its reader what to drag or press") {
  const auto on_paper = [](const std::string& figure, const std::string& json) {
    const Json block = block_of(source_of(figure, parse_experiment(json)));
    return dump_json({block["title"], block["caption"], block["svg"]});
  };
  for (const auto& [figure, room] :
       {std::pair{"density", "probability"}, std::pair{"screening_prior", "probability"},
        std::pair{"gaussian", "likelihood"}}) {
    CHECK_THAT(
        on_paper(figure, R"({"version": 2, "view": {"room": ")" + std::string(room) + "\"}}"),
        !ContainsSubstring("drag", Catch::CaseSensitive::No));
  }
  CHECK_THAT(on_paper("pad", R"({"version": 2, "data": {"source": "mnist", "train": 50, "test": 9},
      "models": [{"kind": "bernoulli_nb"}],
      "view": {"room": "digits", "tab": "draw", "strokes": [[10, 10, 50, 50]]}})"),
             !ContainsSubstring("use the arrow") && !ContainsSubstring("Drawing =") &&
                 !ContainsSubstring("Model"));
}

}  // namespace posterior::testing
