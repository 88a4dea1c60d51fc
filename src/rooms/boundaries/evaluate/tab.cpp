// From probabilities to answers, and how good both are.

#include "engine/decision_rule.hpp"
#include "experiment/declare.hpp"
#include "rooms/boundaries/evaluate/figures.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/folds.hpp"

namespace posterior {
namespace {

std::vector<Parameter> decision_parameters() {
  using namespace rule_key;
  return {
      declare::choice(view_key::kJudgedOn, "Judge on",
                      "Test points are new to the models, so they give the fairer measure. "
                      "Training points are those that the models learnt from.",
                      {{"test", "Test"}, {"train", "Training"}}),
      {.key = kPositive,
       .label = "Positive class",
       .help = "The class that is looked for, counting from 0. The threshold, precision, recall "
               "and both curves refer to this class.",
       .type = Parameter::Type::integer,
       .initial = 1,
       .max = 1e6},
      declare::choice(
          kRule, "Decision rule",
          "How probabilities become answers on screen and in saved predictions. A report "
          "always takes the most probable "
          "class.",
          {{"most_probable", "Most probable class"},
           {"threshold", "Threshold"},
           {"costs", "Lowest expected cost"}}),
      {.key = kThreshold,
       .label = "Threshold",
       .help = "With two classes, the positive class is the answer once its probability is above "
               "this.",
       .initial = 0.5,
       .min = 1e-6,
       .max = 0.999999,
       .stops = {0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99},
       .only_with = {kRule, {"threshold"}}},
      {.key = kCosts,
       .label = "Cost of missing each class",
       .help = "The cost of a wrong answer, for each true class in order. With 1, 10 it is ten "
               "times as bad to miss the second class. A cost that is left out is 1.",
       .type = Parameter::Type::numbers,
       .min = 1e-9,
       .max = 1e9,
       .fewest = 1,
       .most = 1000,
       .only_with = {kRule, {"costs"}}},
      {.key = kReject,
       .label = "Reject below",
       .help =
           "The model gives no answer if the probability of that answer would be below this value.",
       .initial = 0,
       .max = 1,
       .stops = {0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99}},
      folds_parameter()};
}

Elements evaluate_controls(const Experiment& experiment, const Results* results) {
  using namespace element;
  using namespace rule_key;
  Elements items = {heading("Decision rule"), view_settings(kRule, kThreshold, kCosts, kReject)};
  if (experiment.view[kRule] == Rule::threshold && results != nullptr &&
      results->classes().size() != 2)
    items.push_back(
        Text{"A threshold needs two classes. For more classes, choose Lowest expected cost."});
  items.insert(items.end(), {Gap{}, Group{boundaries_controls(experiment, results)}});
  return items;
}

TabContent evaluate_content(const Experiment& /*experiment*/, const Results& results) {
  using namespace element;
  Row bar = positive_class_picker(results);
  if (results.data->test.size() > 0)
    bar.items.insert(bar.items.begin(), view_setting(view_key::kJudgedOn));
  const Group measures{{Card{"measures", 0, 270}, folds_section(results),
                        Beside{{Card{"roc", 0, 400}}, {Card{"calibration", 0, 400}}}}};
  TabContent content{
      .guide = {"From belief to action",
                {"A model gives probabilities, and a decision rule turns them into answers. A "
                 "threshold or costs move the boundary without training the model again. With "
                 "Reject below, the model gives no answer when it is unsure.",
                 "Suppose that spam is the positive class, the one we look for. Precision asks: of "
                 "the messages that we called spam, what share really was spam? Recall asks: of "
                 "all the spam, what share did we find?",
                 "The ROC curve shows how many positives are found, against how many false alarms "
                 "are raised, at every threshold. The calibration curve checks the probabilities: "
                 "of the cases given 0.8, about 80% should be positive."},
                "Choose Lowest expected cost as the rule, and make one class ten times as costly "
                "to miss. What happens to that class's recall, and to its precision?"},
      .bar = {bar}};
  if (results.data->of_messages) {
    content.figures = {card_for_each_model(results, {"outcomes", 0, 200}), measures,
                       Advice{advice_on_data(results)}};
    content.tabs = message_tabs(true);
    content.guide.section = "text/judge";
    return content;
  }
  const std::size_t model = results.shown_model();
  content.figures = {tools_for_maps(results),
                     Beside{{Card{"map", model, 390, "map"}}, {Card{"outcomes", model, 200}}},
                     measures};
  return with_data_advice(results, content);
}

}  // namespace

Tab evaluate_tab() {
  return {.name = "evaluate",
          .title = "Evaluate",
          .section = "judging/confusion",
          .parameters = decision_parameters(),
          .figures = {{"measures",
                       "Every model's accuracy, precision, recall, AUC and losses on `part`, under "
                       "the `rule`.",
                       measure_table, FigureKind::Follows::every_model},
                      {"outcomes", "One model's answers by true class on `part`, under the `rule`.",
                       outcome_matrix},
                      {"roc", "Every model's ROC curve for the `positive` class.", roc_plot,
                       FigureKind::Follows::every_model},
                      {"calibration", "Every model's calibration curve for the `positive` class.",
                       calibration_plot, FigureKind::Follows::every_model}},
          .controls = evaluate_controls,
          .content = evaluate_content};
}

}  // namespace posterior
