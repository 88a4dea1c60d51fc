#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/row_reader.hpp"

namespace posterior {

/// A line that is neither blank, nor the header, nor data.
struct SkippedLine {
  enum class Reason : std::uint8_t {
    comment,
    asked,  ///< by `skip_lines`
    title,
    padded_title,  ///< with an empty cell beside it, above a header of two columns
    units,
    counts,
    repeated_header,
    total,
    footer,
  };

  int line = 0;
  Reason reason = Reason::comment;
  /// Its start, in quotes.
  std::string text;

  /// No guess was involved, so it needs no warning.
  bool is_certain() const { return reason <= Reason::asked; }
  /// "a title"
  const char* description() const;
};

/// How a file holds its table.
struct TableForm : Dialect {
  bool gzipped = false;
  const char* encoding = "utf-8";
  bool has_header = false;
  /// The header stood behind "#", as NumPy writes it.
  bool commented_header = false;
  bool decimal_comma = false;
  /// In the file's order. Of very many, only the first.
  std::vector<SkippedLine> skipped;
  int skipped_count = 0;

  /// Records the line that starts at `place`.
  void skip(TextPlace place, SkippedLine::Reason reason);
};

}  // namespace posterior
