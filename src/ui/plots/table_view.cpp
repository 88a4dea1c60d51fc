#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "experiment/words.hpp"
#include "figure/layouts.hpp"
#include "ui/plots/screen_canvas.hpp"
#include "ui/plots/views.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr std::size_t kRowsPerPage = 100;

using Cells = std::vector<std::vector<std::string>>;

Cells cells_of(const Table& table, std::size_t first, std::size_t end) {
  Cells cells = {table.columns};
  for (std::size_t r = first; r < end; ++r) {
    auto& row = cells.emplace_back();
    for (const Table::Cell& cell : table.rows[r]) row.push_back(cell.text);
  }
  return cells;
}

/// The desktop's scrolling table. The page shows the mirror's own.
void scrolling_table(const Ui& ui, const Rect& rect, const std::string& id, const Cells& cells) {
  constexpr ImGuiTableFlags kFlags =
      ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH;
  ImGui::SetCursorScreenPos(rect.min());
  if (!ImGui::BeginTable(id.c_str(), static_cast<int>(cells[0].size()), kFlags,
                         {rect.width, rect.height}))
    return;
  ImGui::TableSetupScrollFreeze(0, 1);
  for (const auto& row : cells) {
    for (const std::string& cell : row) {
      ImGui::TableNextColumn();
      const ImVec2 at = ImGui::GetCursorScreenPos();
      const ImVec2 size(text_width(ui, cell), ImGui::GetTextLineHeight());
      draw_text(ui, {at.x, at.y, size.x, size.y}, cell);
      ImGui::Dummy(size);
    }
  }
  ImGui::EndTable();
}

/// On a stage, a table grows into the room that it is given.
double text_size_for(const Canvas& canvas, const Table& table, const Rect& rect) {
  for (const double size : {20.0, 18.0, 16.0}) {
    const TableLayout layout(canvas, table, {0, 0, rect.width, kAnyLength}, size);
    if (layout.natural_width() <= 0.9 * rect.width && layout.height() <= rect.height) return size;
  }
  return 14;
}

/// As both hosts set a scrolling table: each cell on one line, with 8 pixels on either side.
float unwrapped_width(const Ui& ui, const Cells& cells) {
  std::vector<float> widths(cells[0].size());
  for (const auto& row : cells) {
    for (std::size_t c = 0; c < row.size(); ++c)
      widths[c] = std::max(widths[c], text_width(ui, row[c]) + 16);
  }
  return std::accumulate(widths.begin(), widths.end(), 0.0F);
}

}  // namespace

void table_view(Ui& ui, const Rect& rect, const Node& node, const Table& table) {
  Node described = node;
  described.role = Role::table;
  described.cells = cells_of(table, 0, table.rows.size());
  ui.describe(std::move(described));

  ScreenCanvas canvas(ui);
  TableLayout(canvas, table, box_of(rect), text_size_for(canvas, table, rect)).draw(canvas);
}

void working_view(Ui& ui, const Rect& rect, const Working& working) {
  ScreenCanvas canvas(ui);
  const WorkingLayout layout(canvas, working, box_of(rect));
  layout.draw(canvas);
  for (const WorkingLayout::Paragraph& each : layout.paragraphs())
    ui.describe({.role = Role::text, .label = *each.text, .rect = rect_of(each.box)});
}

void long_table_view(Ui& ui, const Rect& rect, Node node, const Table& table) {
  const std::string id = node.id;
  const std::size_t rows = table.rows.size();
  auto& first = ui.state<std::size_t>(id + "/first row");
  if (first >= rows) first = 0;
  const std::size_t end = std::min(first + kRowsPerPage, rows);
  const bool paged = rows > kRowsPerPage;

  node.id += "/rows";
  node.role = Role::table;
  node.on = true;
  node.rect = {rect.x, rect.y, rect.width, rect.height - (paged ? kControlHeight + 6 : 0)};
  node.cells = cells_of(table, first, end);
  // A phone shows no scroll bar, and the edge may cut a number so that it still looks whole.
  if (unwrapped_width(ui, node.cells) > rect.width + 4) {
    node.rect.height -= kLine;
    draw_text(ui, {rect.x, node.rect.bottom() + 2, rect.width, kLine},
              "Scroll sideways for more columns →", kQuiet, Align::right);
  }
  if (!has_native_controls()) scrolling_table(ui, node.rect, id, node.cells);
  ui.describe(std::move(node));
  if (!paged) return;

  Column footer{rect.x, rect.bottom() - kControlHeight, rect.width};
  Flow flow(footer, kControlHeight, 0);
  if (button(ui, flow,
             {.id = id + "/earlier", .text = "←", .disabled = first == 0, .name = "Earlier rows"}))
    first -= kRowsPerPage;
  if (button(ui, flow,
             {.id = id + "/later", .text = "→", .disabled = end == rows, .name = "Later rows"}))
    first = end;
  const auto number = [](std::size_t n) { return exact(static_cast<double>(n)); };
  label(ui, flow, fmt::format("Rows {} to {} of {}", number(first + 1), number(end), number(rows)));
}

}  // namespace posterior::ui
