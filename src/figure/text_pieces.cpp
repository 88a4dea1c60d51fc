#include "figure/text_pieces.hpp"

#include "io/unicode.hpp"

namespace posterior {
namespace {

Writing writing_of(char32_t letter) {
  const auto in = [&](char32_t first, char32_t last) { return letter >= first && letter <= last; };
  if (in(0x590, 0x8FF) || in(0xFB1D, 0xFDFF) || in(0xFE70, 0xFEFC)) return Writing::right_to_left;
  if (in(0x900, 0x109F) || in(0x1780, 0x17FF) || in(0x1F000, 0x1FAFF)) return Writing::shaped;
  return Writing::letter_by_letter;
}

/// Joiners, marks of direction and the sign that asks for an emoji belong to the letter before.
bool clings_to_letter(char32_t letter) {
  return (letter >= 0x200C && letter <= 0x200F) || letter == 0xFE0F;
}

bool is_wholly_right_to_left(std::string_view line) {
  constexpr std::u32string_view kNeutral = U"0123456789 .,:;!?()[]\"'-_/%«»…";
  bool found = false;
  while (!line.empty()) {
    const char32_t letter = take_letter(line);
    if (writing_of(letter) == Writing::right_to_left) {
      found = true;
    } else if (!clings_to_letter(letter) && kNeutral.find(letter) == std::u32string_view::npos) {
      return false;
    }
  }
  return found;
}

/// A shaped piece reaches over what parts the words of one name.
TextPiece first_piece(std::string_view line) {
  constexpr std::u32string_view kBetweenWords = U" _-'\"";
  std::string_view rest = line;
  const Writing writing = writing_of(take_letter(rest));
  std::size_t size = line.size() - rest.size();
  while (!rest.empty()) {
    const char32_t letter = take_letter(rest);
    if (writing_of(letter) == writing || clings_to_letter(letter)) {
      size = line.size() - rest.size();
    } else if (kBetweenWords.find(letter) == std::u32string_view::npos) {
      break;
    }
  }
  return {line.substr(0, size), writing};
}

}  // namespace

bool needs_shaping(std::string_view line) {
  while (!line.empty()) {
    if (writing_of(take_letter(line)) != Writing::letter_by_letter) return true;
  }
  return false;
}

std::vector<TextPiece> pieces_of_line(std::string_view line) {
  if (is_wholly_right_to_left(line)) return {{line, Writing::right_to_left}};
  std::vector<TextPiece> pieces;
  for (; !line.empty(); line.remove_prefix(pieces.back().text.size()))
    pieces.push_back(first_piece(line));
  return pieces;
}

}  // namespace posterior
