#pragma once

#include <string>

#include "lab/assets.hpp"
#include "lab/experiment.hpp"
#include "lab/results.hpp"

namespace posterior {

class Workspace;

/// The report of a settled workspace, as strict JSON. Throws InputError if it has a problem.
std::string report_of(const Workspace& workspace);

/// Carries out an experiment in one go, on assets that need no download. Throws InputError.
std::string run_experiment(const Experiment& experiment, Assets& assets);

}  // namespace posterior
