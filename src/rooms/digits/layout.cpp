#include "rooms/digits/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "models/entries.hpp"
#include "models/linear.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/edits.hpp"
#include "rooms/common/missing_labels.hpp"
#include "rooms/digits/image_models.hpp"
#include "rooms/digits/keys.hpp"
#include "rooms/digits/selection.hpp"
#include "sources/entries.hpp"
#include "sources/file_slots.hpp"

namespace posterior {
namespace {

/// Two digits call for logistic regression, and more for softmax. Between larger choices of digits,
/// the user's kind of regression stays.
Edit keep_digits(std::vector<int> digits) {
  std::ranges::sort(digits);
  return [digits](Experiment& draft) {
    const Value before = draft.data[data_key::kClasses];
    draft.data.set(data_key::kClasses, digits);
    if (digits.size() > 2 && (before.is_null() || before.list().size() > 2)) return;
    for (Spec& model : draft.models) {
      const std::optional<Loss> loss = model_kind(model.kind).loss;
      if (loss && is_likelihood(*loss))
        model.kind = (digits.size() == 2 ? logistic_model() : softmax_model()).name;
    }
  };
}

element::Button digit_toggle(std::vector<int> digits, int digit) {
  const bool on = std::erase(digits, digit) > 0;
  if (!on) digits.push_back(digit);
  const bool needed = digits.size() < 2;
  return {
      .id = "data/digit/" + exact(digit),
      .text = exact(digit),
      .edit = needed ? Edit() : keep_digits(digits),
      .on = on,
      .name = "Digit " + exact(digit),
      .help =
          needed ? "A classifier needs at least two digits. Add another before you remove this one."
                 : ""};
}

element::Group mnist_settings(const Experiment& experiment) {
  using namespace element;
  const SourceKind& source = source_kind(experiment.data.kind);
  const bool has_all = experiment.data[data_key::kTrain] == kMnistTrainImages;
  const int train =
      has_all ? source.parameter(data_key::kTrain).initial.integer() : kMnistTrainImages;
  const Parameter& classes = source.parameter(data_key::kClasses);
  const std::vector<int> digits = experiment.data[data_key::kClasses].integers();
  const std::vector<int> pair = experiment.view[digit_key::kPair];
  Button shortcut = digits.size() == 10 && std::ranges::max(pair) < 10
                        ? link("data/shortcut", fmt::format("Only {} and {}", pair[0], pair[1]),
                               keep_digits(pair))
                        : link("data/shortcut", "All ten", keep_digits(classes.initial.integers()));
  shortcut.width = 96;
  Group group{{Gap{-4},
               link("data/all", has_all ? "Use the first 10,000" : "Use all 60,000",
                    [train](Experiment& draft) { draft.data.set(data_key::kTrain, train); }),
               Row{{Text{classes.label, Text::Style::body, classes.help}, shortcut},
                   Row::Fit::spread,
                   24,
                   4}}};
  for (const int first : {0, 5}) {
    Row row{{}, Row::Fit::spread, 26, 4};
    for (int digit = first; digit < first + 5; ++digit)
      row.items.push_back(digit_toggle(digits, digit));
    group.items.push_back(std::move(row));
  }
  return group;
}

element::Group image_data_settings(const Experiment& experiment) {
  using namespace element;
  const Text title = heading(source_kind(experiment.data.kind).title);
  const Group keys{
      {settings_of(experiment, {SettingPath::Owner::data}, false), label_settings(experiment)}};
  if (!is_own_data(experiment.data))
    return {{title, keys, mnist_settings(experiment), Widget{"own data"}}};
  const auto use_mnist = [](Experiment& draft) { change_source(draft, mnist_source().defaults()); };
  return {{title, Widget{"own data"}, link("data/mnist", "Back to MNIST", use_mnist), keys}};
}

element::Group image_model_settings(const Experiment& experiment, bool advanced) {
  using namespace element;
  Group group;
  for (std::size_t i = 0; i < experiment.models.size(); ++i) {
    const std::string id = "model/" + std::to_string(i);
    const std::string name = name_among(experiment.models, i);
    group.items.push_back(Group{
        {Gap{},
         heading(advanced ? "More: " + name : name, model_kind(experiment.models[i].kind).help),
         settings_of(experiment, {SettingPath::Owner::model, {}, i}, advanced, id)}});
    if (!advanced || experiment.models.size() == 1) continue;
    const auto remove = [i](Experiment& draft) {
      draft.models.erase(draft.models.begin() + static_cast<std::ptrdiff_t>(i));
    };
    group.items.push_back(Button{.id = id + "/remove",
                                 .text = "Remove",
                                 .edit = remove,
                                 .look = Look::link,
                                 .name = "Remove " + name});
  }
  return group;
}

element::Picker image_model_adder() {
  element::Picker picker{"model/add", "Add a model", {"Add a model…"}};
  std::vector<const ModelKind*> kinds;
  for (const ModelKind& kind : model_kinds()) {
    if (kind.two_classes_only) continue;
    picker.options.push_back(kind.title);
    kinds.push_back(&kind);
  }
  picker.edit = [kinds](Experiment& draft, int choice) {
    if (choice > 0) add_image_model(draft, *kinds[choice - 1]);
  };
  return picker;
}

}  // namespace

Elements digits_settings(const Experiment& experiment, const Results* /*results*/) {
  using namespace element;
  const Group models{{image_model_settings(experiment, false), Gap{2}}};
  // EM's own settings are with the data's, and its buttons follow them.
  const bool of_em = shown_tab(experiment.view).training == Tab::Training::em;
  return {image_data_settings(experiment),
          of_em ? Group{{Transport{}, models}} : Group{{models, Transport{}}}, Gap{4},
          More{"more",
               "settings",
               {image_model_settings(experiment, true), image_model_adder(),
                settings_of(experiment, {SettingPath::Owner::data}, true),
                Setting{{SettingPath::Owner::seed}}}}};
}

TabContent digits_content(const Results& results, Elements figures, Guide guide) {
  guide.title = with_nouns(results, guide.title);
  guide.try_it = with_nouns(results, guide.try_it);
  for (std::string& text : guide.paragraphs) text = with_nouns(results, text);
  if (results.data->own_images)
    guide.paragraphs.emplace_back(
        "This guide was written for MNIST's handwritten digits. Check whether it holds for your "
        "images too.");
  return {{element::Advice{advice_on(results)}, element::Group{std::move(figures)}},
          std::move(guide)};
}

}  // namespace posterior
