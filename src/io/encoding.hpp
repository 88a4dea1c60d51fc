#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/job.hpp"

namespace posterior {

enum class Encoding : std::uint8_t { utf8, utf16_le, utf16_be, windows_1252 };
inline constexpr std::array kEncodings = {Encoding::utf8, Encoding::utf16_le, Encoding::utf16_be,
                                          Encoding::windows_1252};
/// "utf-8"
const char* name_of(Encoding encoding);

struct DecodedText {
  Encoding encoding = Encoding::utf8;
  /// The text as UTF-8, unless the bytes were that already.
  std::optional<std::string> converted;
};

/// Without `encoding`, a byte order mark tells UTF-16, and bytes that are not UTF-8 are taken for
/// Windows-1252. Throws InputError for bytes that are not text.
Job<DecodedText> decode_text(std::string_view bytes, std::optional<Encoding> encoding);

}  // namespace posterior
