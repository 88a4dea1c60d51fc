#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/table.hpp"
#include "lab/value.hpp"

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
int find_column(const std::vector<std::string>& names, const Value& wanted, std::string_view key);
std::vector<std::string> names_of_columns(const TypedTable& table);

/// By the spec's `label`, and its `columns` or `message`. Where they are null, the table decides.
ColumnChoice choose_columns(const TypedTable& table, const Spec& spec);
/// Refuses a choice that cannot be learnt from, and says what was left out or guessed.
void check_columns(const TypedTable& table, const ColumnChoice& choice,
                   std::vector<std::string>& warnings);

/// Says which lines were left out on a guess. `file` is "" or such as " of the test file".
void warn_of_skipped_lines(const TableForm& form, std::string_view file,
                           std::vector<std::string>& warnings);
/// Passes on what was guessed in reading the numbers of the chosen columns.
void warn_of_guesses(const TypedTable& table, const ColumnChoice& choice, std::string_view file,
                     std::vector<std::string>& warnings);

/// `line 7 has "about 5"`, for the first cell of a text column that is not a number.
std::string first_word_in(const TypedTable& table, const TableColumn& column);
/// At most ten, so that a message stays readable.
std::string some_of(std::vector<std::string> names);

}  // namespace posterior
