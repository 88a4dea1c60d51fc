#pragma once

#include <optional>
#include <string>

#include "lab/figures/figure.hpp"
#include "lab/results.hpp"

namespace posterior {

/// Why a model has no training to show, if it has none.
std::optional<Notice> training_obstacle(const Results& results, std::size_t model);

/// Reads a plot's points out as "name: across 1.5, up 0.3".
decltype(Plot::read_point) read_series(const Plot& plot, std::string across, std::string up);

}  // namespace posterior
