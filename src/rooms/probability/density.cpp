#include <fmt/format.h>

#include "core/probability/densities.hpp"
#include "engine/elements.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/declare.hpp"
#include "experiment/experiment.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/probability/tabs.hpp"

namespace posterior {
namespace density_key {
enum class Shape : std::uint8_t { normal, uniform, exponential, humps };
constexpr Key<Shape> kShape{"density", {"normal", "uniform", "exponential", "humps"}};
constexpr Key<double> kWidth{"width"};
constexpr Key<double> kFrom{"from"};
constexpr Key<double> kTo{"to"};
}  // namespace density_key

namespace {

struct Interval {
  Density density;
  double a;
  double b;
};

Interval interval_of(const Spec& view) {
  const double width = view[density_key::kWidth];
  Density density{Normal{0, width}};
  if (view[density_key::kShape] == density_key::Shape::uniform)
    density.shape = Uniform{-2 * width, 2 * width};
  if (view[density_key::kShape] == density_key::Shape::exponential)
    density.shape = Exponential{width};
  if (view[density_key::kShape] == density_key::Shape::humps)
    density.shape = TwoHumps{{-1.5 * width, 0.5 * width}, {width, 0.8 * width}};
  const auto [a, b] = std::minmax({view[density_key::kFrom], view[density_key::kTo]});
  return {density, a, b};
}

/// With the interval's ends, of which a drag moves the nearer.
Plot interval_plot(const Interval& interval, Axis y) {
  Plot plot{.x = {"x", -4, 4}, .y = std::move(y)};
  for (const auto& [name, at] : {std::pair{"a", interval.a}, std::pair{"b", interval.b}}) {
    plot.series.push_back(upright_line(name, kNeutral, at, plot.y));
    plot.series.back().named = false;
    plot.labels.push_back({{at, plot.y.max}, name});
  }
  plot.read_at = [density = interval.density](Point at) {
    return Reading{"x = " + rounded(at.x),
                   {"density f(x) = " + rounded(density.f(at.x)),
                    "area so far F(x) = " + rounded(density.F(at.x))}};
  };
  plot.drag = [](Experiment& experiment, Point /*from*/, Point to) {
    Spec& view = experiment.view;
    const bool first =
        std::abs(view[density_key::kFrom] - to.x) < std::abs(view[density_key::kTo] - to.x);
    set_dragged(view, (first ? density_key::kFrom : density_key::kTo).name, to.x, 100);
  };
  return plot;
}

Figure density_plot(const Results& results) {
  const Interval interval = interval_of(results.view);
  const auto f = [&](double x) { return interval.density.f(x); };
  Series curve = graph_of("f(x)", Series::Style::line, 0, {"", -4, 4}, f);
  curve.named = false;
  const Axis heights = axis_from_zero("Density f(x)", {curve});
  Plot plot = interval_plot(interval, {heights.label, 0, std::max(0.5, 1.1 * heights.max)});
  plot.series.push_back(
      area_under(graph_of("area", Series::Style::band, 0, {"", interval.a, interval.b}, f)));
  plot.series.push_back(std::move(curve));
  const std::string area =
      fmt::format("P({} ≤ X ≤ {}) = {}", rounded(interval.a), rounded(interval.b),
                  rounded(interval.density.area(interval.a, interval.b), 4));
  return {.title = "Probability is area",
          .headline = area,
          .summary = "The shaded area is " + area + ".",
          .body = std::move(plot),
          .note = Notice{.text = "Drag a or b.", .on_paper = ""},
          .facts = {{"area", interval.density.area(interval.a, interval.b)}, {"at_zero", f(0)}}};
}

Figure cumulative_plot(const Results& results) {
  const Interval interval = interval_of(results.view);
  const auto F = [&](double x) { return interval.density.F(x); };
  Plot plot = interval_plot(interval, {"Area up to x, F(x)", 0, 1.15});
  plot.series.push_back(graph_of("F(x)", Series::Style::line, 0, plot.x, F));
  plot.series.back().named = false;
  plot.series.push_back(
      {"rise",
       Series::Style::thin_line,
       1,
       {{interval.a, F(interval.a)}, {interval.b, F(interval.a)}, {interval.b, F(interval.b)}},
       false});
  const std::string rise = fmt::format("∫ f(x) dx = F(b) − F(a) = {} − {}",
                                       rounded(F(interval.b), 4), rounded(F(interval.a), 4));
  return {.title = "The area so far",
          .subtitle = rise,
          .summary = "From a to b it rises by the shaded area: " + rise + ".",
          .body = std::move(plot)};
}

Elements density_controls(const Experiment& /*experiment*/, const Results* /*results*/) {
  using namespace density_key;
  return {element::heading("Density"), element::view_settings(kShape, kWidth, kFrom, kTo)};
}

TabContent density_content(const Experiment& /*experiment*/, const Results& /*results*/) {
  using namespace element;
  return {{Card{"density", 0, 370}, Card{"cumulative", 0, 290}},
          {"No single value has a chance",
           {"A continuous variable can land anywhere, so each exact value has probability 0. An "
            "interval has one: the area under the density.",
            "A density is probability per unit of x. It may well exceed 1, as long as its whole "
            "area is 1."},
           "Bring a and b together. Then narrow the density until it rises above 1."}};
}

}  // namespace

Tab density_tab() {
  return {
      .name = "density",
      .title = "Density",
      .section = "expectation/area",
      .parameters = {declare::choice(density_key::kShape, "Distribution",
                                     "The shape of the density.",
                                     {{"normal", "Gaussian"},
                                      {"uniform", "Uniform"},
                                      {"exponential", "Exponential"},
                                      {"humps", "Two humps"}}),
                     declare::number(density_key::kWidth, "Width",
                                     "Stretches the density. Its area stays 1.", 1, 0.05, 2,
                                     declare::even_stops(0.1, 2, 19)),
                     declare::number(density_key::kFrom, "From a", "One end of the interval.", -1,
                                     -4, 4, declare::even_stops(-4, 4, 80)),
                     declare::number(density_key::kTo, "To b", "The other end.", 1, -4, 4,
                                     declare::even_stops(-4, 4, 80))},
      .figures = {{"density", "A density, and its area over the interval.", of_view<density_plot>},
                  {"cumulative", "Its area up to each x.", of_view<cumulative_plot>}},
      .controls = density_controls,
      .content = density_content};
}

}  // namespace posterior
