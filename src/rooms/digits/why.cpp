// One answer, pixel by pixel.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/math/log_space.hpp"
#include "core/studies/boundary_view.hpp"
#include "core/studies/explanation.hpp"
#include "engine/design.hpp"
#include "engine/figure_kinds.hpp"
#include "experiment/words.hpp"
#include "rooms/digits/galleries.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/layout.hpp"
#include "rooms/digits/selection.hpp"
#include "rooms/digits/tabs.hpp"

namespace posterior {
namespace {

RowVector flipped(RowVector x, const std::vector<int>& pixels) {
  for (const int d : pixels) x(d) = 1 - x(d);
  return x;
}

RowVector scores_at(const Fit& fit, const RowVector& x) {
  return scores_of(fit, Features(Matrix(x)), all_rows(1)).row(0);
}

std::array<int, 2> shown_rivals(const Results& results, std::size_t model) {
  if (const auto given = results.view[digit_key::kRivals]) {
    const std::array named = {class_named(results, given->front()),
                              class_named(results, given->back())};
    if (std::ranges::min(named) >= 0) return named;
  }
  const std::optional<ChosenImage> subject = chosen_image(results);
  if (!subject || !results.fits[model]->model) return {0, 1};
  RowVector scores = scores_at(*results.fits[model], subject->x);
  const int winner = label_of(scores);
  scores(winner) = kImpossible;
  return {winner, label_of(scores) == winner ? (winner + 1) % 2 : label_of(scores)};
}

/// The chosen image with its flips, and the log-odds of the second class against the first on it.
struct ExplainedAnswer {
  ChosenImage subject;
  std::vector<int> flips;
  std::string first;
  std::string second;
  Explanation explanation;
  /// As the model itself has it.
  double log_odds = 0;
  std::string winner;
  /// The fewest flips that change the sign of the log-odds, and the class that then wins.
  std::optional<std::vector<int>> reversing_flips;
  std::string winner_after;

  const std::string& ahead() const { return log_odds > 0 ? second : first; }
  const std::string& behind() const { return log_odds > 0 ? first : second; }
};

std::variant<ExplainedAnswer, Notice> explained_answer(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  const std::optional<ChosenImage> subject = chosen_image(results);
  const std::optional<LinearScores> linear = linear_in_data(fit);
  if (!subject) return no_chosen_image(results);
  if (!linear) return not_linear(results, model);
  const auto [first, second] = shown_rivals(results, model);
  const Hyperplane boundary = boundary_between(*linear, first, second);
  if (!std::isfinite(boundary.b))
    return Notice{
        "One of these two classes has no training image, so the model rules it out whatever the "
        "pixels are. Choose another class, or use more training images."};

  ExplainedAnswer found{*subject, pixels_within(*results.data, results.view[digit_key::kFlips]),
                        results.classes()[first], results.classes()[second]};
  const RowVector& x = found.subject.x = flipped(subject->x, found.flips);
  const BernoulliNaiveBayes* bayes = naive_bayes_of(fit);
  found.explanation = bayes != nullptr ? explain(*bayes, first, second, x) : explain(boundary, x);
  const RowVector scores = scores_at(fit, x);
  found.log_odds = scores(second) - scores(first);
  found.winner = results.classes()[label_of(scores)];
  found.reversing_flips =
      fewest_flips(found.log_odds > 0 ? boundary_between(*linear, second, first) : boundary, x);
  if (found.reversing_flips)
    found.winner_after =
        results.classes()[label_of(scores_at(fit, flipped(x, *found.reversing_flips)))];
  return found;
}

Notice fewest_flips_note(const ExplainedAnswer& c) {
  if (!c.reversing_flips)
    return {fmt::format("No choice of flips can make {} more probable than {}.", c.behind(),
                        c.ahead())};
  const std::string flips = counted(c.reversing_flips->size(), "flip");
  return {fmt::format("It takes {}, and no fewer, to make {} more probable than {}. The most "
                      "probable of all the classes is then {}{}.",
                      flips, c.behind(), c.ahead(), c.winner_after,
                      c.winner_after == c.behind() ? "" : ", which is neither of the two"),
          Fix{"Make the " + flips, [pixels = *c.reversing_flips](Experiment& experiment) {
                toggle_pixels(experiment.view, digit_key::kFlips, pixels);
              }}};
}

Figure pixel_shares(const Results& results, std::size_t model) {
  Figure figure{"Why this answer?"};
  const std::variant<ExplainedAnswer, Notice> found = explained_answer(results, model);
  if (const auto* notice = std::get_if<Notice>(&found)) return figure.with(*notice);
  const auto& c = std::get<ExplainedAnswer>(found);
  const Data& data = *results.data;
  Gallery gallery{.value_name = "ink", .columns = 3, .largest = 224};
  gallery.images = {ink_image(data, c.subject.x, "Click here to flip a pixel"),
                    signed_image(data, c.explanation.shares,
                                 fmt::format("Blue for {}, orange for {}", c.first, c.second))};
  gallery.images[0].caption_is_hint = true;
  gallery.images[0].marked = c.flips;
  gallery.images[1].value_name =
      fmt::format("share of the log-odds of {} against {}", c.second, c.first);
  if (c.reversing_flips) {
    gallery.images.push_back(ink_image(data, flipped(c.subject.x, *c.reversing_flips),
                                       fmt::format("Fewest flips for {}", c.behind())));
    gallery.images.back().marked = *c.reversing_flips;
  }
  // A finger reads a share by tapping it, which must not change what is read.
  gallery.pick_pixel = [](Experiment& experiment, std::size_t image, int pixel) {
    if (image == 0) toggle_pixels(experiment.view, digit_key::kFlips, {pixel});
  };
  figure.title = c.subject.name;
  figure.subtitle = c.flips.empty() ? "" : "with " + counted(c.flips.size(), "flip");
  figure.headline = results.model_name(model) + " says " + c.winner;
  figure.note = fewest_flips_note(c);
  figure.summary = fmt::format("{}. The log-odds of {} against {} are {}. {}", figure.headline,
                               c.second, c.first, rounded(c.log_odds), figure.note->text);
  figure.body = std::move(gallery);
  return figure;
}

Figure share_ledger(const Results& results, std::size_t model) {
  Figure figure{"The shares, added up"};
  const std::variant<ExplainedAnswer, Notice> found = explained_answer(results, model);
  if (std::holds_alternative<Notice>(found)) {
    return figure.with(Notice{
        "There is nothing to add up, as this answer cannot be split into a share for each pixel."});
  }
  const auto& c = std::get<ExplainedAnswer>(found);
  const auto& [shares, constant] = c.explanation;
  const double inked = c.subject.x.sum();
  const double of_ink = shares.dot(c.subject.x);
  Table table{{"Term", fmt::format("Log-odds of {} against {}", c.second, c.first)}, {}};
  const auto add = [&](std::string name, double value) {
    table.rows.push_back({{std::move(name)}, number_cell(value, 6)});
  };
  add(counted(inked, "inked pixel"), of_ink);
  add(counted(static_cast<double>(shares.size()) - inked, "blank pixel"),
      shares.dot((1 - c.subject.x.array()).matrix()));
  add(naive_bayes_of(*results.fits[model]) != nullptr
          ? fmt::format("Prior, ln p({}) / p({})", c.second, c.first)
          : "Intercept",
      constant);
  add("Sum", shares.sum() + constant);
  add("The model's own", c.log_odds);
  if (c.reversing_flips) {
    table.rows.push_back({{"Fewest flips for " + c.behind()},
                          number_cell(static_cast<double>(c.reversing_flips->size()))});
    table.rows.push_back({{"Winner after them"}, {c.winner_after}});
  }
  figure.summary = fmt::format("The shares and the constant add up to {}, which favours {}.",
                               rounded(shares.sum() + constant), c.ahead());
  figure.body = std::move(table);
  return figure;
}

TabContent why_content(const Experiment& experiment, const Results& results) {
  using namespace element;
  const auto [model, picker] = choose_model(results);
  Row tools{{subject_picker(experiment, results), picker,
             pair_picker(results, digit_key::kRivals, "odds", shown_rivals(results, model))}};
  if (!experiment.view[digit_key::kFlips].empty()) {
    tools.items.push_back(Button{.id = "view/flips",
                                 .text = "Unflip",
                                 .edit = set_view(digit_key::kFlips, {}),
                                 .look = Look::link,
                                 .name = "Unflip all pixels"});
  }
  return digits_content(
      results, {tools, Card{"shares", model}, Card{"ledger", model}},
      {"Every pixel has a vote",
       {"The log-odds of one {digit} against another are the logarithm of the ratio of their "
        "probabilities. Log-odds of 0 are a tie, and 2.3 means ten times as probable.",
        "In a linear model the log-odds are a sum, with one term for each pixel and a constant. "
        "The coloured image shows those terms. For naive Bayes, a blank pixel is evidence too.",
        "To flip a pixel is to swap ink and paper. Flipping the most influential pixels first is "
        "the quickest way to reverse the choice between the two {digits}."},
       "Choose a second {digit} that looks nothing like the image, and make the fewest flips. "
       "Would the changed image fool you?"});
}

}  // namespace

Tab why_tab() {
  return {.name = "why",
          .title = "Why",
          .group = "One image",
          .section = "naive-bayes/linear",
          .parameters = {index_list(digit_key::kFlips, "Flips",
                                    "The pixels of the explained image whose ink and paper are "
                                    "swapped, numbered row by row from 0."),
                         index_list(digit_key::kRivals, "Two digits",
                                    "The two classes whose log-odds are explained. Null takes the "
                                    "two that the model finds most probable.",
                                    {}, 2)},
          .figures = {{"shares",
                       "Each pixel's share of one model's log-odds of the `rivals`, for the "
                       "`subject` with its `flips`.",
                       at_once<pixel_shares>},
                      {"ledger",
                       "The pixels' shares added up, and the fewest flips that reverse the order "
                       "of the `rivals`.",
                       at_once<share_ledger>}},
          .controls = digits_settings,
          .content = why_content};
}

}  // namespace posterior
