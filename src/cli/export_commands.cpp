#include "cli/export_commands.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/progress.hpp"
#include "cli/text_table.hpp"
#include "core/error.hpp"
#include "documents/experiment_file.hpp"
#include "documents/intake/model_rows.hpp"
#include "documents/report/caption.hpp"
#include "documents/report/exhibit.hpp"
#include "engine/workspace.hpp"
#include "experiment/words.hpp"
#include "figure/painter.hpp"
#include "figure/spreadsheet.hpp"
#include "io/bundled.hpp"
#include "io/files.hpp"

namespace posterior {
namespace {

std::string deliver(Job<OutFile> making, const std::string& path) {
  for (ProgressLine line; making.step();) {
    if (line.is_due()) line.show("Writing", making.progress());
  }
  OutFile file = making.finish();
  if (path.empty() || path == "-") return std::move(file.bytes);
  mark_for_spreadsheets(file);
  write_output(path, file.bytes);
  return "";
}

Experiment experiment_to_export(const std::string& file, Assets& assets) {
  Experiment experiment = read_experiment_file(read_file(file), assets);
  note_named_files(experiment, folder_of(file));
  return experiment;
}

std::shared_ptr<const Results> results_as_shown(Assets& assets, const Experiment& experiment) {
  Workspace workspace(assets, Watch::history, experiment, over_cores());
  settle_with_progress(workspace);
  return workspace.results();
}

std::string figure_format(const ExportRequest& request) {
  if (!request.format.empty()) return request.format;
  if (request.output.empty() || request.output == "-") return "csv";
  const std::string ending = file_stem(request.output.substr(request.output.rfind('.') + 1));
  if (ending == "svg" || ending == "png" || ending == "csv") return ending;
  throw InputError(request.output +
                   " does not end in .svg, .png or .csv. Rename it, or give --format.");
}

const OutputKind& output_kind(const std::string& name) {
  for (const OutputKind& kind : output_kinds()) {
    if (kind.name == name) return kind;
  }
  const std::vector<std::string> names = names_of(output_kinds());
  throw InputError(fmt::format("There is no export {}.{} Choose {}.", in_quotes(name),
                               suggestion(name, names), listed(names, "or")));
}

Job<OutFile> predictions_for(const ExportRequest& request) {
  const SavedModel model = read_model_file(read_file(request.file));
  const ModelRows rows =
      co_await read_model_rows(model, request.name, read_file(request.name), request.encoding)
          .worth(0.5);
  ModelAnswers answers = co_await answers_for(model, rows).worth(0.5);
  for (const std::string& warning : answers.warnings)
    fmt::print(stderr, "posterior: {}\n", printable(warning));
  if (!rows.truth.empty()) fmt::print(stderr, "posterior: {}.\n", answers.verdict);
  co_return OutFile{"predictions.csv", spreadsheet_of(std::move(answers.table))};
}

}  // namespace

std::string figure_command(const ExportRequest& request) {
  const std::string format = figure_format(request);
  Assets assets(bundled_data, folder_of(request.file));
  const Experiment experiment = experiment_to_export(request.file, assets);
  const auto results = results_as_shown(assets, experiment);
  const std::size_t model = request.model.value_or(results->shown_model());
  return deliver(
      exhibit_file(exhibit_of({request.name, model, experiment, results}), format, png_of),
      request.output);
}

std::string export_command(const ExportRequest& request) {
  const OutputKind& kind = output_kind(request.name);
  Assets assets(bundled_data, folder_of(request.file));
  OutputSubject subject{experiment_to_export(request.file, assets), nullptr, 0, &assets};
  if (kind.of_model) {
    subject.experiment.analyses.clear();
    subject.results = results_as_shown(assets, subject.experiment);
    subject.model = request.model.value_or(subject.results->shown_model());
  }
  return deliver(output_file(kind, std::move(subject)), request.output);
}

std::string predict_command(const ExportRequest& request) {
  if (request.file == "-" && request.name == "-")
    throw InputError("Only one of the model and the rows can come from standard input.");
  try {
    return deliver(predictions_for(request), request.output);
  } catch (const InputError& error) {
    // The only setting that this command has a flag for.
    throw InputError(error.message().worded([](const Message::Mention& setting) {
      return setting.key == "data.encoding" ? std::optional<std::string>("--encoding")
                                            : std::nullopt;
    }));
  }
}

void save_output(const std::string& kind, OutputSubject subject, const std::string& path) {
  print(deliver(output_file(output_kind(kind), std::move(subject)), path));
}

}  // namespace posterior
