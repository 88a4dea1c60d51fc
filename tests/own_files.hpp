#pragma once

#include "support.hpp"

// Files such as users bring, made for the tests.
namespace posterior::testing {

/// Of unsigned bytes, with these sizes.
std::string idx_file(const std::vector<int>& sizes, const std::string& values);
/// In stored blocks, as the project carries no compressor.
std::string gzipped(std::string_view bytes);

/// Image n is of class n % `classes`. It has a pixel that tells so, and random specks.
struct MadeImages {
  MadeImages(int count, int width, int height, int classes, int first_label = 0);

  std::string grey;
  std::string images;
  std::string labels;
  /// An image in each row, after its label.
  std::string csv;
};

/// Forty rows of `id`, `mass`, `heat`, `size`, `hue` and `kind`, which follows the mass.
std::string made_table();

/// Keeps a file among the tests' assets. Returns its name there, in quotes.
std::string kept(const std::string& name, std::string bytes);

}  // namespace posterior::testing
