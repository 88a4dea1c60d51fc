#pragma once

#include "core/error.hpp"
#include "core/job.hpp"
#include "io/encoding.hpp"

namespace posterior {

/// Runs a reader, and puts the file's name before its message if it fails.
template <class Result>
Job<Result> reading_file(Message name, Job<Result> reader) {
  while (reader.step()) co_yield reader.progress();
  const Message lead{name == "-" ? "Standard input" : name, " cannot be read: "};
  try {
    co_return reader.finish();
  } catch (const EncodingError& error) {
    throw EncodingError({lead, error.message()}, error.setting, error.sample);
  } catch (const InputError& error) {
    const Message& reason = error.message();
    throw InputError(Message{
        lead, reason, reason.ends_with('.') ? "" : ". Check the file, or download it again."});
  }
}

}  // namespace posterior
