#pragma once

#include <filesystem>
#include <string>

// The lab's paths are UTF-8. On Windows, std::filesystem takes a plain string for something else.
namespace posterior {

inline std::filesystem::path native_path(const std::string& path) {
  return std::u8string(path.begin(), path.end());
}

}  // namespace posterior
