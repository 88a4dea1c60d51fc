// Messages have no map, so their words take the place of every tab but Evaluate.
#pragma once

#include <vector>

#include "engine/data.hpp"
#include "engine/elements.hpp"
#include "figure/figure.hpp"
#include "rooms/boundaries/layout.hpp"

namespace posterior {

namespace view_key {
inline constexpr Key<std::string> kMessage{"message"};
}  // namespace view_key

Parameter message_parameter();
/// The view's message as a row of data.
Features judged_message(const Results& results);
Figure word_count_table(const Results& results, std::size_t model);
std::vector<FigureKind> message_figures();
TabContent message_content(const Results& results);
/// The two tabs that messages have.
element::Picker message_tabs(bool evaluating);

/// A tab's content for data in columns, with the advice on that data.
template <TabContent (*kContent)(const Experiment&, const Results&)>
TabContent unless_messages(const Experiment& experiment, const Results& results) {
  return results.data->of_messages ? message_content(results)
                                   : with_data_advice(results, kContent(experiment, results));
}

/// Draws a verdict, whose table has a name and a number in each row and their sum in the last, as
/// bars in the colour of the class that each speaks for. A notice stays as it is.
Figure as_vote_bars(Figure verdict, Colour positive, Colour negative);

}  // namespace posterior
