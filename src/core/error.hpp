#pragma once

#include <stdexcept>
#include <string>

namespace posterior {

/// Bad input. The message names the key, line or cell, and says what would be right.
/// A bug asserts instead, and divergence or separation is an outcome (see Status).
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, const char* key = "")
      : std::runtime_error(message), key_(key) {}

  /// The setting to blame, if it is a single one, so that the screen can offer a fix.
  const char* key() const { return key_; }

 private:
  const char* key_;
};

inline constexpr const char* kOutOfMemory =
    "There is not enough memory for this. Use fewer rows, columns or models.";

}  // namespace posterior
