#pragma once

#include <string_view>

// What a column's name tells about it.
namespace posterior {

/// label, class, target, y, outcome, species, survived or diagnosis, however spelled.
bool names_label(std::string_view name);
/// It is empty, or says "id", "index" or "row names".
bool names_id(std::string_view name);

}  // namespace posterior
