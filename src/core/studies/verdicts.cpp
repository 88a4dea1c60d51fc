#include "core/studies/verdicts.hpp"

#include <algorithm>
#include <tuple>
#include "core/math/log_space.hpp"
#include "core/models/classifier.hpp"

namespace posterior {

Job<std::vector<Verdict>> verdicts_on(const Dataset& data, Scorer scorer, std::size_t slice) {
  std::vector<Verdict> verdicts;
  const std::vector<int> rows = all_rows(data.size());
  for (const Block& block : blocks_of(rows, slice)) {
    Matrix scores = scorer(data.x, block.rows);
    for (Index i = 0; i < scores.rows(); ++i) {
      Verdict& verdict = verdicts.emplace_back();
      verdict.said = label_of(scores.row(i));
      verdict.true_score = scores(i, data.y[block.rows[i]]);
      verdict.log_total = log_sum_exp(scores.row(i));
      const double best = std::exchange(scores(i, verdict.said), kImpossible);
      verdict.log_odds = best == kImpossible ? kImpossible : best - log_sum_exp(scores.row(i));
      verdict.confidence = sigmoid(verdict.log_odds);
    }
    co_yield block.fraction_done;
  }
  co_return verdicts;
}

std::vector<ConfusedPair> most_confused(const std::vector<std::vector<int>>& confusion) {
  std::vector<ConfusedPair> pairs;
  for (int truth = 0; truth < std::ssize(confusion); ++truth) {
    for (int said = 0; said < std::ssize(confusion); ++said) {
      if (said != truth && confusion[truth][said] > 0)
        pairs.push_back({truth, said, confusion[truth][said]});
    }
  }
  std::ranges::sort(pairs, {}, [](const ConfusedPair& pair) {
    return std::tuple(-pair.count, pair.truth, pair.said);
  });
  return pairs;
}

}  // namespace posterior
