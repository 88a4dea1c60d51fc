#include "engine/editor.hpp"

#include <ranges>
#include <utility>

#include "engine/kinds.hpp"
#include "engine/view_state.hpp"
#include "engine/workspace.hpp"
#include "experiment/keys.hpp"

namespace posterior {

Editor::Editor(Workspace& workspace) : workspace_(workspace) { state_of(room_on_screen()); }

bool Editor::edit(Experiment experiment, int gesture) {
  if (experiment == workspace_.experiment()) return true;
  const std::string room = experiment.view.kind;
  if (room != room_on_screen()) return replace(std::move(experiment));
  drop_stale_view(workspace_.experiment(), experiment);
  if (!allows(experiment)) return false;
  RoomState& state = state_of(room);
  if (data_identity(state.now.experiment.data) != data_identity(experiment.data)) {
    state.history.record_replacement(state.now);
  } else if (!same_work(state.now.experiment, experiment)) {
    state.history.record_edit(state.now, gesture);
  }
  state.now.experiment = std::move(experiment);
  show(room);
  return true;
}

bool Editor::replace(Experiment experiment) {
  if (!allows(experiment)) return false;
  const std::string room = experiment.view.kind;
  take_over(std::move(experiment));
  show(room);
  return true;
}

bool Editor::enter(const std::string& room) {
  if (room != room_on_screen() && restrictions().fixes("room/" + room)) return false;
  state_of(room);
  show(room);
  return true;
}

bool Editor::reset(const std::string& room) {
  if (!assignment_ || assignment_->start.view.kind != room) return replace(start_of(room));
  take_over(assignment_->start);
  show(room);
  return true;
}

void Editor::assign(Assignment assignment) {
  assignment_ = std::move(assignment);
  const std::string room = assignment_->start.view.kind;
  const bool untouched = state_of(room).history.empty() && !has_work(room);
  take_over(assignment_->start);
  if (untouched) rooms_[room].history = {};
  show(room);
}

void Editor::start_over(Assignment assignment, Experiment experiment) {
  assignment_ = std::move(assignment);
  started_over_ = true;
  const std::string room = experiment.view.kind;
  if (const auto complete = room_kind(room).complete) complete(experiment);
  rooms_.clear();
  rooms_[room].now = {std::move(experiment)};
  show(room);
}

void Editor::restore(const std::vector<Experiment>& rooms, std::optional<Assignment> assignment) {
  if (assignment) assignment_ = std::move(assignment);
  if (!assignment_) assignment_ = Assignment{workspace_.experiment()};
  const std::string shown = rooms.empty() ? room_on_screen() : rooms[0].view.kind;
  for (const Experiment& saved : rooms | std::views::reverse) {
    const std::string& room = saved.view.kind;
    RoomState& state = rooms_.contains(room) ? rooms_[room] : state_of(room);
    const bool untouched =
        state.history.empty() && (state.now.experiment == start_of(room) ||
                                  state.now.experiment == opening_experiment(room));
    if (!untouched && state.now.experiment != saved) state.history.record_replacement(state.now);
    state.now = {saved};
  }
  // Work that was saved without its locks may have broken them.
  const Experiment& start = assignment_->start;
  if (!rooms_.contains(start.view.kind)) rooms_[start.view.kind].now = {start};
  RoomState& own = rooms_[start.view.kind];
  Experiment compared = own.now.experiment;
  // Saving may spell the same table differently, with its guesses or its text as a file.
  if (start.data.has(data_key::kPath) && compared.data.kind == start.data.kind)
    compared.data = start.data;
  if (assignment_->lesson.empty() && !restrictions().allow(start, compared))
    own.history.record_replacement(std::exchange(own.now, {start}));
  show(restrictions().fixes("room/" + shown) ? start.view.kind : shown);
}

const Experiment* Editor::destination(History::Way way) const {
  const auto state = rooms_.find(room_on_screen());
  const auto leads_on = [&](const Snapshot& target) {
    return target.experiment != workspace_.experiment() && allows(target.experiment);
  };
  const Snapshot* found =
      state == rooms_.end() ? nullptr : state->second.history.nearest(way, leads_on);
  return found != nullptr ? &found->experiment : nullptr;
}

void Editor::travel(History::Way way) {
  const std::string room = room_on_screen();
  RoomState& state = state_of(room);
  std::optional<Snapshot> target = state.history.travel(
      way, state.now, [&](const Snapshot& each) { return allows(each.experiment); });
  if (!target) return;
  if (!target->replaced) keep_viewpoint(state.now.experiment, target->experiment);
  state.now = std::move(*target);
  show(room);
}

const Experiment* Editor::fallback() const {
  // What last worked may be from before the start.
  if (started_over_) return destination(History::Way::back);
  const std::optional<Experiment>& last = workspace_.last_good();
  return last ? &*last : nullptr;
}

bool Editor::allows(const Experiment& experiment) const {
  const Restrictions all = restrictions();
  if (all.empty()) return true;
  const std::string& room = experiment.view.kind;
  if (room != room_on_screen() && all.fixes("room/" + room)) return false;
  return all.allow(as_left(room), experiment);
}

Experiment Editor::as_left(const std::string& room) const {
  if (room == room_on_screen()) return workspace_.experiment();
  return rooms_.contains(room) ? rooms_.at(room).now.experiment : opening_experiment(room);
}

bool Editor::has_work(const std::string& room) const {
  return !same_work(as_left(room), opening_experiment(room));
}

std::vector<Experiment> Editor::rooms() const {
  std::vector<Experiment> all = {workspace_.experiment()};
  for (const auto& [room, state] : rooms_) {
    if (room != room_on_screen()) all.push_back(state.now.experiment);
  }
  return all;
}

std::vector<Experiment> Editor::set_aside() const {
  std::vector<Experiment> aside;
  for (const auto& [room, state] : rooms_) {
    const Experiment& now = state.now.experiment;
    const Snapshot* own = state.history.nearest(History::Way::back, [&](const Snapshot& each) {
      return each.replaced && !restrictions().allow(now, each.experiment);
    });
    if (own != nullptr) aside.push_back(own->experiment);
  }
  return aside;
}

Restrictions Editor::restrictions() const {
  return assignment_ ? assignment_->restrictions : Restrictions();
}

Restrictions Editor::restrictions_on_screen() const {
  return restrictions().in_room(room_on_screen());
}

const std::string& Editor::room_on_screen() const { return workspace_.experiment().view.kind; }

Editor::RoomState& Editor::state_of(const std::string& room) {
  Experiment experiment = as_left(room);
  RoomState& state = rooms_[room];
  state.now.experiment = std::move(experiment);
  return state;
}

Experiment Editor::start_of(const std::string& room) const {
  return assignment_ && assignment_->start.view.kind == room ? assignment_->start
                                                             : opening_experiment(room);
}

void Editor::take_over(Experiment experiment) {
  // It would otherwise be completed as an edit, again after each Undo.
  if (const auto complete = room_kind(experiment.view.kind).complete) complete(experiment);
  RoomState& state = state_of(experiment.view.kind);
  if (state.now.experiment != experiment) state.history.record_replacement(state.now);
  state.now = {std::move(experiment)};
}

void Editor::show(const std::string& room) {
  workspace_.set_experiment(rooms_.at(room).now.experiment);
}

}  // namespace posterior
