#include "documents/report/kept_report.hpp"

#include <algorithm>
#include <utility>

#include "documents/report/report_file.hpp"
#include "documents/stored_json.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"
#include "io/system.hpp"
#include "io/writing.hpp"

namespace posterior {
namespace {

using ReportEntries = std::vector<KeptReport::Entry>;

void append_entries(ReportEntries& entries, const Json& blocks) {
  for (const Json& block : blocks)
    entries.push_back({stored_text(stored(block, "title"), "title"), dump_json(block)});
}

ReportEntries entries_kept_at(const std::string& path) {
  ReportEntries entries;
  if (!is_there(path)) return entries;
  const Json report = parse_stored(read_file(path), path, kReportFormat, kReportVersion);
  append_entries(entries, stored(report, "blocks"));
  return entries;
}

Json report_of_entries(const ReportEntries& entries) {
  Json report = {{"format", kReportFormat},
                 {"version", kReportVersion},
                 {"title", ""},
                 {"author", ""},
                 {"blocks", Json::array()}};
  for (const KeptReport::Entry& entry : entries)
    report["blocks"].push_back(parse_json(entry.block, "A figure"));
  return report;
}

Job<OutFile> file_of_entries(ReportEntries entries) {
  co_return OutFile{"report.html", report_page(report_of_entries(entries))};
}

}  // namespace

void KeptReport::keep_in(std::string folder) {
  if (!folder.empty()) entries_ = entries_kept_at(folder + "/report.json");
  folder_ = std::move(folder);
}

void KeptReport::add(std::string_view figures) {
  change([&](ReportEntries& all) { append_entries(all, parse_json(figures, "The figures")); });
}

void KeptReport::remove(std::size_t index) {
  change([&](ReportEntries& all) {
    // Another window may have moved it up, or removed it.
    const bool in_place = index < all.size() && all[index] == entries_[index];
    const auto found = in_place ? all.begin() + static_cast<std::ptrdiff_t>(index)
                                : std::ranges::find(all, entries_[index]);
    if (found != all.end()) all.erase(found);
  });
}

Job<OutFile> KeptReport::file() const { return file_of_entries(entries_); }

void KeptReport::change(const std::function<void(ReportEntries&)>& edit) {
  if (folder_.empty()) {
    edit(entries_);
    return;
  }
  make_folder(folder_);
  const FolderLock lock(folder_);
  const std::string path = folder_ + "/report.json";
  ReportEntries latest = entries_kept_at(path);
  edit(latest);
  replace_file(path, dump_json(report_of_entries(latest)));
  entries_ = std::move(latest);
}

}  // namespace posterior
