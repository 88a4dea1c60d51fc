#include "ui/app/open_together.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "core/error.hpp"
#include "io/files.hpp"
#include "sources/file_slots.hpp"
#include "ui/app/app.hpp"

namespace posterior::ui {

void open_together(App& app, const std::vector<std::string>& paths) {
  struct Read {
    std::string name;
    std::string bytes;
    bool is_document = false;
  };
  std::vector<Read> files;
  std::string failure;
  for (const std::string& path : paths) {
    try {
      Read& file = files.emplace_back(Read{name_in_folder(path), read_file(path)});
      file.is_document = sniff_file(file.bytes).kind == SniffedFile::Kind::document;
    } catch (const InputError& error) {
      failure = error.what();
    }
  }
  std::ranges::stable_sort(files, std::greater(), [](const Read& file) {
    return std::pair(file.is_document, file.bytes.size());
  });
  for (Read& file : files) app.open_file(file.name, std::move(file.bytes));
  if (failure.empty()) return;
  app.page().message = failure;
  app.request_frame();
}

bool supply_named_file(App& app, const std::string& name, std::string& bytes) {
  bool taken = app.intake().supply(app.workspace().experiment().data, name, bytes);
  const Lesson* lesson = app.course().lesson();
  for (std::size_t i = 0; !taken && lesson != nullptr && i < lesson->steps.size(); ++i)
    taken = app.intake().supply(lesson->steps[i].experiment.data, name, bytes);
  if (taken) app.workspace().retry();
  return taken;
}

void close_preview_for_document(App& app) {
  const Assets& assets = app.workspace().assets();
  std::map<std::string, std::shared_ptr<const OwnFile>> previewed;
  const Spec data = app.intake().is_open() ? app.intake().data() : Spec();
  for (const FileSlot& slot : filled_slots(data)) {
    if (const std::string& name = data[slot.key].text(); assets.keeps(name))
      previewed[name] = assets.open(name);
  }
  app.intake().cancel();
  for (const auto& [name, file] : previewed) {
    std::string bytes = file->bytes;
    supply_named_file(app, name, bytes);
  }
}

}  // namespace posterior::ui
