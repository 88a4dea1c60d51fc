#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "core/message.hpp"
#include "io/cells.hpp"
#include "io/row_source.hpp"

// The first pass over a table. It counts and stores no cell, so that a table past the limits is
// refused before any room is made for it.
namespace posterior {

/// How many of a column's cells are of one kind, and the first of them.
struct CellTally {
  int count = 0;
  int line = 0;
  std::string text;
};

struct ColumnSurvey {
  std::array<CellTally, static_cast<int>(CellKind::comma_or_group) + 1> tallies;
  /// It has a number such as 1.234,5.
  bool groups_with_points = false;
  bool all_empty = true;
  /// The texts such as "NA" that count as missing without being listed, and how often each occurs.
  std::map<std::string, int, std::less<>> marks;
  /// It has a cell such as "EU" or "APAC".
  bool names_regions = false;

  /// The numerals of cells such as "54%", by kind, and the first one's unit. They count as words.
  std::map<CellKind, CellTally> amounts;
  std::string unit;
  /// It has amounts of another unit, or numbers other than 0 with none.
  bool mixes_units = false;
  /// The cells that are dates with the month first, with the day first, and another date each way.
  int month_first_dates = 0;
  int day_first_dates = 0;
  CellTally two_way_dates;
  /// The words that are neither amounts nor dates.
  CellTally other_words;

  const CellTally& operator[](CellKind kind) const { return tallies[static_cast<int>(kind)]; }
  int numbers() const;
  bool is_mostly_numbers() const { return numbers() > (*this)[CellKind::word].count; }
  /// Counts its amounts as numbers, if they agree on a unit. False if there are none to count.
  bool accept_amounts();
};

struct Survey {
  std::vector<ColumnSurvey> columns;
  int rows = 0;
};

/// Throws InputError.
Job<Survey> survey_rows(RowSource& source, int width, const MissingMarks& marks);

struct DecimalMark {
  bool comma = false;
  /// Says how a number that could be read both ways was read. Empty if there was no doubt.
  Message doubt;
};

/// For each column: by its own numbers if they tell, else by those of the other columns, else by
/// the separator. Throws InputError if they disagree.
std::vector<DecimalMark> find_decimal_marks(const Survey& survey, char separator);

}  // namespace posterior
