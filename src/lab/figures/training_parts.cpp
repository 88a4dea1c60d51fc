#include "lab/figures/training_parts.hpp"

#include <fmt/format.h>

#include "lab/editing.hpp"
#include "lab/figures/advice.hpp"
#include "lab/words.hpp"

namespace posterior {

std::optional<Notice> training_obstacle(const Results& results, std::size_t model) {
  const Fit& fit = *results.fits[model];
  if (!fit.model) return advice_on(results, model);
  if (fit.schedule) return std::nullopt;
  const std::string kind = results.classes().size() == 2 ? "logistic" : "softmax";
  return Notice{
      results.model_name(model) + " is fitted in one go, so there is no training to watch.",
      Fix{"Make it " + kind + " regression", [model, kind](Experiment& experiment) {
            if (model < experiment.models.size()) change_kind(experiment.models[model], kind);
          }}};
}

decltype(Plot::read_point) read_series(const Plot& plot, std::string across, std::string up) {
  return [series = plot.series, across = std::move(across), up = std::move(up)](std::size_t s,
                                                                                std::size_t i) {
    const Point at = series[s].points[i];
    return Reading{series[s].name,
                   {fmt::format("{} {}, {} {}", across, rounded(at.x), up, rounded(at.y))}};
  };
}

}  // namespace posterior
