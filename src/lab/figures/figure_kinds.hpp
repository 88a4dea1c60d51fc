#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/job.hpp"
#include "lab/figures/figure.hpp"
#include "lab/results.hpp"

namespace posterior {

struct FigureKind {
  std::string name;
  std::string help;
  /// A figure of one model is of `results.fits[model]`; the others ignore `model`.
  Job<Figure> (*make)(const Results& results, std::size_t model);
  /// The room that it belongs to; empty for any.
  std::string room;
  /// It depends on the data and the model's settings, and not on how far training is.
  bool ignores_progress = false;
};

const std::vector<FigureKind>& figure_kinds();

/// Throws InputError if there is no such figure.
const FigureKind& figure_kind(const std::string& name);

/// Throws InputError for a name or a model that does not exist.
Job<Figure> make_figure(std::string name, std::shared_ptr<const Results> results,
                        std::size_t model);

}  // namespace posterior
