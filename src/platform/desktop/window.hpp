#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/experiment.hpp"

namespace posterior::platform {

struct WindowOptions {
  int width = 1440;
  int height = 800;
  /// Device pixels per CSS pixel; by default the monitor's.
  std::optional<float> scale;
  bool dark = false;
  /// Where the experiment's paths start from.
  std::string folder;
  /// The user's own data, to preview.
  std::vector<std::string> files;
  /// Print the mirror whenever it changes.
  bool describe = false;
};

/// Shows the lab until its window is closed. Throws if there is no display or no OpenGL 3.3.
void run_window(Experiment experiment, const WindowOptions& options);

}  // namespace posterior::platform
