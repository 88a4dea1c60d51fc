// Many fits of one model, over one column or two.
#include <fmt/format.h>
#include <algorithm>

#include "engine/data.hpp"
#include "experiment/words.hpp"
#include "rooms/common/plot_parts.hpp"
#include "rooms/common/window.hpp"
#include "rooms/variance/figures.hpp"
#include "rooms/variance/study_tab.hpp"

namespace posterior {

namespace {

constexpr int kCurveNodes = 121;
constexpr int kMapNodes = 41;
constexpr std::size_t kMostFitsMapped = 300;

/// Why the fits cannot be drawn over so many columns, if they cannot.
std::optional<Figure> unfit_to_draw(const Studied& study, int fewest, int most) {
  const int columns = study.window().columns;
  std::string why;
  if (study.model().fits.empty()) why = "No refit of this model gave probabilities.";
  if (columns < fewest || columns > most)
    why = fmt::format("This figure cannot be drawn over {}.", counted(columns, "column"));
  if (!study.is_regression() && study.findings.data->train.class_count() > 2 &&
      !study.findings.truth)
    why =
        "With more than two classes and no truth, the intervals of single examples are shown "
        "instead.";
  if (why.empty()) return std::nullopt;
  return Figure{.title = study.model().name, .body = Notice{why}};
}

Series curve_through(const char* name, Series::Style style, Colour colour,
                     const std::vector<Point>& places, const Vector& y) {
  Series curve = series_of(name, style, colour);
  for (Index n = 0; n < y.size(); ++n) {
    if (std::isfinite(y(n))) curve.points.push_back({places[n].x, y(n)});
  }
  return curve;
}

/// Where the probability is ½, or the curve itself in one column.
void add_fit(Plot& plot, const Window& window, const std::vector<Point>& places, const Vector& y,
             Series style) {
  style.named = std::ranges::count(plot.series, style.name, &Series::name) == 0;
  if (window.columns == 1) {
    style.points = curve_through("", style.style, style.colour, places, y).points;
    plot.series.push_back(std::move(style));
    return;
  }
  // Log-odds interpolate better than probabilities do.
  const Vector odds =
      y.unaryExpr([](double p) { return std::clamp(std::log(p / (1 - p)), -40.0, 40.0); });
  for (std::vector<Point>& line : zero_lines(window, odds, kMapNodes)) {
    plot.series.emplace_back(style).points = std::move(line);
    style.named = false;
  }
}

/// Reads out the nearest of a grid's places.
Plot plot_of_terms(const Window& window, const std::vector<Point>& places, const Local& local) {
  Plot plot{.x = window.x, .y = window.y, .true_to_scale = window.true_to_scale, .legend = true};
  plot.read_at = [window, places, local](Point at) {
    const auto distance = [&](Point place) {
      return std::hypot((place.x - at.x) / (window.x.max - window.x.min),
                        window.columns == 1 ? 0 : (place.y - at.y) / (window.y.max - window.y.min));
    };
    const auto n = std::ranges::min_element(places, {}, distance) - places.begin();
    Reading reading =
        read_terms("At " + name_of_place(window, window.round_off(places[n])), local.terms[n]);
    reading.lines.insert(reading.lines.begin(),
                         "mean fit " + rounded(local.mean(n)) +
                             (local.truth.size() > 0 ? ", truth " + rounded(local.truth(n)) : ""));
    return reading;
  };
  return plot;
}

Figure fan_figure(const Studied& study, const std::vector<Point>& places, const Local& local,
                  const std::vector<Vector>& fits) {
  const Window window = study.window();
  Plot plot = plot_of_terms(window, places, local);
  if (const Matrix& D = study.findings.first_training_set; D.rows() > 0) {
    plot.series.push_back(series_of("one set", Series::Style::points, kNeutral));
    for (Index n = 0; n < std::min<Index>(D.rows(), 500); ++n)
      plot.series[0].points.push_back({D(n, 0), D(n, 1)});
  }
  if (study.is_regression()) {
    const double margin = 0.25 * (local.truth.maxCoeff() - local.truth.minCoeff()) +
                          2 * std::sqrt(*study.findings.noise_variance);
    plot.y = axis_around("y", {local.truth.minCoeff() - margin, local.truth.maxCoeff() + margin});
  } else if (window.columns == 1) {
    plot.y.label = "p(y = " + study.findings.data->train.classes[1] + " | x)";
  }
  const bool several = study.findings.replicates > 1;
  for (std::size_t i = 0; several && i < fits.size(); ++i)
    add_fit(plot, window, places, fits[i],
            series_of("fits", Series::Style::faint_line, kOfVariance));
  add_fit(plot, window, places, local.mean,
          series_of(several ? "their mean" : "fit", Series::Style::line, kOfBias));
  if (local.truth.size() > 0)
    add_fit(plot, window, places, local.truth,
            series_of("truth", Series::Style::dashed_line, kNeutral));
  offer_probe(plot, study);
  const Terms& terms = study.model().terms;
  return {
      .title = study.model().name,
      .subtitle = replicates_text(study.findings) + (std::ssize(fits) < study.findings.replicates
                                                         ? fmt::format(", {} drawn", fits.size())
                                                         : ""),
      .summary = read_terms("Over all x", terms).sentence() + ".",
      .body = std::move(plot)};
}

Figure stack_figure(const Studied& study, const std::vector<Point>& places, const Local& local) {
  Plot plot = plot_of_terms(study.window(), places, local);
  const bool known = local.truth.size() > 0;
  std::vector<Series> bands = {series_of("noise", Series::Style::band, kNeutral),
                               series_of("bias²", Series::Style::band, kOfBias),
                               series_of("variance", Series::Style::band, kOfVariance)};
  Series error = series_of("measured error", Series::Style::line, kNeutral);
  std::vector<double> tops;
  for (std::size_t n = 0; n < places.size(); ++n) {
    const Terms& terms = local.terms[n];
    const std::array parts = {terms.noise.value_or(0), terms.bias_squared.value_or(0),
                              terms.variance};
    if (!std::isfinite(parts[0] + parts[1] + parts[2])) continue;
    double top = 0;
    for (std::size_t i = 0; i < parts.size(); top += parts[i++])
      add_box(bands[i], {places[n].x, top}, {places[n].x, top + parts[i]});
    error.points.push_back({places[n].x, terms.error});
    tops.push_back(top);
  }
  plot.series = known ? std::vector{bands[0], bands[1], bands[2], error} : std::vector{bands[2]};
  for (std::size_t i = known ? 1 : 2; i < bands.size(); ++i) {
    plot.series.push_back(
        series_of("up to " + bands[i].name, Series::Style::thin_line, bands[i].colour, false));
    for (std::size_t n = 1; n < bands[i].points.size(); n += 2)
      plot.series.back().points.push_back(bands[i].points[n]);
  }
  plot.y = axis_from_zero("Squared error", plot.series);
  // A polynomial's variance can explode at the ends, which would flatten all the rest.
  std::ranges::sort(tops);
  if (study.is_regression() && !tops.empty() && tops[tops.size() / 2] > 0)
    plot.y.max = std::min(plot.y.max, 6 * tops[tops.size() / 2]);
  offer_probe(plot, study);
  return {.title = study.is_regression() ? "Along x" : study.model().name + ", along x",
          .summary =
              known ? "At each x, the error measured on fresh labels follows the top of the stack."
                    : "The variance of the refits at each x.",
          .body = std::move(plot)};
}

Figure term_map(const Studied& study, const std::vector<Point>& places, const Local& local,
                bool of_bias) {
  const char* name = of_bias ? "Bias²" : "Variance";
  if (of_bias && local.truth.size() == 0)
    return {
        .title = name,
        .body = Notice{"Bias is the gap to the true p(y | x), which this data does not reveal."}};
  Plot plot = plot_of_terms(study.window(), places, local);
  double highest = 1e-12;
  for (const Terms& terms : local.terms)
    highest = std::fmax(highest, of_bias ? *terms.bias_squared : terms.variance);
  plot.field =
      Field{kMapNodes, kMapNodes, {of_bias ? kOfBias : kOfVariance}, {}, Field::Kind::level};
  for (const Terms& terms : local.terms)
    plot.field->scores.push_back(static_cast<float>(
        std::sqrt(std::fmax(0, (of_bias ? *terms.bias_squared : terms.variance) / highest))));
  const bool known = local.truth.size() > 0;
  add_fit(
      plot, study.window(), places, known ? local.truth : local.mean,
      series_of(known ? "true boundary" : "mean boundary", Series::Style::dashed_line, kNeutral));
  offer_probe(plot, study);
  const Terms& overall = study.model().terms;
  const std::string mean = rounded(of_bias ? *overall.bias_squared : overall.variance, 2);
  return {.title = name,
          .subtitle = "the full shade is " + rounded(highest, 2),
          .summary = fmt::format("{} of {} at each place. Over the test points it averages {}.",
                                 name, study.model().name, mean),
          .body = std::move(plot)};
}

Job<Figure> map_of(Studied study, bool of_bias) {
  if (const auto notice = unfit_to_draw(study, 2, 2)) co_return *notice;
  const std::vector<Point> places = grid_places(study.window(), kMapNodes);
  const Local local = co_await terms_at(study, places, kMostFitsMapped, 1).worth(1);
  co_return term_map(study, places, local, of_bias);
}

}  // namespace

Job<Figure> fan_of_fits(Studied study) {
  if (const auto notice = unfit_to_draw(study, 1, 2)) co_return *notice;
  const Window window = study.window();
  const std::vector<Point> places =
      grid_places(window, window.columns == 1 ? kCurveNodes : kMapNodes);
  const std::vector<Predictor>& all = study.model().fits;
  const Local local =
      co_await terms_at(study, places, window.columns == 1 ? all.size() : kMostFitsMapped, 1)
          .worth(0.8);
  std::vector<Vector> fits;
  while (fits.size() < std::min<std::size_t>(all.size(), study.results.view[variance_key::kFits])) {
    fits.push_back(all[fits.size()](rows_at(window, places)));
    if (window.columns > 1) co_yield 0.8;
  }
  co_return fan_figure(study, places, local, fits);
}

Job<Figure> terms_along_x(Studied study) {
  constexpr int kLabelsEach = 24;
  if (const auto notice = unfit_to_draw(study, 1, 1)) co_return *notice;
  const std::vector<Point> places = grid_places(study.window(), kCurveNodes);
  const Local local =
      co_await terms_at(study, places, study.model().fits.size(), kLabelsEach).worth(1);
  co_return stack_figure(study, places, local);
}

Job<Figure> bias_map(Studied study) { return map_of(study, true); }

Job<Figure> variance_map(Studied study) { return map_of(study, false); }

}  // namespace posterior
