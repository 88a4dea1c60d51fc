#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/job.hpp"

namespace posterior {

/// Told by the bytes, as servers differ in whether they unpack a file on the way.
bool is_gzip(std::string_view bytes);

/// Throws InputError if the data is damaged, cut off, or unpacks to more than `limit` bytes.
Job<std::string> gunzip(std::string_view bytes, std::size_t limit);

/// About the first `count` bytes of what it unpacks to, or as many as come before any damage.
std::string gunzip_start(std::string_view bytes, std::size_t count);

/// Gzip's stream without its head and its checksum, as a link holds it.
Job<std::string> raw_deflate(std::string_view bytes);

}  // namespace posterior
