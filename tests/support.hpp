#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/data/dataset.hpp"
#include "core/math/random.hpp"
#include "core/models/linear_trainer.hpp"
#include "core/optim/objective.hpp"
#include "engine/workspace.hpp"
#include "experiment/json.hpp"

namespace posterior::testing {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

/// From rows such as "0110".
BitMatrix bits_from(const std::vector<std::string>& rows);
BitMatrix random_bits(int rows, int columns, double density, Random& random);
Matrix random_matrix(Index rows, Index columns, Random& random);
/// With classes named "0", "1", ...
Dataset dataset(Features x, std::vector<int> y, int classes);
/// Noisy labels that depend on the features, held as bits or as doubles.
Dataset random_dataset(int rows, int columns, int classes, bool packed);

double largest_difference(const MatrixView& a, const MatrixView& b);
/// The largest gap between the objective's gradient and its central differences.
double gradient_error(const Objective& objective, const Vector& w, double h);

Trained train_fully(const Dataset& data, const LinearOptions& options);

/// Shared, so that MNIST is unpacked once.
Assets& assets();
/// An experiment from the JSON of its data, its list of models, and any further keys.
Experiment experiment(const std::string& data, const std::string& models,
                      const std::string& more = "");
std::string mnist(int train, int test, const std::string& more = "");
/// With its label last, and no test rows.
std::string table(const std::string& csv, const std::string& more = "");
Json report(const Experiment& experiment);
void settle(Workspace& workspace);
std::shared_ptr<const Results> results_of(const Experiment& experiment);
/// The first line in which a number is written as "nan" or "inf", or else nothing.
std::string line_with_nan(const std::string& text);

/// For each figure of a room, the models for which it is drawn, and is not just a notice.
using DrawnFigures = std::map<std::string, std::set<std::size_t>>;
/// Checks on the way that every figure has its words, and no number that is not one.
[[nodiscard]] DrawnFigures drawn_figures(const std::shared_ptr<const Results>& results);
/// The same checks, and these must be drawn: "map" for every model, and "loss:0,2" for those two.
void check_figures(const std::shared_ptr<const Results>& results, const std::string& wanted);

}  // namespace posterior::testing
