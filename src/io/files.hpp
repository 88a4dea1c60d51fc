#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace posterior {

/// All of a file, or of standard input if `path` is "-". Throws InputError, naming the file.
std::string read_file(const std::string& path);

/// Counts a file among the program's inputs, as read_file() does.
void note_input(const std::string& path);
/// The name of the input that a path leads to, by whatever spelling or link.
std::optional<std::string> input_at(const std::string& path);

/// Throws InputError for a file that is past the limit.
void require_within_limit(std::uint64_t size, const std::string& path);

/// The path without its folders.
std::string name_in_folder(const std::string& path);
/// With its final slash, so that a relative path can be appended.
std::string folder_of(const std::string& path);
/// Where a path leads from a folder that has its final slash.
std::string path_from(const std::string& folder, const std::string& path);

}  // namespace posterior
