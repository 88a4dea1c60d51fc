#include "core/models/nearest_neighbours.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/data/sorting.hpp"

namespace posterior {
namespace {

/// Between bits, the squared distance is the number that differ.
double bits_that_differ(std::span<const std::uint8_t> a, std::span<const std::uint8_t> b) {
  int count = 0;
  for (std::size_t i = 0; i < a.size(); i += 8) {
    std::uint64_t left = 0;
    std::uint64_t right = 0;
    std::memcpy(&left, &a[i], 8);
    std::memcpy(&right, &b[i], 8);
    count += std::popcount(left ^ right);
  }
  return count;
}

}  // namespace

/// The k nearest so far, as a heap of (squared distance, row) with the furthest on top.
class NearestNeighbours::Nearest {
 public:
  explicit Nearest(std::size_t k) : k_(k) {}

  bool could_take(double squared) const {
    return heap_.size() < k_ || squared <= heap_.front().first;
  }

  void offer(double squared, int row) {
    if (!could_take(squared)) return;
    heap_.emplace_back(squared, row);
    std::ranges::push_heap(heap_);
    if (heap_.size() <= k_) return;
    std::ranges::pop_heap(heap_);
    heap_.pop_back();
  }

  /// Counts the votes, and starts afresh.
  void vote(const std::vector<int>& labels, Eigen::Ref<RowVector> votes) {
    for (const auto& [squared, row] : heap_) votes(labels[row]) += 1;
    heap_.clear();
  }

 private:
  std::size_t k_;
  std::vector<std::pair<double, int>> heap_;
};

NearestNeighbours::NearestNeighbours(const Dataset& train, int k, RowVector scale)
    : k_(k),
      class_count_(train.class_count()),
      scale_(std::move(scale)),
      labels_(train.y),
      order_(all_rows(train.size())) {
  if (train.x.bits() != nullptr && (scale_.array() == 1).all()) {
    bits_ = *train.x.bits();
    return;
  }
  std::vector<std::pair<double, int>> firsts;
  for (const int n : order_) firsts.emplace_back(train.x(n, 0), n);
  sort_in_slices(firsts).finish();
  std::ranges::transform(firsts, order_.begin(), &std::pair<double, int>::second);
  sorted_ = train.x.dense(order_);
  sorted_.array().rowwise() *= scale_.array();
}

// Outwards from x along the first column, until that column alone is too far.
void NearestNeighbours::search(const RowView& x, Nearest& nearest) const {
  const auto first = sorted_.col(0);
  // NOLINTNEXTLINE(modernize-use-ranges): a column of a matrix is no C++20 range
  const Index start = std::lower_bound(first.begin(), first.end(), x(0)) - first.begin();
  Index below = start - 1;
  Index above = start;
  while (below >= 0 || above < first.size()) {
    const bool down =
        above == first.size() || (below >= 0 && x(0) - first(below) < first(above) - x(0));
    const Index n = down ? below-- : above++;
    if (!nearest.could_take((first(n) - x(0)) * (first(n) - x(0)))) return;
    double squared = 0;
    for (Index d = 0; d < x.size(); ++d) squared += (sorted_(n, d) - x(d)) * (sorted_(n, d) - x(d));
    nearest.offer(squared, order_[n]);
  }
}

Matrix NearestNeighbours::scores(const Features& x, Rows rows) const {
  const bool packed = bits_.rows() > 0;
  const Matrix X = packed && x.bits() != nullptr
                       ? Matrix()
                       : Matrix(x.dense(rows).array().rowwise() * scale_.array());
  Matrix votes = Matrix::Zero(std::ssize(rows), class_count_);
  Nearest nearest(k_);
  for (Index i = 0; i < votes.rows(); ++i) {
    if (!packed) search(X.row(i), nearest);
    for (int n = 0; n < bits_.rows(); ++n) {
      double squared =
          x.bits() != nullptr ? bits_that_differ(bits_.row(n), x.bits()->row(rows[i])) : 0;
      for (int d = 0; d < X.cols(); ++d) squared += std::pow(X(i, d) - (bits_(n, d) ? 1 : 0), 2);
      nearest.offer(squared, n);
    }
    nearest.vote(labels_, votes.row(i));
  }
  return votes.unaryExpr([&](double count) { return std::log(count / static_cast<double>(k_)); });
}

std::vector<FittedParameter> NearestNeighbours::parameters(const Scaling& scaling) const {
  return {{"scale", FittedParameter::Shape::list, scale_.cwiseQuotient(scaling.unit)}};
}

std::size_t NearestNeighbours::rows_per_slice() const {
  const std::size_t per_row =
      labels_.size() * (bits_.rows() > 0 ? 16 : scale_.size() + 2) + 50 * k_;
  return std::clamp<std::size_t>(2'000'000 / per_row, 1, kBlockRows);
}

}  // namespace posterior
