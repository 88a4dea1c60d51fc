#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>
#include <variant>

#include "cli/export_commands.hpp"
#include "cli/file_commands.hpp"
#include "cli/output_file.hpp"
#include "cli/printed_figures.hpp"
#include "cli/progress.hpp"
#include "cli/text_table.hpp"
#include "core/error.hpp"
#include "engine/data.hpp"
#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "engine/report.hpp"
#include "engine/workspace.hpp"
#include "experiment/json.hpp"
#include "experiment/words.hpp"
#include "io/native_path.hpp"
#include "rooms/boundaries/inference/figures.hpp"
#include "rooms/boundaries/tabs.hpp"
#include "rooms/common/folds.hpp"

// The tables are made from the report, so that they show the numbers that --json gives.
namespace posterior {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t kMostShownClasses = 12;
constexpr std::size_t kMostShownFeatures = 40;

std::string figure_of(const Json& number) {
  return number.is_number() ? rounded(number.get<double>(), 5) : "-";
}

std::string share_of(const Json& share) {
  return share.is_number() ? percent(share.get<double>()) : "-";
}

std::string metric_table(const Json& model) {
  TextRows rows = {{"", "rows", "accuracy", "baseline", "log loss"}};
  const bool with_auc = model["train"].contains("auc");
  if (with_auc) rows[0].emplace_back("AUC");
  for (const char* part : {"train", "validation", "test"}) {
    if (!model.contains(part) || model[part]["rows"] == 0) continue;
    const Json& metrics = model[part];
    rows.push_back({part, exact(metrics["rows"].get<double>()), share_of(metrics["accuracy"]),
                    share_of(metrics["baseline"]), figure_of(metrics["log_loss"])});
    if (with_auc) rows.back().push_back(figure_of(metrics["auc"]));
  }
  return text_table(rows);
}

std::string confusion_table(const Json& model, const Names& classes) {
  const char* part = model["test"]["rows"] == 0 ? "train" : "test";
  TextRows rows = {classes};
  rows[0].insert(rows[0].begin(), fmt::format("{}: true ↓, predicted →", part));
  for (const Json& counts : model[part]["confusion"]) {
    rows.push_back({classes[rows.size() - 1]});
    for (const Json& count : counts) rows.back().push_back(exact(count.get<double>()));
  }
  return text_table(rows);
}

/// A column for each class; a linear model of two classes has one, for the second.
std::string parameter_table(const Json& model, const Names& classes) {
  const Json& parameters = model["parameters"];
  const Names features = model.value("features", Names());
  const bool single = parameters.contains("intercept") && parameters["intercept"].is_number();
  TextRows rows = {single ? Names{classes.back()} : classes};
  rows[0].insert(rows[0].begin(), "parameter");
  for (const auto& [key, word] : {std::pair{"prior", "prior"},
                                  {"intercept", "intercept"},
                                  {"weights", "weight of"},
                                  {"means", "mean of"},
                                  {"variances", "variance of"},
                                  {"theta", "θ of"}}) {
    if (!parameters.contains(key)) continue;
    const Json by_class = single ? Json::array({parameters[key]}) : parameters[key];
    if (by_class.size() + 1 != rows[0].size()) continue;
    if (!by_class[0].is_array()) {
      rows.push_back({word});
      for (const Json& value : by_class) rows.back().push_back(figure_of(value));
    } else if (by_class[0].size() == features.size() && features.size() <= kMostShownFeatures) {
      for (std::size_t d = 0; d < features.size(); ++d) {
        rows.push_back({fmt::format("{} {}", word, features[d])});
        for (const Json& values : by_class) rows.back().push_back(figure_of(values[d]));
      }
    }
  }
  return rows.size() > 1 ? '\n' + text_table(rows) : "";
}

std::string prediction_table(const Json& data, const Json& model) {
  TextRows rows = {{"row to predict", "class", "probability"}};
  for (const Json& answer : model["predictions"]) {
    const Json& p = answer["posterior"];
    rows.push_back({data["to_predict"][rows.size() - 1],
                    answer["label"].is_null() ? "-" : answer["label"].get<std::string>(),
                    p.is_null() ? "-" : figure_of(std::ranges::max(p.get<std::vector<double>>()))});
  }
  return text_table(rows);
}

std::string telling_word_table(const std::shared_ptr<const Results>& results, std::size_t model) {
  const Figure figure = make_figure("words", results, model).finish();
  const auto* table = std::get_if<Table>(&figure.body);
  if (table == nullptr) return "";
  TextRows rows = {table->columns};
  for (const auto& cells : table->rows) {
    auto& row = rows.emplace_back();
    for (const Table::Cell& cell : cells) row.push_back(cell.text);
  }
  return '\n' + text_table(rows);
}

/// A figure that a flag asks for, of each model.
struct AskedFigure {
  const char* flag;
  const char* name;
  const char* heading;
  std::vector<Figure> figures;
};

/// Writes their settings into the view, so that a saved experiment has them too.
std::vector<AskedFigure> ask_for_figures(const FileRequest& request, Spec& view) {
  std::vector<AskedFigure> asked;
  const auto ask = [&](AskedFigure figure, const char* key, const Value& value) {
    const std::string& room = figure_kind(figure.name).room;
    if (!room.empty() && room != view.kind)
      throw InputError(fmt::format("{} does not apply to images.", figure.flag));
    if (key != nullptr)
      view.set(key, room_kind(view.kind).parameter(key).checked(value, figure.flag));
    asked.push_back(std::move(figure));
  };
  if (request.drop_each) ask({"--drop-each", "drop_terms", "Without each term"}, nullptr, {});
  if (request.bootstrap)
    ask({"--bootstrap", "bootstrap", "Bootstrap"}, inference_key::kRefits.name, *request.bootstrap);
  if (!request.penalty_path.empty())
    ask({"--penalty-path", "penalty_path", "Penalty path"}, kPathOf.name, request.penalty_path);
  if (request.folds)
    ask({"--folds", "folds", "Cross-validation"}, view_key::kFolds.name, *request.folds);
  return asked;
}

/// A flag that suits some of the models is no fault.
void make_for_each_model(AskedFigure& asked, const std::shared_ptr<const Results>& results) {
  for (std::size_t i = 0; i < results->fits.size(); ++i)
    asked.figures.push_back(figure_with_progress(asked.name, results, i));
  const auto is_notice = [](const Figure& figure) {
    return std::holds_alternative<Notice>(figure.body);
  };
  if (std::ranges::all_of(asked.figures, is_notice))
    throw InputError(
        fmt::format("{}: {}", asked.flag, std::get<Notice>(asked.figures[0].body).text));
}

std::string json_with_figures(const std::string& report, const std::vector<AskedFigure>& asked) {
  if (asked.empty()) return report;
  Json json = Json::parse(report);
  for (const AskedFigure& each : asked) {
    for (std::size_t i = 0; i < each.figures.size(); ++i)
      json["models"][i][each.name] = json_of_figure(each.figures[i]);
  }
  return dump_json(json);
}

std::string text_of(const Json& report, const std::shared_ptr<const Results>& results,
                    const std::vector<AskedFigure>& asked) {
  const Json& data = report["data"];
  const Names classes = data["classes"];
  std::string text = fmt::format(
      "{} classes{}, {}, {} and {}\n", exact(classes.size()),
      data.contains("label") ? " of " + printable(in_quotes(data["label"].get<std::string>())) : "",
      counted(data["features"].get<double>(), "feature"),
      counted(data["train"].get<double>(), "training row"),
      counted(data["test"].get<double>(), "test row"));
  for (std::size_t i = 0; i < results->fits.size(); ++i) {
    const Json& model = report["models"][i];
    std::string status = model["status"];
    std::ranges::replace(status, '_', ' ');
    text += fmt::format("\n{}: {}\n\n{}", model_kind(model["kind"].get<std::string>()).title,
                        status, metric_table(model));
    const bool inferred = !model["inference"].is_null() && results->data->table;
    if (classes.size() <= kMostShownClasses) {
      text += '\n' + confusion_table(model, classes) +
              (inferred ? printed(figure_with_progress("inference", results, i), "Weights")
                        : parameter_table(model, classes));
    }
    for (const AskedFigure& each : asked) text += printed(each.figures[i], each.heading);
    if (results->data->of_messages) text += telling_word_table(results, i);
    if (model.contains("predictions")) text += '\n' + prediction_table(data, model);
  }
  // The data's warnings come first, and no others mention a setting that has a flag.
  Names warnings = report["warnings"];
  std::ranges::transform(results->data->warnings, warnings.begin(), on_command_line);
  return text + text_list("Warnings", warnings) + "\n--json gives every metric and parameter.\n";
}

/// Before the fit, so that no time is spent and neither file is written.
void require_free_outputs(const FileRequest& request) {
  std::vector<std::filesystem::path> places;
  for (const std::string& path : {request.model_file, request.experiment_file}) {
    if (path.empty() || path == "-") continue;
    require_no_input(path);
    std::error_code unreachable;  // writing says what is wrong
    auto place = std::filesystem::weakly_canonical(std::filesystem::absolute(native_path(path)),
                                                   unreachable);
    if (!unreachable) places.push_back(std::move(place));
  }
  if (places.size() == 2 && places[0] == places[1])
    throw InputError("--save-model and --save-experiment name the same file. Give each its own.");
}

}  // namespace

std::string fit_command(const FileRequest& request) {
  Assets assets(nullptr, "");
  Experiment experiment = experiment_of(request, assets);
  std::vector<AskedFigure> asked = ask_for_figures(request, experiment.view);
  Workspace workspace(assets, Watch::result, std::move(experiment));
  require_free_outputs(request);
  settle_with_progress(workspace);
  const std::string report = report_of(workspace);
  for (AskedFigure& each : asked) make_for_each_model(each, workspace.results());
  const OutputSubject subject{workspace.experiment(), workspace.results(), 0, &assets};
  if (!request.model_file.empty()) save_output("model", subject, request.model_file);
  if (!request.experiment_file.empty()) save_output("experiment", subject, request.experiment_file);
  return request.json ? json_with_figures(report, asked) + '\n'
                      : text_of(Json::parse(report), workspace.results(), asked);
}

}  // namespace posterior
