// A formula's own text reads as the same formula.
#include <array>
#include <cmath>

#include "core/math/expression.hpp"
#include "fuzz.hpp"

namespace posterior::fuzzing {

void try_input(std::string_view bytes) {
  constexpr std::array kPoint = {0.5, -2.0, 1e300};
  for (const Expression& formula : Expression::parse_list(bytes, kPoint.size())) {
    const double value = formula(kPoint);
    try {
      const std::vector<Expression> again = Expression::parse_list(formula.text(), kPoint.size());
      require(again.size() == 1 && (again[0](kPoint) == value || std::isnan(value)));
    } catch (const InputError&) {
      require(false);
    }
  }
}

}  // namespace posterior::fuzzing
