#include "sources/tables/preparation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/math/formula_text.hpp"
#include "experiment/words.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/rules.hpp"
#include "sources/tables/table_columns.hpp"

namespace posterior {
namespace {

Message mention_of_rule(const RuleKey& key) { return mention(std::string("data.") + key.name); }

/// Puts the rule's key before the message if it is wrong.
Job<RuleOutcome> outcome_of_rule(const RuleKey& key, const std::string& rule,
                                 const TypedTable& table, RuleOptions options) {
  try {
    co_return co_await apply_rule(rule, table, options).worth(1);
  } catch (const InputError& error) {
    throw InputError(Message{mention_of_rule(key),
                             options.any_level ? " does not fit the test file " : " is wrong ",
                             error.what()});
  }
}

void warn_of_open_rows(const RuleKey& key, const RuleOutcome& outcome,
                       const std::string& consequence, std::vector<Message>& warnings) {
  if (outcome.open == 0) return;
  warnings.push_back({"In ", counted(outcome.open, "row"), ", ", mention_of_rule(key),
                      " meets a missing cell or an undefined value, so it does not hold. ",
                      consequence});
}

void require_some_but_not_all(const RuleKey& key, const RuleOutcome& outcome, const char* if_none,
                              const char* if_all) {
  if (outcome.matches > 0 && (if_all == nullptr || outcome.matches < outcome.rows)) return;
  throw InputError(
      Message{mention_of_rule(key), " holds in ", outcome.matches == 0 ? "none" : "all", " of the ",
              counted(outcome.rows, "row"), ", so ", outcome.matches == 0 ? if_none : if_all, "."});
}

TableColumn label_from_rule(const std::string& rule, const RuleOutcome& outcome) {
  return {.name = rule,
          .levels = {kRuleClasses.begin(), kRuleClasses.end()},
          .values = {outcome.holds.begin(), outcome.holds.end()},
          .declared = true};
}

Job<> apply_keep_rule(TableFiles& files, std::string rule) {
  const RuleKey& key = data_key::kKeepWhere;
  RuleOutcome outcome = co_await outcome_of_rule(key, rule, files.table, RuleOptions());
  require_some_but_not_all(key, outcome, "no row is left", nullptr);
  warn_of_open_rows(key, outcome, "Such rows are left out.", files.warnings);
  files.kept = std::move(outcome.holds);
  if (!files.test) co_return {};
  const RuleOptions for_test{.any_level = true};
  RuleOutcome of_test = co_await outcome_of_rule(key, outcome.settled, *files.test, for_test);
  require_some_but_not_all(key, of_test, "no row of the test file is left", nullptr);
  files.kept_of_test = std::move(of_test.holds);
  co_return {};
}

void require_no_test_file(const TableFiles& files) {
  if (!files.test) return;
  throw InputError(Message{"There is a test file, so ", mention_of_rule(data_key::kTestWhere),
                           " cannot choose the test rows too. Remove one of the two."});
}

Job<> apply_test_rule(TableFiles& files, std::string rule) {
  const RuleKey& key = data_key::kTestWhere;
  require_no_test_file(files);
  const RuleOptions options{&files.kept};
  RuleOutcome outcome = co_await outcome_of_rule(key, rule, files.table, options);
  require_some_but_not_all(key, outcome, "there is nothing to test on",
                           "there is nothing to train on");
  warn_of_open_rows(key, outcome, "Such rows are for training.", files.warnings);
  files.tested = std::move(outcome.holds);
  co_return {};
}

std::string advice_on_open_labels(const std::string& rule, const TypedTable& table) {
  std::vector<std::string> conditions;
  for (const int c : columns_in_rule(rule, table, table.columns.size())) {
    if (table.columns[c].missing > 0)
      conditions.push_back("not missing(" + name_in_formula(table.columns[c].name) + ")");
  }
  if (conditions.empty()) return "Their label is no.";
  return "Their label is no. To leave them out, keep rows where " + joined(conditions, " and ") +
         ".";
}

Job<> apply_label_rule(TableFiles& files, std::string rule) {
  constexpr const char* kOneClass = "there is only one class";
  const RuleKey& key = data_key::kLabelWhere;
  const RuleOptions options{&files.kept};
  const RuleOutcome outcome = co_await outcome_of_rule(key, rule, files.table, options);
  require_some_but_not_all(key, outcome, kOneClass, kOneClass);
  warn_of_open_rows(key, outcome, advice_on_open_labels(rule, files.table), files.warnings);
  files.label_rule = outcome.settled;
  add_last_column(files.table, label_from_rule(rule, outcome));
  if (files.to_predict) files.to_predict->columns.emplace_back();
  if (!files.test) co_return {};
  const RuleOptions for_test{.any_level = true};
  const RuleOutcome of_test = co_await outcome_of_rule(key, outcome.settled, *files.test, for_test);
  files.test->columns.push_back(label_from_rule(rule, of_test));
  co_return {};
}

template <class List>
void keep_flagged(List& list, const std::vector<bool>& kept) {
  std::size_t size = 0;
  for (std::size_t n = 0; n < list.size(); ++n) {
    if (kept[n]) list[size++] = list[n];
  }
  list.resize(size);
}

void drop_unused_levels(TableColumn& column) {
  std::vector<bool> used(column.levels.size());
  for (const double level : column.values) {
    if (level >= 0) used[static_cast<std::size_t>(level)] = true;
  }
  std::vector<double> codes(used.size());
  for (std::size_t level = 1; level < used.size(); ++level)
    codes[level] = codes[level - 1] + (used[level - 1] ? 1 : 0);
  for (double& level : column.values) {
    if (level >= 0) level = codes[static_cast<std::size_t>(level)];
  }
  // With no level at all, it would no longer be a text column.
  used[0] = used[0] || column.missing == std::ssize(column.values);
  keep_flagged(column.levels, used);
}

Job<> keep_table_rows(TypedTable& table, const std::vector<bool>& kept) {
  if (kept.empty()) co_return {};
  for (TableColumn& column : table.columns) {
    keep_flagged(column.values, kept);
    column.missing = static_cast<int>(
        std::ranges::count_if(column.values, [](double x) { return std::isnan(x); }));
    if (column.is_text()) drop_unused_levels(column);
    co_yield 0.0;
  }
  keep_flagged(table.lines, kept);
  co_return {};
}

}  // namespace

void add_last_column(TypedTable& table, TableColumn column) {
  for (std::size_t n = 0; n < table.first_rows.size(); ++n)
    table.first_rows[n].push_back(cell_as_text(column, n));
  table.columns.push_back(std::move(column));
}

Job<> apply_rules(TableFiles& files, const Spec& spec) {
  std::optional<std::string> rule = rule_in(spec, data_key::kKeepWhere);
  if (rule) co_await apply_keep_rule(files, *rule).worth(0.3);
  rule = rule_in(spec, data_key::kTestWhere);
  if (rule) co_await apply_test_rule(files, *rule).worth(0.3);
  rule = rule_in(spec, data_key::kLabelWhere);
  if (rule) co_await apply_label_rule(files, *rule).worth(0.3);
  co_return {};
}

Job<> prepare_table(TableFiles& files, const Spec& spec, const Assets& assets) {
  co_await add_file_labels(files, spec, assets).worth(0.5);
  co_await apply_rules(files, spec).worth(0.5);
  co_return {};
}

Job<> drop_unkept_rows(TableFiles& files) {
  co_await keep_table_rows(files.table, files.kept);
  if (files.test) co_await keep_table_rows(*files.test, files.kept_of_test);
  if (!files.kept.empty()) keep_flagged(files.tested, files.kept);
  co_return {};
}

}  // namespace posterior
