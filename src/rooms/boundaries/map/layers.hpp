// What is drawn over a map.
#pragma once

#include <optional>
#include <string>

#include "core/models/classifier.hpp"
#include "engine/data.hpp"
#include "rooms/common/window.hpp"

namespace posterior {

/// The model, if it says how the data's own columns are distributed.
const Generative* density_model(const Fit& fit);
void add_examples(Plot& plot, const Window& window, const Dataset& data, const std::string& prefix);
/// With one column they stand halfway up, so that their height gives no class away.
void add_unlabelled(Plot& plot, const Window& window, const Data& data);
/// The generative story, told by the model: a class from its prior, then an x from that class.
std::optional<Dataset> samples_from(const Results& results, const Fit& fit);
void add_ellipses(Plot& plot, const Results& results, const Fit& fit);

/// Where each class's own sigmoid is one half. `grid` has the scores of an AgainstTheRest.
void add_rest_lines(Plot& plot, const Window& window, const Results& results, const Matrix& grid,
                    int nodes);

}  // namespace posterior
