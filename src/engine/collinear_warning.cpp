#include <fmt/format.h>

#include "core/data/collinearity.hpp"
#include "engine/design.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

constexpr int kMostFeaturesCompared = 300;

/// Empty if a penalty or a ridge settles the matter, or the model does not care.
std::string harm_of_collinearity(const Spec& model) {
  if (model.has(model_key::kL2) && model[model_key::kL2] == 0) {
    return "So the weights are not unique, and no single one can be read on its own. Leave such a "
           "column out, or add an L2 penalty.";
  }
  if (model.has(model_key::kRidge) && model[model_key::kRidge] == 0)
    return "Such a column tells the model nothing new, so leave it out.";
  return "";
}

std::string describe_collinear(const Dataset& train, const std::vector<int>& group) {
  constexpr std::size_t kMostNamed = 6;
  std::vector<std::string> names;
  for (std::size_t i = 0; i + 1 < group.size() && i < kMostNamed; ++i)
    names.push_back(in_quotes(train.column(group[i]).name));
  if (const std::size_t more = group.size() - 1 - names.size(); more > 0)
    names.push_back(fmt::format("{} more", more));
  return fmt::format("{} can be computed from {}", in_quotes(train.column(group.back()).name),
                     listed(names));
}

}  // namespace

Job<std::vector<std::string>> collinear_warning(const Design& design) {
  std::vector<std::string> warnings;
  const Dataset& train = *design.with_unlabelled;
  const std::string harm = harm_of_collinearity(design.recipe);
  // Rare words and pixels coincide by chance, and nobody picks them one by one.
  const bool of_table = train.x.leading_bits() == nullptr;
  if (harm.empty() || !of_table || train.x.columns() > kMostFeaturesCompared) co_return warnings;
  const std::vector<std::vector<int>> groups = co_await find_collinear_columns(train);
  std::vector<std::string> clauses;
  for (const std::vector<int>& group : groups) clauses.push_back(describe_collinear(train, group));
  if (!clauses.empty()) {
    warnings.push_back(fmt::format("Some columns are collinear in the training data: {}. {}",
                                   joined(clauses, "; "), harm));
  }
  co_return warnings;
}

}  // namespace posterior
