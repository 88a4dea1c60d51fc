#include "platform/web/session.hpp"

#include "core/error.hpp"
#include "io/files.hpp"
#include "lab/export/experiment_file.hpp"
#include "lab/export/svg.hpp"
#include "lab/json.hpp"
#include "lab/report.hpp"
#include "platform/mirror_json.hpp"

namespace posterior::platform {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

void feed_pointer(const Json& message, float zoom) {
  ImGuiIO& io = ImGui::GetIO();
  const std::string source = message.value("source", "mouse");
  io.AddMouseSourceEvent(source == "touch" ? ImGuiMouseSource_TouchScreen
                         : source == "pen" ? ImGuiMouseSource_Pen
                                           : ImGuiMouseSource_Mouse);
  const auto place = [&](const char* key) {
    return message.contains(key) ? message[key].get<float>() / zoom : -FLT_MAX;
  };
  io.AddMousePosEvent(place("x"), place("y"));
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, message.value("down", false));
}

std::string standing_of(const Course& course) {
  const Lesson* lesson = course.lesson();
  const auto [earned, most] = lesson != nullptr ? course.score() : std::pair(0.0, 0.0);
  const auto is_open = [&](const LessonStep& step) {
    return step.task && !course.progress().answers.contains(step.id);
  };
  return dump_json({{"earned", earned},
                    {"most", most},
                    {"complete", lesson == nullptr || std::ranges::none_of(lesson->steps, is_open)},
                    {"progress", course.saved(false)}});
}

ui::Action action_of(const Json& message) {
  static constexpr std::array<std::string_view, 5> kKinds = {"activate", "choose", "type", "move",
                                                             "zoom"};
  const auto kind = std::ranges::find(kKinds, message["kind"].get<std::string>()) - kKinds.begin();
  return {message["id"],
          static_cast<ui::Action::Kind>(kind),
          message.value("position", 0),
          message.value("text", ""),
          message.value("dx", 0),
          message.value("dy", 0)};
}

/// Of a workspace that has settled: its "report", or the "error" that stands in the way.
Json outcome_of(const Workspace& workspace) {
  Json outcome;
  try {
    outcome["report"] = report_of(workspace);
  } catch (const InputError& error) {
    outcome["error"] = error.what();
  }
  return outcome;
}

Json describe(const Activity& activity) {
  Json json;
  json["label"] = activity.label;
  if (activity.progress) json["share"] = *activity.progress;
  return json;
}

}  // namespace

Session::Session(ui::Textures& textures) : app_(assets_, textures, opening_experiment(), true) {
  app_.ui().outbox().make_png = svg_of;
}

void Session::receive(std::string_view text) {
  const Json message = parse_json(text, "The message");
  const std::string type = message["type"];
  const auto field = [&](const char* name) { return message[name].get<std::string>(); };

  if (type == "run") {
    runs_.push_back({message["id"], Workspace(assets_, Watch::result,
                                              read_experiment_file(field("experiment"), assets_))});
    return;
  }
  if (type == "progress") {
    assets_.set_progress(field("file"), message["share"]);
    return;
  }
  if (type == "file") begin_file(field("name"), message["size"]);
  if (type == "fileEnd") end_file();
  if (type == "fileFailed") app_.intake().arrival.reset();
  if (type == "failed") assets_.fail(field("file"), field("reason"));
  if (type == "load") {
    app_.open_exercise(field("experiment"));
    if (app_.workspace().problem()) app_.workspace().retry();
  }
  if (type == "pointer") feed_pointer(message, app_.zoom());
  if (type == "action") app_.ui().queue(action_of(message));
  if (type == "focus") app_.ui().set_focus(field("id"), message["visible"]);
  if (type == "dismiss") app_.ui().dismiss_tooltip();
  if (type == "theme") app_.page().dark = message["dark"];
  if (type == "fileTaken") std::string().swap(outgoing_);
  if (type == "saved") app_.ui().outbox().report(field("text"), message["failed"]);
  if (type == "storage") app_.page().saving.storage = field("text");
  if (type == "resume") app_.resume_lesson(field("student"), field("progress"));
  if (type == "restore") restore(field("work"));
  if (type == "say") app_.page().message = field("text");
  app_.request_frame();
}

void Session::begin_file(const std::string& name, double size) {
  require_within_limit(static_cast<std::uint64_t>(size), name);
  Intake::Arrival file{name, static_cast<std::size_t>(size)};
  try {
    file.bytes.reserve(file.size);
  } catch (const std::bad_alloc&) {
    throw InputError("There is not enough memory for " + name +
                     ". Reload the page, or use a part of the file.");
  }
  app_.intake().arrival = std::move(file);
}

void Session::add_to_file(std::string_view bytes) {
  if (auto& file = app_.intake().arrival) file->bytes += bytes;
}

void Session::end_file() {
  if (auto file = std::exchange(app_.intake().arrival, {}))
    app_.open_file(file->name, std::move(file->bytes));
}

void Session::restore(const std::string& work) {
  auto files = std::exchange(stored_, {});
  const StoredFiles stored = [&](const std::string& key) {
    return files.contains(key) ? std::optional(files[key]) : std::nullopt;
  };
  const auto rooms =
      work.empty() ? std::vector<Experiment>() : read_saved_work(work, stored, assets_);
  if (!work.empty()) app_.restore_lessons(lessons_in_saved_work(work));
  app_.restore(rooms);
}

std::string_view Session::take(const std::string& what) {
  if (what == "next file") {
    app_.ui().outbox().take().value_or(OutFile()).bytes.swap(outgoing_);
    return {};
  }
  if (what == "file") return outgoing_;
  if (what == "report") return taken_ = dump_json(outcome_of(app_.workspace()));
  if (what == "work") return taken_ = writer_.write(app_.rooms(), app_.course().saved(), assets_);
  if (what == "largest file")
    return taken_ = std::to_string(largest_carried_file(app_.exercise(), assets_));
  if (what == "standing") return taken_ = standing_of(app_.course());
  try {
    if (what.ends_with("exercise"))
      return taken_ = write_exercise(app_.exercise(), assets_, what != "exercise");
  } catch (const InputError&) {
    return {};
  }
  std::string().swap(taken_);
  return writer_.files().contains(what) ? writer_.files().at(what)->bytes : std::string_view();
}

void Session::work(double milliseconds) {
  const auto budget = std::chrono::duration_cast<Clock::duration>(Milliseconds(milliseconds));
  const Clock::time_point deadline = Clock::now() + budget;
  app_.work(runs_.empty() ? budget : budget / 2);
  for (Run& run : runs_) {
    while (run.workspace.step()) {
      if (Clock::now() >= deadline) return;
    }
  }
}

std::optional<Clock::time_point> Session::due() const {
  for (const Run& run : runs_) {
    if (run.workspace.due()) return Clock::time_point();
  }
  return app_.due();
}

std::string Session::poll() {
  Json events;
  Json& finished = events["finished"] = Json::array();
  std::erase_if(runs_, [&](const Run& run) {
    if (!run.workspace.settled()) return false;
    finished.emplace_back(outcome_of(run.workspace))["id"] = run.id;
    return true;
  });
  Json& running = events["running"] = Json::array();
  for (const Run& run : runs_) {
    if (const auto activity = run.workspace.activity())
      running.emplace_back(describe(*activity))["id"] = run.id;
  }
  if (const auto activity = app_.workspace().activity()) events["activity"] = describe(*activity);

  if (app_.ui().mirror() != sent_mirror_) {
    sent_mirror_ = app_.ui().mirror();
    events["mirror"] = to_json(sent_mirror_);
  }
  if (const auto time = due())
    events["wait"] = std::max(0.0, Milliseconds(*time - Clock::now()).count());
  if (const auto& problem = app_.workspace().problem()) events["problem"] = problem->message;
  events["files"] = assets_.awaited();
  events["takingFile"] = app_.intake().arrival.has_value();
  if (const auto& file = app_.ui().outbox().finished()) events["finishedFile"] = file->name;
  events["workRevision"] = app_.work_revision();
  events["awaitsResults"] = app_.workspace().stale() && due().has_value();
  events["wantsFrame"] = app_.wants_frame();
  events["showingResults"] = app_.showing_results();
  return dump_json(events);
}

}  // namespace posterior::platform
