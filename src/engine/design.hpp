#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/data/basis.hpp"
#include "core/job.hpp"
#include "core/models/classifier.hpp"
#include "core/studies/verdicts.hpp"
#include "engine/results.hpp"

namespace posterior {

class ModelMethods;

/// The data as one model sees it: through its basis functions, less the rows that it cannot take.
struct Design {
  /// The kind and settings that are fitted to it, which on words may not be those asked for.
  Spec recipe;
  /// Empty for images that are used as they are.
  std::optional<Basis> basis;
  bool needs_complete_rows = true;
  std::shared_ptr<const Dataset> train;
  std::shared_ptr<const Dataset> test;
  /// Null if there are no validation rows.
  std::shared_ptr<const Dataset> validation;
  /// For EM: the rows of `train`, and then the unlabelled ones.
  std::shared_ptr<const Dataset> with_unlabelled;
  /// For each row of `train` and of `test`, its row in the data. Empty without a basis.
  std::vector<int> train_rows;
  std::vector<int> test_rows;
  std::vector<std::string> warnings;

  /// Those of the recipe's kind.
  const ModelMethods& methods() const;
  Scaling scaling() const { return basis ? basis->scaling() : Scaling::none(train->x.columns()); }
  /// What standardizing takes out of −ln p(x).
  double log_unit_volume() const;
  bool can_score(const Features& x, int row) const;
};

BasisOptions basis_options(const ModelSpec& model);
std::vector<std::string> dropped_terms(const Spec& features);

/// How many full covariances the model has.
double covariance_count(const Spec& model, double classes);
bool has_room_for_parameters(const Spec& model, double features, double classes);

/// Throws InputError, as when fewer than two classes are left.
Job<std::shared_ptr<const Design>> design_for(ModelSpec model, std::shared_ptr<const Data> data);

/// Null for a model that is fitted in one go. Throws InputError.
std::unique_ptr<Trainer> trainer_for(const Design& design, std::uint32_t seed);
/// Of such a model. It does not copy the design, and throws InputError.
Job<Trained> fit_in_one_go(const Design& design);

/// On a part of the design, with any density in the data's own units.
Job<Metrics> measure_in_own_units(const Classifier& model, const Design& design,
                                  const Dataset& part);

/// The scores of rows in the data's own form. A row that the model cannot take rules every class
/// out.
Matrix scores_of(const Fit& fit, const Features& x, Rows rows);
/// It does not copy `fit`.
Scorer scorer_of(const Fit& fit);
/// The scores as a linear function of the data's own columns, if they are one.
std::optional<LinearScores> linear_in_data(const Fit& fit);

/// Names the features that follow exactly from others, if that matters to the model.
Job<std::vector<std::string>> collinear_warning(const Design& design);

}  // namespace posterior
