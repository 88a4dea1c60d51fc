// The JSON library cannot pause. So long lists, objects and texts are taken apart here, and it gets
// the pieces that are short enough.
#include "lab/json_in_slices.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace posterior {
namespace {

class JsonPieces {
 public:
  JsonPieces(std::string_view text, std::size_t slice_bytes)
      : rest_(text), size_(text.size()), slice_(slice_bytes), next_pause_(slice_bytes) {}

  /// Throws InputError at anything unusual, without telling what.
  Job<Json> whole() {
    if (rest_.starts_with("\uFEFF")) rest_.remove_prefix(3);
    Json json = co_await value(0);
    skip_space();
    expect(rest_.empty());
    co_return json;
  }

  std::size_t bytes_read() const { return size_ - rest_.size(); }

 private:
  static void expect(bool as_usual) {
    if (!as_usual) throw InputError("");
  }

  void skip_space() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
  }

  bool skip(char sign) {
    skip_space();
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view take(std::size_t bytes) {
    const std::string_view piece = rest_.substr(0, bytes);
    rest_.remove_prefix(piece.size());
    return piece;
  }

  /// Of the value that comes next, unless it is longer than a slice.
  std::optional<std::size_t> short_length(int depth) const {
    int open = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < rest_.size(); ++i) {
      if (i > slice_) return std::nullopt;
      const char sign = rest_[i];
      if (sign == '"') quoted = !quoted;
      if (quoted && sign == '\\') ++i;
      if (quoted) continue;
      // The library takes a zero for the end, and passes over a byte order mark.
      expect(sign != 0 && sign != '\xEF' && depth + open < kDeepestJson);
      const bool closes = sign == ']' || sign == '}';
      if (open == 0 && (closes || sign == ',' || sign == ':')) return i;
      if (sign == '[' || sign == '{') ++open;
      if (closes) --open;
    }
    return rest_.size();
  }

  Job<Json> value(int depth) {
    if (bytes_read() >= next_pause_) {
      next_pause_ = bytes_read() + slice_;
      co_yield 0;
    }
    skip_space();
    if (const auto length = short_length(depth)) co_return parse_json(take(*length), "");
    if (skip('[')) co_return co_await long_list(depth + 1);
    if (skip('{')) co_return co_await long_object(depth + 1);
    expect(skip('"'));
    co_return co_await long_text();
  }

  Job<Json> long_list(int depth) {
    Json list = Json::array();
    do {
      Json item = co_await value(depth);
      list.push_back(std::move(item));
    } while (skip(','));
    expect(skip(']'));
    co_return list;
  }

  Job<Json> long_object(int depth) {
    std::vector<std::pair<std::string, Json>> members;
    do {
      const Json key = co_await value(depth);
      expect(key.is_string() && skip(':') && members.size() < kMostJsonKeys);
      Json member = co_await value(depth);
      members.emplace_back(key.get<std::string>(), std::move(member));
    } while (skip(','));
    expect(skip('}'));
    // An object that grows copies all that it holds.
    Json::object_t object;
    object.reserve(members.size());
    for (auto& [key, member] : members) expect(object.emplace(key, std::move(member)).second);
    co_return Json(std::move(object));
  }

  /// The bytes of one letter belong together, and so do the two escapes of a surrogate pair.
  bool is_inside_letter(std::size_t i) const {
    const std::string_view next = rest_.substr(i, 4);
    return (next[0] & 0xC0) == 0x80 || (next.size() == 4 && next.starts_with("\\u") &&
                                        (next[2] | 0x20) == 'd' && (next[3] | 0x20) >= 'c');
  }

  void add_slice_of_text(std::string& text) {
    std::size_t end = 0;
    bool plain = true;
    while (end < rest_.size() && rest_[end] != '"' && (end < slice_ || is_inside_letter(end))) {
      const char sign = rest_[end];
      plain &= sign >= ' ' && sign <= '~' && sign != '\\';
      end += sign != '\\' ? 1 : rest_.substr(end, 2) == "\\u" ? 6 : 2;
    }
    if (plain) text += take(end);
    if (!plain) text += parse_json('"' + std::string(take(end)) + '"', "").get<std::string>();
  }

  Job<Json> long_text() {
    std::size_t unquoted = 0;
    for (; unquoted < rest_.size(); unquoted += slice_) {
      if (rest_.substr(unquoted, slice_).find('"') != std::string_view::npos) break;
      co_yield 0;
    }
    std::string text;
    text.reserve(unquoted + slice_);
    while (!rest_.starts_with('"')) {
      expect(!rest_.empty());
      add_slice_of_text(text);
      co_yield 0;
    }
    rest_.remove_prefix(1);
    co_return Json(std::move(text));
  }

  std::string_view rest_;
  std::size_t size_;
  std::size_t slice_;
  std::size_t next_pause_;
};

std::optional<Json> result_if_usual(Job<Json>& reading) {
  try {
    return reading.finish();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Job<Json> parse_json_in_slices(std::string_view text, std::string what, std::size_t slice_bytes) {
  if (text.size() > slice_bytes) {
    JsonPieces pieces(text, slice_bytes);
    Job<Json> reading = pieces.whole();
    while (reading.step())
      co_yield static_cast<double>(pieces.bytes_read()) / static_cast<double>(text.size());
    if (std::optional<Json> json = result_if_usual(reading)) co_return std::move(*json);
  }
  co_return parse_json(text, what);
}

Job<> discard_in_slices(Json json) {
  constexpr std::size_t kSliceValues = 4096;
  std::vector<Json> left;
  left.push_back(std::move(json));
  for (std::size_t values = 0; !left.empty();) {
    Json last = std::move(left.back());
    left.pop_back();
    if (!last.is_structured()) continue;
    for (Json& item : last) {
      if (item.is_structured()) left.push_back(std::move(item));
    }
    values += 1 + last.size();
    if (values < kSliceValues) continue;
    values = 0;
    co_yield 0;
  }
  co_return {};
}

}  // namespace posterior
