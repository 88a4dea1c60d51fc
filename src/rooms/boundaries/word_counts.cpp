#include <fmt/format.h>

#include "core/models/bernoulli_nb.hpp"
#include "core/models/multinomial_nb.hpp"
#include "engine/design.hpp"
#include "engine/kinds.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/common/advice.hpp"

namespace posterior {
namespace {

/// What a model of naive Bayes has counted, with a row for each class.
struct CountedWords {
  Matrix counts;
  /// What each class's counts are out of.
  Vector totals;
  Matrix theta;
  const char* explanation;
};

std::optional<CountedWords> counted_words(const Fit& fit) {
  const Dataset& train = *fit.design->train;
  if (uses_em(fit.spec) || fit.design->basis) return std::nullopt;
  if (const auto* dice = dynamic_cast<const MultinomialNaiveBayes*>(fit.model.get())) {
    const Matrix counts = count_words(train).finish();
    return CountedWords{counts, counts.rowwise().sum(), dice->theta(),
                        "Each cell says how many of the class's words are this word. After the "
                        "arrow stands θ, which is that share after smoothing."};
  }
  const auto* coins = dynamic_cast<const BernoulliNaiveBayes*>(fit.model.get());
  if (coins == nullptr) return std::nullopt;
  return CountedWords{train.sum_by_class(all_rows(train.size())), train.class_sizes().transpose(),
                      coins->theta(),
                      "Each cell says how many of the class's messages contain the word. After "
                      "the arrow stands θ, which is that share after smoothing."};
}

}  // namespace

Features judged_message(const Results& results) {
  std::vector<std::string> warnings;
  Value::List queries;
  queries.emplace_back(Value::List(1, results.view[view_key::kMessage]));
  return results.data->read_queries(queries, warnings);
}

Figure word_count_table(const Results& results, std::size_t model) {
  constexpr std::size_t kMostWordsCounted = 20;
  const Fit& fit = *results.fits[model];
  Figure figure{"The counts behind the verdict", results.model_name(model)};
  if (!fit.model) return figure.with(advice_on(results, model).value());
  const std::optional<CountedWords> found = counted_words(fit);
  if (!found) {
    return figure.with(
        Notice{"This model is not fitted by counting the words of labelled "
               "messages, as both kinds of naive Bayes are."});
  }
  std::vector<Count> words = judged_message(results).counts(0);
  if (words.empty())
    return figure.with(
        Notice{"No word of this message is in the vocabulary. Type some other words."});

  figure.summary = fmt::format("The message has {} that the model knows.",
                               counted(words.size(), "different word"));
  figure.note = Notice{found->explanation};
  if (words.size() > kMostWordsCounted) {
    figure.note->text +=
        fmt::format(" Only {} of the message's words are listed.", kMostWordsCounted);
    words.resize(kMostWordsCounted);
  }
  Table table{{"Word"}, {}};
  for (const std::string& name : results.classes()) table.columns.push_back("In " + name);
  for (const Count& word : words) {
    auto& row =
        table.rows.emplace_back(1, Table::Cell{results.data->train.columns[word.column].name});
    for (Index k = 0; k < found->counts.rows(); ++k) {
      const double theta = found->theta(k, word.column);
      row.push_back({fmt::format("{} of {} → {}", exact(found->counts(k, word.column)),
                                 exact(found->totals(k)), rounded(theta, 2)),
                     theta});
    }
  }
  figure.body = std::move(table);
  return figure;
}

}  // namespace posterior
