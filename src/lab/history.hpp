#pragma once

#include <deque>

#include "lab/experiment.hpp"

namespace posterior {

/// Undo and redo, as stacks of experiments. Looking around is not a change: the view stays as it
/// is.
class History {
 public:
  /// Notes that `before` became `after`. Changes with the same `gesture`, as in one drag, undo as
  /// one.
  void record(const Experiment& before, const Experiment& after, int gesture);

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  // These wait for follow(), as the rest of a frame relies on the tab that it began with.
  void undo() { wanted_ = -1; }
  void redo() { wanted_ = 1; }
  void follow(Experiment& experiment);

 private:
  void travel(std::deque<Experiment>& from, std::deque<Experiment>& to, Experiment& experiment);

  std::deque<Experiment> past_;
  std::deque<Experiment> future_;
  int last_gesture_ = -1;
  int wanted_ = 0;
  bool travelled_ = false;
};

}  // namespace posterior
