#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "engine/assets.hpp"
#include "engine/results.hpp"
#include "experiment/experiment.hpp"
#include "figure/figure.hpp"

// Everything that can be saved as a file, listed once for the screen and the command line.
namespace posterior {

struct Sketch;

struct OutFile {
  std::string name;
  std::string bytes;
};

/// What a file is made from.
struct OutputSubject {
  Experiment experiment;
  /// The experiment's own. The experiment file needs none.
  std::shared_ptr<const Results> results;
  std::size_t model = 0;
  const Assets* assets = nullptr;
};

struct OutputKind {
  std::string name;
  std::string title;
  std::string help;
  /// Of the file's name, after that of the model if it is of one.
  std::string ending;
  bool of_model = true;
  /// Throws InputError. It does not copy its argument.
  Job<std::string> (*make)(const OutputSubject& subject) = nullptr;
};

const std::vector<OutputKind>& output_kinds();
Job<OutFile> output_file(const OutputKind& kind, OutputSubject subject);

/// Makes what is handed over for a PNG: `png_of`, or `svg_of` for a host that paints it.
using PngMaker = std::string (*)(const Sketch& sketch);
/// `format` is "svg", "png" or "csv". A picture has the caption at its foot.
OutFile figure_file(const Figure& figure, const std::string& format, PngMaker make_png,
                    std::string_view caption = {});

/// As the room lays it over a map, with a line in the legend.
void add_true_boundary(Figure& figure, const Field& truth);

/// Small letters, digits and hyphens, so that it is a safe name for a file anywhere.
std::string file_stem(std::string_view title);
/// Puts a byte order mark before a CSV that Excel would otherwise misread.
void mark_for_spreadsheets(OutFile& file);

}  // namespace posterior
