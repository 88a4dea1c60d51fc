#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <string>

#include "cli/commands.hpp"
#include "cli/export_commands.hpp"
#include "cli/file_commands.hpp"
#include "cli/grade_command.hpp"
#include "cli/lesson_commands.hpp"
#include "cli/text_table.hpp"
#include "core/error.hpp"
#include "documents/catalog_reference.hpp"
#include "documents/grading/grade_files.hpp"
#include "engine/kinds.hpp"
#include "experiment/experiment.hpp"
#include "io/system.hpp"

namespace {

constexpr int kBadInput = 2;

constexpr const char* kExamples = R"(Examples:
  See what is understood of your own table, and fit a model to it:
    posterior inspect stars.csv
    posterior describe stars.csv
    posterior fit stars.csv --model lda --folds 10

  Keep the model, and classify new rows with it:
    posterior fit stars.csv --model lda --save-model lda.json
    posterior predict lda.json new-stars.csv

  Fit naive Bayes to all of MNIST:
    echo '{"version": 2, "data": {"source": "mnist", "train": 60000},
           "models": [{"kind": "bernoulli_nb", "alpha": 1}]}' | posterior run -

  Start from the experiment that the lab opens with, and get its loss curves:
    posterior example > digits.json
    posterior figure digits.json loss --model 1
    posterior figure digits.json loss --model 1 -o loss.svg

The exit status is 0 when a report was made, and 2 for bad input.)";

/// `fit` and `inspect` take a data file, and the catalog's keys as flags.
CLI::App* add_file_command(CLI::App& app, const char* name, const char* help, bool with_models,
                           posterior::FileRequest& request) {
  CLI::App* command = app.add_subcommand(name, help);
  command->footer("");
  command
      ->add_option("FILE", request.file,
                   "CSV, ARFF or IDX images, plain or gzipped; - is standard input")
      ->required();
  command->add_option("--as", request.read_as, "What the file holds; by default its content tells")
      ->check(CLI::IsMember({"table", "messages", "images"}));
  command->add_flag("--json", request.json, "Print JSON in place of tables");
  if (with_models) {
    command->add_option("--save-model", request.model_file, "Write the first model to this file");
    command->add_option("--save-experiment", request.experiment_file,
                        "Write the experiment, with the data inside, to this file");
    std::string kinds;
    for (const posterior::ModelKind& kind : posterior::model_kinds()) kinds += ", " + kind.name;
    command
        ->add_option("--model", request.models,
                     "Give it again to compare several: " + kinds.substr(2))
        ->type_name("KIND")
        ->allow_extra_args(false)
        ->required();
  }
  for (const posterior::Flag& flag : posterior::catalog_flags(with_models)) {
    const auto keep = [&request, key = flag.key](const std::string& text) {
      request.flags[key] = text;
    };
    command->add_option_function<std::string>(flag.name(), keep, flag.help)
        ->type_name(flag.form)
        ->group(flag.group);
  }
  return command;
}

void add_refit_flags(CLI::App& fit, posterior::FileRequest& request) {
  const char* group = "Refits";
  fit.add_option("--folds", request.folds,
                 "Score each model by cross-validation on the training rows")
      ->type_name("K")
      ->group(group);
  fit.add_option("--bootstrap", request.bootstrap,
                 "Give intervals of the weights from so many refits")
      ->type_name("N")
      ->group(group);
  fit.add_flag("--drop-each", request.drop_each, "Give the AIC without each term in turn")
      ->group(group);
  fit.add_option("--penalty-path", request.penalty_path, "Give the weights as this penalty grows")
      ->check(CLI::IsMember({"l1", "l2"}))
      ->group(group);
}

std::array<CLI::App*, 3> add_export_commands(CLI::App& app, posterior::ExportRequest& wanted) {
  CLI::App* figure =
      app.add_subcommand("figure", "Make one of the lab's figures as CSV, SVG or PNG");
  CLI::App* take_home = app.add_subcommand(
      "export", "Make an experiment's predictions, parameters, model file or Python script");
  CLI::App* predict =
      app.add_subcommand("predict", "Classify the rows of a file with a model file, as CSV");
  for (CLI::App* command : {figure, take_home}) {
    command->add_option("FILE", wanted.file, "An experiment as JSON; - is standard input")
        ->required();
    command->add_option("--model", wanted.model,
                        "Which model, counting from 0 (default: view.model)");
  }
  figure->add_option("NAME", wanted.name, "A figure; the catalog lists them")->required();
  figure->add_option("--format", wanted.format, "By default the output's ending, or csv")
      ->check(CLI::IsMember({"csv", "svg", "png"}));
  take_home
      ->add_option("WHAT", wanted.name,
                   "predictions, parameters, model, script, or experiment with its files inside")
      ->required();
  predict->add_option("MODEL", wanted.file, "A model file")->required();
  predict->add_option("ROWS", wanted.name, "A table, messages or images; - is standard input")
      ->required();
  predict->add_option("--encoding", wanted.encoding,
                      "How ROWS stores its letters, such as windows-1251 (default: UTF-8)");
  for (CLI::App* command : {figure, take_home, predict})
    command->add_option("-o,--output", wanted.output,
                        "The file to write (default: standard output)");
  return {figure, take_home, predict};
}

CLI::App* add_check_command(CLI::App& app, posterior::LessonRequest& request) {
  CLI::App* check = app.add_subcommand("check", "Validate a lesson by solving every step");
  check->add_option("LESSON", request.lesson, "Your own file of the lesson")->required();
  check->add_option("--student", request.student, "Whose data to try, in a personal lesson");
  CLI::Option* copy = check->add_option("-o,--output", request.output,
                                        "Write the student's copy, with the data inside");
  check->add_flag("--json", request.json, "Print its words, numbers, figures and answers as JSON")
      ->excludes(copy);
  return check;
}

CLI::App* add_grade_command(CLI::App& app, posterior::GradeRequest& request) {
  CLI::App* grade = app.add_subcommand("grade", "Mark a class's hand-ins, into a gradebook");
  grade->footer("");
  grade->add_option("LESSON", request.lesson, "Your own file of the lesson")->required();
  grade->add_option("HAND-INS", request.hand_ins, "A folder, a zip or one hand-in")->required();
  const auto& formats = posterior::kGradeFormats;
  grade->add_option("--format", request.format, "What to make (default: csv)")
      ->check(CLI::IsMember(std::vector<std::string>(formats.begin(), formats.end())));
  grade->add_option("--roster", request.roster, "The course's students, as CSV");
  grade->add_option("--marking", request.marking, "Your own marks, as the page saves them");
  grade->add_option("-o,--output", request.output, "The file to write (default: standard output)");
  return grade;
}

template <class Command>
std::string carry_out(Command command, const posterior::FileRequest& request) {
  try {
    return command(request);
  } catch (const posterior::InputError& error) {
    throw posterior::InputError(posterior::on_command_line(error.message()));
  }
}

int run(int argc, char** argv) {
  CLI::App app("Posterior Lab: probabilistic classification on the command line.", "posterior");
  app.set_version_flag("--version", POSTERIOR_VERSION);
  app.footer(kExamples);
  app.get_formatter()->enable_footer_formatting(false);

  std::string file;
  const char* file_help = "An experiment as JSON; - is standard input";
  CLI::App* run = app.add_subcommand("run", "Carry out an experiment and print its report as JSON");
  run->add_option("FILE", file, file_help)->required();
  posterior::FileRequest request;
  const CLI::App* inspect =
      add_file_command(app, "inspect", "Show what is understood of a data file", false, request);
  CLI::App* describe = add_file_command(
      app, "describe", "Summarise a table's columns and their correlations", false, request);
  describe
      ->add_option("--by-class", request.by_class,
                   "Give this column's histogram and box plot in each class instead")
      ->type_name("NAME");
  CLI::App* fit = add_file_command(app, "fit", "Fit models to a data file and print their results",
                                   true, request);
  add_refit_flags(*fit, request);
  posterior::ExportRequest wanted;
  const auto [figure, take_home, predict] = add_export_commands(app, wanted);
  posterior::LessonRequest lesson;
  const CLI::App* check = add_check_command(app, lesson);
  posterior::GradeRequest grading;
  const CLI::App* grade = add_grade_command(app, grading);
  const CLI::App* example =
      app.add_subcommand("example", "Print the experiment that the lab opens with");
  const CLI::App* catalog =
      app.add_subcommand("catalog", "List every data source, model and figure, with its keys");
  app.require_subcommand(0, 1);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadInput;
  }

  std::string output = app.help();
  if (*run) output = posterior::run_command(file);
  if (*inspect) output = carry_out(posterior::inspect_command, request);
  if (*describe) output = carry_out(posterior::describe_command, request);
  if (*fit) output = carry_out(posterior::fit_command, request);
  if (*figure) output = posterior::figure_command(wanted);
  if (*take_home) output = posterior::export_command(wanted);
  if (*predict) output = posterior::predict_command(wanted);
  if (*check) output = posterior::check_command(lesson);
  if (*grade) output = posterior::grade_command(grading);
  if (*example) output = posterior::to_json(posterior::opening_experiment()) + '\n';
  if (*catalog) output = posterior::catalog_reference();
  posterior::print(output);
  return app.get_subcommands().empty() ? kBadInput : 0;
}

}  // namespace

int main(int argc, char** argv) {
  posterior::prepare_standard_streams();
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "posterior: %s\n", posterior::printable(error.what()).c_str());
    return dynamic_cast<const posterior::InputError*>(&error) != nullptr ? kBadInput : 1;
  }
}
