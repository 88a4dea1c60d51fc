#include "figure/figure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "experiment/words.hpp"

namespace posterior {

std::string Reading::sentence() const {
  std::vector<std::string> parts = {title};
  parts.insert(parts.end(), lines.begin(), lines.end());
  for (const Bar& bar : bars) {
    if (bar.probability >= 0.01) parts.push_back(bar.label + ": " + probability(bar.probability));
  }
  return joined(parts, "; ");
}

Reading Gallery::read_pixel(std::size_t index, int row, int column) const {
  const Image& image = images[index];
  return {fmt::format("{}: row {}, column {}", image.caption, row, column),
          {(image.value_name.empty() ? value_name : image.value_name) + " = " +
           rounded(image.values[row * image.width + column])}};
}

double Confusion::share(std::size_t truth, std::size_t predicted) const {
  return counts[truth][predicted] /
         std::max(1.0, std::accumulate(counts[truth].begin(), counts[truth].end(), 0.0));
}

Reading Confusion::read(std::size_t truth, std::size_t predicted) const {
  const int count = counts[truth][predicted];
  const int total = std::accumulate(counts[truth].begin(), counts[truth].end(), 0);
  Reading reading{fmt::format("True {}, predicted {}", classes[truth], classes[predicted])};
  reading.lines.push_back(fmt::format("{} of {}", exact(count), exact(total)));
  if (total > 0) reading.lines[0] += ", or " + percent(share(truth, predicted));
  if (pick) reading.lines.emplace_back("Pick it to see the images");
  return reading;
}

Figure Figure::with(Notice notice) const {
  Figure figure = *this;
  figure.body = std::move(notice);
  return figure;
}

Axis axis_around(std::string label, const std::vector<double>& values) {
  if (values.empty()) return {std::move(label)};
  const auto [low, high] = std::ranges::minmax(values);
  const double margin = high > low ? 0.06 * (high - low) : std::max(1.0, 0.1 * std::abs(high));
  return {std::move(label), low - margin, high + margin};
}

}  // namespace posterior
