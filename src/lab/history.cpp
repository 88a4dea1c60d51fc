#include "lab/history.hpp"

#include <utility>

namespace posterior {

void History::record(const Experiment& before, const Experiment& after, int gesture) {
  constexpr std::size_t kMostSteps = 100;
  if (std::exchange(travelled_, false)) return;
  if (before.view.kind != after.view.kind) {
    *this = {};
    return;
  }
  if (before.seed == after.seed && before.data == after.data && before.models == after.models &&
      before.features == after.features && before.analyses == after.analyses)
    return;
  future_.clear();
  if (std::exchange(last_gesture_, gesture) == gesture) return;
  past_.push_back(before);
  if (past_.size() > kMostSteps) past_.pop_front();
}

void History::follow(Experiment& experiment) {
  const int way = std::exchange(wanted_, 0);
  if (way < 0) travel(past_, future_, experiment);
  if (way > 0) travel(future_, past_, experiment);
}

void History::travel(std::deque<Experiment>& from, std::deque<Experiment>& to,
                     Experiment& experiment) {
  if (from.empty()) return;
  to.push_back(experiment);
  // Another source's window would show nothing of this one.
  const bool same_source = from.back().data.kind == experiment.data.kind;
  experiment = std::move(from.back());
  if (same_source) experiment.view = to.back().view;
  from.pop_back();
  last_gesture_ = -1;
  travelled_ = true;
}

}  // namespace posterior
