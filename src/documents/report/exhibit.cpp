#include "documents/report/exhibit.hpp"

#include <algorithm>
#include <utility>

#include "documents/experiment_file.hpp"
#include "documents/lessons/concealing.hpp"
#include "documents/lessons/exercise.hpp"
#include "documents/report/caption.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/stage.hpp"
#include "experiment/json.hpp"
#include "experiment/keys.hpp"
#include "experiment/words.hpp"
#include "figure/sketch.hpp"
#include "figure/svg.hpp"

namespace posterior {
namespace {

/// A stage gives way to the tab that holds the figure, and training stops where the figure is.
void hold_still(FigureSource& source) {
  Experiment& experiment = source.experiment;
  if (is_staged(experiment.view)) {
    set_stage(experiment.view, {show_entry(source.name, source.model)}, {});
    experiment = without_stage(experiment, source.results.get());
  }
  if (!experiment.view.has(view_key::kPauseAt)) return;
  std::optional<std::int64_t> steps;
  for (const std::size_t i : models_shown(source)) {
    const Fit& fit = *source.results->fits[i];
    if (fit.status == Status::running) steps = std::max(steps.value_or(0), fit.steps);
  }
  if (steps) experiment.view.set(view_key::kPauseAt, static_cast<double>(*steps));
}

/// A wider table would not fit on paper, and goes as a picture.
bool goes_as_text(const Table& table) { return table.columns.size() <= 10; }

void add_table_to_block(Json& block, const Figure& figure, const Table& table) {
  constexpr std::size_t kMostRows = 200;
  Json rows = Json::array();
  for (std::size_t i = 0; i < std::min(table.rows.size(), kMostRows); ++i) {
    Json& row = rows.emplace_back(Json::array());
    for (const Table::Cell& cell : table.rows[i]) row.push_back(cell.text);
  }
  block["table"]["columns"] = table.columns;
  block["table"]["rows"] = std::move(rows);
  std::vector<std::string> notes;
  if (!figure.headline.empty()) notes.push_back(figure.headline + ".");
  if (figure.note) notes.push_back(figure.note->on_paper.value_or(figure.note->text));
  if (table.rows.size() > kMostRows) {
    notes.push_back("These are the first " + exact(kMostRows) + " of " +
                    counted(table.rows.size(), "row") + ".");
  }
  block["table"]["note"] = joined(notes, " ");
}

Json report_block(const Exhibit& exhibit) {
  const Figure& figure = exhibit.figure;
  Json block;
  block["kind"] = "figure";
  block["title"] = figure.title + (figure.subtitle.empty() ? "" : ": " + figure.subtitle);
  block["caption"] = exhibit.caption;
  if (!exhibit.experiment.empty()) block["experiment"] = exhibit.experiment;
  if (const auto* table = std::get_if<Table>(&figure.body);
      table != nullptr && goes_as_text(*table)) {
    add_table_to_block(block, figure, *table);
  } else {
    block["svg"] = svg_of(sketch_of(figure));
  }
  return block;
}

}  // namespace

Job<Exhibit> exhibit_of(FigureSource source, std::shared_ptr<const Figure> made) {
  Exhibit exhibit;
  if (made) {
    exhibit.figure = *made;
  } else {
    Job<Figure> making = make_figure(source.name, source.results, source.model);
    exhibit.figure = co_await std::move(making).worth(0.8);
  }
  if (!source.concealed.empty())
    exhibit.figure = concealed(exhibit.figure, source.name, source.model, source.concealed);
  if (source.name == "map" && source.results->view["truth"].flag()) {
    Job<Figure> making = make_figure("truth", source.results, 0);
    const Figure truth = co_await std::move(making).worth(0.2);
    if (const auto* plot = std::get_if<Plot>(&truth.body))
      add_true_boundary(exhibit.figure, *plot->field);
  }
  hold_still(source);
  exhibit.caption = caption_of(source);
  co_return exhibit;
}

Job<Exhibit> linked_exhibit_of(FigureSource source, std::shared_ptr<const Figure> made,
                               Assets& assets) {
  // Each figure has a copy, and a browser takes a link of 2 MB at most.
  constexpr std::size_t kMostCarried = 1U << 18U;
  constexpr std::size_t kLongestExperiment = 1U << 20U;
  Job<Exhibit> making = exhibit_of(source, std::move(made));
  Exhibit exhibit = co_await std::move(making).worth(1);
  hold_still(source);
  if (carried_size(source.experiment, assets) <= kMostCarried) {
    exhibit.experiment = write_exercise({source.experiment, "", source.restrictions}, assets);
  } else if (source.restrictions.empty()) {
    // It only names the files, and the lab asks for them.
    exhibit.experiment = to_json(source.experiment);
  }
  if (exhibit.experiment.size() > kLongestExperiment) exhibit.experiment.clear();
  co_return exhibit;
}

Job<Exhibit> plain_exhibit(Figure figure, std::string caption) {
  co_return Exhibit{std::move(figure), std::move(caption)};
}

Job<OutFile> exhibit_file(Job<Exhibit> making, std::string format, PngMaker make_png) {
  const Exhibit exhibit = co_await std::move(making).worth(1);
  co_return figure_file(exhibit.figure, format, make_png, exhibit.caption);
}

Job<OutFile> figures_for_report(std::vector<Job<Exhibit>> making) {
  const double share = 1 / static_cast<double>(making.size());
  Json blocks = Json::array();
  for (Job<Exhibit>& job : making) {
    const Exhibit exhibit = co_await std::move(job).worth(share);
    blocks.push_back(report_block(exhibit));
  }
  co_return OutFile{kFiguresForReport, dump_json(blocks)};
}

}  // namespace posterior
