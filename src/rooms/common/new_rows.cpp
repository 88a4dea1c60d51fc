#include "rooms/common/new_rows.hpp"

#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "engine/design.hpp"
#include "engine/wording.hpp"
#include "experiment/words.hpp"

namespace posterior {
namespace {

/// The class, and then its probability or, of a few classes, that of each.
std::vector<Table::Cell> answer_cells(const std::string& name, const RowView& scores,
                                      const Results& results, const DecisionRule& rule,
                                      std::size_t probabilities) {
  const std::optional<RowVector> p = posterior_of(scores);
  const std::optional<int> said = rule.decide(scores);
  const int best = said.value_or(label_of(scores));
  std::vector<Table::Cell> cells = {{name}, {p && said ? results.classes()[best] : ""}};
  for (int k = 0; p && k < static_cast<int>(probabilities); ++k) {
    const double chance = (*p)(probabilities == 1 ? best : k);
    cells.push_back({probability(chance), chance});
  }
  cells.resize(2 + probabilities);
  return cells;
}

}  // namespace

bool has_rows_to_predict(const Results& results) { return !results.data->to_predict.names.empty(); }

Job<Figure> new_row_answers(const Results& results, std::size_t model) {
  constexpr std::size_t kFewClasses = 10;
  const Fit& fit = *results.fits[model];
  const NewRows& rows = results.data->to_predict;
  Figure figure{"Predictions", results.model_name(model)};
  if (!fit.model || rows.names.empty())
    co_return figure.with(
        Notice{fit.model ? "There is no file of rows to predict." : on_screen(fit.failure)});

  Table table{{rows.named_by, "Class"}, {}};
  if (fit.model->gives_probabilities() && results.classes().size() > kFewClasses) {
    table.columns.emplace_back("Its probability");
  } else if (fit.model->gives_probabilities()) {
    for (const std::string& name : results.classes()) table.columns.push_back("p(" + name + ")");
  }
  const DecisionRule rule = rule_for(results, fit);
  int unanswered = 0;
  const std::vector<int> every = all_rows(rows.x.rows());
  for (const Block& block : blocks_of(every, fit.model->rows_per_slice())) {
    const Matrix scores = scores_of(fit, rows.x, block.rows);
    for (Index i = 0; i < scores.rows(); ++i) {
      table.rows.push_back(answer_cells(rows.names[block.rows[i]], scores.row(i), results, rule,
                                        table.columns.size() - 2));
      if (table.rows.back()[1].text.empty()) ++unanswered;
    }
    co_yield block.fraction_done;
  }
  figure.headline = counted(rows.x.rows(), "row");
  figure.summary =
      "The class that " + figure.subtitle + " gives to each row of the file to predict.";
  if (const std::string words = describe_rule(results, fit); !words.empty())
    figure.subtitle += "; " + words;
  if (unanswered > 0) {
    figure.note.emplace().text =
        "There is no answer for " + counted(unanswered, "row") +
        (rule.reject_below > 0 ? ", where the model is too unsure or a cell is missing."
                               : ", where a cell is missing or every class is ruled out.");
  }
  figure.body = std::move(table);
  co_return figure;
}

}  // namespace posterior
