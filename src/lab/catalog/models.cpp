#include <fmt/format.h>

#include <algorithm>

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

std::string name_among(const std::vector<ModelSpec>& models, std::size_t index) {
  const auto title_of = [](const Spec& model) {
    return model_kind(model.kind).title + (uses_em(model) ? " with EM" : "");
  };
  const std::string title = title_of(models[index]);
  return std::ranges::count(models, title, title_of) > 1 ? fmt::format("{} {}", title, index + 1)
                                                         : title;
}

std::string telling_name(const std::vector<ModelSpec>& models, std::size_t index) {
  const auto settings_of = [](const ModelSpec& model) {
    Spec all = model;
    std::ranges::copy(model.features.value_or(features_kind().defaults()).values,
                      std::back_inserter(all.values));
    return all;
  };
  const Spec own = settings_of(models[index]);
  for (const auto& setting : own.values) {
    int alike = 0;
    int same = 0;
    for (const ModelSpec& other : models) {
      if (other.kind != own.kind) continue;
      ++alike;
      if (settings_of(other)[setting.first] == setting.second) ++same;
    }
    if (alike == 1 || same > 1 || !setting.second.is_number()) continue;
    const std::string& title = model_kind(own.kind).title;
    return fmt::format("{}, {} {}", title.substr(0, title.find(" regression")), setting.first,
                       setting.second.quoted());
  }
  return name_among(models, index);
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
