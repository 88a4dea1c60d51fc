#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/error.hpp"
#include "documents/saved_model.hpp"
#include "engine/data.hpp"
#include "engine/decision_rule.hpp"
#include "engine/design.hpp"
#include "engine/holding_out.hpp"
#include "engine/kinds.hpp"
#include "engine/model_methods.hpp"
#include "experiment/experiment.hpp"
#include "experiment/json.hpp"
#include "experiment/keys.hpp"

namespace posterior {
namespace {

/// With every digit, so that it reads back the same. Only what a model ignores is undefined.
std::string json_numbers(const double* numbers, Index count) {
  std::string text = "[";
  for (Index i = 0; i < count; ++i)
    text += fmt::format("{}{}", i > 0 ? "," : "", std::isfinite(numbers[i]) ? numbers[i] : 0);
  return text + ']';
}

/// Adds to the open object at the end of a text.
class FittedText final : public FittedWriter {
 public:
  explicit FittedText(std::string& text) : text_(text) {}

  void matrix(const char* key, const Matrix& M) override {
    add_lines(key, M.rows(),
              [&M](Index i) { return json_numbers(M.data() + i * M.cols(), M.cols()); });
  }

  // The lower triangles, one under the other.
  void symmetric(const char* key, int count, Index D,
                 const std::function<Matrix(int)>& make) override {
    reserve(kLongestNumber * static_cast<double>(count * D * (D + 2)) / 2);
    add_lines(key, count * D, [&make, D, M = Matrix()](Index i) mutable {
      if (i % D == 0) M = make(static_cast<int>(i / D));
      return json_numbers(&M(i % D, 0), i % D + 1);
    });
  }

  void examples(const char* key, const Dataset& rows) override {
    const BitMatrix* bits = rows.x.bits();
    const double per_column = bits != nullptr ? 0.25 : kLongestNumber;
    reserve((per_column * rows.x.columns() + kLongestNumber) * rows.size());
    add_lines(key, rows.size(), [&rows, bits](Index i) {
      const auto n = static_cast<int>(i);
      const std::string x = bits != nullptr
                                ? '"' + hex_of_bits(*bits, n) + '"'
                                : json_numbers(rows.x.dense(Rows(&n, 1)).data(), rows.x.columns());
      return fmt::format("[{},{}]", rows.y[n], x);
    });
  }

 private:
  static constexpr double kLongestNumber = 25;

  /// Growing a long text would hold it twice in memory.
  void reserve(double bytes) {
    constexpr double kMostBytes = 1e9;
    text_.reserve(text_.size() + static_cast<std::size_t>(std::min(bytes, kMostBytes)));
  }

  void add_lines(const char* key, Index count, const std::function<std::string(Index)>& line) {
    text_ += fmt::format("{}\n  \"{}\": [", text_.ends_with('{') ? "" : ",", key);
    for (Index i = 0; i < count; ++i) text_ += (i > 0 ? ",\n   " : "\n   ") + line(i);
    text_ += ']';
  }

  std::string& text_;
};

Json describe_inputs(const SavedModel& model) {
  Json inputs;
  inputs["kind"] = model.image_width > 0 ? "images" : model.of_messages ? "messages" : "table";
  if (model.threshold) inputs["threshold"] = *model.threshold;
  if (model.letters > 0) inputs["letters"] = model.letters;
  if (!model.label_rule.empty()) inputs["label_where"] = model.label_rule;
  if (model.image_width > 0) {
    inputs["width"] = model.image_width;
    inputs["height"] = model.image_height;
    inputs["transposed"] = model.transposed;
  }
  for (const Column& column : model.columns) {
    inputs["columns"].push_back(column.name);
    if (!model.of_messages) inputs["levels"].push_back(column.levels);
  }
  return inputs;
}

std::string file_head(const SavedModel& model) {
  Experiment holder = opening_experiment();
  holder.models = {model.fit->spec};
  return fmt::format(
      "{{\"format\": \"{}\",\n \"version\": {},\n \"model\": {},\n \"label\": {},\n \"classes\": "
      "{},\n"
      " \"inputs\": {},\n \"fitted\": {{",
      kModelFileFormat, kModelFileVersion, dump_json(Json::parse(to_json(holder))["models"][0]),
      dump_json(model.label), dump_json(model.classes), dump_json(describe_inputs(model)));
}

}  // namespace

std::string hex_of_bits(const BitMatrix& bits, int row) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string hex;
  for (const std::uint8_t byte : bits.row(row).first((bits.columns() + 7) / 8))
    hex += {kDigits[byte / 16], kDigits[byte % 16]};
  return hex;
}

SavedModel saved_model(const Results& results, std::size_t model, const Spec& data) {
  if (results.fits.empty()) throw InputError("The experiment has no model.");
  if (model >= results.fits.size()) {
    throw InputError(fmt::format("There is no model {}: the experiment's models are 0 to {}.",
                                 model, results.fits.size() - 1));
  }
  if (!results.fits[model]->model)
    throw InputError(
        Message{results.model_name(model), " was not fitted. ", results.fits[model]->failure});
  const Data& from = *results.data;
  SavedModel saved{results.fits[model], results.classes(), from.label};
  saved.rule = rule_for(results, *saved.fit);
  saved.letters = from.letters;
  saved.label_rule = from.label_rule;
  saved.of_messages = from.of_messages;
  saved.transposed = data.has(data_key::kTransposed) && data[data_key::kTransposed].value_or(false);
  saved.image_width = from.image_width;
  saved.image_height = from.image_height;
  for (int d = 0; from.image_width == 0 && d < from.train.x.columns(); ++d)
    saved.columns.push_back(from.train.column(d));
  if (data.has(data_key::kThreshold)) saved.threshold = data[data_key::kThreshold];
  return saved;
}

std::string write_model_file(const SavedModel& model, const Results& results) {
  const Fit& fit = *model.fit;
  std::string text = file_head(model);
  FittedText file(text);
  const ModelMethods& methods = fit.design->methods();
  const Scaling scaling = fit.design->scaling();
  if (fit.design->basis) {
    Matrix rows(2, scaling.unit.size());
    rows.row(0) = scaling.centre;
    rows.row(1) = scaling.unit;
    file.matrix("centre_and_unit", rows);
    const Data& data = *results.data;
    const Features x = uses_em(fit.spec) ? rows_for_em(data).x : data.train.x;
    file.matrix("lowest_and_highest", find_extremes(x).finish());
    const Bumps& bumps = fit.design->basis->bumps();
    if (basis_options(fit.spec).point_width > 0 && bumps.count() > 0) {
      file.matrix("bump_centres", bumps.centres);
      file.matrix("bump_widths", bumps.widths);
    }
    if (const RowVector& fills = fit.design->basis->fills(); fills.size() > 0)
      file.matrix("fill", fills);
  }
  for (const FittedParameter& parameter :
       fit.model->parameters(Scaling::none(scaling.unit.size()))) {
    if (methods.layout_of(parameter.name) != ParameterAxes::Layout::feature_by_feature)
      file.matrix(parameter.name.c_str(), parameter.values);
  }
  methods.save(fit, file);
  text += "}}\n";
  return text;
}

}  // namespace posterior
