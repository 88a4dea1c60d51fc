#include "core/probability/die.hpp"

#include <cmath>

namespace posterior {
namespace {

std::array<double, kFaces> face_probabilities(const Die& die) {
  std::array<double, kFaces> p{};
  for (int i = 1; i <= kFaces; ++i) p[i - 1] = die.P(face(i)).value();
  return p;
}

}  // namespace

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

std::vector<RollCount> roll_die(Die die, int rolls, Random random) {
  const std::array<double, kFaces> p = face_probabilities(die);
  std::vector<RollCount> history;
  RollCount now;
  for (int next = 1; now.rolls < rolls;) {
    ++now.counts[random.choice(p)];
    ++now.rolls;
    if (now.rolls == next || now.rolls == rolls) {
      history.push_back(now);
      next += 1 + next / 20;
    }
  }
  return history;
}

std::vector<int> latest_rolls(const Die& die, int rolls, int count, Random random) {
  const std::array<double, kFaces> p = face_probabilities(die);
  std::vector<int> faces;
  for (int n = 0; n < rolls; ++n) {
    const int rolled = 1 + random.choice(p);
    if (n >= rolls - count) faces.insert(faces.begin(), rolled);
  }
  return faces;
}

}  // namespace posterior
