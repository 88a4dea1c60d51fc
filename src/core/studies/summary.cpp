#include "core/studies/summary.hpp"

#include <algorithm>
#include <cmath>

namespace posterior {

Summary summarise(std::vector<double> values) {
  Summary summary{static_cast<int>(values.size())};
  if (values.empty()) return summary;
  std::ranges::sort(values);
  double squares = 0;
  for (const double value : values) summary.mean += value / summary.count;
  for (const double value : values) squares += (value - summary.mean) * (value - summary.mean);
  summary.spread = std::sqrt(squares / std::max(summary.count - 1, 1));
  const auto percentile = [&](double share) {
    const double place = share * (summary.count - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     place - std::floor(place));
  };
  summary.low = percentile(0.025);
  summary.high = percentile(0.975);
  return summary;
}

}  // namespace posterior
