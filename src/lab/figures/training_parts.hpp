#pragma once

#include <optional>
#include <string>

#include "lab/figures/figure.hpp"
#include "lab/figures/plot_parts.hpp"
#include "lab/results.hpp"

namespace posterior {

/// Why a model has no training to show, if it has none.
std::optional<Notice> training_obstacle(const Results& results, std::size_t model);

}  // namespace posterior
