// What the models have fitted, as tables.
#include <fmt/format.h>

#include <algorithm>

#include "core/math/gaussian.hpp"
#include "core/models/bayes_logistic.hpp"
#include "core/models/bernoulli_nb.hpp"
#include "core/models/mixture.hpp"
#include "core/models/naive_bayes.hpp"
#include "core/studies/boundary_view.hpp"
#include "engine/decision_rule.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "engine/model_methods.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/bayes_logistic.hpp"
#include "models/linear.hpp"
#include "rooms/boundaries/formula.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/advice.hpp"

namespace posterior {
namespace {

/// The log-odds of two classes as Σ weight · term. The last weight is the intercept.
struct Polynomial {
  std::vector<std::string> terms;
  std::vector<double> weights;
};

Polynomial from_linear(const LinearScores& scores, std::vector<std::string> terms, int first,
                       int second) {
  const Hyperplane boundary = boundary_between(scores, first, second);
  Polynomial result{std::move(terms), {boundary.w.begin(), boundary.w.end()}};
  result.weights.push_back(boundary.b);
  return result;
}

/// ln p(x, k) = −½ xᵀPx + (Pμ)·x + ..., with P = Σ⁻¹. Empty unless both classes are Gaussian.
std::optional<Polynomial> from_gaussians(const Fit& fit, const Generative& model,
                                         std::vector<std::string> terms, int first, int second) {
  const auto D = std::ssize(terms);
  const Scaling scaling = fit.design->scaling();
  Matrix quadratic = Matrix::Zero(D, D);
  RowVector linear = RowVector::Zero(D);
  for (const auto& [k, sign] : {std::pair{first, -1.0}, std::pair{second, 1.0}}) {
    const std::optional<ClassShape> shape = D <= 4 ? model.shape(k) : std::nullopt;
    const auto covariance = shape ? Covariance::factor(shape->covariance.cwiseProduct(
                                        scaling.unit.transpose().lazyProduct(scaling.unit)))
                                  : std::nullopt;
    if (!covariance) return std::nullopt;
    quadratic -= sign / 2 * covariance->solve(Matrix::Identity(D, D));
    linear += sign * covariance->solve(shape->mean.cwiseProduct(scaling.unit) + scaling.centre);
  }

  Polynomial result{terms, {linear.begin(), linear.end()}};
  for (Index i = 0; i < D; ++i) {
    for (Index j = i; j < D; ++j) {
      result.terms.push_back(i == j ? terms[i] + "²" : terms[i] + "·" + terms[j]);
      result.weights.push_back(quadratic(i, j) * (i == j ? 1 : 2));
    }
  }
  const Matrix at_zero =
      model.scores(Features(Matrix(-scaling.centre.cwiseQuotient(scaling.unit))), all_rows(1));
  result.weights.push_back(at_zero(0, second) - at_zero(0, first));
  return result;
}

std::optional<Polynomial> log_odds_of(const Fit& fit, int first, int second) {
  if (!fit.model) return std::nullopt;
  std::vector<std::string> terms;
  for (const Column& column : fit.design->train->columns) {
    if (!column.is_text()) terms.push_back(column.name);
    for (std::size_t j = 1; j < column.levels.size(); ++j)
      terms.push_back(column.name + " = " + column.levels[j]);
  }
  const auto* bayes = dynamic_cast<const NaiveBayes*>(fit.model.get());
  if (const auto scores = bayes != nullptr ? bayes->indicator_scores() : std::nullopt)
    return from_linear(*scores, terms, first, second);
  if (const auto scores = boundary_scores(fit))
    return from_linear(scores->in_own_units(fit.design->scaling()), terms, first, second);
  const auto* generative = dynamic_cast<const Generative*>(fit.model.get());
  return generative != nullptr ? from_gaussians(fit, *generative, terms, first, second)
                               : std::nullopt;
}

/// A table with a column for each class, or for each component of a mixture.
class ClassTable {
 public:
  ClassTable(const std::vector<std::string>& classes, const Classifier& model)
      : table{{"Parameter"}, {}} {
    const auto* mixture = dynamic_cast<const NamedMixture*>(&model);
    for (int j = 0; j < (mixture != nullptr ? mixture->shares().rows() : std::ssize(classes));
         ++j) {
      table.columns.push_back((mixture != nullptr ? "Mostly " : "Class ") +
                              classes[class_of_component(model, j)]);
    }
  }

  void add(const std::string& name, const std::function<Table::Cell(int)>& cell) {
    auto& row = table.rows.emplace_back(1, Table::Cell{name});
    for (int k = 0; k + 1 < std::ssize(table.columns); ++k) row.push_back(cell(k));
  }
  void add(const std::string& name, const RowView& values) {
    add(name, [&](int k) { return number_cell(values(k), 3); });
  }

  Table table;
};

void add_factors(ClassTable& table, const NaiveBayes& model, const std::vector<Column>& columns) {
  for (std::size_t d = 0; d < columns.size(); ++d) {
    const NaiveBayes::Factor& f = model.factors()[d];
    if (!f.is_text()) table.add("Mean of " + columns[d].name, f.mean.transpose());
    if (!f.is_text()) table.add("Variance of " + columns[d].name, f.variance.transpose());
    for (Index j = 0; j < f.pi.cols(); ++j) {
      table.add(columns[d].name + " = " + columns[d].levels[j], [&](int k) {
        return Table::Cell{fmt::format("{} of {} → {}", rounded(f.counts(k, j)),
                                       rounded(f.counts.row(k).sum()), rounded(f.pi(k, j), 2)),
                           f.pi(k, j)};
      });
    }
  }
}

/// For any other generative kind: the parameters that its entry lays out by class.
void add_declared_parameters(ClassTable& table, const Generative& model, const Design& design) {
  using Layout = ParameterAxes::Layout;
  std::vector<Column> numeric = design.train->columns;
  std::erase_if(numeric, [](const Column& column) { return column.is_text(); });
  for (const auto& [name, shape, values] : model.parameters(design.scaling())) {
    const Layout layout = design.methods().layout_of(name);
    if (layout == Layout::classes && name != "prior") table.add(name, values.row(0));
    for (Index d = 0; layout == Layout::class_by_feature && d < std::ssize(numeric); ++d)
      table.add(name + " of " + numeric[d].name, values.col(d).transpose());
  }
}

void add_gaussians(ClassTable& table, const Generative& model, const Design& design) {
  const auto& columns = design.train->columns;
  const Scaling scaling = design.scaling();
  const RowVector& centre = scaling.centre;
  const RowVector& unit = scaling.unit;
  std::vector<ClassShape> shapes;
  for (int k = 0; k < model.prior().size(); ++k) shapes.push_back(model.shape(k).value());
  for (Index d = 0; d < unit.size(); ++d) {
    table.add("Mean of " + columns[d].name,
              [&](int k) { return number_cell(shapes[k].mean(d) * unit(d) + centre(d), 3); });
  }
  for (Index i = 0; i < unit.size(); ++i) {
    for (Index j = i; j < (unit.size() <= 6 ? unit.size() : i + 1); ++j) {
      table.add(
          i == j ? "Variance of " + columns[i].name
                 : "Cov. of " + columns[i].name + ", " + columns[j].name,
          [&](int k) { return number_cell(shapes[k].covariance(i, j) * unit(i) * unit(j), 3); });
    }
  }
  if (unit.size() != 2) return;
  const Matrix units = unit.transpose().lazyProduct(unit);
  for (const int i : {0, 1}) {
    // Its squared length is the eigenvalue.
    const auto axis = [&](int k) -> Eigen::RowVector2d {
      return principal_axes(shapes[k].covariance.cwiseProduct(units)).row(i);
    };
    table.add("Eigenvalue " + exact(i + 1),
              [&](int k) { return number_cell(axis(k).squaredNorm(), 3); });
    table.add("Eigenvector " + exact(i + 1), [&](int k) {
      const Eigen::RowVector2d v = axis(k).normalized();
      return Table::Cell{v.allFinite() ? fmt::format("{}, {}", rounded(v(0), 2), rounded(v(1), 2))
                                       : "any"};
    });
  }
}

Table posterior_summary(const BayesianLogistic& model, const Design& design) {
  const LinearScores peak = model.posterior()->peak().in_own_units(design.scaling());
  const Index D = peak.W.rows();
  const Matrix sigma = model.covariance(design.scaling());
  Table table{{"Parameter", "MAP"}, {}};
  if (sigma.size() > 0) table.columns.emplace_back("Standard deviation");
  for (Index d = 0; d <= D; ++d) {
    table.rows.push_back({{d < D ? "Weight of " + design.train->columns[d].name : "Intercept"},
                          number_cell(d < D ? peak.W(d, 0) : peak.b(0), 3)});
    if (sigma.size() > 0) table.rows.back().push_back(number_cell(std::sqrt(sigma(d, d)), 3));
  }
  return table;
}

Figure weight_table(const Results& results, std::size_t /*model*/) {
  const int second = shown_positive(results);
  const int first = second == 0 ? 1 : 0;
  Figure figure{"The boundary as weights",
                fmt::format("ln p({} | x) − ln p({} | x), term by term", results.classes()[second],
                            results.classes()[first])};

  Table table{{"Term"}, {}};
  std::vector<Polynomial> boundaries;
  std::vector<std::string> terms;
  std::vector<std::string> equations;
  for (std::size_t i = 0; i < results.fits.size(); ++i) {
    std::optional<Polynomial> found = log_odds_of(*results.fits[i], first, second);
    if (!found || !std::isfinite(found->weights.back())) {
      equations.push_back(results.model_name(i) + ": its boundary has no such equation.");
      continue;
    }
    table.columns.push_back(results.model_name(i));
    std::vector<std::string> bracketed = found->terms;
    for (std::string& term : bracketed) {
      if (std::ranges::count(terms, term) == 0) terms.push_back(term);
      if (term.find_first_of("=+-") != std::string::npos) term = "[" + term + "]";
    }
    equations.push_back(results.model_name(i) + ": " + linear_formula(found->weights, bracketed) +
                        " = 0");
    boundaries.push_back(std::move(*found));
  }

  terms.emplace_back("Intercept");
  for (const std::string& term : terms) {
    auto& row = table.rows.emplace_back(1, Table::Cell{term});
    for (const Polynomial& boundary : boundaries) {
      const auto at = static_cast<std::size_t>(std::ranges::find(boundary.terms, term) -
                                               boundary.terms.begin());
      row.push_back(at < boundary.terms.size() || &term == &terms.back()
                        ? number_cell(boundary.weights[at])
                        : Table::Cell{"none"});
    }
  }
  const auto only_boundary = [](const auto& fit) {
    return goes_against_the_rest(*fit) ||
           (bayesian_model(*fit) != nullptr && bayesian_model(*fit)->averaged());
  };
  // These models' sums are 0 on the boundary, but are not their log-odds elsewhere.
  if (std::ranges::any_of(results.fits, only_boundary))
    figure.subtitle = fmt::format("the score of {} against {}, term by term",
                                  results.classes()[second], results.classes()[first]);
  figure.summary = joined(equations, ". ");
  figure.body = Notice{joined(equations, "\n")};
  if (boundaries.empty()) return figure;
  figure.note = std::get<Notice>(std::exchange(figure.body, std::move(table)));
  return figure;
}

Figure fitted_table(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  Figure figure{results.model_name(model), "fitted parameters", "",
                "The parameters that " + results.model_name(model) + " has fitted, by class."};
  if (!fit.model) return figure.with(advice_on(results, model).value());

  const Generative* generative = components_of(*fit.model);
  ClassTable table(results.classes(), *fit.model);
  const auto& columns = fit.design->train->columns;
  if (generative != nullptr) table.add("Prior p(y)", generative->prior());
  if (const auto* mixed = dynamic_cast<const NaiveBayes*>(generative)) {
    add_factors(table, *mixed, columns);
    if (std::ranges::any_of(columns, &Column::is_text))
      figure.subtitle = "counts, and the probabilities after smoothing";
  } else if (const auto* bits = dynamic_cast<const BernoulliNaiveBayes*>(generative)) {
    for (Index d = 0; d < std::ssize(columns); ++d)
      table.add("θ of " + columns[d].name, bits->theta().col(d).transpose());
  } else if (generative != nullptr && generative->shape(0)) {
    add_gaussians(table, *generative, *fit.design);
  } else if (generative != nullptr) {
    add_declared_parameters(table, *generative, *fit.design);
  } else if (const BayesianLogistic* bayesian = bayesian_model(fit)) {
    table.table = posterior_summary(*bayesian, *fit.design);
    figure.headline = "Log evidence " + rounded(fit.log_evidence.value(), 4);
    figure.summary = "The peak of the posterior, and how unsure each weight is.";
  } else if (const auto scores = fit.model->linear_scores()) {
    const auto [W, b] = scores->in_own_units(fit.design->scaling());
    for (Index d = 0; d < W.rows(); ++d) table.add("Weight of " + columns[d].name, W.row(d));
    table.add("Intercept", b);
    if (fit.objective) {
      figure.headline =
          fmt::format("{} {}",
                      fit.spec[model_key::kLoss] == model_key::Reduction::sum ? "Summed objective"
                                                                              : "Mean objective",
                      rounded(*fit.objective, 4));
    }
  } else {
    figure.body = Notice{model_kind(fit.spec.kind).votes
                             ? "Nearest neighbours fits no parameters: it keeps all " +
                                   counted(fit.train.rows, "training point") + "."
                             : "This model's parameters do not fit in a table by class. Press Save "
                               "to download them."};
    return figure;
  }
  figure.body = std::move(table.table);
  return figure;
}

TabContent parameters_content(const Experiment& /*experiment*/, const Results& results) {
  using namespace element;
  const Abreast tables = card_for_each_model(results, {"fitted"});
  // A table has a column for each class, so with many classes it takes the whole width.
  return {
      {Card{"weights"}, results.classes().size() <= 4 ? Element(tables) : Group{tables.items}},
      {"Different stories, one form",
       {"The log-odds compare two classes: they are the logarithm of one class's probability "
        "divided by the other's. The boundary lies where the log-odds are 0.",
        "When two Gaussian classes share a covariance (LDA), the terms in x² cancel, and the "
        "log-odds are a weighted sum of the columns. Logistic regression assumes this same form "
        "from the start. Naive Bayes on text columns has it too, with a weight for each value of a "
        "column.",
        "The weights still differ, because the models have different goals. LDA fits the points "
        "and their classes together. Logistic regression fits only the class, given the point."},
       "Put LDA beside softmax regression with no penalty, and raise the number of training "
       "points. Do the two sets of weights come closer?"},
      {positive_class_picker(results)}};
}

}  // namespace

Tab parameters_tab() {
  return {
      .name = "parameters",
      .title = "Parameters",
      .section = "generative/line",
      .figures = {{"weights",
                   "Every model's boundary as weights, for the `positive` class against another.",
                   at_once<weight_table>, FigureKind::Follows::every_model},
                  {"fitted", "One model's priors, means, covariances, counts or weights.",
                   at_once<fitted_table>}},
      .controls = boundaries_controls,
      .content = unless_messages<parameters_content>};
}

}  // namespace posterior
