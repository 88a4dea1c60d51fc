#pragma once

#include <optional>
#include <string>
#include <vector>

#include "figure/figure.hpp"
#include "ui/geometry.hpp"

namespace posterior::ui {

struct Tooltip {
  Rect anchor;
  Reading reading;
  /// Under its anchor if that stands in a row of controls, which it would otherwise cover.
  bool below = false;
  /// It explains a control or a term, and the pointer can move onto it. A figure's reading follows
  /// the pointer instead.
  bool explains = false;
};

/// Chooses each frame's tooltip. An explanation stays while the pointer is on it or on its way
/// there (WCAG 1.4.13), but it never hides a control from the pointer.
class Tooltips {
 public:
  /// `disturbed` if the page has scrolled or a control has been used since the last frame.
  void begin_frame(bool disturbed);
  void offer(const std::string& owner, Tooltip tooltip);
  void add_control(const Rect& rect) { controls_.push_back(rect); }
  void end_frame();
  /// Until the pointer or the focus leaves its owner.
  void dismiss();

  const std::optional<Tooltip>& shown() const { return shown_.tooltip; }
  /// Where the one on show goes, at this size. The next frame holds the pointer against that place.
  Rect place(float width, float height);

 private:
  struct Owned {
    std::string owner;
    std::optional<Tooltip> tooltip;
  };
  bool holds_pointer() const;

  Owned offered_;
  Owned shown_;
  Rect box_;
  std::string dismissed_;
  std::vector<Rect> controls_;
};

}  // namespace posterior::ui
