#include "io/csv.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/error.hpp"

namespace posterior {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

class RowReader {
 public:
  RowReader(std::string_view text, char separator) : rest_(text), stops_{separator, '\r', '\n'} {}

  bool done() const { return rest_.empty(); }
  int line() const { return line_; }
  std::size_t bytes_left() const { return rest_.size(); }

  /// Moves past a "#" that starts the line.
  bool take_comment_mark() { return take('#'); }

  std::vector<std::string> next_row(bool with_quotes = true) {
    std::vector<std::string> cells;
    do {
      cells.push_back(next_cell(with_quotes));
    } while (take(stops_[0]));
    take('\r');
    take('\n');
    ++line_;
    return cells;
  }

 private:
  bool take(char c) {
    if (!rest_.starts_with(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string next_cell(bool with_quotes) {
    while (take(' ')) {
    }
    std::string cell;
    const int first_line = line_;
    // A doubled quote closes the quotes and opens them again, with one quote between.
    for (bool again = false; with_quotes && take('"'); again = true) {
      const std::size_t end = rest_.find('"');
      if (end == std::string_view::npos) {
        throw InputError("line " + std::to_string(first_line) +
                         " opens a quote that is never closed.");
      }
      if (again) cell += '"';
      cell += rest_.substr(0, end);
      line_ += static_cast<int>(std::ranges::count(rest_.substr(0, end), '\n'));
      rest_.remove_prefix(end + 1);
    }
    const std::size_t end =
        std::min(rest_.find_first_of(std::string_view(stops_.data(), stops_.size())), rest_.size());
    cell += trimmed(rest_.substr(0, end));
    rest_.remove_prefix(end);
    return cell;
  }

  std::string_view rest_;
  std::array<char, 3> stops_;
  int line_ = 1;
};

bool is_blank(const std::vector<std::string>& cells) {
  return std::ranges::all_of(cells, &std::string::empty);
}

/// Words alone on their line, which a spreadsheet pads with empty cells; or Excel's "sep=;".
bool is_title(const std::vector<std::string>& cells) {
  const bool alone = std::all_of(cells.begin() + 1, cells.end(),
                                 [](const std::string& cell) { return cell.empty(); });
  return alone &&
         (cells[0].starts_with("sep=") || (cells.size() != 2 && !number_in(cells[0], true)));
}

/// As when every line ends in a separator.
void drop_empty_last_columns(Grid& grid) {
  while (std::ranges::all_of(grid.rows, [](const auto& row) { return row.back().empty(); })) {
    for (auto& row : grid.rows) row.pop_back();
  }
}

/// The one that splits the most of the first rows as it does the first. Commas come last, as they
/// may be decimal commas.
char separator_of(std::string_view text) {
  char best = ',';
  int most = 0;
  for (const char separator : {'\t', ';', ','}) {
    RowReader reader(text, separator);
    std::size_t width = 0;
    int alike = 0;
    try {
      while (!reader.done() && reader.line() <= 30) {
        const bool comment = reader.take_comment_mark();
        const std::vector<std::string> cells = reader.next_row(!comment);
        if (comment || is_blank(cells) || cells.size() < 2 || is_title(cells)) continue;
        if (width == 0) width = cells.size();
        if (cells.size() == width) ++alike;
      }
    } catch (const InputError&) {
      continue;  // the quotes make no sense with this separator
    }
    if (alike > most) best = separator;
    most = std::max(most, alike);
  }
  return best;
}

void require_plain_text(std::string_view text) {
  const std::string start = lower_case(trimmed(text.substr(0, 200)));
  if (start.starts_with("<!doctype") || start.starts_with("<html")) {
    throw InputError(
        "this is a web page (HTML), not a table. Save the raw file, and not the page that shows "
        "it.");
  }
  if (text.substr(0, 4096).find('\0') != std::string_view::npos) {
    throw InputError(
        "this is not UTF-8 text; it may be a workbook or UTF-16. Save it as CSV in UTF-8.");
  }
}

}  // namespace

Job<Grid> read_csv(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  require_plain_text(text);

  Grid grid;
  grid.separator = separator_of(text);
  RowReader reader(text, grid.separator);
  std::vector<std::string> last_comment;
  while (!reader.done()) {
    const int line = reader.line();
    // Further down, "#" may begin a cell.
    const bool comment = grid.rows.empty() && reader.take_comment_mark();
    std::vector<std::string> cells = reader.next_row(!comment);
    if (comment) last_comment = cells;
    if (comment || is_blank(cells) || (grid.rows.empty() && is_title(cells))) continue;

    if (grid.rows.empty() && cells.size() == last_comment.size()) {
      grid.commented_header = true;
      grid.rows.push_back(last_comment);
      grid.lines.push_back(line - 1);
    }
    if (!grid.rows.empty() && cells.size() != grid.rows[0].size()) {
      throw InputError("line " + std::to_string(line) + " has " + std::to_string(cells.size()) +
                       " cells, but line " + std::to_string(grid.lines[0]) + " has " +
                       std::to_string(grid.rows[0].size()) + ". Every row needs the same number.");
    }
    grid.rows.push_back(std::move(cells));
    grid.lines.push_back(line);
    if (grid.rows.size() % 256 == 0)
      co_yield 1 - static_cast<double>(reader.bytes_left()) / static_cast<double>(text.size());
  }
  if (grid.rows.empty())
    throw InputError("it has no rows with commas, semicolons or tabs between their cells.");
  drop_empty_last_columns(grid);
  co_return grid;
}

bool is_missing(std::string_view cell) {
  if (cell.size() > 4) return false;
  const std::string word = lower_case(cell);
  return word.empty() || word == "?" || word == "na" || word == "n/a" || word == "nan" ||
         word == "null";
}

std::optional<double> number_in(std::string_view cell, bool decimal_comma) {
  std::string plain(cell);
  if (plain.starts_with("−")) plain.replace(0, std::string_view("−").size(), "-");
  if (decimal_comma) std::ranges::replace(plain, ',', '.');
  if (plain.empty() || plain.find_first_not_of("0123456789.eE+-") != std::string::npos)
    return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(plain.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace posterior
