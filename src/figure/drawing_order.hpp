#pragma once

#include <string>
#include <string_view>

namespace posterior {

/// The letters to draw from left to right, where there is no browser to shape the line. Arabic is
/// joined, and a vowel sign that is written before its consonant is moved there. Conjuncts are not
/// formed, as only a font's own tables have them: their consonants stand apart, with a virama.
std::string in_drawing_order(std::string_view line);

}  // namespace posterior
