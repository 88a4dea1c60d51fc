#pragma once

#include <string>

#include "ui/mirror.hpp"

namespace posterior::platform {

/// In the shape that web/protocol.ts declares.
std::string to_json(const ui::Mirror& mirror);

}  // namespace posterior::platform
