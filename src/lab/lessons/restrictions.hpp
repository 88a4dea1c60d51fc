#pragma once

#include <set>
#include <string>

#include "lab/experiment.hpp"

namespace posterior {

/// The controls and rooms that an instructor has taken away, by their ids, such as "data/train" and
/// "room/digits". They guide a student, and are no barrier to one who edits the link.
struct Restrictions {
  std::set<std::string> hidden;
  std::set<std::string> locked;

  bool empty() const { return hidden.empty() && locked.empty(); }
  /// An id also stands for those under it: "data/train" for "data/train/value".
  bool hides(const std::string& id) const;
  bool fixes(const std::string& id) const;
  /// Whether a change keeps every setting that is hidden or locked, by whatever means it was made.
  bool allow(const Experiment& before, const Experiment& after) const;
};

}  // namespace posterior
