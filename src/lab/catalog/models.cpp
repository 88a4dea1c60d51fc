#include <fmt/format.h>

#include "core/error.hpp"
#include "lab/catalog/model_entries.hpp"

namespace posterior {

std::vector<double> one_for_each(const Spec& spec, const char* key, int count,
                                 std::string_view things) {
  if (spec[key].is_null()) return std::vector<double>(count, 1);
  std::vector<double> numbers = spec[key].numbers();
  if (std::ssize(numbers) == count) return numbers;
  throw InputError(
      fmt::format("{} has {} values, but there are {} {}.", key, numbers.size(), count, things),
      key);
}

const std::vector<ModelKind>& model_kinds() {
  static const std::vector<ModelKind> kinds = [] {
    std::vector<ModelKind> all = generative_models();
    for (ModelKind& kind : discriminative_models()) all.push_back(std::move(kind));
    return all;
  }();
  return kinds;
}

}  // namespace posterior
