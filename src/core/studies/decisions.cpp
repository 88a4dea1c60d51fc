#include "core/studies/decisions.hpp"

#include <algorithm>
#include <limits>

#include "core/models/classifier.hpp"

namespace posterior {

std::optional<int> DecisionRule::decide(const RowView& scores) const {
  const int k = label_of(scores + log_costs);
  if (reject_below == 0) return k;
  const std::optional<RowVector> p = posterior_of(scores);
  return p && (*p)(k) >= reject_below ? std::optional(k) : std::nullopt;
}

std::vector<CurvePoint> roc_curve(const std::vector<double>& scores,
                                  const std::vector<bool>& positive) {
  const auto positives = static_cast<double>(std::ranges::count(positive, true));
  const double negatives = static_cast<double>(positive.size()) - positives;
  if (positives == 0 || negatives == 0) return {};
  std::vector<int> order = all_rows(static_cast<int>(scores.size()));
  std::ranges::sort(order, std::greater(), [&](int n) { return scores[n]; });

  std::vector<CurvePoint> curve = {{0, 0, std::numeric_limits<double>::infinity()}};
  double hits = 0;
  double alarms = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    (positive[order[i]] ? hits : alarms) += 1;
    // Equal scores pass the threshold together.
    const double score = scores[order[i]];
    if (i + 1 == order.size() || scores[order[i + 1]] != score)
      curve.push_back({alarms / negatives, hits / positives, score});
  }
  return curve;
}

std::vector<CurvePoint> calibration_curve(const std::vector<double>& p,
                                          const std::vector<bool>& positive) {
  constexpr int kBins = 10;
  std::vector<CurvePoint> bins(kBins);
  for (std::size_t n = 0; n < p.size(); ++n) {
    CurvePoint& bin = bins[std::min(static_cast<int>(p[n] * kBins), kBins - 1)];
    bin = {bin.x + p[n], bin.y + (positive[n] ? 1 : 0), bin.detail + 1};
  }
  std::erase_if(bins, [](const CurvePoint& bin) { return bin.detail == 0; });
  for (CurvePoint& bin : bins) bin = {bin.x / bin.detail, bin.y / bin.detail, bin.detail};
  return bins;
}

}  // namespace posterior
