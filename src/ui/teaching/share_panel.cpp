#include <algorithm>

#include "core/error.hpp"
#include "documents/lessons/checking.hpp"
#include "engine/kinds.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "ui/teaching/teaching.hpp"
#include "ui/widgets/band.hpp"
#include "ui/widgets/save_status.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {

namespace {

/// Of the page and the zip, this is only the exercise. web/one-page.ts puts the lab around it.
Job<OutFile> exercise_file(std::string name, Exercise exercise, Assets& assets) {
  const auto write = name.ends_with(".json") ? write_exercise_in_slices : pack_exercise;
  OutFile file;
  file.bytes = co_await write(std::move(exercise), assets, name.ends_with(".zip")).worth(1);
  file.name = std::move(name);
  co_return file;
}

/// Says why not, if not. The lab's own chapters are checked when it is built.
bool may_be_shared(const Room& room, Column& column, LessonCheck& check, const Course& course) {
  if (course.place() != Course::Place::lesson || course.chapter() != nullptr ||
      course.lesson()->lacks_answers())
    return true;
  const auto has_work = [](const LessonStep& step) { return step.task || !step.values.empty(); };
  if (std::ranges::none_of(course.lesson()->steps, has_work)) return true;
  Assets& assets = room.workspace.assets();
  if (check.text != course.text() || check.files != assets.kept_count())
    check = {course.text(), assets.kept_count(),
             check_lesson_in_slices(*course.lesson(), course.progress().student, assets)};
  if (check.job) {
    paragraph(room.ui, column, "Checking that every step can be solved…");
    progress_bar(room.ui, column.take(6, kGap), "Checking the lesson", check.job->progress(),
                 "share/check");
  } else if (!check.fault.empty()) {
    paragraph(room.ui, column, "This lesson cannot be handed out. " + check.fault,
              {.colour = room.ui.theme().error_text}, Role::alert);
    column.skip(10);
  }
  return !check.job && check.fault.empty();
}

void share_buttons(const Room& room, Column& column, SharePanel& panel, const Course& course,
                   Presentation& presentation) {
  Ui& ui = room.ui;
  heading(ui, column, "Share", 17);
  paragraph(ui, column,
            course.place() == Course::Place::lesson
                ? "Each of these holds the open lesson, without your answers."
                : "Each of these opens what is on screen now.");
  column.skip(10);
  const auto offer = [&](const Button& look, const char* file, const char* words) {
    if (explained_button(ui, column, look, words)) {
      Exercise exercise =
          exercise_on_screen(room.workspace, course, room.editor.restrictions(), panel);
      ui.outbox().start(look.id, exercise_file(file, std::move(exercise), room.workspace.assets()));
    }
    save_status(ui, column, look.id);
  };
  const bool sound = may_be_shared(room, column, panel.check, course);
  if (sound && has_native_controls()) {
    // The page acts on these two itself, as a browser opens its clipboard only during a click.
    explained_button(
        ui, column, {"share/link", "Copy link", Look::primary},
        "With the seed, painted points, the training step and small data of your own.");
    explained_button(ui, column, {"share/iframe", "Copy iframe"},
                     "HTML to paste into a course page.");
    offer({"share/html", "One HTML file"}, "exercise.html",
          "The whole lab with this inside. It needs no server.");
    offer({"share/scorm", "SCORM zip"}, "exercise-scorm.zip",
          course.place() == Course::Place::lesson && course.lesson()->lacks_answers()
              ? "This is a student's copy, so the score would leave tasks out. Open your own "
                "lesson for this."
              : "For a course system. It reports a lesson's score, and resumes.");
  }
  if (sound)
    offer({"share/file", "Exercise file"}, "exercise.json",
          "For the page or the desktop app to open.");
  if (explained_button(ui, column, {"share/present", "Present"},
                       "One figure, on the full screen. Page Down and Page Up take steps.")) {
    presentation = {true};
    panel.open = false;
    ui.move_focus("present/next");
  }
}

/// Each thing that can be taken away, by its id and its name. The controls are those of the last
/// frame.
std::vector<std::pair<std::string, std::string>> restrictable(const Room& room) {
  std::vector<std::pair<std::string, std::string>> things;
  for (const Kind& kind : room_kinds()) {
    if (kind.name != room.draft.view.kind)
      things.emplace_back("room/" + kind.name, "Room: " + kind.title);
  }
  things.emplace_back("lessons", "The course");
  const auto add_control = [&](const std::string& id, const std::string& name) {
    things.emplace_back(id_in_room(room.draft.view.kind, id), name);
  };
  add_control("view/tab", "This room's tabs");
  if (room.draft.data.has(data_key::kPoints)) add_control("data/points", "Painting points");
  for (const Node& node : room.ui.mirror().nodes) {
    if (node.region == Region::controls && node.takes_focus() && !node.id.ends_with("/value") &&
        node.id != "controls" && node.id != "view/tab")
      add_control(node.id, node.label);
  }
  return things;
}

void restriction_controls(const Room& room, Column& column, Restrictions& restrictions) {
  Ui& ui = room.ui;
  heading(ui, column, "Hide or lock");
  const auto things = restrictable(room);
  std::vector<std::string> names;
  for (const auto& [id, name] : things)
    names.push_back(name + (restrictions.hides(id)   ? " (hidden)"
                            : restrictions.fixes(id) ? " (locked)"
                                                     : ""));
  int& chosen = ui.state<int>("share/thing");
  chosen = std::min(chosen, static_cast<int>(things.size()) - 1);
  chosen =
      select(ui, column.take(kControlHeight, 6), {"share/thing", "Room or control"}, names, chosen)
          .value_or(chosen);
  const std::string& id = things[chosen].first;
  Flow flow(column, kControlHeight, 6);
  if (const auto rule = segments(ui, flow, {"share/rule", "Make it"}, {"Free", "Locked", "Hidden"},
                                 restrictions.hides(id)   ? 2
                                 : restrictions.fixes(id) ? 1
                                                          : 0)) {
    restrictions.locked.erase(id);
    restrictions.hidden.erase(id);
    if (*rule > 0) (*rule == 1 ? restrictions.locked : restrictions.hidden).insert(id);
  }
  if (button(ui, flow, {"share/one-room", "Hide the other rooms", Look::link})) {
    for (const auto& [thing, name] : things) {
      if (thing.starts_with("room/") || thing == "lessons") restrictions.hidden.insert(thing);
    }
  }
  if (!restrictions.empty() && button(ui, flow, {"share/free", "Free all", Look::link}))
    restrictions = {};
  paragraph(ui, column,
            "Those who open what you share find " +
                exact(static_cast<double>(restrictions.hidden.size())) + " hidden and " +
                exact(static_cast<double>(restrictions.locked.size())) +
                " locked. Your own screen stays as it is.",
            kQuiet);
  column.skip(8);
}

}  // namespace

bool LessonCheck::step() {
  if (!job) return false;
  if (job->step()) return true;
  try {
    job->finish();
  } catch (const InputError& error) {
    fault = error.what();
  }
  job.reset();
  return true;
}

Exercise exercise_on_screen(const Workspace& workspace, const Course& course,
                            const Restrictions& in_force, const SharePanel& panel) {
  Exercise exercise{workspace.experiment(),
                    course.place() == Course::Place::lesson ? course.text() : "",
                    panel.restrictions};
  exercise.restrictions.hidden.insert(in_force.hidden.begin(), in_force.hidden.end());
  exercise.restrictions.locked.insert(in_force.locked.begin(), in_force.locked.end());
  Spec& view = exercise.experiment.view;
  if (view.has(view_key::kPauseAt) && !view[view_key::kPauseAt] && workspace.next_epoch())
    view.set(view_key::kPauseAt, static_cast<double>(workspace.pause_point()));
  return exercise;
}

float share_panel(const Room& room, const Rect& space, SharePanel& panel, const Course& course,
                  Presentation& presentation) {
  if (!panel.open) {
    panel.check = {};
    return 0;
  }
  return band(
      room.ui, space, [&](Column& part) { share_buttons(room, part, panel, course, presentation); },
      [&](Column& part) { restriction_controls(room, part, panel.restrictions); });
}

}  // namespace posterior::ui
