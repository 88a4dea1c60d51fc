// The entry of each analysis. catalog/analyses.cpp lists them.
#pragma once

#include "engine/kinds.hpp"

namespace posterior {

AnalysisKind regression_analysis();
AnalysisKind bias_variance_analysis();
AnalysisKind u_curve_analysis();
AnalysisKind learning_curve_analysis();
AnalysisKind sweep_analysis();

}  // namespace posterior
