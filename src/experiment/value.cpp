#include "experiment/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "experiment/words.hpp"

namespace posterior {
namespace {

auto& value_of(auto& values, std::string_view key) {
  for (auto& [name, value] : values) {
    if (name == key) return value;
  }
  throw std::logic_error("no such parameter: " + std::string(key));
}

}  // namespace

std::vector<int> Value::integers() const {
  std::vector<int> numbers;
  for (const Value& item : list()) numbers.push_back(item.integer());
  return numbers;
}

std::vector<double> Value::numbers() const {
  std::vector<double> numbers;
  if (is_null()) return numbers;
  for (const Value& item : list()) numbers.push_back(item.number());
  return numbers;
}

std::string Value::quoted() const {
  constexpr std::size_t kMostItems = 10;
  if (is_null()) return "null";
  if (is_flag()) return flag() ? "true" : "false";
  if (is_number()) return fmt::format("{}", number());
  if (is_text()) return in_quotes(text());
  std::vector<std::string> items;
  for (std::size_t i = 0; i < std::min(list().size(), kMostItems); ++i) {
    items.push_back(list()[i].quoted());
  }
  if (list().size() > kMostItems) items.emplace_back("…");
  return "[" + joined(items, ", ") + "]";
}

bool Value::operator==(const Value& other) const {
  return held_ == other.held_ || (is_text() && other.is_text() && text() == other.text());
}

bool Spec::has(std::string_view key) const {
  return std::ranges::any_of(values, [&](const auto& entry) { return entry.first == key; });
}

const Value& Spec::operator[](std::string_view key) const { return value_of(values, key); }

void Spec::set(std::string_view key, Value value) { value_of(values, key) = std::move(value); }

const char* list_separator(const Value& list) {
  const auto holds_lists = [](const Value& value) {
    return !value.list().empty() && value.list()[0].is_list();
  };
  if (!holds_lists(list)) return ", ";
  return holds_lists(list.list()[0]) ? " | " : "; ";
}

}  // namespace posterior
