#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "engine/results.hpp"
#include "figure/figure.hpp"

// What it takes to set models side by side: the same rows, and likelihoods of the same thing.
namespace posterior {

struct Results;

/// One model on the training or test rows that every model can take.
struct Compared {
  std::size_t model = 0;
  /// Among the model's own rows.
  std::vector<int> rows;
  Metrics metrics;
};

/// One for each model that was fitted.
Job<std::vector<Compared>> compare_models(const Results& results, bool on_test);
/// Says that rows were left out for all, if some model could have taken more. Else empty.
std::string left_out_note(const Results& results, const std::vector<Compared>& all, bool on_test);

/// Whether the classes of those rows are uneven.
bool needs_baseline(const Results& results, const std::vector<Compared>& all);

/// A row of a table that has a column for each model.
using Measure = Table::Cell (*)(const Fit&, const Metrics&);

/// Rows of a measure of p(x, y). A density and a probability cannot be compared, nor can densities
/// of different features, so each gets a row of its own.
std::vector<std::vector<Table::Cell>> joint_rows(const Results& results,
                                                 const std::vector<Compared>& all,
                                                 const std::string& name, Measure cell_for);

/// The model's name, and a setting that sets it apart from another model of its kind, as in
/// "Logistic regression 2: on x2". For a legend, where the models' controls may be out of sight.
std::string name_beside_twin(const Results& results, std::size_t model);

}  // namespace posterior
