// What a tab puts on screen, as a tree of plain values. ui/room/elements.cpp draws any such tree.
// Edits run after the whole tree is drawn, so they must capture by value. Lengths are CSS pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/settings.hpp"
#include "engine/tab.hpp"
#include "figure/figure.hpp"

namespace posterior {

using Edit = std::function<void(Experiment&)>;
using Elements = std::vector<Element>;

inline constexpr float kWidthForTwoCards = 700;

namespace element {

/// A fixed height, or a `share` of what is left of the first screen, `less` so much, within limits.
struct Height {
  Height(float fixed = 340) : least(fixed), most(fixed) {}
  Height(float lowest, float highest, float taken_off = 12, float part = 1)
      : least(lowest), most(highest), less(taken_off), share(part) {}

  float least;
  float most;
  float less = 0;
  float share = 1;
};

/// A figure of the catalog, in its frame.
struct Card {
  std::string figure;
  std::size_t model = 0;
  /// For a figure that has no natural height.
  Height height;
  /// The widget that draws it and takes the pointer, such as the map with its brush.
  std::string widget;
  /// False if the tab shows the figure's note in another place.
  bool shows_note = true;
};

/// The control of one key, if the key applies now. In a Row, a choice becomes segments.
struct Setting {
  SettingPath path;
  /// The control's id is `owner`/key. By default it is named after the path: "view", "model".
  std::string owner;
  /// Follows each change.
  Edit then;
  float widest = 1e5;
};

/// The control of a value that is no single key. Its id is `owner`/`parameter.key`.
struct Control {
  std::string owner;
  Parameter parameter;
  Value value;
  std::function<void(Experiment&, const Value&)> edit;
};

struct Button {
  std::string id;
  std::string text;
  Edit edit;
  Look look = Look::plain;
  /// Set for a button that stays pressed.
  std::optional<bool> on;
  bool disabled = false;
  /// What a screen reader calls it, if the text alone says too little.
  std::string name;
  std::string help;
  /// 0 suits the text.
  float width = 0;
  std::optional<Colour> swatch;
};

/// A link whose edit also takes the experiment of another room, as the user left it.
struct Borrow {
  Button button;
  std::string room;
  void (*edit)(Experiment& experiment, const Experiment& borrowed);
};

/// One of several options, as a list that drops down or as buttons side by side.
struct Picker {
  std::string id;
  std::string name;
  std::vector<std::string> options;
  int chosen = 0;
  std::function<void(Experiment&, int choice)> edit;
  std::string help;
  /// In a Row. 0 suits the options.
  float width = 0;
  bool segments = false;
};

/// A slider without a label, for a spread Row.
struct Slider {
  std::string id;
  std::string name;
  int position = 0;
  int positions = 2;
  std::string text;
  std::function<void(Experiment&, int position)> edit;
};

/// A short text to type. An edit that throws InputError is refused, and the message is shown.
struct Field {
  std::string id;
  std::string name;
  std::string text;
  std::function<void(Experiment&, const std::string& typed)> edit;
  std::string help;
  float width = 58;
};

/// Turns the pages of a gallery, whose page is the view's `key`. It ends a Row.
struct Pager {
  std::string figure;
  std::size_t model = 0;
  std::string key;
};

/// A paragraph, or a few words in a Row.
struct Text {
  enum class Style : std::uint8_t { quiet, body, heading };

  std::string text;
  Style style = Style::quiet;
  /// Shown under the pointer.
  std::string help;
  /// In a spread Row.
  float width = 0;
};

/// Boxes that say what went wrong, each with its fix.
struct Advice {
  std::vector<Notice> notices;
  std::string id = "advice";
  bool urgent = true;
};

/// Play, Step and Reset, and how far training is. Nothing, if no model trains in steps.
struct Transport {};

/// How far a study is, with Stop and Resume. It ends a Row.
struct StudyStatus {
  std::string progress;
};

/// Something that keeps state of its own, or follows the pointer. ui/app/named_widgets.cpp lists
/// them.
struct Widget {
  std::string name;
};

/// Space: downwards in a column, and sideways in a Row. In a spread Row, 0 is one empty share.
struct Gap {
  float size = 8;
};

/// Its items, as if they stood in its place.
struct Group {
  Elements items;
};

/// Small controls from left to right. A Row within a Row stays on one line if it can.
struct Row {
  enum class Fit : std::uint8_t {
    wrap,
    spread,  ///< one full line, which the items without a width share equally
    right,   ///< at the end of the line
  };

  Elements items;
  Fit fit = Fit::wrap;
  float height = 32;
  float gap_after = 8;
};

/// Two columns if there is room, and else one under the other.
struct Beside {
  Elements left;
  Elements right;
  float left_share = 0.5F;
  float least_width = kWidthForTwoCards;
};

/// Three to a row if there are three and they fit, and else two or one.
struct Abreast {
  Elements items;
};

/// Another arrangement for a narrow screen. Present and the stage read `wide`.
struct ByWidth {
  Elements wide;
  Elements narrow;
  float least_width = kWidthForTwoCards;
};

/// Items behind a link that says "More `things`".
struct More {
  std::string id;
  std::string things;
  Elements items;
};

using Any =
    std::variant<Group, Card, Setting, Control, Button, Borrow, Picker, Slider, Field, Pager, Text,
                 Advice, Transport, StudyStatus, Widget, Gap, Row, Beside, Abreast, ByWidth, More>;

}  // namespace element

struct Element : element::Any {
  using element::Any::Any;
};

/// The words beside a tab.
struct Guide {
  std::string title;
  std::vector<std::string> paragraphs;
  std::string try_it;
  /// A figure whose summary is the last paragraph.
  std::string summary_of;
  std::size_t summary_model = 0;
  /// The part of the course to read, if it is not the tab's own.
  std::string section;
};

struct TabContent {
  Elements figures;
  Guide guide;
  /// On the line of the tabs, after them.
  Elements bar;
  Elements above_bar;
  /// Takes the place of the room's tabs, for data to which only some apply.
  std::optional<element::Picker> tabs;
};

namespace element {

// Short ways to write the commonest elements.

Text heading(std::string text, std::string help = {});
Button link(std::string id, std::string text, Edit edit);
/// A link that adds 1 to the seed.
Button redraw(std::string id, std::string text);
/// Figures of one model, as Abreast lays them out.
Abreast cards(const std::vector<std::string>& figures, Height height = {}, std::size_t model = 0);

Setting view_setting(std::string key);
template <class... Keys>
Group view_settings(const Keys&... keys) {
  return {{view_setting(keys)...}};
}
/// The everyday keys of the spec that `path` leads to, or those behind "More". `path.key` is
/// unused.
Group settings_of(const Experiment& experiment, SettingPath path, bool advanced,
                  const std::string& owner = {}, const Edit& then = {});

/// An edit that sets one key of the view.
template <class T>
Edit set_view(const Key<T>& key, const std::type_identity_t<T>& value) {
  return [key, value](Experiment& experiment) { experiment.view.set(key, value); };
}

}  // namespace element

/// Every element of the tree that holds no others, in the order of a wide screen.
std::vector<const Element*> leaves_of(const Elements& elements);

/// The model to show, which suits if any does, and a picker if there is a choice.
struct ModelChoice {
  std::size_t model;
  Element picker;
};
struct Fit;
ModelChoice choose_model(const Results& results, bool (*suits)(const Fit&) = nullptr);

}  // namespace posterior
