#pragma once

#include <optional>
#include <string>

#include "lab/export/saved_work.hpp"
#include "ui/app.hpp"

// What the desktop app writes: the files that the user asks for, and the work as it changes.
namespace posterior::platform {

/// Where the system wants a program's state. Empty if there is no home.
std::string usual_work_folder();
/// Downloads if there is such a folder, else the current one.
std::string usual_output_folder();

/// Writes the file that the app has finished, if there is one, and says where.
void write_finished_file(ui::App& app);

class WorkOnDisk {
 public:
  /// With no folder, nothing is kept. Brings back what was saved there; the room on screen stays
  /// as it is if it was `given`.
  WorkOnDisk(std::string folder, ui::App& app, bool given);

  /// When keep_up() next has something to write.
  std::optional<Clock::time_point> due() const { return due_; }
  /// Writes a change once it is a moment old, so that a drag is written once.
  void keep_up();
  void flush();

 private:
  void write();

  std::string folder_;
  ui::App& app_;
  WorkWriter writer_;
  int written_ = 0;
  std::optional<Clock::time_point> due_;
};

}  // namespace posterior::platform
