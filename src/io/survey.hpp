#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "io/cells.hpp"
#include "io/row_source.hpp"

// The first pass over a table. It counts and stores no cell, so that a table past the limits is
// refused before any room is made for it.
namespace posterior {

/// How many of a column's cells are of one kind, and the first of them.
struct Sighting {
  int count = 0;
  int line = 0;
  std::string text;
};

struct ColumnSurvey {
  std::array<Sighting, static_cast<int>(CellKind::comma_or_group) + 1> sightings;
  /// It has a number such as 1.234,5.
  bool groups_with_points = false;
  bool all_empty = true;

  const Sighting& operator[](CellKind kind) const { return sightings[static_cast<int>(kind)]; }
  int numbers() const;
  bool is_mostly_numbers() const { return numbers() > (*this)[CellKind::word].count; }
};

struct Survey {
  std::vector<ColumnSurvey> columns;
  int rows = 0;
};

/// `missing` lists further texts that mark a missing cell. Throws InputError.
Job<Survey> survey_rows(RowSource& source, int width, const std::vector<std::string>& missing);

struct DecimalMark {
  bool comma = false;
  /// Says how a number that could be read both ways was read. Empty if there was no doubt.
  std::string doubt;
};

/// For each column: by its own numbers if they tell, else by those of the other columns, else by
/// the separator. Throws InputError if they disagree.
std::vector<DecimalMark> find_decimal_marks(const Survey& survey, char separator);

}  // namespace posterior
