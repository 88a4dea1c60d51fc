#pragma once

#include <cstdint>
#include <string>

namespace posterior {

/// All of a file, or of standard input if `path` is "-". Throws InputError, naming the file.
std::string read_file(const std::string& path);

/// Throws InputError for a file that is past the limit.
void require_within_limit(std::uint64_t size, const std::string& path);

/// With its final slash, so that a relative path can be appended.
std::string folder_of(const std::string& path);

}  // namespace posterior
