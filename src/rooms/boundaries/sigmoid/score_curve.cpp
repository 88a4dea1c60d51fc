#include "rooms/boundaries/sigmoid/score_curve.hpp"

#include <cmath>

#include "core/math/log_space.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/experiment.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/sigmoid/figures.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/edits.hpp"
#include "rooms/common/window.hpp"
#include "sources/entries.hpp"

namespace posterior {
namespace {

Notice needs_one_column() {
  const auto use_students = [](Experiment& experiment) {
    change_source(experiment, source_kind(students_source().name).defaults());
  };
  return {"This figure needs data with two classes and just one column, which holds numbers.",
          Fix{"Use the students' exam", use_students}};
}

Notice gives_no_probability(const std::string& name, std::size_t model) {
  return {name + " gives each example a score but no probability, so there is no curve to draw.",
          change_model("Make it logistic regression", model,
                       [](ModelSpec& spec) { change_kind(spec, logistic_model().name); })};
}

void measure_on(const Dataset& train, ScoreCurve& curve) {
  double loss = 0;
  double correct = 0;
  curve.examples = 0;
  for (int n = 0; n < train.size(); ++n) {
    const double x = train.x(n, 0);
    if (std::isnan(curve.h(x))) continue;
    ++curve.examples;
    loss += curve.loss_of(x, train.y[n]);
    if ((curve.h(x) > curve.cutoff()) == (train.y[n] == 1)) ++correct;
  }
  if (curve.examples == 0) return;
  curve.loss = loss / curve.examples;
  curve.accuracy = correct / curve.examples;
}

/// A model that is not a line may be slow, as a vote looks at every example.
Job<CurveOrNotice> with_graph(ScoreCurve curve, Axis axis) {
  constexpr int kSteps = 200;
  for (int i = 0; i <= kSteps; ++i) {
    const double x = std::lerp(axis.min, axis.max, static_cast<double>(i) / kSteps);
    if (const double h = curve.h(x); !std::isnan(h)) curve.graph.push_back({x, h});
    if (!curve.line && curve.examples > 1000) co_yield static_cast<double>(i) / kSteps;
  }
  co_return CurveOrNotice(std::move(curve));
}

std::function<double(double)> scores_on(ScoreCurve::Line line) {
  return [line](double x) { return line.w * x + line.b; };
}

ScoreCurve scores_of_model(const Results& results, std::size_t model) {
  const std::shared_ptr<const Fit> fit = results.fits[model];
  ScoreCurve curve{.name = results.model_name(model),
                   .is_log_odds = fit->model->gives_probabilities()};
  // The log-odds are the lead of class 1 over class 0. Least squares has a line for each.
  const auto of_class_1 = [odds = curve.is_log_odds](const RowView& s) {
    return odds ? s(1) - s(0) : s(1);
  };
  if (const auto scores = linear_in_data(*fit);
      scores && scores->W.allFinite() && scores->b.allFinite()) {
    curve.line = ScoreCurve::Line{of_class_1(scores->W.row(0)), of_class_1(scores->b)};
    curve.h = scores_on(*curve.line);
  } else {
    curve.h = [fit, of_class_1](double x) {
      return of_class_1(
          scores_of(*fit, Features(Matrix(Matrix::Constant(1, 1, x))), all_rows(1)).row(0));
    };
  }
  curve.loss = fit->train.log_loss;
  curve.accuracy = fit->train.accuracy;
  curve.examples = fit->train.rows;
  if (!curve.is_log_odds) measure_on(results.data->train, curve);
  return curve;
}

}  // namespace

double ScoreCurve::p(double score) const { return is_log_odds ? sigmoid(score) : score; }

double ScoreCurve::loss_of(double x, int y) const {
  const double score = h(x);
  return is_log_odds ? softplus(y == 1 ? -score : score) : (score - y) * (score - y) / 2;
}

std::vector<double> ScoreCurve::crossings() const {
  std::vector<double> places;
  for (std::size_t i = 1; i < graph.size(); ++i) {
    const Point a = graph[i - 1];
    const Point b = graph[i];
    if ((a.y > cutoff()) == (b.y > cutoff())) continue;
    const double share = std::isfinite(b.y - a.y) ? (cutoff() - a.y) / (b.y - a.y) : 0.5;
    places.push_back(std::lerp(a.x, b.x, share));
  }
  return places;
}

std::vector<std::pair<const char*, double>> ScoreCurve::facts_at(double x) const {
  std::vector<std::pair<const char*, double>> facts = {{"x", x}, {"score", h(x)}, {"p", p(h(x))}};
  if (is_log_odds) facts.emplace_back("odds", std::exp(h(x)));
  if (line) {
    facts.insert(facts.end(), {{"weight", line->w},
                               {"intercept", line->b},
                               {"boundary", (cutoff() - line->b) / line->w}});
  } else if (const std::vector<double> places = crossings(); !places.empty()) {
    facts.emplace_back("boundary", places.front());
  }
  if (loss) facts.insert(facts.end(), {{"loss", *loss}, {"summed_loss", *loss * examples}});
  if (accuracy)
    facts.insert(facts.end(),
                 {{"accuracy", *accuracy}, {"mistakes", std::round((1 - *accuracy) * examples)}});
  facts.emplace_back("examples", examples);
  std::erase_if(facts, [](const auto& fact) { return !std::isfinite(fact.second); });
  return facts;
}

bool has_curve(const Results& results) {
  const Dataset& train = results.data->train;
  return !results.data->of_messages && train.class_count() == 2 && train.x.columns() == 1 &&
         !train.column(0).is_text();
}

Job<CurveOrNotice> curve_of_fit(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (!has_curve(results)) co_return CurveOrNotice(needs_one_column());
  if (!fit.model) co_return CurveOrNotice(advice_on(results, model).value());
  if (const std::optional<Loss> loss = model_kind(fit.spec.kind).loss;
      loss && !is_likelihood(*loss))
    co_return CurveOrNotice(gives_no_probability(results.model_name(model), model));
  const ScoreCurve curve = scores_of_model(results, model);
  const Window window = shown_window(results);
  co_return co_await with_graph(curve, window.x).worth(1);
}

Job<CurveOrNotice> curve_set_by_hand(const Results& results) {
  if (!has_curve(results)) co_return CurveOrNotice(needs_one_column());
  ScoreCurve curve;
  curve.name = "Your sigmoid";
  curve.line =
      ScoreCurve::Line{results.view[curve_key::kWeight], results.view[curve_key::kIntercept]};
  curve.h = scores_on(*curve.line);
  measure_on(results.data->train, curve);
  const Window window = shown_window(results);
  co_return co_await with_graph(curve, window.x).worth(1);
}

}  // namespace posterior
