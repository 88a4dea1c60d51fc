#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/history.hpp"
#include "engine/restrictions.hpp"

namespace posterior {

class Workspace;

/// The one way to change the experiment on screen. It applies locks, drops state that a change has
/// made stale, and keeps each room's work with its undo.
class Editor {
 public:
  explicit Editor(Workspace& workspace);

  // Each of these returns false, and changes nothing, if a lock forbids it.

  /// A change made with a control. Those of one `gesture` undo as one.
  bool edit(Experiment experiment, int gesture);
  /// A whole experiment, with its view as it is given.
  bool replace(Experiment experiment);
  bool enter(const std::string& room);
  /// Back to the assignment, or to how the room opens.
  bool reset(const std::string& room);

  /// Sets its room up, whatever is locked. Its locks take the place of any others.
  void assign(Assignment assignment);
  /// The same locks, but the rooms stay as they are.
  void restrict(Assignment assignment) { assignment_ = std::move(assignment); }
  void lift_restrictions() { assignment_->restrictions = {}; }
  /// Forgets all earlier work, and shows `experiment`. Nothing then leads out of the assignment.
  void start_over(Assignment assignment, Experiment experiment);
  /// Takes up saved rooms, the one to show first. Of two for one room, the second is an Undo away.
  void restore(const std::vector<Experiment>& rooms, std::optional<Assignment> assignment);

  /// What Undo or Redo would bring. Null if there is nothing.
  const Experiment* destination(History::Way way) const;
  void travel(History::Way way);

  /// What to go back to from an experiment that fails or takes too long. Null if there is nothing.
  const Experiment* fallback() const;

  /// Whether edit() or replace() would take it.
  bool allows(const Experiment& experiment) const;
  /// A room's experiment, as it was left or else as it opens.
  Experiment as_left(const std::string& room) const;
  /// Whether the room has been changed from how it opens.
  bool has_work(const std::string& room) const;
  /// Each room's experiment, the one on screen first.
  std::vector<Experiment> rooms() const;
  /// The free work that a locked exercise has taken the place of.
  std::vector<Experiment> set_aside() const;
  const std::optional<Assignment>& assignment() const { return assignment_; }
  /// All that the assignment has, in every room.
  Restrictions restrictions() const;
  /// Those that hold for the controls on screen.
  Restrictions restrictions_on_screen() const;

 private:
  struct RoomState {
    Snapshot now;
    History history;
  };

  const std::string& room_on_screen() const;
  /// Adds the room if it has not been seen.
  RoomState& state_of(const std::string& room);
  Experiment start_of(const std::string& room) const;
  void take_over(Experiment experiment);
  void show(const std::string& room);

  Workspace& workspace_;
  std::map<std::string, RoomState> rooms_;
  std::optional<Assignment> assignment_;
  bool started_over_ = false;
};

}  // namespace posterior
