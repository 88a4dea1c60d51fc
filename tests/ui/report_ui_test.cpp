#include "documents/report/kept_report.hpp"
#include "documents/report/report_file.hpp"
#include "experiment/json.hpp"
#include "io/files.hpp"
#include "io/writing.hpp"
#include "scratch_folder.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/report_button.hpp"

namespace posterior::testing {
namespace {

/// As the desktop's loop does it.
void add_to_report(Screen& screen, const std::string& button) {
  screen.click(button);
  ui::add_finished_figures(screen.app.ui());
  screen.app.request_frame();
  screen.settle();
}

Json json_in_report(const std::string& page) {
  const std::string opening = R"(id="report">)";
  const std::size_t start = page.rfind(opening) + opening.size();
  return parse_json(page.substr(start, page.rfind("</script>") - start), "The report");
}

}  // namespace

TEST_CASE("the desktop adds figures to a report, keeps it, and saves it") {
  const ScratchFolder folder;
  const Experiment plan =
      experiment(table("x,kind\n1,</script>\n2,</script>\n3,<b>\n5,<b>\n"), R"({"kind": "lda"})",
                 R"("view": {"room": "boundaries", "tab": "parameters"})");
  Screen screen(plan, 320, 3000);
  ui::kept_report(screen.app.ui()).keep_in(folder.path);
  add_to_report(screen, "figure/fitted/0/report");
  CHECK(screen.node("figure/fitted/0/report").label == "Added. See Documents");
  for (const char* figure : {"weights", "fitted"})
    add_to_report(screen, "figure/" + std::string(figure) + "/0/report");
  screen.click_in_header("Documents");
  screen.check_layout();
  screen.click("Remove: Figure 1");
  screen.click("Save my report");

  const std::string page = screen.app.ui().outbox().take().value().bytes;
  CHECK(page.starts_with(kReportOpening));
  CHECK_THAT(page, ContainsSubstring("&lt;/script&gt;") && !ContainsSubstring("Figure 3."));
  CHECK(page.find("</script>") == page.rfind("</script>"));
  const Json report = json_in_report(page);
  CHECK(report["version"] == kReportVersion);
  REQUIRE(report["blocks"].size() == 2);
  CHECK_THAT(report["blocks"][1]["caption"].get<std::string>(), ContainsSubstring("(LDA)"));

  KeptReport next_run;
  next_run.keep_in(folder.path);
  CHECK(next_run.entries() == ui::kept_report(screen.app.ui()).entries());
  screen.app.open_file("report.html", page);
  CHECK_THAT(screen.app.page().message, ContainsSubstring("It is a report."));
}

TEST_CASE("two windows add to one report, and neither touches that of a newer lab") {
  const ScratchFolder folder;
  KeptReport first;
  KeptReport second;
  first.keep_in(folder.path);
  second.keep_in(folder.path);
  first.add(R"([{"title": "A"}])");
  second.add(R"([{"title": "B"}])");
  first.remove(0);
  REQUIRE(first.entries().size() == 1);
  CHECK(first.entries()[0].title == "B");

  const std::string newer = R"({"format": "posterior-report", "version": 99})";
  replace_file(folder.path + "/report.json", newer);
  CHECK_THROWS_WITH(first.add(R"([{"title": "C"}])"), ContainsSubstring("newer lab"));
  CHECK(read_file(folder.path + "/report.json") == newer);
}

TEST_CASE("a stage adds all of its figures, and prints them") {
  Screen screen(parse_experiment(R"({"version": 2, "view": {"room": "likelihood",
                                     "show": ["coin", "coin_estimates"]}})"),
                GENERATE(320.0F, 1440.0F));
  add_to_report(screen, "stage/report");
  screen.check_layout();
  CHECK(ui::kept_report(screen.app.ui()).entries().size() == 2);
  const std::vector<std::string> printed = screen.app.figures_on_paper();
  REQUIRE(printed.size() == 2);
  CHECK_THAT(printed[0], ContainsSubstring("Heads h = 4"));
}

}  // namespace posterior::testing
