#include "lab/data.hpp"

#include <fmt/format.h>

#include "lab/words.hpp"

namespace posterior {

void warn_of_absent_classes(Data& data) {
  std::vector<std::string> absent;
  const auto piles = data.train.rows_by_class();
  for (std::size_t k = 0; k < piles.size(); ++k) {
    if (piles[k].empty()) absent.push_back(in_quotes(data.train.classes[k]));
  }
  // With fewer than two classes left, every model says so itself.
  if (absent.empty() || absent.size() + 2 > piles.size()) return;
  data.warnings.push_back(fmt::format(
      "The training data has no example of {}, so no model can learn what {} like.",
      listed(absent, "or"), absent.size() == 1 ? "that class is" : "those classes are"));
}

}  // namespace posterior
