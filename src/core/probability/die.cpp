#include "core/probability/die.hpp"

#include <cmath>

namespace posterior {

Fraction Die::P(Event A) const {
  int inside = 0;
  for (int i = 0; i < kFaces; ++i) inside += A[i] ? weights[i] : 0;
  return {inside, std::accumulate(weights.begin(), weights.end(), 0)};
}

Fraction Die::moment(int n) const {
  Fraction sum;
  for (int i = 1; i <= kFaces; ++i) sum = sum + std::llround(std::pow(i, n)) * P(face(i));
  return sum;
}

RoundedVariance rounded_variance(const Die& die, double c) {
  const auto E = [&](auto g) {
    double sum = 0;
    for (int i = 1; i <= kFaces; ++i) sum += g(i + c) * die.P(face(i)).value();
    return sum;
  };
  const double mean = E([](double y) { return y; });
  return {E([](double y) { return y * y; }) - mean * mean,
          E([&](double y) { return (y - mean) * (y - mean); })};
}

double RollCount::mean() const {
  double sum = 0;
  for (int i = 1; i <= kFaces; ++i) sum += i * frequency(i);
  return sum;
}

Job<std::vector<RollCount>> roll_die(Die die, int rolls, Random random) {
  std::array<double, kFaces> p{};
  for (int i = 1; i <= kFaces; ++i) p[i - 1] = die.P(face(i)).value();
  std::vector<RollCount> history;
  RollCount now;
  for (int next = 1; now.rolls < rolls;) {
    ++now.counts[random.choice(p)];
    ++now.rolls;
    if (now.rolls == next || now.rolls == rolls) {
      history.push_back(now);
      next += 1 + next / 20;
    }
    if (now.rolls % 50'000 == 0) co_yield static_cast<double>(now.rolls) / rolls;
  }
  co_return history;
}

}  // namespace posterior
