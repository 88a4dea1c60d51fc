#pragma once

#include <string>
#include <string_view>

#include "figure/sketch.hpp"

namespace posterior {

/// On one line, to stand between two tags.
std::string xml_text(std::string_view text);

/// Paths and text only, which every editor and word processor can take.
std::string svg_of(const Sketch& sketch);

}  // namespace posterior
