#include <numbers>

#include "documents/outputs.hpp"
#include "engine/figure_kinds.hpp"
#include "figure/outlines.hpp"
#include "figure/painter.hpp"
#include "figure/sketch.hpp"
#include "figure/spreadsheet.hpp"
#include "random_tables.hpp"

namespace posterior::testing {
namespace {

double signed_area(const std::vector<Path>& paths) {
  double area = 0;
  for (const Path& path : paths) {
    for (std::size_t i = 1; i < path.size(); ++i)
      area += (path[i - 1].x * path[i].y - path[i].x * path[i - 1].y) / 2;
  }
  return area;
}

void check_on_paper(const Sketch& sketch) {
  int strays = 0;
  for (const auto& mark : sketch.marks) {
    if (const auto* shape = std::get_if<Shape>(&mark)) {
      for (const Path& path : shape->paths)
        strays +=
            std::ranges::any_of(path, [](Point p) { return !std::isfinite(p.x + p.y); }) ? 1 : 0;
      continue;
    }
    const auto& words = std::get<Lettering>(mark);
    const double length = sketch.width_of(words.text, words.size, words.bold);
    const double before = length * static_cast<int>(words.anchor) / 2;
    const double first = words.upright ? words.at.y + before - length : words.at.x - before;
    CAPTURE(words.text);
    CHECK((first >= 0 && first + length <= (words.upright ? sketch.height : sketch.width) &&
           words.at.y < sketch.height));
  }
  CHECK(strays == 0);
}

}  // namespace

TEST_CASE("every figure is laid out within its paper, and has numbers") {
  Random random(1);
  const std::string models =
      R"({"kind": "naive_bayes"}, {"kind": "softmax", "l2": 0.01, "optimizer": "gd", "epochs": 3})";
  const Experiment plan = GENERATE_REF(
      experiment(
          mnist(200, 100),
          R"({"kind": "bernoulli_nb"}, {"kind": "softmax", "optimizer": "gd", "epochs": 2})"),
      experiment(table(awkward_table(random, 3), R"("columns": [0, 1])"), models),
      opening_experiment("likelihood"), opening_experiment("probability"));
  const auto results = results_of(plan);
  int pictures = 0;
  for (const FigureKind& kind : figure_kinds()) {
    if (kind.room.empty() ? plan.models.empty() : kind.room != plan.view.kind) continue;
    CAPTURE(kind.name);
    const Figure figure = make_figure(kind.name, results, kind.name == "loss" ? 1 : 0).finish();
    const Sketch sketch = sketch_of(figure);
    check_on_paper(sketch);
    if (std::holds_alternative<Notice>(figure.body)) continue;
    ++pictures;
    const Table numbers = full_table_of(figure);
    CHECK(std::ranges::all_of(
        numbers.rows, [&](const auto& row) { return row.size() == numbers.columns.size(); }));
  }
  CHECK(pictures >= 4);
}

TEST_CASE("a field's outlines enclose its regions, holes included") {
  // Class 1 holds a ring between the radii 0.2 and 0.4.
  constexpr int kSide = 101;
  Field field{kSide, kSide, {0, 1}, {}};
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const double radius = std::hypot(row - 50, column - 50) / 100;
      field.scores.insert(field.scores.end(),
                          {0.0F, static_cast<float>(0.1 - std::abs(radius - 0.3))});
    }
  }
  const FieldTracer tracer(field);
  const std::vector<Path> ring = tracer.outlines([](FieldSample s) { return s.winner == 1; });
  CHECK(ring.size() == 2);
  CHECK_THAT(std::abs(signed_area(ring)), WithinRel(std::numbers::pi * (0.16 - 0.04), 0.003));

  Plot plot{{"x", -5, 5}, {"y", -5, 5}};
  plot.field = field;
  const Figure figure{.body = plot};
  const Table numbers = full_table_of(figure);
  CHECK(numbers.rows.size() > 100);
  for (const auto& row : numbers.rows) {
    const double radius = std::hypot(row[1].number.value(), row[2].number.value());
    CHECK_THAT(std::abs(radius - 3), WithinAbs(1, 0.005));
  }
}

TEST_CASE("a user's text stays text in SVG and in a spreadsheet") {
  Table names{{"name"}, {}};
  for (const char* text :
       {"=1+1", "+cmd|x", "-2+3", "@SUM(A1)", "\t=A1", " =A1", "-1", "+1.5e3", "a=b", "-"})
    names.rows.push_back({{text}});
  CHECK(spreadsheet_of(names) ==
        "name\n'=1+1\n'+cmd|x\n'-2+3\n'@SUM(A1)\n'\t=A1\n' =A1\n-1\n+1.5e3\na=b\n'-\n");
  CHECK(spreadsheet_of({{"=A1", "x"}, {{number_cell(-2), {"=\"a\",b"}}}}) ==
        "'=A1,x\n-2,\"'=\"\"a\"\",b\"\n");

  const Figure figure{.title = "../<b>&\x01\xff",
                      .summary = "</desc>",
                      .body = Confusion{{"<i>", "]]>"}, {{1, 0}, {0, 1}}}};
  const OutFile file = figure_file(figure, "svg", png_of);
  CHECK(file.name == "b.svg");
  CHECK_THAT(
      file.bytes,
      ContainsSubstring("<title>../&lt;b&gt;&amp; \uFFFD</title>\n<desc>&lt;/desc&gt;</desc>") &&
          ContainsSubstring(">&lt;i&gt;</text>") && ContainsSubstring(">]]&gt;</text>"));
}

}  // namespace posterior::testing
