// What a model of messages makes of their words.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/models/multinomial_nb.hpp"
#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "experiment/words.hpp"
#include "models/bayes_logistic.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/evaluation.hpp"
#include "rooms/common/settings.hpp"

namespace posterior {
namespace {

/// Whether a repeated word counts each time.
bool counts_repeats(const Fit& fit) {
  return model_kind(fit.spec.kind).takes == ModelKind::Takes::counts;
}

/// Scores that are a sum over the words, or why there are none.
std::variant<LinearScores, Notice> word_scores(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (!fit.model) return advice_on(results, model).value();
  const std::optional<LinearScores> scores =
      fit.design->basis ? linear_in_data(fit) : boundary_scores(fit);
  if (scores && scores->W.allFinite()) return *scores;
  const bool counts =
      model_kind(fit.design->recipe.kind).takes == ModelKind::Takes::bits || counts_repeats(fit);
  if (counts && !fit.design->basis)
    return Notice{"Without smoothing, a word that one class never used rules that class out.",
                  smooth(model)};
  return Notice{
      "This model's score is not a sum over the words, so there are no weights of single words to "
      "show. Naive Bayes and softmax regression have them."};
}

/// The class other than `k` with the highest score.
int best_rival(RowVector scores, int k) {
  scores(k) = -std::numeric_limits<double>::infinity();
  const int rival = label_of(scores);
  return rival == k ? (k + 1) % static_cast<int>(scores.size()) : rival;
}

/// The share of the training messages of class k, or of all others, that have word d.
Table::Cell share_with_word(const Dataset& train, int d, int k, bool of_others) {
  double with_word = 0;
  double all = 0;
  for (int n = 0; n < train.size(); ++n) {
    if ((train.y[n] == k) == of_others) continue;
    with_word += train.x(n, d);
    ++all;
  }
  return all == 0 ? Table::Cell{"–"} : Table::Cell{percent(with_word / all), with_word / all};
}

/// The columns of the `count` lowest and highest values, from the highest down.
std::vector<int> extremes_of(const std::vector<double>& values, std::size_t count) {
  std::multimap<double, int> by_value;
  for (int d = 0; d < std::ssize(values); ++d) by_value.emplace(-values[d], d);
  std::vector<int> chosen;
  std::size_t rank = 0;
  for (const auto& [value, d] : by_value) {
    if (rank < count || rank + count >= values.size()) chosen.push_back(d);
    ++rank;
  }
  return chosen;
}

/// The places of the `count` values that are furthest from 0, from the highest value down.
std::vector<int> strongest_of(const std::vector<double>& values, std::size_t count) {
  std::vector<int> chosen = all_rows(static_cast<int>(values.size()));
  std::ranges::stable_sort(chosen, {}, [&](int i) { return -std::abs(values[i]); });
  chosen.resize(std::min(count, chosen.size()));
  std::ranges::stable_sort(chosen, {}, [&](int i) { return -values[i]; });
  return chosen;
}

Figure telling_words(const Results& results, std::size_t model) {
  constexpr std::size_t kWordsEachWay = 8;
  const bool of_letters = results.data->letters > 0;
  Figure figure{of_letters ? "The most telling letters" : "The most telling words",
                results.model_name(model)};
  if (results.fits[model]->model) figure.headline = accuracy_headline(*results.fits[model]);
  const auto found = word_scores(results, model);
  if (const auto* notice = std::get_if<Notice>(&found)) return figure.with(*notice);
  const Matrix& W = std::get<LinearScores>(found).W;
  const Dataset& train = results.data->train;
  const int k = shown_positive(results);
  const std::string& name = train.classes[k];
  const std::string rest = train.class_count() == 2 ? train.classes[1 - k] : "the rest";
  std::vector<double> weights;
  for (Index d = 0; d < W.rows(); ++d) weights.push_back(W(d, k) - W(d, best_rival(W.row(d), k)));

  const bool repeats = counts_repeats(*results.fits[model]);
  const Matrix counts = repeats ? count_words(train).finish() : Matrix();
  const auto usage = [&](int d, bool of_others) {
    if (!repeats) return share_with_word(train, d, k, of_others);
    const double times = of_others ? counts.col(d).sum() - counts(k, d) : counts(k, d);
    return Table::Cell{exact(times), times};
  };
  Table table{{of_letters ? "Letters" : "Word", "Towards " + name, "In " + name, "In " + rest}, {}};
  for (const int d : extremes_of(weights, kWordsEachWay)) {
    table.rows.push_back(
        {{train.columns[d].name}, number_cell(weights[d], 3), usage(d, false), usage(d, true)});
  }
  figure.summary = fmt::format("To {}, {} speaks most for {}, and {} most against it.",
                               figure.subtitle, in_quotes(table.rows.front()[0].text), name,
                               in_quotes(table.rows.back()[0].text));
  figure.note = Notice{
      fmt::format("The second column is how much the word adds to the score of {} against {}{}",
                  name, train.class_count() == 2 ? rest : "the class that it favours most",
                  repeats ? ", each time that it occurs. The last two columns say how often the "
                            "word occurs in the training messages."
                          : ". The last two columns give the share of the training messages that "
                            "contain the word.")};
  if (of_letters)
    figure.note->text = "Here a word is a beginning or an ending. " + figure.note->text;
  figure.body = std::move(table);
  return figure;
}

Figure message_verdict(const Results& results, std::size_t model) {
  constexpr std::size_t kMostWordsListed = 12;
  const Fit& fit = *results.fits[model];
  const Data& data = *results.data;
  Figure figure{"The verdict", results.model_name(model)};
  const Features x = judged_message(results);
  const auto found = word_scores(results, model);
  if (fit.model) {
    const RowVector s = scores_of(fit, x, all_rows(1)).row(0);
    const std::optional<RowVector> p = posterior_of(s);
    const std::optional<int> said = p ? rule_for(results, fit).decide(s) : std::nullopt;
    figure.headline = said ? data.train.classes[*said] : "no answer";
    if (said && fit.model->gives_probabilities())
      figure.headline += ", p " + probability_relation((*p)(*said));
    if (p && fit.model->gives_probabilities())
      figure.facts.emplace_back("p", (*p)(shown_positive(results)));
    figure.summary = fmt::format("{} says {}.", figure.subtitle, figure.headline);
    if (const std::string rule = describe_rule(results, fit); !rule.empty())
      figure.subtitle += "; " + rule;
  }
  if (const auto* notice = std::get_if<Notice>(&found)) return figure.with(*notice);

  const auto& scores = std::get<LinearScores>(found);
  std::vector<Count> present = x.counts(0);
  RowVector s = scores.b;
  for (Count& word : present) {
    if (!counts_repeats(fit)) word.times = 1;
    s += word.times * scores.W.row(word.column);
  }
  const int k = shown_positive(results);
  const int rival = best_rival(s, k);
  std::vector<double> weights;
  for (const auto [d, times] : present)
    weights.push_back(times * (scores.W(d, k) - scores.W(d, rival)));

  const double empty = scores.b(k) - scores.b(rival);
  Table table{{"Part", fmt::format("Towards {}, against {}", data.train.classes[k],
                                   data.train.classes[rival])},
              {}};
  table.rows.push_back(
      {{data.letters > 0 ? "With no letters" : "With no words"}, number_cell(empty, 3)});
  double unlisted = s(k) - s(rival) - empty;
  const std::vector<int> listed_words = strongest_of(weights, kMostWordsListed);
  for (const int i : listed_words) {
    const auto [d, times] = present[i];
    table.rows.push_back(
        {{in_quotes(data.train.columns[d].name) + (times > 1 ? " × " + exact(times) : "")},
         number_cell(weights[i], 3)});
    unlisted -= weights[i];
  }
  if (const std::size_t more = present.size() - listed_words.size(); more > 0)
    table.rows.push_back({{counted(more, "other word")}, number_cell(unlisted, 3)});
  table.rows.push_back({{"Sum"}, number_cell(s(k) - s(rival), 3)});
  if (std::isfinite(s(k) - s(rival))) figure.facts.emplace_back("log_odds", s(k) - s(rival));
  figure.note =
      Notice{data.letters > 0
                 ? "The model ignores any beginning or ending that it did not see in training."
                 : "The model ignores any word that is not in its vocabulary."};
  figure.body = std::move(table);
  return figure;
}

Figure message_votes(const Results& results, std::size_t model) {
  const int k = shown_positive(results);
  return as_vote_bars(message_verdict(results, model), k,
                      results.classes().size() == 2 ? 1 - k : kNeutral);
}

}  // namespace

Parameter message_parameter() {
  return {.key = view_key::kMessage,
          .label = "A message to judge",
          .help = "The message that models of messages are asked about.",
          .type = Parameter::Type::text,
          .initial = "Call now for your free lunch"};
}

std::vector<FigureKind> message_figures() {
  return {
      {"words",
       "Of messages: the words that tell one model most, for and against the `positive` class.",
       at_once<telling_words>},
      {"verdict", "Of messages: one model's answer to the `message`, word by word.",
       at_once<message_verdict>},
      {"votes", "Of messages: the same answer as bars, for a stage.", at_once<message_votes>},
      {"word_counts", "Of messages: what naive Bayes has counted for each word of the `message`.",
       at_once<word_count_table>}};
}

element::Picker message_tabs(bool evaluating) {
  return {
      "view/tab", "", {"Words", "Evaluate"}, evaluating ? 1 : 0, [](Experiment& draft, int tab) {
        draft.view.set(view_key::kTab, (tab == 1 ? evaluate_tab() : map_tab()).name);
      }};
}

TabContent message_content(const Results& results) {
  using namespace element;
  const bool repeats =
      std::ranges::any_of(results.fits, [](const auto& fit) { return counts_repeats(*fit); });
  Abreast counts;
  for (std::size_t i = 0; repeats && i < std::min(results.fits.size(), kMostModelsShown); ++i) {
    if (model_kind(results.fits[i]->spec.kind).generative)
      counts.items.push_back(Card{"word_counts", i});
  }
  TabContent content{
      .figures = {view_setting(view_key::kMessage), Gap{4},
                  card_for_each_model(results, {"verdict"}), repeats ? Element(counts) : Element(),
                  card_for_each_model(results, {"words"}), Advice{advice_on_data(results)}},
      .guide = {"A spam filter",
                {"A model sees only which words a message contains, and ignores their order. "
                 "Multinomial naive Bayes alone also sees how often each word occurs.",
                 "Naive Bayes counts how many messages of each class contain each word. From "
                 "those counts, each word gets a weight for or against spam, and the verdict "
                 "adds the weights up.",
                 "Softmax regression fits all of the weights together. Two words that usually "
                 "appear together then share their weight, whereas naive Bayes counts the same "
                 "evidence twice."},
                "Add harmless words to the message until it gets past the filter. Then set the "
                "smoothing to 0, and see what one unseen word can do."},
      .bar = {positive_class_picker(results)},
      .tabs = message_tabs(false)};
  if (results.data->letters > 0)
    content.guide = {
        "First and last letters",
        {"A model sees only how each string begins and ends. With two letters at each end, Emma "
         "has "
         "four features: e…, em…, …a and …ma.",
         "Naive Bayes counts how many strings of each class have each feature. From those counts, "
         "each feature gets a weight, and the verdict adds the weights up.",
         "These features overlap, because whatever ends in …ma also ends in …a. Naive Bayes counts "
         "that evidence twice, and so is surer than it should be."},
        "Type your own name. Then raise the letters at each end, and compare the accuracy on the "
        "training rows with that on the test rows."};
  content.guide.section = "text/verdict";
  return content;
}

}  // namespace posterior
