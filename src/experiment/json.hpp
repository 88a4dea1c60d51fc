#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "experiment/value.hpp"

// For source files only: the JSON library is slow to compile.
namespace posterior {

using Json = nlohmann::ordered_json;

inline constexpr int kDeepestJson = 16;
inline constexpr std::size_t kMostJsonKeys = 1000;

/// Strict JSON, with no key twice and no deep nesting. Throws InputError, which calls it `what`.
Json parse_json(std::string_view text, std::string_view what);
/// As UTF-8, if a byte order mark names another encoding. Throws InputError if it is in neither.
std::optional<std::string> decoded_document(std::string_view bytes, std::string_view what);
/// Text that is not UTF-8 is mended, not refused.
std::string dump_json(const Json& json);
/// An object that is not empty, up to where the value of one more key would stand.
void append_open_object(std::string& text, const Json& object, const std::string& key);

/// Throws InputError unless it is an object whose keys are all known.
void require_keys(const Json& json, const std::string& name, const std::vector<std::string>& known);

Json json_of(const Value& value);
/// The number, or null if there is none.
template <class Number>
Json or_null(const std::optional<Number>& number) {
  return number ? Json(*number) : Json();
}
/// Throws InputError for an object, which it calls `name`.
Value value_of(const Json& json, const std::string& name);

}  // namespace posterior
