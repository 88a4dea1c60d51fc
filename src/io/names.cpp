#include "io/names.hpp"

#include <algorithm>

#include "io/unicode.hpp"

namespace posterior {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> bare_names) {
  return std::ranges::find(bare_names, bare_name(name)) != bare_names.end();
}

}  // namespace

bool names_label(std::string_view name) {
  return is_among(name,
                  {"label", "class", "target", "y", "outcome", "species", "survived", "diagnosis"});
}

bool names_id(std::string_view name) {
  const std::string small = folded(name);
  const bool sign_only = bare_name(name).empty() && !name.empty() && name != "#";
  return !sign_only && (is_among(name, {"", "id", "index", "row", "rowid", "rowname", "rownames",
                                        "rownumber", "unnamed0"}) ||
                        name.ends_with("Id") || small.ends_with("_id") || small.ends_with(" id") ||
                        small.ends_with(".id"));
}

}  // namespace posterior
