#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/geometry.hpp"

// Screen readers cannot see a canvas. So whatever is drawn is also listed as a node, and the page
// keeps a native, labelled element over each. The desktop's keyboard walks the same list.
namespace posterior::ui {

enum class Role : std::uint8_t {
  title,
  heading,
  text,
  alert,
  progress,
  section,
  prose,
  button,
  toggle,
  choice,
  select,
  slider,
  field,
  essay,
  figure,
  table,
};

/// In the page, the browser lays out and shows the nodes of the last two.
enum class Region : std::uint8_t { header, controls, figures, guide, bar, article };

struct Node {
  std::string id;
  Role role = Role::text;
  std::string label;
  Rect rect;
  /// What it means: a control's help, or a figure's summary.
  std::string help;
  /// What it shows, as text.
  std::string value;
  /// A slider's stop, a select's option, or a percentage (−1 if unknown).
  int position = 0;
  int positions = 0;
  std::vector<std::string> options;
  /// A table's cells, header first.
  std::vector<std::vector<std::string>> cells;
  /// A toggle is pressed, a table is shown, a field takes any text, a figure takes drags by touch.
  bool on = false;
  bool disabled = false;
  /// In an article: how it is styled, and the box that it shares with its neighbours.
  std::string look;
  std::string group;
  Region region = Region::header;

  bool takes_focus() const { return role >= Role::button && role <= Role::figure; }
  bool operator==(const Node&) const = default;
};

struct Mirror {
  std::vector<Node> nodes;
  /// The latest result or reading, to be spoken.
  std::string announcement;
  float page_height = 0;
  bool dark = false;
  /// Where the focus is to go, in this frame only.
  std::string focus;
  bool presenting = false;
  /// Of the host's pixels to the rects'.
  float zoom = 1;
  /// What stays at the top of the screen while the settings scroll under it. Mostly empty.
  Rect cover;

  bool operator==(const Mirror&) const = default;
};

/// Something done to a node by other means than Dear ImGui's own pointer.
struct Action {
  enum class Kind : std::uint8_t { activate, choose, type, move, zoom, draft };

  std::string id;
  Kind kind = Kind::activate;
  /// A choice, or hundredths of a notch of zoom.
  int position = 0;
  std::string text;
  /// An arrow key, with y growing downwards.
  int dx = 0;
  int dy = 0;
};

}  // namespace posterior::ui
