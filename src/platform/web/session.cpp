#include "platform/web/session.hpp"

#include "core/error.hpp"
#include "documents/experiment_file.hpp"
#include "documents/lessons/standing.hpp"
#include "engine/stage.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "figure/svg.hpp"
#include "io/files.hpp"
#include "platform/mirror_json.hpp"
#include "platform/web/questions.hpp"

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

/// A lesson's article keeps it on show, beside the hand-in.
void warn_of_course_system(ui::PageState& page, const std::string& text) {
  if (page.reader.course.is_assigned()) {
    page.reader.warning = text;
  } else if (!text.empty()) {
    page.message = text;
  }
}

ui::Action action_of(const Json& message) {
  static constexpr std::array<std::string_view, 6> kKinds = {"activate", "choose", "type",
                                                             "move",     "zoom",   "draft"};
  const auto kind = std::ranges::find(kKinds, message["kind"].get<std::string>()) - kKinds.begin();
  return {message["id"],
          static_cast<ui::Action::Kind>(kind),
          message.value("position", 0),
          message.value("text", ""),
          message.value("dx", 0),
          message.value("dy", 0)};
}

std::string room_for(double size, const std::string& name) {
  try {
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(size));
    return bytes;
  } catch (const std::exception&) {
    throw InputError("There is not enough memory for " + name +
                     ". Reload the page, or use a part of the file.");
  }
}

std::string report_key(int request) { return "report " + std::to_string(request); }

/// What the Embed panel has put together.
Exercise embed_of(ui::App& app) {
  Exercise exercise = app.exercise();
  const ui::EmbedState& embed = ui::embed_state(app.ui());
  exercise.lesson.clear();
  set_stage(exercise.experiment.view, embed.show, embed.controls);
  prune_stage(exercise.experiment);
  return exercise;
}

Exercise whole_lab_of(ui::App& app) {
  Exercise exercise = app.exercise();
  const Results* results = app.workspace().results().get();
  if (results != nullptr && results->view.kind != exercise.experiment.view.kind) results = nullptr;
  exercise.experiment = without_stage(exercise.experiment, results);
  return exercise;
}

/// Acts on the message if it is about a chapter or a lesson.
void tell_course(ui::App& app, const std::string& type, const Json& message) {
  const auto field = [&](const char* name) { return message[name].get<std::string>(); };
  if (type == "resume") app.resume_lesson(field("student"), field("progress"));
  if (type == "warn") warn_of_course_system(app.page(), field("text"));
  if (type == "chapter")
    app.reader().open_chapter(field("id"), field("section"), app.page().message);
  if (type == "place" && !app.course().is_assigned())
    app.course().move_to(field("place") == "lab" ? Course::Place::lab : Course::Place::contents);
  if (type == "sameStudent") app.course().claim_all();
}

Json describe(const Activity& activity) {
  Json json;
  json["label"] = activity.label;
  if (activity.progress) json["share"] = *activity.progress;
  return json;
}

}  // namespace

Session::Session(ui::Textures& textures) : app_(assets_, textures, opening_experiment()) {
  app_.ui().outbox().make_png = svg_of;
}

void Session::receive(std::string_view text) {
  const Json message = parse_json(text, "The message");
  const std::string type = message["type"];
  const auto field = [&](const char* name) { return message[name].get<std::string>(); };

  if (type == "run" || type == "load") {
    open_experiment(message.value("id", 0), type == "load");
    return;
  }
  if (type == "report") {
    requests_.emplace_back(message["id"].get<int>(), app_.workspace());
    return;
  }
  if (type == "ask") {
    ask(message["id"], field("topic"), message["files"]);
    return;
  }
  if (type == "cancel") {
    requests_.remove_if([&](const Request& request) { return request.id() == message["id"]; });
    return;
  }
  if (type == "merge") {
    merged_ = shared_.merge(field("own"), field("stored"));
    return;
  }
  if (type == "mergeStored") {
    shared_.confirm();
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
  if (type == "pointer") feed_pointer(message, app_.zoom());
  if (type == "action") app_.ui().queue(action_of(message));
  if (type == "focus") app_.ui().set_focus(field("id"), message["visible"]);
  if (type == "dismiss") app_.ui().dismiss_tooltip();
  if (type == "framed") app_.page().framed = true;
  if (type == "theme") app_.page().dark = message["dark"];
  if (type == "saved") app_.ui().outbox().report(field("text"), message["failed"]);
  if (type == "storage") app_.page().saving.storage = field("text");
  if (type == "storageRisk") app_.reader().storage_risk = field("text");
  if (type == "restore") restore(field("work"));
  if (type == "say") app_.page().message = field("text");
  tell_course(app_, type, message);
  app_.request_frame();
}

void Session::ask(int request, const std::string& topic, int files) {
  Question question{parse_json(take_text("question"), "The question"), {}, app_, assets_};
  for (int i = 0; i < files; ++i)
    question.files.push_back(take_text("question file " + std::to_string(i)));
  requests_.emplace_back(request, answer_to(topic, std::move(question)));
}

void Session::begin_file(const std::string& name, double size) {
  require_within_limit(static_cast<std::uint64_t>(size), name);
  app_.intake().arrival = {name, static_cast<std::size_t>(size), room_for(size, name)};
}

char* Session::make_room(const std::string& key, std::size_t size) {
  try {
    return (texts_[key] = std::string(size, '\0')).data();
  } catch (const std::exception&) {
    return nullptr;
  }
}

std::string Session::take_text(const std::string& key) {
  auto text = texts_.extract(key);
  return text ? std::move(text.mapped()) : std::string();
}

void Session::open_experiment(int request, bool on_screen) try {
  const std::string text = take_text("experiment");
  if (!on_screen) {
    requests_.emplace_back(request, read_experiment_file(text, assets_), assets_);
    return;
  }
  app_.open_exercise(read_exercise(text, assets_));
  if (app_.workspace().problem()) app_.workspace().retry();
  app_.request_frame();
} catch (const std::bad_alloc&) {
  throw InputError(kOutOfMemory);
}

void Session::add_to_file(std::string_view bytes) {
  if (auto& file = app_.intake().arrival) file->bytes += bytes;
}

void Session::end_file() {
  if (auto file = std::exchange(app_.intake().arrival, {}))
    app_.open_file(file->name, std::move(file->bytes));
}

void Session::restore(const std::string& work) {
  const StoredFiles stored = writer_.keeping_keys([&](const std::string& key) {
    return texts_.contains(key) ? std::optional(take_text(key)) : std::nullopt;
  });
  app_.restore(work.empty() ? std::vector<Experiment>() : app_.take_up_saved(work, stored));
  shared_ = SharedWork(work);
}

std::string_view Session::take(const std::string& what) {
  if (what == "file") return taken_ = app_.ui().outbox().take().value_or(OutFile()).bytes;
  if (what.starts_with("report ")) return taken_ = take_text(what);
  if (what == "work") return taken_ = app_.write_work(writer_);
  if (what == "merged work") return merged_;
  if (what == "standing") return taken_ = standing_of(app_.course());
  try {
    if (what == "exercise") return taken_ = write_exercise(app_.exercise(), assets_);
    if (what == "embed") return taken_ = write_exercise(embed_of(app_), assets_);
    if (what == "whole lab") return taken_ = write_exercise(whole_lab_of(app_), assets_);
    // The figures on show, for printing.
    if (what == "paper") return taken_ = joined(app_.figures_on_paper(), "");
    if (what == "carried size")
      return taken_ = std::to_string(carried_size(app_.exercise(), assets_));
  } catch (const InputError&) {
    return {};
  }
  std::string().swap(taken_);
  return writer_.files().contains(what) ? *writer_.files().at(what) : std::string_view();
}

void Session::work(double milliseconds) {
  const auto budget = std::chrono::duration_cast<Clock::duration>(Milliseconds(milliseconds));
  const Clock::time_point deadline = Clock::now() + budget;
  app_.work(requests_.empty() ? budget : budget / 2);
  // Turn about, so that a short question does not wait for a long one.
  while (std::ranges::any_of(requests_, &Request::has_work)) {
    for (Request& request : requests_) {
      if (request.has_work()) request.step();
    }
    if (Clock::now() >= deadline) return;
  }
}

std::optional<Clock::time_point> Session::due() const {
  return std::ranges::any_of(requests_, &Request::has_work) ? Clock::time_point() : app_.due();
}

std::string Session::poll() {
  Json events;
  Json& finished = events["finished"] = Json::array();
  requests_.remove_if([&](Request& request) {
    if (!request.done()) return false;
    finished.emplace_back()["id"] = request.id();
    try {
      texts_[report_key(request.id())] = request.finish();
    } catch (const InputError& error) {
      finished.back()["error"] = error.what();
    }
    return true;
  });
  Json& running = events["running"] = Json::array();
  for (const Request& request : requests_) {
    if (const auto activity = request.activity())
      running.emplace_back(describe(*activity))["id"] = request.id();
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
  if (app_.page().framed && is_staged(app_.workspace().experiment().view) &&
      !app_.reader().on_show())
    events["embedded"] = true;
  events["workRevision"] = app_.work_revision();
  events["awaitsResults"] = app_.workspace().stale() && due().has_value();
  events["wantsFrame"] = app_.wants_frame();
  events["showingResults"] = app_.showing_results();
  return dump_json(events);
}

}  // namespace posterior::platform
