// A tab is data: its keys, its kinds of figure, and functions that list what is on screen. The
// room, Present and the stage all read those lists. engine/elements.hpp has what they may hold.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/job.hpp"
#include "experiment/parameter.hpp"

namespace posterior {

struct Element;
struct Experiment;
struct Figure;
struct Results;
struct TabContent;

/// Of a button.
enum class Look : std::uint8_t { plain, primary, link, tab };

struct FigureKind {
  std::string name;
  std::string help;
  /// A figure of one model is of `results.fits[model]`; the others ignore `model`.
  Job<Figure> (*make)(const Results& results, std::size_t model);
  /// What it must be made again for. A slow figure follows as little as it can.
  enum class Follows : std::uint8_t {
    everything,
    every_model,     ///< the same, and it copes with models that failed
    model,           ///< the data, one fit, and the view's `keys`
    model_settings,  ///< the same, but not how far that model's training is
  };
  Follows follows = Follows::everything;
  std::vector<std::string> keys;
  /// False if it is of the data or of a drawing, so that its caption names no model.
  bool of_models = true;
  /// Filled in by figure_kinds(). Empty for a figure that any room can show.
  std::string room;
};

struct Tab {
  /// How training is watched here. If it is, Play stays in sight on a narrow screen.
  enum class Training : std::uint8_t {
    unwatched,
    watched,
    single_updates,  ///< it also offers Back and Run for
    em,              ///< the buttons move EM, a pass at a time, and other models are not held back
  };

  /// A choice of `view.tab`.
  std::string name;
  std::string title;
  /// Neighbouring tabs with the same group stand under it as a heading.
  std::string group;
  /// The part of the course that explains it: "chapter/section".
  std::string section;
  /// The keys of `view` that it adds to its room.
  std::vector<Parameter> parameters;
  std::vector<FigureKind> figures;
  /// The column of settings. `results` is null until this room has some.
  std::vector<Element> (*controls)(const Experiment& experiment, const Results* results) = nullptr;
  /// `results` are of this room, but may be of an earlier experiment, with other models.
  TabContent (*content)(const Experiment& experiment, const Results& results) = nullptr;
  Training training = Training::unwatched;
  /// Run when the user turns to this tab, after `view.tab` is set. `offer` comes first, and is left
  /// out if a lock forbids it.
  void (*offer)(Experiment& experiment) = nullptr;
  void (*enter)(Experiment& experiment) = nullptr;
  /// If set, the tab is offered only for results of which this is true.
  bool (*applies)(const Results& results) = nullptr;
};

namespace view_key {
inline constexpr Key<std::string> kTab{"tab"};
}  // namespace view_key

const Tab& shown_tab(const Spec& view);

}  // namespace posterior
