// How files come into the app.
#include "core/error.hpp"
#include "documents/report/report_file.hpp"
#include "experiment/words.hpp"
#include "io/files.hpp"
#include "ui/app/app.hpp"
#include "ui/app/open_together.hpp"
#include "ui/intake/own_data.hpp"

namespace posterior::ui {
namespace {

std::string refusal_of(const std::string& name, const char* reason) {
  return name + " cannot be opened. " + reason;
}

}  // namespace

void App::open_file(const std::string& name, std::string bytes) {
  request_frame();
  page_.message.clear();
  file_chooser(ui_).open = false;
  try {
    // The page gives a report to its editor, and never sends one here.
    if (bytes.starts_with(kReportOpening))
      throw InputError("It is a report. To write in it, open it in the lab's web page.");
    const SniffedFile sniffed = sniff_file(bytes);
    if (sniffed.kind == SniffedFile::Kind::document) {
      show_document(name, read_document(std::move(bytes), rooms_.workspace.assets()));
      close_preview_for_document(*this);
      return;
    }
    if (page_.model && !page_.model->description().empty()) {
      page_.model->ask(name, std::move(bytes));
      return;
    }
    page_.model.reset();
    if (supply_named_file(*this, name, bytes)) return;
    intake_.add(name, std::move(bytes), sniffed, rooms_.workspace.experiment().data);
    course().move_to(Course::Place::lab);
    // An open panel would push the preview off the screen.
    page_.documents_open = page_.saving.open = page_.sharing.open = false;
  } catch (const InputError& error) {
    page_.message = refusal_of(name, error.what());
  } catch (const std::bad_alloc&) {
    page_.message = refusal_of(name, kOutOfMemory);
  }
}

void App::open_path(const std::string& path) {
  try {
    open_file(name_in_folder(path), read_file(path));
  } catch (const InputError& error) {
    page_.message = error.what();
    request_frame();
  }
}

void App::show_document(const std::string& name, Document document) {
  using Kind = Document::Kind;
  if (document.kind == Kind::model) {
    page_.model =
        std::make_unique<OpenedModel>(name, std::move(document.text), rooms_.workspace.results());
    course().move_to(Course::Place::lab);
    return;
  }
  if (document.kind == Kind::hand_in) {
    page_.message = joined(course().resume(document.text), " ");
  }
  if (document.kind == Kind::exercise) open_exercise_file(std::move(document.exercise));
  if (document.kind == Kind::experiment &&
      !rooms_.editor.replace(std::move(document.exercise.experiment)))
    throw InputError(kLocked);
  if (document.kind == Kind::experiment) course().move_to(Course::Place::lab);
  page_.model.reset();
}

}  // namespace posterior::ui
