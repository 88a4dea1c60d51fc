#pragma once

#include <optional>
#include <vector>

#include "core/math/matrix.hpp"

// From probabilities to actions, and curves that judge the probabilities.
namespace posterior {

/// Missing class k costs cₖ, so the cheapest answer on average has the largest cₖ p(k | x).
/// With two classes that is a threshold of c₀ / (c₀ + c₁) on p(1 | x).
struct DecisionRule {
  RowVector log_costs;
  /// No answer is given while its probability is below this.
  double reject_below = 0;

  /// Empty if rejected.
  std::optional<int> decide(const RowView& scores) const;
};

struct CurvePoint {
  double x;
  double y;
  /// The threshold of a ROC point, or the number of examples in a calibration bin.
  double detail;
};

/// The true against the false positive rate, as the threshold on `scores` falls.
std::vector<CurvePoint> roc_curve(const std::vector<double>& scores,
                                  const std::vector<bool>& positive);

/// For each of ten bins of p that has examples, the share that are positive against their mean p.
std::vector<CurvePoint> calibration_curve(const std::vector<double>& p,
                                          const std::vector<bool>& positive);

}  // namespace posterior
