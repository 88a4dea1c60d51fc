#include "platform/desktop/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cstdio>
#include <stdexcept>
#include <utility>

#include "figure/painter.hpp"
#include "platform/desktop/disk.hpp"
#include "platform/gl_renderer.hpp"
#include "platform/mirror_json.hpp"
#include "ui/app/app.hpp"
#include "ui/app/open_together.hpp"
#include "ui/app/work_on_disk.hpp"

bool posterior::ui::has_native_controls() { return false; }

namespace posterior::platform {
namespace {

constexpr auto kWorkBetweenFrames = std::chrono::milliseconds(12);

/// What GLFW's callbacks need to reach.
struct Display {
  /// GLFW's coordinates per CSS pixel: 1 on macOS and Wayland, and the scale on X11 and Windows.
  double units = 1;
  bool damaged = true;
  std::vector<std::string> dropped;
  /// The window's x, y, width and height before it filled the screen.
  std::array<int, 4> place{};

  static Display& of(GLFWwindow* window) {
    return *static_cast<Display*>(glfwGetWindowUserPointer(window));
  }
};

[[noreturn]] void fail(const std::string& what) {
  const char* reason = nullptr;
  glfwGetError(&reason);
  throw std::runtime_error(what + (reason != nullptr ? std::string(": ") + reason : ""));
}

GLFWwindow* open_window(const WindowOptions& options) {
  if (glfwInit() == GLFW_FALSE) fail("Cannot reach a display");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.scale ? GLFW_FALSE : GLFW_TRUE);
  const auto scaled = [&](int length) {
    return static_cast<int>(static_cast<float>(length) * options.scale.value_or(1));
  };
  GLFWwindow* window = glfwCreateWindow(scaled(options.width), scaled(options.height),
                                        "Posterior Lab", nullptr, nullptr);
  if (window == nullptr) fail("Cannot open a window with OpenGL 3.3");
  glfwSetWindowSizeLimits(window, 320, 320, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  return window;
}

void hide_pointer() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

void connect_input(GLFWwindow* window, Display& display) {
  glfwSetWindowUserPointer(window, &display);
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    ImGui_ImplGlfw_CursorPosCallback(w, x / Display::of(w).units, y / Display::of(w).units);
  });
  // Once the backend hears that the pointer has left, it asks GLFW for its place and does not scale
  // it, so a drag would jump. It therefore never hears.
  ImGui_ImplGlfw_CursorEnterCallback(window, GLFW_TRUE);
  hide_pointer();
  glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
    if (entered == GLFW_FALSE && glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE)
      hide_pointer();
  });
  glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
    Display::of(w).dropped.assign(paths, paths + count);
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { Display::of(w).damaged = true; });
  glfwSetFramebufferSizeCallback(window,
                                 [](GLFWwindow* w, int, int) { Display::of(w).damaged = true; });
  glfwSetWindowContentScaleCallback(
      window, [](GLFWwindow* w, float, float) { Display::of(w).damaged = true; });
}

/// Restates the backend's sizes in CSS pixels, which the interface is laid out in.
void apply_scale(GLFWwindow* window, const WindowOptions& options, float zoom) {
  float scale = 1;
  glfwGetWindowContentScale(window, &scale, nullptr);
  scale = zoom * options.scale.value_or(scale);
  ImGuiIO& io = ImGui::GetIO();
  const float units = scale / io.DisplayFramebufferScale.x;
  Display::of(window).units = units;
  io.DisplaySize /= units;
  io.DisplayFramebufferScale = {scale, scale};
}

/// Present takes the whole of the main monitor, and gives the window its place back afterwards.
void follow_presentation(GLFWwindow* window, Display& display, bool presenting) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr || presenting == (glfwGetWindowMonitor(window) != nullptr)) return;
  auto& [x, y, width, height] = display.place;
  if (presenting) {
    glfwGetWindowPos(window, &x, &y);
    glfwGetWindowSize(window, &width, &height);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  } else {
    glfwSetWindowMonitor(window, nullptr, x, y, width, height, GLFW_DONT_CARE);
  }
}

void take_paste(ui::App& app) {
  if (ImGui::GetIO().WantTextInput || !ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_V)) return;
  const char* clipboard = ImGui::GetClipboardText();
  const std::string text = clipboard != nullptr ? clipboard : "";
  if (text.find('\n') != std::string::npos || text.starts_with('{'))
    app.open_file("Pasted text", text);
}

bool any_key_down() { return std::ranges::any_of(ImGui::GetIO().KeysData, &ImGuiKeyData::Down); }

void wait_for_events(const ui::App& app, std::optional<Clock::time_point> due) {
  if (const auto own = app.due()) due = std::min(*own, due.value_or(*own));
  const double seconds = due ? std::chrono::duration<double>(*due - Clock::now()).count() : 0;
  if (app.wants_frame() || (due && seconds <= 0)) {
    glfwPollEvents();
  } else if (due) {
    glfwWaitEventsTimeout(seconds);
  } else {
    glfwWaitEvents();
  }
}

}  // namespace

void run_window(Assets& assets, const std::optional<Experiment>& experiment,
                const WindowOptions& options) {
  GLFWwindow* window = open_window(options);
  ImGui::CreateContext();
  Display display;
  connect_input(window, display);
  GlRenderer renderer;
  renderer.start();
  ui::App app(assets, renderer, experiment.value_or(opening_experiment()));
  app.ui().outbox().make_png = png_of;
  app.ui().outbox().folder = options.output_folder;
  ui::WorkOnDisk work(options.work_folder, app, experiment.has_value());
  app.page().dark = options.dark;
  ui::open_together(app, options.files);

  ui::Mirror described;
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    work.keep_up();
    wait_for_events(app, work.due());
    ui::open_together(app, std::exchange(display.dropped, {}));
    app.work(kWorkBetweenFrames);
    write_finished_file(app);
    // A held key repeats, and what input does to Dear ImGui's own widgets shows a frame later.
    const bool has_input = !ImGui::GetCurrentContext()->InputEventsQueue.empty() || any_key_down();
    if (!std::exchange(display.damaged, false) && !has_input && !app.wants_frame()) continue;

    GlRenderer::begin_frame();
    ImGui_ImplGlfw_NewFrame();
    apply_scale(window, options, app.zoom());
    ImGui::NewFrame();
    app.draw();
    take_paste(app);
    renderer.end_frame(app.ui().theme().page);
    glfwSwapBuffers(window);
    follow_presentation(window, display, app.page().presentation.on);
    if (has_input) app.request_frame();

    if (options.describe && app.ui().mirror() != described) {
      described = app.ui().mirror();
      std::puts(to_json(described).c_str());
      std::fflush(stdout);
    }
  }

  work.flush();
  renderer.stop();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

}  // namespace posterior::platform
