#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "core/job.hpp"

namespace posterior {

/// On a terminal, shows how far a long wait has got, and clears the line when it ends.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  bool is_due() const;
  void show(std::string_view label, std::optional<double> progress);

 private:
  std::optional<std::chrono::steady_clock::time_point> next_update_;
  bool shown_ = false;
};

template <class Result>
Result finish_reading(Job<Result> job) {
  for (ProgressLine line; job.step();) {
    if (line.is_due()) line.show("Reading", job.progress());
  }
  return job.finish();
}

class Workspace;

/// Works until all is done. Throws InputError if the workspace then has a problem.
void settle_with_progress(Workspace& workspace);

}  // namespace posterior
