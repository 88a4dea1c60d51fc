// The Boundaries room does what its controls say, and holds still while they are used.
#include "experiment/words.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

void tap_after_typing(Screen& screen, const std::string& field, const std::string& text) {
  screen.app.ui().queue(
      {.id = screen.node(field).id, .kind = ui::Action::Kind::type, .text = text});
  screen.app.ui().queue({.id = screen.node("Add a point there").id});
  screen.settle();
}

std::vector<ui::Rect> places_of_maps(Screen& screen) {
  std::vector<ui::Rect> places;
  for (const ui::Node& node : screen.app.ui().mirror().nodes) {
    if (node.role == ui::Role::figure && node.id.starts_with("figure/map/"))
      places.push_back(node.rect);
  }
  return places;
}

}  // namespace

TEST_CASE("a point is added where it was typed, even if the tap that adds it ends the typing") {
  Screen screen(experiment(R"({"source": "points"})", R"({"kind": "knn", "k": 1})"));
  screen.click("Paint");
  tap_after_typing(screen, "Probe at", "20, 1/2");
  const Value one_point = Value::List{std::vector{20.0, 0.5, 0.0}};
  CHECK(screen.experiment().data["points"] == one_point);
  CHECK(screen.experiment().view["window"].numbers()[1] > 20);
  tap_after_typing(screen, "Probe at", "here");
  CHECK(screen.experiment().data["points"] == one_point);
  CHECK_THAT(screen.text(), ContainsSubstring("Type two numbers"));
}

TEST_CASE("a point is typed on a text axis") {
  Screen screen(experiment(table("sky,heat,y\nsun,1,a\nrain,2,b\nsun,3,a\nfog,5,b\n"),
                           R"({"kind": "naive_bayes"})"),
                1440, 1400);
  screen.click("Paint");
  screen.choose("Probe at, sky", "sun");
  tap_after_typing(screen, "Probe at, heat", "2.5");
  CHECK_THAT(screen.text(), ContainsSubstring("Bayes' rule at (sun, 2.5)"));
  CHECK(screen.experiment().data["points"].list().size() == 5);
  CHECK(screen.experiment().data["points"].list().back().numbers()[1] == 2.5);
}

TEST_CASE("a slice is held at the values that are typed, and the probe answers for them") {
  Screen screen(
      experiment(table("u,v,w,sky,y\n1,1,0,sun,a\n2,2,1,sun,a\n1,2,0,sun,a\n2,1,90,fog,b\n"),
                 R"({"kind": "knn", "k": 1})"));
  CHECK_THAT(screen.text(), ContainsSubstring("says a"));
  screen.type_into("Hold w at", "80");
  screen.choose("Column to hold", "sky");
  screen.choose("Hold sky at", "fog");
  CHECK_THAT(screen.text(), ContainsSubstring("held fixed: w = 80 and sky = fog"));
  CHECK_THAT(screen.text(), ContainsSubstring("says b"));
  CHECK(parse_experiment(to_json(screen.experiment())) == screen.experiment());
  screen.click("Back to typical values");
  CHECK_THAT(screen.text(), ContainsSubstring("says a"));
}

TEST_CASE("no map moves when the models are first fitted") {
  const float width = GENERATE(390.0F, 1000.0F, 1440.0F);
  const std::string two = R"({"kind": "lda"}, {"kind": "knn", "k": 1})";
  const std::string models = GENERATE_COPY(two, two + R"(, {"kind": "qda"}, {"kind": "logistic"})");
  // Tall enough that no scroll bar appears and narrows the page.
  Screen screen(experiment(R"({"source": "points"})", models), width, 5000);
  screen.click("Paint");
  const std::vector<ui::Rect> before = places_of_maps(screen);
  screen.click_at(before[0].centre());
  screen.choose("Class to paint", "Class 1");
  screen.click_at(before[0].centre() + ImVec2(40, 0));
  CAPTURE(width, models);
  CHECK_THAT(screen.text(), ContainsSubstring("100.0% in training"));
  CHECK(places_of_maps(screen) == before);
}

TEST_CASE("a quick stroke of the eraser takes every point on its way") {
  Screen screen(experiment(R"({"source": "points", "points": [[-1, 0, 0], [0, 0, 1], [1, 0, 0]]})",
                           R"({"kind": "knn", "k": 1})", R"("view": {"window": [-4, 4, -3, 3]})"));
  const ImVec2 middle = places_of_maps(screen)[0].centre();
  screen.click("Erase");
  screen.drag(middle - ImVec2(130, 10), middle + ImVec2(160, -10));
  CHECK(screen.experiment().data["points"].list().empty());
}

TEST_CASE("on a phone a failure is in sight while the settings are open") {
  Screen screen(experiment(R"({"source": "curve"})", R"({"kind": "lda"})"), 390, 500);
  screen.click("Data and model settings");
  const Experiment good = screen.experiment();
  screen.app.ui().queue({.id = "data/formula", .kind = ui::Action::Kind::type, .text = "x +"});
  screen.settle();
  CHECK(screen.node("Go back").rect.bottom() < 500);
  screen.click("Go back");
  CHECK(screen.experiment() == good);
}

TEST_CASE("a verdict lists a message's strongest words, and a sure one reads p > 0.999") {
  // Every word speaks for spam, and "waa" the least.
  std::string csv = R"(label,text\nham,see you at lunch\nham,back home in time\n)";
  std::string message;
  for (char letter = 'n'; letter >= 'a'; --letter) {
    message += std::string(" w") + letter + letter;
    csv += "spam,now" + message + R"(\n)";
  }
  Screen screen(experiment(
      R"({"source": "messages", "label": "label", "message": "text", "test_fraction": 0, "text": ")" +
          csv + "\"}",
      R"({"kind": "bernoulli_nb"})",
      R"("view": {"message": "waa wbb wcc wdd wee wff wgg whh wii wjj wkk wll wmm wnn now"})"));
  const std::string shown = screen.text();
  CHECK_THAT(shown, ContainsSubstring("3 other words"));
  for (const char* strong : {R"("wii" |)", R"("whh" |)", R"("wgg" |)"})
    CHECK_THAT(shown, ContainsSubstring(strong));
  CHECK_THAT(shown, ContainsSubstring("spam, p > 0.999"));
  CHECK(probability_relation(0.25) == "= 0.250");
  CHECK(probability_relation(1e-5) == "< 0.001");
}

TEST_CASE("a table whose header cannot fit word for word scrolls") {
  const Experiment plan = experiment(
      table("x,y\n1,Incomprehensibilities\n2,Incomprehensibilities\n4,Counterrevolutionaries\n6,"
            "Counterrevolutionaries\n7,Uncharacteristically\n9,Uncharacteristically\n"),
      R"({"kind": "lda"})", R"("view": {"tab": "parameters"})");
  for (const float width : {390.0F, 1440.0F}) {
    Screen screen(plan, width);
    const bool scrolls =
        std::ranges::any_of(screen.app.ui().mirror().nodes,
                            [](const ui::Node& node) { return node.id == "figure/fitted/0/rows"; });
    CHECK(scrolls == (width < 400));
  }
}

}  // namespace posterior::testing
