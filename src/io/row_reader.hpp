#pragma once

#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

namespace posterior {

using Cells = std::vector<std::string_view>;

struct Dialect {
  /// A space stands for any run of spaces and tabs.
  char separator = ',';
  /// As in RFC 4180.
  bool quotes = true;
  /// Single quotes count too, a backslash escapes, and "%" starts a comment.
  bool arff = false;
};

/// The text from the start of a line on.
struct TextPlace {
  std::string_view rest;
  int line = 1;

  bool at_end() const { return rest.empty(); }
  /// Moves on by a line, and gives it without its end.
  std::string_view take_line();
};

/// Splits UTF-8 text into rows of cells, without their quotes and padding.
class RowReader {
 public:
  explicit RowReader(Dialect dialect) : dialect_(dialect) {}

  /// Moves `place` on by a row. The cells last until the next call. Throws InputError.
  Cells& take_row(TextPlace& place);

 private:
  bool ends_cell(char c) const;
  void skip_padding(std::string_view& text) const;
  std::string_view take_bare(std::string_view& text) const;
  std::string_view take_quoted(TextPlace& place);

  Dialect dialect_;
  Cells cells_;
  /// The cells that are not a stretch of the text as it stands.
  std::forward_list<std::string> rewritten_;
};

}  // namespace posterior
