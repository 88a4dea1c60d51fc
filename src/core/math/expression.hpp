#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace posterior {

/// A typed formula such as "ln(x1+10)". It has + − * / ^, brackets, pi, and the functions ln, log,
/// exp, sqrt, abs, sin, cos and tanh. x1, x2, ... are its variables, and x is x1.
class Expression {
 public:
  /// Reads formulas separated by commas. Throws InputError, which points at the character.
  static std::vector<Expression> parse_list(std::string_view text, int variables);

  /// NaN or infinite outside its domain.
  double operator()(std::span<const double> x) const;
  const std::string& text() const { return text_; }

 private:
  friend class ExpressionParser;

  /// A step on a stack machine. With no function and no variable, it pushes `number`.
  struct Instruction {
    double number = 0;
    int variable = -1;
    double (*unary)(double) = nullptr;
    double (*binary)(double, double) = nullptr;
  };

  std::string text_;
  std::vector<Instruction> program_;
};

}  // namespace posterior
