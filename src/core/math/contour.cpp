#include "core/math/contour.hpp"

#include <algorithm>
#include <map>

namespace posterior {

namespace {

/// The two nodes that an edge joins, by their places in the grid's storage, the lower first.
using Edge = std::pair<Index, Index>;

/// For each edge by which a line enters a cell, with the positive side on its left, the edge by
/// which it leaves.
std::map<Edge, Edge> crossings(const Matrix& grid) {
  std::map<Edge, Edge> exits;
  const Index width = grid.cols();
  for (Index n = 0; n + width < grid.size(); ++n) {
    if (n % width == width - 1 || grid.block<2, 2>(n / width, n % width).hasNaN()) continue;
    const std::array corners = {n, n + 1, n + width + 1, n + width};
    const auto positive = [&](int i) { return grid(corners[i % 4]) > 0; };
    const auto edge = [&](int i) -> Edge {
      return std::minmax(corners[i % 4], corners[(i + 1) % 4]);
    };
    for (int in = 0; in < 4; ++in) {
      if (!positive(in) || positive(in + 1)) continue;
      int out = in + 1;
      while (!positive(out + 1)) ++out;
      exits[edge(in)] = edge(out);
    }
  }
  return exits;
}

std::array<double, 2> zero_on(const Matrix& grid, Edge edge) {
  const double t = grid(edge.first) / (grid(edge.first) - grid(edge.second));
  const Index row = edge.first / grid.cols();
  const bool across = edge.second == edge.first + 1;
  return {static_cast<double>(edge.first % grid.cols()) + (across ? t : 0),
          static_cast<double>(row) + (across ? 0 : t)};
}

}  // namespace

std::vector<Contour> zero_contours(const Matrix& grid) {
  std::map<Edge, Edge> exits = crossings(grid);
  // Open lines are followed from their first edge. What is left after them are loops.
  std::map<Edge, Edge> firsts = exits;
  for (const auto& [in, out] : exits) firsts.erase(out);
  std::vector<Contour> lines;
  while (!exits.empty()) {
    Edge edge = firsts.empty() ? exits.begin()->first : firsts.extract(firsts.begin()).key();
    Contour& line = lines.emplace_back(1, zero_on(grid, edge));
    while (const auto step = exits.extract(edge))
      line.push_back(zero_on(grid, edge = step.mapped()));
  }
  return lines;
}

}  // namespace posterior
