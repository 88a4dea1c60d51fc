#include "platform/mirror_json.hpp"

#include <array>

#include "experiment/json.hpp"

namespace posterior::platform {

std::string to_json(const ui::Mirror& mirror) {
  static constexpr std::array kRoles = {
      "title",  "heading", "text",   "alert",  "progress", "section", "prose",  "button",
      "toggle", "choice",  "select", "slider", "field",    "essay",   "figure", "table"};
  static constexpr std::array kRegions = {"header", "controls", "figures",
                                          "guide",  "bar",      "article"};
  const auto whole = [&](float length) {
    return static_cast<int>(std::lround(mirror.zoom * length));
  };

  Json json;
  json["announcement"] = mirror.announcement;
  json["pageHeight"] = whole(mirror.page_height);
  json["dark"] = mirror.dark;
  if (!mirror.focus.empty()) json["focus"] = mirror.focus;
  if (mirror.presenting) json["presenting"] = true;
  if (mirror.cover.height > 0)
    json["cover"] = std::array{whole(mirror.cover.y), whole(mirror.cover.height)};
  Json& nodes = json["nodes"] = Json::array();
  for (const ui::Node& node : mirror.nodes) {
    Json& item = nodes.emplace_back();
    item["id"] = node.id;
    item["role"] = kRoles.at(static_cast<std::size_t>(node.role));
    item["region"] = kRegions.at(static_cast<std::size_t>(node.region));
    item["label"] = node.label;
    item["rect"] = std::array{whole(node.rect.x), whole(node.rect.y), whole(node.rect.width),
                              whole(node.rect.height)};
    if (!node.help.empty()) item["help"] = node.help;
    if (!node.value.empty()) item["value"] = node.value;
    if (node.position != 0) item["position"] = node.position;
    if (node.positions != 0) item["positions"] = node.positions;
    if (!node.options.empty()) item["options"] = node.options;
    if (!node.cells.empty()) item["cells"] = node.cells;
    if (!node.look.empty()) item["look"] = node.look;
    if (!node.group.empty()) item["group"] = node.group;
    if (node.on) item["on"] = true;
    if (node.disabled) item["disabled"] = true;
  }
  return dump_json(json);
}

}  // namespace posterior::platform
