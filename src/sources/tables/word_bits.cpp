#include <fmt/format.h>

#include <map>

#include "core/data/word_counter.hpp"
#include "core/error.hpp"
#include "io/limits.hpp"
#include "io/message_words.hpp"
#include "sources/tables/table_data.hpp"

namespace posterior {
namespace {

/// A number for each word.
using WordList = std::map<std::string, int>;

constexpr std::size_t kMessagesPerSlice = 64;

std::string_view message_at(const TableColumn& messages, int row) {
  const double level = messages.values[row];
  return level >= 0 ? messages.levels[static_cast<std::size_t>(level)] : std::string_view();
}

/// The commonest words, numbered in the order of their letters, which also breaks ties.
Job<WordList> find_vocabulary(const TableColumn& messages, const std::vector<int>& rows,
                              int most_words, int letters) {
  WordList counts;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const auto& [word, times] : parts_of_message(message_at(messages, rows[i]), letters))
      ++counts[word];
    if (i % kMessagesPerSlice == 0)
      co_yield static_cast<double>(i) / static_cast<double>(rows.size());
  }

  std::vector<int> words_with_count(rows.size() + 1);
  for (const auto& [word, count] : counts) ++words_with_count[count];
  auto least = static_cast<int>(rows.size());
  int room = most_words;
  for (; least > 1 && words_with_count[least] < room; --least) room -= words_with_count[least];

  WordList vocabulary;
  for (const auto& [word, count] : counts) {
    if (count > least || (count == least && room-- > 0))
      vocabulary.emplace_hint(vocabulary.end(), word, static_cast<int>(vocabulary.size()));
  }
  co_return vocabulary;
}

void mark_words(std::string_view message, const WordList& vocabulary, int letters,
                WordCounter& counter, int n) {
  for (const auto& [word, times] : parts_of_message(message, letters)) {
    if (const auto known = vocabulary.find(word); known != vocabulary.end())
      counter.add(n, known->second, times);
  }
}

Job<Features> bits_of_messages(const TableColumn& messages, const std::vector<int>& rows,
                               const WordList& vocabulary, int letters) {
  const auto count = static_cast<int>(rows.size());
  WordCounter counter(count, static_cast<int>(vocabulary.size()));
  for (int n = 0; n < count; ++n) {
    mark_words(message_at(messages, rows[n]), vocabulary, letters, counter, n);
    if (n % kMessagesPerSlice == 0) co_yield static_cast<double>(n) / count;
  }
  co_return std::move(counter).features();
}

decltype(Data::read_queries) message_query_reader(WordList vocabulary, int letters) {
  return [vocabulary = std::move(vocabulary), letters](const Value::List& rows,
                                                       std::vector<std::string>& /*warnings*/) {
    WordCounter counter(static_cast<int>(rows.size()), static_cast<int>(vocabulary.size()));
    for (int n = 0; n < std::ssize(rows); ++n) {
      const Value::List& row = rows[n].list();
      if (row.size() != 1 || !row[0].is_text()) {
        throw InputError(
            fmt::format(R"(queries[{}] is {}, but must be one message, such as ["see you soon"].)",
                        n, rows[n].quoted()));
      }
      mark_words(row[0].text(), vocabulary, letters, counter, n);
    }
    return std::move(counter).features();
  };
}

}  // namespace

Job<> add_word_bits(Data& data, const TableColumn& messages, const RowSplit& split,
                    const std::vector<int>& new_rows, int most_words) {
  const int letters = data.letters;
  WordList vocabulary =
      co_await find_vocabulary(messages, split.train, most_words, letters).worth(0.45);
  if (vocabulary.empty())
    throw InputError(
        Message{"The training messages have no words. Check ", mention("data.message"), "."});
  if (static_cast<double>(messages.values.size()) * static_cast<double>(vocabulary.size()) >
      kMostWordBits)
    throw InputError(Message{"The messages would take more than 4,000 million bits. Lower ",
                             mention("data.words"), "."});

  data.train.x = co_await bits_of_messages(messages, split.train, vocabulary, letters).worth(0.4);
  data.test.x = co_await bits_of_messages(messages, split.test, vocabulary, letters).worth(0.15);
  data.never_labelled = co_await bits_of_messages(messages, split.unlabelled, vocabulary, letters);
  data.to_predict.x = co_await bits_of_messages(messages, new_rows, vocabulary, letters);
  for (const auto& [word, position] : vocabulary) data.train.columns.push_back({word, {}});
  data.test.columns = data.train.columns;
  data.other_columns.clear();
  data.of_messages = true;
  data.read_queries = message_query_reader(std::move(vocabulary), letters);
  warn_of_absent_classes(data);
  co_return Done{};
}

}  // namespace posterior
