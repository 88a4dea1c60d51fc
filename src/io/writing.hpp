#pragma once

#include <string>
#include <string_view>

// A full disk or an interruption leaves either the whole file or what was there before, and no
// temporary file. Both functions throw InputError, naming the file and the cause.
namespace posterior {

void replace_file(const std::string& path, std::string_view bytes);

/// If the name is taken, "map.svg" becomes "map-2.svg". Returns the path.
std::string add_file(const std::string& folder, const std::string& name, std::string_view bytes);

}  // namespace posterior
