// A table, before any model.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "engine/results.hpp"
#include "engine/whole_table.hpp"
#include "experiment/key.hpp"
#include "figure/figure.hpp"

namespace posterior {

namespace look_key {
enum class Looking : std::uint8_t { columns, pairs, rows };
inline constexpr Key<Looking> kLook{"look", {"columns", "pairs", "rows"}};
inline constexpr Key<std::optional<std::string>> kColumn{"column"};
inline constexpr Key<bool> kHideTest{"hide_test_rows"};
inline constexpr Key<int> kFirstOfPairs{"first_of_pairs"};
inline constexpr Key<int> kFirstRow{"first_row"};
}  // namespace look_key

inline constexpr int kColumnsInPairPlot = 8;
/// Beyond these, plots by class show the first classes only.
inline constexpr int kMostClassesLookedAt = 12;

/// The table and those of its rows that the view asks for.
struct LookedAt {
  explicit LookedAt(const Results& of);

  const Results* results;
  const WholeTable* table;
  std::vector<int> rows;

  /// "all 1,250 rows", or which of them.
  std::string which_rows() const;
  /// Of the first classes.
  std::vector<std::vector<int>> rows_by_class() const;
  /// Says that some classes are not drawn, or is empty.
  std::optional<Notice> note_on_classes() const;
};

/// The columns that are or could be features.
std::vector<int> plottable_columns(const WholeTable& table);
/// The one of those that the view names, or else the first feature.
const WholeTable::Entry& shown_column(const Results& results);
/// Where the pair plot starts among them.
int first_of_pairs(const Results& results);
/// A cell as the user knows it: a number, a date, its text, or "missing".
Table::Cell cell_in(const WholeTable::Entry& column, double value, int digits);
/// How many rows the figure `rows` holds at once.
int rows_at_once(const WholeTable& table);

Job<Figure> number_summaries(const LookedAt& looked);
Job<Figure> text_summaries(const LookedAt& looked);
Job<Figure> correlation_table(const LookedAt& looked);
Figure row_table(const LookedAt& looked);
Figure class_histogram(const LookedAt& looked);
Figure class_box_plot(const LookedAt& looked);
Job<Figure> pair_plot(const LookedAt& looked);

}  // namespace posterior
