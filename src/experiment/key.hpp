#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <type_traits>
#include <vector>

#include "experiment/value.hpp"

namespace posterior {

/// The name of a parameter together with its type, so that a misspelt or misread key does not
/// compile. T is bool, int, double, std::string, a vector of int or of double, or an enum. It is a
/// std::optional of these if the key may be null, and Value for anything else.
template <class T>
struct Key {
  const char* name;
  /// Of an enum: what an experiment calls each enumerator, in the enum's order.
  std::array<const char*, 8> choices{};

  operator std::string() const { return name; }

  T read(const Value& value) const { return read_as<T>(value); }
  Value written(const T& held) const { return write(held); }

 private:
  template <class U>
  U read_as(const Value& value) const {
    if constexpr (std::is_same_v<U, Value>) {
      return value;
    } else if constexpr (requires(U held) { held.has_value(); }) {
      return value.is_null() ? U() : U(read_as<typename U::value_type>(value));
    } else if constexpr (std::is_enum_v<U>) {
      return static_cast<U>(std::ranges::find(choices, value.text()) - choices.begin());
    } else if constexpr (std::is_same_v<U, bool>) {
      return value.flag();
    } else if constexpr (std::is_arithmetic_v<U>) {
      return static_cast<U>(value.number());
    } else if constexpr (std::is_same_v<U, std::string>) {
      return value.text();
    } else if constexpr (std::is_same_v<U, std::vector<int>>) {
      return value.integers();
    } else {
      return value.numbers();
    }
  }

  template <class U>
  Value write(const U& held) const {
    if constexpr (requires { held.has_value(); }) {
      return held ? write(*held) : Value();
    } else if constexpr (std::is_enum_v<U>) {
      return choices.at(static_cast<std::size_t>(held));
    } else {
      return held;
    }
  }
};

}  // namespace posterior
