#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <string>

#include "core/error.hpp"
#include "io/files.hpp"
#include "platform/desktop/window.hpp"

namespace {

constexpr int kBadInput = 2;

int run(int argc, char** argv) {
  CLI::App app("Posterior Lab on the desktop.", "posterior-desktop");
  app.set_version_flag("--version", POSTERIOR_VERSION);
  std::string file;
  posterior::platform::WindowOptions options;
  app.add_option("FILE", file, "An experiment to open, as JSON");
  app.add_option("--width", options.width, "Of the window, before scaling")
      ->check(CLI::Range(320, 8000));
  app.add_option("--height", options.height, "Of the window, before scaling")
      ->check(CLI::Range(320, 8000));
  app.add_option("--scale", options.scale, "Pixel ratio (default: the monitor's)")
      ->check(CLI::Range(0.5, 4.0));
  app.add_flag("--dark", options.dark, "Start with the dark theme");
  app.add_flag("--describe", options.describe,
               "Print what is on screen, as a line of JSON for each change");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadInput;
  }

  options.folder = posterior::folder_of(file);
  posterior::platform::run_window(file.empty()
                                      ? posterior::opening_experiment()
                                      : posterior::parse_experiment(posterior::read_file(file)),
                                  options);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "posterior-desktop: %s\n", error.what());
    return dynamic_cast<const posterior::InputError*>(&error) != nullptr ? kBadInput : 1;
  }
}
