#include "lab/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/catalog/catalog.hpp"
#include "lab/data.hpp"
#include "lab/design.hpp"
#include "lab/words.hpp"

namespace posterior {
namespace {

/// Says why each of the metrics that are missing is so.
void explain(const Metrics& metrics, std::string_view part, std::vector<std::string>& warnings) {
  const auto examples = [&](int count) { return counted(count, fmt::format("{} example", part)); };
  if (metrics.truth_ruled_out > 0) {
    warnings.push_back(fmt::format(
        "The true class has probability zero for {}, so the log loss is infinite. A count of 0 "
        "makes a model rule out what it has not seen.",
        examples(metrics.truth_ruled_out)));
  }
  if (metrics.all_ruled_out > 0) {
    warnings.push_back(fmt::format(
        "Every class has probability zero for {}. There the posterior is undefined, and the first "
        "class stands as the answer.",
        examples(metrics.all_ruled_out)));
  } else if (metrics.confusion.size() == 2 && metrics.rows > 0 && !metrics.auc) {
    warnings.push_back(
        fmt::format("The {} data has only one class, so its AUC is undefined.", part));
  }
}

}  // namespace

std::string Results::model_name(std::size_t index) const {
  const std::string& kind = fits[index]->spec.kind;
  const auto same_kind = [&](const auto& fit) { return fit->spec.kind == kind; };
  const std::string& title = model_kind(kind).title;
  return std::ranges::count_if(fits, same_kind) > 1 ? fmt::format("{} {}", title, index + 1)
                                                    : title;
}

std::vector<std::string> Results::model_warnings(std::size_t index) const {
  if (!fits[index]->model) return {};
  std::vector<std::string> warnings = fits[index]->design->warnings;
  warnings.insert(warnings.end(), fits[index]->warnings.begin(), fits[index]->warnings.end());
  explain(fits[index]->train, "training", warnings);
  explain(fits[index]->test, "test", warnings);
  return warnings;
}

const std::vector<std::string>& Results::classes() const { return data->train.classes; }

std::size_t Results::shown_model() const {
  return std::min<std::size_t>(view["model"].integer(), fits.size() - 1);
}

}  // namespace posterior
