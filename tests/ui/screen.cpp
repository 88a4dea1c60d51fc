#include "ui/screen.hpp"

#include <imgui_internal.h>

#include "experiment/words.hpp"
#include "figure/painter.hpp"

bool posterior::ui::has_native_controls() { return false; }

namespace posterior::testing {

Screen::Screen(const Experiment& experiment, Unsettled /*tag*/) : app(assets(), *this, experiment) {
  app.ui().outbox().make_png = png_of;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {1440, 1400};
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}

Screen::Screen(const Experiment& experiment, float width, float height)
    : Screen(experiment, Unsettled()) {
  ImGui::GetIO().DisplaySize = {width, height};
  settle();
}

ImGuiContext* Screen::new_context() {
  ImGuiContext* context = ImGui::CreateContext();
  ImGui::SetCurrentContext(context);
  return context;
}

void Screen::frame() {
  ImGui::NewFrame();
  app.draw();
  ImGui::Render();
}

void Screen::settle() {
  for (int i = 0; i < 3; ++i) frame();
  while (app.due() || app.wants_frame()) {
    app.work(std::chrono::milliseconds(20));
    if (app.wants_frame()) frame();
  }
}

void Screen::hurry() {
  do {
    frame();
  } while (!ImGui::GetCurrentContext()->InputEventsQueue.empty());
  for (int slice = 0; slice < 20; ++slice) app.work_once();
  frame();
}

void Screen::drag(ImVec2 from, ImVec2 to) {
  start_drag(from, to);
  settle();
}

void Screen::start_drag(ImVec2 from, ImVec2 to) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMousePosEvent(from.x, from.y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
  io.AddMousePosEvent(to.x, to.y);
  for (int i = 0; i < 3; ++i) frame();
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
}

void Screen::click(const std::string& label) {
  const ui::Node found = node(label);
  if (found.region == ui::Region::article) {
    for (const std::string& focus : {found.id, std::string()}) {
      app.ui().set_focus(focus, false);
      settle();
    }
  }
  click_at(node(found.id).rect.centre());
}

void Screen::click_in_header(const std::string& label) {
  if (std::ranges::count(app.ui().mirror().nodes, "menu", &ui::Node::id) > 0) click("menu");
  click(label);
}

void Screen::read_on(const std::string& step) {
  app.reader().open_chapter(app.course().lesson()->id, step, app.page().message);
  settle();
}

void Screen::click_at(ImVec2 place) { drag(place, place); }

void Screen::press(ImGuiKey key) {
  ImGui::GetIO().AddKeyEvent(key, true);
  ImGui::GetIO().AddKeyEvent(key, false);
  settle();
}

void Screen::choose(const std::string& label, const std::string& option) {
  const ui::Node list = node(label);
  const auto found = std::ranges::find(list.options, option);
  REQUIRE(found != list.options.end());
  app.ui().queue(
      {list.id, ui::Action::Kind::choose, static_cast<int>(found - list.options.begin())});
  settle();
}

void Screen::type_into(const std::string& label, const std::string& text) {
  click(label);
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  press(ImGuiKey_Enter);
}

ui::Node Screen::node(const std::string& label) {
  const auto& nodes = app.ui().mirror().nodes;
  const Course& course = app.course();
  const std::string task =
      app.reader().has_stage() ? "task/" + course.lesson()->steps[course.here()].id : "task";
  auto found = std::ranges::find_if(nodes, [&](const ui::Node& n) {
    return n.takes_focus() && (n.id == label || n.label == label) &&
           (n.id == label || !n.group.starts_with("task/") || n.group == task);
  });
  if (found == nodes.end()) {
    found = std::ranges::find_if(
        nodes, [&](const ui::Node& n) { return n.takes_focus() && n.label.starts_with(label); });
  }
  CAPTURE(label);
  REQUIRE(found != nodes.end());
  return *found;
}

void Screen::check_layout() {
  std::vector<ui::Node> seen;
  for (const ui::Node& control : app.ui().mirror().nodes) {
    if (!control.takes_focus()) continue;
    CAPTURE(control.id);
    const ui::Rect a = control.rect.inset(1);
    CHECK((a.x >= 0 && a.right() <= ImGui::GetIO().DisplaySize.x && !control.label.empty()));
    CHECK(std::ranges::none_of(seen, [&](const ui::Node& other) {
      const ui::Rect& b = other.rect;
      // An article scrolls under its bar, and on a narrow screen under its stage.
      const bool apart =
          (other.region == ui::Region::article) != (control.region == ui::Region::article);
      return other.id == control.id ||
             (!apart && a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom());
    }));
    seen.push_back(control);
  }
}

std::string Screen::text() {
  std::string all;
  for (const ui::Node& n : app.ui().mirror().nodes) {
    all += n.label + '\n' + n.help + '\n';
    for (const auto& row : n.cells) all += joined(row, " | ") + '\n';
  }
  return all;
}

}  // namespace posterior::testing
