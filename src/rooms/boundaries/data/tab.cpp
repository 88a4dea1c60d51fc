// Looking at a table before any model is trusted with it.
#include <fmt/format.h>

#include <algorithm>
#include <type_traits>
#include <utility>

#include "experiment/declare.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "rooms/boundaries/data/figures.hpp"
#include "rooms/boundaries/layout.hpp"
#include "rooms/boundaries/messages.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/settings.hpp"

namespace posterior {
namespace {

template <auto kMake>
Job<Figure> of_table(const Results& results, std::size_t /*model*/) {
  if (!results.data->table) {
    co_return Figure{"The table"}.with(
        Notice{"This figure needs a table, and these points are made by the lab or painted. Choose "
               "Penguins as the data, or open a file of your own."});
  }
  const LookedAt looked(results);
  if constexpr (std::is_same_v<decltype(kMake(looked)), Figure>) {
    co_return kMake(looked);
  } else {
    co_return co_await kMake(looked).worth(1);
  }
}

/// Adds the column to the features of every model, or takes it out.
element::Button feature_switch(const WholeTable& table, const WholeTable::Entry& column) {
  const bool used = column.use == WholeTable::Use::feature;
  const auto edit = [](const Value::List& keys) -> Edit {
    return [keys](Experiment& draft) {
      if (draft.data.has(data_key::kColumns)) fit_to_columns(draft, keys);
    };
  };
  Value::List keys;
  for (const int c : table.features) {
    if (&table.columns[c] != &column) keys.push_back(table.columns[c].key);
  }
  if (!used) keys.push_back(column.key);
  return {.id = "data/feature",
          .text = "Use as a feature",
          .edit = edit(keys),
          .on = used,
          .disabled = keys.empty(),
          .help = "Whether the models learn from this column."};
}

Elements column_figures(const Results& results) {
  using namespace element;
  const WholeTable& table = *results.data->table;
  const WholeTable::Entry& shown = shown_column(results);
  Picker picker{.id = "view/column", .name = "Column to look at"};
  for (const int c : plottable_columns(table)) {
    if (&table.columns[c] == &shown) picker.chosen = static_cast<int>(picker.options.size());
    picker.options.push_back(table.columns[c].name);
  }
  picker.edit = [names = picker.options](Experiment& draft, int choice) {
    draft.view.set(look_key::kColumn, names[choice]);
  };
  const Card histogram{"histogram", 0, 300};
  Elements figures = {Row{{Text{"Column"}, picker, feature_switch(table, shown)}},
                      shown.is_text() ? Element(histogram)
                                      : Beside{{histogram}, {Card{"box_plot", 0, 300}}, 0.56F}};
  if (std::ranges::any_of(table.columns, [](const auto& column) {
        return !column.is_text() && column.use != WholeTable::Use::label;
      }))
    figures.push_back(Card{"column_summaries", 0, 420});
  figures.push_back(Card{"text_summaries", 0, 420});
  return figures;
}

/// Chooses among stretches of `length` things that start `stride` apart. Nothing, if one holds all.
Element stretch_picker(const Key<int>& key, const std::string& things, int count, int length,
                       int stride, int first) {
  if (count <= length) return {};
  element::Picker picker{
      .id = std::string("view/") + key.name, .name = things + " on show", .width = 240};
  std::vector<int> starts;
  for (int start = 0; starts.empty() || starts.back() + length < count; start += stride) {
    starts.push_back(stride < length ? std::min(start, count - length) : start);
    if (starts.back() <= first) picker.chosen = static_cast<int>(picker.options.size());
    picker.options.push_back(fmt::format("{} {} to {}", things, exact(starts.back() + 1),
                                         exact(std::min(starts.back() + length, count))));
  }
  picker.edit = [key, starts](Experiment& draft, int choice) {
    draft.view.set(key, starts[choice]);
  };
  return element::Row{{picker}};
}

TabContent pairs_content(const Results& results) {
  using namespace element;
  const auto count = static_cast<int>(plottable_columns(*results.data->table).size());
  return {{stretch_picker(look_key::kFirstOfPairs, "Columns", count, kColumnsInPairPlot,
                          kColumnsInPairPlot / 2, first_of_pairs(results)),
           ByWidth{{Card{"pairs", 0, Height(520, 820)}}, {Card{"pairs", 0, 420}}},
           Card{"column_correlations", 0, 420}},
          {"Which columns go together?",
           {"Each small plot sets one column against another. Look for a pair in which the classes "
            "lie apart, and click it to put that pair on the map.",
            "A correlation runs from −1 to 1. Near 1, two columns rise together along a line. Near "
            "−1, one falls as the other rises. Near 0 there is no straight-line pattern, though "
            "there may be a curved one.",
            "Two strongly correlated columns say nearly the same thing, so a model cannot tell "
            "which of them deserves the weight."},
           "Find the pair that parts the classes best, and click it."}};
}

TabContent rows_content(const Results& results) {
  using namespace element;
  const WholeTable& table = *results.data->table;
  const auto hidden =
      results.view[look_key::kHideTest] ? std::ranges::count(table.is_test, true) : 0;
  const int count = table.rows() - static_cast<int>(hidden);
  const int first = results.view[look_key::kFirstRow];
  return {
      {stretch_picker(look_key::kFirstRow, "Rows", count, rows_at_once(table), rows_at_once(table),
                      first < count ? first : 0),
       Card{"rows", 0, Height(420, 820)}},
      {"What the lab has read",
       {"These are the rows as the lab understands them, each with its line in the file. A cell "
        "that is empty, or has a mark such as NA, is shown as missing.",
        "Models learn from the training rows. The test rows are kept from them, to judge them by."},
       "Look for a value that cannot be right, such as a weight of 0. It may stand for a missing "
       "cell."}};
}

TabContent columns_content(const Results& results) {
  return {
      column_figures(results),
      {"Look before you fit",
       {"A histogram shows which share of a class falls in each interval. A column helps to tell "
        "the classes apart if their histograms overlap little.",
        "In a box plot, the box holds the middle half of the values, and the line in it is the "
        "median. Each whisker reaches to the furthest value within one and a half lengths of the "
        "box. Values beyond the whiskers are dots.",
        "If you choose features by eye, hide the test rows first. Otherwise they have helped you "
        "to choose, and the test score will flatter."},
       "Go through the columns. In which one do the boxes overlap least?"}};
}

TabContent data_content(const Experiment& /*experiment*/, const Results& results) {
  using namespace element;
  using namespace look_key;
  if (!results.data->table) {
    return {{Card{"column_summaries"}},
            {"Look before you fit",
             {"This tab summarises and plots the columns of a table."},
             "Choose Penguins as the data."}};
  }
  const Looking look = results.view[kLook];
  TabContent content = look == Looking::columns ? columns_content(results)
                       : look == Looking::pairs ? pairs_content(results)
                                                : rows_content(results);
  Row switches{{view_setting(kLook)}};
  const std::vector<bool>& is_test = results.data->table->is_test;
  if (std::ranges::count(is_test, true) > 0) switches.items.push_back(view_setting(kHideTest));
  content.figures.insert(content.figures.begin(), switches);
  return content;
}

Elements data_controls(const Experiment& experiment, const Results* /*results*/) {
  return {data_settings(experiment)};
}

std::vector<FigureKind> data_figures() {
  using namespace look_key;
  const auto kind = [](std::string name, const std::string& help, decltype(FigureKind::make) make,
                       std::vector<std::string> keys = {}) {
    keys.push_back(kHideTest);
    return FigureKind{.name = std::move(name),
                      .help = "Of a table: " + help,
                      .make = make,
                      .follows = FigureKind::Follows::model_settings,
                      .keys = std::move(keys),
                      .of_models = false};
  };
  return {
      kind("column_summaries",
           "the missing cells, mean, standard deviation and quartiles of each column of numbers.",
           of_table<number_summaries>),
      kind("text_summaries",
           "the missing cells and commonest values of the label and each column of text.",
           of_table<text_summaries>),
      kind("histogram", "the `column`'s histogram in each class.", of_table<class_histogram>,
           {kColumn}),
      kind("box_plot", "the `column`'s box plot in each class.", of_table<class_box_plot>,
           {kColumn}),
      kind("pairs", "a scatter plot for each pair of eight columns, from `first_of_pairs` on.",
           of_table<pair_plot>, {kFirstOfPairs}),
      kind("column_correlations", "the correlation of each pair of columns.",
           of_table<correlation_table>),
      kind("rows", "up to 10,000 rows, from `first_row` on.", of_table<row_table>, {kFirstRow})};
}

}  // namespace

Tab data_tab() {
  using namespace declare;
  using namespace look_key;
  return {
      .name = "data",
      .title = "Data",
      .section = "judging/baseline",
      .parameters =
          {choice(kLook, "Look at", "What the Data tab shows.",
                  {{"columns", "Columns"}, {"pairs", "Pairs"}, {"rows", "Rows"}}),
           {.key = kColumn,
            .label = "Column to look at",
            .help = "The name of the column whose histograms and box plots are shown. By default "
                    "it is the first feature.",
            .type = Parameter::Type::text},
           flag(kHideTest, "Hide test rows",
                "Leaves the test rows out of the Data tab, so that they cannot sway your choices.",
                false),
           position(kFirstOfPairs, "First column of the pairs",
                    "Where the pair plot starts among the columns that can be features, counting "
                    "from 0."),
           integer(kFirstRow, "First row", "Where the list of rows starts, counting from 0.", 0, 0,
                   1e9, {})},
      .figures = data_figures(),
      .controls = data_controls,
      .content = unless_messages<data_content>,
      .applies = [](const Results& results) { return results.data->table != nullptr; }};
}

}  // namespace posterior
