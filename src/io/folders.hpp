#pragma once

#include <string>
#include <vector>

namespace posterior {

bool is_there(const std::string& path);
bool is_folder(const std::string& path);
/// From the root, and with its final slash.
std::string full_folder(const std::string& folder);
/// With the folders that lead to it. If that fails, writing there will say why.
void make_folder(const std::string& folder);
/// If it can be removed.
void remove_file(const std::string& path);

/// The names in a folder, less the hidden ones. Folders come first, and end in a slash. Throws
/// InputError.
std::vector<std::string> list_folder(const std::string& folder);
/// The paths from a folder to the files in it, at any depth. A folder that several links lead to is
/// read once. Throws InputError.
std::vector<std::string> files_under(const std::string& folder);

}  // namespace posterior
