#include "documents/grading/gradebook.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "documents/grading/matching.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

/// The instructor's word comes first, then the course system's, and then the student's.
std::optional<std::size_t> owner_of(const MarkedFile& file, const RosterIndex& index,
                                    const HandMarking& marking) {
  std::optional<std::size_t> owner;
  if (marking.matches.contains(file.name)) owner = index.with_id(marking.matches.at(file.name));
  if (!owner) owner = index.who_sent(file.sender);
  return owner ? owner : index.with_id(file.student);
}

/// A hand-in holds no time. So the fullest counts, and of those the one whose name looks latest:
/// browsers add " (1)" to a second download, and Canvas numbers its uploads.
std::optional<std::size_t> counted_file(const GradebookRow& row, const MarkedClass& marked,
                                        const HandMarking& marking) {
  const auto rank = [&](std::size_t place) {
    const MarkedFile& file = marked.files[place];
    const auto answered = std::ranges::count_if(
        file.answers, [](const MarkedAnswer& answer) { return answer.given.has_value(); });
    return std::tuple(marking.chosen.contains(file.name), answered, file.name.size(), place);
  };
  std::optional<std::size_t> best;
  for (const std::size_t place : row.files) {
    if (marked.files[place].fault.empty() && (!best || rank(place) > rank(*best))) best = place;
  }
  return best;
}

}  // namespace

double tidy_points(double points) { return std::round(points * 1e4) / 1e4; }

Gradebook::Gradebook(const MarkedClass& marked_class, const Roster* course_roster,
                     const HandMarking& marking)
    : marked(marked_class), roster(course_roster) {
  for (std::size_t task = 0; task < marked.tasks.size(); ++task)
    being_marked_.push_back(marked.step(task).task->can_be_marked());
  for (const MarkedFile& file : marked.files) add_score(file, marking);
  add_rows(marking);
  find_borrowed_ids();
  if (roster != nullptr) suggest_students();
}

void Gradebook::add_score(const MarkedFile& file, const HandMarking& marking) {
  FileScore& score = scores.emplace_back();
  if (!file.fault.empty()) return;
  for (std::size_t place = 0; place < file.answers.size(); ++place) {
    const MarkedAnswer& answer = file.answers[place];
    const LessonStep& step = marked.step(place);
    const HandMark mark = marking.find(file, step.id, answer.fingerprint());
    std::optional<double> points;
    if (mark.points) {
      points = std::clamp(*mark.points, 0.0, step.task->points);
      being_marked_[place] = true;
    } else if (step.task->can_be_marked() || answer.typed.empty()) {
      points = answer.right ? step.task->points : 0;
    }
    score.points.push_back(points);
    score.comments.push_back(mark.comment);
    score.total += points.value_or(0);
  }
  score.adjustment = marking.find(file, "", "");
  score.total = tidy_points(std::max(0.0, score.total + score.adjustment.points.value_or(0)));
}

void Gradebook::add_rows(const HandMarking& marking) {
  const Roster nobody;
  const Roster& enrolled = roster != nullptr ? *roster : nobody;
  for (const Roster::Student& student : enrolled.students)
    rows.push_back({student.name, student.ids[0], rows.size()});
  const RosterIndex index(enrolled);
  std::map<std::string, std::size_t> others;
  for (std::size_t place = 0; place < marked.files.size(); ++place) {
    const MarkedFile& file = marked.files[place];
    std::optional<std::size_t> row = owner_of(file, index, marking);
    if (!row && !file.fault.empty()) continue;
    if (!row) {
      const bool is_moodles = file.sender.system == Sender::System::moodle;
      const std::string who = file.sender.id + ' ' + (is_moodles ? "" : plain_id(file.student));
      row = others.emplace(who, rows.size()).first->second;
      if (row == rows.size())
        rows.push_back({is_moodles ? file.sender.name : file.student, file.student});
    }
    rows[*row].files.push_back(place);
  }
  for (GradebookRow& row : rows) {
    row.counted = counted_file(row, marked, marking);
    const std::optional<std::size_t> named =
        row.counted ? index.with_id(marked.files[*row.counted].student) : std::nullopt;
    row.borrowed_id = named && named != row.enrolled;
  }
}

/// Where no roster says whose a shared id is, all who typed it are marked.
void Gradebook::find_borrowed_ids() {
  const auto id_of = [&](const GradebookRow& row) {
    return plain_id(marked.files[*row.counted].student);
  };
  std::map<std::string, int> uses;
  for (const GradebookRow& row : rows) {
    if (row.counted && !row.borrowed_id) ++uses[id_of(row)];
  }
  for (GradebookRow& row : rows) {
    if (row.counted && uses[id_of(row)] > 1) row.borrowed_id = true;
  }
}

void Gradebook::suggest_students() {
  // With more than this, the roster is another course's, and comparing all with all takes long.
  constexpr std::size_t kMostSuggestions = 30;
  constexpr double kLeastLikeness = 0.4;
  const std::size_t enrolled = roster->students.size();
  for (std::size_t i = enrolled; i < std::min(rows.size(), enrolled + kMostSuggestions); ++i) {
    double best = kLeastLikeness;
    for (std::size_t student = 0; student < enrolled; ++student) {
      if (rows[student].counted) continue;
      const double found = likeness(marked.files[*rows[i].counted], roster->students[student]);
      if (found > best) rows[i].likely = student;
      best = std::max(best, found);
    }
  }
}

std::vector<std::string> Gradebook::warnings() const {
  constexpr std::size_t kMostNamed = 5;
  std::vector<std::string> unmatched;
  std::vector<std::string> doubled;
  std::vector<std::string> borrowed;
  std::vector<std::string> unmarked;
  std::vector<std::string> faulty;
  std::vector<std::string> unreadable;
  const auto is_readable = [&](std::size_t file) { return marked.files[file].fault.empty(); };
  const auto has_note = [](const MarkedAnswer& answer) { return !answer.note.empty(); };
  for (const GradebookRow& row : rows) {
    if (!row.counted) continue;
    const std::string name = in_quotes(row.name);
    if (!is_exported(row)) unmatched.push_back(name);
    if (std::ranges::count_if(row.files, is_readable) > 1) doubled.push_back(name);
    if (row.borrowed_id) borrowed.push_back(name);
    if (std::ranges::any_of(marked.files[*row.counted].answers, has_note)) faulty.push_back(name);
    if (!std::ranges::all_of(scores[*row.counted].points, [](auto p) { return p.has_value(); }))
      unmarked.push_back(name);
  }
  for (const MarkedFile& file : marked.files) {
    if (!file.fault.empty()) unreadable.push_back(in_quotes(file.name));
  }

  std::vector<std::string> said;
  const auto say = [&](const std::string& words, std::vector<std::string> names) {
    if (names.size() > kMostNamed) {
      names[kMostNamed - 1] = exact(names.size() - kMostNamed + 1) + " more";
      names.resize(kMostNamed);
    }
    if (!names.empty()) said.push_back(words + ": " + listed(names) + '.');
  };
  say("Written answers that have no mark yet count as 0", unmarked);
  say("Hand-ins that match nobody in the roster are left out of a gradebook", unmatched);
  say("Only one hand-in counts for students who sent several", doubled);
  say("Some hand-ins hold the id of another student", borrowed);
  say("Some answers could not be worked out, or may not fit the lesson as it is now", faulty);
  say("Some files cannot be read as hand-ins", unreadable);
  return said;
}

}  // namespace posterior
