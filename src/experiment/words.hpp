#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// How the lab writes numbers and lists for people, and reads the numbers that they type.
namespace posterior {

/// 60000 → "60,000"; 0.001 → "0.001". Every digit is kept.
std::string exact(double value);
/// Rounded to so many significant digits, with a typeset minus.
std::string rounded(double value, int digits = 3);
/// eˣ, even where a double cannot hold it: −1000 → "5.08e−435".
std::string exponential(double x);
/// 0.8427 → "84.3%"
std::string percent(double share, int decimals = 1);
/// Never rounds to 0 or 1 what is neither: ">0.999".
std::string probability(double p);
/// To follow a symbol: "= 0.500", or "> 0.999".
std::string probability_relation(double p);
/// "1 image", "2,000 images"
std::string counted(double count, std::string_view noun);
/// The same two, for sizes and other whole numbers.
std::string exact(std::integral auto value) { return exact(static_cast<double>(value)); }
std::string counted(std::integral auto count, std::string_view noun) {
  return counted(static_cast<double>(count), noun);
}

/// Takes "10,000", "10 000", "1e-3", "0,5" and a typeset minus.
std::optional<double> typed_number(std::string_view text);

/// The same, or one over another.
std::optional<double> typed_fraction(std::string_view text);

/// Separated by commas or spaces, so here a comma is never a decimal point.
std::optional<std::vector<double>> typed_numbers(std::string_view text);

/// Cut short if it is long.
std::string in_quotes(std::string_view text);
/// The `name` of each of the things.
std::vector<std::string> names_of(const auto& things) {
  std::vector<std::string> names;
  for (const auto& thing : things) names.push_back(thing.name);
  return names;
}
std::string joined(const std::vector<std::string>& items, std::string_view separator);
/// "a, b and c", or with another last word.
std::string listed(const std::vector<std::string>& items, std::string_view last = "and");

/// ` Did you mean "alpha"?` if one of `known` is a slip away from `given`; else nothing.
std::string suggestion(std::string_view given, const std::vector<std::string>& known);

}  // namespace posterior
