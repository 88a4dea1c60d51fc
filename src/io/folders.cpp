#include "io/folders.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <set>
#include <system_error>

#include "io/message.hpp"
#include "io/native_path.hpp"
#include "io/system.hpp"

namespace posterior {

bool is_there(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool is_folder(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

std::string full_folder(const std::string& folder) {
  const std::string path = real_path(folder);
  return path.ends_with('/') ? path : path + "/";
}

void make_folder(const std::string& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(native_path(folder), ignored);
}

void remove_file(const std::string& path) { unlink(path.c_str()); }

std::vector<std::string> list_folder(const std::string& folder) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  if (!listing) refuse("Cannot read {}: {}.", folder, std::generic_category().message(errno));
  std::set<std::string> folders;
  std::set<std::string> files;
  while (const dirent* entry = readdir(listing.get())) {
    const std::string name = entry->d_name;
    if (name.starts_with('.')) continue;
    if (is_folder(folder + "/" + name)) {
      folders.insert(name + "/");
    } else {
      files.insert(name);
    }
  }
  std::vector<std::string> names(folders.begin(), folders.end());
  names.insert(names.end(), files.begin(), files.end());
  return names;
}

std::vector<std::string> files_under(const std::string& folder) {
  const std::string root = folder + "/";
  std::vector<std::string> files;
  std::set<std::string> seen;
  std::vector<std::string> waiting = {""};
  while (!waiting.empty()) {
    const std::string inner = std::move(waiting.back());
    waiting.pop_back();
    if (!seen.insert(full_folder(root + inner)).second) continue;
    for (const std::string& name : list_folder(inner.empty() ? folder : root + inner))
      (name.ends_with('/') ? waiting : files).push_back(inner + name);
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace posterior
