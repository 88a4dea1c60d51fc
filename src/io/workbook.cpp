#include "io/workbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "io/message.hpp"
#include "io/unicode.hpp"
#include "io/workbook_cells.hpp"
#include "io/workbook_xml.hpp"
#include "io/zip.hpp"

namespace posterior {
namespace workbook {
namespace {

constexpr const char* kBookPart = "xl/workbook.xml";

/// Where a workbook keeps what.
struct Contents {
  std::vector<std::string> sheets;
  std::vector<std::string> sheet_parts;
  std::string strings_part;
  std::string styles_part;
  bool from_1904 = false;
};

std::vector<ZipEntry> parts_of(std::string_view bytes) {
  try {
    return list_zip(bytes);
  } catch (const InputError& error) {
    const std::string_view reason = error.what();
    refuse("this is a workbook or a zip archive, but {}{} Save it again, or save the sheet as CSV.",
           reason, reason.ends_with('.') ? "" : ".");
  }
}

Job<std::string> unpack_part(std::string_view bytes, std::string_view name) {
  const std::vector<ZipEntry> parts = parts_of(bytes);
  const auto part = std::ranges::find(parts, name, &ZipEntry::name);
  if (part == parts.end()) refuse_as_damaged();
  return unzip(bytes, *part);
}

Contents read_contents(std::string_view bytes) {
  const std::string book_xml = unpack_part(bytes, kBookPart).finish();
  const std::string links_xml = unpack_part(bytes, "xl/_rels/workbook.xml.rels").finish();
  Contents contents;
  pugi::xml_document document;
  parse_xml(links_xml, document);
  std::map<std::string, std::string> sheet_parts;
  for (const pugi::xml_node link : child_named(document, "Relationships").children()) {
    const std::string_view type = link.attribute("Type").value();
    const std::string target = link.attribute("Target").value();
    const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
    if (type.ends_with("/worksheet")) sheet_parts[link.attribute("Id").value()] = part;
    if (type.ends_with("/sharedStrings")) contents.strings_part = part;
    if (type.ends_with("/styles")) contents.styles_part = part;
  }

  parse_xml(book_xml, document);
  const pugi::xml_node book = child_named(document, "workbook");
  contents.from_1904 = child_named(book, "workbookPr").attribute("date1904").as_bool();
  for (const pugi::xml_node sheet : child_named(book, "sheets").children()) {
    const pugi::xml_attribute link = sheet.find_attribute(
        [](pugi::xml_attribute each) { return std::string_view(each.name()).ends_with(":id"); });
    if (!sheet_parts.contains(link.value())) continue;
    contents.sheets.push_back(checked_text(sheet.attribute("name").value()));
    contents.sheet_parts.push_back(sheet_parts[link.value()]);
  }
  if (contents.sheets.empty()) refuse("the workbook has no sheet of cells. Save the table as CSV.");
  return contents;
}

std::string quoted_sheets(const std::vector<std::string>& sheets) {
  constexpr std::size_t kShown = 12;
  std::string list;
  for (std::size_t i = 0; i < std::min(sheets.size(), kShown); ++i)
    list += (i > 0 ? ", " : "") + excerpt(sheets[i]);
  return list + (sheets.size() > kShown ? " and more" : "");
}

// A flag cannot tell a sheet that is called 2024 from a position.
std::size_t place_of_sheet(const std::vector<std::string>& sheets, const GivenSheet& given) {
  const auto count = static_cast<int>(sheets.size());
  if (!given.name && given.position >= -count && given.position < count)
    return (given.position + count) % count;
  const std::string name = given.name.value_or(std::to_string(given.position));
  auto found = std::ranges::find(sheets, name);
  if (found == sheets.end()) found = std::ranges::find(sheets, folded(name), folded);
  if (found != sheets.end()) return found - sheets.begin();
  throw InputError(
      Message{mention("data." + given.key),
              fmt::format(" is {}, but the workbook has no such sheet. Counting from 0, it has {}.",
                          given.name ? excerpt(name) : name, quoted_sheets(sheets))});
}

[[noreturn]] void refuse_empty_sheet(const std::vector<std::string>& sheets, std::size_t place,
                                     const std::string& key) {
  const std::string finding = "the sheet " + excerpt(sheets[place]) + " is empty.";
  if (sheets.size() == 1) throw InputError(finding);
  throw InputError(Message{finding, " Set ", mention("data." + key), " to another of ",
                           quoted_sheets(sheets), "."});
}

}  // namespace
}  // namespace workbook

bool is_workbook(std::string_view bytes) {
  return is_zip(bytes) &&
         std::ranges::count(workbook::parts_of(bytes), workbook::kBookPart, &ZipEntry::name) > 0;
}

std::vector<std::string> sheet_names(std::string_view bytes) {
  return workbook::read_contents(bytes).sheets;
}

Job<std::string> sheet_as_csv(std::string_view bytes, GivenSheet sheet) {
  using namespace workbook;
  const Contents contents = read_contents(bytes);
  const std::size_t place = place_of_sheet(contents.sheets, sheet);
  SharedParts shared{.from_1904 = contents.from_1904};
  std::string xml;
  if (!contents.styles_part.empty()) {
    xml = co_await unpack_part(bytes, contents.styles_part);
    shared.is_date = read_date_styles(xml);
  }
  if (!contents.strings_part.empty()) {
    xml = co_await unpack_part(bytes, contents.strings_part).worth(0.05);
    shared.strings = co_await read_strings(xml).worth(0.05);
  }
  xml = co_await unpack_part(bytes, contents.sheet_parts[place]).worth(0.3);
  std::string csv = co_await cells_as_csv(xml, shared).worth(0.6);
  if (csv.empty()) refuse_empty_sheet(contents.sheets, place, sheet.key);
  co_return csv;
}

}  // namespace posterior
