#pragma once

#include <any>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/outbox.hpp"
#include "engine/restrictions.hpp"
#include "figure/figure.hpp"
#include "ui/mirror.hpp"
#include "ui/textures.hpp"
#include "ui/theme.hpp"
#include "ui/tooltips.hpp"

namespace posterior::ui {

/// Whether the host's own elements take the clicks on controls, and report them as actions. Each
/// program defines this, so that the linker leaves the desktop's widgets out of the page.
bool has_native_controls();

/// What is happening to a node in this frame.
struct Interaction {
  bool hovered = false;
  bool held = false;
  bool released = false;
  /// By a click, a tap or a key.
  bool activated = false;
  bool focused = false;
  /// Focused by the keyboard, so that it shows what hovering would.
  bool focus_visible = false;
  std::vector<Action> actions;
};

/// What every widget needs: where to draw, in which colours, and what the user is doing.
class Ui {
 public:
  explicit Ui(Textures& textures);

  // For the host.
  void queue(Action action) { queued_.push_back(std::move(action)); }
  void set_focus(std::string id, bool visible);
  void dismiss_tooltip() { tooltips_.dismiss(); }
  const std::string& focus() const { return focus_; }
  bool focus_visible() const { return focus_visible_; }
  const Mirror& mirror() const { return mirror_; }

  // For the app.
  void begin_frame(const Theme& theme, ImVec2 page_origin);
  /// True if this frame changed something that only the next will show.
  bool end_frame(float page_height, bool presenting, float zoom);
  void restrict(Restrictions restrictions) { restrictions_ = std::move(restrictions); }
  void enter(Region region, std::string group = {}) {
    region_ = region;
    group_ = std::move(group);
  }
  Region region() const { return region_; }
  const std::optional<Tooltip>& tooltip() const { return tooltips_.shown(); }
  Rect place_tooltip(float width, float height) { return tooltips_.place(width, height); }

  // For widgets.
  const Theme& theme() const { return *theme_; }
  Textures& textures() const { return textures_; }
  ImFont* font(bool bold) const { return bold ? bold_ : regular_; }

  const Restrictions& restrictions() const { return restrictions_; }
  std::vector<Action> actions_for(const std::string& id) const;
  /// As soon as there is such a control.
  void move_focus(std::string id) { wanted_focus_ = std::move(id); }
  const std::string& wanted_focus() const { return wanted_focus_; }
  /// The settings scroll under this, and must not be clicked or take the focus there.
  void cover(const Rect& rect) { cover_ = rect; }
  /// Lists something that cannot be operated.
  void describe(Node node);
  /// Lists a control or a figure, draws its focus ring, and says what is being done to it.
  Interaction interact(Node node);
  /// Things that start at the same height `y` share the greatest of their heights, if that is at
  /// most `slack` more than their own. `part` tells their headers from their frames.
  float shared_height(int part, float y, float own, float slack);
  /// How far the figures have been moved down to stay in view, which parts no row.
  void set_slide(float slide) { slide_ = slide; }
  void show_tooltip(const std::string& owner, Tooltip tooltip);
  void announce(std::string text) { announcement_ = std::move(text); }
  void request_frame() { unsettled_ = true; }
  Outbox& outbox() { return outbox_; }
  const Outbox& outbox() const { return outbox_; }

  /// A widget's private state, kept between frames.
  template <class State>
  State& state(const std::string& id) {
    std::any& held = states_[id];
    if (std::any_cast<State>(&held) == nullptr) held = State{};
    return *std::any_cast<State>(&held);
  }

 private:
  Textures& textures_;
  const Theme* theme_ = &theme_for(false);
  ImFont* regular_;
  ImFont* bold_;

  ImVec2 origin_;
  Region region_ = Region::header;
  std::string group_;
  std::vector<Node> nodes_;
  Mirror mirror_;
  std::string announcement_;
  std::vector<Action> queued_;
  std::vector<Action> actions_;
  std::string focus_;
  bool focus_visible_ = false;
  std::optional<Rect> focus_ring_;
  Tooltips tooltips_;
  /// The focus as the last frame began.
  std::string last_focus_;
  Rect cover_;
  bool unsettled_ = false;
  Restrictions restrictions_;
  std::string wanted_focus_;
  std::map<std::string, std::any> states_;
  Outbox outbox_;

  struct SharedHeight {
    std::pair<int, float> row;
    float own;
    float slack;
    float given;
  };
  /// What the last frame's heights make of this one.
  float greatest_beside(const SharedHeight& height) const;
  float slide_ = 0;
  std::vector<SharedHeight> heights_;
  std::vector<SharedHeight> last_heights_;
};

}  // namespace posterior::ui
