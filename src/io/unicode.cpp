#include "io/unicode.hpp"

#include <algorithm>
#include <array>

namespace posterior {
namespace {

struct Accent {
  char32_t mark;
  /// Each letter, and then that letter with the mark.
  std::string_view pairs;
};

constexpr std::array kAccents = {
    Accent{0x300, "AÀEÈIÌOÒUÙaàeèiìoòuùЕЀИЍеѐиѝÂẦâầĂẰăằÊỀêềÔỒôồƠỜơờƯỪưừYỲyỳ"},
    Accent{0x301,
           "AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzźΑΆΕΈΗΉΙΊΟΌΥΎΩΏϊΐαάεέηήιίϋΰοό"
           "υύωώГЃКЌгѓкќÂẤâấĂẮăắÊẾêếÔỐôốƠỚơớƯỨưứ"},
    Accent{0x302, "AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷẠẬạậẸỆẹệỌỘọộ"},
    Accent{0x303, "AÃNÑOÕaãnñoõIĨiĩUŨuũÂẪâẫĂẴăẵEẼeẽÊỄêễÔỖôỗƠỠơỡƯỮưữYỸyỹ"},
    Accent{0x304, "AĀaāEĒeēIĪiīOŌoōUŪuū"},
    Accent{0x306, "AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭУЎИЙийуўẠẶạặ"},
    Accent{0x307, "CĊcċEĖeėGĠgġIİZŻzż"},
    Accent{0x308, "AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸΙΪΥΫιϊυϋЕЁІЇеёії"},
    Accent{0x309, "AẢaảÂẨâẩĂẲăẳEẺeẻÊỂêểIỈiỉOỎoỏÔỔôổƠỞơởUỦuủƯỬưửYỶyỷ"},
    Accent{0x30A, "AÅaåUŮuů"},
    Accent{0x30B, "OŐoőUŰuű"},
    Accent{0x30C, "CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž"},
    Accent{0x31B, "OƠoơUƯuư"},
    Accent{0x323, "AẠaạEẸeẹIỊiịOỌoọƠỢơợUỤuụƯỰưựYỴyỵ"},
    Accent{0x326, "SȘsșTȚtț"},
    Accent{0x327, "CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ"},
    Accent{0x328, "AĄaąEĘeęIĮiįUŲuų"},
    Accent{0x3099,
           "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼ"
           "うゔゝゞカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブ"
           "ヘベホボウヴ"},
    Accent{0x309A, "はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
};

bool within(char32_t letter, char32_t first, char32_t last) {
  return letter >= first && letter <= last;
}

/// The one letter that stands for both, or 0.
char32_t joined_letter(char32_t base, char32_t mark) {
  // A Hangul syllable is numbered by its 19 initials, 21 vowels and 28 endings.
  if (within(base, 0x1100, 0x1112) && within(mark, 0x1161, 0x1175))
    return 0xAC00 + ((base - 0x1100) * 21 + mark - 0x1161) * 28;
  if (within(base, 0xAC00, 0xD7A3) && (base - 0xAC00) % 28 == 0 && within(mark, 0x11A8, 0x11C2))
    return base + mark - 0x11A7;

  for (const Accent& accent : kAccents) {
    for (std::string_view pairs = accent.pairs; accent.mark == mark && !pairs.empty();) {
      const char32_t plain = take_letter(pairs);
      const char32_t marked = take_letter(pairs);
      if (plain == base) return marked;
    }
  }
  return 0;
}

char32_t small_letter(char32_t c) {
  if (within(c, 'A', 'Z') || (within(c, U'À', U'Þ') && c != U'×') || within(c, U'Α', U'Ϋ') ||
      within(c, U'А', U'Я'))
    return c + 0x20;
  if (within(c, U'Ѐ', U'Џ')) return c + 0x50;
  if (within(c, U'Ā', U'ķ') || within(c, U'Ŋ', U'ŷ') || within(c, U'Ạ', U'ỹ')) return c | 1U;
  if (within(c, U'Ĺ', U'ň') || within(c, U'Ź', U'ž')) return c + c % 2;
  return c == U'ς' ? U'σ' : c;
}

char32_t plain_letter(char32_t c) {
  if (within(c, U'！', U'～')) return c - U'！' + '!';
  if (c < ' ' || c == 0xA0 || within(c, 0x2000, 0x200A) || c == 0x202F || c == 0x3000) return ' ';
  if (within(c, U'‐', U'—') || c == U'−') return '-';
  if (within(c, U'‘', U'’')) return '\'';
  return within(c, U'“', U'”') ? '"' : c;
}

}  // namespace

std::size_t utf8_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return 1;
  const std::size_t length = byte(0) < 0xE0 ? 2 : byte(0) < 0xF0 ? 3 : 4;
  if (!within(byte(0), 0xC2, 0xF4) || text.size() < length) return 0;
  for (std::size_t i = 1; i < length; ++i) {
    if (!within(byte(i), 0x80, 0xBF)) return 0;
  }
  const unsigned start = byte(0) << 8U | byte(1);
  const bool overlong = within(start, 0xE080, 0xE09F) || within(start, 0xF080, 0xF08F);
  const bool surrogate = within(start, 0xEDA0, 0xEDBF);
  return overlong || surrogate || start >= 0xF490 ? 0 : length;
}

char32_t take_letter(std::string_view& text) {
  const std::size_t length = utf8_length(text);
  char32_t letter = static_cast<unsigned char>(text[0]);
  if (length > 1) letter &= 0x7FU >> length;
  for (std::size_t i = 1; i < length; ++i) letter = letter << 6U | (text[i] & 0x3FU);
  text.remove_prefix(std::max<std::size_t>(length, 1));
  return length == 0 ? kUnreadableLetter : letter;
}

void append_letter(std::string& text, char32_t letter) {
  const unsigned more = letter < 0x80 ? 0 : letter < 0x800 ? 1 : letter < 0x10000 ? 2 : 3;
  const unsigned lead = more == 0 ? 0 : 0xFF80U >> more;
  text += static_cast<char>(lead | letter >> (6 * more));
  for (unsigned i = more; i > 0; --i)
    text += static_cast<char>(0x80U | (letter >> (6 * (i - 1)) & 0x3FU));
}

std::string composed(std::string_view text) {
  const auto below_marks = [](unsigned char byte) { return byte < 0xCC; };
  if (std::ranges::all_of(text, below_marks)) return std::string(text);
  std::string result;
  char32_t last = take_letter(text);
  while (!text.empty()) {
    const char32_t next = take_letter(text);
    const char32_t both = joined_letter(last, next);
    if (both == 0) append_letter(result, last);
    last = both == 0 ? next : both;
  }
  append_letter(result, last);
  return result;
}

std::string folded(std::string_view text) {
  const std::string whole = composed(text);
  std::string result;
  for (std::string_view rest = whole; !rest.empty();) {
    const char32_t letter = small_letter(plain_letter(take_letter(rest)));
    const bool invisible = letter == 0xAD || letter == 0x200B || letter == 0xFEFF;
    const bool extra_space = letter == ' ' && (result.empty() || result.back() == ' ');
    if (!invisible && !extra_space) append_letter(result, letter);
  }
  if (result.ends_with(' ')) result.pop_back();
  if (result.size() > 1 && result.ends_with('.')) result.pop_back();
  return result;
}

std::string bare_name(std::string_view text) {
  std::string name = folded(text);
  std::erase_if(name, [](unsigned char c) {
    return c < 0x80 && !within(c, 'a', 'z') && !within(c, '0', '9');
  });
  return name;
}

}  // namespace posterior
