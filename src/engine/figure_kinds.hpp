#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "engine/results.hpp"
#include "engine/tab.hpp"
#include "figure/figure.hpp"

namespace posterior {

/// The shared figures, and those of every room.
const std::vector<FigureKind>& figure_kinds();

/// Throws InputError if there is no such figure.
const FigureKind& figure_kind(const std::string& name);

/// Throws InputError for a name or a model that does not exist.
Job<Figure> make_figure(std::string name, std::shared_ptr<const Results> results,
                        std::size_t model);

/// The `make` of a figure that is too quick to need a job of its own.
template <Figure (*kMake)(const Results&, std::size_t)>
Job<Figure> at_once(const Results& results, std::size_t model) {
  co_return kMake(results, model);
}

/// The same, for one that is of the view alone.
template <Figure (*kMake)(const Results&)>
Job<Figure> of_view(const Results& results, std::size_t /*model*/) {
  co_return kMake(results);
}

}  // namespace posterior
