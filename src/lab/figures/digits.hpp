#pragma once

#include <array>

#include "core/job.hpp"
#include "lab/figures/figure.hpp"
#include "lab/results.hpp"

// The figures of the Digits room.
namespace posterior {

Figure parameter_images(const Results& results, std::size_t model);
Figure image_page(const Results& results, std::size_t model);
Figure corner_candidates(const Results& results, std::size_t model);
Figure pair_plot(const Results& results, std::size_t model);
Figure plane_plot(const Results& results, std::size_t model);
Job<Figure> distance_plot(const Results& results, std::size_t model);

// What the view asks for, with stand-ins for whatever the data lacks.

/// Positions among the classes.
std::array<int, 2> shown_pair(const Results& results);
/// Positions in the test file; fewer than three if there are not so many images.
std::vector<int> shown_corners(const Results& results);

}  // namespace posterior
