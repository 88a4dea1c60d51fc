#pragma once

#include <vector>

#include "lab/catalog/catalog.hpp"

namespace posterior {

/// The built-in messages, and the user's own.
std::vector<SourceKind> message_sources();

}  // namespace posterior
