#include "io/encoding.hpp"

#include <algorithm>

#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/unicode.hpp"

namespace posterior {
namespace {

char32_t take_windows_1252(std::string_view& bytes) {
  // From 0x80 to 0x9F, where it differs from Latin-1.
  constexpr std::u16string_view kSigns = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  const auto byte = static_cast<unsigned char>(bytes[0]);
  bytes.remove_prefix(1);
  return byte >= 0x80 && byte < 0xA0 ? static_cast<char32_t>(kSigns[byte - 0x80]) : byte;
}

char32_t take_utf16(std::string_view& bytes, bool big_endian) {
  const auto first_unit = [&]() -> char32_t {
    const auto high = static_cast<unsigned char>(bytes[big_endian ? 0 : 1]);
    return high << 8U | static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
  };
  if (bytes.size() < 2) refuse({"its UTF-16 text is cut off within a letter. Save it again."});
  const char32_t unit = first_unit();
  bytes.remove_prefix(2);
  if (unit < 0xD800 || unit > 0xDFFF) return unit;
  if (unit > 0xDBFF || bytes.size() < 2 || first_unit() >> 10U != 0xDC00 >> 10U)
    return kUnreadableLetter;
  const char32_t letter = 0x10000 + ((unit & 0x3FFU) << 10U | (first_unit() & 0x3FFU));
  bytes.remove_prefix(2);
  return letter;
}

/// With `keep_utf8`, a file that was edited in both encodings comes out right in each part.
Job<std::string> convert(std::string_view bytes, Encoding encoding, bool keep_utf8) {
  std::string text;
  text.reserve(encoding == Encoding::windows_1252 ? bytes.size() : bytes.size() / 2);
  for (std::string_view rest = bytes; !rest.empty();) {
    for (std::size_t i = 0; i < kReadSliceBytes && !rest.empty(); ++i) {
      if (encoding != Encoding::windows_1252) {
        append_letter(text, take_utf16(rest, encoding == Encoding::utf16_be));
      } else {
        const bool valid = keep_utf8 && utf8_length(rest) > 0;
        append_letter(text, valid ? take_letter(rest) : take_windows_1252(rest));
      }
    }
    if (text.size() > kMostFileBytes) refuse({"as UTF-8 it is larger than 1 GB. Use fewer rows."});
    co_yield 1 - static_cast<double>(rest.size()) / static_cast<double>(bytes.size());
  }
  co_return text;
}

/// How many bytes from the start are valid UTF-8.
Job<std::size_t> valid_prefix(std::string_view bytes) {
  std::size_t at = 0;
  while (at < bytes.size()) {
    for (const std::size_t end = std::min(at + 8 * kReadSliceBytes, bytes.size()); at < end;) {
      const bool ascii = static_cast<unsigned char>(bytes[at]) < 0x80;
      const std::size_t length = ascii ? 1 : utf8_length(bytes.substr(at));
      if (length == 0) co_return at;
      at += length;
    }
    co_yield static_cast<double>(at) / static_cast<double>(bytes.size());
  }
  co_return at;
}

void require_text(std::string_view text) {
  const std::string_view start = text.substr(0, 4096);
  const auto controls = std::ranges::count_if(
      start, [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); });
  if (controls < 2 || 20 * controls < std::ssize(start)) return;
  refuse(
      {"this is not plain text; it may be a binary file, or UTF-16 with no byte order mark. Save "
       "it as CSV in UTF-8, or set data.encoding."});
}

}  // namespace

const char* name_of(Encoding encoding) {
  constexpr std::array kNames = {"utf-8", "utf-16le", "utf-16be", "windows-1252"};
  return kNames[static_cast<std::size_t>(encoding)];
}

Job<DecodedText> decode_text(std::string_view bytes, std::optional<Encoding> encoding) {
  DecodedText decoded;
  if (bytes.starts_with("\xFF\xFE")) decoded.encoding = Encoding::utf16_le;
  if (bytes.starts_with("\xFE\xFF")) decoded.encoding = Encoding::utf16_be;
  decoded.encoding = encoding.value_or(decoded.encoding);

  if (decoded.encoding == Encoding::utf8) {
    require_text(bytes);
    const std::size_t valid = co_await valid_prefix(bytes).worth(0.2);
    if (valid == bytes.size()) co_return decoded;
    if (encoding) {
      refuse({"line ", std::ranges::count(bytes.substr(0, valid), '\n') + 1,
              " is not UTF-8. Change data.encoding, or leave it out."});
    }
    decoded.encoding = Encoding::windows_1252;
  }
  decoded.converted = co_await convert(bytes, decoded.encoding, !encoding).worth(0.8);
  require_text(*decoded.converted);
  co_return decoded;
}

}  // namespace posterior
