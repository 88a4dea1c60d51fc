#include "cli/commands.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <future>
#include <system_error>
#include <thread>

#include "cli/progress.hpp"
#include "core/error.hpp"
#include "io/bundled.hpp"
#include "io/files.hpp"
#include "lab/figures/figure_kinds.hpp"
#include "lab/report.hpp"
#include "lab/words.hpp"
#include "lab/workspace.hpp"

namespace posterior {
namespace {

/// Spreads replicates over the cores. Under node there is one thread.
ShareOut over_cores() {
#ifdef __EMSCRIPTEN__
  return {};
#else
  return [](int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    std::vector<std::future<void> > workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers) {
      worker = std::async(std::launch::async, [&] {
        for (int task = next++; task < count; task = next++) work(task);
      });
    }
    for (std::future<void>& worker : workers) worker.get();
  };
#endif
}

}  // namespace

std::string run_command(const std::string& file) {
  Assets assets(bundled_data, folder_of(file));
  Workspace workspace(assets, Watch::result, parse_experiment(read_file(file)), over_cores());
  settle_with_progress(workspace);
  return report_of(workspace) + '\n';
}

std::string figure_command(const std::string& file, const std::string& name,
                           std::optional<std::size_t> model) {
  Assets assets(bundled_data, folder_of(file));
  Workspace workspace(assets, Watch::history, parse_experiment(read_file(file)), over_cores());
  settle_with_progress(workspace);
  const auto& results = workspace.results();
  return csv_of(
      table_of(make_figure(name, results, model.value_or(results->shown_model())).finish()));
}

void print(const std::string& text) {
  for (std::size_t done = 0; done < text.size();) {
    const ssize_t written = write(STDOUT_FILENO, &text[done], text.size() - done);
    // Under node a pipe does not block, and is full until its reader catches up.
    if (written < 0 && errno != EAGAIN && errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "Could not write the output");
    }
    if (written > 0) done += written;
  }
}

}  // namespace posterior
