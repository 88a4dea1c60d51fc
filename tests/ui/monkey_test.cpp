// Random use of the whole interface. ./dev monkey makes the run longer, or gives it another seed.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <set>

#include "io/bundled.hpp"
#include "random_tables.hpp"
#include "ui/desktop_window.hpp"
#include "ui/intake/own_data.hpp"
#include "ui/invariants.hpp"

namespace posterior::testing {
namespace {

int setting(const char* name, int otherwise) {
  const char* const text = std::getenv(name);
  return text != nullptr ? std::stoi(text) : otherwise;
}

constexpr const char* kMonkeysLesson = R"({"format": "posterior-lesson", "version": 1,
  "id": "monkey", "title": "Monkey", "personal": true, "steps": [
    {"id": "a", "title": "A", "experiment": {"version": 1, "view": {"room": "likelihood"}},
     "task": {"kind": "number", "question": "How much?", "answer": "0.8"}},
    {"id": "b", "title": "B", "experiment": {"version": 1,
       "data": {"source": "moons", "train": 30, "test": 10}, "models": [{"kind": "knn"}]},
     "values": {"n": {"setting": "data/train"}},
     "task": {"kind": "number", "question": "How many?", "answer": "n"}}]})";

class Monkey {
 public:
  Monkey(const ScratchFolder& folder, int seed) : folder_(folder), random_(seed) { open_window(); }

  DesktopWindow& window() { return windows_.at(front_)->desktop; }
  Invariants& invariants() { return windows_.at(front_)->invariants; }
  Screen& screen() { return window().screen; }

  /// Does one thing, and says what.
  std::string act() {
    const double luck = random_.uniform();
    if (luck < 0.01) return resize();
    if (luck < 0.015) return drop_file();
    if (luck < 0.020) return bring_experiment();
    if (luck < 0.026) return bring_lesson();
    if (luck < 0.032) return follow_link();
    if (luck < 0.036) return open_window();
    if (luck < 0.042) return switch_window();
    if (luck < 0.048 && screen().experiment().data.has("test_fraction")) return paint_and_split();
    if (luck < 0.070 && screen().app.reader().has_stage()) return answer();
    if (luck < 0.15) return press_key();
    const ui::Node node = any_control(luck < 0.35);
    if (luck < 0.55) return point_at(node);
    return use(node);
  }

 private:
  template <class List>
  auto one_of(const List& list) {
    return list[random_.below(static_cast<int>(list.size()))];
  }

  ui::Node any_control(bool prefer_figures) {
    std::vector<ui::Node> nodes = screen().app.ui().mirror().nodes;
    std::erase_if(nodes, [](const ui::Node& node) { return !node.takes_focus(); });
    const auto other = [](const ui::Node& node) { return node.role != ui::Role::figure; };
    if (prefer_figures && !std::ranges::all_of(nodes, other)) std::erase_if(nodes, other);
    // Else it would leave a room long before it had seen much of it.
    const ui::Node node = one_of(nodes);
    return node.region == ui::Region::header && random_.below(4) > 0 ? one_of(nodes) : node;
  }

  std::string resize() {
    ImGui::GetIO().DisplaySize = {one_of(std::array{320.0F, 390.0F, 800.0F, 1100.0F, 1440.0F}),
                                  one_of(std::array{300.0F, 800.0F, 2400.0F})};
    return "resize";
  }

  std::string drop_file() {
    screen().app.open_file(random_.below(2) == 0 ? "dropped.csv" : "other.csv",
                           random_.below(2) == 0 ? awkward_table(random_, 2 + random_.below(4))
                                                 : distinct_rows(random_));
    screen().hurry();
    if (random_.below(4) > 0) screen().app.ui().queue({"intake/accept"});
    return "drop a file";
  }

  /// Chance alone would seldom take these steps in this order.
  std::string paint_and_split() {
    const std::string fraction = one_of(std::array{"0.1", "0.3", "0.6"});
    for (const ui::Action& action : std::vector<ui::Action>{
             {"tool/Paint"},
             {"probe/paint"},
             {"data/preview"},
             {"intake/test_fraction/value", ui::Action::Kind::type, 0, fraction},
             {"intake/accept"}}) {
      screen().app.ui().queue(action);
      screen().hurry();
      screen().hurry();
    }
    return "paint, and test on " + fraction;
  }

  std::string bring_experiment() {
    Experiment experiment = one_of(locked_links()).exercise.experiment;
    if (random_.below(2) == 0) experiment = opening_experiment(experiment.view.kind);
    // The full set of digits would take all of the monkey's time.
    if (experiment.data.has("test")) experiment.data.set("train", 100);
    screen().app.open_file("experiment.json", to_json(experiment));
    return "open an experiment";
  }

  std::string bring_lesson() {
    const std::string id = one_of(std::array{"probability", "likelihood", "logistic"});
    ui::App& app = screen().app;
    if (random_.below(2) == 0) {
      app.reader().open_chapter(id, "", app.page().message);
    } else {
      app.open_file("lesson.json", kMonkeysLesson);
    }
    return "open a lesson";
  }

  /// As a link or as a file. One in three has no locks.
  std::string follow_link() {
    Exercise exercise = one_of(locked_links()).exercise;
    if (random_.below(3) == 0) exercise.restrictions = {};
    const std::string text = write_exercise(exercise, assets());
    if (random_.below(2) == 0) {
      screen().app.open_exercise(read_exercise(text, assets()));
    } else {
      screen().app.open_file("exercise.json", text);
    }
    return "open an exercise";
  }

  /// Its work must be stored by now, as the other window may rightly replace its settings.
  void leave_window() { invariants().check_stored(); }

  /// In place of either of the two, so that it is also a restart.
  std::string open_window() {
    const bool first = !windows_[0];
    const int next = first ? 0 : random_.below(2);
    if (next != front_) leave_window();
    front_ = next;
    windows_.at(front_).reset();
    windows_.at(front_) = std::make_unique<Window>(folder_);
    if (first) screen().app.edit(opening_experiment("boundaries"));
    screen().hurry();
    return "open a window";
  }

  std::string switch_window() {
    leave_window();
    if (windows_.at(1 - front_)) front_ = 1 - front_;
    screen().come_to_front();
    return "switch windows";
  }

  /// Often rightly, so that there is a score to lose.
  std::string answer() {
    ui::Ui& ui = screen().app.ui();
    if (random_.below(4) == 0)
      ui.queue({"lesson/student", ui::Action::Kind::type, 0, one_of(std::array{"s1", "s2"})});
    const std::string step = one_of(screen().app.course().lesson()->steps).id;
    ui.queue({"section/" + step});
    ui.queue({"lesson/" + step + "/answer", ui::Action::Kind::type, 0,
              one_of(std::array{"1/4", "0.8", "30"})});
    ui.queue({"lesson/" + step + one_of(std::array{"/choice/0", "/choice/1"})});
    ui.queue({"lesson/" + step + "/check"});
    return "answer";
  }

  std::string press_key() {
    const ImGuiKey key = one_of(std::array{
        ImGuiKey_Tab, ImGuiKey_Tab, ImGuiKey_Enter, ImGuiKey_Space, ImGuiKey_Escape,
        ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow,
        ImGuiKey_Home, ImGuiKey_End, ImGuiKey_PageUp, ImGuiKey_PageDown, ImGuiKey_Z, ImGuiKey_Y});
    for (const bool down : {true, false}) {
      ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, down && (key == ImGuiKey_Z || key == ImGuiKey_Y));
      ImGui::GetIO().AddKeyEvent(key, down);
    }
    return std::string("press ") + ImGui::GetKeyName(key);
  }

  /// A click, or a drag that may end outside.
  std::string point_at(const ui::Node& node) {
    const auto within = [&](const ui::Rect& rect) {
      return ImVec2(rect.x + static_cast<float>(random_.uniform()) * rect.width,
                    rect.y + static_cast<float>(random_.uniform()) * rect.height);
    };
    const ImVec2 from = within(node.rect);
    const ImVec2 to = random_.below(2) == 0 ? from : within(node.rect.inset(-30));
    screen().start_drag(from, to);
    return "point at " + node.id;
  }

  std::string use(const ui::Node& node) {
    using enum ui::Action::Kind;
    static const std::vector<std::string> typed = {
        "0",    "1",    "2",          "3",    "0.5",    "40",  "1e-9",  "1e9",      "-1",  "1e400",
        "2, 5", "0, 0", "1, 2; 3, 4", "x1^9", "ln(x2)", "1/0", "%s %n", "<b>é</b>", "50%", ""};
    ui::Action action{node.id};
    if (node.positions > 0) action = {node.id, choose, random_.below(node.positions)};
    if (node.role == ui::Role::field || node.role == ui::Role::essay)
      action = {node.id, type, 0, one_of(typed)};
    if (node.role == ui::Role::figure) {
      action = {node.id,
                one_of(std::array{activate, move, move, zoom}),
                random_.below(601) - 300,
                "",
                random_.below(3) - 1,
                random_.below(3) - 1};
    }
    screen().app.ui().queue(action);
    return fmt::format("use {} at {} with '{}'", node.id, action.position, action.text);
  }

  struct Window {
    explicit Window(const ScratchFolder& folder)
        : desktop(folder), invariants(desktop, folder.path) {}

    DesktopWindow desktop;
    Invariants invariants;
  };

  const ScratchFolder& folder_;
  Random random_;
  std::array<std::unique_ptr<Window>, 2> windows_;
  int front_ = 0;
};

}  // namespace

TEST_CASE("a monkey causes no crash, NaN, broken lock or lost work, even in mid-training",
          "[monkey]") {
  const int actions = setting("POSTERIOR_MONKEY_ACTIONS", 1000);
  const int seed = setting("POSTERIOR_MONKEY_SEED", 1);
  const ScratchFolder folder;
  Monkey monkey(folder, seed);
  std::set<std::string> views;
  for (int i = 0; i < actions; ++i) {
    const std::string did = monkey.act();
    Screen& screen = monkey.screen();
    CAPTURE(seed, i, did, to_json(screen.experiment()));
    screen.hurry();
    screen.app.ui().outbox().take();
    // It must not wander the disk.
    ui::file_chooser(screen.app.ui()).open = false;
    const Experiment& now = screen.experiment();
    views.insert(now.view.kind + now.view["tab"].text());
    REQUIRE(parse_experiment(to_json(now)) == now);
    REQUIRE_THAT(line_with_nan(screen.text()), Catch::Matchers::Equals(""));
    monkey.invariants().check(did);
    if (i % 10 == 0) monkey.invariants().check_stored();
  }
  CHECK(views.size() >= 12);
}

}  // namespace posterior::testing
