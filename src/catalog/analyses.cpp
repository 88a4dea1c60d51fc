#include <vector>

#include "engine/kinds.hpp"
#include "studies/entries.hpp"

namespace posterior {

const std::vector<AnalysisKind>& analysis_kinds() {
  static const std::vector<AnalysisKind> kinds = {regression_analysis(), bias_variance_analysis(),
                                                  u_curve_analysis(), learning_curve_analysis(),
                                                  sweep_analysis()};
  return kinds;
}

}  // namespace posterior
