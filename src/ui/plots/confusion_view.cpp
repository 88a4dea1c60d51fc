#include <fmt/format.h>

#include "ui/plots/marks.hpp"
#include "ui/plots/reading.hpp"
#include "ui/plots/views.hpp"
#include "ui/widgets/text.hpp"

namespace posterior::ui {
namespace {

constexpr float kLeftMargin = 36;
constexpr float kTopMargin = 2 * kLine;

float cell_height(const Confusion& confusion) { return confusion.classes.size() > 5 ? 28 : 48; }

struct CellProbe {
  int truth = 0;
  int said = 0;
};

}  // namespace

float confusion_height(const Confusion& confusion, float /*width*/) {
  return kTopMargin + cell_height(confusion) * static_cast<float>(confusion.classes.size());
}

std::optional<std::array<int, 2>> confusion_view(Ui& ui, const Surface& surface,
                                                 const Confusion& confusion) {
  const Theme& theme = ui.theme();
  const auto K = static_cast<int>(confusion.classes.size());
  const float height = cell_height(confusion);
  const Rect grid{surface.rect.x + kLeftMargin, surface.rect.y + kTopMargin,
                  std::min(surface.rect.width - kLeftMargin, 96 * static_cast<float>(K)),
                  height * static_cast<float>(K)};
  const auto cell_at = [&](int truth, int said) {
    return Rect{grid.x, grid.y + height * static_cast<float>(truth), grid.width, height - 1}.part(
        said, K, 1);
  };
  draw_text(ui, {grid.x, surface.rect.y, grid.width, kLine}, "Predicted", kQuiet, Align::centre);
  draw_text_upright(ui, {surface.rect.x + 8, grid.centre().y}, "True", kQuiet);

  auto& probe = ui.state<CellProbe>(surface.id + "/probe");
  for (int truth = 0; truth < K; ++truth) {
    const Rect diagonal = cell_at(truth, truth);
    draw_text(ui, {diagonal.x, grid.y - kLine, diagonal.width, kLine}, confusion.classes[truth],
              kQuiet, Align::centre);
    draw_text(ui, {grid.x - 6, diagonal.y, 0, height}, confusion.classes[truth], kQuiet,
              Align::right);

    for (int said = 0; said < K; ++said) {
      const int count = confusion.counts[truth][said];
      const Rect cell = cell_at(truth, said);
      // One scale for every model: a mistake is at full strength from 15% of its row.
      const float strength =
          std::min(1.0F, static_cast<float>(confusion.share(truth, said)) / 0.15F);
      const ImU32 mistake =
          mix(theme.panel, theme.positive, strength * (theme.dark ? 0.45F : 0.65F));
      draw_box(cell, truth == said ? mix(theme.panel, theme.negative, 0.14F) : mistake, 0, 2);
      const std::string text = count == 0 ? ""
                               : confusion.as_shares
                                   ? fmt::format("{:.1f}", 100 * confusion.share(truth, said))
                                   : std::to_string(count);
      draw_text(ui, cell, text, fitted(ui, text, cell.width - 2), Align::centre);
      if (surface.pointer_leads() && cell.contains(ImGui::GetMousePos())) probe = {truth, said};
    }
  }

  if (const auto& at = confusion.chosen) draw_box(cell_at((*at)[0], (*at)[1]), 0, theme.accent, 2);
  if (!surface.probed() || (surface.pointer_leads() && !grid.contains(ImGui::GetMousePos())))
    return std::nullopt;
  for (const Action& action : surface.interaction.actions)
    probe = {probe.truth + action.dy, probe.said + action.dx};
  probe = {std::clamp(probe.truth, 0, K - 1), std::clamp(probe.said, 0, K - 1)};
  const Rect cell = cell_at(probe.truth, probe.said);
  draw_highlight(ui, cell);
  show_reading(ui, surface.id, cell, confusion.read(probe.truth, probe.said), surface.interaction);
  if (!surface.interaction.activated) return std::nullopt;
  return std::array{probe.truth, probe.said};
}

}  // namespace posterior::ui
