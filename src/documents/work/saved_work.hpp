#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/assets.hpp"
#include "engine/restrictions.hpp"
#include "experiment/experiment.hpp"

// What comes back after a reload: each room's experiment. The user's files can be large and seldom
// change, so the host stores them apart, each under a key made from its content.
namespace posterior {

struct Lesson;

inline constexpr const char* kSavedWorkFormat = "posterior-work";
inline constexpr int kSavedWorkVersion = 2;

/// What the rooms' work was done under.
struct WorkOrigin {
  /// A locked exercise that nothing else would bring back.
  std::optional<Assignment> exercise;
  /// The fingerprint of the file that the desktop app was started with.
  std::string started_with;
  /// Work that a lesson or an exercise has taken the place of. It is read back among the rooms.
  std::vector<Experiment> set_aside;
};

/// The same for the same experiment on the same files.
std::string fingerprint_of(const Experiment& experiment, const Assets& assets);

/// It is asked once for each key.
using StoredFiles = std::function<std::optional<std::string>(const std::string& key)>;

class WorkWriter {
 public:
  /// A file that is read through this keeps the key that it is stored under, whatever hash made it.
  StoredFiles keeping_keys(StoredFiles stored_file);
  /// The room on screen comes first. `lessons` is from Course::saved(), and `handed_out` are in it.
  std::string write(const std::vector<Experiment>& rooms, const std::string& lessons,
                    const Assets& assets, const std::vector<const Lesson*>& handed_out = {},
                    const WorkOrigin& origin = {});
  /// Those that the last text needs, by key.
  const std::map<std::string, Value::SharedText>& files() const { return files_; }

 private:
  std::string key_of(const Value::SharedText& bytes) const;

  std::map<std::string, Value::SharedText> files_;
  /// By the hash of their content.
  std::map<std::string, std::string> stored_keys_;
};

/// A room that is listed again is an earlier version of that room, and the latest comes first.
/// A file that is no longer stored is left for the user to open again. `renamed` gets those whose
/// names other files have taken. Throws InputError.
std::vector<Experiment> read_saved_work(std::string_view text, const StoredFiles& stored_file,
                                        Assets& assets, FileNames* renamed = nullptr);

/// `renamed` is from read_saved_work(). Throws InputError.
WorkOrigin origin_of_saved_work(std::string_view text, const FileNames& renamed);

/// For Course::restore(). Empty if the work has none.
std::string lessons_in_saved_work(std::string_view text, const FileNames& renamed = {});

}  // namespace posterior
