// The die that three tabs of the Probability room share.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/probability/die.hpp"
#include "engine/elements.hpp"
#include "engine/kinds.hpp"
#include "engine/results.hpp"
#include "figure/figure.hpp"

namespace posterior {

namespace die_key {
inline constexpr Key<std::vector<double>> kWeights{"weights"};
inline constexpr Key<std::vector<int>> kColours{"colours"};
}  // namespace die_key

struct FaceColour {
  const char* name;
  Colour colour;
};
inline constexpr std::array<FaceColour, 3> kFaceColours = {{{"red", 9}, {"blue", 0}, {"green", 2}}};

/// A weight as it would be typed: "0.25" or "1/3".
std::string weight_text(double weight);
/// Empty if every weight is 0.
std::optional<Die> die_of(const Spec& view);
Event faces_coloured(const Spec& view, std::size_t colour);
/// "1/12", "0" or "undefined"
std::string fraction_text(std::optional<Fraction> fraction);
/// "1/3 ≈ 0.3333"
std::string with_decimal(Fraction fraction);

std::vector<Parameter> die_parameters();
element::Group die_controls(const Spec& view);
// For RoomKind::partial_controls.
void list_die_controls(const Spec& view, const RoomKind::AddControl& add);
void list_event_controls(const Spec& view, const RoomKind::AddControl& add);

/// What every figure of the die shows when no face can come up.
Figure weightless_die();

template <Figure (*kMake)(const Results&, const Die&)>
Job<Figure> of_die(const Results& results, std::size_t /*model*/) {
  const std::optional<Die> die = die_of(results.view);
  co_return die ? kMake(results, *die) : weightless_die();
}

/// The last of so many rolls, and the ten before it.
Figure rolled_dice(const Results& results, const Die& die, int rolls);
/// The six faces with their probabilities, and a frame around those of each event.
Figure marked_faces(const Results& results, const Die& die, Event A, Event B);

}  // namespace posterior
