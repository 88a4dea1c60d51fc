#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "experiment/value.hpp"
#include "io/table.hpp"

// Which of a table's columns are learnt from. Everything here throws InputError.
namespace posterior {

enum class ColumnRole : std::uint8_t { label, feature, not_chosen, id, free_text, empty };

struct ColumnChoice {
  int label = 0;
  std::vector<int> features;
  /// Of every column.
  std::vector<ColumnRole> roles;
};

/// The column of that name, else the only one that differs in case or punctuation alone.
std::optional<int> column_named(const std::vector<std::string>& names, std::string_view name);
/// By name or position. `key` is what the message calls `wanted`.
int find_column(const std::vector<std::string>& names, const Value& wanted, const Message& key);

/// Searching for each name of a wider table would take too long.
inline constexpr std::size_t kMostNamedColumns = 200;
/// How a spec names a column: by its name if that tells it, else by its position.
Value column_value(const std::vector<std::string>& names, int column);
/// A spec's list of columns, with these after it.
Value with_columns(const Value& list, const std::vector<std::string>& names,
                   const std::vector<int>& columns);

/// The label comes from a rule or a file of its own. It is then a prepared table's last column.
bool has_added_label(const Spec& spec);
/// By the spec's `message`, or else the column with the most text, other than the label.
int message_column(const TypedTable& table, const Spec& spec, int label);

/// What a column other than the label is for, unless the spec lists the features.
ColumnRole default_role(const TypedTable& table, int column);
/// By the spec's `label`, and its `columns` or `message`. Where they are null, the table decides.
ColumnChoice choose_columns(const TypedTable& table, const Spec& spec);
/// Puts the choice into those keys that are null.
void write_choice(Spec& spec, const TypedTable& table, const ColumnChoice& choice);
/// Says which label was taken and which columns were left out, where the spec did not tell.
void warn_of_choice(const TypedTable& table, const ColumnChoice& choice, const Spec& spec,
                    std::vector<Message>& warnings);
/// Refuses a choice that cannot be learnt from, and says what was guessed or may mislead.
void check_columns(const TypedTable& table, const ColumnChoice& choice, const Spec& spec,
                   std::vector<Message>& warnings);

/// Says which lines were left out on a guess. `file` is "" or such as " of the test file".
void warn_of_skipped_lines(const TableForm& form, std::string_view file,
                           std::vector<Message>& warnings);
/// Passes on what was guessed in reading the numbers of the chosen columns.
void warn_of_guesses(const TypedTable& table, const ColumnChoice& choice, std::string_view file,
                     std::vector<Message>& warnings);

/// Empty if the cell is missing.
std::string cell_as_text(const TableColumn& column, std::size_t row);
/// `line 7 has "about 5"`, for the first cell of a text column that is not a number.
std::string first_word_in(const TypedTable& table, const TableColumn& column);
/// At most ten, so that a message stays readable.
std::string some_of(std::vector<std::string> names);

}  // namespace posterior
