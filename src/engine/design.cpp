#include "engine/design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/data/feature_formulas.hpp"
#include "core/data/filling.hpp"
#include "core/error.hpp"
#include "core/math/log_space.hpp"
#include "core/models/em.hpp"
#include "engine/data.hpp"
#include "engine/holding_out.hpp"
#include "engine/kinds.hpp"
#include "engine/model_methods.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/limits.hpp"

namespace posterior {
namespace {

void require_two_classes(const Dataset& train) {
  // Rows that never had a label come last.
  const Rows y(train.y.begin(), std::ranges::find(train.y, kNoLabel));
  if (std::ranges::any_of(y, [&](int k) { return k != y[0]; })) return;
  throw InputError(
      fmt::format(
          "The training data has {}, and a classifier needs examples of two classes or more.",
          y.empty() ? "no points" : "only the class " + in_quotes(train.classes[y[0]])),
      "data");
}

constexpr double kMostModelWeights = 5e6;

void require_room_for_parameters(const ModelSpec& model, double D, int K) {
  if (has_room_for_parameters(model, D, K)) return;
  if (D * K > kMostModelWeights) {
    throw InputError(fmt::format(
        "{} in {} classes would give more than 5 million parameters. Use fewer of either.",
        counted(D, "feature"), K));
  }
  const double covariances = covariance_count(model, K);
  throw InputError(fmt::format("{} of {} would be too large: up to 4,096 features and 50 million "
                               "entries are fitted. Use fewer features, or naive Bayes.",
                               counted(covariances, "covariance"), counted(D, "feature")),
                   "kind");
}

Spec recipe_for(const ModelSpec& model, const Data& data) {
  const std::string& other = model_kind(model.kind).kind_on_words;
  // Products of words are 0 or 1 too, but formulas and bumps are not.
  const BasisOptions options = basis_options(model);
  if (other.empty() || !data.of_messages || !options.expressions.empty() || options.has_bumps())
    return model;
  Spec recipe = model_kind(other).defaults();
  for (const auto& [key, value] : model.values) {
    if (recipe.has(key)) recipe.set(key, value);
  }
  return recipe;
}

/// The bits stay packed, and only the functions that follow them are held as doubles.
Job<Features> bits_through(const Basis& basis, const Features& x, Rows rows) {
  Scaling scaling = basis.scaling();
  const Index added = scaling.unit.size() - x.columns();
  if (added == 0) co_return x.scaled(scaling.centre, scaling.unit);
  Matrix more(x.rows(), added);
  for (const Block& block : blocks_of(rows, basis.rows_per_slice(x))) {
    more.middleRows(block.rows[0], std::ssize(block.rows)) = basis(x, block.rows).rightCols(added);
    co_yield block.fraction_done;
  }
  scaling.centre.tail(added).setZero();
  scaling.unit.tail(added).setOnes();
  co_return Features(x, std::move(more)).scaled(scaling.centre, scaling.unit);
}

/// Whether the basis would give these rows back as they are, so that they need no copy.
bool passes_unchanged(const Basis& basis, const Dataset& part) {
  const Matrix* X = part.x.numbers();
  const auto& [centre, unit] = basis.scaling();
  // The norm also tells of any cell that is missing, or so large that the basis would drop it.
  return X != nullptr && basis.is_plain() && X->cols() == unit.size() &&
         std::ranges::none_of(part.columns, &Column::is_text) && (centre.array() == 0).all() &&
         (unit.array() == 1).all() && X->norm() < 1e150;
}

/// The part through the basis. `kept` gets the rows that are left.
Job<std::shared_ptr<const Dataset>> transformed(Design& design, const Dataset& part,
                                                std::string_view name, std::vector<int>& kept) {
  const Basis& basis = *design.basis;
  const std::vector<int> rows = all_rows(part.size());
  if (basis.keeps_inputs() && part.x.bits() != nullptr) {
    kept = rows;
    const Features phi = co_await bits_through(basis, part.x, rows);
    co_return std::make_shared<Dataset>(phi, part.y, part.classes, basis.columns());
  }

  if (passes_unchanged(basis, part)) {
    kept = rows;
    co_return std::make_shared<Dataset>(part.x, part.y, part.classes, basis.columns());
  }

  kept.clear();
  bool could_fill = false;
  Matrix Phi(part.size(), std::ssize(basis.columns()));
  for (const Block& block : blocks_of(rows, basis.rows_per_slice(part.x))) {
    const Matrix some = basis(part.x, block.rows);
    const std::vector<int> usable =
        design.needs_complete_rows ? complete_rows(some) : all_rows(static_cast<int>(some.rows()));
    if (std::ssize(usable) < some.rows() && design.warnings.empty() && basis.fills().size() == 0)
      could_fill = could_fill || part.x.dense(block.rows).hasNaN();
    for (const int i : usable) {
      Phi.row(std::ssize(kept)) = some.row(i);
      kept.push_back(block.rows[i]);
    }
    if (block.fraction_done < 1) co_yield block.fraction_done;
  }
  if (const auto lost = part.size() - std::ssize(kept); lost > 0) {
    const std::string count = counted(lost, fmt::format("{} row", name));
    design.warnings.push_back(
        !design.warnings.empty()
            ? "It also leaves out " + count + "."
            : fmt::format("It leaves out {} with a missing cell or an undefined feature.{}", count,
                          could_fill ? " Filling missing cells (impute) keeps such rows." : ""));
    Phi.conservativeResize(std::ssize(kept), Eigen::NoChange);
  }
  co_return std::make_shared<Dataset>(Features(std::move(Phi)), part.labels(kept), part.classes,
                                      basis.columns());
}

void require_two_classes_left(const Design& design, const Dataset& all) {
  try {
    require_two_classes(*design.with_unlabelled);
  } catch (const InputError& error) {
    const bool could_fill =
        design.basis->fills().size() == 0 && all.x.dense(spread_rows(all.size(), 1000)).hasNaN();
    throw InputError(design.warnings.at(0) + " " + error.what(),
                     could_fill ? feature_key::kImpute.name : "features");
  }
}

}  // namespace

const ModelMethods& Design::methods() const { return *model_kind(recipe.kind).methods; }

double Design::log_unit_volume() const {
  double sum = 0;
  for (const double unit : scaling().unit) sum += std::log(unit);
  return sum;
}

bool Design::can_score(const Features& x, int row) const {
  return !basis || !needs_complete_rows || !(*basis)(x, Rows(&row, 1)).hasNaN();
}

double covariance_count(const Spec& model, double classes) {
  const ModelKind::Covariances covariances = model_kind(model.kind).covariances;
  if (covariances == ModelKind::Covariances::per_class) return classes;
  return covariances == ModelKind::Covariances::shared ? 1 : 0;
}

bool has_room_for_parameters(const Spec& model, double features, double classes) {
  constexpr double kMostEntries = 5e7;
  const double covariances = covariance_count(model, classes);
  return features * classes <= kMostModelWeights &&
         (covariances == 0 || features <= kMostCorrelatedFeatures) &&
         covariances * features * features <= kMostEntries;
}

std::vector<std::string> dropped_terms(const Spec& features) {
  std::vector<std::string> names;
  if (features[feature_key::kDrop].is_null()) return names;
  // A column may be named 2005, which a flag gives as a number.
  for (const Value& name : features[feature_key::kDrop].list())
    names.push_back(name.is_text() ? name.text() : name.quoted());
  return names;
}

BasisOptions basis_options(const ModelSpec& model) {
  const ModelKind& kind = model_kind(model.kind);
  const Spec features = model.features.value_or(features_kind().defaults());
  const bool on_points = features[feature_key::kBumpCentres] == feature_key::BumpCentres::points;
  return {.expressions = features[feature_key::kExpressions],
          .degree = features[feature_key::kDegree],
          .bumps = on_points ? 0 : features[feature_key::kBumps],
          .bump_width = features[feature_key::kBumpWidth],
          .point_width = on_points ? features[feature_key::kPointWidth] : 0,
          .width_in_deviations = features[feature_key::kStandardize],
          .standardize = features[feature_key::kStandardize] && !kind.keeps_units,
          .indicators = kind.takes != ModelKind::Takes::any_column,
          .dropped = dropped_terms(features),
          .impute = features[feature_key::kImpute]};
}

Job<std::shared_ptr<const Design>> design_for(ModelSpec model, std::shared_ptr<const Data> data) {
  const bool em = uses_em(model);
  if (!em && data->has_unlabelled() && data->train.size() < 2) {
    throw InputError(
        Message{mention("data.labelled"),
                fmt::format(" is {}, and without EM a model needs labels of two classes or more.",
                            data->train.size())},
        data_key::kLabelled.name);
  }
  require_two_classes(em ? data->training_rows() : data->train);
  const std::shared_ptr<const Dataset> all =
      em ? std::make_shared<const Dataset>(rows_for_em(*data))
         : std::shared_ptr<const Dataset>(data, &data->train);
  const Dataset& learnt_from = *all;
  require_room_for_parameters(model, learnt_from.x.columns(), learnt_from.class_count());
  const ModelKind& kind = model_kind(model.kind);
  BasisOptions options = basis_options(model);

  auto design = std::make_shared<Design>();
  design->needs_complete_rows = kind.takes != ModelKind::Takes::any_column;
  design->recipe = recipe_for(model, *data);
  const bool plain = options.adds_nothing() && !options.standardize;
  if (plain && data->train.x.bits() != nullptr) {
    design->train = {data, &data->train};
    design->test = {data, &data->test};
    design->with_unlabelled = all;
    if (data->validation.size() > 0) design->validation = {data, &data->validation};
    co_return design;
  }

  const bool standardize = std::exchange(options.standardize, false);
  if (options.impute && learnt_from.x.bits() == nullptr)
    options.fills = co_await find_fills(learnt_from);
  design->basis.emplace(learnt_from, options);
  if (design->basis->columns().empty())
    throw InputError("No column varies in the training data, so there is nothing to learn from.");
  // Basis functions and indicators may have added to the columns.
  require_room_for_parameters(model, static_cast<double>(design->basis->columns().size()),
                              learnt_from.class_count());
  if (standardize) co_await design->basis->standardize(learnt_from.x);
  std::vector<int> kept;
  design->train = co_await transformed(*design, data->train, "training", design->train_rows);
  design->with_unlabelled = design->train;
  if (learnt_from.size() > data->train.size()) {
    design->warnings.clear();
    design->with_unlabelled = co_await transformed(*design, learnt_from, "training", kept);
  }
  design->test = co_await transformed(*design, data->test, "test", design->test_rows);
  if (data->validation.size() > 0)
    design->validation = co_await transformed(*design, data->validation, "validation", kept);
  require_two_classes_left(*design, learnt_from);
  if (std::string doubt = doubt_about_formulas(options.expressions, learnt_from.columns);
      !doubt.empty())
    design->warnings.push_back(std::move(doubt));
  co_return design;
}

std::unique_ptr<Trainer> trainer_for(const Design& design, std::uint32_t seed) {
  if (!trains_in_steps(design.recipe)) return nullptr;
  return std::get<std::unique_ptr<Trainer>>(design.methods().start_fit(design, seed));
}

Job<Trained> fit_in_one_go(const Design& design) {
  return std::get<Job<Trained>>(design.methods().start_fit(design, 0));
}

Job<Metrics> measure_in_own_units(const Classifier& model, const Design& design,
                                  const Dataset& part) {
  Metrics metrics = co_await measure(model, part).worth(1);
  if (metrics.joint_nll) *metrics.joint_nll += metrics.rows * design.log_unit_volume();
  co_return metrics;
}

Matrix scores_of(const Fit& fit, const Features& x, Rows rows) {
  if (!fit.design->basis) return fit.model->scores(x, rows);
  const Features phi((*fit.design->basis)(x, rows));
  const std::vector<int> every = all_rows(phi.rows());
  const std::vector<int> usable =
      fit.design->needs_complete_rows ? complete_rows(phi.dense(every)) : every;
  Matrix found = fit.model->scores(phi, usable);
  if (complete_rows(found).size() == every.size()) return found;
  Matrix scores = Matrix::Constant(phi.rows(), found.cols(), kImpossible);
  for (Index i = 0; i < found.rows(); ++i) {
    if (!found.row(i).hasNaN()) scores.row(usable[i]) = found.row(i);
  }
  return scores;
}

Scorer scorer_of(const Fit& fit) {
  return [&fit](const Features& x, Rows rows) { return scores_of(fit, x, rows); };
}

std::optional<LinearScores> linear_in_data(const Fit& fit) {
  const std::optional<Basis>& basis = fit.design->basis;
  std::optional<LinearScores> scores = fit.model->linear_scores();
  if (!scores || !basis) return scores;
  return basis->is_plain() ? std::optional(scores->in_own_units(basis->scaling())) : std::nullopt;
}

}  // namespace posterior
