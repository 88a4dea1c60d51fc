#include "platform/desktop/disk.hpp"

#include <optional>
#include <string>

#include "core/error.hpp"
#include "documents/outbox.hpp"
#include "io/user_folders.hpp"
#include "io/writing.hpp"
#include "ui/widgets/report_button.hpp"

namespace posterior::platform {

void write_finished_file(ui::App& app) {
  Outbox& outbox = app.ui().outbox();
  if (outbox.finished()) app.request_frame();
  ui::add_finished_figures(app.ui());
  const std::optional<OutFile> file = outbox.take();
  if (!file) return;
  const std::string folder = outbox.folder.starts_with("~/")
                                 ? UserFolders::from_environment().home + outbox.folder.substr(1)
                                 : outbox.folder;
  try {
    outbox.report("Saved as " + add_file(folder, file->name, file->bytes), false);
  } catch (const InputError& error) {
    outbox.report(error.what() + std::string(" Save, at the top, lets you name another folder."),
                  true);
  }
}

}  // namespace posterior::platform
