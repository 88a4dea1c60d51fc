// Rows of pixels as the pictures of a figure.
#pragma once

#include <string>

#include "engine/data.hpp"
#include "engine/results.hpp"
#include "figure/figure.hpp"

namespace posterior {

/// A weight has its full colour at this share of the largest, or a few would leave the rest pale.
inline constexpr double kFullColourAt = 0.7;
inline constexpr int kImagesInRow = 10;

Image ink_image(const Data& data, const RowView& values, std::string caption = {});
/// With colours that reach full strength at ±`limit`, or by default near the largest value.
Image signed_image(const Data& data, const RowView& values, std::string caption, double limit = 0);
/// Example n, captioned with its label.
Image example_image(const Data& data, const Part& part, int n);
/// Example n, and what each model makes of it.
Reading read_example(const Results& results, const Part& part, int n);
/// Page `page` of `rows`, or the last page if there are fewer.
Gallery gallery_page(const Results& results, const Part& part, Rows rows, int page, int page_size);

}  // namespace posterior
