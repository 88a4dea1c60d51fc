#pragma once

#include <set>
#include <string>
#include <string_view>

namespace posterior {

/// The different words of a message, in small letters. A currency sign is a word of its own, and so
/// is each letter of a script that has no spaces.
std::set<std::string> words_in(std::string_view message);

}  // namespace posterior
