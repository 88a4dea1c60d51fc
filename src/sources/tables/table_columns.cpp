#include "sources/tables/table_columns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "io/unicode.hpp"
#include "sources/distinct_names.hpp"
#include "sources/table_keys.hpp"
#include "sources/tables/rules.hpp"
#include "sources/tables/table_doubts.hpp"

namespace posterior {
namespace {

constexpr int kMostNotes = 10;

/// "39.1 mm", "$5", "12%", "(40)"
bool is_number_with_signs(const std::string& text) {
  constexpr std::size_t kLongestSign = 4;
  const std::size_t first = text.find_first_of("0123456789");
  if (first > kLongestSign) return false;
  const bool letters_lead = std::ranges::any_of(
      text.substr(0, first), [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; });
  const std::size_t last = text.find_last_of("0123456789");
  return !letters_lead && is_numeral(kind_of(text.substr(first, last + 1 - first)));
}

/// Says why a column that seems to hold numbers is text; or nothing.
Message why_text(const TypedTable& table, const TableColumn& column) {
  if (column.stray_text_line > 0) {
    return {"The column ",
            in_quotes(column.name),
            " is mostly numbers, but ",
            first_word_in(table, column),
            ", so all of it is read as text. With ",
            on_screen_as(mention("data.number_columns"), "the type Number"),
            ", such cells count as missing."};
  }
  if (column.declared || column.levels.size() < 2 ||
      !std::ranges::all_of(column.levels, is_number_with_signs))
    return {};
  return fmt::format(
      "The column {} has units or signs beside its numbers ({}), so it is read as text. Remove "
      "them, or give every cell the same currency or percent sign.",
      in_quotes(column.name), first_word_in(table, column));
}

void warn_of_left_out(const TypedTable& table, const ColumnChoice& choice,
                      std::vector<Message>& warnings) {
  std::vector<std::string> useless;
  std::vector<std::string> empty;
  for (std::size_t c = 0; c < choice.roles.size(); ++c) {
    if (choice.roles[c] < ColumnRole::id) continue;
    const std::string& name = table.columns[c].name;
    (choice.roles[c] == ColumnRole::empty ? empty : useless)
        .push_back(name.empty() ? "the unnamed column " + std::to_string(c + 1) : in_quotes(name));
  }
  if (!useless.empty())
    warnings.push_back("Left out as row names, ids or free text: " + some_of(useless) + ".");
  if (!empty.empty()) warnings.push_back("Left out, with no values: " + some_of(empty) + ".");
}

/// The columns that an added label comes from or stands in for.
std::vector<int> sources_of_label(const TypedTable& table, const Spec& spec,
                                  const std::vector<std::string>& names) {
  const std::optional<std::string> rule = rule_in(spec, data_key::kLabelWhere);
  if (!rule) return {};
  std::vector<int> sources = columns_in_rule(*rule, table, names.size());
  // The last of the names is that of a file of labels.
  if (!spec[data_key::kLabels].is_null()) {
    sources.push_back(static_cast<int>(names.size()) - 1);
  } else if (!spec[data_key::kLabel].is_null()) {
    sources.push_back(find_column(names, spec[data_key::kLabel], mention("data.label")));
  }
  return sources;
}

ColumnChoice choose_for_messages(const TypedTable& table, const Spec& spec, int given_label) {
  const int message = message_column(table, spec, given_label);
  ColumnChoice choice{given_label < 0 ? label_or_question(table, {message}) : given_label,
                      {message}};
  if (message == choice.label)
    throw InputError(
        Message{mention("data.message"), " and ", mention("data.label"), " are the same column."});
  if (!table.columns[message].is_text()) {
    throw InputError(Message{"The column ", in_quotes(table.columns[message].name),
                             " holds no text. Check ", mention("data.message"), "."});
  }
  choice.roles.assign(table.columns.size(), ColumnRole::not_chosen);
  choice.roles[choice.label] = ColumnRole::label;
  choice.roles[message] = ColumnRole::feature;
  return choice;
}

}  // namespace

std::optional<int> column_named(const std::vector<std::string>& names, std::string_view name) {
  if (std::ranges::count(names, name) == 1)
    return static_cast<int>(std::ranges::find(names, name) - names.begin());
  const std::string bare = bare_name(name);
  if (bare.empty() || std::ranges::count(names, bare, bare_name) != 1) return std::nullopt;
  return static_cast<int>(std::ranges::find(names, bare, bare_name) - names.begin());
}

int find_column(const std::vector<std::string>& names, const Value& wanted, const Message& key) {
  const auto count = static_cast<int>(names.size());
  if (wanted.is_number()) {
    if (wanted.integer() >= -count && wanted.integer() < count)
      return (wanted.integer() + count) % count;
    throw InputError(Message{key, fmt::format(" is {}, but the table's columns are 0 to {}.",
                                              wanted.quoted(), count - 1)});
  }
  if (const std::optional<int> found = column_named(names, wanted.text())) return *found;
  if (const auto numbered = column_named(distinct_names(names), wanted.text())) return *numbered;
  if (const auto matches = std::ranges::count(names, wanted.text()); matches > 1)
    throw InputError(
        Message{key, fmt::format(" is {}, but {} columns have that name. Give its position.",
                                 wanted.quoted(), matches)});
  throw InputError(
      Message{key, fmt::format(" is {}, but the table has no such column.{} It has {}.",
                               wanted.quoted(), suggestion(wanted.text(), names), some_of(names))});
}

Value column_value(const std::vector<std::string>& names, int column) {
  const std::string& name = names[column];
  const bool named =
      names.size() <= kMostNamedColumns && !name.empty() && std::ranges::count(names, name) == 1;
  return named ? Value(name) : Value(column);
}

Value with_columns(const Value& list, const std::vector<std::string>& names,
                   const std::vector<int>& columns) {
  if (columns.empty()) return list;
  Value::List all = list.is_null() ? Value::List() : list.list();
  for (const int c : columns) all.push_back(column_value(names, c));
  return all;
}

bool has_added_label(const Spec& spec) {
  return spec.has(data_key::kLabelWhere) &&
         (rule_in(spec, data_key::kLabelWhere) || !spec[data_key::kLabels].is_null());
}

int message_column(const TypedTable& table, const Spec& spec, int label) {
  if (!spec[data_key::kMessage].is_null())
    return find_column(names_of(table.columns), spec[data_key::kMessage], mention("data.message"));
  int longest = label == 0 ? 1 : 0;
  std::size_t most = 0;
  for (int c = 0; c < std::ssize(table.columns); ++c) {
    std::size_t length = 0;
    for (const std::string& level : table.columns[c].levels) length += level.size();
    if (c == label || length <= most) continue;
    most = length;
    longest = c;
  }
  return longest;
}

ColumnRole default_role(const TypedTable& table, int column) {
  if (table.is_id(column)) return ColumnRole::id;
  if (table.columns[column].missing == table.rows()) return ColumnRole::empty;
  return table.is_free_text(column) && !table.is_spoilt_numbers(column) ? ColumnRole::free_text
                                                                        : ColumnRole::feature;
}

ColumnChoice choose_columns(const TypedTable& table, const Spec& spec) {
  std::vector<std::string> names = names_of(table.columns);
  if (names.size() < 2) throw InputError("The table needs a label and at least one more column.");
  const bool added = has_added_label(spec);
  // Positions that count from the end are those of the file.
  if (added) names.pop_back();
  const bool told = added || (spec.has(data_key::kLabel) && !spec[data_key::kLabel].is_null());
  const int label = added  ? static_cast<int>(names.size())
                    : told ? find_column(names, spec[data_key::kLabel], mention("data.label"))
                           : -1;
  if (spec.has(data_key::kMessage)) return choose_for_messages(table, spec, label);

  ColumnChoice choice;
  const bool listed = !spec[data_key::kColumns].is_null();
  for (const Value& column : listed ? spec[data_key::kColumns].list() : Value::List())
    choice.features.push_back(find_column(names, column, {"An entry of ", mention_of_features()}));
  choice.label = told ? label : label_or_question(table, choice.features);
  if (std::ranges::count(choice.features, choice.label) > 0)
    throw InputError(Message{on_screen_as(mention("data.columns"), "The list of features"),
                             " includes the label, ", in_quotes(names[choice.label]), "."});
  choice.roles.assign(table.columns.size(), ColumnRole::not_chosen);
  for (const int c : choice.features) choice.roles[c] = ColumnRole::feature;
  choice.roles[choice.label] = ColumnRole::label;
  const std::vector<int> sources =
      added ? sources_of_label(table, spec, names) : std::vector<int>();
  for (int c = 0; c < std::ssize(names) && !listed; ++c) {
    if (c != choice.label && std::ranges::count(sources, c) == 0)
      choice.roles[c] = default_role(table, c);
    if (choice.roles[c] == ColumnRole::feature) choice.features.push_back(c);
  }
  return choice;
}

void write_choice(Spec& spec, const TypedTable& table, const ColumnChoice& choice) {
  const std::vector<std::string> names = names_of(table.columns);
  if (spec[data_key::kLabel].is_null() && !has_added_label(spec))
    spec.set(data_key::kLabel, column_value(names, choice.label));
  if (spec.has(data_key::kMessage) && spec[data_key::kMessage].is_null())
    spec.set(data_key::kMessage, column_value(names, choice.features.front()));
  if (spec.has(data_key::kColumns) && spec[data_key::kColumns].is_null())
    spec.set(data_key::kColumns, with_columns({}, names, choice.features));
}

void warn_of_choice(const TypedTable& table, const ColumnChoice& choice, const Spec& spec,
                    std::vector<Message>& warnings) {
  const std::string& label = table.columns[choice.label].name;
  if (spec.has(data_key::kLabel) && spec[data_key::kLabel].is_null() && !has_added_label(spec)) {
    warnings.push_back("The column " + in_quotes(label.empty() ? "(unnamed)" : label) +
                       " is taken as the label.");
  }
  warn_of_left_out(table, choice, warnings);
}

void check_columns(const TypedTable& table, const ColumnChoice& choice, const Spec& spec,
                   std::vector<Message>& warnings) {
  warn_of_choice(table, choice, spec, warnings);
  std::vector<Message> reasons;
  for (int c = 0; c < std::ssize(choice.roles); ++c) {
    const ColumnRole role = choice.roles[c];
    const TableColumn& column = table.columns[c];
    if (role == ColumnRole::feature && table.is_spoilt_numbers(c)) {
      throw InputError(Message{"The column ", in_quotes(column.name), " holds numbers, but ",
                               first_word_in(table, column), ". Correct that cell, or ",
                               advice_to_read_as_numbers(), " to count such cells as missing, or ",
                               on_screen_as({"in ", mention("data.text_columns")}, "to Text"),
                               "."});
    }
    const bool matters = role == ColumnRole::feature || role == ColumnRole::free_text ||
                         (role == ColumnRole::label && column.stray_text_line > 0);
    if (!matters || reasons.size() == kMostNotes) continue;
    if (Message reason = why_text(table, column); !reason.empty()) reasons.push_back(reason);
  }
  if (choice.features.empty()) {
    const bool has_strings = std::ranges::count(choice.roles, ColumnRole::free_text) > 0;
    const Message advice{
        has_strings
            ? on_screen_as({"For names and other short strings, use the source messages with ",
                            mention("data.letters"), ". "},
                           "For names and the like, set “Each row is” to “A short string”. ")
            : Message(),
        "Check its separator, or ",
        on_screen_as({"name ", mention("data.columns")}, "make a column a feature"), "."};
    throw InputError(Message{"The table has no column to learn from besides its label. ",
                             reasons.empty() ? advice : reasons.front()});
  }
  warnings.insert(warnings.end(), reasons.begin(), reasons.end());
  warn_of_guesses(table, choice, "", warnings);
  // The built-in tables are known to be sound.
  if (!spec.has(data_key::kMissing)) return;
  ask_about_cells(table, choice, spec);
  warn_of_missing_marks(table, choice, warnings);
}

void warn_of_skipped_lines(const TableForm& form, std::string_view file,
                           std::vector<Message>& warnings) {
  std::vector<std::string> lines;
  for (const SkippedLine& line : form.skipped) {
    if (!line.is_certain())
      lines.push_back(fmt::format("line {} ({}: {})", line.line, line.description(), line.text));
  }
  if (!lines.empty()) warnings.push_back(fmt::format("Left out{}: {}.", file, some_of(lines)));
}

void warn_of_guesses(const TypedTable& table, const ColumnChoice& choice, std::string_view file,
                     std::vector<Message>& warnings) {
  int notes = 0;
  for (std::size_t c = 0; c < choice.roles.size(); ++c) {
    if (choice.roles[c] > ColumnRole::feature) continue;
    for (const Message& note : table.columns[c].notes) {
      if (++notes > kMostNotes) continue;
      warnings.push_back({fmt::format("In {}{}, ", in_quotes(table.columns[c].name), file), note});
    }
  }
  if (notes > kMostNotes)
    warnings.push_back(fmt::format("The same goes for {} more.", notes - kMostNotes));
}

std::string cell_as_text(const TableColumn& column, std::size_t row) {
  const double value = column.values[row];
  if (std::isnan(value)) return "";
  return column.is_text() ? column.levels[static_cast<std::size_t>(value)] : Value(value).quoted();
}

std::string first_word_in(const TypedTable& table, const TableColumn& column) {
  for (int n = 0; n < table.rows(); ++n) {
    if (std::isnan(column.values[n])) continue;
    const std::string& text = column.levels[static_cast<std::size_t>(column.values[n])];
    if (table.lines[n] == column.stray_text_line || kind_of(text) == CellKind::word)
      return fmt::format("line {} has {}", table.lines[n], in_quotes(text));
  }
  return "it has " + in_quotes(column.levels.front());
}

std::string some_of(std::vector<std::string> names) {
  if (const std::size_t count = names.size(); count > 10) {
    names.resize(9);
    names.push_back(fmt::format("{} more", count - 9));
  }
  return listed(names);
}

}  // namespace posterior
