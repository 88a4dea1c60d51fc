#pragma once

#include "io/grid.hpp"
#include "io/head.hpp"

namespace posterior {

/// Finds where the table begins among the first rows, and whether it has a header; fills `grid`.
/// Without `skips_titles` it begins at the first row. Throws InputError.
void find_table(const Head& head, bool skips_titles, Grid& grid);

}  // namespace posterior
