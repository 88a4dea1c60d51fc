#pragma once

#include <memory>

#include "support.hpp"
#include "ui/app/app.hpp"

namespace posterior::testing {

/// The desktop's interface with no window: Dear ImGui gets made-up input, and nothing is painted.
class Screen final : private ui::Textures {
 public:
  explicit Screen(const Experiment& experiment, float width = 1440, float height = 800);
  /// As at a start, with nothing drawn yet.
  struct Unsettled {};
  Screen(const Experiment& experiment, Unsettled /*tag*/);

  /// Of several screens, this one gets the input from here on.
  void come_to_front() { ImGui::SetCurrentContext(context_.get()); }

  /// Works and draws until nothing more changes.
  void settle();
  /// Takes in the input, works for a few slices, and draws again.
  void hurry();
  void click_at(ImVec2 place);
  /// A control of an article is scrolled into view first.
  void click(const std::string& label);
  /// A button of the header, which on a small screen is in the menu.
  void click_in_header(const std::string& label);
  /// Scrolls the article to a step of the open lesson.
  void read_on(const std::string& step);
  void drag(ImVec2 from, ImVec2 to);
  /// Leaves the release, and all that follows from it, to the next frames.
  void start_drag(ImVec2 from, ImVec2 to);
  void press(ImGuiKey key);
  void choose(const std::string& label, const std::string& option);
  void type_into(const std::string& label, const std::string& text);

  /// The control or figure with this id, or whose label starts so. In an article, those of the
  /// section on the stage come first.
  ui::Node node(const std::string& label);
  /// Every control is named, on the page, and clear of the others.
  void check_layout();
  /// Every label, summary and table cell on screen.
  std::string text();
  const Experiment& experiment() { return app.workspace().experiment(); }

 private:
  ImTextureID picture(int /*width*/, int /*height*/, std::span<const ImU32> /*pixels*/) override {
    return 1;
  }
  ImTextureID field(const Field& /*field*/, const ui::FieldStyle& /*style*/) override { return 2; }
  void frame();
  static ImGuiContext* new_context();

  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_{new_context(),
                                                                  ImGui::DestroyContext};

 public:
  ui::App app;
};

}  // namespace posterior::testing
