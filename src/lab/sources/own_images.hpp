#pragma once

#include "lab/catalog/catalog.hpp"

namespace posterior {

SourceKind idx_source();

}  // namespace posterior
