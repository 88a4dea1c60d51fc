#include "figure/system_fonts.hpp"

#include <imstb_truetype.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "io/native_path.hpp"

namespace posterior {
namespace {

std::vector<std::filesystem::path> font_folders() {
  std::vector<std::filesystem::path> folders = {"/usr/share/fonts", "/usr/local/share/fonts",
                                                "/System/Library/Fonts", "/Library/Fonts"};
  for (const auto& [variable, folder] :
       {std::pair{"HOME", ".local/share/fonts"}, std::pair{"HOME", ".fonts"},
        std::pair{"HOME", "Library/Fonts"}, std::pair{"WINDIR", "Fonts"},
        std::pair{"LOCALAPPDATA", "Microsoft/Windows/Fonts"}}) {
    if (const char* start = std::getenv(variable)) folders.push_back(native_path(start) / folder);
  }
  return folders;
}

std::string lower_case_name(const std::filesystem::path& file) {
  std::string name;
  for (const unsigned char byte : file.filename().u8string())
    name += static_cast<char>(std::tolower(byte));
  return name;
}

/// Plain sans-serif fonts come first, as they look most like the lab's own.
auto font_rank(const std::string& name) {
  // Those of Windows and macOS, whose names do not say what they are.
  static constexpr std::array<std::string_view, 15> kUsual = {
      "segoeui.", "arial.",    "msyh.",         "yugothr.",      "malgun.",
      "nirmala.", "leelawui.", "ebrima.",       "seguisym.",     "geezapro.",
      "arialhb.", "kohinoor.", "hiragino sans", "applesdgothic", "arial unicode"};
  const auto says = [&](std::string_view word) { return name.find(word) != std::string::npos; };
  return std::tuple(says("bold") || says("italic") || says("oblique"),
                    std::ranges::none_of(kUsual, says), !says("sans"), name.size(), name);
}

class InstalledFont {
 public:
  explicit InstalledFont(std::filesystem::path file) : file_(std::move(file)) {}

  /// Null if it lacks the letter. Until it has one, only its map of letters stays in memory.
  const stbtt_fontinfo* with(char32_t letter) {
    const bool first_look = !std::exchange(seen_, true);
    if (first_look && open()) copy_map();
    stbtt_fontinfo map{};
    map.data = map_.data();
    const bool has = !map_.empty() && stbtt_FindGlyphIndex(&map, static_cast<int>(letter)) != 0;
    if (has) return !bytes_.empty() || open() ? &info_ : nullptr;
    if (first_look) bytes_ = std::vector<unsigned char>();
    return nullptr;
  }

 private:
  /// False for a font without outlines, such as one of coloured emoji.
  bool open() {
    constexpr std::streamoff kHeaderBytes = 16;
    std::ifstream stream(file_, std::ios::binary | std::ios::ate);
    const std::streamoff size = stream.tellg();
    if (size < kHeaderBytes) return false;
    bytes_.resize(size);
    // NOLINTNEXTLINE(*-reinterpret-cast): the library takes its bytes as unsigned
    stream.seekg(0).read(reinterpret_cast<char*>(bytes_.data()), std::ssize(bytes_));
    const int start = stbtt_GetFontOffsetForIndex(bytes_.data(), 0);
    return start >= 0 && stbtt_InitFont(&info_, bytes_.data(), start) != 0;
  }

  /// The map starts with its format and its length, which from format 8 on take four bytes each.
  void copy_map() {
    const unsigned char* map = bytes_.data() + info_.index_map;
    const auto number_at = [&](int at) { return std::size_t{256} * map[at] + map[at + 1]; };
    const std::size_t length =
        number_at(0) < 8 ? number_at(2) : 65'536 * number_at(4) + number_at(6);
    map_.assign(map, map + std::min(length, bytes_.size() - info_.index_map));
  }

  std::filesystem::path file_;
  bool seen_ = false;
  std::vector<unsigned char> map_;
  std::vector<unsigned char> bytes_;
  stbtt_fontinfo info_{};
};

std::vector<InstalledFont> installed_fonts() {
  std::map<decltype(font_rank("")), std::filesystem::path> files;
  for (const std::filesystem::path& folder : font_folders()) {
    std::error_code unreadable;
    for (std::filesystem::recursive_directory_iterator it(folder, unreadable), end; it != end;
         it.increment(unreadable)) {
      const std::string name = lower_case_name(it->path());
      // On macOS, the first has a box for every letter, and the second empty outlines.
      if (name.starts_with("lastresort") || name.starts_with("apple color emoji")) continue;
      if (name.ends_with(".ttf") || name.ends_with(".otf") || name.ends_with(".ttc"))
        files[font_rank(name)] = it->path();
    }
  }
  std::vector<InstalledFont> fonts;
  fonts.reserve(files.size());
  for (const auto& [rank, file] : files) fonts.emplace_back(file);
  return fonts;
}

}  // namespace

const stbtt_fontinfo* system_font_with(char32_t letter) {
  static std::vector<InstalledFont> fonts = installed_fonts();
  for (InstalledFont& font : fonts) {
    if (const stbtt_fontinfo* info = font.with(letter)) return info;
  }
  return nullptr;
}

}  // namespace posterior
