#include "lab/figures/die_view.hpp"

#include <algorithm>

namespace posterior {

std::optional<Die> die_of(const Spec& view) {
  const std::vector<int> weights = view["weights"].integers();
  if (std::ranges::max(weights) == 0) return std::nullopt;
  Die die;
  std::ranges::copy(weights, die.weights.begin());
  return die;
}

Event faces_coloured(const Spec& view, std::size_t colour) {
  Event event;
  for (int i = 0; i < kFaces; ++i) event[i] = view["colours"].list()[i] == static_cast<int>(colour);
  return event;
}

Event event_of(const Spec& view, const std::string& key) {
  for (std::size_t colour = 0; colour < kFaceColours.size(); ++colour) {
    if (view[key] == kFaceColours[colour].name) return faces_coloured(view, colour);
  }
  Event event;
  for (const int i : view[key + "_faces"].integers()) event |= face(i);
  return event;
}

void set_event(Spec& view, const std::string& key, Event event) {
  std::vector<int> faces;
  for (int i = 1; i <= kFaces; ++i) {
    if ((event & face(i)).any()) faces.push_back(i);
  }
  view.set(key, "faces");
  view.set(key + "_faces", faces);
}

}  // namespace posterior
