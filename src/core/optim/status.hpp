#pragma once

#include <cstdint>

namespace posterior {

/// Where a fit stands, or why it stopped. None of these is an error.
enum class Status : std::uint8_t {
  running,
  fitted,      ///< in closed form
  converged,   ///< no step can lower the objective noticeably
  step_limit,  ///< it took all the steps that it was given
  diverged,    ///< the weights blew up; the last finite ones are kept
  separable,   ///< the objective falls for ever as the weights grow, so it has no minimum
};

}  // namespace posterior
