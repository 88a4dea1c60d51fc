#pragma once

#include "ui/app/app.hpp"

namespace posterior::platform {

/// Writes the file that the app has finished, if there is one, and says where.
void write_finished_file(ui::App& app);

}  // namespace posterior::platform
