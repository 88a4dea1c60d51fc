#include "io/dates.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>

#include "io/cells.hpp"
#include "io/unicode.hpp"

namespace posterior {
namespace {

/// A day, a month or a year, as it is written.
struct DatePart {
  int value = -1;
  /// 0 for the name of a month.
  std::size_t digits = 0;
};

std::string_view take_run(std::string_view& text, std::string_view letters) {
  const std::string_view run = text.substr(0, text.find_first_not_of(letters));
  text.remove_prefix(run.size());
  return run;
}

DatePart take_date_part(std::string_view& text) {
  constexpr std::array<std::string_view, 12> kMonths = {
      "january", "february", "march",     "april",   "may",      "june",
      "july",    "august",   "september", "october", "november", "december"};
  if (const std::string_view digits = take_run(text, "0123456789"); !digits.empty()) {
    if (digits.size() > 4) return {};
    return {static_cast<int>(number_in(digits, false).value_or(-1)), digits.size()};
  }
  const std::string word = folded(take_run(text, "abcdefghijlmnoprstuvyABCDEFGHIJLMNOPRSTUVY"));
  for (std::size_t m = 0; word.size() >= 3 && m < kMonths.size(); ++m) {
    if (kMonths[m].starts_with(word)) return {static_cast<int>(m) + 1};
  }
  return {};
}

/// The share of a day in "13:45", "1:45:30 PM" or "13:45:30.5+01:00".
std::optional<double> time_of_day(std::string_view text) {
  double hours = take_date_part(text).value;
  if (hours < 0 || hours > 24 || !text.starts_with(':')) return std::nullopt;
  double seconds = 0;
  for (const double unit : {60.0, 1.0}) {
    if (take_run(text, ":").empty()) break;
    const double count = number_in(take_run(text, "0123456789."), false).value_or(-1);
    if (count < 0 || count > 60) return std::nullopt;
    seconds += unit * count;
  }
  text = trimmed(text);
  if (text.starts_with('+') || text.starts_with('-')) {
    const int sign = text[0] == '+' ? 1 : -1;
    text.remove_prefix(1);
    const DatePart zone = take_date_part(text);
    const int minutes = take_run(text, ":").empty() ? 0 : take_date_part(text).value;
    if (zone.digits == 0 || minutes < 0) return std::nullopt;
    const int as_hhmm = zone.digits == 4 ? zone.value : 100 * zone.value + minutes;
    const int offset = 60 * (as_hhmm / 100) + as_hhmm % 100;
    seconds -= 60 * sign * offset;
  }
  const std::string rest = folded(text);
  if (rest == "am" || rest == "pm") {
    hours = std::fmod(hours, 12) + (rest == "pm" ? 12 : 0);
  } else if (!rest.empty() && rest != "z" && rest != "utc") {
    return std::nullopt;
  }
  return (hours + seconds / 3600) / 24;
}

/// The year, the month and the day, of three parts with `mark` between them.
std::array<DatePart, 3> in_calendar_order(const std::array<DatePart, 3>& parts,
                                          std::string_view mark, bool day_first) {
  const auto [a, b, c] = parts;
  if (a.digits == 4) return parts;
  const bool starts_with_day = a.digits > 0 && (b.digits == 0 || mark == "." || day_first);
  return starts_with_day ? std::array{c, b, a} : std::array{c, a, b};
}

}  // namespace

std::optional<double> date_in(std::string_view cell, bool day_first) {
  constexpr std::size_t kLongestDate = 40;
  if (cell.size() < 6 || cell.size() > kLongestDate) return std::nullopt;
  std::array<DatePart, 3> parts;
  std::array<std::string_view, 2> marks;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts[i] = take_date_part(cell);
    if (parts[i].value < 0) return std::nullopt;
    if (i < marks.size()) marks[i] = take_run(cell, "-/., ");
  }
  const auto [year, month, day] = in_calendar_order(parts, marks[0], day_first);
  const bool named = month.digits == 0;
  const bool one_mark =
      marks[0] == marks[1] && marks[0].size() == 1 && marks[0].find_first_of("-/.") == 0;
  // "1.2.24" and "1-2-24" are as likely a version or a score.
  const bool short_year = year.digits == 2 && (named || marks[0] == "/");
  if ((!named && !one_mark) || (year.digits != 4 && !short_year) || month.digits > 2 ||
      day.digits == 0 || day.digits > 2)
    return std::nullopt;

  // As POSIX has it, 69 is 1969 and 68 is 2068.
  const int century = !short_year ? 0 : year.value < 69 ? 2000 : 1900;
  const auto date = std::chrono::year(century + year.value) / month.value / day.value;
  const std::optional<double> time = cell.empty()                   ? std::optional(0.0)
                                     : take_run(cell, "T ").empty() ? std::nullopt
                                                                    : time_of_day(cell);
  if (!date.ok() || !time) return std::nullopt;
  return static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count()) + *time;
}

std::string date_text(double days) {
  const std::chrono::year_month_day date(
      std::chrono::sys_days(std::chrono::days(static_cast<int>(std::floor(days)))));
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", static_cast<int>(date.year()),
                static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return text.data();
}

}  // namespace posterior
