#include "ui/prose/markdown.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "ui/prose/blocks.hpp"
#include "ui/prose/lines.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

using BlockKind = ProseBlock::Kind;

constexpr float kProseSize = 16;
constexpr float kProseIndent = 24;
constexpr float kProsePadding = 8;

struct LaidBlock {
  ProseBlock block;
  std::string text;
  /// From the column's left edge, and from the block's top.
  std::vector<PlacedRun> runs;
  Rect rect;
};

struct LaidProse {
  std::string markdown;
  TextsByKey values;
  float width = -1;
  std::vector<LaidBlock> blocks;
  std::set<std::size_t> open_folds;
};

TextStyle style_of_block(const ProseBlock& block) {
  if (block.kind == BlockKind::heading) {
    return {.size = std::max(kProseSize, 28 - 3 * static_cast<float>(block.rank)), .bold = true};
  }
  const bool small = block.kind == BlockKind::code || block.kind == BlockKind::row;
  return {.size = small ? 14 : kProseSize, .quiet = block.quoted};
}

/// Of the table whose first row is `first`. Narrow columns get what they need, and the rest share.
std::vector<float> prose_column_widths(const Ui& ui, const std::vector<ProseBlock>& blocks,
                                       std::size_t first, float room) {
  std::vector<float> widths(blocks[first].cells.size());
  for (std::size_t row = first;
       row == first ||
       (row < blocks.size() && blocks[row].kind == BlockKind::row && blocks[row].rank > 0);
       ++row) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const float needed =
          wrap_runs(ui, blocks[row].cells[i], room, style_of_block(blocks[row])).width;
      widths[i] = std::max(widths[i], std::ceil(needed) + 2 * kProsePadding + 1);
    }
  }
  std::vector<std::size_t> order(widths.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return widths[i]; });
  auto remaining = static_cast<float>(order.size());
  for (const std::size_t i : order) {
    widths[i] = std::min(widths[i], room / remaining--);
    room -= widths[i];
  }
  return widths;
}

LaidBlock lay_block(const Ui& ui, const ProseBlock& block, float left,
                    const std::vector<float>& widths) {
  const bool padded = block.kind == BlockKind::code || block.kind == BlockKind::row;
  const float padding = padded ? kProsePadding : 0;
  const float lead = block.kind == BlockKind::fold ? kProseIndent : padding;
  LaidBlock laid{.block = block, .text = plain_text_of(block), .rect = {.x = left}};
  for (std::size_t i = 0; i < widths.size(); ++i) {
    WrappedRuns cell =
        wrap_runs(ui, block.cells[i], widths[i] - lead - padding, style_of_block(block));
    const float inset = block.kind == BlockKind::formula ? (widths[i] - cell.width) / 2 : lead;
    for (PlacedRun& placed : cell.runs) {
      placed.rect.x += laid.rect.right() + inset;
      placed.rect.y += padding / 2;
      laid.runs.push_back(std::move(placed));
    }
    laid.rect.width += widths[i];
    laid.rect.height = std::max(laid.rect.height, cell.height + padding);
  }
  return laid;
}

std::vector<LaidBlock> lay_prose(const Ui& ui, const LaidProse& prose) {
  const std::vector<ProseBlock> blocks = blocks_of_markdown(prose.markdown, prose.values);
  std::vector<LaidBlock> laid;
  std::vector<float> widths;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const float left =
        std::min(kProseIndent * static_cast<float>(blocks[i].indent), prose.width / 2);
    if (blocks[i].kind != BlockKind::row)
      widths = {prose.width - left};
    else if (blocks[i].rank == 0)
      widths = prose_column_widths(ui, blocks, i, prose.width - left);
    laid.push_back(lay_block(ui, blocks[i], left, widths));
  }
  return laid;
}

float gap_between_blocks(const ProseBlock& above, const ProseBlock& below) {
  if (below.kind == BlockKind::row && below.rank > 0) return 0;
  if (below.kind == BlockKind::heading) return 24;
  return !above.marker.empty() && !below.marker.empty() ? 4 : kGap;
}

Reading reading_of_definition(const std::string& title, const std::string& markdown,
                              const TextsByKey& values) {
  Reading reading{.title = title};
  for (const ProseBlock& block : blocks_of_markdown(markdown, values))
    reading.lines.push_back(plain_text_of(block));
  return reading;
}

/// Draws one frame of one text.
struct ProsePainter {
  Ui& ui;
  const ProseContext& context;
  std::optional<std::string> pressed_chapter;

  bool is_term(const std::string& link) const {
    return link.starts_with("term:") && context.terms.contains(link.substr(link.find(':') + 1));
  }
  static bool leads_away(const std::string& link) {
    return link.starts_with("chapter:") || link.starts_with("http://") ||
           link.starts_with("https://") || link.starts_with("mailto:");
  }

  void operate_link(const std::string& id, const TextRun& run, const Rect& rect) {
    const std::string& link = run.style.link;
    const std::string name = link.substr(link.find(':') + 1);
    const Interaction use =
        ui.interact({.id = id, .role = Role::button, .label = run.text, .rect = rect});
    const bool pointed_at = use.hovered || use.focus_visible;
    if (is_term(link)) {
      if (pointed_at)
        ui.show_tooltip(
            id, {.anchor = rect,
                 .reading = reading_of_definition(run.text, context.terms.at(name), context.values),
                 .explains = true});
    } else if (link.starts_with("chapter:")) {
      if (use.activated) pressed_chapter = name;
    } else {
      if (pointed_at)
        ui.show_tooltip(id, {.anchor = rect,
                             .reading = {.title = "Copy this address", .lines = {link}},
                             .explains = true});
      if (use.activated) ImGui::SetClipboardText(link.c_str());
    }
  }

  void draw_frame(const ProseBlock& block, const Rect& rect, bool open) const {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const Theme& theme = ui.theme();
    const auto fill = [&](const Rect& part, ImU32 colour) {
      draw.AddRectFilled(part.min(), part.max(), colour);
    };
    if (block.kind == BlockKind::code) draw_box(rect, theme.well, theme.rule);
    if (block.kind == BlockKind::rule)
      fill({rect.x, std::round(rect.centre().y), rect.width, 1}, theme.rule);
    if (block.kind == BlockKind::row)
      fill({rect.x, rect.bottom() - 1, rect.width, 1},
           block.rank == 0 ? theme.outline : theme.rule);
    if (block.quoted) fill({rect.x - kProseIndent, rect.y, 3, rect.height}, theme.rule);
    draw_text(ui, {rect.x - kProseIndent, rect.y, kProseIndent - 6, 25}, block.marker,
              {.size = kProseSize}, Align::right);
    if (block.kind == BlockKind::fold) {
      const ImVec2 centre(rect.x + 8, rect.y + 12);
      const ImVec2 tip = open ? ImVec2(0, 4) : ImVec2(4, 0);
      const ImVec2 side(-tip.y, tip.x);
      draw.AddTriangleFilled(centre + tip, centre - tip + side, centre - tip - side, theme.accent);
    }
  }

  void underline_term(const Rect& rect) const {
    for (int dot = 0; dot < static_cast<int>(rect.width); dot += 3) {
      const ImVec2 at(std::round(rect.x) + static_cast<float>(dot), rect.bottom() - 3);
      ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2(1, 1), ui.theme().quiet_text);
    }
  }

  /// Links out of sight are still listed, so that Tab reaches them.
  void draw(const std::string& id, const LaidBlock& laid, const Rect& rect, bool open) {
    const bool visible = ImGui::IsRectVisible(rect.min(), rect.max());
    const bool fold = laid.block.kind == BlockKind::fold;
    if (visible) draw_frame(laid.block, rect, open);
    int links = 0;
    for (const auto& [run, place] : laid.runs) {
      const Rect at{rect.x - laid.rect.x + place.x, rect.y + place.y, place.width, place.height};
      const bool term = !fold && is_term(run.style.link);
      const bool away = !fold && leads_away(run.style.link);
      if (term || away) operate_link(id + "/link/" + std::to_string(links++), run, at);
      if (!visible) continue;
      TextStyle style = style_of_block(laid.block);
      if (fold || away) style.colour = ui.theme().accent;
      draw_run(ui, run, at, style);
      if (term) underline_term(at);
    }
  }
};

}  // namespace

void draw_markdown(Ui& ui, Column& column, const std::string& id, const std::string& markdown,
                   const ProseContext& context) {
  auto& prose = ui.state<LaidProse>(id + "/markdown");
  if (prose.markdown != markdown) prose = {.markdown = markdown};
  if (prose.width != column.width || prose.values != context.values) {
    prose.width = column.width;
    prose.values = context.values;
    prose.blocks = lay_prose(ui, prose);
  }

  ProsePainter painter{.ui = ui, .context = context};
  const ProseBlock* above = nullptr;
  for (std::size_t i = 0; i < prose.blocks.size();) {
    const LaidBlock& laid = prose.blocks[i];
    const std::string block_id = id + '/' + std::to_string(i);
    if (above != nullptr) column.skip(gap_between_blocks(*above, laid.block));
    above = &laid.block;
    const Rect rect{column.x + laid.rect.x, column.take(laid.rect.height).y, laid.rect.width,
                    laid.rect.height};
    const bool open = prose.open_folds.contains(i);
    Node node{.id = block_id, .label = laid.text, .rect = rect, .on = open};
    if (laid.block.kind == BlockKind::fold) {
      node.role = Role::toggle;
      if (ui.interact(std::move(node)).activated && prose.open_folds.erase(i) == 0)
        prose.open_folds.insert(i);
    } else if (!laid.text.empty()) {
      if (laid.block.kind == BlockKind::heading) node.role = Role::heading;
      ui.describe(std::move(node));
    }
    painter.draw(block_id, laid, rect, open);
    i = std::max(i + 1, open ? 0 : laid.block.fold_end);
  }
  if (above != nullptr) column.skip(kGap);

  // Last, as opening a chapter may replace the text that is being drawn.
  if (const auto& address = painter.pressed_chapter; address && context.open_chapter) {
    const std::size_t slash = address->find('/');
    context.open_chapter(address->substr(0, slash),
                         slash == std::string::npos ? "" : address->substr(slash + 1));
  }
}

}  // namespace posterior::ui
