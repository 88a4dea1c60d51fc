#include "platform/desktop/disk.hpp"

#include <cstdlib>
#include <filesystem>

#include "core/error.hpp"
#include "io/files.hpp"
#include "io/writing.hpp"
#include "lab/export/outbox.hpp"

namespace posterior::platform {
namespace {

namespace fs = std::filesystem;

constexpr auto kQuietBeforeWriting = std::chrono::milliseconds(400);
constexpr const char* kKept =
    "Your work is kept as it changes, and is back when the lab starts again.";

std::string from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_there(const std::string& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

}  // namespace

std::string usual_work_folder() {
  if (const std::string state = from_environment("XDG_STATE_HOME"); !state.empty())
    return state + "/posterior-lab";
  const std::string home = from_environment("HOME");
  return home.empty() ? "" : home + "/.local/state/posterior-lab";
}

std::string usual_output_folder() {
  std::error_code unknown;
  const std::string downloads = from_environment("HOME") + "/Downloads";
  return is_there(downloads) ? downloads : fs::current_path(unknown).string();
}

void write_finished_file(ui::App& app) {
  Outbox& outbox = app.ui().outbox();
  const std::optional<OutFile> file = outbox.take();
  if (!file) return;
  const std::string folder = outbox.folder.starts_with("~/")
                                 ? from_environment("HOME") + outbox.folder.substr(1)
                                 : outbox.folder;
  try {
    outbox.report("Saved as " + add_file(folder, file->name, file->bytes), false);
  } catch (const InputError& error) {
    outbox.report(error.what() + std::string(" Save, at the top, lets you name another folder."),
                  true);
  }
  app.request_frame();
}

WorkOnDisk::WorkOnDisk(std::string folder, ui::App& app, bool given)
    : folder_(std::move(folder)), app_(app) {
  app.page().saving.storage =
      folder_.empty() ? "Your work is not kept when the lab closes." : kKept;
  const std::string path = folder_ + "/work.json";
  const StoredFiles stored = [&](const std::string& key) {
    const std::string file = folder_ + "/" + key + ".data";
    return is_there(file) ? std::optional(read_file(file)) : std::nullopt;
  };
  std::vector<Experiment> rooms;
  try {
    if (!folder_.empty() && is_there(path)) {
      const std::string text = read_file(path);
      rooms = app.take_up_saved(text, stored);
      if (given) app.course().close();
    }
  } catch (const InputError& error) {
    // A newer lab may still want it, so nothing there is touched.
    app.page().message = "The saved work cannot be opened, and until " + path +
                         " is moved away no work is kept. " + error.what();
    app.page().saving.storage = "Your work is not kept when the lab closes.";
    folder_.clear();
  }
  if (given) rooms.insert(rooms.begin(), app.workspace().experiment());
  app.restore(rooms);
  written_ = app.work_revision();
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
    storage = kKept;
  } catch (const InputError& error) {
    const std::string complaint = std::string("Your work cannot be kept. ") + error.what();
    if (std::exchange(storage, complaint) != complaint) app_.page().message = complaint;
    app_.request_frame();
  }
}

// In this order, whatever work.json names is there.
void WorkOnDisk::write() {
  std::error_code ignored;  // writing says what is wrong
  fs::create_directories(folder_, ignored);
  const std::string text = app_.write_work(writer_);
  for (const auto& [key, bytes] : writer_.files()) {
    if (const std::string path = folder_ + "/" + key + ".data"; !is_there(path))
      replace_file(path, *bytes);
  }
  replace_file(folder_ + "/work.json", text);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
    const std::string key = entry.path().stem().string();
    const bool ours = entry.path().extension() == ".data" && key.size() == 16 &&
                      key.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (ours && !writer_.files().contains(key)) fs::remove(entry.path(), ignored);
  }
}

}  // namespace posterior::platform
