#pragma once

#include <optional>
#include <string>

// Each command returns what to print, and throws InputError for bad input.
namespace posterior {

std::string run_command(const std::string& file);
std::string figure_command(const std::string& file, const std::string& name,
                           std::optional<std::size_t> model);

/// Writes to standard output. Throws if that fails, as on a full disk.
void print(const std::string& text);

}  // namespace posterior
