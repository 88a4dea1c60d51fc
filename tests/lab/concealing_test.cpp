#include "documents/lessons/concealing.hpp"

#include "documents/outputs.hpp"
#include "engine/figure_kinds.hpp"
#include "support.hpp"

namespace posterior::testing {
namespace {

std::vector<Quantity> concealed_cell(const char* figure, Value row, Value column) {
  return {{.from = Quantity::From::figure,
           .source = figure,
           .row = std::move(row),
           .column = std::move(column)}};
}

std::vector<Quantity> concealed_fact(const char* figure, const char* fact) {
  return {{.from = Quantity::From::figure, .source = figure, .fact = fact}};
}

std::vector<Quantity> concealed_path(const char* path) {
  return {{.from = Quantity::From::report, .source = path}};
}

std::string saved_as(const Figure& figure, const char* format) {
  return figure_file(figure, format, nullptr).bytes;
}

}  // namespace

TEST_CASE("a concealed cell takes its column with it, and an equal number stays", "[concealing]") {
  const Figure figure{.subtitle = "0.25 for a",
                      .headline = "25%",
                      .summary = "One in four.",
                      .body = Table{{"Class", "Score", "p"},
                                    {{{"a"}, number_cell(0.25), number_cell(0.25)},
                                     {{"b"}, number_cell(1.35), number_cell(0.75)}}},
                      .note = Notice{"So b has 0.75."}};
  const auto values = concealed_cell("probe", "a", "p");
  const Figure shown = concealed(figure, "probe", 0, values);
  CHECK(saved_as(shown, "csv") == "Class,Score,p\na,0.25,?\nb,1.35,?\n");
  CHECK_THAT(saved_as(shown, "svg"), !ContainsSubstring(">25%") && !ContainsSubstring("in four") &&
                                         !ContainsSubstring("for a<") &&
                                         !ContainsSubstring("b has"));

  // Another figure, or another model's, keeps its cells but not its sentences.
  for (const Figure& other :
       {concealed(figure, "fitted", 0, values), concealed(figure, "probe", 1, values)}) {
    CHECK(saved_as(other, "csv") == saved_as(figure, "csv"));
    CHECK(other.headline == "?");
  }
  CHECK(concealed(figure, "probe", 0, {}).headline == "25%");
  // Any cell may be a value that cannot be placed.
  for (const auto& unplaced :
       {concealed_cell("probe", "c", "p"), concealed_path("models/0/test/accuracy")})
    CHECK(saved_as(concealed(figure, "probe", 0, unplaced), "csv") ==
          "Class,Score,p\na,?,?\nb,?,?\n");
}

TEST_CASE("the other of two probabilities in a row is concealed too", "[concealing]") {
  const Figure figure{.body = Table{{"", "a", "b"},
                                    {{{"Prior"}, number_cell(0.3), number_cell(0.7)},
                                     {{"Mean"}, number_cell(0.3), number_cell(2)}}}};
  CHECK(saved_as(concealed(figure, "fitted", 0, concealed_cell("fitted", "Prior", "b")), "csv") ==
        ",a,b\nPrior,?,?\nMean,0.3,?\n");
}

TEST_CASE("a working stops at the step that finds a concealed fact", "[concealing]") {
  const auto results = results_of(opening_experiment("probability"));
  const Figure figure = make_figure("expectation", results, 0).finish();
  const auto& whole = std::get<Working>(figure.body).steps;
  const auto steps = [&](const char* fact) {
    return std::get<Working>(
               concealed(figure, "expectation", 0, concealed_fact("expectation", fact)).body)
        .steps;
  };
  CHECK(steps("variance")[1].text == whole[1].text);
  CHECK(steps("variance")[2].text == "Var[X] = E[X²] − E[X]² = ?");
  CHECK(steps("variance")[3].text == "?");
  CHECK(steps("mean")[0].text == "E[X] = ?");
  CHECK(steps("no such fact")[1].text == "?");
}

TEST_CASE("the pointer, the table and saved files of a drawing give no concealed number",
          "[concealing]") {
  Plot plot{{"x"}, {"y"}};
  plot.series = {{"curve", Series::Style::line, 0, {{0, 0.4321}, {1, 0.4321}}}};
  plot.labels = {{{0.5, 0.5}, "area 0.4321"}};
  plot.read_at = [](Point /*at*/) { return Reading{"0.4321", {"0.4321"}, {}, {{"a", 0.4321}}}; };
  plot.read_point = [read = plot.read_at](std::size_t /*series*/, std::size_t /*index*/) {
    return read({});
  };
  const auto values = concealed_fact("density", "area");
  const Figure shown = concealed({.body = plot}, "density", 0, values);
  const Plot& covered = std::get<Plot>(shown.body);
  CHECK(covered.series[0].points.size() == 2);

  const Figure pixels =
      concealed({.body = Gallery{{Image{1, 1, {0.4321F}}}}}, "weights", 0, values);
  for (const std::string& text :
       {covered.read_at({}).sentence(), covered.read_point(0, 0).sentence(),
        csv_of(table_of(shown)), saved_as(shown, "csv"), saved_as(shown, "svg"),
        saved_as(pixels, "csv"), std::get<Gallery>(pixels.body).read_image(0).sentence()})
    CHECK_THAT(text, !ContainsSubstring("0.432") && ContainsSubstring("?"));
}

TEST_CASE("a confusion matrix stays while its accuracy is concealed, but not its own cells",
          "[concealing]") {
  const Figure figure{.headline = "70% correct", .body = Confusion{{"a", "b"}, {{4, 1}, {2, 3}}}};
  const Figure shown = concealed(figure, "confusion", 0, concealed_path("models/0/test/accuracy"));
  CHECK(shown.headline == "?");
  CHECK(std::holds_alternative<Confusion>(shown.body));
  CHECK(saved_as(concealed(figure, "confusion", 0, concealed_cell("confusion", "a", "Predicted b")),
                 "csv") == "True class,Predicted a,Predicted b\na,4,?\nb,2,?\n");
  CHECK_THAT(
      saved_as(concealed(figure, "confusion", 0, concealed_path("models/0/test/confusion/0/1")),
               "csv"),
      ContainsSubstring("a,?,?"));
}

}  // namespace posterior::testing
