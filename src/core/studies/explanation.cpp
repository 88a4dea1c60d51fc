#include "core/studies/explanation.hpp"

#include <algorithm>
#include <cmath>

namespace posterior {

Explanation explain(const Hyperplane& boundary, const RowView& x) {
  return {x.cwiseProduct(boundary.w.transpose()), boundary.b};
}

Explanation explain(const BernoulliNaiveBayes& model, int first, int second, const RowView& x) {
  Explanation result{RowVector(x.size()), std::log(model.prior()(second) / model.prior()(first))};
  for (Index d = 0; d < x.size(); ++d) {
    result.shares(d) =
        std::log(model.factor(second, d, x(d) != 0) / model.factor(first, d, x(d) != 0));
  }
  return result;
}

// A flip changes w·x by the same amount whatever else is flipped. So no m flips gain more than the
// m largest gains, and taking those in order is exact.
std::optional<std::vector<int>> fewest_flips(const Hyperplane& boundary, const RowView& x) {
  const auto gain = [&](int d) { return boundary.w(d) * (1 - 2 * x(d)); };
  std::vector<int> order = all_rows(static_cast<int>(x.size()));
  std::ranges::sort(order,
                    [&](int a, int b) { return gain(a) != gain(b) ? gain(a) > gain(b) : a < b; });
  double log_odds = x.dot(boundary.w) + boundary.b;
  std::vector<int> flips;
  for (const int d : order) {
    if (log_odds > 0 || gain(d) <= 0) break;
    log_odds += gain(d);
    flips.push_back(d);
  }
  return log_odds > 0 ? std::optional(flips) : std::nullopt;
}

}  // namespace posterior
