#include "engine/footprint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "engine/data.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

double rows_of_all_parts(const Data& data) {
  return static_cast<double>(data.training_rows().size()) + data.validation.size() +
         data.test.size();
}

/// Images and messages stay bits, which are not counted.
double numbers_in_row(const ModelSpec& model, const Data& data) {
  const BasisOptions options = basis_options(model);
  const bool keeps_bits =
      data.train.x.bits() != nullptr && options.keeps_numbers() && options.dropped.empty();
  const double bits = keeps_bits ? data.train.x.columns() : 0;
  return std::max(0.0, feature_count(model, data).value_or(0) - bits);
}

double numbers_in_fit(const ModelSpec& model, const Data& data) {
  return (numbers_in_row(model, data) + 1) * data.training_rows().size();
}

double numbers_of_model(const ModelSpec& model, const Data& data) {
  const std::optional<double> D = feature_count(model, data);
  // A model that is refused for its own size says so itself.
  if (!D || !has_room_for_parameters(model, *D, data.train.class_count())) return 0;
  const double K = data.train.class_count();
  const ModelKind& kind = model_kind(model.kind);
  // L-BFGS remembers some thirty vectors of weights.
  const double parameters = (kind.loss ? 30 : 4) * *D * K + covariance_count(model, K) * *D * *D;
  return numbers_in_row(model, data) * rows_of_all_parts(data) + parameters;
}

double numbers_of_analysis(const Spec& analysis, const Experiment& experiment, const Data& data) {
  constexpr double kUsualValues = 13;
  if (!analysis_kind(analysis.kind).needs_data) return 0;
  const auto models = static_cast<double>(experiment.models.size());
  const bool varies = analysis.has(study_key::kValues);
  double values = varies ? kUsualValues : 1;
  if (varies && analysis[study_key::kValues].is_list())
    values = static_cast<double>(analysis[study_key::kValues].list().size());

  double numbers = 0;
  for (std::size_t i = 0; !varies && i < experiment.models.size(); ++i) {
    const ModelSpec model = experiment.resolved_model(i);
    numbers += static_cast<double>(fits_to_keep(model, data)) * numbers_in_fit(model, data);
  }
  // A decomposition has three sums for each model and test row, beside the truth.
  const double judged = data.test.size() > 0 ? data.test.size() : data.training_rows().size();
  if (analysis.has(study_key::kResample)) numbers += values * (3 * models + 1) * judged;
  // Each value of a generator's key has data of its own.
  const std::string key =
      analysis.has(study_key::kParameter) ? analysis[study_key::kParameter] : data_key::kTrain.name;
  if (key != data_key::kTrain.name && data.truth && experiment.data.has(key))
    numbers += values * rows_of_all_parts(data) * (data.train.x.columns() + 1);
  return numbers;
}

}  // namespace

std::optional<double> feature_count(const ModelSpec& model, const Data& data) {
  BasisOptions options = basis_options(model);
  options.standardize = false;
  if (options.adds_nothing() && data.train.x.bits() != nullptr) return data.train.x.columns();
  try {
    const Basis basis(uses_em(model) ? data.training_rows() : data.train, options);
    return static_cast<double>(basis.columns().size());
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::size_t fits_to_keep(const ModelSpec& model, const Data& data) {
  if (data.train.x.columns() > 2) return 0;
  return static_cast<std::size_t>(std::clamp(4e6 / (numbers_in_fit(model, data) + 1), 1.0, 2000.0));
}

void require_room_for(const Experiment& experiment, const Data& data) {
  double numbers = 0;
  for (std::size_t i = 0; i < experiment.models.size(); ++i)
    numbers += numbers_of_model(experiment.resolved_model(i), data);
  for (const Spec& analysis : experiment.analyses)
    numbers += numbers_of_analysis(analysis, experiment, data);
  if (numbers <= kMostExperimentNumbers) return;
  throw InputError(fmt::format(
      "The experiment is too large. With {} on {}, it would hold {} million numbers, and the limit "
      "is {} million. Use fewer training or test rows, features, models{}.",
      counted(experiment.models.size(), "model"), counted(rows_of_all_parts(data), "row"),
      exact(std::ceil(numbers / 1e6)), exact(kMostExperimentNumbers / 1e6),
      experiment.analyses.empty() ? " or classes" : " or values to try"));
}

}  // namespace posterior
