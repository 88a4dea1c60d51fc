#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/error.hpp"

namespace posterior::fuzzing {

/// Each fuzzer defines this. Only InputError may come out of it.
void try_input(std::string_view bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace posterior::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    posterior::fuzzing::try_input({bytes, size});
  } catch (const posterior::InputError& error) {
    posterior::fuzzing::require(*error.what() != 0);
  }
  return 0;
}
