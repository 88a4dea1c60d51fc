#include <CLI/CLI.hpp>
#include <exception>
#include <string>

#include "core/error.hpp"
#include "documents/experiment_file.hpp"
#include "documents/intake/sniffing.hpp"
#include "documents/lessons/exercise.hpp"
#include "io/bundled.hpp"
#include "io/files.hpp"
#include "io/system.hpp"
#include "io/user_folders.hpp"
#include "platform/desktop/window.hpp"

namespace {

constexpr int kBadInput = 2;

int run(int argc, char** argv) {
  CLI::App app("Posterior Lab on the desktop.", "posterior-desktop");
  app.set_version_flag("--version", POSTERIOR_VERSION);
  std::vector<std::string> files;
  posterior::platform::WindowOptions options;
  app.add_option(
      "FILE", files,
      "An experiment, a lesson or a model to open, or your own table, messages or images");
  app.add_option("--width", options.width, "Of the window, before scaling")
      ->check(CLI::Range(320, 8000));
  app.add_option("--height", options.height, "Of the window, before scaling")
      ->check(CLI::Range(320, 8000));
  app.add_option("--scale", options.scale, "Pixel ratio (default: the monitor's)")
      ->check(CLI::Range(0.5, 4.0));
  app.add_flag("--dark", options.dark, "Start with the dark theme");
  const auto folders = posterior::UserFolders::from_environment();
  options.output_folder = folders.output();
  options.work_folder = folders.work();
  app.add_option("--output-folder", options.output_folder, "Where saved files go")
      ->capture_default_str();
  app.add_option("--work-folder", options.work_folder,
                 "Where work is kept between runs; \"\" keeps none")
      ->capture_default_str();
  app.add_flag("--describe", options.describe,
               "Print what is on screen, as a line of JSON for each change");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadInput;
  }

  posterior::Assets assets(posterior::bundled_data, "./");
  std::optional<posterior::Experiment> experiment;
  for (const std::string& file : files) {
    const std::string bytes = posterior::read_file(file);
    if (posterior::sniff_file(bytes).kind != posterior::SniffedFile::Kind::document ||
        posterior::is_model_file(bytes) || posterior::is_for_students(bytes)) {
      options.files.push_back(file);
      continue;
    }
    experiment = posterior::read_experiment_file(bytes, assets);
    posterior::adopt_files_on_disk(*experiment, assets, posterior::folder_of(file));
  }
  posterior::platform::run_window(assets, experiment, options);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  posterior::prepare_standard_streams();
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    posterior::show_last_error(std::string("posterior-desktop: ") + error.what());
    return dynamic_cast<const posterior::InputError*>(&error) != nullptr ? kBadInput : 1;
  }
}
