#include "core/studies/metrics.hpp"

#include <algorithm>
#include <array>

#include "core/data/dataset.hpp"
#include "core/math/log_space.hpp"
#include "core/models/classifier.hpp"

namespace posterior {
namespace {

std::optional<double> if_finite(double value) {
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

Job<Metrics> measure(const Classifier& model, const Dataset& data) {
  const int K = data.class_count();
  Metrics metrics;
  metrics.rows = data.size();
  metrics.confusion.assign(K, std::vector<int>(K));
  if (data.size() == 0) co_return metrics;

  double log_joint = 0;        // Σₙ ln p(xₙ, yₙ), if the model is generative
  double log_conditional = 0;  // Σₙ ln p(yₙ | xₙ)
  double squared_error = 0;
  RowVector p(K);
  std::array<std::vector<double>, 2> log_odds;
  const std::vector<int> rows = all_rows(data.size());
  for (const Block& block : blocks_of(rows, model.rows_per_slice())) {
    const Matrix scores = model.scores(data.x, block.rows);
    for (Index n = 0; n < scores.rows(); ++n) {
      const int y = data.y[block.rows[n]];
      const int said = label_of(scores.row(n));
      const double best = scores(n, said);
      for (int k = 0; k < K; ++k) p(k) = std::exp(scores(n, k) - best);
      const double sum = p.sum();
      ++metrics.confusion[y][said];
      log_joint += scores(n, y);
      log_conditional += scores(n, y) - best - std::log(sum);
      p(y) -= sum;
      squared_error += p.squaredNorm() / (sum * sum);
      if (scores(n, y) == kImpossible) ++metrics.truth_ruled_out;
      if (best == kImpossible) ++metrics.all_ruled_out;
      if (K == 2) log_odds[y].push_back(scores(n, 1) - scores(n, 0));
    }
    co_yield block.fraction_done;
  }

  double correct = 0;
  for (int k = 0; k < K; ++k) correct += metrics.confusion[k][k];
  metrics.accuracy = correct / data.size();
  if (model.gives_probabilities()) {
    metrics.log_loss = if_finite((0 - log_conditional) / data.size());
    metrics.brier = if_finite(squared_error / data.size() / (K == 2 ? 2 : 1));
  }
  if (dynamic_cast<const Generative*>(&model) != nullptr) metrics.joint_nll = if_finite(-log_joint);
  if (K == 2 && metrics.all_ruled_out == 0) {
    metrics.auc = area_under_roc(std::move(log_odds[0]), log_odds[1]);
  }
  co_return metrics;
}

std::optional<double> area_under_roc(std::vector<double> negatives,
                                     const std::vector<double>& positives) {
  if (negatives.empty() || positives.empty()) return std::nullopt;
  std::ranges::sort(negatives);
  double wins = 0;
  for (const double score : positives) {
    const auto tied = std::ranges::equal_range(negatives, score);
    wins += static_cast<double>(tied.begin() - negatives.begin()) +
            static_cast<double>(tied.size()) / 2;
  }
  return wins / static_cast<double>(negatives.size()) / static_cast<double>(positives.size());
}

}  // namespace posterior
