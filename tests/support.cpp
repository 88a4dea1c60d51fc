#include "support.hpp"

#include <fmt/format.h>

#include <set>
#include <sstream>

#include "engine/figure_kinds.hpp"
#include "engine/kinds.hpp"
#include "engine/report.hpp"
#include "engine/stage.hpp"
#include "experiment/words.hpp"
#include "io/bundled.hpp"

namespace posterior::testing {

BitMatrix bits_from(const std::vector<std::string>& rows) {
  BitMatrix bits(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  for (int n = 0; n < bits.rows(); ++n) {
    for (int d = 0; d < bits.columns(); ++d) {
      if (rows[n][d] == '1') bits.set(n, d);
    }
  }
  return bits;
}

BitMatrix random_bits(int rows, int columns, double density, Random& random) {
  BitMatrix bits(rows, columns);
  for (int n = 0; n < rows; ++n) {
    for (int d = 0; d < columns; ++d) {
      if (random.uniform() < density) bits.set(n, d);
    }
  }
  return bits;
}

Matrix random_matrix(Index rows, Index columns, Random& random) {
  Matrix M(rows, columns);
  for (double& entry : std::span(M.data(), M.size())) entry = 2 * random.uniform() - 1;
  return M;
}

Dataset dataset(Features x, std::vector<int> y, int classes) {
  Dataset data{std::move(x), std::move(y), {}};
  for (int k = 0; k < classes; ++k) data.classes.push_back(std::to_string(k));
  return data;
}

Dataset random_dataset(int rows, int columns, int classes, bool packed) {
  Random random(7);
  const Features x(random_bits(rows, columns, 0.4, random));
  std::vector<int> y(rows);
  for (int n = 0; n < rows; ++n) {
    y[n] = (*x.bits())(n, 0) && random.uniform() < 0.5 ? 0 : random.below(classes);
  }
  return dataset(packed ? x : Features(x.dense(all_rows(rows))), y, classes);
}

double largest_difference(const MatrixView& a, const MatrixView& b) {
  REQUIRE(a.rows() == b.rows());
  REQUIRE(a.cols() == b.cols());
  return a.size() == 0 ? 0 : (a - b).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

double gradient_error(const Objective& objective, const Vector& w, double h) {
  const std::vector<int> rows = all_rows(objective.row_count());
  const auto value_at = [&](const Vector& at) {
    return objective.evaluate(at, rows).finish().value;
  };
  Vector differences(w.size());
  for (Index i = 0; i < w.size(); ++i) {
    const Vector step = h * Vector::Unit(w.size(), i);
    differences(i) = (value_at(w + step) - value_at(w - step)) / (2 * h);
  }
  return largest_difference(differences, objective.evaluate(w, rows).finish().gradient);
}

Trained train_fully(const Dataset& data, const LinearOptions& options) {
  const auto trainer = train_linear(data, options);
  while (trainer->step().finish() == Status::running) {
  }
  return trainer->snapshot().finish();
}

Assets& assets() {
  static Assets shared(bundled_data);
  return shared;
}

Experiment experiment(const std::string& data, const std::string& models, const std::string& more) {
  return parse_experiment(fmt::format(R"({{"version": 2, "data": {}, "models": [{}]{}{}}})", data,
                                      models, more.empty() ? "" : ", ", more));
}

std::string mnist(int train, int test, const std::string& more) {
  return fmt::format(R"({{"source": "mnist", "train": {}, "test": {}{}{}}})", train, test,
                     more.empty() ? "" : ", ", more);
}

std::string table(const std::string& csv, const std::string& more) {
  return fmt::format(R"({{"source": "table", "text": {}, "label": -1, "test_fraction": 0{}{}}})",
                     Json(csv).dump(), more.empty() ? "" : ", ", more);
}

Json report(const Experiment& experiment) {
  return Json::parse(run_experiment(experiment, assets()));
}

void settle(Workspace& workspace) {
  while (!workspace.settled()) workspace.step();
}

namespace {

void check_plot(const Plot& plot) {
  CHECK(std::isfinite(plot.x.min + plot.x.max + plot.y.min + plot.y.max));
  CHECK((plot.x.min != plot.x.max && plot.y.min != plot.y.max));
  if (plot.field)
    CHECK(std::ranges::all_of(plot.field->scores, [](float s) { return std::isfinite(s); }));
}

}  // namespace

std::string line_with_nan(const std::string& text) {
  const auto is_letter = [&](std::size_t i) {
    return i < text.size() && std::isalpha(static_cast<unsigned char>(text[i])) != 0;
  };
  for (const char* word : {"nan", "inf"}) {
    for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
      if (is_letter(at - 1) || is_letter(at + 3)) continue;
      const std::size_t start = text.rfind('\n', at) + 1;
      return text.substr(start, text.find('\n', at) - start);
    }
  }
  return "";
}

DrawnFigures drawn_figures(const std::shared_ptr<const Results>& results) {
  // A few bootstrap refits show as much as the usual hundreds.
  const auto quick = std::make_shared<Results>(*results);
  if (quick->view.has("refits")) quick->view.set("refits", 4);
  const std::size_t models = std::max<std::size_t>(results->fits.size(), 1);
  DrawnFigures drawn;
  for (const FigureKind& kind : figure_kinds()) {
    if (kind.room != results->view.kind && (!kind.room.empty() || results->fits.empty())) continue;
    std::set<std::size_t>& drawn_for = drawn[kind.name];
    for (std::size_t model = 0; model < models; ++model) {
      CAPTURE(kind.name, model);
      const Figure figure = make_figure(kind.name, quick, model).finish();
      CHECK_FALSE(figure.title.empty());
      if (const auto* notice = std::get_if<Notice>(&figure.body)) {
        CAPTURE(notice->text);
        CHECK(notice->text.ends_with('.'));
        // Without data or models, only a setting can be at fault, and that has a fix.
        if (room_kind(results->view.kind).shows == RoomKind::Shows::no_data) CHECK(notice->fix);
      } else {
        CHECK_FALSE(figure.summary.empty());
        drawn_for.insert(model);
      }
      CHECK_THAT(csv_of(table_of(figure)) + figure.summary + figure.headline + figure.subtitle +
                     figure.note.value_or(Notice()).text,
                 !ContainsSubstring("nan") && !ContainsSubstring(",inf"));
      if (const auto* plot = std::get_if<Plot>(&figure.body)) check_plot(*plot);
    }
  }
  return drawn;
}

void check_figures(const std::shared_ptr<const Results>& results, const std::string& wanted) {
  const DrawnFigures drawn = drawn_figures(results);
  std::istringstream entries(wanted);
  for (std::string entry; entries >> entry;) {
    const std::size_t colon = entry.find(':');
    for (std::size_t model = 0; model < std::max<std::size_t>(results->fits.size(), 1); ++model) {
      CAPTURE(entry, model);
      if (colon == std::string::npos || entry.find(std::to_string(model), colon) < entry.size())
        CHECK(drawn.at(entry.substr(0, colon)).contains(model));
    }
  }
}

std::shared_ptr<const Results> results_of(const Experiment& experiment) {
  Workspace workspace(assets(), Watch::history, experiment);
  settle(workspace);
  REQUIRE_FALSE(workspace.problem());
  return workspace.results();
}

}  // namespace posterior::testing
