#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "figure/drawing_order.hpp"
#include "figure/painter.hpp"
#include "figure/sketch.hpp"
#include "figure/svg.hpp"
#include "figure/text_pieces.hpp"

// Right-to-left text is written in escapes, as an editor would reorder it.
namespace posterior::testing {
namespace {

Sketch sketch_saying(const std::string& words) {
  Sketch sketch;
  sketch.width = 100;
  sketch.height = 30;
  sketch.letter({words, {4, 15}});
  return sketch;
}

}  // namespace

TEST_CASE("scripts that are written letter by letter stay as they are") {
  const std::string line = "długość (кот, 猫) = −0.5";
  CHECK_FALSE(needs_shaping(line));
  CHECK(in_drawing_order(line) == line);
  CHECK(in_drawing_order("").empty());
}

TEST_CASE("right-to-left names keep their places in a formula") {
  CHECK(in_drawing_order("\u05D0\u05D1 − 2 × \u05D2 \u05D3") == "\u05D1\u05D0 − 2 × \u05D3 \u05D2");
  CHECK_THAT(svg_of(sketch_saying("\u05D0 − 2")),
             Catch::Matchers::ContainsSubstring(">\u202B\u05D0\u202C\u200E − 2<"));
}

TEST_CASE("a wholly right-to-left line turns round, but for its numbers") {
  CHECK(in_drawing_order("\u05D0 12.5% (\u05D1\u05D2)") == "(\u05D2\u05D1) 12.5% \u05D0");
  CHECK(in_drawing_order("\u0648 \u0661\u0662") == "\u0661\u0662 \u0648");
}

TEST_CASE("Arabic letters take their joined forms") {
  // "Cat": a first qaf, a middle tah and a last teh marbuta.
  CHECK(in_drawing_order("\u0642\u0637\u0629") == "\uFE94\uFEC4\uFED7");
  // "Peace": lam and alef make one sign, which the meem after it cannot join.
  CHECK(in_drawing_order("\u0633\u0644\u0627\u0645") == "\u0645\uFEFC\uFEB3");
  // A vowel mark does not part two letters, but the non-joiner does.
  CHECK(in_drawing_order("\u0628\u064E\u0628") == "\uFE90\u064E\uFE91");
  CHECK(in_drawing_order("\u0628\u200C\u0628") == "\u0628\u0628");
  // Persian peh and gaf.
  CHECK(in_drawing_order("\u067E\u06AF") == "\uFB93\uFB58");
}

TEST_CASE("a vowel sign that is written first goes before its consonant") {
  CHECK(in_drawing_order("\u0926\u093F\u0928") == "\u093F\u0926\u0928");
  // Tamil "ko" has a part on either side.
  CHECK(in_drawing_order("\u0B95\u0BCA") == "\u0BC6\u0B95\u0BBE");
}

TEST_CASE("a PNG takes Hebrew and Arabic from the system's fonts") {
  const auto painted = [](const std::string& words) { return png_of(sketch_saying(words)); };
  for (const char* letter : {"\u05D0", "\u0642"}) CHECK((painted(letter) != painted("?")));
  CHECK((painted("\u05D0\u05D1") != painted("\u05D1\u05D0")));
  // No font has a letter that Unicode has not assigned.
  CHECK((painted("\U000A0000") == painted("?")));
}

}  // namespace posterior::testing
