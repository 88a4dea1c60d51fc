#include "figure/outlines.hpp"

#include <algorithm>
#include <cmath>

namespace posterior {
namespace {

constexpr int kTracedCells = 200;
/// Two rings of nodes lie outside the plot. The outer one is inside nothing, so outlines close.
constexpr int kTracedRings = 2;
constexpr int kTracedNodes = kTracedCells + 1 + 2 * kTracedRings;

Point place_of_node(int node) {
  const int row = node / kTracedNodes;
  return {static_cast<double>(node % kTracedNodes - kTracedRings) / kTracedCells,
          static_cast<double>(row - kTracedRings) / kTracedCells};
}

bool on_rim(int node) {
  const auto last = [](int i) { return i == 0 || i == kTracedNodes - 1; };
  return last(node % kTracedNodes) || last(node / kTracedNodes);
}

/// Keeps the ends, and what it takes to stay within a tenth of a pixel (Douglas and Peucker).
void thin_out(const Path& path, std::size_t first, std::size_t last, Path& kept) {
  const double dx = path[last].x - path[first].x;
  const double dy = path[last].y - path[first].y;
  const double length = std::hypot(dx, dy);
  std::size_t furthest = first;
  double distance = 1.5e-4;
  for (std::size_t i = first + 1; i < last; ++i) {
    const Point v{path[i].x - path[first].x, path[i].y - path[first].y};
    const double off = length > 0 ? std::abs(v.x * dy - v.y * dx) / length : std::hypot(v.x, v.y);
    if (off <= distance) continue;
    distance = off;
    furthest = i;
  }
  if (furthest == first) {
    kept.push_back(path[last]);
    return;
  }
  thin_out(path, first, furthest, kept);
  thin_out(path, furthest, last, kept);
}

void end_piece(Path& path, std::vector<Path>& paths) {
  if (path.size() > 2) thin_out(path, 0, path.size() - 1, paths.emplace_back(1, path.front()));
  path.clear();
}

}  // namespace

FieldTracer::FieldTracer(const Field& field) : field_(&field) {
  for (int node = 0; node < kTracedNodes * kTracedNodes; ++node)
    samples_.push_back(at(place_of_node(node)));
}

FieldSample FieldTracer::at(Point place) const {
  const Field& field = *field_;
  const auto K = static_cast<int>(field.colours.size());
  const double x = std::clamp(place.x, 0.0, 1.0) * (field.columns - 1);
  const double y = std::clamp(place.y, 0.0, 1.0) * (field.rows - 1);
  const int column = std::min(static_cast<int>(x), field.columns - 2);
  const int row = std::min(static_cast<int>(y), field.rows - 2);
  const auto score = [&](int k) {
    const auto along = [&](int r) {
      const float* node = &field.scores[(r * field.columns + column) * K + k];
      return node[0] + (x - column) * (static_cast<double>(node[K]) - node[0]);
    };
    return along(row) + (y - row) * (along(row + 1) - along(row));
  };
  if (field.kind == Field::Kind::level) return {0, static_cast<float>(score(0))};

  int winner = -1;
  double best = -1e25;  // lower still is a place with no scores
  for (int k = 0; k < K; ++k) {
    const double value = score(k) + (field.log_costs.empty() ? 0 : field.log_costs[k]);
    if (!(value > best)) continue;
    best = value;
    winner = k;
  }
  if (winner < 0) return {};
  const double own = score(winner);
  double sum = 0;
  for (int k = 0; k < K; ++k) sum += std::exp(score(k) - own);
  return {winner, static_cast<float>(1 / sum)};
}

// By halving, as scores may jump.
Point FieldTracer::crossing(int from, int to, const Test& inside) const {
  Point in = place_of_node(from);
  Point out = place_of_node(to);
  if (on_rim(to)) return out;
  for (int halvings = 0;; ++halvings) {
    const Point middle{(in.x + out.x) / 2, (in.y + out.y) / 2};
    if (halvings == 5) return middle;
    (inside(at(middle)) ? in : out) = middle;
  }
}

// An outline crosses the links that lead from a node inside to one outside, and turns about them.
std::vector<Path> FieldTracer::outlines(const Test& inside, const Test& beyond) const {
  static constexpr std::array kSteps = {1, kTracedNodes, -1, -kTracedNodes};
  const auto count = static_cast<int>(samples_.size());
  std::vector<char> in(count);
  for (int node = 0; node < count; ++node)
    in[node] = inside(samples_[node]) && !on_rim(node) ? 1 : 0;

  std::vector<Path> paths;
  std::vector<char> crossed(count);  // the link to the right
  for (int start = 0; start < count; ++start) {
    if (in[start] == 0 || in[start + 1] != 0 || crossed[start] != 0) continue;
    Path path;
    int node = start;
    int way = 0;
    do {
      if (way == 0) crossed[node] = 1;
      path.push_back(crossing(node, node + kSteps[way], inside));
      if (beyond && !beyond(samples_[node + kSteps[way]])) end_piece(path, paths);
      const int beside = node + kSteps[(way + 1) % 4];
      if (in[beside] == 0) {
        way = (way + 1) % 4;
      } else if (in[beside + kSteps[way]] == 0) {
        node = beside;
      } else {
        node = beside + kSteps[way];
        way = (way + 3) % 4;
      }
    } while (node != start || way != 0);
    path.push_back(crossing(start, start + 1, inside));
    end_piece(path, paths);
  }
  return paths;
}

}  // namespace posterior
