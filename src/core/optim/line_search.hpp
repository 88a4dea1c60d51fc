#pragma once

#include <optional>

#include "core/optim/orthant.hpp"

namespace posterior {

struct Landing {
  Vector w;
  Evaluation at_w;
};

/// Tries w + d, w + d/2, w + d/4, ... until the objective falls from `value` by a fair part of what
/// the slope promises (Armijo's rule). Gives nothing once the promise is lost in rounding.
Job<std::optional<Landing>> line_search(const Objective& objective, Rows rows, double value,
                                        const Orthant& orthant, const Vector& direction);

}  // namespace posterior
