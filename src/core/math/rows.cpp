#include "core/math/rows.hpp"

namespace posterior {

bool are_consecutive(Rows rows) {
  int gaps = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) gaps |= rows[i] - rows[i - 1] - 1;
  return !rows.empty() && gaps == 0;
}

}  // namespace posterior
