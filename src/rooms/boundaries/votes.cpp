#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

#include "rooms/boundaries/messages.hpp"
#include "rooms/common/plot_parts.hpp"

namespace posterior {

Figure as_vote_bars(Figure verdict, Colour positive, Colour negative) {
  const auto* table = std::get_if<Table>(&verdict.body);
  if (table == nullptr) return verdict;
  const auto last = static_cast<double>(table->rows.size() - 1);
  double reach = 1;
  for (const auto& row : table->rows) {
    const double vote = row[1].number.value_or(0);
    if (std::isfinite(vote)) reach = std::max(reach, std::abs(vote));
  }

  Plot plot{.x = {table->columns[1], -1.1 * reach, 1.1 * reach}, .y = {"", -0.6, last + 0.6}};
  for (const auto& row : table->rows) {
    const double vote = std::clamp(row[1].number.value_or(0), -reach, reach);
    const double y = last - static_cast<double>(plot.series.size());
    const Colour side = vote > 0 ? positive : negative;
    plot.y.levels.insert(plot.y.levels.begin(), row[0].text + ": " + row[1].text);
    plot.series.push_back(
        series_of(row[0].text, Series::Style::boxes, y == 0 ? kNeutral : side, false));
    add_box(plot.series.back(), {0, y - 0.35}, {vote, y + 0.35});
  }
  plot.series.push_back(upright_line("0", kNeutral, 0, plot.y));
  plot.series.back().named = false;
  plot.probed = true;
  plot.read_at = [rows = table->rows, last](Point at) {
    const auto& row =
        rows[static_cast<std::size_t>(std::clamp(std::round(last - at.y), 0.0, last))];
    return Reading{row[0].text, {row[1].text}};
  };
  verdict.table = *table;
  // On a phone, the bars need the room.
  verdict.note.reset();
  verdict.body = std::move(plot);
  return verdict;
}

}  // namespace posterior
