#include "core/error.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "ui/intake/own_data.hpp"
#include "ui/widgets/notice.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr std::size_t kNamesPerPage = 15;

/// Goes into a folder, or picks a file.
void follow_path(FileChooser& chooser, const std::string& name) {
  std::string path = path_from(chooser.folder, name);
  if (!is_folder(path)) {
    chooser.chosen = std::move(path);
    return;
  }
  chooser = {.open = true, .folder = full_folder(path)};
}

}  // namespace

FileChooser& file_chooser(Ui& ui) { return ui.state<FileChooser>("file chooser"); }

void file_chooser_page(Ui& ui, Column& column) {
  FileChooser& chooser = file_chooser(ui);
  if (!chooser.names) {
    chooser.names.emplace();
    try {
      chooser.folder = full_folder(chooser.folder);
      chooser.names = list_folder(chooser.folder);
    } catch (const InputError& error) {
      chooser.complaint = error.what();
    }
  }

  heading(ui, column, "Open a file", 17);
  paragraph(ui, column, "Pick it below, type its path, or drop it on this window.", kQuiet);
  column.skip(8);
  std::optional<std::string> next =
      text_field(ui, column.take(kControlHeight, 8), {"chooser/path", "Path of a file or folder"},
                 chooser.folder, true);
  Flow flow(column, kControlHeight, 8);
  if (button(ui, flow, {"chooser/up", "Up one folder"})) next = "..";
  if (button(ui, flow, {"chooser/cancel", "Cancel"})) chooser.open = false;
  if (!chooser.complaint.empty())
    notice_box(ui, column, "chooser/complaint", chooser.complaint, {}, true);

  const std::vector<std::string>& names = *chooser.names;
  page_turner(ui, column, "files", names.size(), kNamesPerPage, chooser.first);
  for (std::size_t i = chooser.first; i < std::min(names.size(), chooser.first + kNamesPerPage);
       ++i) {
    if (link(ui, column,
             {.id = "chooser/" + std::to_string(i - chooser.first),
              .text = shortened_to(ui, names[i], column.width),
              .name = names[i]}))
      next = names[i];
  }
  if (next) follow_path(chooser, *next);
}

}  // namespace posterior::ui
