// The settings of the data and the models, for the Boundaries room and for studies.
#pragma once

#include <cstddef>

#include "engine/elements.hpp"
#include "rooms/common/edits.hpp"

namespace posterior {

inline constexpr std::size_t kMostModelsShown = 4;

/// `columns` stands under the list of sources, and `use_source` applies a choice from that list.
Element data_settings(const Experiment& experiment, Element columns = {},
                      void (*use_source)(Experiment&, const Spec& data) = switch_source);
/// The settings of one model at a time.
Element model_settings(const Experiment& experiment);

}  // namespace posterior
