#include "core/data/splits.hpp"

#include <algorithm>
#include <cmath>

#include "core/data/sorting.hpp"

namespace posterior {
namespace {

/// Shuffles each class, and sorts all rows by `place(rank in its class, size of its class)`.
/// Each row draws its own lot, so adding a row hardly moves the others.
Job<std::vector<int>> interleaved(const Dataset& data, Random random,
                                  double (*place)(double, double)) {
  std::vector<std::vector<std::pair<double, int>>> piles(data.classes.size());
  for (int n = 0; n < data.size(); ++n) piles[data.y[n]].emplace_back(random.uniform(), n);
  std::vector<std::pair<double, int>> places;
  for (int k = 0; k < data.class_count(); ++k) {
    co_await sort_in_slices(piles[k]);
    const auto size = static_cast<double>(piles[k].size());
    for (int rank = 0; rank < size; ++rank) places.emplace_back(place(rank, size), k);
  }
  co_await sort_in_slices(places);
  std::vector<int> order;
  std::vector<std::size_t> taken(piles.size());
  for (const auto& [at, k] : places) order.push_back(piles[k][taken[k]++].second);
  co_return order;
}

}  // namespace

Job<std::vector<int>> order_in_turn(const Dataset& data, Random random) {
  return interleaved(data, random, [](double rank, double /*size*/) { return rank; });
}

Job<std::vector<int>> order_stratified(const Dataset& data, Random random) {
  return interleaved(data, random, [](double rank, double size) { return (rank + 0.5) / size; });
}

std::vector<int> classes_in_turn(const Dataset& data, Random random) {
  return order_in_turn(data, random).finish();
}

std::vector<int> stratified_order(const Dataset& data, Random random) {
  return order_stratified(data, random).finish();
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
