#include "io/row_reader.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "core/error.hpp"
#include "io/cells.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/plain_cells.hpp"
#include "io/unicode.hpp"

namespace posterior {
namespace {

bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/// A comment or a weight follows.
bool ends_arff_row(char c) { return c == '%' || c == '{'; }

int line_ends_in(std::string_view text) {
  int count = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (is_line_end(text[i]) && !text.substr(i).starts_with("\r\n")) ++count;
  }
  return count;
}

enum class Backslash : std::uint8_t { letter, keeps_next, escapes };

/// Unescapes into `cell` what stands between the quotes that `text` starts with. Gives the length
/// with both quotes, or 0 if they are not closed.
std::size_t unquote(std::string_view text, Backslash backslash, std::string& cell) {
  const char quote = text[0];
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool last = at + 1 == text.size();
    if (text[at] == quote && (last || text[at + 1] != quote)) return at + 1;
    const bool escaped = backslash != Backslash::letter && text[at] == '\\' && !last;
    if (text[at] == quote || escaped) ++at;
    if (escaped && backslash == Backslash::escapes) {
      at += append_escaped(cell, text.substr(at)) - 1;
    } else {
      cell += text[at];
    }
  }
  return 0;
}

}  // namespace

std::size_t append_escaped(std::string& text, std::string_view escape) {
  constexpr std::string_view kLetters = "abfnrtv";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v";
  std::size_t digits = 0;
  char32_t code = 0;
  for (const char c : escape.substr(0, escape[0] <= '3' ? 3 : 2)) {
    if (c < '0' || c > '7') break;
    code = 8 * code + (c - '0');
    ++digits;
  }
  if (digits > 0) {
    append_letter(text, code);
    return digits;
  }
  const std::size_t letter = kLetters.find(escape[0]);
  text += letter == std::string_view::npos ? escape[0] : kMeanings[letter];
  return 1;
}

std::string_view TextPlace::take_line() {
  std::size_t end = 0;
  while (end < rest.size() && !is_line_end(rest[end])) ++end;
  const std::string_view text = rest.substr(0, end);
  rest.remove_prefix(end);
  if (rest.starts_with('\r')) rest.remove_prefix(1);
  if (rest.starts_with('\n')) rest.remove_prefix(1);
  ++line;
  return text;
}

Cells& RowReader::take_row(TextPlace& place) {
  cells_.clear();
  rewritten_.clear();
  // Reading stops at the limit, however long the row is.
  TextPlace row{place.rest.substr(0, kMostRowBytes + 2), place.line};
  const std::size_t offered = row.rest.size();
  std::string_view& text = row.rest;
  const auto at_row_end = [&] {
    return text.empty() || is_line_end(text[0]) || (dialect_.arff && ends_arff_row(text[0]));
  };
  for (;; text.remove_prefix(1)) {
    if (!dialect_.arff && dialect_.separator != ' ')
      take_plain_cells(text, dialect_.separator, kMostTableColumns, cells_);
    skip_padding(text);
    if (dialect_.separator == ' ' && !cells_.empty() && at_row_end()) break;
    const bool quoted = text.starts_with('"') || (dialect_.arff && text.starts_with('\''));
    cells_.push_back(quoted && dialect_.quotes ? take_quoted(row) : take_bare(text));
    if (dialect_.arff && !quoted && cells_.back() == "?") cells_.back() = {};
    if (std::ssize(cells_) > kMostTableColumns) {
      refuse("line {} has more than {} cells. Use fewer columns.", place.line,
             with_commas(kMostTableColumns));
    }
    if (at_row_end()) break;
  }
  if (offered - text.size() > kMostRowBytes)
    refuse("line {} is longer than 10 MB. Check that the file is a table.", place.line);
  place = {place.rest.substr(offered - text.size()), row.line};
  tail_ = place.take_line();
  return cells_;
}

bool RowReader::ends_cell(char c) const {
  return c == dialect_.separator || is_line_end(c) || (c == '\t' && dialect_.separator == ' ') ||
         (dialect_.arff && ends_arff_row(c));
}

void RowReader::skip_padding(std::string_view& text) const {
  while (!text.empty() && (text[0] == ' ' || (text[0] == '\t' && dialect_.separator != '\t')))
    text.remove_prefix(1);
}

std::string_view RowReader::take_bare(std::string_view& text) const {
  std::size_t end = 0;
  while (end < text.size() && !ends_cell(text[end])) ++end;
  const std::string_view cell = text.substr(0, end);
  text.remove_prefix(end);
  return trimmed(cell);
}

std::string_view RowReader::take_quoted(TextPlace& place) {
  std::string& cell = rewritten_.emplace_front();
  std::size_t length =
      unquote(place.rest, dialect_.arff ? Backslash::escapes : Backslash::letter, cell);
  std::string_view after = place.rest.substr(length);
  bool whole = length > 0 && take_bare(after).empty();
  const int line_ends = line_ends_in(place.rest.substr(0, length));
  if (!whole && length > 0 && line_ends == 0 && place.rest[length - 2] == '\\') {
    // R writes a quote within quotes as \".
    cell.clear();
    length = unquote(place.rest, Backslash::keeps_next, cell);
    after = place.rest.substr(length);
    whole =
        length > 0 && line_ends_in(place.rest.substr(0, length)) == 0 && take_bare(after).empty();
  }
  // Between tabs, a quote that would swallow the cells of later lines is part of its text.
  const std::string_view span = place.rest.substr(0, length);
  if (dialect_.separator == '\t' &&
      span.find('\t', span.find_first_of("\r\n")) != std::string_view::npos)
    whole = false;
  if (whole) {
    place = {after, place.line + line_ends};
    return trimmed(cell);
  }
  // A text that only begins with a quotation. Between tabs, writers seldom quote at all.
  if (dialect_.separator == '\t' || (length > 0 && line_ends == 0)) return take_bare(place.rest);
  throw InputError(Message{
      fmt::format(
          "line {} opens a quote that is never closed at the end of a cell. Close it, or set ",
          place.line),
      mention("data.quotes"), " to ", on_screen_as("false", "No"), "."});
}

}  // namespace posterior
