// Random use of the whole interface. ./dev monkey makes the run longer, or gives it another seed.
#include <cstdlib>
#include <set>

#include "lab/export/saved_work.hpp"
#include "random_tables.hpp"
#include "ui/intake/own_data.hpp"
#include "ui/screen.hpp"

namespace posterior::testing {
namespace {

int setting(const char* name, int otherwise) {
  const char* const text = std::getenv(name);
  return text != nullptr ? std::stoi(text) : otherwise;
}

class Monkey {
 public:
  Monkey(Screen& screen, int seed) : screen_(screen), random_(seed) {}

  /// Does one thing, and says what.
  std::string act() {
    const double luck = random_.uniform();
    if (luck < 0.01) return resize();
    if (luck < 0.013) return drop_file();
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
    std::vector<ui::Node> nodes = screen_.app.ui().mirror().nodes;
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
    screen_.app.open_file("dropped.csv", awkward_table(random_, 2 + random_.below(4)));
    return "drop a file";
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
    screen_.start_drag(from, to);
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
    screen_.app.ui().queue(action);
    return fmt::format("use {} at {} with '{}'", node.id, action.position, action.text);
  }

  Screen& screen_;
  Random random_;
};

/// Every room would come back after a reload, and so would the lessons' progress.
void check_nothing_is_lost(ui::App& app) {
  WorkWriter writer;
  const std::string work = writer.write(app.rooms(), app.course().saved(), assets());
  const StoredFiles stored = [&](const std::string& key) { return *writer.files().at(key); };
  REQUIRE(read_saved_work(work, stored, assets()) == app.rooms());
  Course course(assets());
  course.restore(lessons_in_saved_work(work));
  REQUIRE(Json::parse(course.saved())["lessons"] == Json::parse(app.course().saved())["lessons"]);
}

}  // namespace

TEST_CASE("a monkey causes no crash, NaN or lost work, even in the middle of training",
          "[monkey]") {
  const int actions = setting("POSTERIOR_MONKEY_ACTIONS", 1000);
  const int seed = setting("POSTERIOR_MONKEY_SEED", 1);
  Screen screen(opening_experiment("boundaries"));
  Monkey monkey(screen, seed);
  std::set<std::string> views;
  for (int i = 0; i < actions; ++i) {
    const std::string did = monkey.act();
    CAPTURE(seed, i, did, to_json(screen.experiment()));
    screen.hurry();
    screen.app.ui().outbox().take();
    // It must not wander the disk.
    ui::file_chooser(screen.app.ui()).open = false;
    const Experiment& now = screen.experiment();
    views.insert(now.view.kind + now.view["tab"].text());
    REQUIRE(parse_experiment(to_json(now)) == now);
    REQUIRE_THAT(line_with_nan(screen.text()), Catch::Matchers::Equals(""));
    if (i % 25 == 0) check_nothing_is_lost(screen.app);
  }
  CHECK(views.size() >= 12);
}

}  // namespace posterior::testing
