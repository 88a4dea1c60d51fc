#include "figure/spreadsheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "figure/outlines.hpp"
#include "figure/ticks.hpp"

namespace posterior {
namespace {

void keep_as_text(std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first == std::string::npos ||
      std::string_view("=+-@\t\r\n").find(text[first]) == std::string::npos)
    return;
  // A class such as -1 must stay the number that it was.
  char* end = nullptr;
  std::strtod(text.c_str(), &end);
  const bool number = text.find_first_not_of("+-.0123456789eE") == std::string::npos && *end == 0;
  if (!number) text.insert(0, 1, '\'');
}

/// The part of each outline that lies on the plot, a row for each point.
void add_outlines(Table& table, const Plot& plot, const std::string& name,
                  const std::vector<Path>& paths) {
  int piece = 0;
  for (const Path& path : paths) {
    bool drawing = false;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Point a = path[i - 1];
      const Point b = path[i];
      const bool outside = std::max(a.x, b.x) <= 0 || std::min(a.x, b.x) >= 1 ||
                           std::max(a.y, b.y) <= 0 || std::min(a.y, b.y) >= 1;
      const auto add = [&](Point at) {
        table.rows.push_back({{fmt::format("{}, piece {}", name, piece)},
                              number_cell(value_along(plot.x, std::clamp(at.x, 0.0, 1.0))),
                              number_cell(value_along(plot.y, std::clamp(at.y, 0.0, 1.0)))});
        table.rows.back().resize(table.columns.size());
      };
      if (!outside && !drawing) {
        ++piece;
        add(a);
      }
      if (!outside) add(b);
      drawing = !outside;
    }
  }
}

void add_field_lines(Table& table, const Plot& plot, const Field& field) {
  const FieldTracer tracer(field);
  for (int band = 1; field.kind == Field::Kind::level && band < kLevelBands; ++band) {
    const float level = static_cast<float>(band) / kLevelBands;
    add_outlines(table, plot, fmt::format("Contour {}", band),
                 tracer.outlines([=](FieldSample s) { return s.strength >= level; }));
  }
  for (int k = 0; field.kind != Field::Kind::level && k < std::ssize(field.colours); ++k) {
    const auto points = std::ranges::find(plot.series, field.colours[k], &Series::colour);
    const std::string name =
        points != plot.series.end() ? points->name : fmt::format("class {}", k);
    const bool dashed = field.kind == Field::Kind::outline;
    add_outlines(table, plot, (dashed ? "Dashed boundary of " : "Boundary of ") + name,
                 tracer.outlines([=](FieldSample s) { return s.winner == k; }));
  }
}

}  // namespace

std::string spreadsheet_of(Table table) {
  for (std::string& column : table.columns) keep_as_text(column);
  for (auto& row : table.rows) {
    for (Table::Cell& cell : row) keep_as_text(cell.text);
  }
  return csv_of(table);
}

std::string spreadsheet_rows(std::vector<std::vector<Table::Cell>> rows) {
  return spreadsheet_of({{}, std::move(rows)}).substr(1);
}

Table full_table_of(const Figure& figure) {
  Table table = table_of(figure);
  if (figure.withholds_table) return table;
  if (const auto* plot = std::get_if<Plot>(&figure.body)) {
    // A linear field has only its four corners, and the axes say where its boundary is.
    if (plot->field && plot->field->columns > 2) add_field_lines(table, *plot, *plot->field);
    if (plot->overlay) add_field_lines(table, *plot, *plot->overlay);
  }
  const auto* gallery = std::get_if<Gallery>(&figure.body);
  for (std::size_t i = 0; gallery != nullptr && gallery->read_image && i < table.rows.size(); ++i) {
    const std::vector<float>& pixels = gallery->images[i].values;
    for (std::size_t d = 0; d < pixels.size(); ++d) {
      if (i == 0) table.columns.push_back(fmt::format("pixel{}", d));
      table.rows[i].push_back({"", pixels[d]});
    }
  }
  return table;
}

}  // namespace posterior
