#pragma once

#include <string>

#include "core/error.hpp"
#include "core/job.hpp"

namespace posterior {

/// Runs a reader, and puts the file's name before its message if it fails.
template <class Result>
Job<Result> reading_file(std::string name, Job<Result> reader) {
  while (reader.step()) co_yield reader.progress();
  try {
    co_return reader.finish();
  } catch (const InputError& error) {
    const std::string reason = error.what();
    throw InputError((name == "-" ? "Standard input" : name) + " cannot be read: " + reason +
                     (reason.ends_with('.') ? "" : ". Check the file, or download it again."));
  }
}

}  // namespace posterior
