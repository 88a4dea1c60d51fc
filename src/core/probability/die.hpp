#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "core/math/random.hpp"
#include "core/probability/fraction.hpp"

namespace posterior {

inline constexpr int kFaces = 6;
/// A set of faces, with face i at bit i − 1. "A and B" is `A & B`, and "not A" is `~A`.
using Event = std::bitset<kFaces>;

/// A biased die. X is the face that comes up.
struct Die {
  /// P(X = i) is face i's share of these. They must not all be 0.
  std::array<int, kFaces> weights{};

  /// P(A) = Σ P(X = i) over the faces i in A.
  Fraction P(Event A) const;
  /// P(A | B) = P(A, B) / P(B), which is undefined if B cannot happen.
  std::optional<Fraction> P(Event A, Event B) const { return P(A & B) / P(B); }
  /// E[Xⁿ] = Σ iⁿ P(X = i)
  Fraction moment(int n) const;
  /// Var[X] = E[X²] − E[X]²
  Fraction variance() const { return moment(2) - moment(1) * moment(1); }
};

/// The event X = i.
inline Event face(int i) { return Event().set(i - 1); }

/// Var[X + c] in floating point, by two formulas that are equal on paper.
struct RoundedVariance {
  /// E[Y²] − E[Y]², where the digits that matter cancel.
  double by_moments = 0;
  /// E[(Y − E[Y])²]
  double centred = 0;
};
RoundedVariance rounded_variance(const Die& die, double c);

/// How often each face had come up after so many rolls.
struct RollCount {
  int rolls = 0;
  std::array<int, kFaces> counts{};

  double frequency(int i) const { return static_cast<double>(counts[i - 1]) / rolls; }
  double mean() const;
};
/// The counts on the way, ever further apart, and at the end. More rolls begin with the same ones.
std::vector<RollCount> roll_die(Die die, int rolls, Random random);
/// The faces of the last `count` of the same rolls, newest first.
std::vector<int> latest_rolls(const Die& die, int rolls, int count, Random random);

}  // namespace posterior
