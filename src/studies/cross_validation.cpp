#include "studies/cross_validation.hpp"

#include <utility>

#include "core/data/splits.hpp"
#include "engine/design.hpp"
#include "studies/replicates.hpp"

namespace posterior {

Job<std::vector<FoldScore>> cross_validate(ModelSpec model, std::shared_ptr<const Data> data,
                                           int folds, std::uint32_t seed) {
  const Dataset& rows = data->training_rows();
  const std::vector<int> order = stratified_order(rows, label_stream(seed, 0));
  const double share = 1.0 / folds;
  Setting setting;
  setting.data = data;
  std::vector<FoldScore> scores(folds);
  for (int fold = 0; fold < folds; ++fold) {
    const Split split = hold_out(order, fold * share, (fold + 1) * share);
    // The basis, its scaling and whatever fills missing cells are learnt again from the rest.
    Dataset train = rows.subset(split.kept);
    Dataset held_out = rows.subset(split.held_out);
    co_await keep_training_words(*data, std::span(&model, 1), train, held_out);
    auto parted = std::make_shared<Data>(*with_training_set(setting, std::move(train), seed));
    static_cast<Dataset&>(parted->test) = std::move(held_out);
    const std::shared_ptr<const Data> fold_data = parted;
    const std::shared_ptr<const Fit> fit = co_await refit(model, fold_data, seed).worth(share);
    FoldScore& score = scores[fold];
    score.failure = fit->failure;
    if (!fit->model) continue;
    const Dataset& judged = *fit->design->test;
    score.left_out = parted->test.size() - judged.size();
    if (judged.size() == 0) {
      score.failure = "The model can take none of its rows.";
      continue;
    }
    score.metrics = co_await measure(*fit->model, judged);
    score.baseline =
        judged.class_sizes()(label_of(fit->design->train->class_sizes())) / judged.size();
  }
  co_return scores;
}

}  // namespace posterior
