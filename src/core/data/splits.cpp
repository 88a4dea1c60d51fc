#include "core/data/splits.hpp"

#include <algorithm>
#include <cmath>

namespace posterior {
namespace {

/// Shuffles each class, and sorts all rows by `place(rank in its class, size of its class)`.
/// Each row draws its own lot, so adding a row hardly moves the others.
std::vector<int> interleaved(const Dataset& data, Random& random, double (*place)(double, double)) {
  std::vector<double> lots(data.y.size());
  for (double& lot : lots) lot = random.uniform();
  const auto sort_by_lot = [&](std::vector<int>& rows) {
    std::ranges::sort(rows, {}, [&](int n) { return std::pair(lots[n], data.y[n]); });
  };
  for (std::vector<int>& pile : data.rows_by_class()) {
    sort_by_lot(pile);
    double rank = 0;
    for (const int n : pile) lots[n] = place(rank++, static_cast<double>(pile.size()));
  }
  std::vector<int> order = all_rows(data.size());
  sort_by_lot(order);
  return order;
}

}  // namespace

std::vector<int> classes_in_turn(const Dataset& data, Random random) {
  return interleaved(data, random, [](double rank, double /*size*/) { return rank; });
}

std::vector<int> stratified_order(const Dataset& data, Random random) {
  return interleaved(data, random, [](double rank, double size) { return (rank + 0.5) / size; });
}

Split hold_out(const std::vector<int>& order, double from, double to) {
  const auto size = static_cast<double>(order.size());
  std::vector<bool> held(order.size());
  for (auto i = std::lround(from * size); i < std::lround(to * size); ++i) held[order[i]] = true;
  Split split;
  for (int n = 0; n < std::ssize(order); ++n) (held[n] ? split.held_out : split.kept).push_back(n);
  return split;
}

std::vector<int> bootstrap(int rows, int draws, Random random) {
  std::vector<int> chosen(draws);
  for (int& n : chosen) n = random.below(rows);
  return chosen;
}

}  // namespace posterior
