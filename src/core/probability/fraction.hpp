#pragma once

#include <cstdint>
#include <numeric>
#include <optional>

namespace posterior {

/// An exact ratio, in lowest terms.
class Fraction {
 public:
  /// The denominator must be positive.
  Fraction(std::int64_t numerator = 0, std::int64_t denominator = 1)
      : numerator_(numerator / std::gcd(numerator, denominator)),
        denominator_(denominator / std::gcd(numerator, denominator)) {}

  std::int64_t numerator() const { return numerator_; }
  std::int64_t denominator() const { return denominator_; }
  double value() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }

  friend Fraction operator+(Fraction a, Fraction b) {
    const std::int64_t common = std::lcm(a.denominator_, b.denominator_);
    return {a.numerator_ * (common / a.denominator_) + b.numerator_ * (common / b.denominator_),
            common};
  }
  friend Fraction operator-(Fraction a, Fraction b) {
    return a + Fraction(-b.numerator_, b.denominator_);
  }
  friend Fraction operator*(Fraction a, Fraction b) {
    return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
  }
  /// Empty unless b is positive.
  friend std::optional<Fraction> operator/(Fraction a, Fraction b) {
    if (b.numerator_ <= 0) return std::nullopt;
    return a * Fraction(b.denominator_, b.numerator_);
  }
  bool operator==(const Fraction&) const = default;

 private:
  std::int64_t numerator_;
  std::int64_t denominator_;
};

}  // namespace posterior
