#include "figure/drawing_order.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>

#include "figure/text_pieces.hpp"
#include "io/unicode.hpp"

namespace posterior {
namespace {

const utf8proc_property_t& properties_of(char32_t letter) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(letter));
}

std::u32string normal_form(char32_t letter, int options) {
  std::array<utf8proc_int32_t, 18> parts{};  // the longest in Unicode
  const auto flags = static_cast<utf8proc_option_t>(options);
  const utf8proc_ssize_t count = utf8proc_decompose_char(
      static_cast<utf8proc_int32_t>(letter), parts.data(), std::ssize(parts), flags, nullptr);
  return {parts.begin(), parts.begin() + utf8proc_normalize_utf32(parts.data(), count, flags)};
}

/// Each is 0 if the letter has no such form.
struct JoiningForms {
  char32_t alone = 0;
  char32_t first = 0;
  char32_t middle = 0;
  char32_t last = 0;
};

/// Of each Arabic letter, and of lam with alef. Unicode lists them as "presentation forms".
std::map<std::u32string, JoiningForms> list_joining_forms() {
  constexpr char32_t kTatweel = 0x640;
  constexpr char32_t kFirstLamAlef = 0xFEF5;
  std::map<std::u32string, JoiningForms> all = {
      {std::u32string(1, kTatweel), {kTatweel, kTatweel, kTatweel, kTatweel}}};
  for (char32_t form = 0xFB50; form <= 0xFEFC; ++form) {
    const std::u32string letters = normal_form(form, UTF8PROC_COMPAT | UTF8PROC_COMPOSE);
    if (letters.size() > 1 && form < kFirstLamAlef) continue;
    const int kind = properties_of(form).decomp_type;
    if (kind == UTF8PROC_DECOMP_TYPE_ISOLATED) all[letters].alone = form;
    if (kind == UTF8PROC_DECOMP_TYPE_INITIAL) all[letters].first = form;
    if (kind == UTF8PROC_DECOMP_TYPE_MEDIAL) all[letters].middle = form;
    if (kind == UTF8PROC_DECOMP_TYPE_FINAL) all[letters].last = form;
  }
  return all;
}

JoiningForms joining_forms(const std::u32string& letters) {
  static const std::map<std::u32string, JoiningForms> all = list_joining_forms();
  const auto found = all.find(letters);
  return found == all.end() ? JoiningForms() : found->second;
}

std::u32string with_arabic_joined(const std::u32string& letters) {
  std::u32string shapes;
  // The last letter that is no vowel mark.
  JoiningForms before;
  std::size_t before_at = 0;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    char32_t shape = letters[i];
    if (properties_of(shape).category != UTF8PROC_CATEGORY_MN) {
      JoiningForms forms = joining_forms(letters.substr(i, 1));
      if (const JoiningForms pair = joining_forms(letters.substr(i, 2));
          i + 1 < letters.size() && pair.alone != 0) {
        forms = pair;
        shape = pair.alone;
        ++i;
      }
      if (before.first != 0 && forms.last != 0) {
        shapes[before_at] = shapes[before_at] == before.last ? before.middle : before.first;
        shape = forms.last;
      }
      before = forms;
      before_at = shapes.size();
    }
    shapes += shape;
  }
  return shapes;
}

/// Brackets turn round, and numbers still read from the left.
std::u32string right_to_left(std::u32string letters) {
  constexpr std::u32string_view kBrackets = U"()[]«»";
  constexpr std::u32string_view kWithinNumbers = U".,:/\u066B\u066C";
  const auto digit_at = [&](std::size_t i) {
    return i < letters.size() && properties_of(letters[i]).category == UTF8PROC_CATEGORY_ND;
  };
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (const std::size_t bracket = kBrackets.find(letters[i]); bracket < kBrackets.size())
      letters[i] = kBrackets[bracket ^ 1U];
    if (!digit_at(i)) continue;
    std::size_t end = i;
    while (digit_at(end) ||
           (digit_at(end + 1) && kWithinNumbers.find(letters[end]) < kWithinNumbers.size()))
      ++end;
    if (end < letters.size() && letters[end] == '%') ++end;
    std::reverse(letters.data() + i, letters.data() + end);
    i = end - 1;
  }
  std::ranges::reverse(letters);
  return letters;
}

std::u32string with_vowels_placed(const std::u32string& letters) {
  // Of Devanagari, Bengali, Gurmukhi, Gujarati, Odia, Tamil, Malayalam, Sinhala, Myanmar and Khmer.
  constexpr std::u32string_view kWrittenFirst =
      U"\u093F\u09BF\u09C7\u09C8\u0A3F\u0ABF\u0B47\u0BC6\u0BC7\u0BC8\u0D46\u0D47\u0D48\u0DD9\u0DDB"
      U"\u1031\u17C1\u17C2\u17C3";
  std::u32string placed;
  std::size_t consonant = 0;
  for (const char32_t letter : letters) {
    // Some vowels have a part on either side.
    for (const char32_t part : normal_form(letter, UTF8PROC_DECOMPOSE)) {
      if (properties_of(part).category == UTF8PROC_CATEGORY_LO) consonant = placed.size();
      const bool first = kWrittenFirst.find(part) < kWrittenFirst.size();
      placed.insert(first ? consonant : placed.size(), 1, part);
    }
  }
  return placed;
}

}  // namespace

std::string in_drawing_order(std::string_view line) {
  std::string drawn;
  for (auto [text, writing] : pieces_of_line(line)) {
    std::u32string letters;
    while (!text.empty()) letters += take_letter(text);
    if (writing == Writing::right_to_left) letters = right_to_left(with_arabic_joined(letters));
    if (writing == Writing::shaped) letters = with_vowels_placed(letters);
    for (const char32_t letter : letters) {
      if (properties_of(letter).ignorable == 0) append_letter(drawn, letter);
    }
  }
  return drawn;
}

}  // namespace posterior
