#pragma once

#include <string>

#include "figure/sketch.hpp"

namespace posterior {

/// Pixels of a PNG to each of a sketch's, which is enough for print.
inline constexpr int kPngScale = 2;

/// For the desktop and the command line. The page has the browser paint the SVG, and so stays
/// small.
std::string png_of(const Sketch& sketch);

}  // namespace posterior
