#include "io/encoding.hpp"

#include <fmt/format.h>

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "core/error.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/plain_cells.hpp"
#include "io/unicode.hpp"

namespace posterior {
namespace {

#ifdef _WIN32
constexpr const char* kThai = "CP874";
#else
constexpr const char* kThai = "TIS-620";
#endif

constexpr std::array kEncodings = {
    Encoding{"utf-8", "Unicode", "UTF-8", "utf-8-sig"},
    Encoding{"windows-1252", "Western", "CP1252"},
    Encoding{"windows-1250", "Central European", "CP1250"},
    Encoding{"windows-1251", "Cyrillic", "CP1251"},
    Encoding{"windows-1253", "Greek", "CP1253"},
    Encoding{"windows-1254", "Turkish", "CP1254"},
    Encoding{"windows-1255", "Hebrew", "CP1255"},
    Encoding{"windows-1256", "Arabic", "CP1256"},
    Encoding{"windows-1257", "Baltic", "CP1257"},
    Encoding{"windows-1258", "Vietnamese", "CP1258"},
    Encoding{"gbk", "Simplified Chinese", "GBK", "cp936"},
    Encoding{"big5", "Traditional Chinese", "CP950"},
    Encoding{"shift_jis", "Japanese", "CP932", "sjis"},
    Encoding{"euc-kr", "Korean", "CP949"},
    Encoding{"tis-620", "Thai", kThai, "iso-8859-11"},
    Encoding{"utf-16le", "Unicode", "UTF-16LE", "utf-16"},
    Encoding{"utf-16be", "Unicode", "UTF-16BE"},
    Encoding{"utf-32le", "Unicode", "UTF-32LE", "utf-32"},
    Encoding{"utf-32be", "Unicode", "UTF-32BE"},
    Encoding{"gb18030", "Simplified Chinese", "GB18030"},
    Encoding{"gb2312", "Simplified Chinese", "GBK", "euc-cn"},
    Encoding{"euc-jp", "Japanese", "EUC-JP"},
    Encoding{"iso-2022-jp", "Japanese", "ISO-2022-JP"},
    Encoding{"koi8-r", "Cyrillic", "KOI8-R"},
    Encoding{"koi8-u", "Cyrillic", "KOI8-U"},
    Encoding{"iso-8859-1", "Western", "ISO-8859-1", "latin1"},
    Encoding{"iso-8859-2", "Central European", "ISO-8859-2", "latin2"},
    Encoding{"iso-8859-3", "Maltese", "ISO-8859-3", "latin3"},
    Encoding{"iso-8859-4", "Baltic", "ISO-8859-4", "latin4"},
    Encoding{"iso-8859-5", "Cyrillic", "ISO-8859-5"},
    Encoding{"iso-8859-6", "Arabic", "ISO-8859-6"},
    Encoding{"iso-8859-7", "Greek", "ISO-8859-7"},
    Encoding{"iso-8859-8", "Hebrew", "ISO-8859-8"},
    Encoding{"iso-8859-9", "Turkish", "ISO-8859-9", "latin5"},
    Encoding{"iso-8859-13", "Baltic", "ISO-8859-13", "latin7"},
    Encoding{"iso-8859-15", "Western", "ISO-8859-15", "latin9"},
    Encoding{"iso-8859-16", "Romanian", "ISO-8859-16", "latin10"},
    Encoding{"cp437", "DOS, United States", "CP437", "ibm437"},
    Encoding{"cp850", "DOS, Western", "CP850", "ibm850"},
    Encoding{"cp866", "DOS, Cyrillic", "CP866", "ibm866"},
    Encoding{"ascii", "English", "ASCII", "us-ascii"},
};

/// An iconv descriptor, with room for what it makes of one slice.
class Converter {
 public:
  Converter(const char* to, const Encoding& from) : descriptor_(iconv_open(to, from.iconv_name)) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (works()) iconv_close(descriptor_);
  }

  /// False if the system lacks the encoding.
  bool works() const {
    // NOLINTNEXTLINE(*-reinterpret-cast): iconv_open() fails with the pointer −1
    return reinterpret_cast<std::intptr_t>(descriptor_) != -1;
  }

  /// Takes whole letters from the start of `bytes`. Those that it leaves may be `invalid`.
  std::string_view take(std::string_view& bytes) {
    // iconv's argument lacks const, but it is only read.
    char* in = const_cast<char*>(bytes.data());  // NOLINT(cppcoreguidelines-pro-type-const-cast)
    std::size_t in_left = std::min(bytes.size(), kReadSliceBytes);
    char* out = room_.data();
    std::size_t out_left = room_.size();
    const bool stopped = iconv(descriptor_, &in, &in_left, &out, &out_left) == SIZE_MAX;
    invalid = stopped && errno == EILSEQ;
    cut_off = stopped && errno == EINVAL && bytes.size() <= kReadSliceBytes;
    bytes.remove_prefix(static_cast<std::size_t>(in - bytes.data()));
    // A letter may be held back, in case an accent follows.
    if (bytes.empty()) iconv(descriptor_, nullptr, nullptr, &out, &out_left);
    return {room_.data(), room_.size() - out_left};
  }

  bool invalid = false;
  bool cut_off = false;

 private:
  iconv_t descriptor_;
  std::string room_ = std::string(4 * kReadSliceBytes + 16, '\0');
};

const Encoding& encoding_for(std::string_view bytes, const GivenEncoding& given) {
  const Encoding* named = given.name.empty() ? kEncodings.data() : find_encoding(given.name);
  if (named == nullptr) {
    std::string names;
    for (const Encoding& known : kEncodings)
      names += fmt::format("{}{}", names.empty() ? "" : ", ", known.name);
    throw InputError(
        Message{mention("data." + given.key),
                fmt::format(" is {}, but must be one of {}.", excerpt(given.name), names)});
  }
  using Mark = std::pair<std::string_view, const char*>;
  for (const auto& [mark, name] :
       {Mark{"\xEF\xBB\xBF", "utf-8"}, Mark{{"\xFF\xFE\0\0", 4}, "utf-32le"},
        Mark{{"\0\0\xFE\xFF", 4}, "utf-32be"}, Mark{"\xFF\xFE", "utf-16le"},
        Mark{"\xFE\xFF", "utf-16be"}}) {
    if (bytes.starts_with(mark)) return *find_encoding(name);
  }
  return *named;
}

bool is_plain_text(std::string_view text) {
  const std::string_view start = text.substr(0, 4096);
  const auto controls = std::ranges::count_if(
      start, [](unsigned char c) { return c < '\t' || (c > '\r' && c < 0x1A); });
  return controls < 2 || 20 * controls < std::ssize(start);
}

std::string sample_around(std::string_view bytes, std::size_t at) {
  constexpr std::size_t kMostBefore = 24;
  constexpr std::size_t kSampleBytes = 160;
  // In the East Asian encodings too, a byte below '0' is never the second of a letter.
  std::size_t start = at;
  while (start > 0 && at - start < kMostBefore &&
         static_cast<unsigned char>(bytes[start - 1]) >= '0')
    --start;
  return std::string(bytes.substr(start, kSampleBytes));
}

void require_plain_text(std::string_view text, std::string_view bytes, const std::string& key) {
  if (is_plain_text(text)) return;
  throw EncodingError(Message{"this is not plain text; it may be a binary file, or UTF-16 with no "
                              "byte order mark. Save it as CSV in UTF-8, or set ",
                              mention("data." + key), " to utf-16le or utf-16be."},
                      key, sample_around(bytes, 0));
}

[[noreturn]] void ask_for_encoding(std::string_view text_before, const Encoding& tried,
                                   const std::string& key, std::string sample) {
  const bool unicode = &tried == kEncodings.data();
  throw EncodingError(
      Message{
          fmt::format("line {} is not {}. Save the file as UTF-8, or set ",
                      std::ranges::count(text_before, '\n') + 1, unicode ? "UTF-8" : tried.name),
          mention("data." + key),
          " to the encoding that it has, such as windows-1252 (Western), windows-1250 (Central "
          "European), windows-1251 (Cyrillic), gbk (Chinese) or shift_jis (Japanese)."},
      key, std::move(sample));
}

}  // namespace

std::span<const Encoding> encodings() { return kEncodings; }

const Encoding* find_encoding(std::string_view name) {
  const std::string wanted = bare_name(name);
  for (const Encoding& encoding : kEncodings) {
    for (const char* spelling : {encoding.name, encoding.iconv_name, encoding.other_name}) {
      if (!wanted.empty() && bare_name(spelling) == wanted) return &encoding;
    }
  }
  return nullptr;
}

Job<DecodedText> decode_text(std::string_view bytes, GivenEncoding given, bool only_start) {
  const Encoding& encoding = encoding_for(bytes, given);
  // UTF-8 is only checked, and not copied. glibc checks its range only on the way to UTF-32.
  const bool copied = &encoding != kEncodings.data();
  Converter converter(copied ? "UTF-8" : "UTF-32LE", encoding);
  if (!converter.works())
    refuse("this computer does not read {}. Save the file as UTF-8.", encoding.name);
  if (!copied) require_plain_text(bytes, bytes, given.key);

  std::string text;
  if (copied) text.reserve(bytes.size());
  std::string_view rest = bytes;
  while (!rest.empty() && !converter.invalid && !converter.cut_off) {
    const std::size_t ascii = copied ? 0 : ascii_length(rest.substr(0, kReadSliceBytes));
    rest.remove_prefix(ascii);
    const std::string_view letters = ascii < kReadSliceBytes ? converter.take(rest) : "";
    if (copied) text += letters;
    if (text.size() > kMostFileBytes) refuse("as UTF-8 it is larger than 1 GB. Use fewer rows.");
    co_yield 1 - static_cast<double>(rest.size()) / static_cast<double>(bytes.size());
  }
  if (converter.invalid || (converter.cut_off && !only_start)) {
    const std::size_t at = bytes.size() - rest.size();
    ask_for_encoding(copied ? std::string_view(text) : bytes.substr(0, at), encoding, given.key,
                     sample_around(bytes, at));
  }
  DecodedText decoded{&encoding};
  if (copied) {
    require_plain_text(text, bytes, given.key);
    decoded.converted = std::move(text);
  }
  co_return decoded;
}

bool has_wide_mark(std::string_view bytes) { return &encoding_for(bytes, {}) != kEncodings.data(); }

std::optional<std::string> sample_in(const Encoding& encoding, std::string_view sample) {
  Converter converter("UTF-8", encoding);
  if (!converter.works()) return std::nullopt;
  const std::string_view text = converter.take(sample);
  if (converter.invalid || text.empty() || !is_plain_text(text)) return std::nullopt;
  return std::string(text);
}

}  // namespace posterior
