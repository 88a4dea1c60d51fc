#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "cli/file_commands.hpp"
#include "cli/progress.hpp"
#include "cli/text_table.hpp"
#include "core/error.hpp"
#include "documents/intake/preview.hpp"
#include "engine/kinds.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "sources/table_keys.hpp"

namespace posterior {
namespace {

constexpr std::size_t kMostShownColumns = 60;
constexpr std::array kRoleNames = {"label", "feature", "not_chosen", "id", "free_text", "empty"};

Json json_of(const std::vector<ClassCount>& classes) {
  Json list = Json::array();
  for (const auto& [name, train, test] : classes)
    list.push_back({{"name", name}, {"train", train}, {"test", test}});
  return list;
}

Json json_of(const TablePreview& table) {
  Json json = {{"version", 1},
               {"format", table.arff ? "arff" : "delimited"},
               {"gzip", table.gzipped},
               {"encoding", table.encoding},
               {"separator", separator_name(table.separator)},
               {"decimal", table.decimal_comma ? "comma" : "point"},
               {"header", table.has_header},
               {"skipped_count", table.skipped_count},
               {"skipped", Json::array()},
               {"rows", table.rows}};
  for (const SkippedLine& line : table.skipped)
    json["skipped"].push_back({{"line", line.line}, {"reason", line.description()}});
  for (const ColumnPreview& column : table.columns) {
    Json entry = {{"name", column.name},
                  {"type", column.is_text ? "text" : "number"},
                  {"role", kRoleNames.at(static_cast<std::size_t>(column.role))},
                  {"missing", column.missing}};
    if (column.is_text)
      entry.update({{"level_count", column.level_count}, {"levels", column.levels}});
    if (column.lowest) entry.update({{"lowest", *column.lowest}, {"highest", *column.highest}});
    if (!column.unit.empty()) entry["unit"] = column.unit;
    if (column.notation == Notation::date) entry["unit"] = "days since 1970-01-01";
    json["columns"].push_back(std::move(entry));
  }
  json["first_rows"] = table.first_rows;
  return json;
}

Json json_of(const Preview& preview) {
  Json json = {{"version", 1},
               {"format", "images"},
               {"width", preview.image_width},
               {"height", preview.image_height}};
  if (preview.table) json = json_of(*preview.table);
  if (!preview.sheets[0].empty())
    json.update({{"format", "workbook"}, {"sheets", preview.sheets[0]}});
  json["features"] = preview.features;
  json["classes"] = json_of(preview.classes);
  json["to_predict"] = preview.to_predict;
  json["warnings"] = std::vector<std::string>(preview.warnings.begin(), preview.warnings.end());
  json["problem"] = preview.problem.empty() ? Json() : Json(std::string(preview.problem));
  return json;
}

std::string column_table(const std::vector<ColumnPreview>& columns) {
  constexpr std::size_t kEnds = 5;
  TextRows rows = {{"#", "column", "type", "missing", "use", "values"}};
  std::size_t hidden = 0;
  for (std::size_t c = 0; c < columns.size(); ++c) {
    const ColumnPreview& column = columns[c];
    const bool at_an_end = c < kEnds || c + kEnds >= columns.size();
    if (columns.size() > kMostShownColumns && !at_an_end && column.role != ColumnRole::label) {
      ++hidden;
      continue;
    }
    rows.push_back({std::to_string(c), column.name, column.is_text ? "text" : "number",
                    exact(column.missing), column.use(), column.values()});
  }
  return text_table(rows) + (hidden > 0 ? fmt::format("--json lists the other {}.\n", hidden) : "");
}

std::string cell_text(const TablePreview& table, const std::vector<std::string>& sheets) {
  TextRows facts = {{"format", "Excel workbook"}, {"sheets", joined(sheets, ", ")}};
  if (sheets.empty()) {
    facts = {{"format", std::string(table.arff ? "ARFF" : "delimited text") +
                            (table.gzipped ? ", gzipped" : "")},
             {"encoding", table.encoding},
             {"separator", separator_name(table.separator)},
             {"decimal", table.decimal_comma ? "comma" : "point"}};
  }
  facts.push_back({"header", !table.has_header        ? "none"
                             : table.commented_header ? "yes, behind #"
                                                      : "yes"});
  facts.push_back(
      {"size", counted(table.rows, "row") + ", " + counted(table.columns.size(), "column")});
  for (const SkippedLine& line : table.skipped)
    facts.push_back(
        {"skipped", fmt::format("line {} ({}): {}", line.line, line.description(), line.text)});
  if (const auto more = table.skipped_count - std::ssize(table.skipped); more > 0)
    facts.push_back({"skipped", counted(more, "more line")});
  return text_table(facts) + '\n' + column_table(table.columns);
}

std::string cell_text(const Preview& preview) {
  const std::string table = preview.table ? cell_text(*preview.table, preview.sheets[0]) : "";
  if (!preview.problem.empty())
    return table + text_list("It cannot be fitted yet", {on_command_line(preview.problem)});
  TextRows rows = {{"class", "train", "test"}};
  for (const auto& [name, train, test] : preview.classes)
    rows.push_back({name, exact(train), exact(test)});
  std::vector<std::string> warnings;
  for (const Message& warning : preview.warnings) warnings.push_back(on_command_line(warning));
  return table + (preview.table ? "\n" : "") + preview.sentence() + "\n\n" + text_table(rows) +
         text_list("Warnings", warnings);
}

}  // namespace

std::string inspect_command(FileRequest request) {
  request.models = {model_kinds().front().name};  // an experiment needs one, and none is fitted
  Assets assets(nullptr, "");
  const Preview preview = finish_reading(preview_of(experiment_of(request, assets).data, assets));
  if (!preview.table && !preview.problem.empty()) throw InputError(preview.problem);
  return request.json ? dump_json(json_of(preview)) + '\n' : cell_text(preview);
}

}  // namespace posterior
