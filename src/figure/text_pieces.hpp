// In some scripts a letter's shape and place depend on its neighbours, so a word cannot be drawn
// letter by letter. This finds such words in a line.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace posterior {

enum class Writing : std::uint8_t {
  letter_by_letter,
  /// The scripts of South and Southeast Asia, and emoji.
  shaped,
  /// Such as Arabic and Hebrew.
  right_to_left
};

struct TextPiece {
  std::string_view text;
  Writing writing = Writing::letter_by_letter;
};

bool needs_shaping(std::string_view line);

/// From left to right. Names keep their places in the lab's sentences and formulas, where Unicode's
/// own rules would draw "A − 2 × B" as "B × 2 − A". Only a line that is wholly in a right-to-left
/// script, but for numbers and punctuation, is one piece.
std::vector<TextPiece> pieces_of_line(std::string_view line);

}  // namespace posterior
