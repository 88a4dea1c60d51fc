#include "ui/invariants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "documents/lessons/settings.hpp"
#include "engine/data.hpp"
#include "engine/view_state.hpp"
#include "io/files.hpp"
#include "sources/file_slots.hpp"
#include "sources/guesses.hpp"

namespace posterior::testing {
namespace {

bool mentions_any(const std::string& did, std::initializer_list<const char*> words) {
  return std::ranges::any_of(words,
                             [&](const char* word) { return did.find(word) != std::string::npos; });
}

bool is_enabled(ui::App& app, const std::string& id) {
  return std::ranges::any_of(app.ui().mirror().nodes,
                             [&](const ui::Node& node) { return node.id == id && !node.disabled; });
}

}  // namespace

const std::vector<LockedLink>& locked_links() {
  static const std::vector<LockedLink> links = {
      {{parse_experiment(
            R"({"version": 1, "view": {"room": "probability", "weights": [1, 2, 7, 1, 1, 3]}})"),
        "",
        {{"room/digits"}, {"probability:die/weight/3"}}},
       [](const Experiment& e) { return e.view["weights"].list()[2]; }},
      {{parse_experiment(R"({"version": 1, "view": {"room": "likelihood", "heads": 9, "a": 7}})"),
        "",
        {{"likelihood:view/heads"}, {"likelihood:view/a"}}},
       [](const Experiment& e) { return Value::List{e.view["heads"], e.view["a"]}; }},
      {{experiment(R"({"source": "moons", "train": 44})", R"({"kind": "knn"})"),
        "",
        {{}, {"boundaries:data/train", "boundaries:experiment/seed"}}},
       [](const Experiment& e) {
         return Value::List{e.data["train"], static_cast<double>(e.seed)};
       }},
      {{experiment(mnist(100, 50), R"({"kind": "bernoulli_nb", "alpha": 3})"),
        "",
        {{}, {"digits:data/digit/3", "digits:model/0/alpha"}}},
       [](const Experiment& e) {
         return Value::List{std::ranges::count(e.data["classes"].integers(), 3) > 0,
                            e.models[0]["alpha"]};
       }}};
  return links;
}

std::string distinct_rows(Random& random) {
  constexpr int kRows = 41;
  const int shift = random.below(kRows);
  std::string csv = "own_x,own_y,kind\n";
  for (int n = 0; n < kRows; ++n)
    csv += fmt::format("{}.37,{}.61,{}\n", (7 * n + shift) % kRows, 11 * n % kRows, "ab"[n % 2]);
  return csv;
}

Invariants::Invariants(DesktopWindow& window, std::string folder)
    : window_(window), app_(window.screen.app), folder_(std::move(folder)), stored_(app_.rooms()) {
  note();
}

void Invariants::check(const std::string& did) {
  check_split();
  check_locks(did);
  check_score();
  check_rooms_rest();
  check_undo(did);
  note();
}

void Invariants::check_split() const {
  const auto& results = app_.workspace().results();
  const Spec& spec = app_.workspace().experiment().data;
  if (!results || app_.workspace().stale() || spec.kind != "table" || !spec["path"].is_text() ||
      !assets().keeps(spec["path"].text()) ||
      !assets().open(spec["path"].text())->bytes.starts_with("own_x"))
    return;
  const Part& train = results->data->training_rows();
  const Part& test = results->data->test;
  // A text column's codes, and one column alone, tell no rows apart from painted points.
  if (train.x.columns() != 2 ||
      (spec["text_columns"].is_list() && !spec["text_columns"].list().empty()))
    return;
  int shared = 0;
  for (int n = 0; n < train.size(); ++n) {
    for (int m = 0; m < test.size(); ++m) {
      if (std::hypot(train.x(n, 0) - test.x(m, 0), train.x(n, 1) - test.x(m, 1)) < 1e-3) ++shared;
    }
  }
  REQUIRE(shared == 0);
}

void Invariants::check_locks(const std::string& did) const {
  const Restrictions now = app_.editor().restrictions();
  // Enter and Space may press the link that leaves an exercise.
  if (!mentions_any(did, {"exercise", "Enter", "Space"})) REQUIRE(now == restrictions_);
  for (const LockedLink& link : locked_links()) {
    const Experiment& start = link.exercise.experiment;
    if (now != link.exercise.restrictions) continue;
    REQUIRE(link.locked_values(app_.editor().as_left(start.view.kind)).quoted() ==
            link.locked_values(start).quoted());
  }
}

void Invariants::check_rooms_rest() const {
  if (was_reading_ && app_.reader().has_stage()) REQUIRE(app_.rooms() == rooms_);
}

void Invariants::check_undo(const std::string& did) {
  constexpr int kMostStepsOfAnAction = 4;
  const Experiment after = app_.workspace().experiment();
  const Experiment was = before(after.view.kind);
  // Locks rightly keep Undo from what came before them.
  const bool fenced = app_.editor().restrictions() != restrictions_ || app_.reader().on_show();
  if (same_work(was, after) || fenced || app_.page().presentation.on || app_.intake().is_open() ||
      same_work(was, opening_experiment(after.view.kind)) ||
      mentions_any(did, {"undo", "press Z", "save/reset", "Enter", "Space"}))
    return;
  int steps = 0;
  const auto press = [&](const char* id) {
    app_.ui().queue({id});
    window_.screen.hurry();
  };
  for (; steps < kMostStepsOfAnAction && !same_work(app_.workspace().experiment(), was); ++steps) {
    REQUIRE(is_enabled(app_, "undo"));
    press("undo");
  }
  REQUIRE(same_work(app_.workspace().experiment(), was));
  for (; steps > 0; --steps) press("redo");
  REQUIRE(same_work(app_.workspace().experiment(), after));
}

void Invariants::check_score() {
  const Course& course = app_.course();
  if (course.lesson() == nullptr) return;
  std::string answers = course.progress().student;
  for (const auto& [step, answer] : course.progress().answers)
    answers += fmt::format("\n{} {} {}", step, answer.text, dump_json(json_of(answer.settings)));
  auto& [last_answers, last_score] = scores_[course.text()];
  if (answers == last_answers) REQUIRE(course.score().first >= last_score);
  last_answers = answers;
  last_score = course.score().first;
}

void Invariants::check_stored() {
  WorkWriter writer;
  const std::string own = app_.write_work(writer);
  Course course(assets());
  course.restore(lessons_in_saved_work(own));
  REQUIRE(Json::parse(course.saved())["lessons"] == Json::parse(app_.course().saved())["lessons"]);
  const StoredFiles written = [&](const std::string& key) { return *writer.files().at(key); };
  std::vector<Experiment> rooms = read_saved_work(own, written, assets());
  rooms.resize(app_.rooms().size());
  std::vector<Experiment> stated;
  for (const Experiment& room : app_.rooms()) stated.push_back(with_known_guesses(room, assets()));
  REQUIRE(rooms == stated);

  window_.work.flush();
  if (std::ranges::count(std::exchange(stored_, rooms), rooms[0]) > 0 ||
      rooms[0] == opening_experiment(rooms[0].view.kind))
    return;
  Assets files;
  const StoredFiles on_disk = [&](const std::string& key) {
    return read_file(folder_ + "/" + key + ".data");
  };
  const std::vector<Experiment> kept =
      read_saved_work(read_file(folder_ + "/work.json"), on_disk, files);
  CAPTURE(to_json(rooms[0]), read_file(folder_ + "/work.json"));
  REQUIRE(std::ranges::count(kept, rooms[0]) > 0);
  for (const Experiment& room : kept) {
    for (const FileSlot& slot : filled_slots(room.data))
      REQUIRE(files.keeps(room.data[slot.key].text()));
  }
}

void Invariants::note() {
  rooms_ = app_.rooms();
  restrictions_ = app_.editor().restrictions();
  was_reading_ = app_.reader().has_stage();
}

Experiment Invariants::before(const std::string& room) const {
  const auto found = std::ranges::find(rooms_, room, [](const auto& e) { return e.view.kind; });
  return found != rooms_.end() ? *found : opening_experiment(room);
}

}  // namespace posterior::testing
