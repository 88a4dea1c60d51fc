#include "core/models/row_descent.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/kernels/dense.hpp"

namespace posterior {
namespace {

/// Eight at a time, as a processor cannot predict where a loop over single words will end.
[[gnu::always_inline]] inline double sum_at(std::span<const std::uint16_t> places,
                                            const double* w) {
  double sum = 0;
  if (places.size() < 8) {
    for (const std::uint16_t d : places) sum += w[d];
    return sum;
  }
  const auto sum_of_eight = [](auto term) {
    return ((term(0) + term(1)) + (term(2) + term(3))) +
           ((term(4) + term(5)) + (term(6) + term(7)));
  };
  std::size_t done = 0;
  for (; done + 8 < places.size(); done += 8)
    sum += sum_of_eight([&](std::size_t i) { return w[places[done + i]]; });
  // The last eight may overlap those before, which then count 0 times.
  static constexpr std::array<double, 16> kTimes = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
  const std::size_t left = places.size() - done;
  const auto last = places.last<8>();
  return sum + sum_of_eight([&](std::size_t i) { return w[last[i]] * kTimes[left + i]; });
}

}  // namespace

// No slope ∂ℓ/∂h is above 1 in size, and a penalty with ηλ ≤ 1 only shrinks the weights.
bool RowDescent::suits(const Dataset& train, const LinearOptions& options, const Vector& start) {
  const Matrix* X = train.x.numbers();
  if (X == nullptr && train.x.bits() == nullptr) return false;
  const double largest_cell = X != nullptr ? X->lpNorm<Eigen::Infinity>() + 1 : 1;
  const double N = train.size();
  const double longest_update = options.rate * (options.summed ? N : 1) * largest_cell *
                                std::sqrt(static_cast<double>(start.size()));
  return options.rate * options.l2 <= 1 &&
         start.norm() + longest_update * N * options.epochs < kLongestWeights;
}

RowDescent::RowDescent(const Objective& objective, Vector start, const Dataset& train,
                       const LinearOptions& options, std::optional<Random> random)
    : Optimizer(objective, std::move(start)),
      train_(train),
      options_(options),
      random_(random),
      numbers_(train.x.numbers()),
      order_(all_rows(train.size())),
      scores_(score_count(options.loss, train.class_count())),
      slopes_(scores_.size()) {
  if (numbers_ == nullptr) ink_.emplace(*train.x.bits(), order_);
  weights_ = Eigen::Map<Matrix>(w_.data(), train.x.columns() + 1, std::ssize(scores_)).transpose();
}

Job<Status> RowDescent::step() {
  run(1);
  co_return Status::running;
}

Rows RowDescent::last_batch() const {
  return dealt_ > 0 ? Rows(order_).subspan(dealt_ - 1, 1) : Rows();
}

void RowDescent::run(std::int64_t count) {
  // The perceptron learns only from its mistakes, so most rows need no update.
  const bool rests_if_right = options_.loss == Loss::perceptron && scores_.size() == 1 &&
                              options_.l2 == 0 && options_.l1 == 0;
  for (; count > 0; --count) {
    if (dealt_ == order_.size()) dealt_ = 0;
    if (dealt_ == 0 && random_) random_->shuffle(order_);
    const int n = order_[dealt_++];
    if (rests_if_right && (2 * train_.y[n] - 1) * score(n, 0) > 0) continue;
    update(n);
  }
  if (weights_.rows() == 1) {
    std::copy_n(weights_.data(), weights_.size(), w_.data());
  } else {
    Eigen::Map<Matrix>(w_.data(), weights_.cols(), weights_.rows()) = weights_.transpose();
  }
}

inline double RowDescent::score(int n, Index k) const {
  const Index D = weights_.cols() - 1;
  const double* const w = weights_.row(k).data();
  return (ink_ ? sum_at(ink_->row(n), w) : fast::dot(numbers_->row(n).data(), w, D)) + w[D];
}

// w ← w − η (λ₂ w + x ∂ℓ/∂h), and then an L1 penalty pulls each weight towards 0.
void RowDescent::update(int n) {
  const Index D = weights_.cols() - 1;
  const double* const x = ink_ ? nullptr : numbers_->row(n).data();
  const auto ink = ink_ ? ink_->row(n) : std::span<const std::uint16_t>();
  for (Index k = 0; k < weights_.rows(); ++k) scores_[k] = score(n, k);
  loss_and_slope(options_.loss, scores_, train_.y[n], slopes_);

  const double rate = options_.rate * (options_.summed ? train_.size() : 1);
  const double pull = options_.rate * options_.l1;
  for (Index k = 0; k < weights_.rows(); ++k) {
    double* const w = weights_.row(k).data();
    if (options_.l2 > 0) fast::add_multiple(w, -options_.rate * options_.l2, w, D);
    if (const double change = -rate * slopes_[k]; change != 0) {
      if (!ink_) fast::add_multiple(w, change, x, D);
      for (const std::uint16_t d : ink) w[d] += change;
      w[D] += change;
    }
    for (Index d = 0; pull > 0 && d < D; ++d) w[d] -= std::clamp(w[d], -pull, pull);
  }
}

}  // namespace posterior
