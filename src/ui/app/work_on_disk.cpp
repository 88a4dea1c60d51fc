#include "ui/app/work_on_disk.hpp"

#include <chrono>
#include <set>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "documents/report/kept_report.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/system.hpp"
#include "io/writing.hpp"
#include "ui/widgets/report_button.hpp"

namespace posterior::ui {
namespace {

constexpr auto kQuietBeforeWriting = std::chrono::milliseconds(400);
constexpr const char* kKeptOnDisk =
    "Your work is kept as it changes, and is back when the lab starts again.";

void remove_unused_files(const std::string& folder, const std::set<std::string>& used) {
  for (const std::string& name : list_folder(folder)) {
    const std::string key = name.substr(0, 16);
    const bool ours =
        name == key + ".data" && key.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (ours && !used.contains(key)) remove_file(folder + "/" + name);
  }
}

}  // namespace

WorkOnDisk::WorkOnDisk(std::string folder, App& app, bool given)
    : folder_(std::move(folder)), app_(app) {
  app.page().saving.storage =
      folder_.empty() ? "Your work is not kept when the lab closes." : kKeptOnDisk;
  const std::string path = folder_ + "/work.json";
  const StoredFiles stored = [&](const std::string& key) {
    const std::string file = folder_ + "/" + key + ".data";
    return is_there(file) ? std::optional(read_file(file)) : std::nullopt;
  };
  std::vector<Experiment> rooms;
  try {
    if (!folder_.empty() && is_there(path)) {
      const FolderLock lock(folder_);
      const std::string text = read_file(path);
      rooms = app.take_up_saved(text, writer_.keeping_keys(stored));
      shared_ = SharedWork(text);
      if (given) app.course().close();
    }
  } catch (const InputError& error) {
    // A newer lab may still want it, so nothing there is touched.
    app.page().message = "The saved work cannot be opened, and until " + path +
                         " is moved away no work is kept. " + error.what();
    app.page().saving.storage = "Your work is not kept when the lab closes.";
    folder_.clear();
  }
  app.restore(std::move(rooms), given);
  written_ = app.work_revision();
  try {
    kept_report(app.ui()).keep_in(folder_);
  } catch (const InputError& error) {
    app.page().message = std::string(
                             "Your report cannot be opened, and new figures are not kept "
                             "when the lab closes. ") +
                         error.what();
  }
}

void WorkOnDisk::keep_up() {
  if (folder_.empty() || app_.work_revision() == written_) return;
  if (!due_) due_ = Clock::now() + kQuietBeforeWriting;
  if (Clock::now() >= *due_) flush();
}

void WorkOnDisk::flush() {
  due_.reset();
  if (folder_.empty() || std::exchange(written_, app_.work_revision()) == app_.work_revision())
    return;
  std::string& storage = app_.page().saving.storage;
  try {
    write();
    storage = kKeptOnDisk;
  } catch (const InputError& error) {
    const std::string complaint = std::string("Your work cannot be kept. ") + error.what();
    if (std::exchange(storage, complaint) != complaint) app_.page().message = complaint;
    app_.request_frame();
  }
}

// In this order, whatever work.json names is there.
void WorkOnDisk::write() {
  make_folder(folder_);
  const FolderLock lock(folder_);
  const std::string path = folder_ + "/work.json";
  const std::string text =
      shared_.merge(app_.write_work(writer_), is_there(path) ? read_file(path) : "");
  for (const auto& [key, bytes] : writer_.files()) {
    if (const std::string file = folder_ + "/" + key + ".data"; !is_there(file))
      replace_file(file, *bytes);
  }
  replace_file(path, text);
  shared_.confirm();
  remove_unused_files(folder_, file_keys_in(text));
}

}  // namespace posterior::ui
