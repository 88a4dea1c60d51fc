#pragma once

#include <vector>

namespace posterior {

/// Of repeated measurements.
struct Summary {
  int count = 0;
  double mean = 0;
  /// The standard deviation, with divisor n − 1; 0 for a single one.
  double spread = 0;
  /// The 2.5th and 97.5th percentiles.
  double low = 0;
  double high = 0;
};

Summary summarise(std::vector<double> values);

}  // namespace posterior
