
#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "engine/wording.hpp"
#include "experiment/words.hpp"
#include "models/bayes_logistic.hpp"
#include "rooms/boundaries/posterior/evidence_search.hpp"
#include "rooms/boundaries/posterior/figures.hpp"
#include "rooms/common/advice.hpp"
#include "rooms/common/plot_parts.hpp"

namespace posterior {
namespace {

struct EvidenceCurve {
  BasisOnTrial basis;
  /// At each variance.
  std::vector<double> heights;

  double highest() const { return std::ranges::max(heights); }
};

struct EvidenceSearch {
  std::vector<double> variances;
  std::vector<EvidenceCurve> curves;
  /// Why the first basis that has no curve has none.
  std::string failure;
};

Job<EvidenceSearch> search_evidence(const Results& results, std::size_t model) {
  EvidenceSearch search;
  search.variances = variances_on_trial(results.view);
  const std::vector<BasisOnTrial> bases =
      bases_on_trial(results.fits[model]->spec, *results.data, results.view);
  for (const BasisOnTrial& basis : bases) {
    try {
      std::vector<double> heights =
          co_await log_evidences(basis.model, results.data, search.variances)
              .worth(1.0 / static_cast<double>(bases.size()));
      search.curves.push_back({basis, std::move(heights)});
    } catch (const InputError& error) {
      if (!search.failure.empty()) continue;
      search.failure = basis.name.empty() ? "" : "There is no curve for " + basis.name + ". ";
      search.failure += on_screen(error.message());
    }
  }
  co_return search;
}

Plot evidence_curves(const EvidenceSearch& search, std::size_t best_variance, double highest) {
  constexpr std::array kStyles = {Series::Style::line, Series::Style::dashed_line,
                                  Series::Style::thin_line};
  const ValueAxis across("Prior variance v", Value(search.variances).list());
  Plot plot{.x = across.axis(), .legend = true};
  for (const auto& [basis, heights] : search.curves) {
    Series curve = series_of(basis.name.empty() ? "evidence" : basis.name,
                             heights.size() > 1 ? kStyles.at(plot.series.size() % kStyles.size())
                                                : Series::Style::points,
                             static_cast<Colour>(plot.series.size()));
    for (std::size_t i = 0; i < heights.size(); ++i)
      curve.points.push_back({across.place(i), heights[i]});
    plot.series.push_back(std::move(curve));
  }
  plot.series.push_back(
      {"highest", Series::Style::rings, kNeutral, {{across.place(best_variance), highest}}});
  plot.y = axis_over("ln p(D)", plot.series);
  plot.read_point = across.reader(plot, "ln p(D) =");
  return plot;
}

Table evidence_numbers(const EvidenceSearch& search) {
  Table table{{"Prior variance"}, {}};
  for (const double variance : search.variances)
    table.rows.push_back({{exact(variance), variance}});
  for (const auto& [basis, heights] : search.curves) {
    table.columns.push_back(basis.name.empty() ? "ln p(D)" : "ln p(D), " + basis.name);
    for (std::size_t i = 0; i < heights.size(); ++i)
      table.rows[i].push_back(number_cell(heights[i], 5));
  }
  return table;
}

/// If the best is the least or the greatest value that was tried, a better one may lie beyond.
std::string edge_of_search(const EvidenceSearch& search, const BasisOnTrial& best, double variance,
                           bool of_widths) {
  const auto at_end = [](const std::vector<double>& tried, double value) {
    return tried.size() > 1 &&
           (value == std::ranges::min(tried) || value == std::ranges::max(tried));
  };
  std::vector<double> values;
  for (const EvidenceCurve& curve : search.curves) values.push_back(curve.basis.value.value_or(0));
  // No degree is below 1.
  const bool basis_at_end =
      best.value && (of_widths || *best.value > 1) && at_end(values, *best.value);
  return at_end(search.variances, variance) || basis_at_end
             ? " That is at an end of the values that were tried, so type some that go further."
             : "";
}

void show_evidence(Figure& figure, const EvidenceSearch& search, const Results& results,
                   std::size_t model) {
  const EvidenceCurve& best = *std::ranges::max_element(search.curves, {}, &EvidenceCurve::highest);
  const auto at =
      static_cast<std::size_t>(std::ranges::max_element(best.heights) - best.heights.begin());
  const double variance = search.variances[at];
  const std::string choice =
      "v = " + exact(variance) + (best.basis.value ? " and " + best.basis.name : "");
  figure.headline = "highest " + rounded(best.highest(), 4);
  figure.summary = "The evidence is highest with " + choice + ".";
  figure.facts = {{"best_variance", variance}, {"best_log_evidence", best.highest()}};
  if (best.basis.value) figure.facts.emplace_back("best_basis", *best.basis.value);
  figure.body = evidence_curves(search, at, best.highest());
  figure.table = evidence_numbers(search);

  const bool of_widths = results.view[posterior_key::kEvidenceOf] == posterior_key::Compared::width;
  Notice note{figure.summary + edge_of_search(search, best.basis, variance, of_widths)};
  if (!search.failure.empty()) note.text += " " + search.failure;
  ModelSpec chosen = best.basis.model;
  chosen.set(model_key::kPriorVariance, variance);
  if (chosen != results.fits[model]->spec) {
    note.fix =
        change_model("Use " + choice, model, [basis = best.basis, variance](ModelSpec& spec) {
          if (!spec.has(model_key::kPriorVariance)) return;
          spec.set(model_key::kPriorVariance, variance);
          if (basis.value) spec.features = basis.model.features;
        });
  }
  figure.note = std::move(note);
}

}  // namespace

Job<Figure> evidence_plot(const Results& results, std::size_t model) {
  Figure figure{"The evidence", "from the training points alone; higher is better"};
  if (const std::optional<Notice> notice = posterior_obstacle(results, model))
    co_return figure.with(*notice);
  EvidenceSearch search;
  try {
    search = co_await search_evidence(results, model).worth(1);
  } catch (const InputError& error) {
    search.failure = on_screen(error.message());
  }
  if (search.curves.empty()) {
    figure.body.emplace<Notice>().text = search.failure;
  } else {
    show_evidence(figure, search, results, model);
  }
  co_return figure;
}

}  // namespace posterior
