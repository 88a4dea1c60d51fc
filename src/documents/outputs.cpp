#include "documents/outputs.hpp"

#include <algorithm>

#include "documents/experiment_file.hpp"
#include "documents/model_tables.hpp"
#include "documents/python_script.hpp"
#include "figure/sketch.hpp"
#include "figure/spreadsheet.hpp"
#include "figure/svg.hpp"

namespace posterior {
namespace {

SavedModel model_in(const OutputSubject& subject) {
  return saved_model(*subject.results, subject.model, subject.experiment.data);
}

Job<std::string> experiment_output(const OutputSubject& subject) {
  return write_experiment_file(subject.experiment, *subject.assets);
}

Job<std::string> model_output(const OutputSubject& subject) {
  co_return write_model_file(model_in(subject), *subject.results);
}

Job<std::string> predictions_output(const OutputSubject& subject) {
  const SavedModel model = model_in(subject);
  co_return co_await predictions_csv(model, *subject.results->data, subject.experiment.queries)
      .worth(1);
}

Job<std::string> parameters_output(const OutputSubject& subject) {
  co_return spreadsheet_of(parameter_table(model_in(subject)));
}

Job<std::string> script_output(const OutputSubject& subject) {
  const SavedModel model = model_in(subject);
  co_return co_await python_script(model, *subject.results->data, subject.experiment.seed).worth(1);
}

}  // namespace

const std::vector<OutputKind>& output_kinds() {
  static const std::vector<OutputKind> kinds = {
      {"experiment", "Experiment",
       "The settings, the view, painted points and your own files. Open it to carry on.",
       "experiment.json", false, experiment_output},
      {"predictions", "Predictions", "CSV: the answer and the probabilities for every row.",
       "-predictions.csv", true, predictions_output},
      {"parameters", "Parameters", "CSV: the fitted numbers, in the data's own units.",
       "-parameters.csv", true, parameters_output},
      {"model", "Model file", "JSON that the lab and the command line open to classify new rows.",
       "-model.json", true, model_output},
      {"script", "Python script", "The same fit in scikit-learn, with the data inside.", "-fit.py",
       true, script_output}};
  return kinds;
}

Job<OutFile> output_file(const OutputKind& kind, OutputSubject subject) {
  OutFile file;
  file.bytes = co_await kind.make(subject).worth(1);
  if (kind.of_model) file.name = file_stem(subject.results->model_name(subject.model));
  file.name += kind.ending;
  co_return file;
}

OutFile figure_file(const Figure& figure, const std::string& format, PngMaker make_png,
                    std::string_view caption) {
  const std::string name = file_stem(figure.title + ' ' + figure.subtitle) + '.' + format;
  if (format == "csv") return {name, spreadsheet_of(full_table_of(figure))};
  const Sketch sketch = sketch_of(figure, caption);
  return {name, format == "png" ? make_png(sketch) : svg_of(sketch)};
}

void add_true_boundary(Figure& figure, const Field& truth) {
  auto* plot = std::get_if<Plot>(&figure.body);
  if (plot == nullptr || plot->overlay) return;
  plot->overlay = truth;
  plot->series.push_back({"true boundary", Series::Style::outline});
}

std::string file_stem(std::string_view title) {
  constexpr std::size_t kLongEnough = 32;
  std::string stem;
  for (const char c : title) {
    const char small = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    const bool kept = (small >= 'a' && small <= 'z') || (c >= '0' && c <= '9');
    if (stem.size() >= (kept ? 2 : 1) * kLongEnough) break;
    if (kept || (!stem.empty() && !stem.ends_with('-'))) stem += kept ? small : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "figure" : stem;
}

void mark_for_spreadsheets(OutFile& file) {
  const auto beyond_ascii = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
  if (file.name.ends_with(".csv") && std::ranges::any_of(file.bytes, beyond_ascii))
    file.bytes.insert(0, "\uFEFF");
}

}  // namespace posterior
