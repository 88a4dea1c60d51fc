// How files come into the app.
#include "core/error.hpp"
#include "io/files.hpp"
#include "lab/export/experiment_file.hpp"
#include "ui/app.hpp"
#include "ui/intake/own_data.hpp"

namespace posterior::ui {

void App::open_file(const std::string& name, std::string bytes) {
  request_frame();
  page_.message.clear();
  file_chooser(ui_).open = false;
  try {
    const Glance glance = glance_at(bytes);
    if (glance.kind == Glance::Kind::document) {
      open_document(name, std::move(bytes));
      intake_.cancel();
      return;
    }
    if (page_.model && !page_.model->description().empty()) {
      page_.model->ask(name, std::move(bytes));
      return;
    }
    page_.model.reset();
    // It may be the file that the experiment on screen names, and lacks.
    if (workspace_.problem() && intake_.supply(workspace_.experiment().data, name, bytes)) {
      workspace_.retry();
      return;
    }
    intake_.add(name, std::move(bytes), glance);
  } catch (const InputError& error) {
    page_.message = name + " cannot be opened. " + error.what();
  }
}

void App::open_path(const std::string& path) {
  try {
    open_file(path.substr(path.rfind('/') + 1), read_file(path));
  } catch (const InputError& error) {
    page_.message = error.what();
    request_frame();
  }
}

void App::open_document(const std::string& name, std::string text) {
  if (is_model_file(text)) {
    page_.model = std::make_unique<OpenedModel>(name, std::move(text), workspace_.results());
    return;
  }
  if (is_hand_in(text)) {
    course().resume(text);
    take_edits(course().as_answered());
  } else if (is_for_students(text)) {
    open_exercise(text);

  } else {
    take_edits(read_experiment_file(text, workspace_.assets()));
  }
  page_.model.reset();
}

}  // namespace posterior::ui
