#include <algorithm>
#include <utility>

#include "core/data/word_counter.hpp"
#include "engine/design.hpp"
#include "experiment/keys.hpp"
#include "studies/replicates.hpp"

namespace posterior {
namespace {

/// It has a setting that speaks of single words, which must then all stay in their places.
bool refers_to_words(const ModelSpec& model) {
  const BasisOptions options = basis_options(model);
  const auto is_given = [&](const auto& key) { return model.has(key) && model[key].has_value(); };
  return !options.expressions.empty() || !options.dropped.empty() || is_given(model_key::kStart) ||
         is_given(model_key::kScale);
}

/// `places` has the new column of each word, or -1.
Job<> renumber_words(Dataset& part, const std::vector<int>& places,
                     const std::vector<Column>& words) {
  constexpr int kMessagesInSlice = 512;
  WordCounter counter(part.size(), static_cast<int>(words.size()));
  for (int n = 0; n < part.size(); ++n) {
    for (const auto& [word, times] : part.x.counts(n)) {
      if (places[word] >= 0) counter.add(n, places[word], static_cast<int>(times));
    }
    if ((n + 1) % kMessagesInSlice == 0) co_yield static_cast<double>(n) / part.size();
  }
  part.x = std::move(counter).features();
  part.columns = words;
  co_return {};
}

}  // namespace

Job<> keep_training_words(const Data& data, std::span<const ModelSpec> models, Dataset& train,
                          Dataset& held_out) {
  // Rows that never had a label are in every fold, with all the words.
  if (!data.of_messages || data.never_labelled.rows() > 0 ||
      std::ranges::any_of(models, refers_to_words))
    co_return {};
  const RowVector messages_with = train.x.sum(all_rows(train.size()));
  std::vector<int> places;
  std::vector<Column> words;
  for (int d = 0; d < train.x.columns(); ++d) {
    places.push_back(messages_with(d) > 0 ? static_cast<int>(words.size()) : -1);
    if (messages_with(d) > 0) words.push_back(train.column(d));
  }
  if (words.empty() || words.size() == places.size()) co_return {};
  co_await renumber_words(train, places, words);
  co_await renumber_words(held_out, places, words);
  co_return {};
}

}  // namespace posterior
