#include "core/studies/plane.hpp"

namespace posterior {

// Gram and Schmidt: u points from a to b, and v is what is left of c − a.
std::optional<Plane> plane_through(const RowView& a, const RowView& b, const RowView& c) {
  const double base = (b - a).norm();
  if (base == 0) return std::nullopt;
  const RowVector u = (b - a) / base;

  const double along = (c - a).dot(u);
  const RowVector rest = c - a - along * u;
  const double height = rest.norm();
  if (height <= 1e-9 * base) return std::nullopt;

  return Plane{a, u, rest / height, {{{0, 0}, {base, 0}, {along, height}}}};
}

}  // namespace posterior
