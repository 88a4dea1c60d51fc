#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace posterior {

/// What one key of an experiment can hold: null, a flag, a number, text or a list.
class Value {
 public:
  using List = std::vector<Value>;
  /// Copies share it, as it may be a whole table.
  using SharedText = std::shared_ptr<const std::string>;

  Value() = default;
  Value(bool flag) : held_(flag) {}
  Value(double number) : held_(number) {}
  Value(int number) : held_(static_cast<double>(number)) {}
  Value(std::string text) : held_(std::make_shared<const std::string>(std::move(text))) {}
  Value(const char* text) : Value(std::string(text)) {}
  Value(List list) : held_(std::move(list)) {}
  Value(const std::vector<int>& numbers) : held_(List(numbers.begin(), numbers.end())) {}
  Value(const std::vector<double>& numbers) : held_(List(numbers.begin(), numbers.end())) {}

  bool is_null() const { return std::holds_alternative<std::monostate>(held_); }
  bool is_flag() const { return std::holds_alternative<bool>(held_); }
  bool is_number() const { return std::holds_alternative<double>(held_); }
  bool is_text() const { return std::holds_alternative<SharedText>(held_); }
  bool is_list() const { return std::holds_alternative<List>(held_); }

  bool flag() const { return std::get<bool>(held_); }
  double number() const { return std::get<double>(held_); }
  int integer() const { return static_cast<int>(number()); }
  const std::string& text() const { return *shared_text(); }
  const SharedText& shared_text() const { return std::get<SharedText>(held_); }
  const List& list() const { return std::get<List>(held_); }
  std::vector<int> integers() const;
  /// Of a list; none for null.
  std::vector<double> numbers() const;

  /// As it would be written in an experiment, cut short if it is long.
  std::string quoted() const;

  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, double, SharedText, List> held_;
};

template <class T>
struct Key;

/// An entry of the catalog, with a value for every one of its parameters.
struct Spec {
  std::string kind;
  std::vector<std::pair<std::string, Value>> values;

  // To read or set a key, it must be one of this kind's parameters.
  template <class T>
  bool has(const Key<T>& key) const {
    return has(key.name);
  }
  /// A Value is not copied, as it may be a long list.
  template <class T>
  std::conditional_t<std::is_same_v<T, Value>, const Value&, T> operator[](
      const Key<T>& key) const {
    if constexpr (std::is_same_v<T, Value>) {
      return (*this)[key.name];
    } else {
      return key.read((*this)[key.name]);
    }
  }
  template <class T>
  void set(const Key<T>& key, const std::type_identity_t<T>& value) {
    set(key.name, key.written(value));
  }

  // The same by name, for code that reads JSON or flags, or goes through every parameter.
  bool has(std::string_view key) const;
  const Value& operator[](std::string_view key) const;
  void set(std::string_view key, Value value);

  bool operator==(const Spec&) const = default;
};

struct ModelSpec : Spec {
  /// The model's own basis functions, in place of the experiment's.
  std::optional<Spec> features;

  bool operator==(const ModelSpec&) const = default;
};

/// What is typed between the items of this list, which are numbers, rows or tables.
const char* list_separator(const Value& list);

}  // namespace posterior
