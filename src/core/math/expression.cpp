#include "core/math/expression.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "core/error.hpp"

namespace posterior {
namespace {

constexpr int kDeepest = 24;

struct Function {
  std::string_view name;
  double (*apply)(double);
};

constexpr std::array<Function, 8> kFunctions = {{{"ln", [](double x) { return std::log(x); }},
                                                 {"log", [](double x) { return std::log(x); }},
                                                 {"exp", [](double x) { return std::exp(x); }},
                                                 {"sqrt", [](double x) { return std::sqrt(x); }},
                                                 {"abs", [](double x) { return std::abs(x); }},
                                                 {"sin", [](double x) { return std::sin(x); }},
                                                 {"cos", [](double x) { return std::cos(x); }},
                                                 {"tanh", [](double x) { return std::tanh(x); }}}};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; }

}  // namespace

/// Recursive descent, with a function for each level of precedence.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, int variables) : text_(text), variables_(variables) {}

  std::vector<Expression> list() {
    std::vector<Expression> expressions;
    do {
      skip_spaces();
      const std::size_t start = at_;
      sum();
      Expression& expression = expressions.emplace_back();
      expression.text_ = text_.substr(start, text_.find_last_not_of(' ', at_ - 1) + 1 - start);
      expression.program_.swap(program_);
    } while (take(","));
    if (at_ < text_.size()) fail("expected an operator such as *, or a comma");
    return expressions;
  }

 private:
  void sum() {
    product();
    while (true) {
      const bool adds = take("+");
      if (!adds && !take_minus()) return;
      product();
      emit(adds ? +[](double a, double b) { return a + b; }
                : +[](double a, double b) { return a - b; });
    }
  }

  void product() {
    power();
    while (true) {
      const bool divides = take("/");
      if (!divides && !take("*") && !take("·") && !take("×")) return;
      power();
      emit(divides ? +[](double a, double b) { return a / b; }
                   : +[](double a, double b) { return a * b; });
    }
  }

  // −x^2 is −(x^2), and 2^3^2 is 2^(3^2).
  void power() {
    if (++depth_ > kDeepest) fail("too deeply nested");
    if (take_minus()) {
      power();
      program_.push_back({.unary = [](double x) { return -x; }});
    } else {
      atom();
      if (take("^") || take("**")) {
        power();
        emit([](double a, double b) { return std::pow(a, b); });
      }
    }
    --depth_;
  }

  void atom() {
    if (take("(")) {
      sum();
      if (!take(")")) fail("expected )");
    } else if (is_digit(text_[at_]) || text_[at_] == '.') {
      char* end = nullptr;
      program_.push_back({.number = std::strtod(&text_[at_], &end)});
      if (end == &text_[at_]) fail("expected a number");
      at_ = end - text_.data();
    } else if (is_letter(text_[at_])) {
      name();
    } else {
      fail("expected a number, a variable or (");
    }
  }

  void name() {
    const std::size_t start = at_;
    while (is_letter(text_[at_]) || is_digit(text_[at_]) || text_[at_] == '_') ++at_;
    std::string word = text_.substr(start, at_ - start);
    if (word.starts_with("x_")) word.erase(1, 1);
    if (word == "x") word += take("₂") ? "2" : (take("₁"), "1");

    const std::span<const Function> functions = kFunctions;
    const auto function = std::ranges::find(functions, word, &Function::name);
    const long variable = word[0] == 'x' ? std::strtol(&word[1], nullptr, 10) : 0;
    if (function != functions.end()) {
      if (!take("(")) fail("expected ( after " + word);
      sum();
      if (!take(")")) fail("expected )");
      program_.push_back({.unary = function->apply});
    } else if (word == "pi") {
      program_.push_back({.number = std::numbers::pi});
    } else if (variable >= 1 && variable <= variables_ && word == "x" + std::to_string(variable)) {
      program_.push_back({.variable = static_cast<int>(variable) - 1});
    } else {
      at_ = start;
      fail("unknown name. Use x1" + (variables_ > 1 ? " to x" + std::to_string(variables_) : "") +
           ", pi, ln, exp, sqrt, abs, sin, cos or tanh");
    }
  }

  void emit(double (*binary)(double, double)) { program_.push_back({.binary = binary}); }
  bool take_minus() { return take("-") || take("−"); }
  void skip_spaces() { at_ = std::min(text_.find_first_not_of(' ', at_), text_.size()); }

  bool take(std::string_view token) {
    skip_spaces();
    if (!std::string_view(text_).substr(at_).starts_with(token)) return false;
    at_ += token.size();
    return true;
  }

  [[noreturn]] void fail(const std::string& what) const {
    const std::string before = text_.substr(0, at_);
    const auto character = std::ranges::count_if(before, starts_character) + 1;
    throw InputError("at character " + std::to_string(character) + " of \"" + before + "→" +
                     text_.substr(at_) + "\": " + what + ".");
  }

  std::string text_;
  int variables_;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::vector<Expression::Instruction> program_;
};

std::vector<Expression> Expression::parse_list(std::string_view text, int variables) {
  return ExpressionParser(text, variables).list();
}

double Expression::operator()(std::span<const double> x) const {
  // Each level of nesting holds at most a term, a factor and a base.
  std::array<double, std::size_t{3} * (kDeepest + 1)> stack{};
  std::size_t size = 0;
  for (const Instruction& step : program_) {
    if (step.binary != nullptr) {
      --size;
      stack[size - 1] = step.binary(stack[size - 1], stack[size]);
    } else if (step.unary != nullptr) {
      stack[size - 1] = step.unary(stack[size - 1]);
    } else {
      stack[size++] = step.variable >= 0 ? x[step.variable] : step.number;
    }
  }
  return stack[0];
}

}  // namespace posterior
